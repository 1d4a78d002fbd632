package dice

import "math/big"

// series holds the ways to each total, from the lowest up, as the coefficients of a power series.
// With faces counted from 0, a die of s sides is (1-x^s)/(1-x), and a sum of dice is their product.
// A power of the numerator has few terms and dividing by 1-x is a running sum, so the largest pool
// takes about a million additions.
type series []*big.Int

func zeros(length int) series {
	s := make(series, length)
	for i := range s {
		s[i] = new(big.Int)
	}
	return s
}

func ones(length int) series {
	s := zeros(length)
	for _, ways := range s {
		ways.SetInt64(1)
	}
	return s
}

// addPower adds weight · x^shift · (1-x^sides)^n, given row n of Pascal's triangle.
func (s series) addPower(weight *big.Int, shift, sides int, row series) {
	var part big.Int
	for j, choices := range row {
		at := shift + j*sides
		if at >= len(s) {
			return
		}
		part.Mul(weight, choices)
		if j%2 == 1 {
			part.Neg(&part)
		}
		s[at].Add(s[at], &part)
	}
}

// accumulate divides by 1-x.
func (s series) accumulate() {
	for i := 1; i < len(s); i++ {
		s[i].Add(s[i], s[i-1])
	}
}

// pascal gives rows 0 to last of the triangle.
func pascal(last int) []series {
	rows := make([]series, last+1)
	for n := range rows {
		rows[n] = ones(n + 1)
		for k := 1; k < n; k++ {
			rows[n][k].Add(rows[n-1][k-1], rows[n-1][k])
		}
	}
	return rows
}

func waysOfSum(count, sides int) series {
	ways := zeros(count*(sides-1) + 1)
	ways.addPower(big.NewInt(1), 0, sides, pascal(count)[count])
	for range count {
		ways.accumulate()
	}
	return ways
}

// waysOfHighest sorts the falls by the lowest face kept, and by how many dice are above that face.
// Each die above adds 1 and a smaller die to kept·lowest. Taking the most dice above first lets
// every case share the running sums.
func waysOfHighest(count, sides, kept int) series {
	choose := pascal(count)
	ways := zeros(kept*(sides-1) + 1)
	var weight, face big.Int
	for above := kept - 1; above >= 0; above-- {
		for lowest := range sides {
			// Of the other dice, any number up to those dropped show less, and the rest tie.
			face.SetInt64(int64(lowest))
			weight.SetInt64(0)
			for below := count - kept; below >= 0; below-- {
				weight.Mul(&weight, &face).Add(&weight, choose[count-above][below])
			}
			weight.Mul(&weight, choose[count][above])
			ways.addPower(&weight, kept*lowest+above, sides-1-lowest, choose[above])
		}
		if above > 0 {
			ways.accumulate()
		}
	}
	return ways
}
