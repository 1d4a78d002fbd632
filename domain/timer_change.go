package domain

import (
	"tenfoot/domain/clock"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// TimerChange pauses a timer, sets its time or hands it on. A null time makes it last for ever.
type TimerChange struct {
	Paused      *bool                   `json:"paused"`
	SecondsLeft Nullable[clock.Seconds] `json:"seconds_left"`
	Bearer      Nullable[ident.ID]      `json:"bearer"`
}

// ChangeTimer edits a timer. One left with no time ends.
func (g *Game) ChangeTimer(number int, id ident.ID, req TimerChange) error {
	var faults refusal.Faults
	faults.Between("/seconds_left", new(int(req.SecondsLeft.Value)), 0, int(maxTimerTurns*clock.Turn))
	if req.Paused == nil && !req.SecondsLeft.Set && !req.Bearer.Set {
		faults.Add("", `Give "paused", "seconds_left" or "bearer".`)
	}
	if bearer := req.Bearer.Value; bearer != "" && g.Character(bearer) == nil {
		faults.Add("/bearer", noCharacter, refusal.Quote(bearer))
	}
	if err := faults.Err(); err != nil {
		return err
	}
	timer, err := g.runningTimer(number, id)
	if err != nil {
		return err
	}
	switch left := req.SecondsLeft; {
	case left.Null:
		timer.Wind(nil)
	case left.Set && left.Value == 0:
		return g.EndTimer(number, id)
	case left.Set:
		timer.Wind(&left.Value)
	}
	if req.Bearer.Set {
		g.setBearer(timer, req.Bearer.Value)
	}
	timer.Paused = valueOr(req.Paused, timer.Paused)
	state := ifLight(*timer, "is burning", "is running")
	if timer.Paused {
		state = "is paused"
	}
	g.tellOfTimer(EventTimerChanged, *timer, state+timeLeftWords(*timer))
	return nil
}

// EndTimer puts out a light or ends an effect.
func (g *Game) EndTimer(number int, id ident.ID) error {
	timer, err := g.runningTimer(number, id)
	if err != nil {
		return err
	}
	g.tellTick(clock.Tick{Kind: clock.TimerEnded, Timer: *timer})
	g.excursion.Clock.Stop(id)
	return nil
}

func (g *Game) runningTimer(number int, id ident.ID) (*clock.Timer, error) {
	if err := g.beginInExcursion(number, ActionTimer); err != nil {
		return nil, err
	}
	timer := g.excursion.Clock.Timer(id)
	if timer == nil {
		return nil, refusal.New(refusal.NotFound, "No timer %s is running. It may have run out; read the excursion for those that have not.",
			refusal.Quote(id))
	}
	g.entry.Hidden = timer.Hidden
	return timer, nil
}
