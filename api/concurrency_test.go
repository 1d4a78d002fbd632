package api_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"tenfoot/api"
)

const crowd = 16

// atOnce makes a crowd of calls at the same moment, shared between two servers.
func atOnce(c client, do func(c client, i int) reply) []reply {
	servers := []*server{c.server, c.server.sibling(c.t, api.Config{})}
	replies, start := make([]reply, crowd), make(chan struct{})
	var calls sync.WaitGroup
	for i := range crowd {
		calls.Go(func() {
			<-start
			replies[i] = do(c.via(servers[i%2]), i)
		})
	}
	close(start)
	calls.Wait()
	return replies
}

// tally counts replies by status, and refusals by code.
func tally(replies []reply) map[string]int {
	counts := map[string]int{}
	for _, r := range replies {
		if code, refused := r.find("code"); refused {
			counts[fmt.Sprint(code)]++
		} else {
			counts[fmt.Sprint(r.status)]++
		}
	}
	return counts
}

func TestSimultaneousSearchesByOneCharacterGiveOneItem(t *testing.T) {
	t.Parallel()
	for force, want := range map[bool]map[string]int{
		false: {"201": 2, "exhausted": crowd - 2}, // The second 4 is a repeat.
		true:  {"201": crowd},
	} {
		ref := newGame(t)

		replies := atOnce(ref, func(c client, _ int) reply { return c.trySearch("osric", "pantry", 4, obj{"force": force}) })

		assert.Equal(t, want, tally(replies))
		assert.Len(t, ref.all("/journal").having("events.0.found.kind", "item").list(), 1)
		assert.Equal(t, want["201"], ref.get(trip).num("clock.turns"))
	}
}

func TestSimultaneousRetriesWithOneKeyRollOnce(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)

	replies := atOnce(ref.with("Idempotency-Key", "tap"), func(c client, _ int) reply { return c.try("POST", "/rolls", `{"notation": "10d100"}`) })

	entry, replayed := ref.all("/journal").only(), 0
	for _, r := range replies {
		r.expect(201).is(entry.json())
		if r.header.Get("Idempotent-Replayed") == "true" {
			replayed++
		}
	}
	assert.Equal(t, crowd-1, replayed)
	assert.Len(t, ref.all("/rolls").list(), 1)
}

func TestSimultaneousWritesAreAllTakenAndNumberedWithoutGaps(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)

	replies := atOnce(ref, func(c client, i int) reply { return c.try("POST", "/notes", obj{"text": fmt.Sprint("Voice ", i)}) })

	journal := ref.all("/journal")
	assert.Len(t, journal.list(), crowd)
	for _, r := range replies {
		journal.at(fmt.Sprint(r.expect(201).seq() - 1)).is(r.raw)
	}
}

func TestOfSimultaneousRivalsOneWins(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	oneWins := func(c client, rival call, status, code string) {
		replies := atOnce(c, func(c client, _ int) reply { return rival.by(c) })
		assert.Equal(t, map[string]int{status: 1, code: crowd - 1}, tally(replies), rival.path)
	}

	oneWins(ref, call{"POST", trip + "/actions?if_seq=4", obj{"kind": "wait"}}, "201", "stale")
	oneWins(ref, call{"POST", "/journal/5/undo", nil}, "201", "already_undone")
	oneWins(ref, call{"POST", "/dungeons", obj{"name": "Barrow"}}, "201", "already_exists")
	oneWins(ref.with("If-Match", ref.get(pantry).etag()), call{"PATCH", pantry, obj{"notes": "Mine."}}, "200", "stale")
}

func TestEveryServerPlaysFromTheLatestPrep(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	elsewhere := ref.via(ref.server.sibling(t, api.Config{}))
	elsewhere.search("wren", "loft", 4)

	ref.patch("/tables/flotsam", `{"entries": [{"text": "a new boot"}]}`)
	ref.patch("/dungeons/mill/rooms/loft", `{"secrets": [{"text": "A new nest."}]}`)

	elsewhere.search("osric", "loft", 4).event("search").shows(`{"found": {"text": "a new boot"}}`)
	elsewhere.search("osric", "loft", 1).event("search").shows(`{"found": {"text": "A new nest."}}`)
}
