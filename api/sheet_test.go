package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestASheetReadsBackAsWrittenAndCanBePutBack(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	const sheet = `{"name": "Tam", "traits": [{"name": "Sickly -"}, {"name": "Strong", "modifier": 1}], "skills": [{"name": "Knots", "rank": 2}],
		"background": "Eel catcher", "items": [{"name": "Eel trap"}, {"name": "A tooth", "significant": false}], "coins": 299,
		"abilities": [{"text": "Smell rain.", "improved": 1}], "might": 0, "wounds": [{"severity": "major", "text": "a bite"}],
		"wounds_to_die": 3, "xp": 4000, "advances": 1}`

	created := ref.post("/characters", sheet)

	created.shows(sheet)
	created.shows(`{"items": [{"id": "eel-trap"}, {"id": "a-tooth"}], "wounds": [{"id": "major"}],
		"effective": {"wounds_to_die": 3, "level": 3, "levels_banked": 1, "load": {"used": 3, "capacity": 18}}}`)
	created.lacks("traits.0.modifier", "items.0.significant")
	ref.put("/characters/tam", created.raw).is(created.raw)
	ref.player().get("/characters/tam").is(created.raw)
}

func TestEffectiveValuesFollowTheCampaignsPerilRules(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	ref.post("/characters", `{"name": "Tam", "traits": [{"name": "Weak"}], "xp": 50}`)

	ref.rule(`{"peril": {"wounds_to_die": 4, "capacity_by_strength": true, "xp_levels": [10, 50, 51]}}`)

	ref.get("/characters/tam").at("effective").shows(`{"wounds_to_die": 4, "level": 3, "load": {"capacity": 6}}`)
	ref.try("PATCH", "", `{"rules": {"peril": {"xp_levels": [10, 10]}}}`).invalid("/rules/peril/xp_levels/1")
	ref.patch("", `{"rules": {"peril": null}}`).at("effective.rules.peril").shows(`{"success": "first", "wounds_to_die": 2, "capacity": 18}`)
}

func TestARolledCharacterDrawsOnTheCampaignsTablesOrTheBuiltInOnes(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	ref.post("/tables", `{"id": "background", "entries": [{"text": "Eel catcher"}]}`)

	tam := ref.post("/characters", `{"name": "Tam", "generate": true, "dice": {"traits": [1, 5, 2, 5, 6, 1]}}`)

	tam.shows(`{"traits": [{"name": "Sickly", "modifier": -2}, {"name": "Strong", "modifier": 1}], "background": "Eel catcher", "might": 0,
		"items": [{}, {}, {}], "abilities": [{}, {}, {}], "effective": {"load": {"used": 3}}}`)
	tam.lacks("generate")
	assert.Len(t, ref.all("/rolls?purpose=traits&character=tam").list(), 6)
	ref.try("PUT", "/characters/tam", `{"generate": true}`).invalid("/generate")
}

func TestWoundsAndItemsComeAndGoOneAtATime(t *testing.T) {
	t.Parallel()
	ref := newGame(t)

	for list, body := range map[string]string{"wounds": `{"id": "it", "severity": "significant"}`, "items": `{"id": "it", "name": "Rope"}`} {
		path := "/characters/wren/" + list
		added := ref.post(path, body)
		added.at(list).is("[" + body + "]")
		assert.Equal(t, ref.get("/characters/wren").etag(), added.etag())
		ref.try("POST", path, body).refused(409, "already_exists")
		ref.try("POST", "/characters/nobody/"+list, body).refused(404, "not_found")

		removed := ref.delete(path + "/it")
		ref.get("/characters/wren").at(list).is(`[]`)
		ref.try("DELETE", path+"/it", nil).refused(404, "not_found")
		ref.undo(removed)
		ref.get("/characters/wren").is(added.raw)
	}
	ref.try("POST", "/characters/wren/wounds", `{"severity": "grave"}`).invalid("/severity")
	ref.try("POST", "/characters/wren/items", `{}`).invalid("/name")
}

func TestAWoundOutsideCombatCanKillAndHealingRaisesNobody(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.post("/characters/wren/wounds", `{"severity": "major"}`).shows(`{"status": "active"}`)
	ref.post("/characters/wren/wounds", `{"severity": "major"}`).shows(`{"status": "dead"}`)

	ref.delete("/characters/wren/wounds/major")

	ref.try("POST", "/characters/wren/awards", `{"gold": 1}`).refused(409, "dead")
	ref.patch("/characters/wren", `{"status": "active"}`).shows(`{"status": "active", "wounds": [{"severity": "major"}]}`)
}

func TestALevelIsEarnedWithGoldAndSpentOnce(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	const awards, advances, tougher = "/characters/wren/awards", "/characters/wren/advances", `{"choice": "toughness"}`
	ref.post(awards, `{"gold": 1999}`).shows(`{"action": "award", "excursion": 1, "events": [{"type": "character_changed", "character": "wren"}]}`)
	ref.try("POST", advances, tougher).refused(409, "no_level")
	ref.post(awards, `{"gold": 1}`)

	ref.try("POST", awards, `{"gold": -1}`).invalid("/gold")
	ref.try("POST", advances, `{"choice": "learn_ability"}`).invalid("/ability")
	ref.try("POST", advances, `{"choice": "improve_ability", "ability": "flight"}`).invalid("/ability")
	replies := atOnce(ref, func(c client, _ int) reply { return c.try("POST", advances, tougher) })

	assert.Equal(t, map[string]int{"201": 1, "no_level": crowd - 1}, tally(replies))
	ref.get("/characters/wren").shows(`{"xp": 2000, "effective": {"level": 2, "levels_banked": 0, "wounds_to_die": 3}}`)
	ref.tryUndo(ref.all("/journal?action=advance").only().num("seq")).expect(201)
	ref.get("/characters/wren").shows(`{"effective": {"levels_banked": 1, "wounds_to_die": 2}}`)
}

func TestACampaignThatNeverTouchesPerilDoesNotMeetIt(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.search("wren", "pantry", 4)
	ref.act("fight")
	ref.post("/rolls", `{"notation": "d20", "character": "osric"}`)
	ref.patch("/characters/osric", `{"status": "dead"}`)
	ref.put("/characters/maud", ref.get("/characters/maud").raw)

	ref.get("").lacks("rules.peril")
	for _, character := range ref.all("/characters").list() {
		character.lacks("traits", "skills", "background", "items", "coins", "abilities", "might", "wounds", "wounds_to_die", "xp", "advances")
	}
	for _, entry := range ref.all("/journal").list() {
		for _, event := range entry.at("events").list() {
			event.lacks("dangers", "results", "target", "dead", "spell", "works", "forgotten", "rest_turns", "referee.hidden_dangers", "referee.offer")
		}
	}
	for _, path := range []string{"/journal", trip, trip + "/recap"} {
		assert.NotRegexp(t, `(?i)peril|wound|\bxp\b`, ref.get(path).raw, path)
	}
}

func TestAChangeToPartOfASheetHonoursIfMatch(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	stale := ref.with("If-Match", ref.get("/characters/wren").etag())

	stale.post("/characters/wren/items", `{"name": "rope"}`)
	stale.try("POST", "/characters/wren/awards", `{"gold": 5}`).refused(412, "stale")
	stale.try("DELETE", "/characters/wren/items/rope", nil).refused(412, "stale")
}
