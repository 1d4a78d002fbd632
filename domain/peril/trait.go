package peril

import (
	"slices"
	"strings"

	"tenfoot/domain/ident"
)

// Trait adds its modifier to a roll in which it is named as relevant.
type Trait struct {
	Name     string `json:"name"`
	Modifier *int   `json:"modifier,omitzero"`
}

// The two tables of traits, face by face. Each is the opposite of the other.
var (
	negativeTraits = [Sides]string{"Weak", "Clumsy", "Foolish", "Dimwitted", "Sickly", "Unpleasant"}
	positiveTraits = [Sides]string{"Strong", "Deft", "Wise", "Quickwitted", "Hearty", "Charming"}
)

// marks follow a trait's name on paper, one for each duplicate: "Sickly -" is Sickly twice.
const marks = "+-−–"

// BareName is the trait's name without its marks.
func (t Trait) BareName() string { return strings.TrimRight(t.Name, marks+" ") }

// Value is the trait's modifier. Left out, it is read from the name as it would be on paper.
func (t Trait) Value() int {
	if t.Modifier != nil {
		return *t.Modifier
	}
	bare := t.BareName()
	marked := []rune(strings.ReplaceAll(t.Name[len(bare):], " ", ""))
	negative := slices.ContainsFunc(negativeTraits[:], func(name string) bool { return ident.SameName(name, bare) })
	if negative || len(marked) > 0 && marked[0] != '+' {
		return -1 - len(marked)
	}
	return 1 + len(marked)
}

// Trait gives the trait of that name, with or without its marks, or nil.
func (s *Sheet) Trait(name string) *Trait {
	wanted := ident.FoldName(Trait{Name: name}.BareName())
	for i := range s.Traits {
		if ident.FoldName(s.Traits[i].BareName()) == wanted {
			return &s.Traits[i]
		}
	}
	return nil
}

// RollTraits makes a new character's traits. Opposites cancel one for one, and duplicates stack.
func RollTraits(d6 func() int) []Trait {
	var (
		net   [Sides]int
		order []int
	)
	gain := func(step int) {
		row := d6() - 1
		net[row] += step
		if !slices.Contains(order, row) {
			order = append(order, row)
		}
	}
	for range 3 {
		face := d6()
		if face <= 5 {
			gain(-1)
		}
		if face >= 3 {
			gain(+1)
		}
	}
	traits := []Trait{}
	for _, row := range order {
		if net[row] < 0 {
			traits = append(traits, Trait{Name: negativeTraits[row], Modifier: &net[row]})
		} else if net[row] > 0 {
			traits = append(traits, Trait{Name: positiveTraits[row], Modifier: &net[row]})
		}
	}
	return traits
}
