package domain

import (
	"cmp"
	"slices"

	"tenfoot/domain/dice"
)

// findOmen gives a sign of the nearest keyed creature, or else of the next wandering monster.
// Players get the same kind of words either way, and so cannot tell which it was.
func (g *Game) findOmen(room *site, event *Event) Find {
	for _, lair := range g.withinEarshot(room) {
		if creature := lair.audible(); creature != nil {
			return g.omenOf(creature, lair, room, event)
		}
	}
	return g.foretell(room, event)
}

func (g *Game) withinEarshot(room *site) []*site {
	near := []*site{room}
	for _, id := range room.Lairs {
		if lair := g.findSite(room.dungeon.ID, id); lair != nil {
			near = append(near, lair)
		}
	}
	return near
}

// audible gives the room's first creature that is neither silent nor gone.
func (s *site) audible() *Creature {
	for i := range s.Creatures {
		if creature := &s.Creatures[i]; !creature.Silent && !slices.Contains(s.marks.Gone, creature.ID) {
			return creature
		}
	}
	return nil
}

func (g *Game) omenOf(creature *Creature, lair, room *site, event *Event) Find {
	event.Referee.Creature = cmp.Or(creature.Name, string(creature.ID))
	event.Referee.add("A sign of " + event.Referee.Creature + ", in " + lair.phrase(""))
	return g.omen(creature.Omen, room, event)
}

// foretell rolls the next wandering monster now, unless an earlier omen has, and hints at it.
func (g *Game) foretell(room *site, event *Event) Find {
	if g.trip.Foretold == nil {
		g.trip.Foretold = g.drawMonster(room, event)
	}
	event.Referee.Creature = g.trip.Foretold.Name
	event.Referee.add("The next wandering monster: " + g.trip.Foretold.Name)
	return g.omen(g.trip.Foretold.Omen, room, event)
}

func (g *Game) omen(own string, room *site, event *Event) Find {
	if own == "" {
		own = g.draw(room, dice.Omen, event).Text
	}
	return Find{Kind: FoundOmen, Text: own}
}
