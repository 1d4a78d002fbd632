package domain

import (
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// adventurer is a member of the party together with their sheet.
type adventurer struct {
	*Character
	place *Member
}

// band is some or all of a party.
type band []adventurer

func (b band) ids() []ident.ID {
	ids := make([]ident.ID, len(b))
	for i, a := range b {
		ids[i] = a.ID
	}
	return ids
}

func (b band) names() []string {
	names := make([]string, len(b))
	for i, a := range b {
		names[i] = a.Name
	}
	return names
}

// rooms lists where they are, each room once.
func (b band) rooms() (rooms []ident.ID) {
	for _, a := range b {
		rooms = with(rooms, a.place.Room)
	}
	return rooms
}

func (b band) in(room ident.ID) band {
	return slices.DeleteFunc(slices.Clone(b), func(a adventurer) bool { return a.place.Room != room })
}

func (g *Game) inPartyOrder(b band) band {
	ids := b.ids()
	return slices.DeleteFunc(g.livingParty(), func(a adventurer) bool { return !slices.Contains(ids, a.ID) })
}

// scene gives the room and the characters that a request names.
// The room defaults to where the first of them is, and they to the living in that room.
func (g *Game) scene(id ident.ID, characters []ident.ID) (*site, band, error) {
	named, err := g.band(characters)
	if err != nil {
		return nil, nil, err
	}
	if id == "" && len(named) > 0 {
		id = named[0].place.Room
	}
	room, err := g.siteOrParty(id)
	if err == nil && len(named) == 0 {
		named = g.livingParty().in(room.ID)
	}
	return room, named, err
}

// siteOrParty gives the room that a request names, or else the party's.
func (g *Game) siteOrParty(id ident.ID) (*site, error) {
	if id == "" {
		id = g.partyRoom()
	}
	return g.site("/room", g.trip.Dungeon, id)
}

// band gives the members that a request names. If one may not act, none does.
func (g *Game) band(ids []ident.ID) (band, error) {
	g.ask(ids)
	members := make(band, len(ids))
	for i, id := range ids {
		at := refusal.Pointer("/characters").At(i)
		c, err := g.requireCharacter(at, id)
		if err != nil {
			return nil, err
		}
		place := g.trip.member(id)
		if place == nil {
			return nil, refusal.At(at, notInParty, c.Name)
		}
		if err := c.mayAct(at); err != nil {
			return nil, err
		}
		members[i] = adventurer{c, place}
	}
	return members, nil
}

// ask asks for several characters at once, so that one round trip loads them all. Otherwise the rule would stop at the first.
func (g *Game) ask(ids []ident.ID) {
	for _, id := range ids {
		g.Character(id)
	}
}

func (g *Game) livingParty() band { return g.living(g.trip) }

func (g *Game) living(trip *Excursion) band {
	var living band
	for i := range trip.Party {
		place := &trip.Party[i]
		if c := g.Character(place.Character); c != nil && c.Status == Active {
			living = append(living, adventurer{c, place})
		}
	}
	return living
}

// partyRoom is where the party is: with its first living member, or else its first.
func (g *Game) partyRoom() ident.ID {
	if living := g.livingParty(); len(living) > 0 {
		return living[0].place.Room
	}
	if len(g.trip.Party) > 0 {
		return g.trip.Party[0].Room
	}
	if dungeon := g.outline(g.trip.Dungeon); dungeon != nil {
		return dungeon.wayIn()
	}
	return ""
}
