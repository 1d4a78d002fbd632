package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain"
	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// pack gives the counts of a character's items by name, with -1 for one that is not counted.
func (g *game) pack(id ident.ID) map[string]int {
	c, _ := g.character(id)
	counts := map[string]int{}
	for _, item := range c.Items {
		if counts[item.Name] = -1; item.Count != nil {
			counts[item.Name] = *item.Count
		}
	}
	return counts
}

func (g *game) giving(from, item ident.ID, req string) domain.Move {
	gift := parse[domain.Gift](g.t, req)
	return func(game *domain.Game) error { return game.Give(from, item, gift) }
}

func TestATorchComesFromItsBearerThenFromTheRoom(t *testing.T) {
	g := inKeep(t)
	g.save(`{"id": "ash", "items": [{"name": "Torches", "count": 9}]}`)
	g.save(`{"id": "birch", "items": [{"name": "Brands", "supply": "torch", "count": 1}]}`)
	g.save(`{"id": "elm", "items": [{"name": "Torch"}, {"name": "torch oil", "count": 3}, {"name": "Pitch torches", "count": 1}]}`)
	g.moveTo("shed", nil, `"characters": ["ash"]`)

	for _, owner := range []ident.ID{"elm", "birch"} {
		used := eventsOf(g.timer(`{"kind": "torch", "bearer": "elm"}`), domain.EventSupplyUsed)
		require.Len(t, used, 1)
		assert.Equal(t, []any{owner, 0}, []any{used[0].Character, *used[0].Left})
	}
	assert.Equal(t, []string{"no_supply"}, reminders(g.timer(`{"kind": "torch", "bearer": "elm"}`)))
	assert.Len(t, g.excursion().Clock.Timers, 3)

	g.timer(`{"kind": "lantern", "bearer": "dorn"}`)
	assert.Equal(t, map[string]int{"Torch": -1, "torch oil": 2, "Pitch torches": 0}, g.pack("elm"))
}

func TestAGroupThatCountsNothingNeverRunsOut(t *testing.T) {
	g := inKeep(t)
	g.save(`{"id": "ash", "items": [{"name": "Torches"}]}`)
	assert.Equal(t, []string{"timer_started"}, typesOf(g.timer(`{"kind": "torch", "bearer": "ash"}`)))
}

func TestADoorTakesOneSpikeHoweverOftenItIsSpiked(t *testing.T) {
	g := inKeep(t)
	g.save(`{"id": "dorn", "npc": true, "items": [{"name": "Iron spikes", "count": 12}]}`)
	assert.True(t, eventsOf(g.must(nil, g.working("spike", "shed")), domain.EventSupplyUsed)[0].Hidden, "a retainer's pack is the referee's")
	g.work("spike", "shed")
	assert.Equal(t, 11, g.pack("dorn")["Iron spikes"])
}

func TestAGiftMovesWhatIsGivenAndNoMore(t *testing.T) {
	g := inKeep(t)
	g.save(`{"id": "ash", "items": [{"name": "Torches", "count": 5}, {"name": "Rope"}]}`)
	g.save(`{"id": "elm", "items": [{"name": "Rope ladder", "id": "rope"}]}`)
	g.must(nil, g.giving("ash", "torches", `{"to": "elm", "count": 2}`))
	for _, req := range []string{`{"to": "elm", "count": 4}`, `{"to": "elm", "count": 0}`, `{"to": "ash"}`, `{"to": "nobody"}`} {
		assert.Equal(t, refusal.Invalid, g.refusal(nil, g.giving("ash", "torches", req)), req)
	}
	g.must(nil, g.giving("ash", "torches", `{"to": "elm"}`))
	g.must(nil, g.giving("ash", "rope", `{"to": "elm"}`))
	assert.Equal(t, map[string]int{"Torches": 0}, g.pack("ash"))
	assert.Equal(t, map[string]int{"Torches": 5, "Rope": -1, "Rope ladder": -1}, g.pack("elm"))
}

func TestAnExpirationUsesUpOneOfACountedItem(t *testing.T) {
	g := inKeep(t)
	g.save(`{"id": "ash", "items": [{"name": "Rations", "count": 3}, {"name": "Oil", "count": 0}]}`)
	assert.Equal(t, []string{`PATCH /characters/ash/items/rations {"count":2}`},
		suggested(g.must(faces{dice.Peril: {4}}, inCampaign(g, (*domain.Game).Task, `{"character": "ash"}`))))
}

func TestWeightSlowsThoseWithNoSpeedOfTheirOwn(t *testing.T) {
	g := inKeep(t, `{"encumbrance": "coins"}`)
	g.save(`{"id": "ash", "coins": 300, "items": [{"name": "Spikes", "count": 10, "weight": 5}, {"name": "Pole", "weight": 50}]}`)
	g.save(`{"id": "elm", "coins": 1600, "speed": 150}`)
	_, ash := g.character("ash")
	assert.Equal(t, []int{400, 120}, []int{*ash.Weight, ash.Speed})
	assert.Empty(t, reminders(g.act(`{"kind": "move"}`)))

	g.must(nil, g.loading(`{"gold": 4}`))
	_, ash = g.character("ash")
	_, elm := g.character("elm")
	assert.Equal(t, []int{401, 90, 150}, []int{*ash.Weight, ash.Speed, elm.Speed})
	moved := g.act(`{"kind": "move", "feet": 120}`)
	assert.EqualValues(t, 1200, *moved.Events[0].Seconds)
	assert.Equal(t, []string{"overloaded"}, reminders(moved))
}

func TestTheDeadCanBeLootedButTakeNoGifts(t *testing.T) {
	g := inKeep(t)
	g.save(`{"id": "ash", "items": [{"name": "Rope"}]}`)
	g.save(`{"id": "elm", "status": "dead", "items": [{"name": "Ring"}]}`)
	assert.Equal(t, refusal.Dead, g.refusal(nil, g.giving("ash", "rope", `{"to": "elm"}`)))
	g.must(nil, g.giving("elm", "ring", `{"to": "ash"}`))
	assert.Equal(t, map[string]int{"Rope": -1, "Ring": -1}, g.pack("ash"))
}

func TestOnlyTheRefereeHandsAnItemAcrossASplitParty(t *testing.T) {
	g := inKeep(t, keepSheets)
	g.save(`{"id": "ash", "items": [{"name": "Torches", "count": 5}]}`)
	g.save(`{"id": "fern"}`)
	g.moveTo("shed", nil, `"characters": ["elm"]`)
	g.must(nil, func(game *domain.Game) error { return game.Leave(domain.Current, "dorn") })
	g.must(nil, inCampaign(g, (*domain.Game).Start, `{"dungeon": "keep", "characters": ["dorn"]}`))
	oneTo := func(taker string) domain.Move { return g.giving("ash", "torches", `{"to": "`+taker+`", "count": 1}`) }

	g.playAs("ash")
	assert.Equal(t, refusal.Invalid, g.refusal(nil, oneTo("elm")), "in another room")
	assert.Equal(t, refusal.Invalid, g.refusal(nil, oneTo("dorn")), "in another party")
	g.must(nil, oneTo("birch"))
	g.must(nil, oneTo("fern"))
	g.playAsReferee()
	g.must(nil, oneTo("elm"))
	assert.Equal(t, map[string]int{"Torches": 2}, g.pack("ash"))
}
