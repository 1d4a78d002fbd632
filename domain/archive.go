package domain

import (
	"reflect"
	"strconv"

	"github.com/go-json-experiment/json"

	"tenfoot/domain/ident"
	"tenfoot/domain/table"
)

// ArchiveVersion is the format of the archives that this release writes.
const ArchiveVersion = 1

// ArchiveLine is one line of an archive. The first has the version and the campaign, and each other one field.
// Later releases must read every line that this one writes.
type ArchiveLine struct {
	FormatVersion int      `json:"format_version,omitzero"`
	Campaign      *Charter `json:"campaign,omitzero"`

	Table   *table.Table `json:"table,omitzero"`
	Dungeon *Dungeon     `json:"dungeon,omitzero"`

	Character   *Character   `json:"character,omitzero"`
	Adventurers *adventurers `json:"adventurers,omitzero"`
	// Served is a character who has been in a party.
	Served       ident.ID              `json:"served,omitzero"`
	Excursion    *Excursion            `json:"excursion,omitzero"`
	Searches     *archivedSearches     `json:"searches,omitzero"`
	Tries        *archivedTries        `json:"tries,omitzero"`
	RoomMarks    *archivedRoomMarks    `json:"room_marks,omitzero"`
	DungeonMarks *archivedDungeonMarks `json:"dungeon_marks,omitzero"`
	Draws        *archivedDraws        `json:"draws,omitzero"`

	Entry *Entry `json:"entry,omitzero"`
	// End closes the archive, so that one cut short is not taken for whole.
	End *ArchiveEnd `json:"end,omitzero"`
}

// Fields counts the things that the line holds.
func (l *ArchiveLine) Fields() (n int) {
	for _, field := range reflect.ValueOf(l).Elem().Fields() {
		if !field.IsZero() {
			n++
		}
	}
	return n
}

// ArchiveEnd counts the lines before it.
type ArchiveEnd struct {
	Lines int `json:"lines"`
}

// Each of these is a play record, with the ids of its key.
type (
	archivedSearches struct {
		Excursion int      `json:"excursion"`
		Room      ident.ID `json:"room"`
		searchLog
	}
	archivedTries struct {
		Dungeon   ident.ID `json:"dungeon"`
		Room      ident.ID `json:"room"`
		Character ident.ID `json:"character"`
		tries
	}
	archivedRoomMarks struct {
		Dungeon ident.ID `json:"dungeon"`
		Room    ident.ID `json:"room"`
		RoomMarks
	}
	archivedDungeonMarks struct {
		Dungeon ident.ID `json:"dungeon"`
		DungeonMarks
	}
	archivedDraws struct {
		Table ident.ID `json:"table"`
		table.Used
	}
)

// ArchiveRecord gives the line of a play record, or nil for one that a restore works out or has no use for.
func ArchiveRecord(record Change) (*ArchiveLine, error) {
	var (
		line ArchiveLine
		into any
		key  = record.Key
	)
	switch key.Kind() {
	case KindCharacter:
		into = &line.Character
	case KindAdventurers:
		into = &line.Adventurers
	case KindWhereabouts:
		return &ArchiveLine{Served: key.ID(0)}, nil
	case KindExcursion:
		into = &line.Excursion
	case KindSearches:
		number, err := strconv.Atoi(string(key.ID(0)))
		if err != nil {
			return nil, err
		}
		line.Searches = &archivedSearches{Excursion: number, Room: key.ID(1)}
		into = &line.Searches.searchLog
	case KindTries:
		line.Tries = &archivedTries{Dungeon: key.ID(0), Room: key.ID(1), Character: key.ID(2)}
		into = &line.Tries.tries
	case KindRoomMarks:
		line.RoomMarks = &archivedRoomMarks{Dungeon: key.ID(0), Room: key.ID(1)}
		into = &line.RoomMarks.RoomMarks
	case KindDungeonMarks:
		line.DungeonMarks = &archivedDungeonMarks{Dungeon: key.ID(0)}
		into = &line.DungeonMarks.DungeonMarks
	case KindDraws:
		line.Draws = &archivedDraws{Table: key.ID(0)}
		into = &line.Draws.Used
	default:
		return nil, nil
	}
	return &line, json.Unmarshal(record.Image, into)
}
