// Package key reads a dungeon key, which is numbered rooms in Markdown or plain text.
//
// A file is cut into lines, the run of room headings is found among them, and the lines under each
// heading fill its room. Whatever is not understood is kept in notes, which players never see.
package key

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tenfoot/api/formats/draft"
	"tenfoot/domain"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// Format is what an import of a key is called.
const Format = "key"

// Limits that keep the work on one file bounded.
const (
	maxLines     = 200_000
	maxPartLines = 20_000 // between two rooms
	maxPartBytes = 1 << 20
	maxWays      = 25_000
)

// reader holds what is known of one file.
type reader struct {
	out     *draft.Import
	options draft.Options
	lines   []line
	dungeon *domain.Dungeon
	notes   []string // the dungeon's
	rooms   []*room
	levels  map[int]*domain.Level
	markup  int   // work spent on inline Markdown
	err     error // refuses the whole file

	ways         int // read so far
	failedTables int
	tableIDs     ident.Set
	drawnOn      map[string]bool // the ids in the file's {{references}}
}

// Read makes a dungeon of a text, which must be UTF-8 with \n line ends.
// It gives nil and no error for a text that is not a key, unless the caller asked for a dungeon.
func Read(text string, options draft.Options) (*draft.Import, error) {
	if strings.Count(text, "\n") > maxLines {
		return nil, refusal.At("", "This text has more than %d lines. Split it into smaller files.", maxLines)
	}
	r := &reader{
		out: &draft.Import{Format: Format}, options: options, dungeon: &domain.Dungeon{},
		levels: map[int]*domain.Level{}, tableIDs: ident.Set{},
	}
	var title string
	r.lines, title = scan(text)
	heads := r.findRooms()
	switch {
	case len(heads) > domain.MaxRooms:
		return nil, refusal.At("", "This key has %d rooms, and the limit is %d. Split it.", len(heads), domain.MaxRooms)
	case len(heads) == 0 && options.Kind == draft.KindDungeon:
		return nil, refusal.At("", `No numbered rooms were found. Start each on a line of its own, such as "## 1. Guard room".`)
	case len(heads) == 0:
		return nil, nil
	}
	if err := checkParts(r.lines, heads); err != nil {
		return nil, err
	}
	r.warnOfFences()
	r.drawnOn = references(text)
	r.name(title, heads[0].at)
	r.readParts(heads)
	r.joinWays()
	if r.err != nil {
		return nil, r.err
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	r.out.SortWarnings()
	return r.out, nil
}

// name takes the caller's name, or else the front matter's, the top heading's or the file's.
func (r *reader) name(title string, firstRoom int) {
	if at := r.titleLine(firstRoom); at >= 0 {
		l := &r.lines[at]
		if heading := r.words(l.title); title == "" || title == heading {
			title, l.used = heading, len(heading) <= refusal.MaxName
		}
	}
	for _, name := range []string{r.options.Name, title, r.options.Filename} {
		if ident.FromName(name) != "" {
			r.dungeon.Name = short(name)
			break
		}
	}
	if r.dungeon.Name == "" {
		r.dungeon.Name = "Imported dungeon"
		r.out.Warn(0, "The file gives the dungeon no name, so it is %q. Pass ?name= to choose one.", r.dungeon.Name)
	}
	if title != "" && title != r.dungeon.Name {
		r.notes = append(r.notes, title)
	}
	r.dungeon.ID = ident.FromName(r.dungeon.Name)
}

// titleLine is the first heading, if it stands above the others, or else a first line that stands alone.
func (r *reader) titleLine(firstRoom int) int {
	above := r.lines[:firstRoom]
	names := func(l line) bool {
		_, _, labelled := cutLabel(l.title + ":")
		return !labelled && !levelWords.MatchString(l.title) && !wandering.MatchString(l.title) && !commonSection.MatchString(l.title)
	}
	if at := slices.IndexFunc(above, func(l line) bool { return l.depth > 0 }); at >= 0 {
		outranks := func(l line) bool { return l.depth > 0 && l.depth <= above[at].depth }
		if names(above[at]) && (above[at].depth == 1 || !slices.ContainsFunc(r.lines[at+1:], outranks)) {
			return at
		}
		return -1
	}
	at := slices.IndexFunc(above, func(l line) bool { return !l.blank() })
	if at < 0 || above[at].verbatim {
		return -1
	}
	first := line{title: strings.TrimSpace(above[at].text)}
	alone := r.lines[at+1].blank() || at+1 == firstRoom || capitals(first.title) && !capitals(r.lines[at+1].text)
	if len(first.title) > 60 || endsSentence(first.title) || !names(first) || !alone || strings.ContainsAny(first.title[:1], "!<|>{") {
		return -1
	}
	above[at].title = first.title
	return at
}

func (r *reader) level(number int) *domain.Level {
	if r.levels[number] == nil {
		r.levels[number] = &domain.Level{Level: number}
	}
	return r.levels[number]
}

// finish settles the dungeon as the import's one.
func (r *reader) finish() error {
	d := r.dungeon
	r.keepNotes()
	for _, room := range r.rooms {
		d.Rooms = append(d.Rooms, room.Room)
	}
	for _, level := range r.levels {
		d.Levels = append(d.Levels, *level)
	}
	slices.SortFunc(d.Levels, func(a, b domain.Level) int { return cmp.Compare(a.Level, b.Level) })
	if r.err != nil {
		return r.err
	}
	if err := d.Settle(); err != nil {
		return r.unsettled(err)
	}
	r.out.Dungeons = append(r.out.Dungeons, d)
	return nil
}

// unsettled rewords a fault, whose pointer is into a document that the referee never saw.
func (r *reader) unsettled(err error) error {
	refused, ok := errors.AsType[*refusal.Error](err)
	if !ok || len(refused.Faults) == 0 {
		return err
	}
	fault := refused.Faults[0]
	where := "its " + strings.TrimPrefix(string(fault.Pointer), "/")
	var i int
	if n, _ := fmt.Sscanf(string(fault.Pointer), "/rooms/%d", &i); n == 1 && i < len(r.rooms) {
		where = fmt.Sprintf("room %s, at line %d,", r.rooms[i].ID, r.rooms[i].line)
	}
	return refusal.At("", "This looks like a dungeon key, but %s cannot be kept. %s", where, fault.Detail)
}

func (r *reader) refuse(format string, args ...any) {
	if r.err == nil {
		r.err = refusal.At("", format, args...)
	}
}

// short cuts a text to the length of a name.
func short(text string) string { return strings.TrimSpace(fmt.Sprintf("%.*s", refusal.MaxName, text)) }
