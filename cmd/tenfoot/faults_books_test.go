//go:build unix

package main

import (
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type entry struct {
	Seq    int              `json:"seq"`
	Action string           `json:"action"`
	Undone bool             `json:"undone"`
	Events []map[string]any `json:"events"`
}

func decoded[T any](p *party, text string) (value T) {
	p.t.Helper()
	require.NoError(p.t, json.Unmarshal([]byte(text), &value))
	return value
}

// journal takes a query that is "" or starts with "&".
func (p *party) journal(query string) (all []entry) {
	for after := 0; ; after = all[len(all)-1].Seq {
		page := decoded[struct {
			Items []entry `json:"items"`
		}](p, p.must("GET", fmt.Sprint("/journal?after=", after, query), ""))
		if len(page.Items) == 0 {
			return all
		}
		all = append(all, page.Items...)
	}
}

// books is all that play changes, but for the journal's head.
func (p *party) books() map[string]map[string]any {
	read := map[string]map[string]any{}
	for _, path := range []string{trip, "/characters", "/calendar", "/dungeons/pit"} {
		read[path] = decoded[map[string]any](p, p.must("GET", path, ""))
		delete(read[path], "seq")
	}
	return read
}

// checkTheBooks holds the journal to what the clients were told, and the state to the journal. It leaves everything undone.
func (p *party) checkTheBooks() {
	t := p.t
	t.Helper()
	p.rest()
	journal := p.journal("")[p.outsetSeq:]
	require.Equal(t, len(p.told), len(journal), "entries in the journal") //nolint:testifylint // Len would print them all.
	for i, written := range journal {
		require.Equal(t, p.outsetSeq+i+1, written.Seq)
		// A call about a sheet answers with the sheet.
		if told := decoded[entry](p, p.told[written.Seq]); told.Seq != 0 {
			require.Equal(t, told.Events, written.Events)
		}
	}

	live := slices.DeleteFunc(journal, func(e entry) bool { return e.Undone || e.Action == "undo" })
	p.checkTheCounts(live)

	// An undo is refused unless each record is just as its entry left it.
	for _, e := range slices.Backward(live) {
		p.must("POST", fmt.Sprint("/journal/", e.Seq, "/undo"), "")
	}
	assert.Equal(t, p.outset, p.books())
}

func (p *party) checkTheCounts(live []entry) {
	events := map[any]int{}
	for _, e := range live {
		for _, event := range e.Events {
			events[event["type"]]++
		}
	}
	excursion := decoded[struct {
		Clock struct {
			Turns int `json:"turns"`
		} `json:"clock"`
		Haul struct {
			Gold int `json:"gold"`
		} `json:"haul"`
	}](p, p.must("GET", trip, ""))
	assert.Equal(p.t, events["turn_ended"], excursion.Clock.Turns)
	assert.Equal(p.t, events["treasure"], excursion.Haul.Gold)

	left := 0
	for _, who := range []string{"wren", "osric"} {
		for _, item := range decoded[struct {
			Items []struct {
				Count int `json:"count"`
			} `json:"items"`
		}](p, p.must("GET", "/characters/"+who, "")).Items {
			left += item.Count
		}
	}
	assert.Equal(p.t, torches-events["supply_used"], left)
}
