package api

import (
	"net/http"

	"tenfoot/domain"
	"tenfoot/domain/peril"
)

type perilOddsView struct {
	Dice     int                         `json:"dice"`
	Modifier int                         `json:"modifier"`
	Target   int                         `json:"target"`
	Success  fraction                    `json:"success"`
	Wounds   map[peril.Severity]fraction `json:"wounds"`
	Death    fraction                    `json:"death"`
}

func (s *Server) perilOdds(c *call) error {
	q := &c.query
	var target *int
	if q.Has("target") {
		target = new(q.number("target", 0, -peril.MaxModifier, peril.MaxModifier))
	}
	question := domain.PerilQuestion{
		Dice:        q.number("dice", 1, 1, peril.MaxOddsDice),
		Modifier:    q.number("modifier", 0, -peril.MaxModifier, peril.MaxModifier),
		Target:      domain.Aim(&q.faults, peril.Difficulty(q.Get("difficulty")), target),
		Character:   q.id("character"),
		WoundsToDie: q.number("wounds_to_die", 0, 1, peril.MaxWoundsToDie),
	}
	if err := q.err(); err != nil {
		return err
	}
	shown := perilOddsView{Modifier: question.Modifier, Target: question.Target, Wounds: map[peril.Severity]fraction{}}
	var odds peril.Odds
	if err := s.look(c, func(g *domain.Game) (err error) {
		shown.Dice, odds, err = g.PerilOdds(question, c.token.Role)
		return err
	}); err != nil {
		return err
	}
	shown.Success, shown.Death = newFraction(odds.Success), newFraction(odds.Death)
	for severity, chance := range odds.Wounds {
		shown.Wounds[severity] = newFraction(chance)
	}
	return c.json(http.StatusOK, shown)
}
