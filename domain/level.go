package domain

import (
	"fmt"
	"slices"
	"strings"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// NextLevel is the level below the deepest that has a room.
func (d *Dungeon) NextLevel() int {
	deepest := 0
	for i := range d.Rooms {
		deepest = max(deepest, d.Rooms[i].OnLevel())
	}
	return deepest + 1
}

// AddLevel makes another dungeon a level of this one. Its rooms keep the numbers of their printed
// map, with the level before them: 2-14. With replace, it takes the place of a level added before.
func (d *Dungeon) AddLevel(number int, from *Dungeon, replace bool) error {
	prefix := fmt.Sprintf("%d-", number)
	addedBefore := func(room Room) bool { return room.OnLevel() == number && strings.HasPrefix(string(room.ID), prefix) }
	if !replace && slices.ContainsFunc(d.Rooms, addedBefore) {
		return refusal.New(refusal.AlreadyExists, "Dungeon %s already has a level %d. Pick another, or add ?replace=true.", refusal.Quote(d.ID), number)
	}
	d.Rooms = slices.DeleteFunc(d.Rooms, addedBefore)

	var faults refusal.Faults
	renumber := func(id *ident.ID) {
		if *id == "" {
			return
		}
		renumbered, err := ident.Parse(prefix + string(*id))
		if err != nil {
			faults.Add("", "Room %s cannot take its level's number: %s.", refusal.Quote(*id), err)
		}
		*id = renumbered
	}
	level := d.level(number)
	level.Tables, level.Insights = from.Tables.or(level.Tables), withInsights(level.Insights, from.Insights)
	for _, room := range from.Rooms {
		own := from.level(room.OnLevel())
		room.Level, room.Tables = &number, room.Tables.or(own.Tables)
		renumber(&room.ID)
		for i := range room.Exits {
			renumber(&room.Exits[i].To)
		}
		for i := range room.Secrets {
			renumber(&room.Secrets[i].To)
		}
		d.Rooms = append(d.Rooms, room)
	}
	for _, own := range from.Levels {
		level.Insights = withInsights(level.Insights, own.Insights)
	}
	d.Levels = append(slices.DeleteFunc(d.Levels, func(l Level) bool { return l.Level == number }), level)
	if note := fmt.Sprintf("Level %d: %s", number, from.Notes); from.Notes != "" && !strings.Contains(d.Notes, note) {
		d.Notes = strings.TrimSpace(d.Notes + "\n\n" + note)
	}
	return faults.Err()
}

func withInsights(list, more []Insight) []Insight {
	for _, insight := range more {
		list = append(slices.DeleteFunc(list, func(old Insight) bool { return old.ID == insight.ID }), insight)
	}
	return list
}
