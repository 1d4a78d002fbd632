package api

import "tenfoot/domain"

func (s *Server) changeTimer(c *call) error {
	var req domain.TimerChange
	return s.playForEntry(c, func(g *domain.Game) error { return g.ChangeTimer(c.path.excursion, c.id("timer"), req) }, &req)
}

func (s *Server) endTimer(c *call) error {
	return s.playForNoContent(c, func(g *domain.Game) error { return g.EndTimer(c.path.excursion, c.id("timer")) })
}
