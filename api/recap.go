package api

import (
	"bytes"
	"cmp"
	"net/http"
	"slices"
	"strings"

	"tenfoot/domain"
	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/store"
)

// recap is the story of an excursion. It is told from the caller's view alone, so it has no secrets of its own to keep.
type recap struct {
	trip         excursionView
	party, rooms []ident.ID
	finds        []recapFind
	scenes       []scene

	// before is the clock as the last entry left it.
	before clock.Reading
	size   int
	// cutAt is the first entry that there was no room for.
	cutAt int
}

type recapFind struct {
	domain.Find
	by, room ident.ID
}

// scene is a stay in one room, or in none that the caller knows.
type scene struct {
	room  ident.ID
	from  clock.Seconds
	beats []beat
}

type beat struct {
	speaker     ident.ID
	text, aside string
	hidden      bool
}

// recapNames are the names of the ids in a recap.
type recapNames struct {
	dungeon           string
	characters, rooms map[ident.ID]string
}

func (s *Server) getRecap(c *call) error {
	var (
		story recap
		names recapNames
	)
	if err := s.read(c, func(r *store.Reader) error {
		err := r.Look(c.Context(), func(g *domain.Game) error {
			trip, err := g.Excursion(c.path.excursion)
			if err == nil {
				story.trip = viewExcursion(g, c.token.Role, trip, "")
			}
			return err
		})
		if err != nil {
			return err
		}
		q := store.JournalQuery{Filter: store.Filter{Excursion: story.trip.ID}, WithHidden: c.isReferee(), Limit: maxLimit}
		if err := eachEntry(c, r, q, story.add); err != nil {
			return err
		}
		names, err = story.lookUpNames(c, r)
		return err
	}); err != nil {
		return err
	}
	var page markdown
	story.writeSummary(&page, names, c.isReferee())
	story.writeFinds(&page, names)
	story.writeScenes(&page, names)
	return c.send(http.StatusOK, markdownType, append(bytes.TrimSpace(page.Bytes()), '\n'))
}

// add takes in an entry, and reports whether there is room for more.
func (r *recap) add(entry *domain.Entry) bool {
	if entry.Undone || entry.Action == domain.ActionUndo {
		return true
	}
	if r.size > maxPageBytes {
		r.cutAt = entry.Seq
		return false
	}
	after := *cmp.Or(entry.Clock, &r.before)
	for i := range entry.Events {
		event := &entry.Events[i]
		switch event.Type {
		case domain.EventExcursionStarted, domain.EventExcursionChanged, domain.EventSearch:
			r.party = appendNew(r.party, event.Names()...)
			r.visit(event.Room.Value, r.before)
		default:
		}
		if entry.Action != domain.ActionCorrection && !r.isBookkeeping(event) {
			r.tell(entry, event)
		}
		switch {
		case event.Type != domain.EventAction || event.Interrupted != nil && *event.Interrupted:
		case event.Kind == domain.ActMove:
			r.visit(event.To.Value, after)
		case event.Kind == domain.ActFlee: // Nobody maps while fleeing, so this is no visit.
			r.enter(event.To.Value, after)
		}
	}
	r.before = after
	return true
}

func appendNew(list []ident.ID, ids ...ident.ID) []ident.ID {
	for _, id := range ids {
		if !slices.Contains(list, id) {
			list = append(list, id)
		}
	}
	return list
}

func (r *recap) visit(room ident.ID, at clock.Reading) {
	if room != "" {
		r.rooms = appendNew(r.rooms, room)
		r.enter(room, at)
	}
}

func (r *recap) enter(room ident.ID, at clock.Reading) {
	if len(r.scenes) == 0 || r.scenes[len(r.scenes)-1].room != room {
		r.scenes = append(r.scenes, scene{room: room, from: at.Seconds})
	}
}

// isBookkeeping picks out what no one would retell. A type that is not named here is told by its text.
func (r *recap) isBookkeeping(e *domain.Event) bool {
	switch e.Type {
	case domain.EventExcursionStarted, domain.EventExcursionEnded, domain.EventWanderingCheck, domain.EventTimerChanged,
		domain.EventType(clock.TurnEnded), domain.EventType(clock.HourEnded), domain.EventType(clock.TimerLow):
		return true
	case domain.EventHazard:
		return e.Outcome == string(domain.HazardFree) || e.Outcome == string(domain.HazardEncounter)
	case domain.EventAction: // A wait that pays for held time, unless the referee put words to it.
		return r.before.HeldSeconds > 0 && e.IsPlainWait()
	case domain.EventCharacterChanged:
		return e.IsPlainEdit()
	default:
		return false
	}
}

func (r *recap) tell(entry *domain.Entry, e *domain.Event) {
	aside := strings.Join([]string{e.Referee.Reason, e.Referee.TextAfterDraws(), e.Referee.Notes}, " ")
	told := beat{text: e.Text, aside: strings.TrimSpace(aside), hidden: entry.Hidden || e.Hidden}
	if e.Type == domain.EventNote {
		told.speaker = e.Character
		if e.Character == "" && entry.By.Role != domain.Referee {
			told.text = entry.By.Name + ": " + e.Text
		}
	}
	if e.Type == domain.EventSearch {
		r.finds = append(r.finds, recapFind{Find: e.Found.Value, by: e.Character, room: e.Room.Value})
	}
	if len(r.scenes) == 0 {
		r.enter("", r.before)
	}
	current := &r.scenes[len(r.scenes)-1]
	current.beats, r.size = append(current.beats, told), r.size+len(told.text)+len(told.aside)
}

// lookUpNames names only ids that the view has shown. An id stands in for a name that is gone or withheld.
func (r *recap) lookUpNames(c *call, reader *store.Reader) (recapNames, error) {
	names := recapNames{dungeon: string(r.trip.Dungeon), characters: map[ident.ID]string{}, rooms: map[ident.ID]string{}}
	dungeon, err := reader.Dungeon(c.Context(), r.trip.Dungeon)
	if err != nil {
		return names, err
	}
	characters := slices.Clone(r.party)
	for _, scene := range r.scenes {
		names.rooms[scene.room] = string(scene.room)
		for _, told := range scene.beats {
			if told.speaker != "" {
				characters = appendNew(characters, told.speaker)
			}
		}
	}
	err = reader.Look(c.Context(), func(g *domain.Game) error {
		for _, id := range characters {
			names.characters[id] = string(id)
			if character, err := g.CharacterFor(id, c.token.Role); err == nil {
				names.characters[id] = character.Name
			}
		}
		if dungeon == nil || !c.isReferee() && !g.Entered(dungeon.ID) {
			return nil
		}
		names.dungeon = dungeon.Title()
		for i := range dungeon.Rooms {
			if room := &dungeon.Rooms[i]; names.rooms[room.ID] != "" {
				names.rooms[room.ID] = room.Title()
			}
		}
		return nil
	})
	return names, err
}
