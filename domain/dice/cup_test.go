package dice_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain/dice"
	"tenfoot/domain/refusal"
)

func TestEnteredFacesAreUsedInOrderAndTheServerRollsTheRest(t *testing.T) {
	cup := dice.NewCup(scripted(t, 5, 1, 2), dice.Entered{dice.Search: {new(4), nil, new(3)}})

	assert.Equal(t, 5, cup.Roll(dice.Wandering, dice.D(6)).Total)
	assert.Equal(t, []dice.Die{
		{Sides: 6, Face: 4, Kept: true, Entered: true},
		{Sides: 6, Face: 1, Kept: true},
		{Sides: 6, Face: 3, Kept: true, Entered: true},
		{Sides: 6, Face: 2, Kept: true},
	}, cup.Roll(dice.Search, dice.MustParse("4d6")).Dice)
	require.NoError(t, cup.Err())
	assert.Nil(t, cup.Unused())
}

func TestFacesNotNeededComeBackUnchecked(t *testing.T) {
	faces := func() dice.Entered {
		return dice.Entered{dice.Free: {new(2), new(5), nil, new(99)}, dice.Rest: {new(0)}, dice.Peril: {nil}}
	}
	entered := faces()
	cup := dice.NewCup(nil, entered)

	assert.Equal(t, 25, cup.Roll(dice.Free, dice.MustParse("d66")).Total)
	assert.Equal(t, dice.Entered{dice.Free: {nil, new(99)}, dice.Rest: {new(0)}}, cup.Unused())
	require.NoError(t, cup.Err())
	assert.Equal(t, faces(), entered)
}

func TestAnImpossibleFaceSpoilsTheRequestButTheRollGoesOn(t *testing.T) {
	for _, face := range []int{7, 0, -1} {
		cup := dice.NewCup(lowest, dice.Entered{dice.Search: {new(6), new(face), new(8)}})

		assert.Equal(t, 8, cup.Roll(dice.Search, dice.MustParse("3d6")).Total)
		cup.Fail(errors.New("later"))

		var refused *refusal.Error
		require.ErrorAs(t, cup.Err(), &refused)
		assert.Equal(t, refusal.Invalid, refused.Code)
		assert.Equal(t, refusal.Pointer("/dice/search/1"), refused.Faults[0].Pointer)
	}
}

func TestARequestRollsAtMostAThousandDice(t *testing.T) {
	cup := dice.NewCup(lowest, nil)
	cup.Roll(dice.Free, dice.MustParse("1000d6"))
	require.NoError(t, cup.Err())

	assert.Equal(t, 1, cup.Roll(dice.Search, dice.D(6)).Total)
	require.ErrorContains(t, cup.Err(), "1,000 dice")
	assert.Equal(t, refusal.Invalid, refusal.CodeOf(cup.Err()))
}

func TestAnEndlessExplosionStopsAtTheLimitWithoutOverflow(t *testing.T) {
	cup := dice.NewCup(highest, nil)
	rolled := cup.Roll(dice.Free, dice.MustParse("1000d1000000!*4503599"))

	assert.Len(t, rolled.Dice, 2000)
	assert.Equal(t, 2000*1000000*4503599, rolled.Total)
	require.ErrorContains(t, cup.Err(), "1,000 dice")
}

func TestEnteredDiceNeedKnownPurposesAndKeepToTheLimit(t *testing.T) {
	var faults refusal.Faults
	dice.Entered{dice.Search: make([]*int, 999), dice.Free: {new(-5)}}.Check(&faults)
	require.Empty(t, faults)

	dice.Entered{dice.Search: make([]*int, 1000), "a/b": {new(1)}}.Check(&faults)
	require.Len(t, faults, 2)
	assert.Equal(t, refusal.Pointer("/dice/a~1b"), faults[0].Pointer)
	assert.Contains(t, faults[0].Detail, `"wandering"`)
	assert.Equal(t, refusal.Pointer("/dice"), faults[1].Pointer)
}
