package api_test

import (
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type obj = map[string]any

// merged lays objects over one another, the last on top.
func merged(base obj, more ...obj) obj {
	all := maps.Clone(base)
	for _, o := range more {
		maps.Copy(all, o)
	}
	return all
}

// doc is a piece of a JSON reply. Its paths have dots, as in "rooms.0.name".
type doc struct {
	t     *testing.T
	where string
	value any
}

func (d doc) find(path string) (any, bool) {
	value := d.value
	for step := range strings.SplitSeq(path, ".") {
		found := false
		switch parent := value.(type) {
		case obj:
			value, found = parent[step]
		case []any:
			if i, err := strconv.Atoi(step); err == nil && i < len(parent) {
				value, found = parent[i], true
			}
		}
		if !found {
			return nil, false
		}
	}
	return value, true
}

func (d doc) at(path string) doc {
	d.t.Helper()
	value, found := d.find(path)
	if !found {
		require.FailNow(d.t, "no "+path, "%s: %s", d.where, d.json())
	}
	return doc{t: d.t, where: d.where + " > " + path, value: value}
}

func valueAs[T any](d doc) T {
	d.t.Helper()
	value, ok := d.value.(T)
	require.True(d.t, ok, "%s is %v, not a %T", d.where, d.value, value)
	return value
}

func (d doc) str(path string) string {
	d.t.Helper()
	return valueAs[string](d.at(path))
}

func (d doc) num(path string) int {
	d.t.Helper()
	return int(valueAs[float64](d.at(path)))
}

func (d doc) list() []doc {
	d.t.Helper()
	var items []doc
	for _, item := range valueAs[[]any](d) {
		items = append(items, doc{t: d.t, where: d.where, value: item})
	}
	return items
}

// pluck gives one field of each item of a list, as text.
func (d doc) pluck(path string) []string {
	d.t.Helper()
	values := []string{}
	for _, item := range d.list() {
		values = append(values, fmt.Sprint(item.at(path).value))
	}
	return values
}

// having gives the items of a list whose field has this value.
func (d doc) having(path string, want any) doc {
	d.t.Helper()
	items := []any{}
	for _, item := range d.list() {
		if value, _ := item.find(path); value == want {
			items = append(items, item.value)
		}
	}
	return doc{t: d.t, where: fmt.Sprintf("%s with %s %v", d.where, path, want), value: items}
}

func (d doc) only() doc {
	d.t.Helper()
	require.Len(d.t, d.value, 1, d.where)
	return d.at("0")
}

// event gives an entry's one event of a type.
func (d doc) event(kind string) doc {
	d.t.Helper()
	return d.at("events").having("type", kind).only()
}

func (d doc) json() string {
	d.t.Helper()
	text, err := json.Marshal(d.value, json.Deterministic(true))
	require.NoError(d.t, err)
	return string(text)
}

// is checks the whole value.
func (d doc) is(want string) {
	d.t.Helper()
	assert.JSONEq(d.t, want, d.json(), d.where)
}

// shows checks the fields that want names, at any depth, and lets the others be.
func (d doc) shows(want string) {
	d.t.Helper()
	var shape any
	require.NoError(d.t, json.Unmarshal([]byte(want), &shape))
	assert.Equal(d.t, shape, cutTo(shape, d.value), "%s: %s", d.where, d.json())
}

func cutTo(shape, value any) any {
	switch value := value.(type) {
	case obj:
		if shape, ok := shape.(obj); ok {
			cut := obj{}
			for name := range shape {
				if field, found := value[name]; found {
					cut[name] = cutTo(shape[name], field)
				}
			}
			return cut
		}
	case []any:
		if shape, ok := shape.([]any); ok && len(shape) == len(value) {
			cut := make([]any, len(value))
			for i := range value {
				cut[i] = cutTo(shape[i], value[i])
			}
			return cut
		}
	}
	return value
}

// lacks checks that fields are not there at all.
func (d doc) lacks(paths ...string) {
	d.t.Helper()
	for _, path := range paths {
		value, found := d.find(path)
		assert.False(d.t, found, "%s has %s: %v", d.where, path, value)
	}
}
