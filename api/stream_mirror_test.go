package api_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/api"
)

// replica builds a campaign's state from a stream, as a screen does.
type replica struct {
	client
	stream *listener
	values map[string]any
	places map[string]int
}

func (c client) replica() *replica {
	return &replica{client: c, stream: c.listen("?state=true"), values: map[string]any{}, places: map[string]int{}}
}

// settle reads until the calendar has some text, which is how a test marks the end of its changes.
func (r *replica) settle(mark string) {
	for arrived := false; ; {
		frame := r.stream.frame()
		if arrived && strings.HasPrefix(frame, "event: settled") {
			return
		}
		data, isDocument := strings.CutPrefix(frame, "event: document\ndata: ")
		if !isDocument {
			continue
		}
		var doc struct {
			Kind     string `json:"kind"`
			ID       string `json:"id"`
			Position int    `json:"position"`
			Value    any    `json:"value"`
		}
		require.NoError(r.t, json.Unmarshal([]byte(data), &doc))
		name := strings.TrimSpace(doc.Kind + " " + doc.ID)
		require.NotEqual(r.t, []any{r.values[name], r.places[name]}, []any{doc.Value, doc.Position}, "%s came with no change", name)
		r.values[name], r.places[name] = doc.Value, doc.Position
		arrived = arrived || doc.Kind == "calendar" && strings.Contains(data, mark)
	}
}

// matchesGETs holds the state to the calendar, the characters, the open excursions and the mill.
func (r *replica) matchesGETs(history []string) {
	want := map[string]any{"campaign": r.get("").value, "calendar": r.get("/calendar").value}
	for _, c := range r.all("/characters").list() {
		want["character "+c.str("id")] = c.value
	}
	for _, room := range r.all("/dungeons/mill/rooms").list() {
		want["room "+room.str("id")] = room.value
	}
	for _, open := range r.all("/excursions?status=open").list() {
		want[fmt.Sprint("excursion ", open.num("id"))] = open.value
	}
	mill := r.get("/dungeons/mill")
	order := mill.at("rooms").pluck("id")
	header := maps.Clone(valueAs[map[string]any](mill.doc))
	delete(header, "rooms")
	want["dungeon mill"] = header

	have := maps.Clone(r.values)
	maps.DeleteFunc(have, func(name string, value any) bool { return value == nil || name == "prep" || name == "standing" })
	require.Equal(r.t, want, have, "after\n%s", strings.Join(history, "\n"))
	if r.values["prep"] != nil {
		require.True(r.t, slices.IsSortedFunc(order, func(a, b string) int { return cmp.Compare(r.places["room "+a], r.places["room "+b]) }), "%v", r.places)
	}
}

// edit is a change of prep or tokens. It need not be legal.
func (g gambler) edit(ref client) call {
	anyRoom := func() string { return oneOf(g, g.room(), g.room(), "attic", "annex", "shaft") }
	room := "/dungeons/mill/rooms/" + anyRoom()
	switch g.IntN(12) {
	case 0:
		return call{"DELETE", room, nil}
	case 1:
		return call{"POST", trip + "/actions", obj{"kind": "move", "to": anyRoom()}}
	case 2:
		return oneOf(g,
			call{"PATCH", "/dungeons/mill", obj{"improvised": !g.oneIn(4)}},
			call{"PATCH", "", obj{"rules": obj{"players_remember_rooms": g.oneIn(2)}}})
	case 3:
		return oneOf(g, call{"DELETE", "/tables/blessings", nil},
			call{"PUT", "/tables/" + oneOf(g, "flotsam", "blessings"), obj{"entries": []obj{{"text": fmt.Sprint("Find ", g.IntN(9))}}}})
	case 4:
		return call{"POST", "/tokens", obj{"role": "player", "characters": []string{g.anyone()}}}
	case 5: // The first two are the streams'.
		return call{"DELETE", "/tokens/" + oneOf(g, append(ref.all("/tokens").pluck("id")[2:], "none")...), nil}
	}
	return call{oneOf(g, "PUT", "PATCH", "PATCH"), room + oneOf(g, "", "", "?seen=true"), oneOf(g,
		obj{"name": fmt.Sprint("Den ", g.IntN(9)), "description": "Straw."},
		obj{"exits": []obj{{"to": anyRoom(), "state": g.doorState()}}},
		obj{"exits": []obj{{"to": anyRoom()}}, "creatures": []obj{{"name": "a rat"}}},
		obj{"secrets": []obj{{"id": "hatch", "kind": "door", "to": anyRoom(), "text": "A hatch."}}},
	)}
}

