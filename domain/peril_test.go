package domain_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenfoot/domain"
	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

// inCampaign makes a move of a rule and its request, written as JSON.
func inCampaign[T any](g *game, rule func(*domain.Game, T) error, req string) domain.Move {
	parsed := parse[T](g.t, req)
	return func(game *domain.Game) error { return rule(game, parsed) }
}

// sheet replaces Ash's sheet.
func (g *game) sheet(fields string) {
	g.must(nil, inCampaign(g, (*domain.Game).SaveCharacter, `{"name": "Ash", `+fields+`}`))
}

func (g *game) character(id ident.ID) (c *domain.Character, effective domain.CharacterEffective) {
	g.look(func(game *domain.Game) {
		c = game.Character(id)
		effective = game.Effective(c)
	})
	return c, effective
}

func (g *game) tasking(fields string) domain.Move {
	return inCampaign(g, (*domain.Game).Task, `{"character": "ash"`+fields+`}`)
}

// task has Ash roll a task. Its fields start with a comma.
func (g *game) task(fields string, rolled ...int) domain.Event {
	return g.must(faces{dice.Peril: rolled}, g.tasking(fields)).Events[0]
}

func (g *game) attacking(attackers string, fields ...any) domain.Move {
	return inCampaign(g, (*domain.Game).Attack, `{"defender": "ash", "attackers": [`+attackers+`]`+fmt.Sprint(fields...)+`}`)
}

func (g *game) defend(attackers string, rolled ...int) domain.Event {
	return g.must(faces{dice.Peril: rolled}, g.attacking(attackers)).Events[0]
}

func column[T any](event domain.Event, of func(domain.Result) T) (values []T) {
	for _, result := range event.Results {
		values = append(values, of(result))
	}
	return values
}

func outcomes(event domain.Event) []peril.Outcome {
	return column(event, func(r domain.Result) peril.Outcome { return r.Outcome })
}

func causes(event domain.Event) []peril.Cause {
	return column(event, func(r domain.Result) peril.Cause { return r.Cause })
}

func modifiers(event domain.Event) []int {
	return column(event, func(r domain.Result) int { return r.Modifier })
}

func TestThePerilDieIsReadByItsTotal(t *testing.T) {
	game := newGame(t)

	for total, want := range map[int]peril.Outcome{
		-2: "disaster", 1: "disaster", 2: "setback", 3: "fatigue", 4: "expiration", 5: "locality", 6: "glimmering", 7: "respite", 11: "respite",
	} {
		assert.Equal(t, want, game.task(fmt.Sprint(`, "modifier": `, total-3), 3).Results[0].Outcome, total)
	}
}

func TestEachDifficultyHasItsTarget(t *testing.T) {
	game := newGame(t)

	for fields, target := range map[string]int{
		`, "difficulty": "easy"`: 3, ``: 4, `, "difficulty": "difficult"`: 5, `, "difficulty": "extreme"`: 7, `, "target": 6`: 6,
	} {
		assert.True(t, *game.task(fields+`, "modifier": 1`, target-1).Success, fields)
		assert.False(t, *game.task(fields+`, "modifier": 1`, target-2).Success, fields)
	}
	tired := game.task(`, "difficulty": "easy"`, 3)
	assert.Equal(t, []any{true, peril.Fatigue}, []any{*tired.Success, tired.Results[0].Outcome})
}

const pitAndTrolls = `, "dangers": [{"name": "pit"}, {"name": "trolls"}]`

func TestJumpingThePitAloneAndInTheTrollDen(t *testing.T) {
	game := newGame(t)

	alone := game.task(``, 5)
	assert.Equal(t, []any{true, []peril.Outcome{"locality"}}, []any{*alone.Success, outcomes(alone)})
	den := game.task(pitAndTrolls, 5, 2)
	assert.Equal(t, []any{true, []peril.Outcome{"locality", "setback"}}, []any{*den.Success, outcomes(den)})
	assert.Equal(t, peril.Disaster, game.task(pitAndTrolls, 5, 1).Results[1].Outcome, "an unmodified 1")
	ash, _ := game.character("ash")
	assert.Empty(t, ash.Wounds, "only attacks wound")
}

