package domain

import (
	"slices"
)

// people is a people that the rules tell apart. The zero kindred is human.
type people string

const (
	elf       people = "elf"
	dwarf     people = "dwarf"
	smallFolk people = "small folk"
)

var peopleWords = map[string]people{
	"elf": elf, "elfs": elf, "elves": elf, "elven": elf, "elvish": elf, "elfin": elf,
	"dwarf": dwarf, "dwarfs": dwarf, "dwarves": dwarf, "dwarven": dwarf, "dwarvish": dwarf, "dwarfish": dwarf,
	"halfling": smallFolk, "halflings": smallFolk, "hobbit": smallFolk, "hobbits": smallFolk,
	"gnome": smallFolk, "gnomes": smallFolk, "gnomish": smallFolk,
}

// people reads an ancestry as people write it: "High Elf", "elven", "Dwarves". Half of anything is human.
func (c *Character) people() people {
	words := wordsOf(c.Ancestry)
	if slices.Contains(words, "half") || slices.Contains(words, "human") {
		return ""
	}
	for _, word := range words {
		if people, known := peopleWords[word]; known {
			return people
		}
	}
	return ""
}

func (c *Character) isDemihuman() bool { return valueOr(c.Demihuman, c.people() != "") }
