package domain

import (
	"cmp"
	"slices"

	"tenfoot/domain/clock"
	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// wandering is the check of the excursion's own procedure, under today's settings and those of the room's level.
func (g *Game) wandering(room *roomInPlay) clock.Wandering {
	settings := g.state.Campaign.Settings.Wandering
	if own := room.dungeon.level(room.OnLevel()).Wandering; own != nil {
		settings.Every, settings.Die = cmp.Or(own.Every, settings.Every), cmp.Or(own.Die, settings.Die)
		if own.On != nil {
			settings.On = own.On
		}
	}
	return settings.forProcedure(g.excursion.Procedure)
}

// endOfTurnCheck makes the procedure's check, if one is due, and reports whether a monster came.
func (g *Game) endOfTurnCheck(turn int, room *roomInPlay) bool {
	switch {
	case !g.wandering(room).DueAfter(turn):
		return false
	case g.excursion.Procedure.Rules().HazardDie:
		return g.rollHazard(room)
	}
	return g.checkForMonsters(room)
}

func (g *Game) checkForMonsters(room *roomInPlay) bool {
	wandering := g.wandering(room)
	roll := g.cup.Roll(dice.Wandering, dice.D(wandering.Die))
	comes := wandering.Brings(roll.Total)
	event := Event{Type: EventWanderingCheck, Hidden: true, Text: "No wandering monster.", Encounter: &comes, Rolls: []dice.Roll{roll}}
	if comes {
		event.Text = "A wandering monster comes."
	}
	g.tell(event)
	if comes {
		g.meetWanderingMonster(room, 0)
	}
	return comes
}

// ExtraCheck asks for a check for wandering monsters outside the procedure, as when the party makes a noise.
type ExtraCheck struct {
	Room ident.ID `json:"room"`
}

// Check makes an extra check now, behind the screen.
func (g *Game) Check(number int, req ExtraCheck) error {
	if err := g.beginInExcursion(number, ActionCheck); err != nil {
		return err
	}
	room, err := g.namedOrPartyRoom(req.Room)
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

func (s WanderingSettings) forProcedure(procedure clock.Procedure) clock.Wandering {
	usual := procedure.Rules().Wandering
	w := clock.Wandering{Every: valueOr(s.Every, usual.Every), Die: valueOr(s.Die, usual.Die), On: s.On}
	if procedure.Rules().NoChecks {
		w.Every = 0
	}
	if w.On == nil {
		// A die too small to show the usual face brings a monster on its highest.
		w.On = []int{min(usual.On[0], w.Die)}
	}
	return w
}

func (s WanderingSettings) check(faults *refusal.Faults, at refusal.Pointer, usualDie int) {
	faults.Between(at.At("every"), s.Every, 0, clock.MaxTurns)
	faults.Between(at.At("die"), s.Die, 1, maxWanderingDie)
	if !faults.AtMost(at.At("on"), len(s.On), maxWanderingDie, "faces") {
		return
	}
	for i, face := range s.On {
		faults.Between(at.At("on", i), &face, 1, valueOr(s.Die, usualDie))
		if slices.Index(s.On, face) < i {
			faults.Add(at.At("on", i), "Face %d is listed twice. List it once.", face)
		}
	}
}
