package dice_test

import (
	"maps"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenfoot/domain/dice"
	"tenfoot/domain/refusal"
)

func odds(t require.TestingT, notation string) dice.Distribution {
	d, err := dice.MustParse(notation).Distribution()
	require.NoError(t, err, notation)
	return d
}

func power(base, exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
}

// rollEveryWay counts by rolling every fall of the dice. It gives nil if they are too many.
func rollEveryWay(e dice.Expr) (ways map[int]int64, falls int) {
	falls = 1
	for _, die := range dice.NewCup(lowest, nil).Roll(dice.Free, e).Dice {
		if falls *= die.Sides; falls > 3000 {
			return nil, 0
		}
	}
	ways = map[int]int64{}
	for fall := range falls {
		source := func(sides int) int {
			face := fall%sides + 1
			fall /= sides
			return face
		}
		ways[dice.NewCup(source, nil).Roll(dice.Free, e).Total]++
	}
	return ways, falls
}

func agreesWithRolling(t require.TestingT, e dice.Expr, want map[int]int64, falls int) {
	d := odds(t, e.String())
	got := map[int]int64{}
	var order []int
	for _, outcome := range d.Outcomes {
		got[outcome.Total] = outcome.Ways.Int64()
		order = append(order, outcome.Total)
	}
	assert.Equal(t, want, got, e)
	assert.Equal(t, slices.Sorted(maps.Keys(want)), order, e)
	assert.Equal(t, int64(falls), d.Ways.Int64(), e)

	totals, err := e.Totals()
	require.NoError(t, err)
	assert.Equal(t, order, totals, e)
}

func TestOddsAgreeWithRollingEveryWay(t *testing.T) {
	for _, notation := range []string{"4d6kh3", "5d4dh2", "3d6-1d8", "2d66", "d666", "d66+d66", "2d6/1d4", "7d3kl4"} {
		e := dice.MustParse(notation)
		want, falls := rollEveryWay(e)
		agreesWithRolling(t, e, want, falls)
	}
	rapid.Check(t, func(t *rapid.T) {
		_, e := anyExpr(t, 2)
		want, falls := rollEveryWay(e)
		if want == nil {
			t.Skip("too many falls; rapid draws another")
		}
		agreesWithRolling(t, e, want, falls)
	})
}

func TestAChanceCountsItsSuccesses(t *testing.T) {
	d := odds(t, "2-in-6")
	assert.Len(t, d.Outcomes, 6)
	assert.Equal(t, "1/3", new(big.Rat).SetFrac(d.Successes, d.Ways).String())
	assert.Nil(t, odds(t, "1d6").Successes)
}

func TestTheLargestPoolsAreCountedExactly(t *testing.T) {
	whole, halves := odds(t, "100d100"), odds(t, "50d100+50d100")
	assert.Zero(t, power(100, 100).Cmp(whole.Ways))
	assert.True(t, slices.EqualFunc(whole.Outcomes, halves.Outcomes, func(a, b dice.Outcome) bool {
		return a.Total == b.Total && a.Ways.Cmp(b.Ways) == 0
	}))

	best := odds(t, "100d100kh50")
	assert.Zero(t, power(100, 100).Cmp(best.Ways))
	// 50 takes all ones, and 51 takes one 2 among them.
	assert.Equal(t, "1 100", best.Outcomes[0].Ways.String()+" "+best.Outcomes[1].Ways.String())
	assert.Len(t, odds(t, "1d10000").Outcomes, dice.MaxTotals)
}

func TestOddsPastALimitAreRefusedByItsName(t *testing.T) {
	for notation, limit := range map[string]string{
		"1+1d6!":                              `no "!"`,
		"101d2":                               "100 dice",
		"51d66":                               "100 dice",
		"1d10001":                             "10,000 totals",
		"1d5001+1d5001":                       "10,000 totals",
		"1d10000*1d10000":                     "10,000 totals",
		"-1d1000000/1000":                     "10,000 totals",
		"1d10000" + strings.Repeat("*1", 100): "steps",
	} {
		_, err := dice.MustParse(notation).Distribution()
		require.ErrorContains(t, err, limit, notation)
		assert.Equal(t, refusal.Invalid, refusal.CodeOf(err))
	}
}

func BenchmarkDistribution(b *testing.B) {
	for _, notation := range []string{
		"2d6", "100d100", "100d100kh50", "100d100dl1", "100d10000kh1", "50d100+50d100", "50d66",
		"1d10000/1d10000", "50d100/50d100", "50d100*50d100", "d100" + strings.Repeat("+d100", 79),
		"100d100" + strings.Repeat("+1", 200),
	} {
		b.Run(notation[:min(len(notation), 20)], func(b *testing.B) {
			e := dice.MustParse(notation)
			for b.Loop() {
				_, _ = e.Distribution() // A refusal must be quick too.
			}
		})
	}
}
