package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func (c client) tryCorrect(room string, what obj) reply {
	c.t.Helper()
	return c.try("POST", "/corrections", merged(obj{"dungeon": "mill", "room": room}, what))
}

func (c client) correct(room string, what obj) reply {
	c.t.Helper()
	return c.tryCorrect(room, what).expect(201)
}

func TestAnOldMistakeIsCorrectedWithoutUnwindingPlay(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	player := ref.player()
	ref.search("osric", "pantry", 1)
	ref.act("move", obj{"to": "loft", "turns": 6})

	fix := ref.correct("pantry", obj{"secrets": []obj{{"id": "hatch", "discovered": false}, {"id": "recipe", "discovered": true}}})

	player.get(entryPath(fix.seq())).shows(`{"action": "correction", "clock": {"turns": 7}, "events": [{"type": "corrected", "room": "pantry"}]}`)
	player.get(pantry).shows(`{"secrets": [{"text": "A recipe in a jar."}]}`)
	ref.undo(fix)
	player.get(pantry).shows(`{"secrets": [{"text": "A hatch under the sacks."}]}`)
}

func TestPlayersHearOnlyOfCorrectionsThatTheyCanSee(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	player := ref.player()
	const cellar = "/dungeons/mill/rooms/cellar"

	ref.correct("pantry", obj{"secrets": []obj{{"id": "hatch", "discovered": true}}}).shows(`{"hidden": true}`)

	ref.correct("cellar", obj{"visited": true}).lacks("hidden")
	player.get(cellar)
	ref.correct("cellar", obj{"creatures": []obj{{"id": "eels", "gone": true}}}).shows(`{"hidden": true}`)
	ref.get(cellar).shows(`{"visited": true, "creatures": [{"gone": true}]}`)

	unseen := player.get(entryPath(ref.correct("cellar", obj{"visited": false}).seq()))
	unseen.event("corrected").shows(`{"room": null}`)
	assert.NotRegexp(t, "(?i)cellar", unseen.raw)
	player.try("GET", cellar, nil).refused(404, "not_found")
}

func TestResettingSearchesFreesOnlyThoseNamed(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	traps := obj{"method": "room_traps"}
	for _, who := range []string{"osric", "maud"} {
		ref.search(who, "loft", 4)
		ref.search(who, "loft", 6)
		ref.search(who, "loft", 6, traps)
	}

	ref.correct("loft", obj{"reset_searches": []string{"osric"}})

	ref.search("osric", "loft", 4).event("search").shows(`{"found": {"kind": "item"}, "exhausted": false}`)
	ref.search("osric", "loft", 6, traps)
	ref.trySearch("maud", "loft", 4).refused(409, "exhausted")
	ref.trySearch("maud", "loft", 6, traps).refused(409, "already_tried")
}

func TestACorrectionNeedsNoExcursion(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	ref.post("/dungeons", `{"id": "mill", "rooms": [{"id": "gate"}, {"id": "loft"}]}`)

	ref.correct("loft", obj{"visited": true}).lacks("excursion", "clock")

	assert.Equal(t, []string{"loft"}, ref.player().get("/dungeons/mill").at("rooms").pluck("id"))
}

func TestAFaultyCorrectionChangesNothing(t *testing.T) {
	t.Parallel()
	ref, check := untouched(t)
	defer check()
	visit := obj{"visited": true}

	ref.tryCorrect("pantry", nil).invalid("")
	ref.tryCorrect("moon", visit).invalid("/room")
	for pointer, fault := range map[string]obj{
		"/dungeon":              {"dungeon": "barrow"},
		"/room":                 {"room": nil},
		"/secrets/0/id":         {"secrets": []obj{{"id": "snare", "discovered": true}}},
		"/secrets/0/discovered": {"secrets": []obj{{"id": "hatch"}}},
		"/creatures/0/id":       {"creatures": []obj{{"id": "eels", "gone": true}}},
		"/creatures/0/gone":     {"room": "cellar", "creatures": []obj{{"id": "eels"}}},
		"/reset_searches/0":     {"reset_searches": []any{nil}},
		"/reset_searches/1":     {"reset_searches": []string{"wren", "nobody"}},
	} {
		ref.tryCorrect("pantry", merged(visit, fault)).invalid(pointer)
	}
}

func TestCorrectingTheClockPlaysOutNoTurns(t *testing.T) {
	t.Parallel()
	ref := newGameUnder(t, "bx")
	ref.post(timers, `{"kind": "torch"}`)

	fix := ref.patch(trip, `{"clock": {"seconds": 7200, "rest": {"turns_since": 6, "owed": 1}}}`)

	fix.shows(`{"id": 1, "clock": {"turns": 12, "rest": {"turns_since": 6, "owed": 1, "due": true, "penalty": -1}}, "timers": [{"seconds_left": 3600}]}`)
	ref.player().get(entryPath(fix.seq())).shows(`{"action": "correction", "events": [{"type": "excursion_changed"}]}`)
	ref.all("/rolls").is(`[]`)
}

func TestTheRefereeCanForetellAMonsterInSecret(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	const monsterComes = `{"dice": {"wandering": [1], "encounter": [1]}}`

	fix := ref.patch(trip, `{"referee": {"foretold": "2 ghouls"}}`)

	fix.shows(`{"referee": {"foretold": "2 ghouls"}}`)
	ref.player().try("GET", entryPath(fix.seq()), nil).refused(404, "not_found")
	check := ref.post(trip+"/checks", monsterComes)
	check.event("encounter").shows(`{"monster": "2 ghouls", "foretold": true}`)

	ref.undo(check)
	ref.patch(trip, `{"clock": {"seconds": 600}}`).shows(`{"referee": {"foretold": "2 ghouls"}}`)
	ref.patch(trip, `{"referee": {"foretold": null}}`).shows(`{"referee": {"foretold": null}}`)
	ref.post(trip+"/checks", monsterComes).event("encounter").shows(`{"monster": "bog hounds", "foretold": false}`)
}
