package domain

import (
	"cmp"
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
	// A level keeps its place among the rooms, since the first of them is where a party comes in.
	place := slices.IndexFunc(d.Rooms, addedBefore)
	if place < 0 {
		place = len(d.Rooms)
	} else if !replace {
		return refusal.New(refusal.AlreadyExists, "Dungeon %s already has a level %d. Pick another, or add ?replace=true.", refusal.Quote(d.ID), number)
	}
	replaced := map[ident.ID]Room{}
	for _, room := range d.Rooms {
		if addedBefore(room) {
			replaced[room.ID] = room
		}
	}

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
	level.Tables, level.Insights = from.Tables.or(level.Tables), append(level.Insights, from.Insights...)
	rooms := make([]Room, 0, len(from.Rooms))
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
		room.keepWaysOut(replaced[room.ID], prefix)
		rooms = append(rooms, room)
	}
	d.Rooms = slices.Insert(slices.DeleteFunc(d.Rooms, addedBefore), place, rooms...)
	for _, own := range from.Levels {
		level.Insights = append(level.Insights, own.Insights...)
	}
	level.Insights = lastOfEach(level.Insights)
	d.Levels = append(slices.DeleteFunc(d.Levels, func(l Level) bool { return l.Level == number }), level)
	if note := fmt.Sprintf("Level %d: %s", number, from.Notes); from.Notes != "" && !strings.Contains(d.Notes, note) {
		d.Notes = strings.TrimSpace(d.Notes + "\n\n" + note)
	}
	return faults.Err()
}

// keepWaysOut carries over the links to other levels, which the referee added and no file holds.
func (r *Room) keepWaysOut(old Room, prefix string) {
	leaves := func(to ident.ID) bool { return to != "" && !strings.HasPrefix(string(to), prefix) }
	for _, exit := range old.Exits {
		if leaves(exit.To) {
			r.Exits = append(r.Exits, exit)
		}
	}
	for _, secret := range old.Secrets {
		if !leaves(secret.To) {
			continue
		}
		if _, ok := r.area(secret.Area); !ok {
			secret.Area = ""
		}
		if own := r.secret(secret.ID); own != nil {
			own.To = cmp.Or(own.To, secret.To)
		} else {
			r.Secrets = append(r.Secrets, secret)
		}
	}
}

func lastOfEach(insights []Insight) []Insight {
	seen := ident.Set{}
	slices.Reverse(insights)
	insights = slices.DeleteFunc(insights, func(insight Insight) bool { return !seen.Take(insight.ID) })
	slices.Reverse(insights)
	return insights
}
