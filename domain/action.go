package domain

import (
	"cmp"

	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// ActionKind is something that the party spends time on, other than searching.
type ActionKind string

// The kinds of action.
const (
	ActMove ActionKind = "move"
	ActWait ActionKind = "wait"
)

var actionKinds = []ActionKind{ActMove, ActWait}

// Act asks for an action.
type Act struct {
	Kind       ActionKind `json:"kind"`
	Characters []ident.ID `json:"characters"`
	To         ident.ID   `json:"to"`
	Text       string     `json:"text"`
	Timing
}

func (req *Act) travels() bool { return req.Kind == ActMove }

func (req *Act) check() error {
	var faults refusal.Faults
	if req.Kind == "" {
		faults.Add("/kind", "Say what the party does: %s.", refusal.List(actionKinds))
	}
	refusal.OneOf(&faults, "/kind", req.Kind, actionKinds...)
	if req.Characters != nil && len(req.Characters) == 0 {
		faults.Add("/characters", "Name someone, or leave this out for the whole party.")
	}
	checkNames(&faults, req.Characters)
	faults.Text("/text", req.Text)
	if req.To != "" && !req.travels() {
		faults.Add("/to", `Only a move goes to a room. Leave "to" out.`)
	}
	req.Timing.check(&faults)
	return faults.Err()
}

// Act spends time on an action. One that a monster cuts short does not arrive.
func (g *Game) Act(number int, req Act) error {
	if err := cmp.Or(req.check(), g.resume(number, ActionAction)); err != nil {
		return err
	}
	d, err := g.planAction(&req)
	if err != nil {
		return err
	}

	// The action comes first in the entry, yet its words depend on what the turns bring.
	first := g.tell(Event{})
	spent := g.spend(d)
	interrupted := spent < d.span.Seconds
	if req.To != "" && !interrupted {
		g.visit(d.to)
		for _, a := range d.by {
			a.place.Room = req.To
		}
	}
	g.entry.Events[first] = Event{
		Type: EventAction, Kind: req.Kind, Characters: d.by.ids(), To: OrNull(req.To), Seconds: &spent, Interrupted: &interrupted,
		Text: g.narrateAction(&req, d, interrupted),
	}
	return nil
}

func (g *Game) planAction(req *Act) (d deed, err error) {
	actors, err := g.band(req.Characters)
	if err != nil {
		return d, err
	}
	if req.Characters == nil {
		actors = g.livingParty()
	}
	if len(actors) == 0 && req.Kind != ActWait {
		return d, refusal.New(refusal.Dead, "Nobody in the party is left to act. Add someone to it, or end the excursion.")
	}
	if d, err = g.plan(req.Timing, g.usualTime(req), actors, req.Kind == ActWait); err != nil {
		return d, err
	}
	var from ident.ID
	if len(actors) > 0 {
		from = actors[0].place.Room
	} else {
		from = g.partyRoom()
	}
	var noFrom, noTo error
	d.from, noFrom = g.site("", g.trip.Dungeon, from)
	d.to, noTo = g.site("/to", g.trip.Dungeon, cmp.Or(req.To, from))
	return d, cmp.Or(noTo, noFrom)
}

func (g *Game) usualTime(req *Act) clock.Seconds {
	if req.Kind == ActWait {
		return g.trip.Clock.Wait()
	}
	return g.trip.Procedure.Move()
}

var actionVerbs = map[ActionKind]struct{ one, many string }{
	ActMove: {"moves", "move"},
	ActWait: {"waits", "wait"},
}

func (g *Game) narrateAction(req *Act, d deed, interrupted bool) string {
	verbs := actionVerbs[req.Kind]
	var text string
	switch {
	case len(d.by) == 1:
		text = d.by[0].Name + " " + verbs.one
	case len(d.by) == len(g.livingParty()):
		text = "The party " + verbs.one
	default:
		names := make([]string, len(d.by))
		for i, a := range d.by {
			names[i] = a.Name
		}
		text = together(names) + " " + verbs.many
	}
	// The words are for players, so they name no room that has not been seen.
	if req.To != "" && d.to.marks.Visited && !interrupted {
		text += " to " + d.to.phrase("")
	}
	if interrupted {
		text += ", until something interrupts"
	}
	return sentences(text, req.Text)
}
