package domain

import (
	"cmp"
	"slices"

	"tenfoot/domain/clock"
	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// wandering is the check of the excursion's own procedure, under today's settings.
func (g *Game) wandering() clock.Wandering {
	return g.state.Campaign.Settings.Wandering.under(g.trip.Procedure)
}

// endOfTurnCheck makes the procedure's check, if one is due, and reports whether a monster came.
func (g *Game) endOfTurnCheck(turn int, room *site) bool {
	switch {
	case !g.wandering().DueAfter(turn):
		return false
	case g.trip.Procedure.Rules().HazardDie:
		return g.rollHazard(room)
	}
	return g.checkForMonsters(room)
}

func (g *Game) checkForMonsters(room *site) bool {
	wandering := g.wandering()
	roll := g.cup.Roll(dice.Wandering, dice.D(wandering.Die))
	comes := wandering.Brings(roll.Total)
	event := Event{Type: EventWanderingCheck, Hidden: true, Text: "No wandering monster.", Encounter: &comes, Rolls: []dice.Roll{roll}}
	if comes {
		event.Text = "A wandering monster comes."
	}
	g.tell(event)
	if comes {
		g.encounter(room)
	}
	return comes
}

// ExtraCheck asks for a check for wandering monsters outside the procedure, as when the party makes a noise.
type ExtraCheck struct {
	Room ident.ID `json:"room"`
}

// Check makes an extra check now, behind the screen.
func (g *Game) Check(number int, req ExtraCheck) error {
	if err := g.resume(number, ActionCheck); err != nil {
		return err
	}
	room, err := g.site("/room", g.trip.Dungeon, cmp.Or(req.Room, g.partyRoom()))
	if err != nil {
		return err
	}
	g.entry.Hidden = true
	g.checkForMonsters(room)
	return nil
}

// WanderingSettings replace parts of the procedure's check for wandering monsters.
type WanderingSettings struct {
	Every *int  `json:"every,omitzero"`
	Die   *int  `json:"die,omitzero"`
	On    []int `json:"on,omitzero"`
}

const maxWanderingDie = 1000

func (s WanderingSettings) under(procedure clock.Procedure) clock.Wandering {
	usual := procedure.Rules().Wandering
	w := clock.Wandering{Every: valueOr(s.Every, usual.Every), Die: valueOr(s.Die, usual.Die), On: s.On}
	if w.On == nil {
		// A die too small to show the usual face brings a monster on its highest.
		w.On = []int{min(usual.On[0], w.Die)}
	}
	return w
}

func (s WanderingSettings) check(faults *refusal.Faults, at refusal.Pointer) {
	faults.Between(at.At("every"), s.Every, 0, clock.MaxTurns)
	faults.Between(at.At("die"), s.Die, 1, maxWanderingDie)
	if !faults.AtMost(at.At("on"), len(s.On), maxWanderingDie, "faces") {
		return
	}
	for i, face := range s.On {
		faults.Between(at.At("on", i), &face, 1, s.under(clock.BX).Die)
		if slices.Index(s.On, face) < i {
			faults.Add(at.At("on", i), "Face %d is listed twice. List it once.", face)
		}
	}
}
