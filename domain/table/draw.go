package table

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// Drawer makes the draws of one request.
type Drawer struct {
	Cup *dice.Cup
	// Find gives the table behind a reference. With nil, the reference stays as it was written.
	Find func(ident.ID) *Compiled
	// Used gives the state of a no_repeat table, which a draw changes in place.
	Used func(ident.ID) *Used
	// Entry gives an entry of a table from CompileRanges, by its place from 0.
	Entry func(table ident.ID, place int) Entry

	draws int
}

// Result is a draw with its dice rolled and its references followed.
type Result struct {
	Text, Omen, Notes string
	Total             int // with the modifier
	Entry             int // the place in Entries, from 0; on a no_repeat table, not always Total's
	Rolls             []dice.Roll
}

// Draw rolls on a table. The rolls are the table's die under p, then those of the text from left
// to right, then those of the omen. A limit passed goes to the cup, and cuts the result short.
func (d *Drawer) Draw(t *Compiled, p dice.Purpose, modifier int) Result {
	g := drawing{Drawer: d, top: t}
	total, entry := g.rollEntry(t, p, modifier)
	told := g.writeEntry(g.entry(t, entry), 0)
	text := g.page.String()

	g.page, g.length = strings.Builder{}, 0
	g.expand(told.omen, told.omenDepth)
	return Result{Text: text, Omen: g.page.String(), Notes: told.notes, Total: total, Entry: entry, Rolls: g.rolls}
}

// drawing is one draw under way. Nested draws write to the same page, which bounds its memory.
type drawing struct {
	*Drawer
	top    *Compiled
	rolls  []dice.Roll
	page   strings.Builder
	length int
}

// extras are what an entry has besides its text. The omen is not yet expanded: most nested
// entries' omens are thrown away, and must cost no dice.
type extras struct {
	omen, notes string
	omenDepth   int
}

func (g *drawing) fail(format string, args ...any) {
	g.Cup.Fail(refusal.New(refusal.Invalid, "Drawing on %s: "+format, append([]any{refusal.Quote(g.top.Title())}, args...)...))
}

// rollEntry rolls a table's die and picks the entry.
func (g *drawing) rollEntry(t *Compiled, p dice.Purpose, modifier int) (total, entry int) {
	g.draws++
	if g.draws > MaxDraws {
		g.fail("the limit is 1,000 draws a request. Name fewer tables in its entries.")
	}
	roll := g.Cup.Roll(p, t.die)
	g.rolls = append(g.rolls, roll)
	total = roll.Total
	if modifier < -dice.MaxTotal-total || modifier > dice.MaxTotal-total {
		g.fail("a total must stay within ±2^53. Use a smaller modifier.")
	} else {
		total += modifier
	}
	i := t.rowFor(total)
	if !t.repeats() {
		i = g.Used(t.ID).take(t, i)
	}
	return total, t.rows[i].entry
}

func (g *drawing) entry(t *Compiled, place int) Entry {
	if t.Entries == nil {
		return g.Entry(t.ID, place)
	}
	return t.Entries[place]
}

// writeEntry writes an entry's text. An entry that is only a reference stands for the entry drawn,
// so it takes that one's omen and notes where it has none.
func (g *drawing) writeEntry(e Entry, depth int) extras {
	own := extras{omen: e.Omen, notes: e.Notes, omenDepth: depth}
	text := e.Text
	if leading, length, ok := dice.Prefix(text); ok {
		g.roll(leading)
		text = text[length:]
	}
	nested := g.expand(text, depth)
	if onlyReference(e.Text) {
		if own.omen == "" {
			own.omen, own.omenDepth = nested.omen, nested.omenDepth
		}
		own.notes = cmp.Or(own.notes, nested.notes)
	}
	return own
}

func onlyReference(text string) bool {
	text = strings.TrimSpace(text)
	for p := range pieces(text) {
		return p.kind == reference && p.text == text
	}
	return false
}

// expand writes a text with its [[…]] and {{…}} filled in, and gives the extras of its last draw.
func (g *drawing) expand(text string, depth int) (last extras) {
	for p := range pieces(text) {
		if g.Cup.Err() != nil {
			break
		}
		switch p.kind {
		case inline:
			if e, err := p.dice(); err == nil {
				g.roll(e)
				continue
			}
		case reference:
			if t := g.find(p); t != nil {
				last = g.nest(t, depth+1)
				continue
			}
		case words:
		}
		g.write(p.text)
	}
	return last
}

func (g *drawing) find(p piece) *Compiled {
	id, err := p.table()
	if err != nil || g.Find == nil {
		return nil
	}
	return g.Find(id)
}

func (g *drawing) nest(t *Compiled, depth int) extras {
	if depth > MaxDepth {
		g.fail("tables nest at most %d deep, and %s lies deeper. Take a step out.", MaxDepth, refusal.Quote(t.Title()))
		return extras{}
	}
	_, entry := g.rollEntry(t, dice.Table, 0)
	return g.writeEntry(g.entry(t, entry), depth)
}

// roll writes the total of dice in a text. A chance keeps its words and gains its answer,
// since its face alone would turn "2-in-6 chance of rain" into nonsense.
func (g *drawing) roll(e dice.Expr) {
	roll := g.Cup.Roll(dice.Inline, e)
	if e.HasDice() {
		g.rolls = append(g.rolls, roll)
	}
	switch {
	case roll.Success == nil:
		g.write(strconv.Itoa(roll.Total))
	case *roll.Success:
		g.write(roll.Notation + " (yes)")
	default:
		g.write(roll.Notation + " (no)")
	}
}

func (g *drawing) write(text string) {
	g.length += utf8.RuneCountInString(text)
	if g.length > refusal.MaxText {
		g.fail("a result takes at most 20,000 characters. Shorten the entries that it is made of.")
		return
	}
	g.page.WriteString(text)
}
