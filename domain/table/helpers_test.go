package table_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
	"tenfoot/domain/table"
)

func list(id ident.ID, texts ...string) *table.Table {
	t := &table.Table{ID: id}
	for _, text := range texts {
		t.Entries = append(t.Entries, table.Entry{Text: text})
	}
	return t
}

// numbered has the entries "1", "2" and so on, without ranges.
func numbered(die string, entries int) *table.Table {
	t := &table.Table{ID: "test", Die: die}
	for i := range entries {
		t.Entries = append(t.Entries, table.Entry{Text: strconv.Itoa(i + 1)})
	}
	return t
}

func ranged(die string, ranges ...table.Range) *table.Table {
	t := numbered(die, len(ranges))
	for i := range ranges {
		t.Entries[i].Range = &ranges[i]
	}
	return t
}

func weighted(die string, weights ...int) *table.Table {
	t := numbered(die, len(weights))
	for i := range weights {
		t.Entries[i].Weight = &weights[i]
	}
	return t
}

func faults(t *testing.T, err error) []refusal.Fault {
	t.Helper()
	var refused *refusal.Error
	require.ErrorAs(t, err, &refused)
	require.Equal(t, refusal.Invalid, refused.Code)
	return refused.Faults
}

func pointers(t *testing.T, err error) (at []string) {
	t.Helper()
	for _, fault := range faults(t, err) {
		at = append(at, string(fault.Pointer))
	}
	return at
}

// campaign is some saved tables and their play state.
type campaign struct {
	t      require.TestingT
	tables map[ident.ID]*table.Compiled
	used   map[ident.ID]*table.Used
}

func newCampaign(t require.TestingT, tables ...*table.Table) *campaign {
	c := &campaign{t: t, tables: map[ident.ID]*table.Compiled{}, used: map[ident.ID]*table.Used{}}
	for _, saved := range tables {
		c.save(saved)
	}
	return c
}

func (c *campaign) save(t *table.Table) {
	require.NoError(c.t, t.Settle())
	compiled, err := table.Compile(t)
	require.NoError(c.t, err)
	c.tables[t.ID] = compiled
}

func (c *campaign) drawer(source dice.Source) *table.Drawer {
	return &table.Drawer{
		Cup:  dice.NewCup(source, nil),
		Find: func(id ident.ID) *table.Compiled { return c.tables[id] },
		Used: func(id ident.ID) *table.Used {
			if c.used[id] == nil {
				c.used[id] = &table.Used{}
			}
			return c.used[id]
		},
	}
}

// draw is one request, which must roll exactly these faces.
func (c *campaign) draw(id ident.ID, modifier int, faces ...int) table.Result {
	drawer := c.drawer(func(sides int) int {
		require.NotEmpty(c.t, faces, "one die too many")
		face := faces[0]
		require.LessOrEqual(c.t, face, sides)
		faces = faces[1:]
		return face
	})
	result := drawer.Draw(c.tables[id], dice.Scavenge, modifier)
	require.NoError(c.t, drawer.Cup.Err())
	require.Empty(c.t, faces, "faces left over")
	return result
}

// drawOnes is one request in which every die shows 1.
func (c *campaign) drawOnes(id ident.ID, modifier int) (table.Result, error) {
	drawer := c.drawer(func(int) int { return 1 })
	result := drawer.Draw(c.tables[id], dice.Table, modifier)
	return result, drawer.Cup.Err()
}
