package domain

import (
	"fmt"
	"strings"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/peril"
	"tenfoot/domain/refusal"
)

// Danger is one more thing that can go wrong, and so one more die.
type Danger struct {
	// Name is null where players are shown a hidden danger.
	Name     Nullable[string] `json:"name"`
	Modifier int              `json:"modifier,omitzero"`
	Hidden   bool             `json:"hidden,omitzero"`
	// Fixed means that no skill can leave it out.
	Fixed bool `json:"fixed,omitzero"`
}

func (d Danger) die(cause peril.Cause) peril.Die {
	pool := peril.Pool{{Cause: cause, Danger: d.Name.Value, Hidden: d.Hidden}}
	pool.Modify("this danger", d.Modifier)
	return pool[0]
}

// Circumstances are what tasks and attacks share.
type Circumstances struct {
	Modifier int        `json:"modifier,omitzero"`
	Traits   []string   `json:"traits,omitempty"`
	Dangers  []Danger   `json:"dangers,omitempty"`
	Wounds   []ident.ID `json:"wounds,omitempty"`
	Offer    bool       `json:"offer,omitzero"`
}

func (cs *Circumstances) check(faults *refusal.Faults, c *Character) {
	checkModifier(faults, "/modifier", &cs.Modifier)
	checkFreeNames(faults, "/dangers", cs.Dangers, dice.MaxDice, "dice a request", func(d Danger) string { return d.Name.Value }, "name")
	for i, danger := range cs.Dangers {
		checkModifier(faults, refusal.Pointer("/dangers").At(i, "modifier"), &danger.Modifier)
	}
	if checkFreeNames(faults, "/traits", cs.Traits, maxOnSheet, "traits", func(name string) string { return peril.Trait{Name: name}.BareName() }) != nil {
		for i, name := range cs.Traits {
			if c.Trait(name) == nil {
				faults.Add(refusal.Pointer("/traits").At(i), "%s has no trait %s. Read their sheet for the names.", c.Name, refusal.Quote(name))
			}
		}
	}
	if faults.AtMost("/wounds", len(cs.Wounds), maxWounds, "wounds") {
		for i, id := range cs.Wounds {
			if c.woundIndex(id) < 0 {
				faults.Add(refusal.Pointer("/wounds").At(i), noWound, c.Name, refusal.Quote(id))
			}
		}
	}
}

// addWoundsAndModifiers adds the roller's wounds to a pool, and the modifiers that count for every die. A trait or
// wound that has left the sheet since an offer no longer counts. The working does not quote an NPC's sheet.
func (cs *Circumstances) addWoundsAndModifiers(pool peril.Pool, c *Character) peril.Pool {
	for _, wound := range c.Hindrances(cs.Wounds) {
		if c.IsNPC() {
			wound.Text = ""
		}
		pool = append(pool, peril.Die{Cause: peril.ByWound, Danger: woundName(wound)})
	}
	pool.Modify("the roll", cs.Modifier)
	for _, name := range cs.Traits {
		if trait := c.Trait(name); trait != nil && c.IsNPC() {
			pool.Modify("a trait", trait.Value())
		} else if trait != nil {
			pool.Modify(trait.BareName(), trait.Value())
		}
	}
	return pool
}

// Result is one Peril die as it fell, with its working.
type Result struct {
	// Danger is null for a hidden one.
	Danger    Nullable[string] `json:"danger"`
	Cause     peril.Cause      `json:"cause"`
	Attacker  string           `json:"attacker,omitzero"`
	Face      int              `json:"face"`
	Modifier  int              `json:"modifier"`
	Modifiers []peril.Term     `json:"modifiers"`
	Total     int              `json:"total"`
	Outcome   peril.Outcome    `json:"outcome"`
	Wound     peril.Severity   `json:"wound,omitzero"`
}

// rollPool rolls a pool into an event, and gives the faces. Any roll clears the roller's minor wounds.
func (g *Game) rollPool(pool peril.Pool, c *Character, event *Event) (faces []int) {
	event.Character, event.Results = c.ID, []Result{}
	for _, die := range pool {
		roll := g.cup.Roll(dice.Peril, dice.D(peril.Sides))
		name := die.Danger
		if die.Hidden {
			event.Referee.HiddenDangers, name = append(event.Referee.HiddenDangers, name), ""
		}
		faces, event.Rolls = append(faces, roll.Total), append(event.Rolls, roll)
		event.Results = append(event.Results, Result{
			Danger: OrNull(name), Cause: die.Cause, Attacker: die.Attacker,
			Face: roll.Total, Modifier: die.Modifier(), Modifiers: die.Terms, Total: roll.Total + die.Modifier(),
			Outcome: g.rules.Peril.Read(roll.Total, die.Modifier()),
		})
	}
	c.ShakeOff()
	return faces
}

const unseenDanger = "an unseen danger"

// Words reads a result aloud, such as "the pit: 5, locality".
func (r Result) Words() string {
	name := r.Danger.Value
	if r.Danger.Null {
		name = unseenDanger
	}
	words := fmt.Sprintf("%s: %d, %s", name, r.Total, r.Outcome)
	if r.Wound != "" {
		words += ", a " + string(r.Wound) + " wound"
	}
	return words
}

func resultsWords(results []Result) string {
	words := make([]string, len(results))
	for i, result := range results {
		words[i] = result.Words()
	}
	if len(words) == 0 {
		return ""
	}
	return " (" + strings.Join(words, "; ") + ")"
}
