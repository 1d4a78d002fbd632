package domain

import (
	"cmp"
	"strings"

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
