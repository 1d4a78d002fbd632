package api

import (
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"tenfoot/domain/ident"
	"tenfoot/store"
)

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

// maxPageBytes ends a page of history early, so that a run of huge entries is not held in memory at once.
const maxPageBytes = 4 << 20

// historyPage gathers a page of entries or rolls, up to a number of items and of bytes.
type historyPage struct {
	page[jsontext.Value]
	call        *call
	limit, size int
	cursor      string
	err         error
}

// add reports whether the item was taken. The first that is not taken proves that there is a next page.
func (p *historyPage) add(item any, cursor string) bool {
	if len(p.Items) >= p.limit || p.size > maxPageBytes {
		p.Next = p.call.next(p.cursor)
		return false
	}
	var encoded []byte
	encoded, p.err = encode(item)
	p.Items, p.size, p.cursor = append(p.Items, encoded), p.size+len(encoded), cursor
	return p.err == nil
}
