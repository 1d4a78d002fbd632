package domain

import (
	"fmt"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

// Spell asks for a casting by the Vancian table.
type Spell struct {
	Character ident.ID `json:"character"`
	Spell     string   `json:"spell"`
	Modifier  int      `json:"modifier"`
}

// Cast rolls a spell, which its first die decides. Any rest that it costs is reported, not taken.
func (g *Game) Cast(req Spell) error {
	c, err := g.perilRoller("/character", req.Character)
	if err != nil {
		return err
	}
	var faults refusal.Faults
	faults.Required("/spell", req.Spell)
	faults.Name("/spell", req.Spell)
	circumstances := Circumstances{Modifier: req.Modifier}
	circumstances.check(&faults, c)
	if err := faults.Err(); err != nil {
		return err
	}

	event := Event{Type: EventPerilSpell, Spell: req.Spell, RestTurns: new(0)}
	g.rollPool(circumstances.addWoundsAndModifiers(peril.Pool{{Cause: peril.ByDeed, Danger: "the spell"}}, c), c, &event)
	outcome := event.Results[0].Outcome
	casting := outcome.Casting()
	if outcome == peril.Fatigue {
		roll := g.cup.Roll(dice.Rest, dice.D(peril.Sides))
		turns, also := peril.RestAfterSpell(roll.Total)
		event.Rolls, event.RestTurns = append(event.Rolls, roll), &turns
		casting.Words += fmt.Sprintf(", who needs %s of rest", countOf(turns, "turn"))
		if also != "" {
			casting.Words += ", which brings a " + string(also)
		}
	}
	event.Works, event.Forgotten = &casting.Works, &casting.Forgotten
	event.Text = sentences(c.Name+" casts "+req.Spell+resultsWords(event.Results), casting.Words)
	g.entry.Action, g.entry.Hidden = ActionPerilSpell, c.IsNPC()
	var ideas []idea
	if turns := *event.RestTurns; turns > 0 && g.excursion != nil {
		ideas = append(ideas, suggestInExcursion(g.excursion, "Rest for "+countOf(turns, "turn"), "actions", body{"kind": ActRest, "turns": turns}, (*Game).Act))
	}
	g.tell(event, ideas...)
	g.trackForgottenSpell(c, req.Spell, casting.Forgotten)
	return nil
}
