package api

import "github.com/go-chi/chi/v5"

// owlbearPolicy also lets the popover frame the screen. These pages keep a token, so only Owlbear Rodeo may frame them.
const owlbearPolicy = pagePolicy + "; frame-src 'self'; frame-ancestors https://owlbear.rodeo https://*.owlbear.rodeo https://owlbear.app https://*.owlbear.app"

func (s *Server) owlbearFile(c *call) error {
	return c.builtFile("owlbear/"+chi.URLParam(c.Request, "file"), owlbearPolicy)
}
