package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
)

// playEvening makes entries 5 to 10, after the three characters and the start. Entry 8 is hidden.
func playEvening(t *testing.T) client {
	t.Helper()
	ref := newGame(t)
	ref.post(trip+"/searches", `{"characters": ["wren", "osric"], "room": "pantry", "dice": {"search": [4, 5]}}`)
	ref.search("maud", "loft", 1)
	ref.post("/rolls", `{"notation": "2-in-6", "character": "maud", "dice": {"roll": [2]}}`)
	ref.post("/rolls", `{"notation": "d20", "hidden": true}`)
	ref.post(trip+"/end", nil)
	ref.note("Home for tea.", obj{"about": 6})
	return ref
}

func seqs(list doc) string {
	list.t.Helper()
	return strings.Join(list.pluck("seq"), " ")
}

func TestTheJournalHoldsEachReplyAsItWasGiven(t *testing.T) {
	t.Parallel()
	ref := newGame(t)

	entry := ref.search("wren", "pantry", 3, obj{"client_ref": "tap-7"})

	entry.shows(`{"seq": 5, "client_ref": "tap-7"}`)
	assert.Equal(t, 5, entry.seq())
	assert.True(t, strings.HasSuffix(entry.str("at"), "Z"), "times are in UTC")
	ref.get("/journal/5").is(entry.raw)
	ref.all("/journal?after=4").only().is(entry.raw)
	ref.try("GET", "/journal/6", nil).refused(404, "not_found")
}

func TestTheJournalIsFilteredAndPagedEitherWay(t *testing.T) {
	t.Parallel()
	ref := playEvening(t)

	for query, want := range map[string]string{
		"order=asc":                       "1 2 3 4 5 6 7 8 9 10",
		"order=desc":                      "10 9 8 7 6 5 4 3 2 1",
		"after=7":                         "8 9 10",
		"after=4&order=desc":              "3 2 1",
		"after=4&order=desc&as=player":    "3 2 1",
		"after=6&as=player":               "7 9 10",
		"action=roll":                     "7 8",
		"action=roll&as=player":           "7",
		"excursion=1":                     "4 5 6 7 9 10",
		"excursion=2":                     "",
		"dungeon=mill&order=desc":         "10 9 7 6 5 4",
		"room=Pantry":                     "5",
		"character=maud&after=4":          "6 7",
		"character=osric&action=search":   "5",
		"character=osric&room=loft":       "",
		"character=nobody&order=desc":     "",
		"action=character&character=wren": "1",
	} {
		assert.Equal(t, want, seqs(ref.all("/journal?"+query)), query)
		assert.Equal(t, want, seqs(ref.all("/journal?limit=2&"+query)), "%s, in pages", query)
	}
	ref.get("/journal?limit=10").shows(`{"next": null}`)
}

func TestTheRollHistoryListsEveryRoll(t *testing.T) {
	t.Parallel()
	ref := playEvening(t)

	ref.all("/rolls").shows(`[
		{"seq": 5, "purpose": "search", "notation": "1d8", "total": 4, "excursion": 1, "character": "wren", "room": "pantry", "undone": false},
		{"seq": 5, "purpose": "scavenge", "hidden": true, "character": "wren"},
		{"seq": 5, "purpose": "search", "total": 5, "character": "osric"},
		{"seq": 6, "purpose": "search", "room": "loft"},
		{"seq": 7, "purpose": "roll", "total": 2, "success": true, "excursion": 1, "character": "maud"},
		{"seq": 8, "purpose": "roll", "hidden": true, "excursion": null, "character": null, "room": null}]`)

	for query, want := range map[string]string{
		"after=5":                  "6 7 8",
		"after=6&order=desc":       "5 5 5",
		"purpose=search":           "5 5 6",
		"character=wren":           "5 5",
		"room=loft":                "6",
		"excursion=1&dungeon=mill": "5 5 5 6 7",
		"action=roll":              "7 8",
		"as=player":                "5 5 6 7",
	} {
		assert.Equal(t, want, seqs(ref.all("/rolls?limit=1&"+query)), query)
	}
	backwards := valueAs[[]any](ref.all("/rolls?limit=2&order=desc"))
	slices.Reverse(backwards)
	assert.Equal(t, ref.all("/rolls").value, backwards)
}

func TestPlainTextIsForTheTerminal(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	terminal := ref.with("Accept", "text/plain")

	entry := terminal.search("wren", "pantry", 1)

	assert.Equal(t, "text/plain; charset=utf-8", entry.header.Get("Content-Type"))
	assert.Contains(t, entry.raw, "A hatch under the sacks.")
	assert.Contains(t, terminal.get("/journal").raw, terminal.get("/journal/5").raw)
	assert.Contains(t, strings.ToLower(terminal.get(trip).raw), "wren")
	ref.with("Accept", "text/plain, application/json").get("/journal/5").shows(`{"seq": 5}`)
	assert.Nil(t, ref.with("Accept", "text/plain, application/json;q=0.5").get("/journal/5").value)
}