func TestSuccessCanGoByAllTheDiceOrTheBest(t *testing.T) {
	for rule, want := range map[string][2]bool{"first": {true, false}, "all": {false, false}, "best": {true, true}} {
		game := newGame(t, `{"peril": {"success": "`+rule+`"}}`)
		assert.Equal(t, want, [2]bool{*game.task(pitAndTrolls, 5, 2).Success, *game.task(pitAndTrolls, 2, 5).Success}, rule)
	}
}

func TestModifiersAddUpAndShowTheirWorking(t *testing.T) {
	game := newGame(t)
	game.sheet(`"traits": [{"name": "Deft", "modifier": 2}, {"name": "Weak"}]`)

	event := game.task(`, "modifier": 3, "d20_bonus": 5, "traits": ["deft"], "dangers": [{"name": "pit"}, {"name": "wind", "modifier": -1}]`, 1, 1)
	assert.Equal(t, []int{7, 6}, modifiers(event))
	assert.Equal(t, []peril.Term{
		{Source: "this danger", Value: -1}, {Source: "the roll", Value: 3}, {Source: "Deft", Value: 2}, {Source: "the d20 bonus", Value: 2},
	}, event.Results[1].Modifiers)

	for bonus, want := range map[int]int{0: 0, 1: 1, 4: 1, 5: 2, 8: 2, -1: -1, -5: -2} {
		assert.Equal(t, want, peril.FromD20(bonus), bonus)
	}
}

const lock = `, "dangers": [{"name": "lock"}, {"name": "trap"}, {"name": "guard"}, {"name": "dawn", "fixed": true}]`

func TestAThiefMayChooseToLeaveOutADanger(t *testing.T) {
	game := newGame(t)
	game.sheet(`"skills": [{"name": "Thievery", "rank": 1}]`)

	assert.Len(t, game.task(lock+`, "skill": "thievery"`).Results, 4, "a skill does nothing unasked")
	assert.Equal(t, []int{0, 0, 0}, modifiers(game.task(lock+`, "skill": "thievery", "ignore": ["guard"]`)))
	for _, choice := range []string{
		`"thievery", "ignore": ["trap", "guard"]`, `"thievery", "ignore": ["lock"]`,
		`"thievery", "ignore": ["dawn"]`, `"thievery", "ignore": ["dog"]`, `"juggling"`,
	} {
		assert.Equal(t, refusal.Invalid, game.refusal(nil, game.tasking(lock+`, "skill": `+choice)), choice)
	}
}

func TestGoodPlanningCanLeaveOutEveryDie(t *testing.T) {
	game := newGame(t)

	event := game.task(lock + `, "ignore": ["lock", "trap", "guard", "dawn"]`)
	assert.True(t, *event.Success)
	assert.Empty(t, event.Rolls)

	game.playAs("ash")
	assert.Equal(t, refusal.Forbidden, game.refusal(nil, game.tasking(lock+`, "ignore": ["guard"]`)))
}

func TestADefenderRollsForMightFurtherAttackersDangersAndWounds(t *testing.T) {
	game := newGame(t)
	game.sheet(`"wounds": [{"severity": "major"}]`)
	game.must(nil, inCampaign(game, (*domain.Game).AddCharacter, `{"name": "Ogre", "npc": true, "might": 2}`))

	event := game.must(faces{dice.Peril: {4, 4, 4, 4, 4, 4}}, game.attacking(
		`{"character": "ogre", "modifier": -1}, {"name": "rat", "might": 5, "modifier": -3}`,
		`, "modifier": 2, "dangers": [{"name": "ledge"}]`)).Events[0]
	assert.Equal(t, []peril.Cause{"deed", "might", "might", "attacker", "danger", "wound"}, causes(event))
	assert.Equal(t, []string{"Ogre", "Ogre", "Ogre", "rat", "", ""}, column(event, func(r domain.Result) string { return r.Attacker }))
	assert.Equal(t, []int{1, 1, 1, 1, 1, 1}, modifiers(event), "only the first attacker's penalty counts")
}

