package domain

import (
	"fmt"
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

// Gift hands over an item, or some of a counted one: by default, all.
type Gift struct {
	To    ident.ID `json:"to"`
	Count *int     `json:"count"`
}

// Give moves an item from one pack to another. A counted one stays on the giver's sheet at 0.
func (g *Game) Give(from, id ident.ID, req Gift) error {
	if err := g.MayKeepSheet(from); err != nil {
		return err
	}
	giver, err := g.CharacterFor(from, Referee)
	if err != nil {
		return err
	}
	i, err := giver.itemIndex(id)
	if err != nil {
		return err
	}
	taker, err := g.taker(giver, req.To)
	if err != nil {
		return err
	}
	gift, have := giver.Items[i], valueOr(giver.Items[i].Count, 1)
	given, what := valueOr(req.Count, have), gift.Name
	if given < 1 || given > have {
		return refusal.At("/count", "%s has %d of %s. Give at least 1, and no more than that.", giver.Name, have, gift.Name)
	}
	if gift.Count == nil {
		giver.Items = slices.Delete(giver.Items, i, i+1)
	} else {
		giver.Items[i].Count, gift.Count, what = new(have-given), &given, fmt.Sprintf("%s (%d)", gift.Name, given)
	}
	taker.receive(gift)
	if taker.settle() != nil {
		return refusal.At("/to", "%s has no room for that. The limit is %d items, and %d of each.", taker.Name, maxCarried, maxCount)
	}

	g.tellOfGift(giver, taker, what, Event{Type: EventCharacterChanged, Change: Updated, Part: partItems, Item: id, Count: &given})
	return nil
}

// tellOfGift names only those whom players know of. A gift between two NPCs is hidden, and so names both.
func (g *Game) tellOfGift(giver, taker *Character, what string, event Event) {
	hidden := giver.IsNPC() && taker.IsNPC()
	var named []ident.ID
	nameOr := func(c *Character, stranger string) string {
		if !hidden && !g.isKnown(c) {
			return stranger
		}
		named = append(named, c.ID)
		return c.Name
	}
	event.Text = sentences(nameOr(giver, "Someone") + " gives " + what + " to " + nameOr(taker, "someone"))
	event.Character, event.Characters = named[0], named[1:]
	g.excursion, g.entry.Action, g.entry.Hidden = g.excursionOf(event.Character), ActionCharacter, hidden
	g.tell(event)
}

// isKnown reports whether players know of a character: one of theirs, or a retainer.
func (g *Game) isKnown(c *Character) bool { return g.excursionOf(c.ID) != nil || !c.IsNPC() }

func (g *Game) taker(giver *Character, id ident.ID) (*Character, error) {
	if id == "" || id == giver.ID {
		return nil, refusal.At("/to", "Give the id of someone else, who takes it.")
	}
	taker := g.Character(id)
	if taker == nil || g.by.Role != Referee && !g.isKnown(taker) {
		return nil, refusal.At("/to", noCharacter, refusal.Quote(id))
	}
	if err := taker.mayAct("/to"); err != nil {
		return nil, err
	}
	if g.by.Role != Referee && g.areApart(giver.ID, taker.ID) {
		return nil, refusal.At("/to", "%s is not in the same room as %s. Meet first, or ask the referee to hand it over.", taker.Name, giver.Name)
	}
	return taker, nil
}

// areApart reports whether two characters are in different rooms or parties. Tenfoot does not know where someone in no party is.
func (g *Game) areApart(a, b ident.ID) bool {
	ours, theirs := g.excursionOf(a), g.excursionOf(b)
	if ours == nil || theirs == nil {
		return false
	}
	return ours.ID != theirs.ID || ours.roomOf(a) != theirs.roomOf(b)
}

// receive adds a counted item to a matching one if there is one, and any other to the end of the pack.
func (c *Character) receive(gift peril.Item) {
	for i, item := range c.Items {
		alike := ident.SameName(item.Name, gift.Name) && supplyOf(item) == supplyOf(gift) && valueOr(item.Weight, 0) == valueOr(gift.Weight, 0)
		if alike && item.Count != nil && gift.Count != nil {
			c.Items[i].Count = new(*item.Count + *gift.Count)
			return
		}
	}
	if _, err := c.itemIndex(gift.ID); err == nil {
		gift.ID = ""
	}
	c.Items = append(c.Items, gift)
}
