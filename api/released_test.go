package api_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain"
	"tenfoot/store"
	"tenfoot/store/pgtest"
)

// Each folder here is what one release left behind, and is never edited afterwards. To add release 2:
//
//	go test ./api -run TestTheCampaignToSave -save 2
const releases = "testdata/released"

var saveAs = flag.String("save", "", "save a database, an archive and the contract as this release (needs pg_dump)")

// release is a folder's campaign.json: how to reach the saved campaign, and what the API read from it.
type release struct {
	Campaign      string `json:"campaign"`
	RefereeToken  string `json:"referee_token"`
	PlayerToken   string `json:"player_token"`
	OpenOffer     int    `json:"open_offer"`
	AnsweredOffer int    `json:"answered_offer"`
	// KeyedReply answered keyedRoll.
	KeyedReply any `json:"keyed_reply"`
	// Outset is what the referee read when the journal stood at OutsetSeq.
	OutsetSeq int `json:"outset_seq"`
	Outset    obj `json:"outset"`
	Referee   obj `json:"referee"`
	Player    obj `json:"player"`
	// Unarchived are the referee's reads that an archive is not meant to keep.
	Unarchived obj `json:"unarchived"`
}

func keyedRoll(ref client) reply {
	ref.t.Helper()
	return ref.with("Idempotency-Key", "saved").post("/rolls", `{"notation": "10d100", "character": "maud"}`)
}

func TestAReleasedDatabaseMigratesAndPlaysOn(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, saved release, file func(string) string) {
		url := pgtest.EmptyURL(t)
		conn, err := pgx.Connect(t.Context(), url)
		require.NoError(t, err)
		_, err = conn.Exec(t.Context(), file("database.sql"))
		require.NoError(t, err)
		require.NoError(t, conn.Close(t.Context()))
		require.NoError(t, store.Migrate(t.Context(), url))

		ref := startServer(t, url, seededDice(1)).stranger(t).as(saved.RefereeToken)
		ref.base = "/v1/campaigns/" + saved.Campaign
		wren := ref.as(saved.PlayerToken)
		ref.stillReads(merged(saved.Referee, saved.Unarchived))
		wren.stillReads(saved.Player)

		replay := keyedRoll(ref)
		assert.Equal(t, "true", replay.header.Get("Idempotent-Replayed"))
		replay.shows(doc{t: t, value: saved.KeyedReply}.json())

		saved.playOn(ref, wren)

		// Undoing it all uses every kind of before-image that the release wrote.
		for _, entry := range slices.Backward(ref.all("/journal").having("undone", false).list()) {
			if entry.num("seq") > saved.OutsetSeq && entry.str("action") != "undo" {
				ref.tryUndo(entry.num("seq")).expect(201)
			}
		}
		ref.stillReads(saved.Outset)
	})
}

func TestAReleasedArchiveOpensAndPlaysOn(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, saved release, file func(string) string) {
		ref := sharedServer(t).sibling(t, seededDice(1)).stranger(t).restore(file("archive.jsonl"))
		wren := ref.player("wren")
		ref.stillReads(saved.Referee)
		wren.stillReads(saved.Player)

		ref.tryUndo(saved.OpenOffer).refused(409, "cannot_undo")
		saved.playOn(ref, wren)
	})
}

func eachRelease(t *testing.T, test func(t *testing.T, saved release, file func(name string) string)) {
	t.Helper()
	folders, err := os.ReadDir(releases)
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			t.Parallel()
			file := func(name string) string {
				text, err := os.ReadFile(filepath.Join(releases, folder.Name(), name))
				require.NoError(t, err)
				return string(text)
			}
			var saved release
			require.NoError(t, json.Unmarshal([]byte(file("campaign.json")), &saved, json.RejectUnknownMembers(true)))
			test(t, saved, file)
		})
	}
}

// playOn relies on records that no read shows. It must hold for every release's campaign.
func (saved release) playOn(ref, wren client) {
	t := ref.t
	ref.trySearch("wren", "pantry", 1).refused(409, "exhausted")
	ref.trySearch("osric", "pantry", 1, obj{"method": "secret_doors", "spot": "wall"}).refused(409, "already_tried")
	ref.try("POST", "/excursions", `{"dungeon": "mill", "characters": ["wren"]}`).expect(409)
	assert.Equal(t, "the second", ref.post("/tables/once/rolls", `{"dice": {"table": [1]}}`).event("table_roll").str("result"))

	wren.try("POST", entryPath(saved.AnsweredOffer)+"/roll", nil).refused(409, "already_acted")
	wren.post(entryPath(saved.OpenOffer)+"/roll", nil).shows(fmt.Sprintf(`{"action": "peril_task", "about": %d}`, saved.OpenOffer))

	ref.act("other", obj{"turns": 6, "dice": obj{"wandering": []int{6, 6, 6, 6, 6, 6}}}).event("timer_ended").shows(`{"timer": "torch-1"}`)
	ref.undo(ref.post(timers, `{"kind": "torch"}`))
	ref.post(trip+"/end", nil)
	ref.post("/excursions", `{"dungeon": "mill"}`)
}

