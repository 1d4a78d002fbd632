package domain

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

// idOrName gives a document's id, made from its name if need be.
func idOrName(faults *refusal.Faults, at refusal.Pointer, id ident.ID, name string) ident.ID {
	faults.Name(at.At("name"), name)
	if id == "" {
		id = ident.FromName(name)
	}
	if id == "" {
		faults.Add(at.At("name"), `Give a "name" with a letter or digit in it, or an "id".`)
	}
	return id
}

// settleIDs refuses an id that is given twice in a list, and then makes those that were left out.
func settleIDs[T any](faults *refusal.Faults, at refusal.Pointer, list []T, idOf func(*T) *ident.ID, made func(int, *T) ident.ID) ident.Set {
	ids := ident.Set{}
	for i := range list {
		if id := *idOf(&list[i]); id != "" && !ids.Take(id) {
			faults.Add(at.At(i, "id"), "The id %s is used twice in this list. Change one.", refusal.Quote(id))
		}
	}
	for i := range list {
		if id := idOf(&list[i]); *id == "" {
			*id = ids.Numbered(made(i, &list[i]))
		}
	}
	return ids
}

// checkNames checks a list of characters, and reports whether it is worth looking them up.
func checkNames(faults *refusal.Faults, ids []ident.ID) bool {
	const at refusal.Pointer = "/characters"
	if !faults.AtMost(at, len(ids), MaxParty, "characters in a party") {
		return false
	}
	before := len(*faults)
	for i, id := range ids {
		if id == "" {
			faults.Add(at.At(i), "Give a character's id.")
		} else if slices.Index(ids, id) < i {
			faults.Add(at.At(i), "%s is listed twice. List each character once.", refusal.Quote(id))
		}
	}
	return len(*faults) == before
}

const listedTwice = "%s is listed twice. List it once."

// ownName is the nameOf of a list of bare names.
func ownName(name string) string { return name }

// checkFreeNames checks a list of things that are told apart by a name in any letter case, and gives the folded names.
// The field is where in each of them the name is, if they are objects.
func checkFreeNames[T any](faults *refusal.Faults, at refusal.Pointer, list []T, limit int, what string, nameOf func(T) string, field ...any) map[string]bool {
	if !faults.AtMost(at, len(list), limit, what) {
		return nil
	}
	seen := map[string]bool{}
	for i, item := range list {
		at, name := at.At(i).At(field...), nameOf(item)
		faults.Required(at, name)
		faults.Name(at, name)
		if seen[ident.FoldName(name)] {
			faults.Add(at, listedTwice, refusal.Quote(name))
		}
		seen[ident.FoldName(name)] = true
	}
	return seen
}

// checkSomeNames is checkNames for a list that has a default, and so may be left out but not be empty.
func checkSomeNames(faults *refusal.Faults, ids []ident.ID) {
	if ids != nil && len(ids) == 0 {
		faults.Add("/characters", "Name someone, or leave this out for the whole party.")
	}
	checkNames(faults, ids)
}

// wordsOf gives the words of a free name, folded.
func wordsOf(name string) []string {
	return strings.FieldsFunc(ident.FoldName(name), func(r rune) bool { return !unicode.IsLetter(r) })
}

// nextID counts on in a series of ids.
func nextID(made *map[string]int, series string) ident.ID {
	if *made == nil {
		*made = map[string]int{}
	}
	(*made)[series]++
	return ident.ID(fmt.Sprintf("%s-%d", series, (*made)[series]))
}
