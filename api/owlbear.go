package api

import "github.com/go-chi/chi/v5"

func (s *Server) owlbearFile(c *call) error {
	return c.builtFile("owlbear/" + chi.URLParam(c.Request, "file"))
}
