package dice

import (
	"cmp"
	"math/big"
	"slices"
)

// join gives the odds of an operation from those of its two sides, which it may overwrite.
func (c *counter) join(left []Outcome, op operator, right []Outcome) ([]Outcome, error) {
	if op == minus {
		op, right = plus, negated(right)
	}
	if reach := span(left) + span(right); op == plus && reach <= 2*MaxTotals && reach < len(left)*len(right) {
		return c.denseSum(left, right)
	}
	return c.pairwise(left, op, right)
}

func span(outcomes []Outcome) int { return outcomes[len(outcomes)-1].Total - outcomes[0].Total + 1 }

func (c *counter) pairwise(left []Outcome, op operator, right []Outcome) ([]Outcome, error) {
	var outcomes []Outcome
	var product big.Int
	ways := map[int]*big.Int{}
	for _, a := range left {
		if err := c.spend(len(right)); err != nil {
			return nil, err
		}
		for _, b := range right {
			total := op.apply(a.Total, b.Total)
			sum := ways[total]
			if sum == nil {
				if len(outcomes) == MaxTotals {
					return nil, tooManyTotals()
				}
				sum = new(big.Int)
				ways[total] = sum
				outcomes = append(outcomes, Outcome{Total: total, Ways: sum})
			}
			sum.Add(sum, product.Mul(a.Ways, b.Ways))
		}
	}
	slices.SortFunc(outcomes, func(a, b Outcome) int { return cmp.Compare(a.Total, b.Total) })
	return outcomes, c.spend(stepsPerTotal * len(outcomes))
}

// stepsPerTotal is roughly what it costs to store and sort a total, against trying one pair.
const stepsPerTotal = 4

// denseSum adds two terms with one long multiplication (Kronecker substitution): each becomes a
// number with a wide digit for each total. Pair by pair, 50d100+50d100 would take seconds.
func (c *counter) denseSum(left, right []Outcome) ([]Outcome, error) {
	width := (allWays(left).BitLen()+allWays(right).BitLen())/8 + 1
	totals := span(left) + span(right) - 1
	if err := c.spend(totals * (1 + width/8)); err != nil {
		return nil, err
	}
	digits := new(big.Int).Mul(pack(left, width), pack(right, width)).FillBytes(make([]byte, totals*width))
	outcomes := make([]Outcome, 0, totals)
	for i := range totals {
		if ways := new(big.Int).SetBytes(digits[i*width:][:width]); ways.Sign() > 0 {
			outcomes = append(outcomes, Outcome{Total: left[0].Total + right[0].Total + i, Ways: ways})
		}
	}
	if len(outcomes) > MaxTotals {
		return nil, tooManyTotals()
	}
	return outcomes, nil
}

func pack(outcomes []Outcome, width int) *big.Int {
	digits := make([]byte, span(outcomes)*width)
	for _, outcome := range outcomes {
		outcome.Ways.FillBytes(digits[(outcome.Total-outcomes[0].Total)*width:][:width])
	}
	return new(big.Int).SetBytes(digits)
}
