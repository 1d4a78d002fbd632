package domain

import (
	"maps"
	"slices"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// records is a declared kind of play record. Rules reach records only through one,
// so none can be stored that loading, undo, the archive or a restore does not know.
type records[T any] struct{ kind Kind }

// declaration is what the code that serves every kind has to know of one.
type declaration struct {
	// markOn is the kind of prep that the key's first id names, if deleting that takes the record with it.
	markOn Kind
	blank  func() any
	// archive gives nil for a record that is left out.
	archive func(Change, any) *ArchiveLine
	// restore gives no value for a line that Finish makes its records from.
	restore func(Kind, *Restoration, *refusal.Faults, *ArchiveLine) (ids []ident.ID, value any, isMine bool)
}

// noPrep is the markOn of a record that belongs to no dungeon or table.
const noPrep Kind = ""

var declarations = map[Kind]declaration{}

// declare makes a kind of play record.
func declare[T any](kind, markOn Kind, how archiving[T]) records[T] {
	declarations[kind] = declaration{
		markOn: markOn, blank: func() any { return new(T) }, restore: how.restore,
		archive: func(record Change, value any) *ArchiveLine { return how.archive(record, value.(*T)) },
	}
	return records[T]{kind}
}

// IsPlay reports whether this is a declared kind of play record.
func (k Kind) IsPlay() bool {
	_, declared := declarations[k]
	return declared
}

// PlayKinds lists the declared kinds of play record.
func PlayKinds() []Kind { return slices.Sorted(maps.Keys(declarations)) }

// Marks lists the kinds of play record that go when a dungeon or table of this kind is deleted.
func (k Kind) Marks() []Kind {
	return slices.DeleteFunc(PlayKinds(), func(mark Kind) bool { return declarations[mark].markOn != k })
}

func (r records[T]) key(ids ...ident.ID) Key { return NewKey(r.kind, ids...) }

// find gives a record, or nil if there is none.
func (r records[T]) find(g *Game, ids ...ident.ID) *T {
	key := r.key(ids...)
	touched := g.touch(key)
	if touched.value == nil && touched.image != nil {
		touched.value = g.decode(key, touched.image, new(T))
	}
	found, _ := touched.value.(*T)
	return found
}

// findOrBlank gives a record that starts out blank, and is stored only once something is written in it.
func (r records[T]) findOrBlank(g *Game, ids ...ident.ID) *T {
	if found := r.find(g, ids...); found != nil {
		return found
	}
	blank, touched := new(T), g.touch(r.key(ids...))
	touched.value, touched.blank = blank, new(T)
	return blank
}

func (r records[T]) put(g *Game, value *T, ids ...ident.ID) { g.touch(r.key(ids...)).value = value }

func (r records[T]) remove(g *Game, ids ...ident.ID) { g.replaceRecord(Change{Key: r.key(ids...)}) }
