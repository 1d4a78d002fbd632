package domain_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenfoot/domain"
	"tenfoot/domain/dice"
	"tenfoot/domain/refusal"
)

const (
	odnd   = `{"procedure": "odnd"}`
	bx     = `{"procedure": "bx"}`
	hazard = `{"procedure": "hazard"}`
)

func TestHowLongEachActionTakes(t *testing.T) {
	for req, want := range map[string][2]int{
		`"move"`:                   {300, 600},
		`"move", "feet": 61`:       {305, 600},
		`"move", "feet": 0.1`:      {1, 600},
		`"move", "feet": 240`:      {1200, 1200},
		`"flee"`:                   {150, 600},
		`"flee", "feet": 360`:      {900, 1200},
		`"rest"`:                   {600, 600},
		`"esp"`:                    {150, 600},
		`"hide"`:                   {150, 600},
		`"load"`:                   {600, 600},
		`"other"`:                  {600, 600},
		`"fight"`:                  {60, 600},
		`"fight", "rounds": 61`:    {3660, 1200},
		`"wait"`:                   {600, 600},
		`"other", "turns": 0`:      {0, 0},
		`"other", "turns": 0.3333`: {200, 600},
		`"other", "minutes": 10.5`: {630, 1200},
	} {
		for i, rules := range []string{odnd, bx} {
			assert.EqualValues(t, want[i], newGame(t, rules).act(`{"kind": `+req+`}`).Clock.Seconds, "%s under %s", req, rules)
		}
	}
}

func TestThePartyMovesAtThePaceOfItsSlowestMover(t *testing.T) {
	game := newGame(t, odnd)
	game.must(nil, func(g *domain.Game) error { return g.SaveCharacter(domain.Character{ID: "dorn", Speed: new(60)}) })

	assert.EqualValues(t, 300, *game.act(`{"kind": "move", "feet": 30}`).Events[0].Seconds)
	assert.EqualValues(t, 150, *game.act(`{"kind": "move", "feet": 30, "characters": ["ash"]}`).Events[0].Seconds)
	assert.Equal(t, refusal.Invalid, game.refusal(nil, game.acting(`{"kind": "move", "feet": 8641}`)), "that is over 144 turns")
}

func TestTwoHalfTurnsAddUpToATurn(t *testing.T) {
	game := newGame(t, odnd)

	assert.Equal(t, []string{"action"}, typesOf(game.act(`{"kind": "move"}`)))
	assert.Equal(t, []string{"action", "turn_ended", "wandering_check"}, typesOf(game.act(`{"kind": "move"}`)))
}

func TestAnExcursionKeepsItsProcedure(t *testing.T) {
	game := newGame(t, odnd)
	game.set(bx)

	assert.EqualValues(t, 150, game.act(`{"kind": "esp"}`).Clock.Seconds)
	assert.Len(t, eventsOf(game.must(faces{dice.Wandering: {6}}, game.acting(`{"kind": "wait"}`)), domain.EventEncounter), 1)
}

func TestAnActionOfATurnOrLessCompletesThoughAMonsterComes(t *testing.T) {
	game := newGame(t, odnd)
	game.act(`{"kind": "esp"}`)

	entry := game.must(faces{dice.Wandering: {6}}, game.acting(`{"kind": "load"}`))
	assert.False(t, *entry.Events[0].Interrupted)
	assert.EqualValues(t, 750, entry.Clock.Seconds)
}

func TestATurnsEndIsPlayedOutInOrder(t *testing.T) {
	game := newGame(t)
	game.timer(`{"kind": "torch"}`)
	game.act(`{"kind": "wait", "turns": 5}`)
	game.must(nil, inExcursion(game, (*domain.Game).CorrectExcursion, `{"clock": {"rest": {"turns_since": 4}}}`))

	assert.Equal(t, []string{"action", "turn_ended", "timer_ended", "wandering_check", "encounter", "rest_due", "hour_ended"},
		typesOf(game.must(faces{dice.Wandering: {1}}, game.acting(`{"kind": "wait"}`))))
}

func TestTheHazardDieIsRolledEveryTurn(t *testing.T) {
	game := newGame(t, hazard)
	game.timer(`{"kind": "lantern"}`)
	game.timer(`{"kind": "torch"}`)

	entry := game.must(faces{dice.Hazard: {2, 3, 4, 5, 6, 1}, dice.Encounter: {1}}, game.acting(`{"kind": "wait", "turns": 9}`))
	var outcomes []string
	rolled := eventsOf(entry, domain.EventHazard)
	for _, event := range rolled {
		outcomes = append(outcomes, event.Outcome)
	}
	assert.Equal(t, []string{"fatigue", "expiration", "locality", "omen", "free", "encounter"}, outcomes)
	assert.EqualValues(t, "torch-1", rolled[1].Timer)
	assert.Equal(t, "Fish bones.", rolled[3].Found.Value.Text)
	assert.True(t, *eventsOf(entry, domain.EventEncounter)[0].Foretold)
	assert.Zero(t, entry.Clock.Rest.Penalty)
}

