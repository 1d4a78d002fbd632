package domain

import (
	"cmp"
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// Dungeon is prep: a document that the referee replaces at will.
type Dungeon struct {
	DungeonHeader
	Rooms []Room `json:"rooms"`
}

// DungeonHeader is a dungeon without its rooms.
type DungeonHeader struct {
	ID    ident.ID `json:"id"`
	Name  string   `json:"name,omitzero"`
	Notes string   `json:"notes"`
	// Improvised lets play name any room, so that a referee can run from a printed module.
	Improvised bool      `json:"improvised"`
	Tables     Tables    `json:"tables"`
	Insights   []Insight `json:"insights"`
	Levels     []Level   `json:"levels"`
}

// Level holds what the rooms of one level share.
type Level struct {
	Level int `json:"level"`
	// Wandering overrides the campaign's setting, field by field, for a check in one of these rooms.
	Wandering *WanderingSettings `json:"wandering,omitzero"`
	Tables    Tables             `json:"tables"`
	Insights  []Insight          `json:"insights"`
}

// Insight is a fact that a search can teach, once in a campaign.
type Insight struct {
	ID   ident.ID `json:"id"`
	Text string   `json:"text"`
	Told *bool    `json:"told,omitzero"`
}

// Title is the dungeon's name, or else its id.
func (d *DungeonHeader) Title() string { return cmp.Or(d.Name, string(d.ID)) }

func (d *DungeonHeader) level(number int) Level {
	for _, level := range d.Levels {
		if level.Level == number {
			return level
		}
	}
	return Level{Level: number}
}

// RoomIndex is the place of a room in the dungeon, or -1.
func (d *Dungeon) RoomIndex(id ident.ID) int {
	return slices.IndexFunc(d.Rooms, func(room Room) bool { return room.ID == id })
}

// RemoveRoom takes out the room at an index, unless another room leads to it.
func (d *Dungeon) RemoveRoom(index int) error {
	for i := range d.Rooms {
		if err := d.Rooms[i].checkNoWayTo(d.Rooms[index].ID); err != nil {
			return err
		}
	}
	d.Rooms = slices.Delete(d.Rooms, index, index+1)
	return nil
}

// checkNoWayTo refuses the removal of a room that this one leads to.
func (r *Room) checkNoWayTo(id ident.ID) error {
	if !slices.Contains(r.leadsTo(), id) {
		return nil
	}
	return refusal.New(refusal.InUse, "Room %s leads to %s. Remove that exit or secret door first.", refusal.Quote(r.ID), refusal.Quote(id))
}

// AdmitDungeon refuses a dungeon that names a table which does not exist,
// or that would take a room from under a party.
func (g *Game) AdmitDungeon(d *Dungeon, hasTable func(ident.ID) bool) error {
	if err := d.checkTables(hasTable); err != nil {
		return err
	}
	return g.checkOccupiedRoomsStay(&d.DungeonHeader, func(id ident.ID) bool { return d.RoomIndex(id) >= 0 })
}

func (g *Game) checkOccupiedRoomsStay(d *DungeonHeader, stays func(room ident.ID) bool) error {
	if d.Improvised {
		return nil
	}
	for _, excursion := range g.openIn(d.ID) {
		for _, member := range excursion.Party {
			if !stays(member.Room) {
				return refusal.New(refusal.InUse, "%s stands in room %s, in excursion %d. Keep the room, or move them first.",
					refusal.Quote(member.Character), refusal.Quote(member.Room), excursion.ID)
			}
		}
	}
	return nil
}
