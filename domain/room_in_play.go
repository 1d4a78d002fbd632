package domain

import (
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// roomInPlay is a room in play.
type roomInPlay struct {
	*KeyedRoom
	dungeon *Outline
	marks   *RoomMarks
	// unkeyed is a room of an improvised dungeon whose contents are in the referee's book.
	unkeyed bool
}

// findRoom gives a room in play, or nil if the dungeon has no such room.
func (g *Game) findRoom(dungeon, room ident.ID) *roomInPlay {
	inPlay := &roomInPlay{
		KeyedRoom: prep[KeyedRoom](g, NewKey(KindRoom, dungeon, room)),
		dungeon:   g.outline(dungeon),
		marks:     g.roomMarks(dungeon, room),
	}
	if inPlay.dungeon == nil || inPlay.KeyedRoom == nil && !inPlay.dungeon.Improvised {
		return nil
	}
	if inPlay.KeyedRoom == nil {
		inPlay.KeyedRoom, inPlay.unkeyed = &KeyedRoom{Room: UnkeyedRoom(room), Lairs: inPlay.dungeon.UnkeyedLairs[room]}, true
	}
	return inPlay
}

// UnkeyedRoom stands for a room of an improvised dungeon that only play has named.
func UnkeyedRoom(id ident.ID) Room { return Room{ID: id, Kind: Chamber} }

// namedRoom gives a room that a request names.
func (g *Game) namedRoom(at refusal.Pointer, dungeon, room ident.ID) (*roomInPlay, error) {
	if inPlay := g.findRoom(dungeon, room); inPlay != nil {
		return inPlay, nil
	}
	return nil, refusal.At(at, `Dungeon %s has no room %s. Check the id, add the room, or mark the dungeon "improvised".`,
		refusal.Quote(dungeon), refusal.Quote(room))
}

// phrase names the room, or an area of it, in the middle of a sentence.
func (r *roomInPlay) phrase(area string) string {
	if area != "" {
		return withArticle(r.Title()) + " (" + area + ")"
	}
	return withArticle(r.Title())
}

// HasRoom reports whether play may name a room.
func (g *Game) HasRoom(dungeon, id ident.ID) bool { return g.findRoom(dungeon, id) != nil }

// SavedRoom gives a room as it was saved, or nil.
func (g *Game) SavedRoom(dungeon, id ident.ID) *Room {
	if room := g.findRoom(dungeon, id); room != nil {
		return &room.Room
	}
	return nil
}

// namedOrPartyRoom gives the room that a request names, or else the party's.
func (g *Game) namedOrPartyRoom(id ident.ID) (*roomInPlay, error) {
	if id == "" {
		id = g.partyRoom()
	}
	return g.namedRoom("/room", g.excursion.Dungeon, id)
}
