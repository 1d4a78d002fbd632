package domain

import (
	"cmp"
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// roomMemory is a room as players last saw it, under the setting players_remember_rooms.
type roomMemory struct {
	// Room has all the secrets that it held then. Which of them are known is still for its marks to say.
	Room Room `json:"room"`
	// KnownFromBehind are secrets that only the other side's marks had as discovered.
	KnownFromBehind []ident.ID `json:"known_from_behind,omitempty"`
}

const kindMemory Kind = "memory"

var memoryRecords = declare(kindMemory, KindDungeon, asRecord(2, func(faults *refusal.Faults, memory *roomMemory) {
	memory.Room.settle(faults, "/room", func(ident.ID) bool { return true })
}))

// updateMemory runs whenever someone enters or leaves a room. An empty room is saved as it is now.
// An occupied one has no memory, so that reading a room never depends on where the party is.
// With the setting off it still drops an old memory, which would be stale if the setting came back on.
func (g *Game) updateMemory(dungeon, id ident.ID) {
	old := memoryRecords.find(g, dungeon, id)
	var room *roomInPlay
	if g.rules.PlayersRememberRooms { // Otherwise the room's prep is not worth loading.
		room = g.findRoom(dungeon, id)
	}
	if room == nil || !room.marks.Visited || g.occupied(dungeon, id) {
		if old != nil {
			memoryRecords.remove(g, dungeon, id)
		}
		return
	}
	memory := &roomMemory{Room: Room{ID: id, Name: room.Name, Kind: room.Kind, Level: room.Level, Description: room.Description, Areas: room.Areas, Rects: room.Rects}}
	for _, exit := range room.Exits {
		memory.Room.Exits = append(memory.Room.Exits, Exit{ID: exit.ID, To: exit.To, Kind: exit.Kind, Label: exit.Label})
	}
	for _, secret := range room.Secrets {
		memory.Room.Secrets = append(memory.Room.Secrets, Secret{ID: secret.ID, Kind: secret.Kind, To: secret.To, Text: secret.Text})
		if g.discovered(room, &secret) && !slices.Contains(room.marks.Discovered, secret.ID) {
			memory.KnownFromBehind = append(memory.KnownFromBehind, secret.ID)
		}
	}
	memoryRecords.put(g, memory, dungeon, id)
}

// memoryOf gives what players go by in place of a room, or nil if they see it as it is.
func (g *Game) memoryOf(dungeon, room ident.ID) *roomMemory {
	if !g.rules.PlayersRememberRooms {
		return nil
	}
	return memoryRecords.find(g, dungeon, room)
}

func (g *Game) occupied(dungeon, room ident.ID) bool {
	return slices.ContainsFunc(g.openIn(dungeon), func(excursion *Excursion) bool { return len(g.living(excursion).in(room)) > 0 })
}

// KnownRooms gives those of a dungeon's marked rooms that players know, as they know them.
// The ids are of visited rooms that prep does not have: it may have lost one that they remember.
func (g *Game) KnownRooms(d *Dungeon, unkeyed []ident.ID) (known []Room) {
	add := func(id ident.ID, live *Room) {
		if memory := g.memoryOf(d.ID, id); memory != nil || live != nil {
			known = append(known, g.asKnown(d.ID, live, memory))
		}
	}
	for i := range d.Rooms {
		if room := &d.Rooms[i]; *room.Visited {
			add(room.ID, room)
		}
	}
	for _, id := range unkeyed {
		if d.Improvised {
			add(id, new(UnkeyedRoom(id)))
		} else {
			add(id, nil)
		}
	}
	if g.rules.PlayersRememberRooms { // The order of prep would show that it has changed.
		slices.SortFunc(known, func(a, b Room) int { return cmp.Or(cmp.Compare(len(a.ID), len(b.ID)), cmp.Compare(a.ID, b.ID)) })
	}
	return known
}

// KnownRoom is KnownRooms for one room.
func (g *Game) KnownRoom(dungeon, id ident.ID) (room Room, known bool) {
	var live *Room
	if marked, exists := g.MarkedRoom(dungeon, id); exists {
		live = &marked
	}
	memory := g.memoryOf(dungeon, id)
	if !g.Visited(dungeon, id) || live == nil && memory == nil {
		return Room{}, false
	}
	return g.asKnown(dungeon, live, memory), true
}

// asKnown gives a room by the memory if there is one, and with its doors as the party last found them.
func (g *Game) asKnown(dungeon ident.ID, live *Room, memory *roomMemory) (room Room) {
	if memory != nil {
		room = memory.markedRoom(g.roomMarks(dungeon, memory.Room.ID))
	} else {
		room = *live
	}
	doors := doorRecords.findOrBlank(g, dungeon, room.ID).Doors
	room.Exits, room.Secrets = slices.Clone(room.Exits), slices.Clone(room.Secrets)
	for _, w := range room.ways() {
		w.setEffective(doors[w.key].Seen)
	}
	return room
}

// markedRoom gives the remembered room, with its secrets marked as they are now.
func (m *roomMemory) markedRoom(marks *RoomMarks) Room {
	room := m.Room
	room.Secrets = slices.Clone(room.Secrets)
	for i := range room.Secrets {
		secret := &room.Secrets[i]
		marks.markSecret(secret, slices.Contains(marks.Discovered, secret.ID) || slices.Contains(m.KnownFromBehind, secret.ID))
	}
	return room
}

// knownPhrase names a visited room in words that players will read. It is "" if there is no such room.
func (g *Game) knownPhrase(dungeon, id ident.ID) string {
	if memory := g.memoryOf(dungeon, id); memory != nil {
		return withArticle(memory.Room.Title())
	}
	if room := g.findRoom(dungeon, id); room != nil {
		return room.phrase("")
	}
	return ""
}
