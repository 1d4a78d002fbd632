package clock

import "slices"

// Procedure names one edition's way of keeping time. There is one clock; a procedure says how it differs.
type Procedure string

// The procedures.
const BX Procedure = "bx"

// Procedures lists them, the default first.
var Procedures = []Procedure{BX}

type procedureRules struct {
	wholeTurns bool
	move       Seconds
	weariness  int
	wandering  Wandering
}

func (p Procedure) rules() procedureRules {
	return procedureRules{wholeTurns: true, move: Turn, weariness: -1, wandering: Wandering{Every: 2, Die: 6, On: []int{1}}}
}

// Takes is the time that a duration costs on this procedure's clock.
func (p Procedure) Takes(duration Seconds) Seconds {
	if p.rules().wholeTurns {
		return Seconds(duration.WholeTurns()) * Turn
	}
	return duration
}

// Move is the time of one move.
func (p Procedure) Move() Seconds { return p.rules().move }

// Wandering is the procedure's own check for wandering monsters.
func (p Procedure) Wandering() Wandering { return p.rules().wandering }

// Wandering says how often to check for a monster, on what die, and which faces bring one.
type Wandering struct {
	Every int   `json:"every"`
	Die   int   `json:"die"`
	On    []int `json:"on"`
}

// DueAfter reports whether a check follows this turn.
func (w Wandering) DueAfter(turn int) bool { return w.Every > 0 && turn%w.Every == 0 }

// Brings reports whether a face brings a monster.
func (w Wandering) Brings(face int) bool { return slices.Contains(w.On, face) }
