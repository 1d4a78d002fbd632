package dice

import (
	"math/big"
	"slices"

	"tenfoot/domain/refusal"
)

// Limits on an expression whose odds are counted, as those of a table's die are.
const (
	MaxOddsDice = 100
	MaxTotals   = 10_000

	// maxSteps bounds the work of joining terms. Few totals can still take many steps:
	// 1d10000/1d10000 has a hundred million pairs.
	maxSteps = 2_000_000
)

// Outcome is a total and the number of ways for the dice to give it.
type Outcome struct {
	Total int
	Ways  *big.Int
}

// Distribution is the exact odds of an expression.
type Distribution struct {
	Outcomes  []Outcome // every possible total, lowest first
	Ways      *big.Int  // all the ways for the dice to fall
	Successes *big.Int  // the ways that succeed; nil unless the expression is a chance
}

// Distribution counts the ways to each total. The error is a refusal that names the limit passed.
func (e Expr) Distribution() (Distribution, error) {
	outcomes, err := e.count(&counter{})
	if err != nil {
		return Distribution{}, err
	}
	d := Distribution{Outcomes: outcomes, Ways: allWays(outcomes)}
	if e.chance {
		d.Successes = allWays(slices.DeleteFunc(slices.Clone(outcomes), func(o Outcome) bool { return o.Total > e.within }))
	}
	return d, nil
}

// Totals lists every possible total, lowest first, under the limits of Distribution.
func (e Expr) Totals() ([]int, error) {
	outcomes, err := e.count(&counter{totalsOnly: true})
	if err != nil {
		return nil, err
	}
	totals := make([]int, len(outcomes))
	for i, outcome := range outcomes {
		totals[i] = outcome.Total
	}
	return totals, nil
}

func (e Expr) count(c *counter) ([]Outcome, error) {
	if e.dice > MaxOddsDice {
		return nil, pastLimit("at most 100 dice. Use fewer.")
	}
	return e.term().odds(c)
}

func pastLimit(limit string) error {
	return refusal.New(refusal.Invalid, "Odds and a table's die take %s", limit)
}

func tooManyTotals() error {
	return pastLimit("at most 10,000 totals, in the whole and in each part. Use smaller dice.")
}

// counter is one count under way.
type counter struct {
	totalsOnly bool // spares the costly arithmetic: ways are above zero, and otherwise mean nothing
	steps      int
}

func (c *counter) spend(steps int) error {
	c.steps += steps
	if c.steps > maxSteps {
		return pastLimit("at most 2,000,000 steps to work out. Use smaller dice or fewer terms.")
	}
	return nil
}

func allWays(outcomes []Outcome) *big.Int {
	all := new(big.Int)
	for _, outcome := range outcomes {
		all.Add(all, outcome.Ways)
	}
	return all
}

func (n number) odds(*counter) ([]Outcome, error) {
	return []Outcome{{Total: int(n), Ways: big.NewInt(1)}}, nil
}

func (n negation) odds(c *counter) ([]Outcome, error) {
	outcomes, err := n.of.odds(c)
	return negated(outcomes), err
}

// negated turns outcomes about, in place.
func negated(outcomes []Outcome) []Outcome {
	slices.Reverse(outcomes)
	for i := range outcomes {
		outcomes[i].Total *= -1
	}
	return outcomes
}

func (o operation) odds(c *counter) ([]Outcome, error) {
	left, err := o.left.odds(c)
	if err != nil {
		return nil, err
	}
	right, err := o.right.odds(c)
	if err != nil {
		return nil, err
	}
	return c.join(left, o.op, right)
}

// odds reads 2d66 as 2d6*10+2d6.
func (d digitDice) odds(c *counter) ([]Outcome, error) {
	place := pool{count: d.count, sides: 6}
	var read term = place
	for range d.digits - 1 {
		read = operation{op: plus, left: operation{op: times, left: read, right: number(10)}, right: place}
	}
	return read.odds(c)
}

func (p pool) odds(c *counter) ([]Outcome, error) {
	if p.explodes {
		return nil, pastLimit(`no "!", since an exploding die has no highest total. Leave it out.`)
	}
	lo, hi := p.bounds()
	if hi-lo >= MaxTotals {
		return nil, tooManyTotals()
	}
	if p.reroll.hi > 0 {
		return p.rerolledOdds(c)
	}
	var ways series
	switch kept := p.kept(p.count); {
	case c.totalsOnly:
		ways = ones(hi - lo + 1)
	case kept == p.count:
		ways = waysOfSum(p.count, p.sides)
	default:
		ways = waysOfHighest(p.count, p.sides, kept)
		if !p.selection.favoursHigh() {
			slices.Reverse(ways)
		}
	}
	outcomes := make([]Outcome, len(ways))
	for i := range ways {
		outcomes[i] = Outcome{Total: lo + i, Ways: ways[i]}
	}
	return outcomes, nil
}

// Mean is the average total.
func (d Distribution) Mean() *big.Rat {
	sum := new(big.Int)
	for _, outcome := range d.Outcomes {
		sum.Add(sum, new(big.Int).Mul(big.NewInt(int64(outcome.Total)), outcome.Ways))
	}
	return new(big.Rat).SetFrac(sum, d.Ways)
}
