package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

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
