package api_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

const millerComes = `{"room": "loft", "dice": {"wandering": [1], "encounter": [2], "surprise": [3, 1], "distance": [1, 2], "reaction": [6, 6]}}`

func (c client) tryReveal(source reply, body any) reply {
	c.t.Helper()
	return c.try("POST", entryPath(source.seq())+"/reveal", body)
}

// reveal gives the new entry as players read it.
func (c client) reveal(source reply, body any) reply {
	c.t.Helper()
	return c.get(entryPath(c.tryReveal(source, body).expect(201).seq()) + "?as=player")
}

func TestARevealedEncounterShowsOnlyWhatThePartyCanTell(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	check := ref.post(trip+"/checks", millerComes)

	seen := ref.reveal(check, nil)

	seen.shows(fmt.Sprintf(`{"action": "reveal", "about": %d, "excursion": 1, "events": [{"type": "revealed", "seq": %[1]d,
		"monster": "the miller", "distance_feet": 30, "surprised": {"party": false, "monster": true}, "rolls": []}]}`, check.seq()))
	assert.NotRegexp(t, "(?i)loft|friendly|prowlers", seen.raw)
	ref.player().try("GET", entryPath(check.seq()), nil).refused(404, "not_found")
}

func TestTheRefereesWordsReplaceTheMonsterOrTheResult(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	const words = `{"text": "A pale shape."}`

	monster := ref.reveal(ref.post(trip+"/checks", millerComes), words)
	draw := ref.reveal(ref.post("/tables/prowlers/rolls", `{"hidden": true, "dice": {"table": [2]}}`), words)

	monster.event("revealed").shows(`{"text": "A pale shape.", "distance_feet": 30}`)
	draw.event("revealed").shows(`{"text": "A pale shape.", "rolls": []}`)
	draw.event("revealed").lacks("table", "total")
	assert.NotContains(t, monster.raw+draw.raw, "miller")
}

func TestTheRefereesWordsKeepTheRollerOutOfIt(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.post("/characters", `{"name": "Assassin", "npc": true}`)
	roll := ref.post("/rolls", `{"notation": "d20", "character": "assassin", "hidden": true}`)

	seen := ref.reveal(roll, `{"text": "A dart flies out of the dark."}`)

	assert.NotRegexp(t, "(?i)assassin", seen.raw+ref.get("/rolls?as=player").raw)
	ref.all("/journal?character=assassin&as=player").is(`[]`)
	ref.reveal(roll, nil).event("revealed").shows(`{"character": "assassin"}`)
}

func TestAHiddenRollDrawNoteOrOmenCanBeRevealed(t *testing.T) {
	t.Parallel()
	ref := newGameUnder(t, "hazard")

	ref.reveal(ref.post("/rolls", `{"notation": "2-in-6", "hidden": true, "dice": {"roll": [2]}}`), nil).
		event("revealed").shows(`{"total": 2, "success": true, "rolls": [{"dice": [{"face": 2}]}]}`)
	assert.Len(t, ref.all("/rolls").list(), 1, "the history has a revealed roll once")
	assert.Len(t, ref.all("/rolls?as=player").list(), 1)

	ref.reveal(ref.post("/tables/flotsam/rolls", `{"hidden": true, "dice": {"table": [3]}}`), nil).
		event("revealed").shows(`{"table": "flotsam", "total": 3, "result": "a wet wig"}`)
	ref.reveal(ref.note("The cook did it.", obj{"hidden": true}), nil).event("revealed").shows(`{"text": "The cook did it."}`)

	omen := ref.reveal(ref.act("wait", obj{"dice": obj{"hazard": []int{5}, "encounter": []int{1}}}), nil)
	omen.event("revealed").shows(`{"text": "Muddy paw prints.", "rolls": []}`)
	assert.NotContains(t, omen.raw, "hounds")
}

func TestOnlyWhatIsHiddenAndStillStandsCanBeRevealed(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	undone := ref.note("Never mind.", obj{"hidden": true})
	ref.undo(undone)

	ref.tryReveal(undone, nil).refused(409, "already_undone")
	ref.tryReveal(ref.note("Said aloud."), nil).refused(422, "invalid")
	ref.tryReveal(ref.post(trip+"/checks", `{"dice": {"wandering": [6]}}`), nil).refused(422, "invalid")
	ref.try("POST", "/journal/99/reveal", nil).refused(404, "not_found")
}

func TestUndoingTheSourceBlanksItsReveals(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	player := ref.player()
	ref.patch(trip, `{"referee": {"foretold": "the miller"}}`)
	check := ref.post(trip+"/checks", millerComes)
	first, takenBack, last := ref.tryReveal(check, nil), ref.tryReveal(check, nil), ref.tryReveal(check, nil)
	ref.undo(takenBack)

	undo := ref.undo(check)

	assert.Equal(t, []string{fmt.Sprint(check.seq()), fmt.Sprint(first.seq()), fmt.Sprint(last.seq())}, undo.at("events").pluck("seq"))
	assert.Equal(t, []string{fmt.Sprint(first.seq()), fmt.Sprint(last.seq())}, player.get(entryPath(undo.seq())).at("events").pluck("seq"))
	player.get(entryPath(first.seq())).shows(`{"undone": true, "events": []}`)
	assert.NotContains(t, player.get("/journal").raw, "miller")
	ref.tryUndo(last.seq()).refused(409, "already_undone")
}
