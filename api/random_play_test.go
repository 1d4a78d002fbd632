package api_test

import (
	"math/rand/v2"
	"sync"

	"tenfoot/api"
)

// randomCalls are the play calls that property tests draw from, each with its weight.
// A call need not be legal when it is drawn. Give every new play call a line here.
var randomCalls = []struct {
	weight int
	draw   func(g gambler) call
}{
	{10, gambler.search},
	{2, func(g gambler) call {
		return call{"POST", trip + "/searches", obj{
			"method": "described", "characters": g.some(), "room": "pantry", "secret": oneOf(g, "hatch", "recipe"), "turns": g.IntN(2),
		}}
	}},
	{3, func(g gambler) call {
		return call{"POST", trip + "/actions", obj{"kind": "move", "characters": g.some(), "to": g.room(), "turns": 1 + g.IntN(3)}}
	}},
	{3, func(gambler) call { return call{"POST", trip + "/actions", obj{"kind": "wait"}} }},
	{6, func(g gambler) call {
		return call{"POST", trip + "/party", obj{"character": g.anyone(), "room": g.room()}}
	}},
	{1, func(g gambler) call { return call{"DELETE", trip + "/party/" + g.anyone(), nil} }},
	{1, func(gambler) call { return call{"POST", trip + "/end", nil} }},
	{6, func(g gambler) call { return call{"POST", "/excursions", obj{"dungeon": "mill", "room": g.room()}} }},
	{2, func(g gambler) call {
		return call{"PUT", "/characters/" + g.anyone(), obj{
			"name": "Changeling", "ancestry": oneOf(g, "elf", "human"), "status": oneOf(g, "active", "active", "dead", "retired"),
		}}
	}},
	{2, func(gambler) call { return call{"DELETE", "/characters/tam", nil} }},
	{2, func(g gambler) call { return call{"POST", "/tables/flotsam/rolls", obj{"hidden": g.oneIn(2)}} }},
	{1, func(g gambler) call { return call{"POST", "/rolls", obj{"notation": "2d6", "character": g.anyone()}} }},
	{1, func(g gambler) call { return call{"POST", "/notes", obj{"text": "Drip.", "hidden": g.oneIn(2)}} }},
}

// gambler plays the mill at random, the same way for the same seed.
type gambler struct{ *rand.Rand }

func newGambler(seed uint64) gambler { return gambler{rand.New(rand.NewPCG(seed, 0))} }

func (g gambler) next() call {
	var draws []func(gambler) call
	for _, kind := range randomCalls {
		for range kind.weight {
			draws = append(draws, kind.draw)
		}
	}
	return oneOf(g, draws...)(g)
}

func (g gambler) search() call {
	body := obj{"characters": g.some(), "room": g.room(), "hold": g.oneIn(4), "force": g.oneIn(4)}
	if body["room"] == "hall" {
		body["area"] = oneOf(g, "north", "south")
	}
	return call{"POST", trip + "/searches", body}
}

func (g gambler) oneIn(n int) bool { return g.IntN(n) == 0 }
func (g gambler) room() string     { return oneOf(g, millRooms...) }
func (g gambler) anyone() string   { return oneOf(g, "wren", "osric", "maud", "tam") }

func (g gambler) some() []string {
	party := []string{"wren", "osric", "maud"}
	g.Shuffle(len(party), func(i, j int) { party[i], party[j] = party[j], party[i] })
	return party[:1+g.IntN(2)]
}

func oneOf[T any](g gambler, choices ...T) T { return choices[g.IntN(len(choices))] }

// seededDice has a server roll the same dice on every run, so that a failure can be replayed.
func seededDice(seed uint64) api.Config {
	var lock sync.Mutex
	source := rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)})
	return api.Config{Seed: func() (next [32]byte) {
		lock.Lock()
		defer lock.Unlock()
		_, _ = source.Read(next[:])
		return next
	}}
}
