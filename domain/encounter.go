package domain

import (
	"fmt"

	"tenfoot/domain/dice"
)

// Monster is a draw on an encounter table, with its number appearing already rolled.
type Monster struct {
	Name  string `json:"name"`
	Omen  string `json:"omen,omitzero"`
	Notes string `json:"notes,omitzero"`
}

// Surprise says which sides of an encounter are caught off guard.
type Surprise struct {
	Party   bool `json:"party"`
	Monster bool `json:"monster"`
}

const surprisedUpTo = 2

var reactionDice = dice.MustParse("2d6")

// encounter brings the foretold monster, or else a new one.
func (g *Game) encounter(room *site) {
	monster := g.trip.Foretold
	event := Event{Type: EventEncounter, Hidden: true, Room: OrNull(room.ID), Foretold: new(monster != nil)}
	if monster == nil {
		monster = g.drawMonster(room, &event)
	}
	g.trip.Foretold = nil
	event.Monster, event.Referee.Notes = monster.Name, monster.Notes

	roll := func(purpose dice.Purpose, expr dice.Expr) int {
		rolled := g.cup.Roll(purpose, expr)
		event.behindScreen(rolled)
		return rolled.Total
	}
	rules := g.trip.Procedure.Rules()
	event.Surprised = &Surprise{
		Party: roll(dice.Surprise, dice.D(6)) <= surprisedUpTo,
		// A party with a light surprises nobody. The die is rolled all the same, so that entered faces keep their places.
		Monster: roll(dice.Surprise, dice.D(6)) <= surprisedUpTo && !g.trip.Clock.Lit(),
	}
	distance := rules.Distance
	if event.Surprised.Party || event.Surprised.Monster {
		distance = rules.SurprisedDistance
	}
	event.DistanceFeet = roll(dice.Distance, distance)
	event.Reaction = rules.Mood(roll(dice.Reaction, reactionDice))
	event.Text = sentences("An encounter in "+room.phrase("")+": "+sighting(&event), "Reaction: "+event.Reaction)
	g.tell(event)
}

var surpriseWords = map[Surprise]string{
	{Party: true}:                "The party is surprised",
	{Monster: true}:              "The party has surprise",
	{Party: true, Monster: true}: "Both sides are surprised",
}

// sighting is what the party can tell of an encounter.
func sighting(e *Event) string {
	return sentences(e.Monster, fmt.Sprintf("Distance: %d feet", e.DistanceFeet), surpriseWords[*e.Surprised])
}

func (g *Game) drawMonster(room *site, event *Event) *Monster {
	drawn := g.draw(room, dice.Encounter, event)
	return &Monster{Name: drawn.Text, Omen: drawn.Omen, Notes: drawn.Notes}
}
