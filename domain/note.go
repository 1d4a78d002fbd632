package domain

import (
	"cmp"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// Note is narration, or a ruling on an earlier entry.
type Note struct {
	Text      string   `json:"text"`
	Character ident.ID `json:"character"`
	About     *int     `json:"about"`
	Hidden    bool     `json:"hidden"`
}

// Note writes in the journal. It belongs to the excursion of its character,
// or of the entry that it is about, or else to the only open one.
func (g *Game) Note(req Note) error {
	var faults refusal.Faults
	faults.Required("/text", req.Text)
	faults.Text("/text", req.Text)
	if err := g.refereeOnly(req.Hidden, `"hidden"`); err != nil {
		return err
	}
	if err := faults.Err(); err != nil {
		return err
	}
	if req.Character != "" {
		if _, err := g.namedCharacter("/character", req.Character); err != nil {
			return err
		}
	}
	if req.About != nil {
		about, err := g.Entry(*req.About, g.by.Role)
		if err != nil {
			return refusal.At("/about", "%s", err)
		}
		g.entry.About = about.Seq
		g.excursion = cmp.Or(g.excursion, g.excursionIn(about))
	}
	if req.Character == "" && req.About == nil {
		g.excursion = g.onlyOpenExcursion()
	}
	g.entry.Action, g.entry.Hidden = ActionNote, req.Hidden
	g.tell(Event{Type: EventNote, Text: req.Text, Character: req.Character})
	return nil
}
