package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"tenfoot/domain"
	"tenfoot/domain/dice"
	"tenfoot/domain/refusal"
)

func TestEntriesThatChangedStateAreUndoneLatestFirst(t *testing.T) {
	game := newGame(t)
	store := game.searching(`{"characters": ["ash"], "room": "store"}`)
	first := game.must(faces{dice.Search: {1}}, store)
	roll := game.must(nil, func(g *domain.Game) error { return g.Roll(domain.FreeRoll{Notation: "d6", Character: "ash"}) })
	second := game.must(faces{dice.Search: {6}}, store)

	assert.Equal(t, refusal.NotLatest, game.refusal(nil, undoing(first)))
	game.must(nil, undoing(roll))
	undo := game.must(nil, undoing(second))
	assert.Equal(t, refusal.CannotUndo, game.refusal(nil, undoing(undo)))
	assert.Equal(t, refusal.AlreadyUndone, game.refusal(nil, undoing(second)))

	assert.Zero(t, game.must(nil, undoing(first)).Clock.Seconds)
	assert.EqualValues(t, "hatch", game.search("ash", "store", 1).Referee.Secret)
}

func TestAnUndoneStartKeepsItsNumber(t *testing.T) {
	game := newGame(t)
	game.end()
	game.must(nil, undoing(game.start("mill")))

	game.look(func(g *domain.Game) {
		trip, _ := g.Excursion(2)
		assert.Equal(t, domain.Cancelled, trip.Status)
	})
	assert.Equal(t, 3, game.start("mill").Excursion)
}

func TestUndoWillNotPutThePartyInARoomThatIsGone(t *testing.T) {
	game := newGame(t)
	move := game.act(`{"kind": "move", "to": "store"}`)
	game.state.Prep[domain.NewKey(domain.KindRoom, "mill", "gate")] = nil

	assert.Equal(t, refusal.CannotUndo, game.refusal(nil, undoing(move)))
}
