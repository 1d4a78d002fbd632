package dice_test

import (
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain/dice"
)

func TestEveryDieIsReportedAndOnlyKeptOnesCount(t *testing.T) {
	for _, c := range []struct {
		notation string
		faces    []int
		total    int
		dropped  []int // places
	}{
		{"2d6+1", []int{3, 4}, 8, nil},
		{"1d4−1", []int{1}, 0, nil},
		{"d%", []int{100}, 100, nil},
		{"d66", []int{2, 5}, 25, nil},
		{"2d666", []int{1, 2, 3, 4, 5, 6}, 579, nil},
		{"10*1d6+1d6", []int{2, 5}, 25, nil},
		{"1d6+2*3", []int{1}, 7, nil},
		{"(1d6+2)*3", []int{1}, 9, nil},
		{"1d6-2-1", []int{6}, 3, nil},
		{"1d6/2", []int{5}, 2, nil},
		{"(1d6-4)/2", []int{1}, -2, nil},
		{"1d6/-2", []int{3}, -2, nil},
		{"-1d6/-2", []int{3}, 1, nil},
		{"4d6kh3", []int{2, 6, 2, 5}, 13, []int{2}},
		{"4d6dl1", []int{1, 6, 2, 5}, 13, []int{0}},
		{"3d6kl1", []int{4, 2, 6}, 2, []int{0, 2}},
		{"1d8+3d6dh1", []int{8, 4, 6, 2}, 14, []int{2}},
		{"1d6!", []int{6, 6, 2}, 14, nil},
		{"2d6!kh2", []int{6, 1, 3}, 9, []int{1}},
		{"2d6!dl1", []int{6, 1, 3}, 9, []int{1}},
		{"12", nil, 12, nil},
	} {
		t.Run(c.notation, func(t *testing.T) {
			rolled := roll(scripted(t, c.faces...), c.notation)
			var faces, dropped []int
			for i, die := range rolled.Dice {
				faces = append(faces, die.Face)
				if !die.Kept {
					dropped = append(dropped, i)
				}
			}
			assert.Equal(t, c.total, rolled.Total)
			assert.Equal(t, c.faces, faces)
			assert.Equal(t, c.dropped, dropped)
			assert.Nil(t, rolled.Success)
		})
	}
}

func TestAChanceSucceedsOnItsNumberOrLess(t *testing.T) {
	assert.Equal(t, new(true), roll(scripted(t, 2), "2-in-6").Success)
	assert.Equal(t, new(false), roll(scripted(t, 3), "2-in-6").Success)
}

func TestARollHasTheShapeOfTheContract(t *testing.T) {
	written, err := json.Marshal(roll(highest, "2-in-6"))
	require.NoError(t, err)
	assert.JSONEq(t, `{"purpose": "roll", "notation": "2-in-6", "total": 6, "success": false,
		"dice": [{"sides": 6, "face": 6, "kept": true, "entered": false}]}`, string(written))
}

func TestTheZeroExpressionIsTheNumberZero(t *testing.T) {
	assert.Equal(t, roll(nil, "0"), dice.NewCup(nil, nil).Roll(dice.Free, dice.Expr{}))
}

func BenchmarkRollOneDie(b *testing.B) {
	for b.Loop() {
		dice.NewCup(lowest, nil).Roll(dice.Search, dice.D(6))
	}
}
