package domain

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// Restoration checks the play of an archive line by line, as it would any input,
// and remembers only what it takes to see that the lines agree with each other.
type Restoration struct {
	Head Head
	// adventurer says, of each character, whether they belong in a new party.
	adventurer map[ident.ID]bool
	order      []ident.ID
	served     map[ident.ID]bool
	open       map[int]*Excursion
}

const maxExcursionNumber = 999_999_999

// NewRestoration starts on an empty campaign.
func NewRestoration() *Restoration {
	return &Restoration{adventurer: map[ident.ID]bool{}, served: map[ident.ID]bool{}, open: map[int]*Excursion{}}
}

// Record gives the play record that a line holds, if it is one that is stored as it comes.
func (r *Restoration) Record(line *ArchiveLine) ([]Change, error) {
	var (
		faults refusal.Faults
		key    Key
		value  any
	)
	keyed := func(kind Kind, ids ...ident.ID) Key {
		if slices.Contains(ids, "") {
			faults.Add("", "This %s record does not say what it belongs to.", kind)
		}
		return NewKey(kind, ids...)
	}
	switch {
	case line.Character != nil:
		c := line.Character
		if err := c.settle(); err != nil {
			return nil, err
		}
		r.adventurer[c.ID], key, value = c.isAdventurer(), NewKey(KindCharacter, c.ID), c
	case line.Adventurers != nil:
		r.order = line.Adventurers.IDs
	case line.Served != "":
		r.served[line.Served] = true
	case line.Excursion != nil:
		trip := line.Excursion
		trip.check(&faults)
		if delete(r.open, trip.ID); trip.Status == Open {
			r.open[trip.ID] = trip
		}
		faults.AtMost("/status", len(r.open), maxOpenExcursions, "open excursions")
		r.Head.LastExcursion, key, value = max(r.Head.LastExcursion, trip.ID), excursionKey(trip.ID), trip
	case line.Searches != nil:
		s := line.Searches
		faults.Between("/excursion", &s.Excursion, 1, r.Head.LastExcursion)
		for i, record := range s.Records {
			faults.Between(refusal.Pointer("/records").At(i, "last_face"), &record.LastFace, 1, demihumanSearchDie)
			faults.Name(refusal.Pointer("/records").At(i, "area"), record.Area)
		}
		key, value = keyed(KindSearches, Number(s.Excursion), s.Room), s.searchLog
	case line.Tries != nil:
		faults.AtMost("/made", len(line.Tries.Made), maxTries, "tries")
		key, value = keyed(KindTries, line.Tries.Dungeon, line.Tries.Room, line.Tries.Character), line.Tries.tries
	case line.RoomMarks != nil:
		key, value = keyed(KindRoomMarks, line.RoomMarks.Dungeon, line.RoomMarks.Room), line.RoomMarks.RoomMarks
	case line.DungeonMarks != nil:
		key, value = keyed(KindDungeonMarks, line.DungeonMarks.Dungeon), line.DungeonMarks.DungeonMarks
	case line.Draws != nil:
		key, value = keyed(KindDraws, line.Draws.Table), line.Draws.Used
	default:
		faults.Add("", "This line holds nothing that belongs here.")
	}
	if err := faults.Err(); err != nil || key == "" {
		return nil, err
	}
	image, err := json.Marshal(value, json.Deterministic(true))
	return []Change{{key, image}}, err
}

func (e *Excursion) check(faults *refusal.Faults) {
	faults.Between("/id", &e.ID, 1, maxExcursionNumber)
	faults.Required("/dungeon", string(e.Dungeon))
	faults.Required("/status", string(e.Status))
	refusal.OneOf(faults, "/status", e.Status, Open, Ended, Cancelled)
	faults.Required("/procedure", string(e.Procedure))
	refusal.OneOf(faults, "/procedure", e.Procedure, clock.Procedures...)
	ids := make([]ident.ID, len(e.Party))
	for i, member := range e.Party {
		ids[i] = member.Character
		faults.Required(refusal.Pointer("/party").At(i, "room"), string(member.Room))
	}
	checkNames(faults, ids)
	if e.Foretold != nil {
		faults.Text("/foretold", e.Foretold.Name)
	}

	const longest = 1 << 40
	within := func(at refusal.Pointer, s clock.Seconds, lo, hi clock.Seconds) {
		faults.Between(at, new(int(s)), int(lo), int(hi))
	}
	c := &e.Clock
	within("/clock/now", c.Now, 0, longest)
	within("/clock/held/seconds", c.Held.Seconds, 0, clock.Turn)
	within("/clock/held/resting", c.Held.Resting, 0, c.Held.Seconds)
	within("/clock/rest/ended", c.Rest.Ended, -longest, c.Now)
	faults.Between("/clock/rest/owed", &c.Rest.Owed, 0, clock.MaxTurns)
	if !faults.AtMost("/clock/timers", len(c.Timers), maxTimers, "timers") {
		return
	}
	for i, timer := range c.Timers {
		at := refusal.Pointer("/clock/timers").At(i)
		if timer.ID == "" || c.Timer(timer.ID) != &c.Timers[i] {
			faults.Add(at.At("id"), "Each timer needs an id of its own.")
		}
		if err := (&NewTimer{Kind: timer.Kind, Name: timer.Name, Hidden: timer.Hidden}).check(); err != nil {
			faults.Add(at, "%s", err)
		}
		within(at.At("left"), valueOr(timer.Left, 1), 1, maxTimerTurns*clock.Turn)
	}
}

// Finish checks the open excursions against the restored prep, and works out the records that follow from the others.
func (r *Restoration) Finish(g *Game) ([]Change, error) {
	var (
		err     error
		changes []Change
	)
	add := func(key Key, value any) { changes = append(changes, Change{key, g.encode(key, value)}) }

	where := map[ident.ID]int{}
	for id := range r.served {
		where[id] = 0
	}
	numbers := slices.Sorted(maps.Keys(r.open))
	for _, number := range numbers {
		trip := r.open[number]
		if g.outline(trip.Dungeon) == nil {
			err = cmp.Or(err, refusal.At("", "Excursion %d is in dungeon %s, which is not in the archive.", number, refusal.Quote(trip.Dungeon)))
		}
		for _, member := range trip.Party {
			if _, known := r.adventurer[member.Character]; !known || where[member.Character] != 0 || !g.HasRoom(trip.Dungeon, member.Room) {
				err = cmp.Or(err, refusal.At("", "Excursion %d has %s in room %s, but one of them is not in the archive, or is in another open excursion.",
					number, refusal.Quote(member.Character), refusal.Quote(member.Room)))
			}
			where[member.Character] = number
		}
	}
	for id, number := range where {
		if _, known := r.adventurer[id]; known {
			add(NewKey(KindWhereabouts, id), whereabouts{Excursion: number})
		}
	}
	add(NewKey(KindOpen), openExcursions{IDs: numbers})

	var list adventurers
	listed := ident.Set{}
	for _, id := range slices.Concat(r.order, slices.Sorted(maps.Keys(r.adventurer))) {
		if r.adventurer[id] && listed.Take(id) {
			list.IDs = append(list.IDs, id)
		}
	}
	add(NewKey(KindAdventurers), list)
	return changes, err
}
