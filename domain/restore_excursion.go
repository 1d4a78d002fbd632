package domain

import (
	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// longestClock is the most seconds that a restored clock or calendar may show.
const longestClock = 1 << 40

func (r *Restoration) addExcursion(faults *refusal.Faults, excursion *Excursion) (*Excursion, []ident.ID) {
	excursion.check(faults)
	delete(r.open, excursion.ID)
	if excursion.Status == Open {
		r.open[excursion.ID] = excursion
	}
	faults.AtMost("/status", len(r.open), maxOpenExcursions, "open excursions")
	r.Head.LastExcursion = max(r.Head.LastExcursion, excursion.ID)
	return excursion, []ident.ID{Number(excursion.ID)}
}

func (e *Excursion) check(faults *refusal.Faults) {
	faults.Between("/id", &e.ID, 1, maxExcursionNumber)
	faults.Required("/dungeon", string(e.Dungeon))
	requireOneOf(faults, "/status", e.Status, Open, Ended, Cancelled)
	requireOneOf(faults, "/procedure", e.Procedure, clock.Procedures...)
	ids := make([]ident.ID, len(e.Party))
	for i, member := range e.Party {
		ids[i] = member.Character
		faults.Required(refusal.Pointer("/party").At(i, "room"), string(member.Room))
	}
	checkNames(faults, ids)
	if e.Foretold != nil {
		faults.Text("/foretold", e.Foretold.Name)
	}

	checkMoment(faults, "/began", e.Began)
	within := func(at refusal.Pointer, s clock.Seconds, lo, hi clock.Seconds) {
		faults.Between(at, new(int(s)), int(lo), int(hi))
	}
	c := &e.Clock
	within("/clock/now", c.Now, 0, longestClock)
	within("/clock/held/seconds", c.Held.Seconds, 0, clock.Turn)
	within("/clock/held/resting", c.Held.Resting, 0, c.Held.Seconds)
	within("/clock/rest/ended", c.Rest.Ended, -longestClock, c.Now)
	faults.Between("/clock/rest/owed", &c.Rest.Owed, 0, clock.MaxTurns)
	if !faults.AtMost("/clock/timers", len(c.Timers), 2*maxTimers, "timers") {
		return
	}
	for i, timer := range c.Timers {
		at := refusal.Pointer("/clock/timers").At(i)
		if timer.ID == "" || c.Timer(timer.ID) != &c.Timers[i] {
			faults.Add(at.At("id"), "Each timer needs an id of its own.")
		}
		if err := (&NewTimer{Kind: timer.Kind, Name: timer.Name, Hidden: timer.Hidden}).check(); err != nil {
			faults.Add(at, "%s", err)
		}
		within(at.At("left"), valueOr(timer.Left, 1), 1, maxTimerTurns*clock.Turn)
	}
}
