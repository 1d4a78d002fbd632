package domain

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
)

// record is a play record that a call has touched. Rules change its value in place,
// and what differs at the end is what gets committed and saved for undo.
type record struct {
	before Image
	image  Image
	value  any
	// blank is what a record that did not exist was handed out as. Left so, it is not stored.
	blank any
	// forced marks a change that counts whatever the record held before.
	forced bool
}

// prep gives a prep document, or nil if there is none. Callers share it and must not change it.
func prep[T any](g *Game, key Key) *T { return lookUp[T](g, g.state.Prep, key) }

func lookUp[T any](g *Game, docs map[Key]any, key Key) *T {
	doc, loaded := docs[key]
	if !loaded {
		g.miss(key)
	}
	found, _ := doc.(*T)
	return found
}

// replaceRecord replaces a record whole, and counts as a change whatever it held.
func (g *Game) replaceRecord(change Change) {
	r := g.touch(change.Key)
	*r = record{before: r.before, image: change.Image, forced: true}
}

// Reads gives the play records that a reading depends on.
func (g *Game) Reads(reading func()) []Key {
	g.read = map[Key]bool{}
	defer func() { g.read = nil }()
	reading()
	return slices.Collect(maps.Keys(g.read))
}

// touch gives the call's own copy of a record.
func (g *Game) touch(key Key) *record {
	if g.read != nil {
		g.read[key] = true
	}
	r := g.records[key]
	if r == nil {
		image, loaded := g.state.Images[key]
		if !loaded {
			g.miss(key)
		}
		r = &record{before: image, image: image}
		g.records[key] = r
	}
	return r
}

// miss lets the rule run on as if the record did not exist, which finds
// the other records that it needs in the same go. That run is thrown away.
func (g *Game) miss(key Key) {
	if g.missing == nil {
		g.missing = map[Key]bool{}
	}
	g.missing[key] = true
}

// changes lists the records that differ now: the way back to what they were, and what they are.
func (g *Game) changes(keys []Key) (before, after []Change) {
	for _, key := range keys {
		r := g.records[key]
		image := r.image
		if r.value != nil {
			image = g.encode(key, r.value)
		}
		if r.forced || !g.unchanged(key, r, image) {
			before, after = append(before, undoChange(key, r.before, image)), append(after, Change{Key: key, Image: image})
		}
	}
	return before, after
}

func (g *Game) unchanged(key Key, r *record, image Image) bool {
	return bytes.Equal(image, r.before) || r.blank != nil && bytes.Equal(image, g.encode(key, r.blank))
}

func (g *Game) decode(key Key, image Image, into any) any {
	if err := json.Unmarshal(image, into); err != nil {
		g.broken = fmt.Errorf("read record %s: %w", key, err)
	}
	return into
}

func (g *Game) encode(key Key, value any) Image {
	image, err := json.Marshal(value, json.Deterministic(true))
	if err != nil {
		g.broken = fmt.Errorf("write record %s: %w", key, err)
	}
	return image
}
