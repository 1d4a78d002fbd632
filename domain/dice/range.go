package dice

import (
	"fmt"
	"strings"
)

// bookDice are the dice that a printed range may mean, the likeliest first.
var bookDice = [...]int{6, 4, 8, 10, 12, 20, 100, 3, 2}

// readRange reads a range such as "3-18", if that is the whole text.
func readRange(text string) (lo, hi int, ok bool) {
	if strings.IndexByte(text, 'd') >= 0 { // Most notation stops here.
		return 0, 0, false
	}
	s := scanner{text: text}
	from := s.numeral()
	if from.digits == "" || !s.takeMinus() {
		return 0, 0, false
	}
	to := s.numeral()
	return from.value, to.value, s.done() && from.value < to.value
}

// parseRange gives the dice that an old book means by a range.
func parseRange(lo, hi int) (Expr, error) {
	if notation := rangeDice(lo, hi); notation != "" && hi <= MaxTotal {
		return parseWhole(parser{scanner: scanner{text: notation}})
	}
	return Expr{}, &SyntaxError{Position: 1, Expected: fmt.Sprintf(
		`a range that common dice give, as 3d6 gives 3-18. None give this one: write the dice, or "(%d-%d)" to subtract`, lo, hi)}
}

// rangeDice tries the plainest readings first: 2d6, then 1d6*10, then 1d6+1.
func rangeDice(lo, hi int) string {
	if lo == 1 && hi <= MaxSides {
		return D(hi).String()
	}
	for _, sides := range bookDice {
		// 10-60 is 1d6*10 and 2-4 is 1d3+1, but 3-18 and 12-72 are handfuls.
		if hi == lo*sides && lo%10 != 0 && lo <= 24 && sides > 2 {
			return fmt.Sprintf("%dd%d", lo, sides)
		}
	}
	for _, factor := range [...]int{100_000, 10_000, 1_000, 100, 10} {
		if lo == 0 || lo%factor != 0 || hi%factor != 0 {
			continue
		}
		if inner := rangeDice(lo/factor, hi/factor); inner != "" {
			return fmt.Sprintf("(%s)*%d", inner, factor)
		}
	}
	for count := 1; count <= 6; count++ {
		for _, sides := range bookDice {
			if hi-lo == count*(sides-1) && lo >= count-1 && (count == 1 || sides > 3) {
				return strings.TrimSuffix(fmt.Sprintf("%dd%d%+d", count, sides, lo-count), "+0")
			}
		}
	}
	return ""
}
