package domain

import (
	"cmp"
	"fmt"
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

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
		faults.Between(at.At(i, "count"), item.Count, 0, maxCount)
		faults.Between(at.At(i, "weight"), item.Weight, 0, maxCount)
		refusal.OneOf(faults, at.At(i, "supply"), item.Supply, supplies...)
	}
}

func (c *Character) itemIndex(id ident.ID) (int, error) {
	i := slices.IndexFunc(c.Items, func(have peril.Item) bool { return have.ID == id })
	if i < 0 {
		return 0, refusal.New(refusal.NotFound, "%s has no item %s. Read their sheet for the ids.", c.Name, refusal.Quote(id))
	}
	return i, nil
}

// itemWords names an item, with how many there are if it is counted.
func itemWords(item peril.Item) string {
	if item.Count == nil {
		return item.Name
	}
	return fmt.Sprintf("%s (%d)", item.Name, *item.Count)
}

// AddItem puts an item in a character's pack, however full that is.
func (g *Game) AddItem(id ident.ID, item peril.Item) error {
	var at refusal.Pointer
	err := g.changeSheet(id, ActionCharacter, partItems, func(c *Character) (string, error) {
		if slices.ContainsFunc(c.Items, func(have peril.Item) bool { return have.ID == item.ID }) {
			return "", refusal.New(refusal.AlreadyExists, `%s already has an item %s. Give this one another "id", or none.`, c.Name, refusal.Quote(item.ID))
		}
		at, c.Items = refusal.Pointer("/items").At(len(c.Items)), append(c.Items, item)
		text := c.Name + " takes " + itemWords(item)
		if load := g.rules.Peril.Effective(&c.Sheet).Load; load.Used > load.Capacity {
			text = sentences(text, fmt.Sprintf("That is a load of %d, with room for %d", load.Used, load.Capacity))
		}
		return text, nil
	})
	if err == nil {
		items := g.Character(id).Items
		g.setEventItem(items[len(items)-1].ID, item.Count)
	}
	return refusal.Within(at, err)
}

// DropItem takes an item out of a character's pack.
func (g *Game) DropItem(id, item ident.ID) error {
	err := g.changeSheet(id, ActionCharacter, partItems, func(c *Character) (string, error) {
		i, err := c.itemIndex(item)
		if err != nil {
			return "", err
		}
		text := c.Name + " parts with " + itemWords(c.Items[i])
		c.Items = slices.Delete(c.Items, i, i+1)
		return text, nil
	})
	if err == nil {
		g.setEventItem(item, new(0))
	}
	return err
}

// setEventItem has the event of a change to a pack say which item it was, and how many are left if it is counted.
func (g *Game) setEventItem(item ident.ID, left *int) {
	g.entry.Events[0].Item, g.entry.Events[0].Left = item, left
}

// ItemChange is a merge patch of an item: null takes a field away.
type ItemChange struct {
	ID          ident.ID         `json:"id"`
	Name        *string          `json:"name"`
	Significant Nullable[bool]   `json:"significant"`
	Count       Nullable[int]    `json:"count"`
	Weight      Nullable[int]    `json:"weight"`
	Supply      Nullable[string] `json:"supply"`
}

// ChangeItem edits one item of a character's pack.
func (g *Game) ChangeItem(id, item ident.ID, req ItemChange) error {
	var (
		at   refusal.Pointer
		left *int
	)
	err := g.changeSheet(id, ActionCharacter, partItems, func(c *Character) (string, error) {
		i, err := c.itemIndex(item)
		if err != nil {
			return "", err
		}
		if req.ID != "" && req.ID != item {
			return "", refusal.At("/id", `An id cannot be changed: leave "id" out.`)
		}
		have := &c.Items[i]
		at, have.Name = refusal.Pointer("/items").At(i), valueOr(req.Name, have.Name)
		have.Significant, have.Count, have.Weight = req.Significant.over(have.Significant), req.Count.over(have.Count), req.Weight.over(have.Weight)
		have.Supply, left = valueOr(req.Supply.over(&have.Supply), ""), have.Count
		return c.Name + " now has " + itemWords(*have), nil
	})
	if err == nil {
		g.setEventItem(item, left)
	}
	return refusal.Within(at, err)
}
