package domain

import (
	"cmp"
	"fmt"
	"slices"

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
	maxCoins   = 1_000_000_000
)

func (c *Character) settleSheet(faults *refusal.Faults) {
	faults.Text("/background", c.Background)
	faults.Between("/coins", c.Coins, 0, maxCoins)
	faults.Between("/might", c.Might, 0, maxRank)
	faults.Between("/wounds_to_die", c.WoundsToDie, 1, peril.MaxWoundsToDie)
	faults.Between("/xp", c.XP, 0, peril.MaxXP)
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

func (c *Character) settleItems(faults *refusal.Faults) {
	const at refusal.Pointer = "/items"
	if !faults.AtMost(at, len(c.Items), maxCarried, "items") {
		return
	}
	c.Items = slices.Clone(c.Items) // The ids are not written into the request.
	settleIDs(faults, at, c.Items, func(item *peril.Item) *ident.ID { return &item.ID }, func(_ int, item *peril.Item) ident.ID {
		return cmp.Or(ident.FromName(item.Name), "item")
	})
	for i, item := range c.Items {
		faults.Required(at.At(i, "name"), item.Name)
		faults.Name(at.At(i, "name"), item.Name)
	}
}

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
		faults.Required(at.At(i, "severity"), string(wound.Severity))
		refusal.OneOf(faults, at.At(i, "severity"), wound.Severity, peril.Severities...)
		faults.Name(at.At(i, "text"), wound.Text)
	}
}

// succumb kills a character whose major wounds have just grown to their limit.
// It goes by the growth, so that the referee can raise the dead without healing them.
func (g *Game) succumb(c *Character, majorWoundsBefore int) {
	if now := c.MajorWounds(); now > majorWoundsBefore && now >= g.rules.Peril.Effective(&c.Sheet).WoundsToDie {
		c.Status = Dead
		g.enlist(c)
	}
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

// amend lets change work on the sheet of the character in a path, and journals the words that it gives.
func (g *Game) amend(id ident.ID, action Action, change func(*Character) (string, error)) error {
	c, err := g.CharacterFor(id, Referee)
	if err != nil {
		return err
	}
	majorWounds, status := c.MajorWounds(), c.Status
	text, err := change(c)
	if err := cmp.Or(err, c.settle()); err != nil {
		return err
	}
	if g.succumb(c, majorWounds); c.Status != status {
		text = sentences(text, c.Name+" dies")
	}
	g.trip = g.excursionOf(id)
	g.tellOfCharacter(c, Updated, sentences(text))
	g.entry.Action = action
	return nil
}

// AddWound gives a character a wound from outside combat.
func (g *Game) AddWound(id ident.ID, wound peril.Wound) error {
	var at refusal.Pointer
	err := g.amend(id, ActionCharacter, func(c *Character) (string, error) {
		if slices.ContainsFunc(c.Wounds, func(w peril.Wound) bool { return w.ID == wound.ID }) {
			return "", refusal.New(refusal.AlreadyExists, `%s already has a wound %s. Give this one another "id", or none.`, c.Name, refusal.Quote(wound.ID))
		}
		at, c.Wounds = refusal.Pointer("/wounds").At(len(c.Wounds)), append(c.Wounds, wound)
		return c.Name + " takes a " + woundName(wound), nil
	})
	return refusal.Within(at, err)
}

// Heal takes a wound away. It does not raise the dead.
func (g *Game) Heal(id, wound ident.ID) error {
	return g.amend(id, ActionCharacter, func(c *Character) (string, error) {
		i := slices.IndexFunc(c.Wounds, func(w peril.Wound) bool { return w.ID == wound })
		if i < 0 {
			return "", refusal.New(refusal.NotFound, noWound, c.Name, refusal.Quote(wound))
		}
		text := c.Name + " is healed of a " + woundName(c.Wounds[i])
		c.Wounds = slices.Delete(c.Wounds, i, i+1)
		return text, nil
	})
}

const noWound = "%s has no wound %s. Read their sheet for the ids."

func woundName(w peril.Wound) string {
	if w.Text == "" {
		return string(w.Severity) + " wound"
	}
	return string(w.Severity) + " wound (" + w.Text + ")"
}

// AddItem puts an item in a character's pack, however full that is.
func (g *Game) AddItem(id ident.ID, item peril.Item) error {
	var at refusal.Pointer
	err := g.amend(id, ActionCharacter, func(c *Character) (string, error) {
		if slices.ContainsFunc(c.Items, func(have peril.Item) bool { return have.ID == item.ID }) {
			return "", refusal.New(refusal.AlreadyExists, `%s already has an item %s. Give this one another "id", or none.`, c.Name, refusal.Quote(item.ID))
		}
		at, c.Items = refusal.Pointer("/items").At(len(c.Items)), append(c.Items, item)
		text := c.Name + " takes " + item.Name
		if load := g.rules.Peril.Effective(&c.Sheet).Load; load.Used > load.Capacity {
			text = sentences(text, fmt.Sprintf("That is a load of %d, with room for %d", load.Used, load.Capacity))
		}
		return text, nil
	})
	return refusal.Within(at, err)
}

// DropItem takes an item out of a character's pack.
func (g *Game) DropItem(id, item ident.ID) error {
	return g.amend(id, ActionCharacter, func(c *Character) (string, error) {
		i := slices.IndexFunc(c.Items, func(have peril.Item) bool { return have.ID == item })
		if i < 0 {
			return "", refusal.New(refusal.NotFound, "%s has no item %s. Read their sheet for the ids.", c.Name, refusal.Quote(item))
		}
		text := c.Name + " parts with " + c.Items[i].Name
		c.Items = slices.Delete(c.Items, i, i+1)
		return text, nil
	})
}
