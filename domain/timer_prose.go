package domain

import "tenfoot/domain/clock"

func (g *Game) tellOfTimer(kind EventType, timer clock.Timer, does string, ideas ...idea) {
	g.tell(Event{Type: kind, Hidden: timer.Hidden, Timer: timer.ID, Character: timer.Bearer, Text: g.timerName(timer) + " " + does + "."}, ideas...)
}

func (g *Game) timerName(timer clock.Timer) string {
	if timer.Bearer != "" {
		if bearer := g.Character(timer.Bearer); bearer != nil {
			return timer.Name + " (" + bearer.Name + ")"
		}
	}
	return timer.Name
}

func ifLight(timer clock.Timer, light, effect string) string {
	if timer.Kind == clock.Effect {
		return effect
	}
	return light
}

func timeLeftWords(timer clock.Timer) string {
	if timer.Left == nil {
		return ", with no end"
	}
	return ", with " + timer.Left.Words() + " left"
}
