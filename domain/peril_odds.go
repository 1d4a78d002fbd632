package domain

import (
	"cmp"

	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

// PerilQuestion describes a pool whose odds are wanted.
type PerilQuestion struct {
	// Dice counts the dice before any that Character's wounds add.
	Dice, Modifier, Target int
	Character              ident.ID
	// WoundsToDie, if not 0, takes the place of the character's or the campaign's.
	WoundsToDie int
}

// PerilOdds gives the size of the pool and its exact odds.
func (g *Game) PerilOdds(q PerilQuestion, role Role) (size int, odds peril.Odds, err error) {
	c := &Character{}
	if q.Character != "" {
		if c, err = g.CharacterFor(q.Character, role); err != nil {
			return 0, odds, refusal.At("/character", "%s", err)
		}
	}
	pool := peril.Pool{{Cause: peril.ByDeed}}
	for len(pool) < q.Dice {
		pool = append(pool, peril.Die{Cause: peril.ByDanger})
	}
	pool = (&Circumstances{Modifier: q.Modifier}).addWoundsAndModifiers(pool, c)
	if len(pool) > peril.MaxOddsDice {
		return 0, odds, refusal.At("/dice", "With wounds that makes %d dice, and the limit for odds is %d.", len(pool), peril.MaxOddsDice)
	}
	woundsLeft := max(1, cmp.Or(q.WoundsToDie, g.rules.Peril.Effective(&c.Sheet).WoundsToDie)-c.MajorWounds())
	return len(pool), g.rules.Peril.Odds(pool, q.Target, woundsLeft), nil
}