// read gives a list's items, or any other document whole.
func (c client) read(path string) doc {
	c.t.Helper()
	r := c.get(path)
	if _, paged := r.find("items"); paged {
		return c.all(path)
	}
	return r.doc
}

func (c client) reads(paths ...string) obj {
	c.t.Helper()
	read := obj{}
	for _, path := range paths {
		read[path] = c.read(path).value
	}
	return read
}

// stillReads lets a later release add fields, and nothing else.
func (c client) stillReads(saved obj) {
	c.t.Helper()
	require.NotEmpty(c.t, saved)
	for path, want := range saved {
		assert.Equal(c.t, want, cutTo(want, c.read(path).value), "GET %s", path)
	}
}

func TestTheCampaignToSaveUsesEveryKindOfRecordAndEntry(t *testing.T) {
	t.Parallel()
	server := ownServer(t, seededDice(1))
	ref := server.stranger(t).found(`{"name": "Saved für später"}`)
	saved := playEverything(ref)
	archive := ref.get("/archive").raw

	const cure = "add it to playEverything"
	for field := range reflect.TypeFor[domain.ArchiveLine]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		assert.True(t, regexp.MustCompile(`(?m)^(\{|\{"format_version":\d+,)"`+name+`":`).MatchString(archive), "no %s record: %s", name, cure)
	}
	journal := ref.all("/journal")
	for _, action := range domain.Actions {
		assert.Contains(t, journal.pluck("action"), string(action), cure)
	}
	var events []string
	for _, entry := range journal.list() {
		events = append(events, entry.at("events").pluck("type")...)
	}
	for _, event := range documentedEvents(t) {
		assert.True(t, slices.Contains(events, event), "no %s event: %s", event, cure)
	}

	if *saveAs != "" && !t.Failed() {
		saved.save(t, filepath.Join(releases, *saveAs), server.database, archive)
	}
}

// documentedEvents reads the first column of the contract's table of events.
func documentedEvents(t *testing.T) (events []string) {
	t.Helper()
	spec, err := loadSpec()
	require.NoError(t, err)
	_, table, _ := strings.Cut(spec.Components.Schemas["Event"].Value.Description, "|---|---|")
	for _, cell := range regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(table, -1) {
		for _, name := range regexp.MustCompile("`(.*?)`").FindAllStringSubmatch(cell, -1) {
			events = append(events, name[1])
		}
	}
	require.NotEmpty(t, events)
	return events
}

