package domain

import "tenfoot/domain/clock"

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
	id, text := timer.ID, ifLight(*timer, "Put out ", "End ")+g.timerName(*timer)
	return suggestDelete(text, excursion.path("timers", id), func(g *Game) error { return g.EndTimer(excursion.ID, id) })
}
