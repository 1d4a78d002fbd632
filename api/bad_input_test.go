package api_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// untouched gives a game, and checks when the test is done with it that nothing has changed.
func untouched(t *testing.T) (ref client, check func()) {
	t.Helper()
	ref = newGame(t)
	before := ref.everything()
	return ref, func() { assert.Equal(t, before, ref.everything()) }
}

func TestWhatIsNotJSONIsMalformed(t *testing.T) {
	t.Parallel()
	ref, check := untouched(t)
	defer check()

	for _, body := range []string{
		`{"name": "Tam"`,
		`name=Tam`,
		`{"name": "Tam",}`,
		`{"name": "Tam"} {"name": "Ned"}`,
		"{\"name\": \"T\xffm\"}",
		`{"name": "\ud800"}`,
		`{"effective": ` + strings.Repeat("[", 40) + strings.Repeat("]", 40) + `}`,
	} {
		ref.try("POST", "/characters", body).refused(400, "malformed")
		ref.try("PATCH", pantry, body).refused(400, "malformed")
	}
}

func TestEveryBodyRefusesUnknownFieldsAndWrongShapes(t *testing.T) {
	t.Parallel()
	ref, check := untouched(t)
	defer check()

	for route, operation := range operations(t) {
		if operation.RequestBody != nil && !takesFile(operation) {
			method, path := inMill(route)
			ref.try(method, path, `{"colour": "red"}`).invalid("/colour")
			ref.try(method, path, `["red"]`).refused(422, "invalid")
		}
	}
}

func TestAWrongValueIsNamedByItsPlace(t *testing.T) {
	t.Parallel()
	ref, check := untouched(t)
	defer check()
	long := func(n int) string { return `"` + strings.Repeat("é", n) + `"` }

	for _, c := range []struct{ route, body, pointer string }{
		{"POST /v1/campaigns", `{}`, "/name"},
		{"PATCH ", `{"rules": {"search": {"find_limit": "nobody"}}}`, "/rules/search/find_limit"},
		{"PATCH ", `{"rules": {"search": {"faces": ["omen"]}}}`, "/rules/search/faces"},
		{"PATCH ", `{"rules": {"wandering": {"evry": 2}}}`, "/rules/wandering/evry"},
		{"POST /tokens", `{"role": "king"}`, "/role"},
		{"POST /tokens", `{"role": "player", "characters": ["nobody"]}`, "/characters/0"},

		{"POST /characters", `{"Name": "Tam"}`, "/Name"},
		{"POST /characters", `{"name": "Tam", "name": "Ned"}`, "/name"},
		{"POST /characters", `{"name": 7}`, "/name"},
		{"POST /characters", `{"name": ` + long(201) + `}`, "/name"},
		{"POST /characters", `{"name": "Tam", "id": "t/m"}`, "/id"},
		{"POST /characters", `{"name": "Tam", "id": ` + long(65) + `}`, "/id"},
		{"POST /characters", `{"name": "Tam", "speed": 0}`, "/speed"},
		{"POST /characters", `{"name": "Tam", "speed": 1e30}`, "/speed"},
		{"POST /characters", `{"name": "Tam", "chances": {"listen": 7}}`, "/chances/listen"},

		{"POST /dungeons", `{"id": "d", "rooms": [{"id": "a", "exits": [{"to": "b"}]}]}`, "/rooms/0/exits/0/to"},
		{"POST /dungeons", `{"id": "d", "rooms": [{"id": "a", "exits": [{"secret": true}]}]}`, "/rooms/0/exits/0/secret"},
		{"POST /dungeons", `{"id": "d", "rooms": [{"id": "a"}, {"id": "A"}]}`, "/rooms/1/id"},
		{"POST /dungeons", `{"id": "d", "tables": {"scavenge": "nothing"}}`, "/tables/scavenge"},
		{"PATCH " + pantry, `{"secrets": [{"text": "A key.", "area": "attic"}]}`, "/secrets/0/area"},

		{"POST /tables", `{"id": "t", "entries": []}`, "/entries"},
		{"POST /tables", `{"id": "t", "entries": [{"text": "{{t}}"}]}`, "/entries/0/text"},
		{"POST /tables", `{"id": "t", "entries": [{"text": "{{nothing}}"}]}`, "/entries/0/text"},
		{"POST /tables", `{"id": "t", "die": "1d6!", "entries": [{"text": "a", "range": [1, 6]}]}`, "/die"},

		{"POST /excursions", `{"dungeon": "barrow"}`, "/dungeon"},
		{"POST " + trip + "/searches", `{}`, "/characters"},
		{"POST " + trip + "/searches", `{"characters": ["nobody"]}`, "/characters/0"},
		{"POST " + trip + "/searches", `{"characters": ["wren", "wren"]}`, "/characters/1"},
		{"POST " + trip + "/searches", `{"characters": ["wren"], "room": "hall"}`, "/area"},
		{"POST " + trip + "/searches", `{"characters": ["wren"], "method": "described", "secret": "hatch"}`, "/secret"},
		{"POST " + trip + "/searches", `{"characters": ["wren", "osric"], "room": "pantry", "dice": {"search": [1, 7]}}`, "/dice/search/1"},
		{"POST " + trip + "/searches", `{"characters": ["wren"], "dice": {"search": [0]}}`, "/dice/search/0"},
		{"POST " + trip + "/searches", `{"characters": ["wren"], "dice": {"serch": [1]}}`, "/dice/serch"},
		{"POST " + trip + "/actions", `{"kind": "dance"}`, "/kind"},
		{"POST " + trip + "/actions", `{"kind": "move", "to": "moon"}`, "/to"},
		{"POST " + trip + "/actions", `{"kind": "wait", "turns": 145}`, "/turns"},
		{"POST " + trip + "/actions", `{"kind": "wait", "minutes": -1}`, "/minutes"},

		{"POST /rolls", `{"notation": "d1!"}`, "/notation"},
		{"POST /rolls", `{"notation": "2d"}`, "/notation"},
		{"POST /rolls", `{"notation": "1d6/0"}`, "/notation"},
		{"POST /rolls", `{"notation": "1001d6"}`, "/notation"},
		{"POST /rolls", `{"notation": "d1000001"}`, "/notation"},
		{"POST /notes", `{"text": ` + long(20_001) + `}`, "/text"},
		{"POST /notes", `{"text": "Ruling.", "about": 99}`, "/about"},

		{"POST /notes", `{"text": "a\u0000b"}`, "/text"},
		{"POST /notes", `{"text": "a", "client_ref": "\u0000"}`, "/client_ref"},
		{"POST /v1/campaigns", `{"name": "a\u0000b"}`, "/name"},
		{"PATCH " + pantry, `{"secrets": [{"text": "a\u0000b"}]}`, "/secrets/0/text"},
	} {
		t.Run(c.route+" "+c.pointer, func(t *testing.T) {
			ref := ref
			ref.t = t
			method, path, _ := strings.Cut(c.route, " ")
			ref.try(method, path, c.body).invalid(c.pointer)
		})
	}
}

