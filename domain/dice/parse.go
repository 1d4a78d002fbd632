package dice

import (
	"fmt"
	"unicode/utf8"
)

const withinMaxTotal = "a total that cannot pass ±2^53"

// Parse reads notation such as "2d6+1", "4d6kh3", "3d6 × 1,000", "d66", "2-in-6", "7-in-2d6" or "15%".
// It passes over a chat command, labels and a unit, and takes a bare range such as "3-18" for its dice.
// The error is a *SyntaxError.
func Parse(notation string) (Expr, error) {
	if utf8.RuneCountInString(notation) > MaxLength {
		return Expr{}, tooLong()
	}
	notation = withoutExtras(notation)
	if lo, hi, ok := readRange(notation); ok {
		return parseRange(lo, hi)
	}
	return parseWhole(parser{scanner: scanner{text: notation}})
}

// ParseStored is Parse for a table's dice, where "3-18" is a subtraction, as saved tables expect.
func ParseStored(notation string) (Expr, error) {
	if _, _, ok := readRange(notation); ok && utf8.RuneCountInString(notation) <= MaxLength {
		return parseWhole(parser{scanner: scanner{text: notation}})
	}
	return Parse(notation)
}

func parseWhole(p parser) (Expr, error) { return p.whole() }

// MustParse is Parse for notation in the source code. It panics if that is wrong.
func MustParse(notation string) Expr {
	e, err := Parse(notation)
	if err != nil {
		panic(fmt.Sprintf("dice: %q: %v", notation, err))
	}
	return e
}

func tooLong() error {
	return &SyntaxError{
		Position: MaxLength + 1,
		Expected: fmt.Sprintf("the end, since notation takes at most %d characters when written in full", MaxLength),
	}
}

// parser follows this grammar:
//
//	whole   = number ["-"] "in" ["-"] (number | dice) | number "%" | sum
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed}
//	signed  = ["-"] (number | dice | "(" sum ")")
//	dice    = [number] "d" (number | "%") ["!"] [reroll] [select [number]] [reroll]
//	reroll  = ("r" | "rr" | "ro") [["<" | "<=" | ">" | ">=" | "="] number]
//	select  = "kh" | "kl" | "dh" | "dl" | "k" | "d" | "-L" | "-H" | the same in words
type parser struct {
	scanner
	inProse bool // words follow, so a "k", "d", "r" or "-L" after dice belongs to them
	depth   int
	dice    int
	stops   []int // where an expression that holds a die might have ended
}

func (p *parser) mayStop() {
	if p.depth == 0 && p.dice > 0 {
		p.stops = append(p.stops, p.at)
	}
}

func (p *parser) whole() (Expr, error) {
	if within := p.numeral(); within.digits != "" {
		if p.take("%") {
			return p.percent(within)
		}
		p.takeMinus()
		if p.take("in") {
			return p.chance(within)
		}
	}
	p.at = 0
	root, err := p.sum()
	if err != nil {
		return Expr{}, err
	}
	if !p.done() {
		return Expr{}, p.unexpected(`"+", "-", "*", "/" or the end`)
	}
	e := expression(root, p.dice)
	if len(e.notation) > MaxLength {
		return Expr{}, tooLong()
	}
	return e, nil
}

func (p *parser) sum() (term, error) {
	return p.chain(p.product, func() (operator, bool) {
		if p.take("+") {
			return plus, true
		}
		return minus, p.takeMinus()
	})
}

func (p *parser) product() (term, error) {
	return p.chain(p.signed, func() (operator, bool) {
		if p.take("*", "x", "×") {
			return times, true
		}
		return dividedBy, p.take("/", "÷")
	})
}

// chain reads operands with operators of one rank between them, and joins them from the left.
func (p *parser) chain(operand func() (term, error), sign func() (operator, bool)) (term, error) {
	left, err := operand()
	if err != nil {
		return nil, err
	}
	for op, more := sign(); more; op, more = sign() {
		at := p.next()
		right, err := operand()
		if err != nil {
			return nil, err
		}
		if lo, hi := right.bounds(); op == dividedBy && lo <= 0 && 0 <= hi {
			return nil, p.refuse(at, "a divisor that is always above zero or always below it")
		}
		joined, fits := operate(left, op, right)
		if !fits {
			return nil, p.refuse(at, withinMaxTotal)
		}
		left = joined
	}
	return left, nil
}

func (p *parser) signed() (term, error) {
	negative := p.takeMinus()
	t, err := p.operand()
	if err != nil {
		return nil, err
	}
	p.mayStop()
	if negative {
		return negation{t}, nil
	}
	return t, nil
}

func (p *parser) operand() (term, error) {
	if p.take("(") {
		return p.bracketed()
	}
	n := p.numeral()
	p.mayStop() // The "d" that follows may be a word's, as in "1d4+1 dogs".
	switch {
	case p.take("d"):
		return p.pool(n)
	case n.digits == "":
		return nil, p.unexpected(`a number, a die such as "d6" or "("`)
	case n.value > MaxTotal:
		return nil, p.refuse(n.at, withinMaxTotal)
	}
	return number(n.value), nil
}

func (p *parser) bracketed() (term, error) {
	p.depth++
	if p.depth > MaxNesting {
		return nil, p.refuse(p.at-1, "brackets at most %d deep", MaxNesting)
	}
	t, err := p.sum()
	if err != nil {
		return nil, err
	}
	if !p.take(")") {
		return nil, p.unexpected(`"+", "-", "*", "/" or ")"`)
	}
	p.depth--
	return t, nil
}

// pool reads what follows a "d".
func (p *parser) pool(count numeral) (term, error) {
	if count.digits == "" {
		count.value = 1
	}
	sides := p.numeral()
	if sides.digits == "00" || sides.digits == "" && p.take("%") {
		sides.digits, sides.value = "100", 100
	}
	if err := p.checkSides(sides); err != nil {
		return nil, err
	}
	digits := sides.digits == "66" || sides.digits == "666"
	rolled := count.value
	if digits {
		rolled *= len(sides.digits)
	}
	if rolled == 0 {
		return nil, p.refuse(count.at, "at least 1 die")
	}
	p.dice += rolled
	if p.dice > MaxDice {
		return nil, p.refuse(count.at, "at most 1,000 dice in all")
	}
	if digits {
		return digitDice{count: count.value, digits: len(sides.digits)}, nil
	}
	p.mayStop()
	return p.options(pool{count: count.value, sides: sides.value})
}

func (p *parser) checkSides(sides numeral) error {
	if sides.digits == "" {
		return p.unexpected("the number of sides")
	}
	if sides.value < 1 || sides.value > MaxSides {
		return p.refuse(sides.at, "a die with 1 to 1,000,000 sides")
	}
	return nil
}
