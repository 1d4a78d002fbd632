package domain

import (
	"slices"
	"strconv"

	"tenfoot/domain/ident"
)

// RoomMarks are what play has done to a room. They last for the campaign, and outlive a new upload.
type RoomMarks struct {
	Visited    bool       `json:"visited,omitzero"`
	Discovered []ident.ID `json:"discovered,omitempty"`
	Told       []string   `json:"told,omitempty"`
	Gone       []ident.ID `json:"gone,omitempty"`
}

// DungeonMarks are what play has done to a dungeon as a whole.
type DungeonMarks struct {
	Entered bool `json:"entered,omitzero"`
	// Told has the dungeon's insights by id, and those of a level as "level/id".
	Told []string `json:"told,omitempty"`
}

func (g *Game) roomMarks(dungeon, room ident.ID) *RoomMarks {
	return keep[RoomMarks](g, NewKey(KindRoomMarks, dungeon, room))
}

func (g *Game) dungeonMarks(dungeon ident.ID) *DungeonMarks {
	return keep[DungeonMarks](g, NewKey(KindDungeonMarks, dungeon))
}

// Visited reports whether the party has been in a room, and so whether players may hear of it.
func (g *Game) Visited(dungeon, room ident.ID) bool { return g.roomMarks(dungeon, room).Visited }

// Entered reports whether players may hear of a dungeon.
func (g *Game) Entered(dungeon ident.ID) bool { return g.dungeonMarks(dungeon).Entered }

func (g *Game) visit(s *site) {
	if !s.marks.Visited {
		s.marks.Visited = true
		g.dungeonMarks(s.dungeon.ID).Entered = true
	}
}

// sidesOf gives the marks of each room that a secret is in: two, for a door that both rooms list.
func (g *Game) sidesOf(s *site, secret *Secret) []*RoomMarks {
	if slices.Contains(s.Twins, secret.ID) {
		return []*RoomMarks{s.marks, g.roomMarks(s.dungeon.ID, secret.To)}
	}
	return []*RoomMarks{s.marks}
}

func (g *Game) discovered(s *site, secret *Secret) bool {
	return slices.ContainsFunc(g.sidesOf(s, secret), func(side *RoomMarks) bool {
		return slices.Contains(side.Discovered, secret.ID)
	})
}

func (g *Game) setDiscovered(s *site, secret *Secret, discovered bool) {
	for _, side := range g.sidesOf(s, secret) {
		side.Discovered = marked(side.Discovered, secret.ID, discovered)
	}
}

// undiscovered lists the secrets of an area that are still to be found, in prep order.
func (g *Game) undiscovered(s *site, area string) []*Secret {
	var secrets []*Secret
	for i := range s.Secrets {
		if secret := &s.Secrets[i]; secret.liesIn(area) && !g.discovered(s, secret) {
			secrets = append(secrets, secret)
		}
	}
	return secrets
}

func levelPrefix(level int) string { return strconv.Itoa(level) + "/" }

// MarkedDungeon gives a dungeon with play's marks written in, as the referee reads it.
func (g *Game) MarkedDungeon(d *Dungeon) *Dungeon {
	outline, rooms := d.Split()
	told := g.dungeonMarks(d.ID).Told
	out := &Dungeon{DungeonHeader: d.DungeonHeader, Rooms: make([]Room, len(rooms))}
	out.Insights = markedInsights(d.Insights, told, "")
	out.Levels = slices.Clone(d.Levels)
	for i, level := range d.Levels {
		out.Levels[i].Insights = markedInsights(level.Insights, told, levelPrefix(level.Level))
	}
	for i := range rooms {
		out.Rooms[i] = g.markedRoom(&site{KeyedRoom: &rooms[i], dungeon: outline, marks: g.roomMarks(d.ID, rooms[i].ID)})
	}
	return out
}

// MarkedRoom gives one room with play's marks written in. An unkeyed room exists once it is visited.
func (g *Game) MarkedRoom(dungeon, id ident.ID) (room Room, ok bool) {
	s := g.findSite(dungeon, id)
	if s == nil || s.unkeyed && !s.marks.Visited {
		return Room{}, false
	}
	return g.markedRoom(s), true
}

func (g *Game) markedRoom(s *site) Room {
	room := s.Room
	room.Visited = new(s.marks.Visited)
	room.Effective = &RoomEffective{Name: room.Title(), Level: room.OnLevel()}
	room.Insights = markedInsights(room.Insights, s.marks.Told, "")
	room.Secrets, room.Creatures = slices.Clone(room.Secrets), slices.Clone(room.Creatures)
	for i := range room.Secrets {
		room.Secrets[i].Discovered = new(g.discovered(s, &room.Secrets[i]))
	}
	for i := range room.Creatures {
		room.Creatures[i].Gone = new(slices.Contains(s.marks.Gone, room.Creatures[i].ID))
	}
	return room
}

func markedInsights(insights []Insight, told []string, prefix string) []Insight {
	insights = slices.Clone(insights)
	for i := range insights {
		insights[i].Told = new(slices.Contains(told, prefix+string(insights[i].ID)))
	}
	return insights
}
