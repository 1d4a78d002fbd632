package domain

import (
	"fmt"

	"tenfoot/domain/clock"
	"tenfoot/domain/refusal"
)

func (g *Game) tellTick(tick clock.Tick) {
	event := Event{Type: EventType(tick.Kind)}
	switch tick.Kind {
	case clock.TurnEnded:
		event.Turn, event.Text = tick.Turn, fmt.Sprintf("Turn %d ends.", tick.Turn)
	case clock.TimerLow:
		g.tellOfTimer(event.Type, tick.Timer, ifLight(tick.Timer, "is burning low", "is wearing off"))
		return
	case clock.TimerEnded:
		g.tellOfTimer(event.Type, tick.Timer, ifLight(tick.Timer, "goes out", "ends"), g.suggestRelight(tick.Timer)...)
		return
	case clock.RestDue:
		event.Text = "The party needs to rest."
		g.tell(event, g.suggestRest())
		return
	case clock.HourEnded:
		event.Rested, event.Text = &tick.Rested, "An hour has passed without rest."
		if tick.Rested {
			event.Text = "An hour has passed, with a turn of rest in it."
		}
	}
	g.tell(event)
}

// suggestRest suggests the rest that has fallen due, unless the same entry goes on to take it.
func (g *Game) suggestRest() idea {
	excursion := g.excursion
	return suggestInExcursion(excursion, "Rest", "actions", body{"kind": ActRest}, func(trial *Game, number int, req Act) error {
		if !excursion.Reading().Rest.Due {
			return refusal.At("", "No rest is due.")
		}
		return trial.Act(number, req)
	})
}
