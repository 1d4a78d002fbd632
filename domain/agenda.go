package domain

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/journal"
	"tenfoot/domain/prose"
	"tenfoot/domain/refusal"
)

var (
	ActionAgenda  = declareAction("agenda", "Things set aside")
	EventSetAside = declareEvent("set_aside", bookkeeping, behindTheScreen)
	_             = declareExample(
		`PATCH /excursions/{excursion} {"clock": {"rest": {"owed": 1}}}`,
		`DELETE /excursions/{excursion}/agenda/rest`,
	)
)

const maxAgenda = 50

// AgendaItem is something that awaits the referee's decision.
type AgendaItem struct {
	ID          ident.ID             `json:"id"`
	Kind        string               `json:"kind"`
	Text        string               `json:"text"`
	Room        ident.ID             `json:"room,omitzero"`
	Seq         int                  `json:"seq,omitzero"`
	Event       *int                 `json:"event,omitzero"`
	Finds       journal.FindKind     `json:"finds,omitzero"`
	Encounter   ident.ID             `json:"encounter,omitzero"`
	Suggestions []journal.Suggestion `json:"suggestions"`
}

// matter is an item as a rule finds it, with its ideas still untried.
type matter struct {
	AgendaItem
	// causes keep it on the agenda: an encounter, each creature, each member in the dark. One that is new brings it back.
	causes []string
	ideas  []idea
}

// agendaKinds find the matters of each kind, the most urgent kind first. They leave out the causes that are set aside.
var agendaKinds = []func(g *Game, e *Excursion, aside []string) []matter{
	(*Game).encounterMatters, (*Game).trapMatters, (*Game).rulingMatters, (*Game).creatureMatters,
	(*Game).offerMatters, (*Game).darkMatters, (*Game).restMatters,
}

// agendaNotes are the little of an agenda that cannot be worked out from the rest of the game.
type agendaNotes struct {
	Traps []waitingTrap `json:"traps,omitempty"`
	Finds []waitingFind `json:"finds,omitempty"`
	// Aside are the causes that the referee has set aside.
	Aside []string `json:"aside,omitempty"`
}

// IsZero keeps empty notes out of the stored excursion.
func (n agendaNotes) IsZero() bool { return len(n.Traps)+len(n.Finds)+len(n.Aside) == 0 }

// causeOf names a cause, or an item. It is a digest, since the ids that it is made of may each be as long as an id can be.
func causeOf(kind string, ids ...ident.ID) string {
	sum := sha256.Sum256([]byte(pathOf(ids...)))
	return fmt.Sprintf("%s-%x", kind, sum[:6])
}

// loneMatter is a matter with one cause, unless that is set aside.
func loneMatter(aside []string, item AgendaItem, ideas ...idea) []matter {
	if slices.Contains(aside, string(item.ID)) {
		return nil
	}
	return []matter{{AgendaItem: item, causes: []string{string(item.ID)}, ideas: ideas}}
}

func (g *Game) matters(e *Excursion, aside []string) (matters []matter) {
	if e.Status != Open {
		return nil
	}
	for _, find := range agendaKinds {
		matters = append(matters, find(g, e, aside)...)
	}
	return matters
}

// Agenda lists what awaits the referee in an excursion, the most urgent first.
func (g *Game) Agenda(e *Excursion) (items []AgendaItem) {
	matters := g.matters(e, e.Agenda.Aside)
	for len(matters) > maxAgenda {
		// What arose in no entry is as new as the present.
		age := func(m matter) int { return cmp.Or(m.Seq, g.head.Seq+1) }
		oldest := slices.MinFunc(matters, func(a, b matter) int { return cmp.Compare(age(a), age(b)) })
		matters = slices.DeleteFunc(matters, func(m matter) bool { return m.ID == oldest.ID })
	}
	for _, m := range matters {
		for _, accepted := range g.acceptedIdeas(nil, m.ideas) {
			m.Suggestions = append(m.Suggestions, accepted.Suggestion)
		}
		m.Text = prose.Sentences(m.Text)
		items = append(items, m.AgendaItem)
	}
	if g.agendas == nil {
		g.agendas = map[int][]AgendaItem{}
	}
	g.agendas[e.ID] = items
	return items
}

// SetAside takes an item off the agenda until it arises anew.
func (g *Game) SetAside(number int, id ident.ID) error {
	if err := g.beginInExcursion(number, ActionAgenda); err != nil {
		return err
	}
	notes := &g.excursion.Agenda
	for _, m := range g.matters(g.excursion, notes.Aside) {
		if m.ID == id {
			g.entry.Hidden, notes.Aside = true, append(notes.Aside, m.causes...)
			g.tell(journal.Event{Type: EventSetAside, Hidden: true, Text: prose.Sentences("Set aside: " + m.Text)})
			return nil
		}
	}
	return refusal.New(refusal.NotFound, "That is no longer on the agenda.").Hint("Read the excursion, and check the id %s.", refusal.Quote(id))
}

// tidyAgenda ends an entry by forgetting the notes that have lapsed, so that their matters can arise anew.
// Undo is spared, since it must leave each record just as it was.
func (g *Game) tidyAgenda() {
	e := g.excursion
	if e == nil || e.Agenda.IsZero() || g.entry.Action == ActionUndo || !g.changesAnything() {
		return
	}
	e.Agenda.Traps = g.waitingTraps(e)
	if e.Status != Open {
		e.Agenda.Finds = nil
	}
	if len(e.Agenda.Aside) > 0 {
		var causes []string
		for _, m := range g.matters(e, nil) {
			causes = append(causes, m.causes...)
		}
		e.Agenda.Aside = slices.DeleteFunc(e.Agenda.Aside, func(cause string) bool { return !slices.Contains(causes, cause) })
	}
}

// changesAnything is false of a note or a roll, which must stay out of the way of undo.
func (g *Game) changesAnything() bool {
	for key := range g.records {
		if _, after := g.changes([]Key{key}); len(after) > 0 {
			return true
		}
	}
	return false
}
