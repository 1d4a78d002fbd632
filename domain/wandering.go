package domain

import (
	"cmp"

	"tenfoot/domain/clock"
	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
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
