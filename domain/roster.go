package domain

import (
	"cmp"
	"strings"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// ChangeKind says what became of a character.
type ChangeKind string

// The changes.
const (
	Created ChangeKind = "created"
	Updated ChangeKind = "updated"
	Deleted ChangeKind = "deleted"
)

// Claim exists for each character that a token names.
type Claim struct{}

// adventurers are the active characters who are not NPCs, oldest first: the party of a new excursion.
type adventurers struct {
	IDs []ident.ID `json:"ids,omitempty"`
}

// whereabouts exists for each character who has been in a party.
type whereabouts struct {
	// Excursion is the open excursion that they are in, or 0.
	Excursion int `json:"excursion"`
}

const noCharacter = "There is no character %s. Check the id, or create them first."

// Character gives a character, or nil.
func (g *Game) Character(id ident.ID) *Character {
	return find[Character](g, NewKey(KindCharacter, id))
}

// CharacterFor gives the character that a path names, if a role may see them.
func (g *Game) CharacterFor(id ident.ID, role Role) (*Character, error) {
	c := g.Character(id)
	if c == nil || c.IsNPC() && role != Referee {
		return nil, refusal.New(refusal.NotFound, noCharacter, refusal.Quote(id))
	}
	return c, nil
}

// named gives a character that a request names, and puts the entry in their excursion.
func (g *Game) named(at refusal.Pointer, id ident.ID) (*Character, error) {
	if err := g.mayPlay(id); err != nil {
		return nil, err
	}
	c, trip := g.Character(id), g.excursionOf(id)
	if c == nil {
		return nil, refusal.At(at, noCharacter, refusal.Quote(id))
	}
	g.trip = cmp.Or(g.trip, trip)
	return c, nil
}

// actor is named, for a call that only the living can make.
func (g *Game) actor(at refusal.Pointer, id ident.ID) (*Character, error) {
	c, err := g.named(at, id)
	if err != nil {
		return nil, err
	}
	return c, c.mayAct(at)
}

func (g *Game) whereabouts(id ident.ID) *whereabouts {
	return find[whereabouts](g, NewKey(KindWhereabouts, id))
}

func (g *Game) excursionOf(id ident.ID) *Excursion {
	if where := g.whereabouts(id); where != nil && where.Excursion != 0 {
		return g.findExcursion(where.Excursion)
	}
	return nil
}

func (g *Game) claimed(id ident.ID) bool { return prep[Claim](g, NewKey(KindClaim, id)) != nil }

// AddCharacter creates a character.
func (g *Game) AddCharacter(c Character) error {
	if err := c.settle(); err != nil {
		return err
	}
	if g.Character(c.ID) != nil {
		return refusal.New(refusal.AlreadyExists, `There is already a character %s. Give this one another "id", or PUT to replace them.`,
			refusal.Quote(c.ID))
	}
	return g.SaveCharacter(c)
}

// SaveCharacter creates or replaces a character.
func (g *Game) SaveCharacter(c Character) error {
	if err := c.settle(); err != nil {
		return err
	}
	old := g.Character(c.ID)
	g.put(NewKey(KindCharacter, c.ID), &c)
	g.enlist(&c)
	if old == nil {
		g.succumb(&c, 0)
	} else {
		g.succumb(&c, old.MajorWounds())
	}
	g.trip = g.excursionOf(c.ID)

	switch {
	case old == nil:
		g.tellOfCharacter(&c, Created, c.Name+" joins the campaign.")
	case old.Status != c.Status:
		g.tellOfCharacter(&c, Updated, c.Name+" is "+string(c.Status)+".")
	default:
		g.tellOfCharacter(&c, Updated, c.Name+sheetChanges)
	}
	// Players have to hear that a sheet which they could read has gone behind the screen.
	g.entry.Hidden = g.entry.Hidden && (old == nil || old.IsNPC())
	return nil
}

// DeleteCharacter removes a character who has left no trace in a party or a token.
func (g *Game) DeleteCharacter(c *Character) error {
	served, claimed := g.whereabouts(c.ID) != nil, g.claimed(c.ID)
	switch {
	case served:
		return refusal.New(refusal.InUse, `%s has been in a party. Set their status to "retired" instead.`, c.Name)
	case claimed:
		return refusal.New(refusal.InUse, `A token names %s. Delete the token first, or set their status to "retired".`, c.Name)
	}
	g.remove(NewKey(KindCharacter, c.ID))
	list := g.adventurers()
	list.IDs = without(list.IDs, c.ID)
	g.tellOfCharacter(c, Deleted, c.Name+" leaves the campaign.")
	return nil
}

func (g *Game) adventurers() *adventurers { return keep[adventurers](g, NewKey(KindAdventurers)) }

// enlist keeps the list of adventurers true to a character's sheet.
func (g *Game) enlist(c *Character) {
	list := g.adventurers()
	list.IDs = marked(list.IDs, c.ID, c.isAdventurer())
}

func (g *Game) tellOfCharacter(c *Character, change ChangeKind, text string) {
	g.entry.Action, g.entry.Hidden = ActionCharacter, c.IsNPC()
	g.tell(Event{Type: EventCharacterChanged, Text: text, Character: c.ID, Change: change})
}

const sheetChanges = "'s sheet changes."

// IsPlainEdit reports whether the event says only that a sheet changed. No field tells that from a wound or a death.
func (e *Event) IsPlainEdit() bool {
	return e.Type == EventCharacterChanged && strings.HasSuffix(e.Text, sheetChanges)
}
