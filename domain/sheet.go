package domain

import (
	"cmp"
	"fmt"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

// The limits of a Peril sheet.
const (
	maxOnSheet = 100
	maxCarried = 1000
	maxWounds  = 1000
	maxRank    = 1000
	maxCount   = 1_000_000
	maxCoins   = 1_000_000_000
)

func (c *Character) settleSheet(faults *refusal.Faults) {
	faults.Text("/background", c.Background)
	faults.Between("/coins", c.Coins, 0, maxCoins)
	faults.Between("/might", c.Might, 0, maxRank)
	faults.Between("/wounds_to_die", c.WoundsToDie, 1, peril.MaxWoundsToDie)
	faults.Between("/xp", c.XP, 0, peril.MaxXP)
	peril.Settings{XPLevels: c.XPLevels}.Check(faults, "")
	faults.Between("/advances", c.Advances, 0, maxRank)

	checkFreeNames(faults, "/traits", c.Traits, maxOnSheet, "traits", peril.Trait.BareName, "name")
	for i, trait := range c.Traits {
		faults.Name(refusal.Pointer("/traits").At(i, "name"), trait.Name)
		checkModifier(faults, refusal.Pointer("/traits").At(i, "modifier"), trait.Modifier)
	}
	checkFreeNames(faults, "/skills", c.Skills, maxOnSheet, "skills", func(s peril.Skill) string { return s.Name }, "name")
	for i, skill := range c.Skills {
		faults.Between(refusal.Pointer("/skills").At(i, "rank"), skill.Rank, 0, maxRank)
	}
	faults.AtMost("/abilities", len(c.Abilities), maxOnSheet, "abilities")
	for i, ability := range c.Abilities {
		at := refusal.Pointer("/abilities").At(i)
		faults.Required(at.At("text"), ability.Text)
		faults.Text(at.At("text"), ability.Text)
		faults.Between(at.At("improved"), &ability.Improved, 0, maxRank)
	}
	c.settleItems(faults)
	c.settleWounds(faults)
}

func checkModifier(faults *refusal.Faults, at refusal.Pointer, modifier *int) {
	faults.Between(at, modifier, -peril.MaxModifier, peril.MaxModifier)
}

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

// changeSheet runs change on the sheet of the character that a path names, checks the result, and journals the words that change gives.
func (g *Game) changeSheet(id ident.ID, action Action, part sheetPart, change func(*Character) (string, error)) error {
	if err := g.MayKeepSheet(id); err != nil {
		return err
	}
	c, err := g.CharacterFor(id, Referee)
	if err != nil {
		return err
	}
	majorWounds, status := c.MajorWounds(), c.Status
	text, err := change(c)
	if err != nil {
		return err
	}
	if err := c.settle(); err != nil {
		return err
	}
	g.dieIfMortallyWounded(c, majorWounds)
	if c.Status != status {
		text = sentences(text, c.Name+" dies")
	}
	g.excursion = g.excursionOf(id)
	g.tellOfCharacter(c, Updated, part, sentences(text))
	g.entry.Action = action
	g.afterSheetChange(c, c.Name, status)
	return nil
}
