package domain

import (
	"cmp"
	"errors"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// SearchMethod is a way of searching.
type SearchMethod string

// The methods, the default first.
const (
	General     SearchMethod = "general"
	Described   SearchMethod = "described"
	SecretDoors SearchMethod = "secret_doors"
	RoomTraps   SearchMethod = "room_traps"
	Features    SearchMethod = "features"
	Listen      SearchMethod = "listen"
)

func (m SearchMethod) classic() bool { return m != General && m != Described }

// Spot is the referee's free name for a piece of wall or floor or, for listening, the id of the room behind the door.
type Spot string

// UnmarshalJSONFrom takes a number too, as a room's id may be.
func (s *Spot) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if kind := dec.PeekKind(); kind != '"' && kind != '0' && kind != 'n' {
		return errors.New("a spot is a string")
	}
	token, err := dec.ReadToken()
	if err == nil && token.Kind() != 'n' {
		*s = Spot(token.String())
	}
	return err
}

// Find is what a search turned up. The zero Find is nothing.
type Find struct {
	Kind FindKind `json:"kind"`
	Text string   `json:"text"`
}

// FindKind says what sort of thing a search turned up.
type FindKind string

// The finds. Pending is a secret that only the referee's book can name.
const (
	FoundSecret  FindKind = "secret"
	FoundOmen    FindKind = "omen"
	FoundItem    FindKind = "item"
	FoundInsight FindKind = "insight"
	FoundSetback FindKind = "setback"
	FoundPending FindKind = "pending"
)

// Search asks for some characters to search, all in the same stretch of time.
type Search struct {
	Characters []ident.ID   `json:"characters"`
	Room       ident.ID     `json:"room"`
	Area       string       `json:"area"`
	Method     SearchMethod `json:"method"`
	Spot       Spot         `json:"spot"`
	Secret     ident.ID     `json:"secret"`
	Text       string       `json:"text"`
	Force      bool         `json:"force"`
	Timing
}

func (req *Search) check() error {
	var faults refusal.Faults
	if len(req.Characters) == 0 {
		faults.Add("/characters", "Give the ids of the characters who search.")
	}
	checkNames(&faults, req.Characters)
	refusal.OneOf(&faults, "/method", req.Method, General, Described, SecretDoors, RoomTraps, Features, Listen)
	faults.Name("/spot", string(req.Spot))
	if req.Spot != "" && !req.Method.classic() {
		faults.Add("/spot", `Only a classic search has a spot. Give its "method", or leave this out.`)
	}
	faults.Name("/area", req.Area)
	faults.Text("/text", req.Text)
	switch described := req.Secret != "" || strings.TrimSpace(req.Text) != ""; {
	case req.Method == Described && !described:
		faults.Add("/secret", `A described action needs the "secret" that it uncovers, or a "text" that says what it finds.`)
	case req.Method != Described && req.Secret != "":
		faults.Add("/secret", `Only a described action names its secret. Add "method": "described", or leave this out.`)
	case req.Method != Described && described:
		faults.Add("/text", `Only a described action says what it finds. Add "method": "described", or leave this out.`)
	}
	req.Timing.check(&faults)
	return faults.Err()
}

// searcher is one character's part in a search.
type searcher struct {
	partyMember
	room  *roomInPlay
	area  string
	log   *searchLog
	event Event
	ideas []idea
}

