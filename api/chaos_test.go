package api_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/api"
)

// meddle draws a call of play, prep or undo. Whatever takes time takes one turn, which keeps the replay's clock simple.
func (g gambler) meddle(latest int) call {
	switch n := g.IntN(40); {
	case n < 18:
		return g.search()
	case n < 20:
		return g.classicSearch()
	case n < 21:
		return call{"POST", trip + "/searches", obj{"method": "described", "characters": g.some(), "room": "pantry", "secret": "hatch", "turns": 1}}
	case n < 24:
		return call{"POST", trip + "/actions", obj{"kind": "wait"}}
	case n < 25:
		return call{"POST", "/notes", obj{"text": "Drip."}}
	case n < 26:
		return call{"POST", trip + "/end", nil}
	case n < 30:
		return call{"POST", "/excursions", obj{"dungeon": "mill", "characters": []string{"wren", "osric", "maud"}}}
	case n < 33:
		return oneOf(g,
			call{"PATCH", "/dungeons/mill/rooms/loft", obj{"secrets": []obj{{"id": "nest", "text": fmt.Sprint(g.IntN(99), " eggs.")}}}},
			call{"PATCH", "/tables/flotsam", obj{"name": fmt.Sprint("Flotsam ", g.IntN(99))}},
			call{"PATCH", "", obj{"rules": obj{"wandering": obj{"every": g.IntN(3)}}}},
		)
	default:
		return call{"POST", entryPath(latest-g.IntN(2)) + "/undo", nil}
	}
}

// evening is what the callers of a campaign asked for, and were told, by seq.
type evening struct {
	mu    sync.Mutex
	asked map[int]obj
	told  map[int]reply
	// changes are the entries worth trying to undo, the latest last.
	changes []int
}

func (e *evening) play(c client, g gambler, floor int) {
	e.mu.Lock()
	latest := slices.Max(append(e.changes, 0))
	e.mu.Unlock()
	next := g.meddle(max(latest, floor+2))
	r := next.by(c)
	assert.Contains(c.t, []int{200, 201, 404, 409}, r.status, "%s: %s", r.where, r.raw)
	if r.header.Get("Journal-Seq") == "" {
		return
	}

	e.mu.Lock()
	defer e.mu.Unlock()
	assert.NotContains(c.t, e.told, r.seq(), "two calls were given one seq")
	e.asked[r.seq()], _ = next.body.(obj)
	e.told[r.seq()] = r
	if undone, ok := r.find("events.0.seq"); ok {
		e.changes = slices.DeleteFunc(e.changes, func(seq int) bool { return float64(seq) == undone })
	} else if next.path != "/notes" {
		e.changes = append(e.changes, r.seq())
	}
}

func TestTwoServersUnderARandomMixLeaveAJournalThatBreaksNoRule(t *testing.T) {
	t.Parallel()
	const callers, callsEach, minRounds, maxRounds = 4, 40, 2, 20
	ref := newGame(t)
	servers := []client{ref, ref.via(ref.server.sibling(t, api.Config{}))}
	setUp := len(ref.all("/journal").list())
	e := &evening{asked: map[int]obj{}, told: map[int]reply{}}

	// It plays on until every rule has been put to the test.
	for round, tested := 0, false; round < minRounds || !tested; round++ {
		require.Less(t, round, maxRounds, "some rule never came up")
		var playing sync.WaitGroup
		for i := range callers {
			playing.Go(func() {
				g := newGambler(uint64(round*callers + i))
				for range callsEach {
					e.play(servers[i%2], g, setUp)
				}
			})
		}
		playing.Wait()

		journal := ref.all("/journal").list()
		require.Len(t, journal, setUp+len(e.told))
		for seq, r := range e.told {
			if events, isEntry := r.find("events"); isEntry {
				require.Equal(t, events, journal[seq-1].at("events").value)
			}
		}
		final, seen := replay(t, journal, e.asked)
		tested = !slices.ContainsFunc([]string{"undo", "item", "insight", "secret", "forced"}, func(what string) bool { return !seen[what] })

		for _, server := range servers {
			final.matches(server)
		}
	}
	assert.Equal(t, servers[0].everything(), servers[1].everything())
	assert.Equal(t, servers[0].playState(), servers[1].playState())
}