// playEverything may grow with each release, as long as playOn still holds for it.
func playEverything(ref client) release {
	ref.enterMill(mill).rule(`{"procedure": "odnd"}`) // Undo leaves the rules alone, so the outset has the last ones.
	ref.post("/tables", `{"id": "once", "no_repeat": true, "entries": [{"text": "the first"}, {"text": "the second"}, {"text": "the third"}]}`)
	ref.post("/dungeons", `{"id": "caves", "improvised": true}`)
	wren := ref.player("wren")
	secret := func(c client) string { return strings.TrimPrefix(c.header.Get("Authorization"), "Bearer ") }
	saved := release{
		Campaign: ref.get("").str("id"), RefereeToken: secret(ref), PlayerToken: secret(wren),
		OutsetSeq: len(ref.all("/journal").list()), Outset: ref.reads("/characters", "/dungeons/mill"),
	}

	// B/X: light, rest, an encounter and the classic searches.
	ref.rule(`{"procedure": "bx"}`)
	ref.post(timers, `{"kind": "torch", "bearer": "wren"}`)
	ref.act("move", obj{"to": "hall"})
	ref.act("other", obj{"turns": 7})
	ref.act("rest")
	ref.search("osric", "pantry", 6, obj{"method": "secret_doors", "spot": "wall"})
	ref.search("maud", "pantry", 1, obj{"method": "secret_doors", "spot": "floor"})
	ref.search("osric", "hall", 1, obj{"method": "room_traps", "area": "south"})
	ref.search("wren", "pantry", 1, obj{"method": "listen", "spot": "cellar"})
	ref.reveal(ref.post(trip+"/checks", millerComes), nil)
	ref.post("/corrections", `{"dungeon": "mill", "room": "cellar", "creatures": [{"id": "eels", "gone": true}]}`)
	ref.post(trip+"/end", nil)

	// The hazard die, in rooms made up on the spot.
	ref.rule(`{"procedure": "hazard", "wandering": {"every": 1}}`)
	ref.post("/excursions", `{"dungeon": "caves", "room": "1"}`)
	ref.post(timers, `{"kind": "lantern"}`)
	ref.search("maud", "14b", 1, obj{"dice": obj{"search": []int{1}, "hazard": []int{6}}})
	ref.act("other", obj{"turns": 9, "dice": obj{"hazard": []int{2, 3, 4, 5, 6, 1}, "encounter": []int{1}}})
	ref.post(trip+"/end", nil)
	ref.undo(ref.post("/excursions", `{"dungeon": "caves", "room": "1"}`))

	// OD&D, which is left open.
	ref.rule(`{"procedure": "odnd", "wandering": {"every": 1}}`)
	ref.post("/excursions", `{"dungeon": "mill"}`)
	ref.act("wait", obj{"dice": obj{"wandering": []int{1}}})
	ref.rule(`{"wandering": {"every": 0}}`)
	ref.post("/characters", `{"name": "Tam", "generate": true}`)
	ref.post(trip+"/party", `{"character": "tam", "room": "hall"}`)
	ref.try("DELETE", trip+"/party/tam", nil).seq()
	for face := 1; face <= 5; face++ {
		ref.search([]string{"osric", "maud"}[face%2], []string{"loft", "pantry", "gate"}[face%3], face)
	}
	ref.search("wren", "pantry", 6)
	ref.undo(ref.search("wren", "loft", 1))
	ref.post(timers, `{"kind": "torch", "bearer": "osric"}`)
	ref.patch(torch, `{"seconds_left": 600}`)
	ref.post(timers, `{"kind": "effect", "name": "Curse", "hidden": true, "turns": 40}`)
	ref.patch(trip, `{"referee": {"foretold": "2 ghouls"}}`)

	// Sheets and peril.
	ref.post("/characters", `{"name": "Troll", "npc": true, "might": 1, "traits": [{"name": "Rubbery"}], "skills": [{"name": "Lurking"}]}`)
	ref.post("/characters/osric/wounds", `{"severity": "minor"}`)
	ref.post("/characters/wren/items", `{"name": "Rope"}`)
	ref.post("/characters/wren/awards", `{"gold": 8000}`)
	ref.post("/characters/wren/advances", `{"choice": "toughness"}`)
	ref.post(spells, `{"character": "maud", "spell": "Sleep", "dice": {"peril": [3], "rest": [4]}}`)
	answered := ref.post(attacks, ambush)
	wren.post(answering(answered), perilDice(2, 6, 6))
	saved.AnsweredOffer, saved.OpenOffer = answered.seq(), ref.post(tasks, climb).seq()
	ref.post(tasks, `{"character": "maud", "dangers": [{"name": "noise"}], "dice": {"peril": [5]}}`)

	ref.post("/tables/once/rolls", `{"dice": {"table": [1]}}`)
	ref.reveal(ref.note("The cook's \"secret\" \\ 🗝\n-- is out.", obj{"hidden": true}), nil)
	wren.note("We owe the miller a ladle.")
	saved.KeyedReply = keyedRoll(ref).value

	both := []string{"/characters", "/excursions", trip + "?room=pantry", "/dungeons/mill", "/dungeons/caves", "/journal"}
	saved.Referee = ref.reads(append(both, "/tables/once", "/tables/prowlers", "/rolls", "/journal?character=osric&action=search")...)
	saved.Player = wren.reads(append(both, "/rolls?purpose=peril")...)
	saved.Unarchived = ref.reads("", "/tokens")
	for _, procedure := range []string{"bx", "odnd", "hazard"} {
		assert.Contains(ref.t, ref.all("/excursions").pluck("procedure"), procedure)
	}
	saved.Referee[""] = obj{"name": ref.get("").str("name"), "rules": ref.get("").at("rules").value}
	return saved
}

// unportable is what pg_dump writes for psql alone, or for its own version of Postgres, and its comments.
var unportable = regexp.MustCompile(`(?m)^(\\(un)?restrict .*|SET \w+_timeout = .*|--.*|)\n`)

func (saved release) save(t *testing.T, folder, database, archive string) {
	t.Helper()
	var complaint strings.Builder
	pgDump := exec.CommandContext(t.Context(), "pg_dump", "--inserts", "--no-owner", "--no-privileges", "--encoding=UTF8", "--dbname", database)
	pgDump.Stderr = &complaint
	dump, err := pgDump.Output()
	require.NoError(t, err, "saving needs a pg_dump on PATH as new as the server: %s", &complaint)
	contract, err := os.ReadFile(specFile)
	require.NoError(t, err)
	campaign, err := json.Marshal(saved, json.Deterministic(true), jsontext.WithIndent("\t"))
	require.NoError(t, err)

	require.NoError(t, os.MkdirAll(folder, 0o750))
	for name, text := range map[string][]byte{
		"database.sql": unportable.ReplaceAll(dump, nil), "archive.jsonl": []byte(archive),
		"campaign.json": append(campaign, '\n'), "openapi.yaml": contract,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), text, 0o600))
	}
}