// Search resolves a search, one searcher after another, and then spends its time once.
func (g *Game) Search(number int, req Search) error {
	req.Method = cmp.Or(req.Method, General)
	req.Hold = req.Hold || g.by.Role != Referee
	_, timed := req.duration()
	if err := g.refereeOnly(req.Method != General || req.Force || req.Check != nil || timed, `"method", "force", "check" or a duration`); err != nil {
		return err
	}
	if err := g.mayPlay(req.Characters...); err != nil {
		return err
	}
	if err := req.check(); err != nil {
		return err
	}
	g.preloadCharacters(req.Characters)
	if err := g.beginInExcursion(number, ActionSearch); err != nil {
		return err
	}
	members, err := g.namedGroup(req.Characters)
	if err != nil {
		return err
	}
	searchers := make([]*searcher, len(members))
	for i, member := range members {
		if searchers[i], err = g.placeSearcher(member, &req); err != nil {
			return err
		}
	}
	planned, err := g.planActivity(req.Timing, req.Method.usualTime(g.excursion.Procedure), members, req.Force)
	if err != nil {
		return err
	}

	for _, s := range searchers {
		if err := g.resolveSearch(s, &req, planned.span.Seconds); err != nil {
			return err
		}
	}
	g.remindOfDark(members)
	planned.from, planned.to = searchers[0].room, searchers[0].room
	g.spendTime(planned)
	return nil
}

func (m SearchMethod) usualTime(procedure clock.Procedure) clock.Seconds {
	switch m {
	case Described:
		return 0
	case Listen:
		return procedure.Rules().Listen
	default:
		return clock.Turn
	}
}

// placeSearcher finds the room and area that a character searches. Naming a room puts them there.
func (g *Game) placeSearcher(m partyMember, req *Search) (*searcher, error) {
	id := cmp.Or(req.Room, m.place.Room)
	// A player who has fled into a room must not learn its id or its areas from a refusal.
	unmapped := g.by.Role != Referee && !g.Visited(g.excursion.Dungeon, m.place.Room)
	if g.by.Role != Referee && id != m.place.Room || unmapped && req.Room != "" {
		return nil, refusal.New(refusal.Forbidden, `A player searches the room that their character is in. Leave "room" out.`)
	}
	log := g.searchLog(g.excursion.ID, id)
	room, err := g.namedRoom("/room", g.excursion.Dungeon, id)
	if err != nil {
		return nil, err
	}
	area, err := room.searchedArea(req.Area, req.Method != Described && req.Method != Listen)
	if err != nil && unmapped {
		return nil, refusal.At("/area", "This room is not mapped yet. Ask the referee what there is to search.")
	}
	if err != nil {
		return nil, err
	}
	if from := m.place.Room; from != id {
		m.place.Room = id
		g.updateMemory(g.excursion.Dungeon, from)
		g.updateMemory(g.excursion.Dungeon, id)
	}
	g.visit(room)
	return &searcher{partyMember: m, room: room, area: area, log: log, event: Event{
		Type: EventSearch, Character: m.ID, Room: OrNull(id), Area: OrNull(area), Method: req.Method,
	}}, nil
}

func (r *roomInPlay) searchedArea(name string, needed bool) (string, error) {
	area, known := r.area(name)
	switch {
	case known:
		return area, nil
	case r.unkeyed:
		return ident.FoldName(name), nil
	case name == "" && (!needed || len(r.Areas) == 0):
		return "", nil
	case len(r.Areas) == 0:
		return "", refusal.At("/area", `This room is not split into areas. Leave "area" out.`)
	}
	return "", refusal.At("/area", "This room is searched by area. Give %s.", refusal.List(r.Areas))
}

func (g *Game) resolveSearch(s *searcher, req *Search, takes clock.Seconds) error {
	var (
		found Find
		err   error
	)
	switch req.Method {
	case General:
		found, err = g.generalSearch(s, req.Force, takes)
	case Described:
		found, err = g.describedSearch(s, req)
	default:
		found, err = g.classicSearch(s, req)
	}
	s.event.Found = OrNull(found)
	s.event.Text = s.narrate(found)
	g.tell(s.event, s.ideas...)
	return err
}

func (g *Game) discover(s *searcher, secret *Secret) Find {
	g.setDiscovered(s.room, secret, true)
	s.event.Referee.Secret, s.event.Referee.Notes = secret.ID, secret.Notes
	return Find{Kind: FoundSecret, Text: secret.Words()}
}

func (s *searcher) nothing(reason string) Find {
	s.event.Referee.Reason = reason
	return Find{}
}

var pendingFind = Find{Kind: FoundPending, Text: "The referee says what is found, if anything."}
