//go:build unix

package main

import (
	"net/http"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/store"
)

// demoRun is a server started with --demo, and what its printed lines give.
type demoRun struct {
	*running

	curl, base, referee, player string
}

func startDemo(t *testing.T, sh shell) demoRun {
	t.Helper()
	d := demoRun{running: sh.start(t, "serve", "--demo")}
	d.curl = d.await(t, &d.stdout, `(curl .*)\n`)
	exported := strings.Fields(paste(t, d.await(t, &d.stdout, `(export .*)\n`)+`; echo "$TENFOOT $TOKEN $PLAYER_TOKEN"`))
	require.Len(t, exported, 3)
	d.base, d.referee, d.player = exported[0], exported[1], exported[2]
	return d
}

func (d demoRun) journal(t *testing.T, token string) string {
	t.Helper()
	status, reply := call(t, http.MethodGet, d.base+"/journal", token, "")
	require.Equal(t, http.StatusOK, status, reply)
	return reply
}

func TestTheDemoIsMadeOnceAndItsSearchesOutliveAStopAndAKill(t *testing.T) {
	t.Parallel()
	sh, _ := privateShell(t)
	demo := startDemo(t, sh)
	require.Contains(t, demo.curl, "/searches")

	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		before := demo.journal(t, demo.referee)
		for range 8 {
			assert.NotEmpty(t, paste(t, demo.curl+" --fail"))
		}
		played := demo.journal(t, demo.referee)
		require.NotEqual(t, before, played)
		demo.journal(t, demo.player)

		assert.Equal(t, signal == syscall.SIGTERM, demo.stop(t, signal) == 0)
		assert.NotContains(t, demo.stderr.String(), demo.referee)
		assert.NotContains(t, demo.stderr.String(), demo.player)

		demo = startDemo(t, sh)
		assert.JSONEq(t, played, demo.journal(t, demo.referee), "after %v", signal)
	}

	assert.NotEmpty(t, paste(t, demo.curl+" --fail"))
	// With no id, this works only if there is just one campaign.
	demo.journal(t, sh.succeeds(t, "token"))
}

func TestTheDemoLineKeepsARefereesTextAsText(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	require.NoError(t, printDemo(&out, "http://[::1]:80", store.Demo{Campaign: "c", Searcher: "wren", Room: "hall", Area: "the king's $HOME `end`"}))
	_, line, _ := strings.Cut(out.String(), "curl ")
	line, _, _ = strings.Cut(line, "\n")

	words := strings.Split(paste(t, `printf '%s\n' `+line), "\n")

	assert.Contains(t, words, "{\"characters\":[\"wren\"],\"area\":\"the king's $HOME `end`\",\"force\":true}")
	assert.Contains(t, words, "http://[::1]:80/v1/campaigns/c/excursions/current/searches")
}

func TestTheDemoOffersTheJournalWhenNoSearchCanBeMade(t *testing.T) {
	t.Parallel()
	var out strings.Builder

	require.NoError(t, printDemo(&out, "http://127.0.0.1:80", store.Demo{Campaign: "c"}))

	assert.Contains(t, out.String(), "http://127.0.0.1:80/v1/campaigns/c/journal\n")
	assert.NotContains(t, out.String(), "searches")
}
