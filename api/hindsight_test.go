package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Cases where one change reaches further than it seems to.

func TestUndoDoesNotMarkANewDocumentWithADeletedOnesPast(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	const crypt = `{"id": "crypt", "rooms": [{"id": "a"}]}`
	ref.post("/dungeons", crypt)
	ref.post("/corrections", `{"dungeon": "crypt", "room": "a", "visited": true}`)
	unvisit := ref.post("/corrections", `{"dungeon": "crypt", "room": "a", "visited": false}`)
	ref.delete("/dungeons/crypt")
	ref.post("/dungeons", crypt)
	ref.undo(unvisit)
	ref.player().try("GET", "/dungeons/crypt/rooms/a", nil).refused(404, "not_found")

	const once = `{"id": "once", "no_repeat": true, "entries": [{"text": "a"}, {"text": "b"}, {"text": "c"}]}`
	draw := func() reply { return ref.post("/tables/once/rolls", `{"dice": {"table": [1]}}`) }
	ref.post("/tables", once)
	draw()
	second := draw()
	ref.delete("/tables/once")
	ref.post("/tables", once)
	ref.undo(second)
	assert.Equal(t, "a", draw().event("table_roll").str("result"))
}

func TestWhateverChangesThePlayersViewMakesAnEntryThatTheySee(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.patch("/dungeons/mill/rooms/cellar", `{"secrets": [{"id": "hatch", "kind": "door", "to": "pantry"}]}`)
	ref.act("move", obj{"to": "pantry"})
	player := ref.player()

	for _, change := range []call{
		{"POST", "/corrections", `{"dungeon": "mill", "room": "cellar", "secrets": [{"id": "hatch", "discovered": true}]}`},
		{"PATCH", "/characters/maud", `{"npc": true}`},
	} {
		assert.NotContains(t, player.get(entryPath(change.by(ref).seq())).raw, "cellar")
	}
}

func TestARefusalTellsAPlayerNothingOfARoomThatTheyFledInto(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.act("flee", obj{"to": "hall"})
	wren := ref.player("wren")

	assert.NotContains(t, wren.trySearch("wren", "", 4).invalid("/area").raw, "north")
	assert.Equal(t, wren.trySearch("wren", "loft", 4).raw, wren.trySearch("wren", "hall", 4).raw)
}

func TestAnUnkeyedRoomHearsItsKeyedNeighbourAndCanBeKeyedLater(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	ref.post("/characters", `{"name": "Wren"}`)
	ref.post("/dungeons", `{"id": "module", "improvised": true,
		"rooms": [{"id": "lair", "creatures": [{"name": "ogre", "omen": "Snoring."}], "exits": [{"to": "5"}]}]}`)
	ref.post("/excursions", `{"dungeon": "module", "room": 5}`)

	assert.Equal(t, "Snoring.", ref.search("wren", "", 3).event("search").str("found.text"))
	assert.Equal(t, []string{"lair", "5"}, ref.all("/dungeons/module/rooms").pluck("id"))
	ref.patch("/dungeons/module/rooms/5", `{"name": "Larder"}`).shows(`{"name": "Larder", "visited": true}`)
}

func TestAReplayOwnsUpToItsEntryWhenTheCharacterHasGone(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	keyed := ref.with("Idempotency-Key", "once")
	first := keyed.post("/characters", `{"name": "Tam"}`)
	ref.delete("/characters/tam")

	again := keyed.try("POST", "/characters", `{"name": "Tam"}`).refused(404, "not_found")
	assert.Equal(t, first.seq(), again.seq())
	ref.all("/characters").is(`[]`)
}
