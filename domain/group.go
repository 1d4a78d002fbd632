package domain

import (
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// partyMember is a member of the party together with their sheet.
type partyMember struct {
	*Character
	place *Member
}

// group is some or all of a party.
type group []partyMember

func (members group) ids() []ident.ID {
	ids := make([]ident.ID, len(members))
	for i, m := range members {
		ids[i] = m.ID
	}
	return ids
}

func (members group) names() []string {
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = m.Name
	}
	return names
}

// rooms lists where they are, each room once.
func (members group) rooms() (rooms []ident.ID) {
	for _, m := range members {
		rooms = with(rooms, m.place.Room)
	}
	return rooms
}

func (members group) in(room ident.ID) group {
	return slices.DeleteFunc(slices.Clone(members), func(m partyMember) bool { return m.place.Room != room })
}

func (g *Game) inPartyOrder(members group) group {
	ids := members.ids()
	return slices.DeleteFunc(g.livingParty(), func(m partyMember) bool { return !slices.Contains(ids, m.ID) })
}

// roomAndGroup gives the room and the characters that a request names.
// The room defaults to where the first of them is, and they to the living in that room.
func (g *Game) roomAndGroup(id ident.ID, characters []ident.ID) (*roomInPlay, group, error) {
	named, err := g.namedGroup(characters)
	if err != nil {
		return nil, nil, err
	}
	if id == "" && len(named) > 0 {
		id = named[0].place.Room
	}
	room, err := g.namedOrPartyRoom(id)
	if err == nil && len(named) == 0 {
		named = g.livingParty().in(room.ID)
	}
	return room, named, err
}

// namedGroup gives the members that a request names. If one may not act, none does.
func (g *Game) namedGroup(ids []ident.ID) (group, error) {
	g.preloadCharacters(ids)
	members := make(group, len(ids))
	for i, id := range ids {
		at := refusal.Pointer("/characters").At(i)
		c, err := g.requireCharacter(at, id)
		if err != nil {
			return nil, err
		}
		place := g.excursion.member(id)
		if place == nil {
			return nil, refusal.At(at, notInParty, c.Name)
		}
		if err := c.mayAct(at); err != nil {
			return nil, err
		}
		members[i] = partyMember{c, place}
	}
	return members, nil
}

func (g *Game) livingParty() group { return g.living(g.excursion) }

func (g *Game) living(excursion *Excursion) group {
	var living group
	for i := range excursion.Party {
		place := &excursion.Party[i]
		if c := g.Character(place.Character); c != nil && c.Status == Active {
			living = append(living, partyMember{c, place})
		}
	}
	return living
}

// partyRoom is where the party is: with its first living member, or else its first.
func (g *Game) partyRoom() ident.ID {
	if living := g.livingParty(); len(living) > 0 {
		return living[0].place.Room
	}
	if len(g.excursion.Party) > 0 {
		return g.excursion.Party[0].Room
	}
	if dungeon := g.outline(g.excursion.Dungeon); dungeon != nil {
		return dungeon.defaultRoom()
	}
	return ""
}
