package domain

import (
	"cmp"
	"fmt"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// FreeRoll asks for any dice, for any reason.
type FreeRoll struct {
	Notation  string   `json:"notation"`
	Character ident.ID `json:"character"`
	Text      string   `json:"text"`
	Hidden    bool     `json:"hidden"`
}

// Roll makes a free roll.
func (g *Game) Roll(req FreeRoll) error {
	var faults refusal.Faults
	expr, err := dice.Parse(req.Notation)
	if err != nil {
		faults.Add("/notation", "%s", err)
	}
	faults.Text("/text", req.Text)
	if err := cmp.Or(g.refereeOnly(req.Hidden, `"hidden"`), faults.Err()); err != nil {
		return err
	}
	who := g.by.Name
	if req.Character != "" {
		c, err := g.actor("/character", req.Character)
		if err != nil {
			return err
		}
		who = c.Name
	}

	roll := g.cup.Roll(dice.Free, expr)
	text := fmt.Sprintf("%s rolls %s: %d", who, roll.Notation, roll.Total)
	switch {
	case roll.Success == nil:
	case *roll.Success:
		text += ", a success"
	default:
		text += ", a failure"
	}
	g.entry.Action, g.entry.Hidden = ActionRoll, req.Hidden
	g.tell(Event{
		Type: EventRoll, Text: sentences(req.Text, text), Character: req.Character,
		Total: &roll.Total, Success: roll.Success, Rolls: []dice.Roll{roll},
	})
	return nil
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
