package api_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	timers = trip + "/timers"
	torch  = timers + "/torch-1"
)

func TestATorchWarnsAndThenGoesOutAsItsSixthTurnEnds(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	player := ref.player()

	ref.post(timers, `{"kind": "torch", "bearer": "wren"}`).shows(`{"action": "timer", "clock": {"seconds": 0, "lit": true},
		"events": [{"type": "timer_started", "timer": "torch-1", "character": "wren"}]}`)
	player.get(trip).at("timers").is(`[{"id": "torch-1", "kind": "torch", "name": "Torch", "bearer": "wren", "seconds_left": 3600, "paused": false}]`)
	assert.Contains(t, player.with("Accept", "text/plain").get(trip).raw, "torch-1")

	low, out := ref.act("other", obj{"turns": 5}), ref.act("other")

	player.get(entryPath(low.seq())).event("timer_low").shows(`{"timer": "torch-1", "character": "wren"}`)
	player.get(entryPath(out.seq())).shows(`{"clock": {"lit": false},
		"events": [{"type": "action"}, {"type": "turn_ended", "turn": 6}, {"type": "timer_ended", "timer": "torch-1"}, {"type": "hour_ended"}]}`)
	ref.get(trip).at("timers").is(`[]`)
	ref.try("PATCH", torch, `{"paused": true}`).refused(404, "not_found")
	ref.post(timers, `{"kind": "torch"}`).event("timer_started").shows(`{"timer": "torch-2"}`)
}

func TestSteppingBackBringsABurntOutTorchBack(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.post(timers, `{"kind": "torch", "turns": 1}`)
	last := ref.act("wait")
	last.event("timer_ended").shows(`{"timer": "torch-1"}`)

	ref.undo(last)

	ref.get(trip).shows(`{"clock": {"lit": true}, "timers": [{"id": "torch-1", "seconds_left": 600}]}`)
}

func TestAnEditToATorchsTimeIsKept(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	elsewhere := ref.via(ref.server.sibling(t, seededDice(0)))
	elsewhere.post(timers, `{"kind": "torch"}`)

	ref.patch(torch, `{"seconds_left": 1500}`).shows(`{"action": "timer", "events": [{"type": "timer_changed", "timer": "torch-1"}]}`)
	elsewhere.act("wait")
	ref.patch(torch, `{"paused": true}`).shows(`{"clock": {"lit": false}}`)
	elsewhere.act("wait")
	ref.get(trip).shows(`{"timers": [{"seconds_left": 900, "paused": true}]}`)

	ref.patch(torch, `{"paused": false}`)
	elsewhere.act("wait")
	ref.get(trip).shows(`{"clock": {"lit": true}, "timers": [{"seconds_left": 300, "paused": false}]}`)
}

func TestALightBurnsWhoeverCarriesIt(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.post("/characters", `{"name": "Linkboy", "npc": true}`)
	ref.post(trip+"/party", `{"character": "linkboy"}`)
	ref.post("/characters", `{"name": "Porter", "npc": true}`)
	for _, bearer := range []any{"linkboy", "porter", nil} {
		ref.post(timers, obj{"kind": "torch", "bearer": bearer})
	}

	ref.search("osric", "", 1)

	ref.get(trip).at("timers").shows(`[{"bearer": "linkboy", "seconds_left": 3000}, {"bearer": "porter", "seconds_left": 3000}, {"bearer": null, "seconds_left": 3000}]`)
}

func TestABlankDurationIsTheUsualOneAndNeverNow(t *testing.T) {
	t.Parallel()
	for _, blank := range []obj{{}, {"turns": nil}} {
		ref := newGame(t)
		for _, kind := range []string{"torch", "lantern", "light", "effect"} {
			ref.post(timers, merged(obj{"kind": kind}, blank))
		}

		ref.act("other", blank)

		ref.get(trip).at("timers").shows(`[{"seconds_left": 3000}, {"seconds_left": 13800}, {"seconds_left": null}, {"seconds_left": null}]`)
		ref.try("POST", timers, `{"kind": "effect", "turns": ""}`).invalid("/turns")
		ref.try("POST", timers, `{"kind": "effect", "turns": 0}`).invalid("/turns")
	}
}

func TestATimerCanBeMadeEndlessOrEndedEarly(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.post(timers, `{"kind": "torch"}`)
	ref.post(timers, `{"kind": "effect", "id": "Haste", "turns": 1.5}`)

	ref.patch(torch, `{"seconds_left": null}`)
	ref.get(trip).at("timers").shows(`[{"id": "torch-1", "seconds_left": null}, {"id": "haste", "seconds_left": 900}]`)

	ref.patch(timers+"/haste", `{"seconds_left": 0}`).shows(`{"events": [{"type": "timer_ended", "timer": "haste"}]}`)
	ref.get(entryPath(ref.delete(torch).seq())).shows(`{"action": "timer", "events": [{"type": "timer_ended", "timer": "torch-1"}]}`)
	ref.get(trip).shows(`{"clock": {"lit": false}, "timers": []}`)
	ref.try("DELETE", torch, nil).refused(404, "not_found")
}

func TestATimersIDIsItsOwnAndThereAreAHundredAtMost(t *testing.T) {
	t.Parallel()
	ref := newGame(t)
	ref.post(timers, `{"kind": "lantern", "id": "torch-1"}`)

	ref.try("POST", timers, `{"kind": "torch", "id": "torch-1"}`).refused(409, "already_exists")
	ref.post(timers, `{"kind": "torch"}`).event("timer_started").shows(`{"timer": "torch-2"}`)

	for range 98 {
		ref.post(timers, `{"kind": "effect"}`)
	}
	assert.Contains(t, ref.try("POST", timers, `{"kind": "torch"}`).refused(422, "invalid").str("detail"), "100")
}