func TestAnExpirationInDefenceIsNoWound(t *testing.T) {
	result := newGame(t).defend(`{"name": "duellist"}`, 4).Results[0]

	assert.Equal(t, []any{peril.Expiration, peril.Severity(""), "duellist"}, []any{result.Outcome, result.Wound, result.Attacker})
}

func TestDamageBecomesAModifier(t *testing.T) {
	for damage, want := range map[string]int{"0": 4, "1": 4, "d4": 2, "d6": 0, "d8": -1, "d10": -3, "d12": -4, "10d6": -4} {
		assert.Equal(t, []int{want}, modifiers(newGame(t).defend(`{"name": "blast", "damage": "`+damage+`"}`, 6)), damage)
	}
}

func TestEachKindOfWoundAddsItsDie(t *testing.T) {
	game := newGame(t)

	blow := game.defend(`{"name": "ghoul", "might": 2}`, 1, 2, 3)
	assert.Equal(t, []peril.Severity{"major", "significant", "minor"}, column(blow, func(r domain.Result) peril.Severity { return r.Wound }))
	assert.Len(t, game.task(``).Results, 3, "the major and the minor")
	assert.Len(t, game.task(``).Results, 2, "the minor has cleared")
	assert.Len(t, game.task(`, "wounds": ["significant"]`).Results, 3)

	game.must(nil, func(g *domain.Game) error { return g.Heal("ash", "major") })
	assert.Len(t, game.task(``).Results, 1)
}

func TestDeathComesAtTheLimitOfMajorWounds(t *testing.T) {
	for limit, rolled := range map[int][]int{1: {1, 6, 6}, 2: {1, 1, 6}, 3: {1, 1, 1}} {
		game := newGame(t)
		game.sheet(fmt.Sprint(`"wounds_to_die": `, limit+1))
		assert.False(t, *game.defend(`{"name": "ogre", "might": 2}`, rolled...).Dead)

		game.sheet(fmt.Sprint(`"wounds_to_die": `, limit))
		blow := game.must(faces{dice.Peril: rolled}, game.attacking(`{"name": "ogre", "might": 2}`))
		assert.True(t, *blow.Events[0].Dead)
		assert.Equal(t, refusal.Dead, game.refusal(nil, game.tasking(``)))
		assert.Equal(t, refusal.Dead, game.refusal(nil, game.searching(`{"characters": ["ash"]}`)))

		game.must(nil, undoing(blow))
		assert.Len(t, game.task(``).Results, 1)
	}
}

func TestANaturalOneCanWoundThroughArmour(t *testing.T) {
	for rules, want := range map[string]peril.Severity{`{}`: "significant", `{"peril": {"natural_one": true}}`: "major"} {
		assert.Equal(t, want, newGame(t, rules).defend(`{"name": "rat", "modifier": 1}`, 1).Results[0].Wound)
	}
}

func TestAnOfferIsWorkedOutWhenItIsRolled(t *testing.T) {
	game := newGame(t)
	game.sheet(`"skills": [{"name": "thievery"}]`)
	offer := game.must(nil, game.tasking(lock+`, "offer": true, "ignore": ["trap"]`))
	game.defend(`{"name": "cat"}`, 3)

	game.playAs("ash")
	answer := func(g *domain.Game) error {
		return g.Answer(offer.Seq, domain.Choice{Skill: "thievery", Ignore: []string{"guard"}})
	}
	assert.Equal(t, []peril.Cause{"deed", "danger", "wound"}, causes(game.must(nil, answer).Events[0]))
	assert.Equal(t, refusal.AlreadyActed, game.refusal(nil, answer))
}

