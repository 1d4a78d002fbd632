package domain

import (
	"cmp"
	"strings"

	"tenfoot/domain/refusal"
)

// describedSearch needs no roll, works while exhausted, and leaves the previous face alone.
func (g *Game) describedSearch(s *searcher, req *Search) (Find, error) {
	if req.Secret == "" {
		return Find{Kind: FoundSecret, Text: req.Text}, nil
	}
	secret := s.room.secret(req.Secret)
	if secret == nil {
		return Find{}, refusal.At("/secret", `Room %s has no secret %s. Check the id, or say what is found in "text".`,
			refusal.Quote(s.room.ID), refusal.Quote(req.Secret))
	}
	if g.discovered(s.room, secret) {
		return s.nothing("That secret is already discovered."), nil
	}
	found := g.discover(s, secret)
	found.Text = cmp.Or(strings.TrimSpace(req.Text), found.Text)
	return found, nil
}
