package api

import (
	"context"
	"net/http"
	"strconv"

	"tenfoot/domain"
	"tenfoot/store"
)

// journalQuery reads the filters and order that the journal and the roll history share.
func (c *call) journalQuery() store.JournalQuery {
	q := &c.query
	return store.JournalQuery{
		Filter: store.Filter{
			Excursion: q.number("excursion", 0, 1, largestNumber),
			Dungeon:   q.id("dungeon"), Room: q.id("room"), Character: q.id("character"),
			Action: choice(q, "action", domain.Actions...),
		},
		Descending: choice(q, "order", "asc", "desc") == "desc",
		WithHidden: c.isReferee(),
	}
}

// viewedJournal reads a stretch of the journal in a role's view.
func viewedJournal(ctx context.Context, r *store.Reader, role domain.Role, q store.JournalQuery) (views []domain.Entry, done bool, err error) {
	entries, done, err := r.Journal(ctx, q)
	if err != nil || len(entries) == 0 || role == domain.Referee {
		return entries, done, err
	}
	err = r.Look(ctx, func(g *domain.Game) error {
		views = mapped(entries, func(entry domain.Entry) domain.Entry { return viewEntry(g, role, entry) })
		return nil
	})
	return views, done, err
}

// eachEntry visits the entries that match, in the caller's view, until visit returns false.
// The filter is put to the view, so it never matches on what the caller may not see.
func eachEntry(c *call, r *store.Reader, q store.JournalQuery, visit func(*domain.Entry) bool) error {
	for {
		views, done, err := viewedJournal(c.Context(), r, c.token.Role, q)
		if err != nil || len(views) == 0 {
			return err
		}
		for i := range views {
			if q.Matches(&views[i]) && !visit(&views[i]) {
				return nil
			}
		}
		if done {
			return nil
		}
		// What was asked for was not enough, so the next read takes a fair number at once.
		q.After, q.Limit = views[len(views)-1].Seq, max(q.Limit, defaultLimit)
	}
}

func (s *Server) readHistory(c *call, q store.JournalQuery, p *historyPage, visit func(*domain.Entry) bool) error {
	if err := c.query.err(); err != nil {
		return err
	}
	q.Limit = p.limit + 1
	if err := s.read(c, func(r *store.Reader) error { return eachEntry(c, r, q, visit) }); err != nil {
		return err
	}
	return p.err
}

func (s *Server) listJournal(c *call) error {
	q, p := c.journalQuery(), &historyPage{call: c, limit: c.query.limit()}
	q.After = c.query.number("after", 0, 0, largestNumber)
	var lines terminal
	asText := prefersText(c.Header.Get("Accept"))
	if err := s.readHistory(c, q, p, func(entry *domain.Entry) bool {
		taken := p.add(entry, strconv.Itoa(entry.Seq))
		if taken && asText {
			lines.entry(entry)
		}
		return taken
	}); err != nil {
		return err
	}
	return c.jsonOrText(http.StatusOK, p.page, func(t *terminal) {
		t.Write(lines.Bytes())
		if p.Next != nil {
			t.line("More: %s", *p.Next)
		}
	})
}

func (s *Server) getEntry(c *call) error {
	var entry domain.Entry
	if err := s.look(c, func(g *domain.Game) error {
		found, err := g.Entry(c.path.seq, c.token.Role)
		entry = viewEntry(g, c.token.Role, found)
		return err
	}); err != nil {
		return err
	}
	return c.jsonOrText(http.StatusOK, &entry, func(t *terminal) { t.entry(&entry) })
}

func (s *Server) undo(c *call) error {
	return s.playForEntry(c, func(g *domain.Game) error { return g.Undo(c.path.seq) })
}
