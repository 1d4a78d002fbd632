package domain

import (
	"cmp"
	"fmt"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
	"tenfoot/domain/table"
)

type archivedDraws struct {
	Table ident.ID `json:"table"`
	table.Used
}

var drawRecords = declare(KindDraws, KindTable, asLine(
	func(line *ArchiveLine) **archivedDraws { return &line.Draws },
	func(key Key, used *table.Used) *archivedDraws { return &archivedDraws{key.ID(0), *used} },
	func(_ *Restoration, _ *refusal.Faults, a *archivedDraws) (*table.Used, []ident.ID) {
		return &a.Used, []ident.ID{a.Table}
	}))

// Table gives the campaign's table of that id, else the built-in one, else nil.
func (g *Game) Table(id ident.ID) *table.Compiled {
	return cmp.Or(prep[table.Compiled](g, NewKey(KindTable, id)), BuiltinTables()[id])
}

// tableEntry gives an entry of a table that is too large to be loaded whole.
func (g *Game) tableEntry(id ident.ID, place int) table.Entry {
	return valueOr(prep[table.Entry](g, NewKey(KindTableEntry, id, Number(place))), table.Entry{})
}

// tableFor looks a role up on the room, the level, the dungeon, the campaign and the built-in tables.
func (g *Game) tableFor(room *roomInPlay, role dice.Purpose) *table.Compiled {
	named := room.Tables.or(room.dungeon.level(room.OnLevel()).Tables).or(room.dungeon.Tables).or(g.state.Campaign.Tables).forRole(role)
	return cmp.Or(g.Table(cmp.Or(named, ident.ID(role))), BuiltinTables()[ident.ID(role)])
}

// draw rolls on the room's table for a role, behind the screen.
func (g *Game) draw(room *roomInPlay, role dice.Purpose, event *Event) table.Result {
	t := g.tableFor(room, role)
	drawn := g.drawer.Draw(t, role, 0)
	event.addHiddenRolls(drawn.Rolls...)
	event.Referee.addDraw(t, drawn.Total)
	event.Referee.Notes = sentences(event.Referee.Notes, drawn.Notes)
	return drawn
}

// TableRoll asks for a draw on a table.
type TableRoll struct {
	Modifier int  `json:"modifier"`
	Hidden   bool `json:"hidden"`
}

const maxTableModifier = 1_000_000

// NoTable refuses a path that names no table.
func NoTable(id ident.ID) error {
	return refusal.New(refusal.NotFound, "There is no table %s. List the tables for their ids.", refusal.Quote(id))
}

// RollTable draws on a table. The result is kept as text, so editing the table never changes history.
func (g *Game) RollTable(id ident.ID, req TableRoll) error {
	t := g.Table(id)
	if t == nil {
		return NoTable(id)
	}
	var faults refusal.Faults
	faults.Between("/modifier", &req.Modifier, -maxTableModifier, maxTableModifier)
	if err := faults.Err(); err != nil {
		return err
	}
	drawn := g.drawer.Draw(t, dice.Table, req.Modifier)
	event := Event{
		Type: EventTableRoll, Text: sentences(fmt.Sprintf("%s, %d: %s", t.Title(), drawn.Total, drawn.Text)),
		Table: id, Total: &drawn.Total, Result: &drawn.Text, Rolls: drawn.Rolls,
		Referee: Aside{Notes: drawn.Notes},
	}
	if drawn.Omen != "" {
		event.Referee.add("Its omen: " + drawn.Omen)
	}
	g.entry.Action, g.entry.Hidden = ActionTableRoll, req.Hidden
	g.tell(event)
	return nil
}
