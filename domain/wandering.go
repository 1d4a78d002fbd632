package domain

import (
	"fmt"

	"tenfoot/domain/clock"
	"tenfoot/domain/dice"
	"tenfoot/domain/table"
)

// Monster is a draw on an encounter table, with its number appearing already rolled.
type Monster struct {
	Name  string `json:"name"`
	Omen  string `json:"omen,omitzero"`
	Notes string `json:"notes,omitzero"`
}

// checkForMonsters makes one check in a room, and reports whether a monster came.
func (g *Game) checkForMonsters(room *site, wandering clock.Wandering) bool {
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

// encounter brings the foretold monster, or else a new one.
func (g *Game) encounter(room *site) {
	monster := g.trip.Foretold
	event := Event{Type: EventEncounter, Hidden: true, Room: OrNull(room.ID), Foretold: new(monster != nil)}
	if monster == nil {
		monster = g.drawMonster(room, &event)
	}
	g.trip.Foretold = nil
	event.Monster, event.Referee.Notes = monster.Name, monster.Notes
	event.Text = sentences(fmt.Sprintf("An encounter in %s: %s", room.phrase(""), monster.Name))
	g.tell(event)
}

func (g *Game) drawMonster(room *site, event *Event) *Monster {
	drawn := g.draw(room, dice.Encounter, event)
	return &Monster{Name: drawn.Text, Omen: drawn.Omen, Notes: drawn.Notes}
}

// draw rolls on the room's table for a role, behind the screen.
func (g *Game) draw(room *site, role dice.Purpose, event *Event) table.Result {
	t := g.tableFor(room, role)
	drawn := g.drawer.Draw(t, role, 0)
	event.behindScreen(drawn.Rolls...)
	event.Referee.add(fmt.Sprintf("%d on %s", drawn.Total, t.Title()))
	event.Referee.Notes = sentences(event.Referee.Notes, drawn.Notes)
	return drawn
}
