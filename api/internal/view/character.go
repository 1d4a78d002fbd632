package view

import (
	"tenfoot/api/internal/list"
	"tenfoot/domain"
	"tenfoot/domain/peril"
)

type Character struct {
	domain.Character
	Effective characterEffective `json:"effective"`
}

type characterEffective struct {
	domain.CharacterEffective
	SpellsForgotten []string `json:"spells_forgotten,omitzero"`
	TraitModifiers  []int    `json:"trait_modifiers,omitempty"`
}

func OfCharacter(g *domain.Game, c domain.Character) Character {
	return Character{Character: c, Effective: characterEffective{g.Effective(&c), g.SpellsForgotten(c.ID), list.Map(c.Traits, peril.Trait.Value)}}
}
