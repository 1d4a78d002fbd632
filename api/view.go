package api

import (
	"slices"

	"tenfoot/domain"
	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/store"
)

// The player's view. Each function here builds its result from a list of what may be
// shown, so a field that is added elsewhere stays secret until it is named here.

// viewEntry gives an entry that the role may see as that role sees it.
func viewEntry(g *domain.Game, role domain.Role, entry domain.Entry) domain.Entry {
	if role == domain.Referee {
		return entry
	}
	view := domain.Entry{
		Seq: entry.Seq, At: entry.At, Action: entry.Action, By: entry.By, Excursion: entry.Excursion, Dungeon: entry.Dungeon,
		About: entry.About, Undone: entry.Undone, ClientRef: entry.ClientRef, Clock: entry.Clock,
	}
	for i := range entry.Events {
		if event := &entry.Events[i]; !event.Hidden && !entry.Undone {
			view.Events = append(view.Events, playersEvent(g, entry.Dungeon, event))
		}
	}
	return view
}

func playersEvent(g *domain.Game, dungeon ident.ID, e *domain.Event) domain.Event {
	view := domain.Event{
		Type: e.Type, Text: e.Text, Character: e.Character, Characters: e.Characters, Change: e.Change,
		Room: ifVisited(g, dungeon, e.Room), To: ifVisited(g, dungeon, e.To),
		Area: e.Area, Method: e.Method, Found: e.Found, Exhausted: e.Exhausted,
		Kind: e.Kind, Seconds: e.Seconds, Interrupted: e.Interrupted, Turn: e.Turn, Rested: e.Rested, Timer: e.Timer,
		Monster: e.Monster, DistanceFeet: e.DistanceFeet, Surprised: e.Surprised,
		Total: e.Total, Success: e.Success, Table: e.Table, Result: e.Result, Seq: e.Seq,
		Dangers: e.Dangers, Results: e.Results, Target: e.Target, Dead: e.Dead,
		Spell: e.Spell, Works: e.Works, Forgotten: e.Forgotten, RestTurns: e.RestTurns,
		Rolls: slices.DeleteFunc(slices.Clone(e.Rolls), func(roll dice.Roll) bool { return roll.Hidden }),
	}
	// The outcome would give away a face that was rolled behind the screen.
	if len(view.Rolls) > 0 {
		view.Outcome = e.Outcome
	}
	return view
}

// ifVisited makes a field null if it names a room that the party has not been in.
func ifVisited(g *domain.Game, dungeon ident.ID, room domain.Nullable[ident.ID]) domain.Nullable[ident.ID] {
	if room.Value != "" && !g.Visited(dungeon, room.Value) {
		return domain.OrNull[ident.ID]("")
	}
	return room
}

func playersExcursion(g *domain.Game, e excursionView) excursionView {
	view := excursionView{ID: e.ID, Dungeon: e.Dungeon, Status: e.Status, Procedure: e.Procedure, Seq: e.Seq, Clock: e.Clock}
	for _, m := range e.Party {
		view.Party = append(view.Party, memberView{Character: m.Character, Room: ifVisited(g, e.Dungeon, m.Room), Busy: m.Busy})
	}
	for _, t := range e.Timers {
		if !t.Hidden {
			view.Timers = append(view.Timers, timerView{ID: t.ID, Kind: t.Kind, Name: t.Name, Bearer: t.Bearer, SecondsLeft: t.SecondsLeft, Paused: t.Paused})
		}
	}
	for _, s := range e.Searches {
		if !g.Visited(e.Dungeon, s.Room) {
			continue
		}
		standing := domain.SearchStanding{
			Character: s.Character, Room: s.Room, Area: s.Area, Exhausted: s.Exhausted, Scavenged: s.Scavenged, Insight: s.Insight,
		}
		if !s.FaceHidden {
			standing.LastFace = s.LastFace
		}
		view.Searches = append(view.Searches, standing)
	}
	return view
}

type knownDungeon struct {
	ID    ident.ID    `json:"id"`
	Name  string      `json:"name"`
	Rooms []knownRoom `json:"rooms"`
}

type knownRoom struct {
	ID          ident.ID        `json:"id"`
	Name        string          `json:"name"`
	Kind        domain.RoomKind `json:"kind"`
	Level       int             `json:"level"`
	Description string          `json:"description"`
	Areas       []string        `json:"areas"`
	Rects       []domain.Rect   `json:"rects"`
	Exits       []knownExit     `json:"exits"`
	Secrets     []knownSecret   `json:"secrets"`
}

type knownExit struct {
	To    domain.Nullable[ident.ID] `json:"to"`
	Kind  string                    `json:"kind,omitzero"`
	Label string                    `json:"label,omitzero"`
}

type knownSecret struct {
	Kind domain.SecretKind         `json:"kind"`
	Text string                    `json:"text"`
	To   domain.Nullable[ident.ID] `json:"to"`
}

func playersDungeonSummary(d store.DungeonSummary) store.DungeonSummary {
	return store.DungeonSummary{ID: d.ID, Name: d.Name}
}

// playersDungeon takes a dungeon with play's marks written in.
func playersDungeon(g *domain.Game, d *domain.Dungeon) knownDungeon {
	view := knownDungeon{ID: d.ID, Name: d.Title()}
	for _, room := range d.Rooms {
		if *room.Visited {
			view.Rooms = append(view.Rooms, playersRoom(g, d.ID, room))
		}
	}
	return view
}

// playersRoom takes a visited room with play's marks written in.
func playersRoom(g *domain.Game, dungeon ident.ID, room domain.Room) knownRoom {
	view := knownRoom{
		ID: room.ID, Name: room.Title(), Kind: room.Kind, Level: room.OnLevel(),
		Description: room.Description, Areas: room.Areas, Rects: room.Rects,
	}
	for _, exit := range room.Exits {
		view.Exits = append(view.Exits, knownExit{To: ifVisited(g, dungeon, domain.OrNull(exit.To)), Kind: exit.Kind, Label: exit.Label})
	}
	for _, secret := range room.Secrets {
		if *secret.Discovered {
			view.Secrets = append(view.Secrets, knownSecret{
				Kind: secret.OfKind(), Text: secret.Words(), To: ifVisited(g, dungeon, domain.OrNull(secret.To)),
			})
		}
	}
	return view
}
