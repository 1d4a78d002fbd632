package domain

import (
	"cmp"
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

func (c *Character) settleWounds(faults *refusal.Faults) {
	const at refusal.Pointer = "/wounds"
	if !faults.AtMost(at, len(c.Wounds), maxWounds, "wounds on one character") {
		return
	}
	c.Wounds = slices.Clone(c.Wounds)
	settleIDs(faults, at, c.Wounds, func(w *peril.Wound) *ident.ID { return &w.ID }, func(_ int, w *peril.Wound) ident.ID {
		return cmp.Or(ident.FromName(string(w.Severity)), "wound")
	})
	for i, wound := range c.Wounds {
		requireOneOf(faults, at.At(i, "severity"), wound.Severity, peril.Severities...)
		faults.Name(at.At(i, "text"), wound.Text)
	}
}

// dieIfMortallyWounded kills a character whose major wounds have just grown to their limit.
// Only a new major wound kills, so that the referee can raise the dead without healing them.
func (g *Game) dieIfMortallyWounded(c *Character, majorWoundsBefore int) {
	if now := c.MajorWounds(); now > majorWoundsBefore && now >= g.rules.Peril.Effective(&c.Sheet).WoundsToDie {
		c.Status = Dead
		g.updateAdventurers(c)
	}
}

// AddWound gives a character a wound from outside combat.
func (g *Game) AddWound(id ident.ID, wound peril.Wound) error {
	var at refusal.Pointer
	err := g.changeSheet(id, ActionCharacter, partWounds, func(c *Character) (string, error) {
		if c.woundIndex(wound.ID) >= 0 {
			return "", refusal.New(refusal.AlreadyExists, `%s already has a wound %s. Give this one another "id", or none.`, c.Name, refusal.Quote(wound.ID))
		}
		at, c.Wounds = refusal.Pointer("/wounds").At(len(c.Wounds)), append(c.Wounds, wound)
		return c.Name + " takes a " + woundName(wound), nil
	})
	return refusal.Within(at, err)
}

// Heal takes a wound away. It does not raise the dead.
func (g *Game) Heal(id, wound ident.ID) error {
	return g.changeSheet(id, ActionCharacter, partWounds, func(c *Character) (string, error) {
		i := c.woundIndex(wound)
		if i < 0 {
			return "", refusal.New(refusal.NotFound, noWound, c.Name, refusal.Quote(wound))
		}
		text := c.Name + " is healed of a " + woundName(c.Wounds[i])
		c.Wounds = slices.Delete(c.Wounds, i, i+1)
		return text, nil
	})
}

// woundIndex is the place of a wound on the sheet, or -1.
func (c *Character) woundIndex(id ident.ID) int {
	return slices.IndexFunc(c.Wounds, func(w peril.Wound) bool { return w.ID == id })
}

const noWound = "%s has no wound %s. Read their sheet for the ids."

func woundName(w peril.Wound) string {
	if w.Text == "" {
		return string(w.Severity) + " wound"
	}
	return string(w.Severity) + " wound (" + w.Text + ")"
}
