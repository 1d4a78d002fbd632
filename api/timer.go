package api

import (
	"tenfoot/domain"
	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
)

type timerView struct {
	ID          ident.ID                  `json:"id"`
	Kind        clock.TimerKind           `json:"kind"`
	Name        string                    `json:"name"`
	Bearer      domain.Nullable[ident.ID] `json:"bearer"`
	SecondsLeft *clock.Seconds            `json:"seconds_left"`
	Paused      bool                      `json:"paused"`
	Hidden      bool                      `json:"hidden,omitzero"`
}

func viewTimer(t clock.Timer) timerView {
	return timerView{ID: t.ID, Kind: t.Kind, Name: t.Name, Bearer: domain.OrNull(t.Bearer), SecondsLeft: t.Left, Paused: t.Paused, Hidden: t.Hidden}
}

func (s *Server) changeTimer(c *call) error {
	var req domain.TimerChange
	return s.playForEntry(c, func(g *domain.Game) error { return g.ChangeTimer(c.path.excursion, c.id("timer"), req) }, &req)
}

func (s *Server) endTimer(c *call) error {
	return s.playForNothing(c, func(g *domain.Game) error { return g.EndTimer(c.path.excursion, c.id("timer")) })
}