func TestSpellsGoByTheVancianTable(t *testing.T) {
	game := newGame(t)
	cast := func(face, modifier, rest int) domain.Entry {
		return game.must(faces{dice.Peril: {face}, dice.Rest: {rest}}, func(g *domain.Game) error {
			return g.Cast(domain.Spell{Character: "ash", Spell: "Sleep", Modifier: modifier})
		})
	}

	for total, want := range map[int][2]bool{
		1: {false, false}, 2: {false, true}, 3: {true, false}, 4: {true, true}, 5: {true, false}, 6: {true, true}, 7: {true, false},
	} {
		event := cast(1, total-1, 2).Events[0]
		assert.Equal(t, want, [2]bool{*event.Works, *event.Forgotten}, total)
		assert.Equal(t, total == 3, *event.RestTurns > 0, total)
	}
	for face, turns := range map[int]int{1: 1, 4: 4, 5: 1, 6: 1} {
		entry := cast(3, 0, face)
		assert.Equal(t, turns, *entry.Events[0].RestTurns)
		assert.Zero(t, entry.Clock.Seconds)
	}
	assert.Contains(t, cast(3, 0, 6).Events[0].Text, "glimmering")
}

// enumerate plays every fall of some dice from the same state, and gives the share in which something held.
func (g *game) enumerate(size int, move domain.Move, holds func(domain.Event) bool) *big.Rat {
	all := 1
	for range size {
		all *= peril.Sides
	}
	held := 0
	for fall := range all {
		var rolled []int
		for rest := fall; len(rolled) < size; rest /= peril.Sides {
			rolled = append(rolled, 1+rest%peril.Sides)
		}
		entry := g.peek(faces{dice.Peril: rolled, dice.Wandering: {}}, move)
		require.Len(g.t, entry.Events[0].Results, size)
		if holds(entry.Events[0]) {
			held++
		}
	}
	return big.NewRat(int64(held), int64(all))
}

func (g *game) perilOdds(q domain.PerilQuestion) (odds peril.Odds) {
	g.look(func(game *domain.Game) { _, odds, _ = game.PerilOdds(q, domain.Referee) })
	return odds
}

func TestAFreshDefendersChanceOfDeath(t *testing.T) {
	t.Parallel()
	game := newGame(t)

	for size, want := range map[int]string{2: "1/36", 3: "2/27", 4: "19/144"} {
		attack := game.attacking(fmt.Sprintf(`{"name": "ogre", "might": %d}`, size-1))
		assert.Equal(t, want, game.enumerate(size, attack, func(e domain.Event) bool { return *e.Dead }).RatString())
		assert.Equal(t, want, game.perilOdds(domain.PerilQuestion{Dice: size}).Death.RatString())
	}
}

func TestPerilOddsMatchEnumerationThroughTheRealRules(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		game := newGame(t, fmt.Sprintf(`{"peril": {"success": %q, "natural_one": %t}}`,
			rapid.SampledFrom([]string{"first", "all", "best"}).Draw(t, "success"), rapid.Bool().Draw(t, "natural one")))
		q := domain.PerilQuestion{Character: "ash", Dice: 2, Modifier: rapid.IntRange(-3, 3).Draw(t, "modifier"), Target: rapid.IntRange(1, 8).Draw(t, "target")}
		dangers := pitAndTrolls
		if rapid.Bool().Draw(t, "wounded") {
			game.sheet(`"wounds": [{"severity": "major"}]`)
			q.Dice, dangers = 1, ""
		}
		odds := game.perilOdds(q)

		task := game.tasking(fmt.Sprintf(`%s, "modifier": %d, "target": %d`, dangers, q.Modifier, q.Target))
		require.Equal(t, game.enumerate(2, task, func(e domain.Event) bool { return *e.Success }).RatString(), odds.Success.RatString())
		attack := game.attacking(fmt.Sprintf(`{"name": "ogre", "might": %d, "modifier": %d}`, q.Dice-1, q.Modifier))
		severity := rapid.SampledFrom(peril.Severities).Draw(t, "severity")
		require.Equal(t, game.enumerate(2, attack, func(e domain.Event) bool {
			return e.Results[0].Wound == severity || e.Results[1].Wound == severity
		}).RatString(), odds.Wounds[severity].RatString())
	})
}
