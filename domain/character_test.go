package domain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

func TestAnAncestryIsReadAsPeopleWriteIt(t *testing.T) {
	g := newGame(t)
	for ancestry, want := range map[string][3]int{
		"High Elf": {8, 2, 1}, "elven": {8, 2, 1}, "Dwarves": {8, 1, 2}, "Hill-dwarf (exiled)": {8, 1, 2}, "Hobbits": {8, 1, 1},
		"Half-Elf": {6, 1, 1}, "half orc": {6, 1, 1}, "Shelf mimic": {6, 1, 1},
	} {
		g.save(`{"id": "ash", "ancestry": "` + ancestry + `"}`)
		_, is := g.character("ash")
		assert.Equal(t, want, [3]int{is.SearchDie, *is.Chances.SecretDoors, *is.Chances.RoomTraps}, ancestry)
	}
}

func TestACharactersOwnLevelsComeFirst(t *testing.T) {
	g := newGame(t)
	g.save(`{"id": "ash", "xp": 1200, "xp_levels": [1200, 2400]}`)
	_, is := g.character("ash")
	assert.Equal(t, 2, is.Level)
}

func TestPlayersHearOfARetainersDeathButNotOfTheSheet(t *testing.T) {
	g := newGame(t)
	g.save(`{"id": "wat", "name": "Wat", "npc": true, "wounds_to_die": 1}`)
	assert.Equal(t, "Wat", g.must(nil, inExcursion(g, (*domain.Game).Join, `{"character": "wat"}`)).Events[0].Name)
	assert.True(t, g.save(`{"id": "wat", "name": "Wat", "npc": true, "wounds_to_die": 1, "coins": 3}`).Hidden)

	died := g.must(nil, func(game *domain.Game) error {
		return game.AddWound("wat", peril.Wound{Severity: peril.Major, Text: "the old curse"})
	})
	require.Len(t, died.Events, 2)
	assert.Equal(t, []bool{false, true, false}, []bool{died.Hidden, died.Events[0].Hidden, died.Events[1].Hidden})
	assert.Equal(t, "Wat is dead.", died.Events[1].Text)
}

func TestAPlayersCurrentExcursionIsWhereTheirCharactersAre(t *testing.T) {
	g := newGame(t)
	g.save(`{"id": "fir"}`)
	g.must(nil, inCampaign(g, (*domain.Game).Start, `{"dungeon": "mill", "characters": ["fir"]}`))
	search := g.searching(`{"characters": ["fir"]}`)
	assert.Equal(t, refusal.NotFound, g.refusal(nil, search))
	g.playAs("fir")
	assert.Equal(t, 2, g.must(nil, search).Excursion)
}