func TestPlainTextCannotDriveTheTerminal(t *testing.T) {
	t.Parallel()
	const controls = "\x1b[2J\x1b]0;title\a\r\b\u009b31m\u202e"
	ref := newGame(t)
	ref.patch("/characters/wren", obj{"name": "Wren" + controls})
	ref.patch(pantry, obj{"name": "Pantry" + controls})
	ref.patch("/tables/prowlers", obj{"entries": []obj{{"text": "hounds" + controls}}})
	ref.search("wren", "loft", 3)
	ref.search("wren", "pantry", 5)
	helper := ref.as(ref.post("/tokens", obj{"role": "referee", "name": "Jo" + controls}).str("token"))

	assert.Equal(t, "Boo"+controls, helper.note("Boo"+controls).event("note").str("text"), "JSON keeps the text")

	for _, path := range []string{"/journal", trip} {
		text := ref.with("Accept", "text/plain").get(path).raw
		assert.False(t, strings.ContainsFunc(text, func(r rune) bool {
			return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control)
		}), "%q", text)
	}
}

func TestIfSeqIsTheLastEntryThatTheCallerMaySee(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	wren := ref.player("wren")
	const hello = `{"text": "Hello."}`
	ref.post("/notes?if_seq=4", `{"text": "Psst.", "hidden": true}`)

	ref.try("POST", "/notes?if_seq=4", hello).refused(409, "stale")
	ref.try("PATCH", "/characters/wren?if_seq=4", `{"speed": 60}`).refused(409, "stale")
	wren.try("POST", "/notes?if_seq=5", hello).refused(409, "stale")
	wren.post("/notes?if_seq=4", hello)
	newCampaign(t).post("/notes?if_seq=0", hello)
}

func TestEveryJournaledWriteCanBeRetried(t *testing.T) {
	t.Parallel()
	ref := newGame(t)

	for i, c := range []call{
		{"POST", "/characters?if_seq=4", obj{"name": "Tam"}},
		{"PUT", "/characters/ned", obj{"name": "Ned"}},
		{"PATCH", "/characters/ned", obj{"speed": 60}},
		{"DELETE", "/characters/ned", nil},
		{"POST", trip + "/party", obj{"character": "tam"}},
		{"DELETE", trip + "/party/tam", nil},
		{"POST", trip + "/searches", obj{"characters": []string{"wren"}}},
		{"POST", trip + "/actions", obj{"kind": "wait"}},
		{"POST", "/rolls", obj{"notation": "10d100"}},
		{"POST", "/tables/scavenge/rolls", nil},
		{"POST", "/notes", obj{"text": "Once."}},
		{"POST", "/journal/15/undo", nil},
		{"POST", trip + "/end", nil},
		{"POST", "/excursions", obj{"dungeon": "mill"}},
		{"POST", "/characters", obj{"name": "Ned", "generate": true}},
		{"POST", "/characters/ned/wounds", obj{"severity": "major"}},
		{"DELETE", "/characters/ned/wounds/major", nil},
		{"POST", "/characters/ned/items", obj{"id": "it", "name": "Rope"}},
		{"DELETE", "/characters/ned/items/it", nil},
		{"POST", "/characters/ned/awards", obj{"gold": 2000}},
		{"POST", "/characters/ned/advances", obj{"choice": "might"}},
		{"POST", tasks, obj{"character": "ned", "offer": true}},
		{"POST", "/journal/26/roll", nil},
		{"POST", tasks, obj{"character": "ned"}},
		{"POST", spells, obj{"character": "ned", "spell": "Sleep"}},
		{"POST", attacks, merged(obj{"defender": "ned", "attackers": []obj{{"name": "an ogre", "might": 1}}}, perilDice(1, 1))},
	} {
		keyed := ref.with("Idempotency-Key", fmt.Sprint("key-", i))
		first, again := c.by(keyed), c.by(keyed)

		assert.Equal(t, []int{5 + i, 5 + i}, []int{first.seq(), again.seq()}, first.where)
		assert.Equal(t, first.raw, again.expect(first.status).raw, first.where)
		assert.Equal(t, first.header.Get("Location"), again.header.Get("Location"), first.where)
		assert.Empty(t, first.header.Get("Idempotent-Replayed"), first.where)
		assert.Equal(t, "true", again.header.Get("Idempotent-Replayed"), first.where)
	}
}

func TestAKeyBelongsToOneRequestOfOneToken(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	keyed, player := ref.with("Idempotency-Key", "k"), ref.player("wren").with("Idempotency-Key", "k")

	keyed.trySearch("osric", "gate", 7).refused(422, "invalid")
	first := keyed.note("A refusal does not use the key up.")

	keyed.try("POST", "/notes", `{"text": "Another."}`).refused(422, "key_reused")
	keyed.try("POST", trip+"/end", nil).refused(422, "key_reused")
	assert.NotEqual(t, first.seq(), player.note("A refusal does not use the key up.").seq())
	ref.undo(first)
	keyed.note("A refusal does not use the key up.").shows(`{"seq": 5, "undone": true}`)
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
