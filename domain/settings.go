package domain

import (
	"cmp"
	"slices"

	"tenfoot/domain/clock"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

// Settings are a campaign's options as the referee wrote them. Rules are what they come to.
type Settings struct {
	Procedure        clock.Procedure   `json:"procedure,omitzero"`
	Overshoot        clock.Overshoot   `json:"overshoot,omitzero"`
	Search           SearchSettings    `json:"search,omitzero"`
	Wandering        WanderingSettings `json:"wandering,omitzero"`
	Peril            peril.Settings    `json:"peril,omitzero"`
	PlayersEnterDice *bool             `json:"players_enter_dice,omitzero"`
}

// Rules are the settings with every default filled in.
type Rules struct {
	Procedure        clock.Procedure `json:"procedure"`
	Overshoot        clock.Overshoot `json:"overshoot"`
	Search           SearchRules     `json:"search"`
	Wandering        clock.Wandering `json:"wandering"`
	Peril            peril.Rules     `json:"peril"`
	PlayersEnterDice bool            `json:"players_enter_dice"`
}

// Rules fills in the defaults.
func (s Settings) Rules() Rules {
	procedure := cmp.Or(s.Procedure, clock.BX)
	return Rules{
		Procedure:        procedure,
		Overshoot:        cmp.Or(s.Overshoot, clock.Carry),
		Search:           s.Search.rules(),
		Wandering:        s.Wandering.under(procedure),
		Peril:            s.Peril.Rules(),
		PlayersEnterDice: valueOr(s.PlayersEnterDice, true),
	}
}

func (s Settings) check(faults *refusal.Faults) {
	const at refusal.Pointer = "/rules"
	refusal.OneOf(faults, at.At("procedure"), s.Procedure, clock.Procedures...)
	refusal.OneOf(faults, at.At("overshoot"), s.Overshoot, clock.Carry, clock.Drop)
	s.Search.check(faults, at.At("search"))
	s.Wandering.check(faults, at.At("wandering"))
	s.Peril.Check(faults, at.At("peril"))
}

// SearchSettings are the options of the search die.
type SearchSettings struct {
	FindLimit    FindLimit       `json:"find_limit,omitzero"`
	Repeat       RepeatRule      `json:"repeat,omitzero"`
	RepeatCounts *bool           `json:"repeat_counts,omitzero"`
	ShowDie      *bool           `json:"show_die,omitzero"`
	Faces        []SearchOutcome `json:"faces,omitzero"`
}

// SearchRules are SearchSettings with the defaults filled in.
type SearchRules struct {
	FindLimit    FindLimit       `json:"find_limit"`
	Repeat       RepeatRule      `json:"repeat"`
	RepeatCounts bool            `json:"repeat_counts"`
	ShowDie      bool            `json:"show_die"`
	Faces        []SearchOutcome `json:"faces"`
}

// FindLimit says whose allowance a room's one item and one insight are.
type FindLimit string

// RepeatRule says when the same face twice exhausts.
type RepeatRule string

// The choices, defaults first.
const (
	PerCharacter FindLimit = "character"
	PerParty     FindLimit = "party"

	AnyGap        RepeatRule = "any_gap"
	AdjacentTurns RepeatRule = "adjacent_turns"
)

func (s SearchSettings) rules() SearchRules {
	rules := SearchRules{
		FindLimit:    cmp.Or(s.FindLimit, PerCharacter),
		Repeat:       cmp.Or(s.Repeat, AnyGap),
		RepeatCounts: valueOr(s.RepeatCounts, true),
		ShowDie:      valueOr(s.ShowDie, true),
		Faces:        s.Faces,
	}
	if rules.Faces == nil {
		rules.Faces = searchKey
	}
	return rules
}

func (s SearchSettings) check(faults *refusal.Faults, at refusal.Pointer) {
	refusal.OneOf(faults, at.At("find_limit"), s.FindLimit, PerCharacter, PerParty)
	refusal.OneOf(faults, at.At("repeat"), s.Repeat, AnyGap, AdjacentTurns)
	if s.Faces != nil && len(s.Faces) != len(searchKey) {
		faults.Add(at.At("faces"), "Give %d outcomes, one for each face of the d8, not %d.", len(searchKey), len(s.Faces))
	}
	for i, outcome := range s.Faces {
		faults.Required(at.At("faces", i), string(outcome))
		refusal.OneOf(faults, at.At("faces", i), outcome, SearchOutcomes...)
	}
}

// WanderingSettings replace parts of the procedure's check for wandering monsters.
type WanderingSettings struct {
	Every *int  `json:"every,omitzero"`
	Die   *int  `json:"die,omitzero"`
	On    []int `json:"on,omitzero"`
}

const maxWanderingDie = 1000

func (s WanderingSettings) under(procedure clock.Procedure) clock.Wandering {
	usual := procedure.Rules().Wandering
	w := clock.Wandering{Every: valueOr(s.Every, usual.Every), Die: valueOr(s.Die, usual.Die), On: s.On}
	if w.On == nil {
		// A die too small to show the usual face brings a monster on its highest.
		w.On = []int{min(usual.On[0], w.Die)}
	}
	return w
}

func (s WanderingSettings) check(faults *refusal.Faults, at refusal.Pointer) {
	faults.Between(at.At("every"), s.Every, 0, clock.MaxTurns)
	faults.Between(at.At("die"), s.Die, 1, maxWanderingDie)
	if !faults.AtMost(at.At("on"), len(s.On), maxWanderingDie, "faces") {
		return
	}
	for i, face := range s.On {
		faults.Between(at.At("on", i), &face, 1, s.under(clock.BX).Die)
		if slices.Index(s.On, face) < i {
			faults.Add(at.At("on", i), "Face %d is listed twice. List it once.", face)
		}
	}
}
