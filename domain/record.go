package domain

import (
	"bytes"
	"fmt"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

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

// findPrep gives a prep document, or nil if there is none. Callers share it and must not change it.
func findPrep[T any](g *Game, key Key) *T { return lookUp[T](g, g.state.Prep, key) }

func lookUp[T any](g *Game, docs map[Key]any, key Key) *T {
	g.noteRead(key)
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

// Reads gives the records that a reading depends on.
func (g *Game) Reads(reading func()) []Key {
	g.read = map[Key]bool{}
	defer func() { g.read = nil }()
	reading()
	return slices.Collect(maps.Keys(g.read))
}

// readUnchanging keeps out of Reads a reading of what never changes in a record.
func (g *Game) readUnchanging(reading func()) {
	defer func(read map[Key]bool) { g.read = read }(g.read)
	g.read = nil
	reading()
}

func (g *Game) noteRead(key Key) {
	if g.read != nil {
		g.read[key] = true
	}
}

// touch gives the call's own copy of a record.
func (g *Game) touch(key Key) *record {
	g.noteRead(key)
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

// archiving is how a kind of record goes into an archive, and comes out again.
type archiving[T any] struct {
	archive func(Change, *T) *ArchiveLine
	restore func(Kind, *Restoration, *refusal.Faults, *ArchiveLine) ([]ident.ID, any, bool)
}

// asLine archives a record as a field of ArchiveLine. Reading checks it as it would any input, and gives the ids of its key.
func asLine[T any, L comparable](
	field func(*ArchiveLine) *L, write func(Key, *T) L, read func(*Restoration, *refusal.Faults, L) (*T, []ident.ID),
) archiving[T] {
	return archiving[T]{
		archive: func(record Change, value *T) *ArchiveLine {
			line := &ArchiveLine{}
			*field(line) = write(record.Key, value)
			return line
		},
		restore: func(_ Kind, r *Restoration, faults *refusal.Faults, line *ArchiveLine) ([]ident.ID, any, bool) {
			var none L
			if *field(line) == none {
				return nil, nil, false
			}
			if value, ids := read(r, faults, *field(line)); value != nil {
				return ids, value, true
			}
			return nil, nil, true
		},
	}
}

// asRecord archives a record as it is stored, under so many ids. Reading checks it as it would any input.
func asRecord[T any](ids int, check func(*refusal.Faults, *T)) archiving[T] {
	return archiving[T]{
		archive: func(record Change, _ *T) *ArchiveLine {
			archived := &archivedRecord{Kind: record.Key.Kind(), Value: record.Image}
			for n := range ids {
				archived.IDs = append(archived.IDs, record.Key.ID(n))
			}
			return &ArchiveLine{Record: archived}
		},
		restore: func(kind Kind, _ *Restoration, faults *refusal.Faults, line *ArchiveLine) ([]ident.ID, any, bool) {
			if line.Record == nil || line.Record.Kind != kind {
				return nil, nil, false
			}
			value := new(T)
			if err := json.Unmarshal(line.Record.Value, value, json.RejectUnknownMembers(true)); err != nil || len(line.Record.IDs) != ids {
				faults.Add("/record", "This line of the archive is damaged.").Hint("It is not what a %s record holds.", kind)
			} else {
				check(faults, value)
			}
			return line.Record.IDs, value, true
		},
	}
}

// leftOut keeps a record out of archives. Its declaration says why a restore does without it.
func leftOut[T any]() archiving[T] {
	return archiving[T]{
		archive: func(Change, *T) *ArchiveLine { return nil },
		restore: func(Kind, *Restoration, *refusal.Faults, *ArchiveLine) ([]ident.ID, any, bool) {
			return nil, nil, false
		},
	}
}

// ArchiveRecord gives the line of a play record, or nil for one that a restore works out or has no use for.
func ArchiveRecord(record Change) (*ArchiveLine, error) {
	declared, known := declarations[record.Key.Kind()]
	if !known {
		return nil, fmt.Errorf("archive record %s: its kind is not declared", record.Key)
	}
	value := declared.blank()
	if err := json.Unmarshal(record.Image, value); err != nil {
		return nil, fmt.Errorf("archive record %s: %w", record.Key, err)
	}
	return declared.archive(record, value), nil
}

// Record gives the play record that a line holds, if it is one that is stored as it comes.
func (r *Restoration) Record(line *ArchiveLine) ([]Change, error) {
	for kind, declared := range declarations {
		var faults refusal.Faults
		ids, value, isMine := declared.restore(kind, r, &faults, line)
		if !isMine {
			continue
		}
		if len(faults) == 0 && slices.Contains(ids, "") {
			faults.Add("", "This line of the archive is damaged.").Hint("A %s record says what it belongs to.", kind)
		}
		if err := faults.Err(); err != nil || value == nil {
			return nil, err
		}
		image, err := json.Marshal(value, json.Deterministic(true))
		return []Change{{Key: NewKey(kind, ids...), Image: image}}, err
	}
	return nil, refusal.At("", "This line holds nothing that belongs here.")
}
