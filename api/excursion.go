package api

import (
	"net/http"
	"slices"
	"strconv"

	"tenfoot/domain"
	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
	"tenfoot/store"
)

// excursionView is all that a screen needs to show an excursion.
type excursionView struct {
	ID        int                     `json:"id"`
	Dungeon   ident.ID                `json:"dungeon"`
	Status    domain.ExcursionStatus  `json:"status"`
	Procedure clock.Procedure         `json:"procedure"`
	Seq       int                     `json:"seq"`
	Clock     clock.Reading           `json:"clock"`
	Party     []memberView            `json:"party"`
	Timers    []timerView             `json:"timers"`
	Searches  []domain.SearchStanding `json:"searches"`
	Referee   *excursionAside         `json:"referee,omitzero"`
}

type memberView struct {
	Character ident.ID                  `json:"character"`
	Room      domain.Nullable[ident.ID] `json:"room"`
	Busy      bool                      `json:"busy"`
}

type excursionAside struct {
	Foretold *string `json:"foretold"`
}

// viewExcursion covers the searches of one room or, for "", of the rooms that the party is in.
func viewExcursion(g *domain.Game, role domain.Role, trip *domain.Excursion, room ident.ID) excursionView {
	view := excursionView{
		ID: trip.ID, Dungeon: trip.Dungeon, Status: trip.Status, Procedure: trip.Procedure,
		Seq: g.Campaign().SeqFor(role), Clock: trip.Reading(), Timers: mapped(trip.Clock.Timers, viewTimer), Referee: &excursionAside{},
	}
	if trip.Foretold != nil {
		view.Referee.Foretold = &trip.Foretold.Name
	}
	var rooms []ident.ID
	for _, member := range trip.Party {
		view.Party = append(view.Party, memberView{member.Character, domain.OrNull(member.Room), member.Busy})
		if !slices.Contains(rooms, member.Room) {
			rooms = append(rooms, member.Room)
		}
	}
	if room != "" {
		rooms = []ident.ID{room}
	}
	for _, room := range rooms {
		view.Searches = append(view.Searches, g.Searches(trip, room)...)
	}
	if role != domain.Referee {
		return playersExcursion(g, view)
	}
	return view
}

func (s *Server) listExcursions(c *call) error {
	q := &c.query
	status := choice(q, "status", domain.Open, domain.Ended, domain.Cancelled)
	after, limit := q.number("after", 0, 0, largestNumber), q.limit()
	if err := q.err(); err != nil {
		return err
	}
	var views []excursionView
	if err := s.read(c, func(r *store.Reader) error {
		trips, err := r.Excursions(c.Context(), status, after, limit+1)
		if err != nil {
			return err
		}
		return r.Look(c.Context(), func(g *domain.Game) error {
			views = mapped(trips, func(trip domain.Excursion) excursionView { return viewExcursion(g, c.token.Role, &trip, "") })
			return nil
		})
	}); err != nil {
		return err
	}
	return c.json(http.StatusOK, paged(c, views, limit, func(v excursionView) string { return strconv.Itoa(v.ID) }))
}

func (s *Server) getExcursion(c *call) error {
	room := c.query.id("room")
	if err := c.query.err(); err != nil {
		return err
	}
	var view excursionView
	if err := s.look(c, func(g *domain.Game) error {
		trip, err := g.Excursion(c.path.excursion)
		if err != nil {
			return err
		}
		if room != "" && (!g.HasRoom(trip.Dungeon, room) || !c.isReferee() && !g.Visited(trip.Dungeon, room)) {
			return refusal.At("/room", "There is no room %s. List the dungeon's rooms for their ids.", refusal.Quote(room))
		}
		view = viewExcursion(g, c.token.Role, trip, room)
		return nil
	}); err != nil {
		return err
	}
	return c.jsonOrText(http.StatusOK, view, func(t *terminal) { t.excursion(&view) })
}

// playForExcursion is play for the calls that reply with the excursion.
func (s *Server) playForExcursion(c *call, move domain.Move, targets ...any) error {
	var view excursionView
	if err := s.play(c, move, func(g *domain.Game, played *store.Played) error {
		trip, err := g.Excursion(played.Entry.Excursion)
		if err == nil {
			view = viewExcursion(g, c.token.Role, trip, "")
		}
		return err
	}, targets...); err != nil {
		return err
	}
	status := http.StatusOK
	if c.Method == http.MethodPost {
		status = http.StatusCreated
		c.locate("excursions", numberID(view.ID))
	}
	return c.jsonOrText(status, view, func(t *terminal) { t.excursion(&view) })
}

func (s *Server) startExcursion(c *call) error {
	var req domain.Start
	return s.playForExcursion(c, func(g *domain.Game) error { return g.Start(req) }, &req)
}

func (s *Server) correctExcursion(c *call) error {
	var req domain.ExcursionCorrection
	return s.playForExcursion(c, func(g *domain.Game) error { return g.CorrectExcursion(c.path.excursion, req) }, &req)
}

func (s *Server) endExcursion(c *call) error {
	return s.playForEntry(c, func(g *domain.Game) error { return g.End(c.path.excursion) })
}

func (s *Server) leaveParty(c *call) error {
	return s.playForNothing(c, func(g *domain.Game) error { return g.Leave(c.path.excursion, c.id("character")) })
}
