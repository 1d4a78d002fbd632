package dice

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
)

// reroll is the run of faces on which a die is rolled again. The zero value has none.
type reroll struct {
	lo, hi int
	once   bool // the second face stands, whatever it is
}

func (r reroll) takes(face int) bool { return r.lo <= face && face <= r.hi }

func (r reroll) count() int { return r.hi - r.lo + 1 }

func (r reroll) String() string {
	word := "r"
	if r.once {
		word = "ro"
	}
	switch {
	case r.hi == 0:
		return ""
	case r.lo == r.hi:
		return word + strconv.Itoa(r.lo)
	case r.lo == 1:
		return word + "<=" + strconv.Itoa(r.hi)
	}
	return word + ">=" + strconv.Itoa(r.lo)
}

// rollOne rolls one die until its face stands. The cup's limit ends any run of bad luck.
func (p pool) rollOne(t *throw) int {
	face := t.die(p.sides)
	for p.reroll.takes(face) && !t.cup.overdrawn() {
		t.dice[len(t.dice)-1].Kept = false
		face = t.die(p.sides)
		if p.reroll.once {
			break
		}
	}
	return face
}

// faces gives the odds of one die. Rerolled once, its ways are those of two throws.
func (p pool) faces() (faces []Outcome) {
	for face := 1; face <= p.sides; face++ {
		ways := 1
		if p.reroll.takes(face) {
			ways = 0
		}
		if p.reroll.once {
			ways = ways*p.sides + p.reroll.count()
		}
		if ways > 0 {
			faces = append(faces, Outcome{Total: face, Ways: big.NewInt(int64(ways))})
		}
	}
	return faces
}

func (p pool) rerolledOdds(c *counter) ([]Outcome, error) {
	faces := p.faces()
	if p.kept(p.count) == p.count {
		return c.sumOf(p.count, faces)
	}
	if p.selection.favoursHigh() {
		slices.Reverse(faces)
	}
	return c.bestOf(p.count, p.kept(p.count), faces)
}

// sumOf adds like dice by halves.
func (c *counter) sumOf(count int, faces []Outcome) ([]Outcome, error) {
	if count == 1 {
		return faces, nil
	}
	half, err := c.sumOf(count/2, faces)
	if err != nil {
		return nil, err
	}
	sum, err := c.join(half, plus, half)
	if err != nil || count%2 == 0 {
		return sum, err
	}
	return c.join(sum, plus, faces)
}

// tally is the ways to each total.
type tally map[int]*big.Int

func (t tally) add(from tally, shift int, factor *big.Int) {
	var product big.Int
	for total, ways := range from {
		if t[total+shift] == nil {
			t[total+shift] = new(big.Int)
		}
		t[total+shift].Add(t[total+shift], product.Mul(ways, factor))
	}
}

// stepsPerPower is roughly what a power costs, against trying one pair.
const stepsPerPower = 20

// bestOf hands out the faces, best first. placed[n] holds the totals of n dice that have theirs,
// and placed[kept] those in which the other dice may show anything that is no better.
func (c *counter) bestOf(count, kept int, faces []Outcome) ([]Outcome, error) {
	power := func(base *big.Int, n int) *big.Int { return new(big.Int).Exp(base, big.NewInt(int64(n)), nil) }
	choose, worse := pascal(count), allWays(faces)
	placed := make([]tally, kept+1)
	for n := range placed {
		placed[n] = tally{}
	}
	placed[0][0] = big.NewInt(1)
	for _, face := range faces {
		noBetter := new(big.Int).Set(worse)
		worse.Sub(worse, face.Ways)
		for n := kept - 1; n >= 0; n-- {
			if err := c.spend((kept - n) * (stepsPerTotal*len(placed[n]) + stepsPerPower)); err != nil {
				return nil, err
			}
			enough := power(noBetter, count-n)
			for showing := range kept - n {
				ways := power(face.Ways, showing)
				ways.Mul(ways, choose[count-n][showing])
				if showing > 0 {
					placed[n+showing].add(placed[n], showing*face.Total, ways)
				}
				enough.Sub(enough, ways.Mul(ways, power(worse, count-n-showing)))
			}
			placed[kept].add(placed[n], (kept-n)*face.Total, enough)
		}
	}
	var outcomes []Outcome
	for _, total := range slices.Sorted(maps.Keys(placed[kept])) {
		outcomes = append(outcomes, Outcome{Total: total, Ways: placed[kept][total]})
	}
	return outcomes, nil
}