// clockwork is what an entry shows of time passing.
func clockwork(entry domain.Entry) (ticks []string) {
	for _, e := range entry.Events[1:] {
		ticks = append(ticks, string(e.Type)+" "+e.Text)
	}
	return ticks
}

func TestManyTurnsAtOnceEqualSingleTurns(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := fmt.Sprintf(`{"procedure": %q, "overshoot": %q}`,
			rapid.SampledFrom([]string{"odnd", "bx"}).Draw(t, "procedure"), rapid.SampledFrom([]string{"carry", "drop"}).Draw(t, "overshoot"))
		before := rapid.SliceOfN(rapid.SampledFrom([]string{"esp", "move", "flee", "rest", "load"}), 0, 6).Draw(t, "before")
		kind, turns := rapid.SampledFrom([]string{"wait", "rest"}).Draw(t, "kind"), rapid.IntRange(1, 14).Draw(t, "turns")
		spell := rapid.IntRange(1, 40).Draw(t, "quarter turns of a spell")

		var ticks [2][]string
		games := [2]*game{newGame(t, rules), newGame(t, rules)}
		for _, game := range games {
			game.timer(`{"kind": "torch"}`)
			for _, kind := range before {
				game.act(`{"kind": "` + kind + `"}`)
			}
			game.timer(fmt.Sprintf(`{"kind": "effect", "turns": %g}`, float64(spell)/4))
		}
		ticks[0] = clockwork(games[0].act(fmt.Sprintf(`{"kind": %q, "turns": %d}`, kind, turns)))
		for range turns {
			ticks[1] = append(ticks[1], clockwork(games[1].act(fmt.Sprintf(`{"kind": %q, "turns": 1}`, kind)))...)
		}

		require.Equal(t, games[1].excursion(), games[0].excursion())
		require.Equal(t, ticks[1], ticks[0])
	})
}

type modelAction struct {
	turns float64
	rest  bool
}

// odndModel follows the published analysis of the 1974 procedure. Actions are taken until they fill
// a turn, then monsters are checked for, and each six turns are judged by whether one action was a rest.
// It gives the actions after which checks fall, and each hour's verdict.
func odndModel(actions []modelAction) (checks []int, rested []bool) {
	filled, didRest := 0.0, false
	for i, action := range actions {
		filled, didRest = filled+action.turns, didRest || action.rest
		if filled < 1 {
			continue
		}
		filled, checks = 0, append(checks, i)
		if len(checks)%6 == 0 {
			rested, didRest = append(rested, didRest), false
		}
	}
	return checks, rested
}

// bxModel is the same for 1981, where any action is a turn, and a check follows each pair.
func bxModel(actions []modelAction) (checks []int, rested []bool) {
	for i := 1; i < len(actions); i += 2 {
		checks = append(checks, i)
	}
	for hour := range slices.Chunk(actions, 6) {
		if len(hour) == 6 {
			rested = append(rested, slices.ContainsFunc(hour, func(a modelAction) bool { return a.rest }))
		}
	}
	return checks, rested
}

func TestChecksAndVerdictsMatchAnIndependentModel(t *testing.T) {
	t.Parallel()
	for procedure, model := range map[string]func([]modelAction) ([]int, []bool){"odnd": odndModel, "bx": bxModel} {
		t.Run(procedure, rapid.MakeCheck(func(t *rapid.T) {
			choices := []modelAction{{1, true}, {1, false}, {0.125, false}, {0.25, false}, {0.5, false}, {0.75, false}, {0.875, false}}
			actions := rapid.SliceOfN(rapid.SampledFrom(choices), 12, 40).Draw(t, "actions")
			game := newGame(t, `{"overshoot": "drop", "procedure": "`+procedure+`"}`)

			var (
				checks []int
				rested []bool
			)
			for i, action := range actions {
				kind := "other"
				if action.rest {
					kind = "rest"
				}
				entry := game.act(fmt.Sprintf(`{"kind": %q, "turns": %g}`, kind, action.turns))
				for range eventsOf(entry, domain.EventWanderingCheck) {
					checks = append(checks, i)
				}
				for _, hour := range eventsOf(entry, "hour_ended") {
					rested = append(rested, *hour.Rested)
				}
			}
			wantChecks, wantRested := model(actions)
			require.Equal(t, wantChecks, checks)
			require.Equal(t, wantRested, rested)
		}))
	}
}
