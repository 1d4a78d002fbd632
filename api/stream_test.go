package api_test

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/api"
	"tenfoot/store/pgtest"
)

func seqsFrom(first, last int) (seqs []int) {
	for seq := first; seq <= last; seq++ {
		seqs = append(seqs, seq)
	}
	return seqs
}

func (c client) secret() string {
	return strings.TrimPrefix(c.header.Get("Authorization"), "Bearer ")
}

func TestTheStreamCarriesTheJournalInOrderAndInTheCallersView(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	player := ref.player("wren")
	callers := []client{ref, player}
	streams := []*listener{ref.listen("?after=0"), player.listen("?after=0")}

	ref.search("wren", "pantry", 1)
	hidden := ref.note("The miller is awake.", obj{"hidden": true})
	last := ref.note("Two lines.\n\ndata: id: 1").seq()

	for i, caller := range callers {
		for _, want := range caller.all("/journal").list() {
			_, data := streams[i].entry()
			want.is(data)
		}
	}
	assert.Contains(t, streams[0].heard.String(), "The miller is awake.")
	assert.NotContains(t, streams[1].heard.String(), fmt.Sprintln("id:", hidden.seq()))
	assert.Contains(t, streams[1].heard.String(), fmt.Sprintln("id:", last))
	assert.Equal(t, "no-store", streams[0].header.Get("Cache-Control"))
}

func TestAStreamStartsAfterTheHeaderElseAfterTheQueryElseNow(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	for range 3 {
		ref.note("Before.")
	}
	ref.note("Unseen.", obj{"hidden": true})
	byHeader, byQuery := ref.with("Last-Event-ID", "2").listen("?after=1"), ref.listen("?after=1")
	now, playersNow := ref.listen(""), ref.player().listen("")

	last := ref.note("After.").seq()

	assert.Equal(t, []int{3, 4, 5}, byHeader.until(last))
	assert.Equal(t, []int{2, 3, 4, 5}, byQuery.until(last))
	assert.Equal(t, []int{5}, now.until(last))
	assert.Equal(t, []int{5}, playersNow.until(last))
	assert.Equal(t, "retry: 1000\n\n", byQuery.opening)
	assert.Equal(t, "id: 4\nretry: 1000\n\n", now.opening)
	assert.Equal(t, "id: 3\nretry: 1000\n\n", playersNow.opening)

	for _, bad := range []string{"soon", "-1", "99999999999999999999"} {
		ref.try("GET", "/stream?after="+bad, nil).invalid("/after")
		assert.Contains(t, ref.with("Last-Event-ID", bad).try("GET", "/stream", nil).refused(422, "invalid").raw, "Last-Event-ID")
	}
}

func TestResumingLosesAndRepeatsNothingWhileTwoServersWrite(t *testing.T) {
	t.Parallel()
	const writers, each = 4, 30
	ref := newCampaign(t)
	sides := []client{ref, ref.via(ref.server.sibling(t, api.Config{}))}
	steady := sides[1].listen("")
	var writing sync.WaitGroup
	defer writing.Wait()
	for i := range writers {
		writing.Go(func() {
			for range each {
				assert.Equal(t, 201, sides[i%2].try("POST", "/notes", `{"text": "Hark."}`).status)
			}
		})
	}

	var heard []int
	for visit, last := 0, 0; last < writers*each; visit++ {
		caller, query := sides[visit%2], fmt.Sprint("?after=", last)
		if visit%3 == 1 {
			caller, query = caller.with("Last-Event-ID", strconv.Itoa(last)), "?after=0"
		}
		stream := caller.listen(query)
		heard = append(heard, stream.until(min(last+7, writers*each))...)
		last = heard[len(heard)-1]
		stream.hangUp()
	}

	all := seqsFrom(1, writers*each)
	assert.Equal(t, all, heard)
	assert.Equal(t, all, steady.until(writers*each))
	assert.Equal(t, all, ref.listen("?after=0").until(writers*each), "a backlog longer than one read")
}

func TestOnlyAPlayersTokenGoesInTheQueryAndNoneIsLogged(t *testing.T) {
	t.Parallel()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	defer log.Close()
	s := ownServer(t, api.Config{Log: slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	ref, browser := s.stranger(t).found(`{"name": "Ours"}`), s.stranger(t)
	player := ref.player()
	browser.base = ref.base

	stream := browser.listen("?token=" + player.secret())
	ref.note("Unseen.", obj{"hidden": true})
	assert.Equal(t, []int{2}, stream.until(ref.note("Seen.").seq()))
	for _, path := range []string{
		"/stream?token=" + ref.secret(), "/stream?as=player&token=" + ref.secret(), "/stream?token=wrong", "/journal?token=" + player.secret(),
	} {
		assert.NotContains(t, browser.try("GET", path, nil).refused(401, "unauthorized").raw, "tf_")
	}

	stream.hangUp()
	s.Close()
	logged, err := os.ReadFile(log.Name())
	require.NoError(t, err)
	assert.Contains(t, string(logged), "/stream status=200")
	assert.NotContains(t, string(logged), "tf_")
}

func TestAnIdleStreamHasAHeartbeat(t *testing.T) {
	t.Parallel()
	stream := ownServer(t, api.Config{Heartbeat: time.Millisecond}).stranger(t).found(`{"name": "Quiet"}`).listen("")
	for range 3 {
		assert.Equal(t, ": heartbeat\n\n", stream.frame())
	}
}

func TestStreamsHoldNoDatabaseConnection(t *testing.T) {
	t.Parallel()
	database, separator := pgtest.URL(t), " "
	if strings.Contains(database, "?") {
		separator = "&"
	} else if strings.Contains(database, "://") {
		separator = "?"
	}
	ref := startServer(t, database+separator+"pool_max_conns=2", api.Config{}).stranger(t).found(`{"name": "Crowded"}`)
	var streams []*listener
	for range 40 {
		streams = append(streams, ref.listen(""))
	}

	last := ref.note("All hear this.").seq()

	for _, stream := range streams {
		assert.Equal(t, []int{last}, stream.until(last))
	}
}

func TestAStreamEndsWithItsTokenOrItsCampaignOnEveryServer(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	other := ref.server.sibling(t, api.Config{})
	token := ref.post("/tokens", `{"role": "player", "name": "Leaver"}`)
	leaver := ref.as(token.str("token"))
	revoked := []*listener{leaver.listen(""), leaver.via(other).listen("")}
	staying := []*listener{ref.player().listen(""), ref.via(other).listen("")}

	ref.delete("/tokens/" + token.str("id"))
	last := ref.note("Now that they have gone.").seq()

	for i := range revoked {
		revoked[i].ends()
		assert.Equal(t, []int{last}, staying[i].until(last))
	}
	leaver.with("Accept", "text/event-stream").try("GET", "/stream", nil).refused(401, "unauthorized")

	ref.delete("")
	for _, stream := range staying {
		stream.ends()
	}
}
