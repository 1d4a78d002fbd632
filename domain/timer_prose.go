package domain

import "tenfoot/domain/clock"

func (g *Game) tellOfTimer(kind EventType, timer clock.Timer, does string, ideas ...idea) {
	g.tell(Event{Type: kind, Hidden: timer.Hidden, Timer: timer.ID, Character: timer.Bearer, Text: g.timerName(timer) + " " + does + "."}, ideas...)
}

// suggestRelight suggests another torch or lantern in place of one that has gone out.
func (g *Game) suggestRelight(old clock.Timer) []idea {
	if old.Kind != clock.Torch && old.Kind != clock.Lantern {
		return nil
	}
	text, fields := "Light a new torch", body{"kind": old.Kind}
	if old.Kind == clock.Lantern {
		text = "Refill the lantern"
	}
	for _, m := range g.livingParty() {
		if m.ID == old.Bearer {
			text, fields["bearer"] = text+" for "+m.Name, m.ID
		}
	}
	return []idea{suggestInExcursion(g.excursion, text, "timers", fields, (*Game).StartTimer)}
}

func (g *Game) suggestEndTimer(excursion *Excursion, timer *clock.Timer) idea {
	id := timer.ID
	return suggestDelete(ifLight(*timer, "Put out ", "End ")+g.timerName(*timer), excursion.path("timers", id), func(g *Game) error { return g.EndTimer(excursion.ID, id) })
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
