package domain

import (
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
