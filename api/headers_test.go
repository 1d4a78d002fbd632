package api_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestIfNoneMatchCreatesADocumentButNeverReplacesOne(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	careful := ref.with("If-None-Match", "*")
	for path, doc := range map[string]string{
		"/dungeons/barrow": `{"name": "Barrow"}`, "/dungeons/mill/rooms/attic": `{"name": "Attic"}`,
		"/tables/smells": `{"entries": [{"text": "Smoke."}]}`, "/characters/tam": `{"name": "Tam"}`,
	} {
		tag := careful.try("PUT", path, doc).expect(201).etag()
		before := ref.everything()
		careful.try("PUT", path, doc).refused(412, "stale")
		careful.try("PATCH", path, `{"name": "Other"}`).refused(412, "stale")
		ref.with("If-None-Match", tag).try("DELETE", path, nil).refused(412, "stale")
		assert.Equal(t, before, ref.everything())
	}
}

func TestATagThatAProxyHasMarkedStillMatches(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	for i, marked := range []string{`"%s-gzip"`, `W/"%s"`, `W/"%s-br"`, `"%s--gzip"`, `"%s"-gzip`, `"other", "%s-zstd"`} {
		sent := ref.with("If-Match", fmt.Sprintf(marked, strings.Trim(ref.get(pantry).etag(), `"`)))
		sent.patch(pantry, obj{"notes": fmt.Sprint("Draft ", i)})
		sent.try("PATCH", pantry, `{"notes": "Too late."}`).refused(412, "stale")
	}
}

func TestAllowNamesHeadWhereverItNamesGet(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	assert.Equal(t, []string{"GET", "HEAD"}, ref.try("PUT", "/journal", nil).header.Values("Allow"))
	assert.Equal(t, []string{"POST"}, ref.try("PUT", "/notes", nil).header.Values("Allow"))
}

func TestOnlyAPlayCallWithAKeyIsToldThatARetryIsSafe(t *testing.T) {
	t.Parallel()
	ref, database := gameBehindRelay(t)
	defer database.Refuse()()
	keyed := ref.with("Idempotency-Key", "again")
	advice := func(c client, path, body string) string {
		return c.try("POST", path, body).refused(503, "unavailable").str("detail")
	}

	assert.Contains(t, advice(keyed, "/rolls", `{"notation": "d6"}`), "nothing will be lost or doubled")
	assert.Contains(t, advice(ref, "/rolls", `{"notation": "d6"}`), "read the journal")
	assert.Contains(t, advice(keyed, "/tokens", `{"role": "player"}`), "List what it makes")
	assert.Contains(t, advice(keyed, "/v1/campaigns", `{"name": "Again"}`), "a retry makes another")
}

func TestTheCSVOfRollsHasNoFormulaHoweverItIsSplit(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.post("/rolls", obj{"notation": "d4-9", "text": "x;=1+1;y\t@z\n+1; \"=2", "dice": obj{"roll": []int{2}}})

	file := ref.get("/rolls/export").raw
	assert.NotRegexp(t, `[;\t\n][" ]*[-=+@]`, file)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(file, "\ufeff"))).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, "-7", rows[1][slices.Index(rows[0], "total")])
}
