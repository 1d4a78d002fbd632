package domain

import (
	"cmp"
	"slices"

	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// CalendarTimer outlasts excursions: a charm, a ransom, a full moon.
type CalendarTimer struct {
	ID     ident.ID      `json:"id"`
	Name   string        `json:"name"`
	Ends   clock.Seconds `json:"ends"`
	Hidden bool          `json:"hidden,omitzero"`
}

// NewCalendarTimer asks for one.
type NewCalendarTimer struct {
	Name string `json:"name"`
	Period
	Hidden bool `json:"hidden"`
}

// StartCalendarTimer sets a timer. Hidden ones are counted and limited apart, so that the others give none away.
func (g *Game) StartCalendarTimer(req NewCalendarTimer) error {
	var faults refusal.Faults
	faults.Required("/name", req.Name)
	faults.Name("/name", req.Name)
	length, calendar := req.length(&faults), g.Calendar()
	alike := slices.DeleteFunc(slices.Clone(calendar.Timers), func(t CalendarTimer) bool { return t.Hidden != req.Hidden })
	if len(alike) >= maxTimers {
		faults.Add("", "The limit is %d timers on the calendar, and as many hidden ones. End one first.", maxTimers)
	}
	if err := faults.Err(); err != nil {
		return err
	}

	series := "calendar"
	if req.Hidden {
		series = "hidden-calendar"
	}
	timer := CalendarTimer{ID: nextID(&calendar.TimersMade, series), Name: req.Name, Ends: g.currentMoment() + length, Hidden: req.Hidden}
	calendar.Timers = append(calendar.Timers, timer)
	event := Event{Type: EventTimerStarted, Hidden: timer.Hidden, Timer: timer.ID, Text: timer.Name + " begins, and lasts until " + dateWords(timer.Ends) + "."}
	event.Day, event.Time = timer.Ends.Date()
	g.entry.Action, g.entry.Hidden = ActionTimer, timer.Hidden
	g.tell(event)
	return nil
}

// currentMoment is the time at the table: the calendar's, or that of the only open excursion if it has run ahead.
func (g *Game) currentMoment() clock.Seconds {
	now := g.Calendar().Now
	if excursion := g.onlyOpenExcursion(); excursion != nil {
		return max(now, excursion.now())
	}
	return now
}

// EndCalendarTimer ends a timer early.
func (g *Game) EndCalendarTimer(id ident.ID) error {
	ended := g.endCalendarTimers(func(t CalendarTimer) bool { return t.ID == id })
	if len(ended) == 0 {
		return refusal.New(refusal.NotFound, "No timer %s is on the calendar. It may have run out; read the calendar for those that have not.", refusal.Quote(id))
	}
	g.entry.Action, g.entry.Hidden = ActionTimer, ended[0].Hidden
	return nil
}

// endTimersDueBy ends the timers that a clock has come to, above ground or below.
func (g *Game) endTimersDueBy(moment clock.Seconds) {
	g.endCalendarTimers(func(t CalendarTimer) bool { return t.Ends <= moment })
}

func (g *Game) endCalendarTimers(ends func(CalendarTimer) bool) []CalendarTimer {
	calendar := g.Calendar()
	ended := slices.DeleteFunc(slices.Clone(calendar.Timers), func(t CalendarTimer) bool { return !ends(t) })
	slices.SortStableFunc(ended, func(a, b CalendarTimer) int { return cmp.Compare(a.Ends, b.Ends) })
	for _, timer := range ended {
		g.tell(Event{Type: EventType(clock.TimerEnded), Hidden: timer.Hidden, Timer: timer.ID, Text: timer.Name + " ends."})
	}
	calendar.Timers = slices.DeleteFunc(calendar.Timers, ends)
	return ended
}
