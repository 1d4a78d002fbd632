package api_test

import (
	"fmt"
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ledger is the state of play, worked out from the journal with none of the domain's code.
type ledger struct {
	// seq is the entry that left things so.
	seq int
	// open is the number of the excursion under way, or 0.
	open, turns int
	held        bool
	lastFace    map[string]int
	// spent holds what can happen only once.
	spent map[string]bool
}

// replay checks each entry against those that were live when it was made. It gives the final state, and what came up.
func replay(t *testing.T, journal []doc, asked map[int]obj) (ledger, map[string]bool) {
	t.Helper()
	history := []ledger{{lastFace: map[string]int{}, spent: map[string]bool{}}}
	undone, seen := map[int]bool{}, map[string]bool{}
	for i, entry := range journal {
		require.Equal(t, i+1, entry.num("seq"))
		now := history[len(history)-1]
		switch entry.str("action") {
		case "note":
		case "undo":
			target := entry.event("undone").num("seq")
			require.False(t, undone[target], "entry %d is undone twice", target)
			undone[target] = true
			if journal[target-1].str("action") != "note" {
				require.Equal(t, now.seq, target, "entry %d undoes a change that is not the latest", i+1)
				history, seen["undo"] = history[:len(history)-1], true
			}
		default:
			now.seq, now.lastFace, now.spent = i+1, maps.Clone(now.lastFace), maps.Clone(now.spent)
			now.apply(entry, asked[i+1], seen)
			history = append(history, now)
		}
	}
	for i, entry := range journal {
		require.Equal(t, undone[i+1], entry.at("undone").value, entry.json())
	}
	return history[len(history)-1], seen
}

func (l *ledger) apply(entry doc, asked obj, seen map[string]bool) {
	t, action := entry.t, entry.str("action")
	switch action {
	case "character":
		return
	case "start":
		require.Zero(t, l.open, "the party is on two excursions: %s", entry.json())
		l.open, l.turns, l.held = entry.num("excursion"), 0, false
	case "end":
		require.Equal(t, l.open, entry.num("excursion"), entry.json())
		l.open = 0
		return
	default:
		if asked["method"] == "listen" { // It takes no time.
			break
		}
		if l.held = asked["hold"] == true; !l.held {
			l.turns++
		}
	}
	require.Equal(t, l.open, entry.num("excursion"), entry.json())
	l.checkClock(entry)
	for _, search := range entry.at("events").having("type", "search").list() {
		l.search(search, asked["force"] == true, seen)
	}
}

func (l *ledger) checkClock(of doc) {
	require.Equal(of.t, 600*l.turns, of.num("clock.seconds"), of.json())
	require.Equal(of.t, l.held, of.num("clock.held_seconds") > 0, of.json())
}

func (l *ledger) search(event doc, forced bool, seen map[string]bool) {
	t, room := event.t, event.str("room")
	once := func(what, key string) {
		require.False(t, l.spent[what+key], "a second %s in entry %d: %s", what, l.seq, event.json())
		l.spent[what+key], seen[what] = true, true
	}
	searcher := fmt.Sprintln(l.open, event.str("character"), room)
	switch kind, _ := event.find("found.kind"); kind {
	case "item", "insight":
		once(fmt.Sprint(kind), searcher)
	case "secret":
		once("secret", room+"/"+event.str("referee.secret"))
	}
	if event.str("method") != "general" {
		return
	}

	area, _ := event.find("area")
	place, face := fmt.Sprint(searcher, area), event.num("rolls.0.total")
	if l.spent[place] {
		require.True(t, forced, "a search while exhausted in entry %d: %s", l.seq, event.json())
		seen["forced"] = true
	}
	l.spent[place] = l.spent[place] || face == 6 || face == l.lastFace[place]
	l.lastFace[place] = face
	require.Equal(t, l.spent[place], event.at("exhausted").value, "entry %d: %s", l.seq, event.json())
}

// matches holds a server to the ledger. A search is decided on what that server remembers, where a read is not.
func (l *ledger) matches(c client) {
	if l.open == 0 {
		assert.Empty(c.t, c.get("/v1/me").at("open_excursions").value)
		return
	}
	l.checkClock(c.get(trip).doc)
	for _, who := range []string{"wren", "osric", "maud"} {
		for _, room := range []string{"gate", "pantry", "loft", "cellar"} {
			// While time is held, the character may be refused as busy instead.
			if !l.held && l.spent[fmt.Sprint(fmt.Sprintln(l.open, who, room), nil)] {
				c.trySearch(who, room, 3).refused(409, "exhausted")
			}
		}
	}
}
