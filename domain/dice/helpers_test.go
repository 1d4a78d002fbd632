package dice_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenfoot/domain/dice"
)

// scripted gives these faces, and fails the test unless exactly these are rolled.
func scripted(t *testing.T, faces ...int) dice.Source {
	t.Helper()
	t.Cleanup(func() { assert.Empty(t, faces, "faces left over") })
	return func(sides int) int {
		require.NotEmpty(t, faces, "one die too many")
		face := faces[0]
		require.LessOrEqual(t, face, sides)
		faces = faces[1:]
		return face
	}
}

func lowest(int) int        { return 1 }
func highest(sides int) int { return sides }

func roll(source dice.Source, notation string) dice.Roll {
	return dice.NewCup(source, nil).Roll(dice.Free, dice.MustParse(notation))
}

// anyNotation writes small expressions of every form but "!". Some divide by zero.
func anyNotation(t *rapid.T, depth int) string {
	between := func(lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, "n") }
	oneOf := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "choice") }
	switch form := between(0, 3+4*min(depth, 1)); form {
	case 0:
		return fmt.Sprint(between(0, 12))
	case 1:
		return fmt.Sprintf("%dd%d", between(1, 3), between(1, 6))
	case 2:
		count := between(2, 4)
		return fmt.Sprintf("%dd%d%s%d", count, between(1, 4), oneOf("kh", "kl", "dh", "dl"), between(1, count-1))
	case 3:
		return oneOf("d66", "d2", "d3")
	case 4:
		return oneOf("-(", "(") + anyNotation(t, depth-1) + ")"
	default:
		return anyNotation(t, depth-1) + oneOf("+", " - ", "x", "/") + anyNotation(t, depth-1)
	}
}

// anyExpr draws a valid expression, with the notation that it was read from.
func anyExpr(t *rapid.T, depth int) (string, dice.Expr) {
	notation := rapid.Custom(func(t *rapid.T) string { return anyNotation(t, depth) }).
		Filter(func(notation string) bool {
			_, err := dice.Parse(notation)
			return err == nil
		}).Draw(t, "notation")
	return notation, dice.MustParse(notation)
}
