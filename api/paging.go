package api

import (
	"net/http"

	"github.com/go-json-experiment/json/jsontext"

	"tenfoot/domain/ident"
	"tenfoot/store"
)

// page is a list reply.
type page struct {
	Items []jsontext.Value `json:"items"`
	Next  *string          `json:"next"`
}

const (
	defaultLimit = 100
	maxLimit     = 1000
	// maxPageBytes ends a page early, after the item that passes it.
	maxPageBytes = 2 << 20
)

func (c *call) nextURL(after string) *string {
	values := c.URL.Query()
	values.Set("after", after)
	return new(c.URL.EscapedPath() + "?" + values.Encode())
}

// listByID replies with a page of a list of small items, whose cursor is the last id.
func listByID[T any](s *Server, c *call, read func(r *store.Reader, after ident.ID, limit int) ([]T, error), id func(T) string) error {
	after := c.query.id("after")
	return listInChunks(s, c, func(r *store.Reader, limit int) ([]T, bool, error) {
		items, err := read(r, after, limit)
		if len(items) > 0 {
			after = ident.ID(id(items[len(items)-1]))
		}
		return items, len(items) < limit, err
	}, id)
}

// listInChunks replies with a page, reading on until it is full. A page ends by the size of what
// is shown, never of what is stored, which would tell a player of what is hidden.
func listInChunks[T any](s *Server, c *call, readOn func(r *store.Reader, limit int) (items []T, done bool, err error), cursor func(T) string) error {
	p := c.newPage()
	if err := c.query.err(); err != nil {
		return err
	}
	if err := s.read(c, func(r *store.Reader) error {
		for {
			items, done, err := readOn(r, min(p.spare(), defaultLimit)+1)
			if err != nil {
				return err
			}
			for i := range items {
				if !p.add(&items[i], cursor(items[i])) {
					return p.err
				}
			}
			if done {
				return nil
			}
		}
	}); err != nil {
		return err
	}
	return c.json(http.StatusOK, p.page)
}

// pageBuilder gathers a page, up to a number of items and of bytes.
type pageBuilder struct {
	page
	call        *call
	limit, size int
	cursor      string
	err         error
}

func (c *call) newPage() *pageBuilder {
	return &pageBuilder{call: c, limit: c.query.number("limit", defaultLimit, 1, maxLimit)}
}

// spare is how many more items the page may take.
func (p *pageBuilder) spare() int {
	if p.size > maxPageBytes {
		return 0
	}
	return p.limit - len(p.Items)
}

// add reports whether the item was taken. The first that is not taken proves that there is a next page.
func (p *pageBuilder) add(item any, cursor string) bool {
	if p.spare() == 0 {
		p.Next = p.call.nextURL(p.cursor)
		return false
	}
	var encoded []byte
	encoded, p.err = encode(item)
	p.Items, p.size, p.cursor = append(p.Items, encoded), p.size+len(encoded), cursor
	return p.err == nil
}
