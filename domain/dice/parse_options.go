package dice

import (
	"unicode"
	"unicode/utf8"
)

// spelling is one way to write a selection.
type spelling struct {
	text  string
	means selection
}

// The longer come first, since "d" opens "dh" and "drop".
var (
	plainSelections = []spelling{{"kh", keepHighest}, {"kl", keepLowest}, {"dh", dropHighest}, {"dl", dropLowest}}
	typedSelections = []spelling{
		{"keep highest", keepHighest},
		{"keep lowest", keepLowest},
		{"drop highest", dropHighest},
		{"drop lowest", dropLowest},
		{"k", keepHighest},
	}
	takenAway = []spelling{{"lowest", dropLowest}, {"highest", dropHighest}, {"l", dropLowest}, {"h", dropHighest}}
)

// options reads whether a pool explodes, which faces are rerolled, and which of its dice count.
func (p *parser) options(dice pool) (term, error) {
	if p.done() {
		return dice, nil
	}
	dice.explodes = p.take("!")
	if dice.explodes {
		if dice.sides == 1 {
			return nil, p.refuse(p.at-1, `no "!", since a d1 would explode for ever`)
		}
		p.mayStop()
	}
	if err := p.rerolls(&dice); err != nil {
		return nil, err
	}
	dice.selection = p.selection()
	if dice.selection == "" {
		return dice, nil
	}
	n := p.numeral()
	if n.digits == "" {
		n.value = 1
	}
	dice.selected = n.value
	if kept := dice.kept(dice.count); kept < 1 || kept > dice.count {
		return nil, p.refuse(n.at, "a number that keeps at least 1 die and at most the %d rolled", dice.count)
	}
	if err := p.rerolls(&dice); err != nil {
		return nil, err
	}
	return dice, nil
}

func (p *parser) spelled(spellings []spelling) selection {
	for _, s := range spellings {
		if p.take(s.text) {
			return s.means
		}
	}
	return ""
}

func (p *parser) selection() selection {
	if s := p.spelled(plainSelections); s != "" || p.inProse {
		return s
	}
	if s := p.spelled(typedSelections); s != "" {
		return s
	}
	start := p.at
	// After a space it is another die, whose plus was lost: "3d6 d2".
	if p.next() == start && p.take("d") && p.digitsEnd(p.at) > p.at {
		return dropLowest
	}
	p.at = start
	if p.takeMinus() {
		s := p.spelled(takenAway)
		if next, _ := utf8.DecodeRuneInString(p.text[p.at:]); s != "" && !unicode.IsLetter(next) {
			return s
		}
	}
	p.at = start
	return ""
}

// rerolls reads "r1", "ro<=2" or "r1r2". As in Roll20, "r" goes on until the face is another,
// "ro" rerolls once, and "<" and ">" take in their number. "rr" is Foundry's spelling of "r".
func (p *parser) rerolls(dice *pool) error {
	for !p.inProse {
		at := p.next()
		once := p.take("ro")
		if !once && !p.take("rr", "r") {
			break
		}
		faces, err := p.rerolledFaces(dice.sides)
		if err != nil {
			return err
		}
		faces.once = once
		if before := dice.reroll; before.hi > 0 {
			if before.once != once || before.lo != 1 || faces.lo != before.hi+1 {
				return p.refuse(at, `one run of faces to reroll, such as "r1" or "r<=2"`)
			}
			faces.lo = 1
		}
		dice.reroll = faces
		switch {
		case dice.explodes:
			return p.refuse(at, `either "!" or a reroll, not both`)
		case faces.count() == dice.sides:
			return p.refuse(at, "a reroll that leaves at least one face standing")
		}
	}
	return nil
}

func (p *parser) rerolledFaces(sides int) (reroll, error) {
	below := p.take("<=", "<")
	above := !below && p.take(">=", ">")
	compares := below || above || p.take("=")
	n := p.numeral()
	switch {
	case n.digits == "" && compares:
		return reroll{}, p.unexpected("a face to reroll")
	case n.digits == "":
		return reroll{lo: 1, hi: 1}, nil
	case n.value < 1 || n.value > sides:
		return reroll{}, p.refuse(n.at, "a face to reroll from 1 to %d", sides)
	case below:
		return reroll{lo: 1, hi: n.value}, nil
	case above:
		return reroll{lo: n.value, hi: sides}, nil
	}
	return reroll{lo: n.value, hi: n.value}, nil
}
