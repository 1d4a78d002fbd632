package domain

import (
	"cmp"
	"fmt"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

// RollCharacter creates a character, rolling whichever of traits, background, items and abilities were not given.
func (g *Game) RollCharacter(c Character) error {
	var rolls []dice.Roll
	draw := func(id ident.ID) string {
		drawn := g.drawer.Draw(g.Table(id), dice.Table, 0)
		rolls = append(rolls, drawn.Rolls...)
		return drawn.Text
	}
	const ofEach = 3
	if c.Traits == nil {
		c.Traits = peril.RollTraits(func() int {
			rolls = append(rolls, g.cup.Roll(dice.Traits, dice.D(peril.Sides)))
			return rolls[len(rolls)-1].Total
		})
	}
	if c.Background == "" {
		c.Background = draw("background")
	}
	if c.Items == nil {
		for range ofEach {
			c.Items = append(c.Items, peril.Item{Name: fmt.Sprintf("%.*s", refusal.MaxName, draw("item")), Significant: new(true)})
		}
	}
	if c.Abilities == nil {
		for range ofEach {
			c.Abilities = append(c.Abilities, peril.Ability{Text: draw("ability")})
		}
	}
	c.Might = cmp.Or(c.Might, new(0))
	if err := g.AddCharacter(c); err != nil {
		return err
	}
	g.entry.Events[0].Rolls = rolls
	return nil
}
