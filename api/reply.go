package api

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"tenfoot/domain/ident"
	"tenfoot/store"
)

func send(w http.ResponseWriter, status int, contentType string, body []byte) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Length", strconv.Itoa(len(body)))
	header.Set("Cache-Control", "no-store")
	// A client that will not read its reply must not hold a place among the heavy requests for ever.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(stallLimit + time.Duration(len(body)>>18)*time.Second))
	w.WriteHeader(status)
	_, _ = w.Write(body) // A client that has gone needs no answer.
}

func (c *call) send(status int, contentType string, body []byte) error {
	send(c.w, status, contentType, body)
	return nil
}

func encode(value any) ([]byte, error) { return json.Marshal(value, json.Deterministic(true)) }

func (c *call) json(status int, value any) error {
	body, err := encode(value)
	if err != nil {
		return err
	}
	return c.send(status, "application/json", append(body, '\n'))
}

// jsonOrText sends the value, or its lines for a terminal if the caller prefers them.
func (c *call) jsonOrText(status int, value any, text func(*terminal)) error {
	if !prefersText(c.Header.Get("Accept")) {
		return c.json(status, value)
	}
	var t terminal
	text(&t)
	return c.send(status, "text/plain; charset=utf-8", t.Bytes())
}

func (c *call) noContent() error {
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(stallLimit)) // Without deadlines, it waits.
	c.w.WriteHeader(http.StatusNoContent)
	return nil
}

// locate sets Location to a path below the caller's campaign.
func (c *call) locate(steps ...ident.ID) {
	path := []string{"/v1/campaigns", string(c.token.Campaign)}
	for _, step := range steps {
		path = append(path, url.PathEscape(string(step)))
	}
	c.w.Header().Set("Location", strings.Join(path, "/"))
}

// page is a list reply.
type page[T any] struct {
	Items []T     `json:"items"`
	Next  *string `json:"next"`
}

const (
	defaultLimit = 100
	maxLimit     = 1000
)

func (q *query) limit() int { return q.number("limit", defaultLimit, 1, maxLimit) }

// paged cuts a list that was read with one item to spare, which tells whether there is a next page.
func paged[T any](c *call, items []T, limit int, cursor func(T) string) page[T] {
	if len(items) <= limit {
		return page[T]{Items: items}
	}
	return page[T]{Items: items[:limit], Next: c.next(cursor(items[limit-1]))}
}

func (c *call) next(after string) *string {
	values := c.URL.Query()
	values.Set("after", after)
	return new(c.URL.EscapedPath() + "?" + values.Encode())
}

func mapped[T, U any](items []T, convert func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

// listByID replies with a page of a list whose cursor is the last id.
func listByID[T any](s *Server, c *call, read func(r *store.Reader, after ident.ID, limit int) ([]T, error), id func(T) string) error {
	after, limit := c.query.id("after"), c.query.limit()
	if err := c.query.err(); err != nil {
		return err
	}
	var items []T
	if err := s.read(c, func(r *store.Reader) (err error) {
		items, err = read(r, after, limit+1)
		return err
	}); err != nil {
		return err
	}
	return c.json(http.StatusOK, paged(c, items, limit, id))
}

func numberID(n int) ident.ID { return ident.ID(strconv.Itoa(n)) }
