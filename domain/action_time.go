package domain

import (
	"math"

	"tenfoot/domain/clock"
)

func (g *Game) usualTime(req *Act, actors group) clock.Seconds {
	procedure := g.excursion.Procedure
	switch req.Kind {
	case ActWait:
		return g.excursion.Clock.Wait()
	case ActRest:
		return g.excursion.Clock.RestNeeded()
	case ActMove:
		return procedure.Takes(g.moveTime(req.Feet, actors))
	case ActFlee:
		if req.Rounds != nil {
			return procedure.Takes(toSeconds(*req.Rounds, procedure.Rules().Round))
		}
		return procedure.Takes((g.moveTime(req.Feet, actors) + 1) / 2)
	case ActESP, ActHide:
		return procedure.Takes(clock.Turn / 4)
	case ActFight:
		return procedure.Takes(toSeconds(valueOr(req.Rounds, 1), procedure.Rules().Round))
	default:
		return clock.Turn
	}
}

// moveTime is one move, or a distance at the pace of the slowest mover.
func (g *Game) moveTime(feet *float64, movers group) clock.Seconds {
	if feet == nil {
		return g.excursion.Procedure.Rules().Move
	}
	return clock.Seconds(math.Ceil(*feet * float64(clock.Turn) / float64(g.pace(movers))))
}

// pace is the feet a turn of the slowest.
func (g *Game) pace(members group) int {
	slowest := maxSpeed
	for _, m := range members {
		slowest = min(slowest, g.speed(m.Character))
	}
	return slowest
}

// feetLeft is what remains of a move or flight by feet that was cut short.
func (req *Act) feetLeft(pace int, spent clock.Seconds) float64 {
	covered := float64(pace) * float64(spent) / float64(clock.Turn)
	if req.Kind == ActFlee {
		covered *= 2
	}
	return max(0, *req.Feet-covered)
}
