package domain

import (
	"cmp"

	"tenfoot/domain/campaign"
	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
	"tenfoot/domain/set"
	"tenfoot/domain/sheet"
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

var characterRecords = declare(KindCharacter, noPrep, asLine(
	func(line *ArchiveLine) **sheet.Character { return &line.Character },
	func(_ Key, c *sheet.Character) *sheet.Character { return c },
	func(r *Restoration, faults *refusal.Faults, c *sheet.Character) (*sheet.Character, []ident.ID) {
		c.SettleInto(faults)
		r.adventurer[c.ID] = c.IsAdventurer()
		return c, []ident.ID{c.ID}
	}))

// A restore takes only the order from the line, and who is an adventurer from the sheets.
var adventurersRecord = declare(KindAdventurers, noPrep, asLine(
	func(line *ArchiveLine) **adventurers { return &line.Adventurers },
	func(_ Key, list *adventurers) *adventurers { return list },
	func(r *Restoration, _ *refusal.Faults, list *adventurers) (*adventurers, []ident.ID) {
		r.order = list.IDs
		return nil, nil
	}))

// A restore takes only who has served from the lines, and where they are from the open excursions.
var whereaboutsRecords = declare(KindWhereabouts, noPrep, asLine(
	func(line *ArchiveLine) *ident.ID { return &line.Served },
	func(key Key, _ *whereabouts) ident.ID { return key.ID(0) },
	func(r *Restoration, _ *refusal.Faults, id ident.ID) (*whereabouts, []ident.ID) {
		r.served[id] = true
		return nil, nil
	}))

const noCharacter = "There is no such character. Choose another, or create them first."

// Character gives a character, or nil.
func (g *Game) Character(id ident.ID) *sheet.Character {
	return characterRecords.find(g, id)
}

// CharacterFor gives the character that a path names, if a role may see them.
func (g *Game) CharacterFor(id ident.ID, role campaign.Role) (*sheet.Character, error) {
	c := g.Character(id)
	if c == nil || c.IsNPC() && role != campaign.Referee {
		return nil, refusal.New(refusal.NotFound, noCharacter).Hint("Check the id %s.", refusal.Quote(id))
	}
	return c, nil
}

// requireCharacter gives a character that a request names, or refuses the field.
func (g *Game) requireCharacter(at refusal.Pointer, id ident.ID) (*sheet.Character, error) {
	if c := g.Character(id); c != nil {
		return c, nil
	}
	return nil, refusal.At(at, noCharacter).Hint("Check the id %s.", refusal.Quote(id))
}

// checkCharacter is requireCharacter, for a caller that gathers faults.
func (g *Game) checkCharacter(faults *refusal.Faults, at refusal.Pointer, id ident.ID) {
	if g.Character(id) == nil {
		faults.Add(at, noCharacter).Hint("Check the id %s.", refusal.Quote(id))
	}
}

// namedCharacter gives a character that a request names, and puts the entry in their excursion.
func (g *Game) namedCharacter(at refusal.Pointer, id ident.ID) (*sheet.Character, error) {
	if err := g.mayPlay(id); err != nil {
		return nil, err
	}
	g.excursion = cmp.Or(g.excursion, g.excursionOf(id))
	return g.requireCharacter(at, id)
}

// actingCharacter is namedCharacter, for a call that only the living can make.
func (g *Game) actingCharacter(at refusal.Pointer, id ident.ID) (*sheet.Character, error) {
	c, err := g.namedCharacter(at, id)
	if err != nil {
		return nil, err
	}
	return c, c.MayAct(at)
}

func (g *Game) whereabouts(id ident.ID) *whereabouts {
	return whereaboutsRecords.find(g, id)
}

func (g *Game) excursionOf(id ident.ID) *Excursion {
	if where := g.whereabouts(id); where != nil && where.Excursion != 0 {
		return g.findExcursion(where.Excursion)
	}
	return nil
}

func (g *Game) namedByToken(id ident.ID) bool {
	return findPrep[Claim](g, NewKey(KindClaim, id)) != nil
}

func (g *Game) adventurers() *adventurers { return adventurersRecord.findOrBlank(g) }

// updateAdventurers keeps the list of adventurers true to a character's sheet.
func (g *Game) updateAdventurers(c *sheet.Character) {
	list := g.adventurers()
	list.IDs = set.WithOrWithout(list.IDs, c.ID, c.IsAdventurer())
}

// procedureOf is that of a character's excursion, or else the campaign's.
func (g *Game) procedureOf(id ident.ID) clock.Procedure {
	var excursion *Excursion
	if where := g.whereabouts(id); where != nil && where.Excursion != 0 {
		// An excursion keeps its procedure, so a sheet need not be shown anew at every turn.
		g.readUnchanging(func() { excursion = g.findExcursion(where.Excursion) })
	}
	if excursion == nil {
		return g.rules.Procedure
	}
	return excursion.Procedure
}

// preloadCharacters asks for several characters at once, so that one round trip loads them all. Otherwise the rule would stop at the first.
func (g *Game) preloadCharacters(ids []ident.ID) {
	for _, id := range ids {
		g.Character(id)
	}
}
