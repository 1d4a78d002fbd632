package api

import (
	"net/http"

	"tenfoot/api/internal/terminal"
	"tenfoot/api/internal/view"
	"tenfoot/domain"
	"tenfoot/store"
)

func (s *Server) getCalendar(c *call) error {
	var shown view.Calendar
	if err := s.look(c, func(g *domain.Game) error {
		shown = view.OfCalendar(g.Calendar(), c.token.Role)
		return nil
	}); err != nil {
		return err
	}
	return c.calendar(&shown)
}

func (s *Server) correctCalendar(c *call) error {
	var (
		req   domain.CalendarCorrection
		shown view.Calendar
	)
	if err := s.play(c, func(g *domain.Game) error { return g.CorrectCalendar(req) }, func(g *domain.Game, _ *store.Played) error {
		shown = view.OfCalendar(g.Calendar(), c.token.Role)
		return nil
	}, &req); err != nil {
		return err
	}
	return c.calendar(&shown)
}

func (s *Server) endCalendarTimer(c *call) error {
	return s.playForNoContent(c, func(g *domain.Game) error { return g.EndCalendarTimer(c.id("timer")) })
}

func (c *call) calendar(shown *view.Calendar) error {
	return c.jsonOrText(http.StatusOK, shown, func(t *terminal.Lines) { t.Calendar(shown) })
}
