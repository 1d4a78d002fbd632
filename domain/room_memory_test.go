package domain_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tenfoot/domain"
)

func TestPlayersKnowARoomAsTheyLastSawIt(t *testing.T) {
	g := inKeep(t, `{"players_remember_rooms": true}`)
	describe := func(words string) {
		g.dungeon(strings.Replace(keep, `{"id": "shed",`, `{"id": "shed", "description": "`+words+`",`, 1))
	}
	known := func() (room domain.Room) {
		g.look(func(game *domain.Game) { room, _ = game.KnownRoom("keep", "shed") })
		return room
	}
	g.moveTo("shed", nil)
	g.moveTo("yard", nil, `"characters": ["ash", "birch", "dorn"]`)
	describe("Tidy.")
	assert.Equal(t, "Tidy.", known().Description, "Elm is still there")

	g.save(`{"id": "elm", "status": "dead"}`)
	describe("Ransacked.")
	assert.Equal(t, "Tidy.", known().Description)

	g.correctKeep("shed", `"visited": true`)
	describe("Burnt.")
	assert.Equal(t, "Ransacked.", known().Description)

	back := g.moveTo("shed", nil)
	assert.Equal(t, "Burnt.", known().Description)
	g.must(nil, undoing(back))
	assert.Equal(t, "Ransacked.", known().Description)

	g.moveTo("shed", nil)
	g.end()
	describe("Rebuilt.")
	assert.Equal(t, "Burnt.", known().Description)
	g.set(`{}`)
	assert.Equal(t, "Rebuilt.", known().Description)
}

func TestAVisitWithTheSettingOffDropsAnOldMemory(t *testing.T) {
	const remembering = `{"players_remember_rooms": true}`
	g := inKeep(t, remembering)
	g.moveTo("shed", nil)
	g.set(`{}`)
	g.dungeon(strings.Replace(keep, `{"id": "yard",`, `{"id": "yard", "description": "Flooded.",`, 1))
	g.moveTo("yard", nil)
	g.set(remembering)

	var yard domain.Room
	g.look(func(game *domain.Game) { yard, _ = game.KnownRoom("keep", "yard") })
	assert.Equal(t, "Flooded.", yard.Description)
}