func TestAfterRandomEditsAndPlayOnTwoServersTheStateIsWhatGETsGive(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			g, here := newGambler(seed), ownServer(t, seededDice(seed))
			there := here.sibling(t, api.Config{})
			ref := here.stranger(t).found(obj{"name": "Mirrored"})
			g.prepare(ref)
			player := ref.player()
			replicas := []*replica{ref.replica(), player.replica(), ref.via(there).replica(), player.via(there).replica()}
			for round := 1; round <= 25; round++ {
				var history []string
				for range 1 + g.IntN(4) {
					for _, next := range []call{g.edit(ref), g.next()} {
						r := next.by(ref)
						if g.saw(r); r.status < 300 {
							history = append(history, fmt.Sprint(next))
						}
						if r.status == 201 && r.header.Get("Journal-Seq") != "" && g.oneIn(6) {
							history = append(history, fmt.Sprint("undo: ", ref.tryUndo(r.seq()).status))
						}
					}
				}
				ref.try("POST", "/excursions", obj{"dungeon": "mill"})
				if len(ref.all("/excursions?status=open").list()) == 0 {
					continue
				}
				day := 1000 * round
				ref.patch("/calendar", obj{"day": day})
				for _, r := range replicas {
					r.settle(fmt.Sprintf(`"day":%d`, day))
					r.matchesGETs(history)
				}
			}
		})
	}
}

// entriesUntil gives the frames of every entry that the stream has carried, once one has some text.
func (l *listener) entriesUntil(text string) (frames []string) {
	for !strings.Contains(l.heard.String(), text) {
		l.frame()
	}
	for frame := range strings.SplitSeq(strings.TrimPrefix(l.heard.String(), l.opening), "\n\n") {
		if strings.HasPrefix(frame, "id: ") {
			frames = append(frames, frame)
		}
	}
	return frames
}

// The server that plays answers its streams from memory, and the other from the database.
func TestTheServerThatPlaysStreamsWhatAnyOtherDoes(t *testing.T) {
	t.Parallel()
	g, here := newGambler(3), ownServer(t, seededDice(3))
	there := here.sibling(t, api.Config{})
	ref := here.stranger(t).found(obj{"name": "Glanced at"})
	g.prepare(ref)
	var pairs [][2]*replica
	for _, c := range []client{ref, ref.player(), ref.player("wren")} {
		pairs = append(pairs, [2]*replica{c.replica(), c.via(there).replica()})
	}
	for round := 1; round <= 150; round++ {
		next := g.next()
		g.saw(next.by(ref))
		if len(ref.all("/excursions?status=open").list()) == 0 {
			ref.try("POST", "/excursions", obj{"dungeon": "mill"})
		}
		mark := fmt.Sprint("Mark ", round, ".")
		timer := ref.post("/timers", obj{"name": mark, "days": 900})
		for _, pair := range pairs {
			pair[0].settle(mark)
			pair[1].settle(mark)
			require.Equal(t, pair[1].values, pair[0].values, "after %v", next)
		}
		ref.delete("/timers/" + timer.str("events.0.timer"))
	}
	ref.note("The end.")
	for _, pair := range pairs {
		want := pair[1].stream.entriesUntil("The end.")
		assert.Greater(t, len(want), 300)
		assert.Equal(t, want, pair[0].stream.entriesUntil("The end."))
	}
}

func TestDeletingARoomSendsNoOther(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	rooms := make([]obj, 30)
	for i := range rooms {
		rooms[i] = obj{"id": fmt.Sprint(i + 1)}
	}
	ref.post("/dungeons", obj{"id": "halls", "rooms": rooms})
	ref.post("/characters", `{"name": "Wren"}`)
	ref.post("/excursions", `{"dungeon": "halls"}`)
	stream := ref.listen("?state=true")
	stream.batch()

	ref.delete("/dungeons/halls/rooms/3")
	assert.ElementsMatch(t, []string{"prep", "room 3"}, subjects(stream.batch()))
	ref.put("/dungeons/halls", obj{"rooms": slices.Delete(rooms, 2, 4)})
	assert.ElementsMatch(t, []string{"prep", "room 4"}, subjects(stream.batch()))
}
