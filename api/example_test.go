package api_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheIntegratorsPageQuotesTheWholeExample(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile("../docs/integrating.md")
	require.NoError(t, err)
	source, err := os.ReadFile("example_client_test.go")
	require.NoError(t, err)

	var quoted []string
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		quoted = append(quoted, block[1])
	}
	_, example, _ := strings.Cut(string(source), "docs/integrating.md.\n\n")
	require.NotEmpty(t, example)
	assert.Equal(t, example, strings.Join(quoted, "\n"))
}

func TestTheIntegratorsExampleShowsEachDieOnceOverABadConnection(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	ref.post("/characters", `{"name": "Wren"}`)
	token := ref.post("/tokens", `{"role": "player", "name": "Dice tray", "characters": ["wren"]}`)
	var moves atomic.Int32
	flaky := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost && moves.Add(1) == 1 {
			ref.server.Config.Handler.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler) // The move is made, and its reply is lost.
		}
		ref.server.Config.Handler.ServeHTTP(w, r)
	}))
	defer flaky.Close()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	table := Table{flaky.URL + ref.base, token.str("token")}

	played, err := table.Play(ctx, "/rolls", `{"notation": "4d6kh3"}`)
	require.NoError(t, err)
	require.Len(t, played.Dice(), 4)
	assert.EqualValues(t, 2, moves.Load())

	var tray [][]Die
	err = table.Follow(ctx, played.Seq-1, func(entry Entry) {
		if tray = append(tray, entry.Dice()); len(tray) == 1 {
			flaky.CloseClientConnections()
			ref.post("/rolls", `{"notation": "d20", "hidden": true}`)
			ref.post("/rolls", `{"notation": "2d8kh1", "dice": {"roll": [3, 7]}}`)
		} else {
			ref.delete("/tokens/" + token.str("id"))
		}
	})

	require.ErrorContains(t, err, "unauthorized")
	assert.Equal(t, [][]Die{played.Dice(), {{8, 3, false}, {8, 7, true}}}, tray)
}
