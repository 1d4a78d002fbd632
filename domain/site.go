package domain

import (
	"cmp"
	"fmt"
	"slices"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
	"tenfoot/domain/table"
)

// Outline is what play reads of a dungeon as a whole.
type Outline struct {
	DungeonHeader
	FirstRoom ident.ID `json:"first_room,omitzero"`
	// UnkeyedLairs are the Lairs of rooms that keyed ones lead to, but that have no key of their own.
	UnkeyedLairs map[ident.ID][]ident.ID `json:"unkeyed_lairs,omitempty"`
}

// KeyedRoom is a room with what play needs to know of its neighbours.
// Saving works that out, so that no call has to read the whole dungeon.
type KeyedRoom struct {
	Room
	// Lairs are the adjoining rooms that have creatures, in prep order.
	Lairs []ident.ID `json:"lairs,omitempty"`
	// Twins are the secrets that are one with a secret of the room behind them.
	Twins []ident.ID `json:"twins,omitempty"`
}

// Split gives a settled dungeon in the pieces that play reads.
func (d *Dungeon) Split() (*Outline, []KeyedRoom) {
	outline := &Outline{DungeonHeader: d.DungeonHeader}
	rooms := make([]KeyedRoom, len(d.Rooms))
	for i, adjoining := range d.adjoining() {
		room := &rooms[i]
		room.Room = d.Rooms[i]
		outline.FirstRoom = cmp.Or(outline.FirstRoom, room.ID)
		for _, j := range adjoining {
			other := &d.Rooms[j]
			if len(other.Creatures) > 0 {
				room.Lairs = append(room.Lairs, other.ID)
			}
			for _, theirs := range other.Secrets {
				if theirs.To != room.ID {
					continue
				}
				if ours := room.secret(theirs.ID); ours != nil && ours.To == other.ID {
					room.Twins = append(room.Twins, ours.ID)
				}
			}
		}
	}
	if d.Improvised {
		outline.UnkeyedLairs = d.unkeyedLairs()
	}
	return outline, rooms
}

func (d *Dungeon) unkeyedLairs() map[ident.ID][]ident.ID {
	lairs := map[ident.ID][]ident.ID{}
	for i := range d.Rooms {
		for _, to := range d.Rooms[i].leadsTo() {
			if len(d.Rooms[i].Creatures) > 0 && len(lairs[to]) < MaxLinks {
				lairs[to] = marked(lairs[to], d.Rooms[i].ID, true)
			}
		}
	}
	for i := range d.Rooms {
		delete(lairs, d.Rooms[i].ID)
	}
	return lairs
}

// adjoining gives, for each room, the places of the rooms joined to it by a "to" on either side.
func (d *Dungeon) adjoining() [][]int {
	index := make(map[ident.ID]int, len(d.Rooms))
	for i := range d.Rooms {
		index[d.Rooms[i].ID] = i
	}
	adjoining := make([][]int, len(d.Rooms))
	for i := range d.Rooms {
		for _, to := range d.Rooms[i].leadsTo() {
			if j, keyed := index[to]; keyed {
				adjoining[i], adjoining[j] = append(adjoining[i], j), append(adjoining[j], i)
			}
		}
	}
	for i := range adjoining {
		slices.Sort(adjoining[i])
		adjoining[i] = slices.Compact(adjoining[i])
	}
	return adjoining
}

// site is a room in play.
type site struct {
	*KeyedRoom
	dungeon *Outline
	marks   *RoomMarks
	// unkeyed is a room of an improvised dungeon whose contents are in the referee's book.
	unkeyed bool
}

func (g *Game) outline(id ident.ID) *Outline { return prep[Outline](g, NewKey(KindDungeon, id)) }

// findSite gives a room in play, or nil if the dungeon has no such room.
func (g *Game) findSite(dungeon, room ident.ID) *site {
	s := &site{
		KeyedRoom: prep[KeyedRoom](g, NewKey(KindRoom, dungeon, room)),
		dungeon:   g.outline(dungeon),
		marks:     g.roomMarks(dungeon, room),
	}
	if s.dungeon == nil || s.KeyedRoom == nil && !s.dungeon.Improvised {
		return nil
	}
	if s.KeyedRoom == nil {
		s.KeyedRoom, s.unkeyed = &KeyedRoom{Room: UnkeyedRoom(room), Lairs: s.dungeon.UnkeyedLairs[room]}, true
	}
	return s
}

// UnkeyedRoom stands for a room of an improvised dungeon that only play has named.
func UnkeyedRoom(id ident.ID) Room { return Room{ID: id, Kind: Chamber} }

// site gives a room that a request names.
func (g *Game) site(at refusal.Pointer, dungeon, room ident.ID) (*site, error) {
	if s := g.findSite(dungeon, room); s != nil {
		return s, nil
	}
	return nil, refusal.At(at, `Dungeon %s has no room %s. Check the id, add the room, or mark the dungeon "improvised".`,
		refusal.Quote(dungeon), refusal.Quote(room))
}

// phrase names the room, or an area of it, in the middle of a sentence.
func (s *site) phrase(area string) string {
	if area != "" {
		return the(s.Title()) + " (" + area + ")"
	}
	return the(s.Title())
}

// Table gives the campaign's table of that id, else the built-in one, else nil.
func (g *Game) Table(id ident.ID) *table.Compiled {
	return cmp.Or(prep[table.Compiled](g, NewKey(KindTable, id)), BuiltinTables()[id])
}

// tableFor looks a role up on the room, the level, the dungeon, the campaign and the built-in tables.
func (g *Game) tableFor(s *site, role dice.Purpose) *table.Compiled {
	named := s.Tables.or(s.dungeon.level(s.OnLevel()).Tables).or(s.dungeon.Tables).forRole(role)
	return cmp.Or(g.Table(cmp.Or(named, ident.ID(role))), BuiltinTables()[ident.ID(role)])
}

// draw rolls on the room's table for a role, behind the screen.
func (g *Game) draw(room *site, role dice.Purpose, event *Event) table.Result {
	t := g.tableFor(room, role)
	drawn := g.drawer.Draw(t, role, 0)
	event.behindScreen(drawn.Rolls...)
	event.Referee.add(fmt.Sprintf("%d on %s", drawn.Total, t.Title()))
	event.Referee.Notes = sentences(event.Referee.Notes, drawn.Notes)
	return drawn
}