func TestManyFaultsAreToldAtOnceUpToAHundred(t *testing.T) {
	t.Parallel()
	ref, check := untouched(t)
	defer check()
	rooms := make([]obj, 150)
	for i := range rooms {
		rooms[i] = obj{"id": i, "kind": "cave"}
	}

	refusal := ref.try("POST", "/dungeons", obj{"id": "caves", "rooms": rooms}).invalid("/rooms/99/kind")

	assert.Len(t, refusal.at("errors").list(), 100)
	assert.Contains(t, refusal.str("errors.0.detail"), "corridor", "a fault names its cure")
}

func TestOddPathsQueriesAndHeadersAreRefused(t *testing.T) {
	t.Parallel()
	ref, check := untouched(t)
	defer check()

	for _, list := range []string{"/v1/campaigns", "/tokens", "/dungeons", "/dungeons/mill/rooms", "/tables", "/characters", "/excursions", "/journal"} {
		for _, id := range []string{"%00", "%ff", "a%2Fb", "-1", "99999999999", "99999999999999999999"} {
			assert.Contains(t, []int{404, 422}, ref.try("GET", list+"/"+id, nil).status, "%s/%s", list, id)
		}
	}
	for _, list := range []string{"/tokens", "/dungeons", "/dungeons/mill/rooms", "/tables", "/characters", "/excursions", "/journal", "/rolls"} {
		for _, query := range []string{"limit=0", "limit=1001", "limit=ten", "after=%00", "after=%ff", "as=king", "limt=5"} {
			ref.try("GET", list+"?"+query, nil).refused(422, "invalid")
		}
	}
	for _, query := range []string{"order=sideways", "excursion=one", "room=%00", "action=%00", "character=%ff", "purpose=%00"} {
		ref.try("GET", "/rolls?"+query, nil).refused(422, "invalid")
	}
	ref.all("/journal?excursion=99999999999").is(`[]`)
	ref.try("POST", trip+"/end?if_seq=last", nil).refused(422, "invalid")
	ref.try("POST", trip+"/end?dry_run=true", nil).refused(422, "invalid")
	ref.with("Idempotency-Key", strings.Repeat("k", 256)).try("POST", trip+"/end", nil).refused(422, "invalid")
	ref.as("\xff").try("GET", "", nil).refused(401, "unauthorized")
}

func TestABodyOverItsLimitIsTooLarge(t *testing.T) {
	t.Parallel()
	ref, check := untouched(t)
	defer check()

	ref.try("POST", "/notes", `{"text": "Hi."}`+strings.Repeat(" ", 1<<20)).refused(413, "too_large")
	ref.try("POST", "/dungeons", `{"id": "vast"}`+strings.Repeat(" ", 16<<20)).refused(413, "too_large")
}

func TestUntidyButHonestInputIsTaken(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	const awkward = `Robert'); DROP TABLE rooms; -- <b>\u0000 %s 🐉`

	ref.with("Content-Type", "application/x-www-form-urlencoded").post("/notes", "\uFEFF"+`{"text": "From curl.", "character": null, "dice": null}`)
	ref.with("Idempotency-Key", "caf\xe9").note("A key is any bytes.")
	ref.post("/dungeons", `{"id": "roomy"}`+strings.Repeat(" ", 1<<20))
	assert.Equal(t, awkward, ref.get(entryPath(ref.note(awkward).seq())).event("note").str("text"))
	ref.post("/characters", fmt.Sprintf(`{"id": "long", "name": %q}`, strings.Repeat("é", 200)))
}
