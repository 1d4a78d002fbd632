package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tenfoot/domain"
	"tenfoot/domain/dice"
	"tenfoot/domain/refusal"
)

func (g *game) bring(req string, scripted faces) domain.Event {
	return g.must(scripted, inExcursion(g, (*domain.Game).Meet, req)).Events[0]
}

func (g *game) omenIn(room string, face int) domain.Event {
	return g.must(faces{dice.Encounter: {face}}, inExcursion(g, (*domain.Game).GiveOmen, `{"room": "`+room+`"}`)).Events[0]
}

func TestAFailedForcingWarnsWhatIsBehindForTheExcursion(t *testing.T) {
	g := inKeep(t)
	surprises := func() bool {
		return g.bring(`{"creature": "bats", "room": "loft"}`, faces{dice.Surprise: {6, 1}}).Surprised.Monster
	}
	assert.True(t, surprises())
	g.work("force", "loft", 6, 1)
	assert.False(t, surprises())
	g.end()
	g.start("keep")
	assert.True(t, surprises())
}

func TestAReactionPastEitherEndTakesTheNearestResult(t *testing.T) {
	g := inKeep(t)
	assert.Equal(t, "friendly", g.bring(`{"monster": "a pedlar", "reaction_modifier": 3}`, faces{dice.Reaction: {6, 6}}).Reaction)
	parley := g.must(faces{dice.Reaction: {1, 1}}, inExcursion(g, (*domain.Game).React, `{"modifier": -3}`))
	assert.True(t, parley.Hidden)
	assert.Equal(t, "attacks", parley.Events[0].Reaction)
	assert.Equal(t, -1, *parley.Events[0].Total)
}

func TestAForetoldMonsterWaitsForADrawOnItsOwnTable(t *testing.T) {
	g := inKeep(t)
	assert.Equal(t, "Fish bones.", g.omenIn("hall", 1).Found.Value.Text)
	for _, req := range []string{`{"monster": "a pedlar"}`, `{"creature": "bats", "room": "loft"}`, `{"room": "crypt"}`} {
		assert.False(t, *g.bring(req, nil).Foretold, req)
	}
	assert.True(t, *g.bring(`{}`, nil).Foretold)

	g.omenIn("hall", 2)
	g.omenIn("crypt", 2)
	assert.Equal(t, "an oar", g.excursion().Foretold.Name)

	g.must(nil, inExcursion(g, (*domain.Game).CorrectExcursion, `{"referee": {"foretold": "a dragon"}}`))
	assert.Equal(t, "a dragon", g.bring(`{}`, nil).Monster)
}

func TestALevelOverridesTheWanderingSettingFieldByField(t *testing.T) {
	g := inKeep(t, `{"wandering": {"die": 8}}`)
	moved := g.moveTo("crypt", faces{dice.Wandering: {5}})
	assert.Equal(t, "1d8", eventsOf(moved, domain.EventWanderingCheck)[0].Rolls[0].Notation)
	assert.Len(t, eventsOf(moved, domain.EventEncounter), 1)
}

func TestOnlyALongFlightByRoundsTires(t *testing.T) {
	g := inKeep(t)
	for _, c := range []struct {
		rounds string
		owed   int
	}{{"29", 0}, {"30", 3}, {"30", 6}} {
		g.act(`{"kind": "flee", "rounds": ` + c.rounds + `}`)
		assert.Equal(t, c.owed, g.excursion().Clock.Rest.Owed)
	}
	assert.Equal(t, refusal.Invalid, g.refusal(nil, g.acting(`{"kind": "flee", "rounds": 3, "feet": 30}`)))

	g = inKeep(t, `{"procedure": "odnd"}`)
	assert.Equal(t, refusal.Invalid, g.refusal(nil, g.acting(`{"kind": "flee", "rounds": 3}`)))
}

func TestAnInterruptedMoveSaysHowFarIsLeft(t *testing.T) {
	g := inKeep(t)
	moved := g.moveTo("hall", faces{dice.Wandering: {1}}, `"feet": 500`)
	assert.InDelta(t, 260, *moved.Events[0].FeetLeft, 0)
	assert.Empty(t, reminders(moved))
}

func TestUnderPerilNothingWandersAndNobodyTires(t *testing.T) {
	g := inKeep(t, `{"procedure": "peril", "wandering": {"every": 1}}`)
	waited := g.moveTo("crypt", nil, `"turns": 7`)
	assert.Empty(t, eventsOf(waited, domain.EventWanderingCheck))
	assert.Zero(t, waited.Clock.Rest.Penalty)
}
