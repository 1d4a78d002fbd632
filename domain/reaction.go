package domain

import (
	"fmt"

	"tenfoot/domain/dice"
	"tenfoot/domain/refusal"
)

// ReactionRoll asks how a monster takes to the party now.
type ReactionRoll struct {
	Modifier int `json:"modifier"`
}

func reactionDice(modifier int) dice.Expr {
	if modifier == 0 {
		return dice.MustParse("2d6")
	}
	return dice.MustParse(fmt.Sprintf("2d6%+d", modifier))
}

// React makes a reaction roll, behind the screen.
func (g *Game) React(number int, req ReactionRoll) error {
	var faults refusal.Faults
	checkModifier(&faults, "/modifier", &req.Modifier)
	if err := faults.Err(); err != nil {
		return err
	}
	if err := g.beginInExcursion(number, ActionReaction); err != nil {
		return err
	}
	roll := g.cup.Roll(dice.Reaction, reactionDice(req.Modifier))
	mood := g.excursion.Procedure.Rules().Mood(roll.Total)
	event := Event{Type: EventReaction, Hidden: true, Reaction: mood, Total: &roll.Total, Text: "Reaction: " + mood + "."}
	event.addHiddenRolls(roll)
	g.entry.Hidden = true
	g.tell(event)
	return nil
}
