package table_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
	"tenfoot/domain/table"
)

func TestAModifiedTotalTakesTheNearestEntry(t *testing.T) {
	game := newCampaign(t, ranged("d6", ranges{{4, 6}, {1, 3}, {10, 11}, {0, 0}}...))
	for modifier, want := range map[int]string{-99: "4", -3: "4", 0: "2", 1: "1", 4: "1", 5: "1", 6: "3", 8: "3", 99: "3"} {
		result := game.draw("test", modifier, 3)
		assert.Equal(t, want, result.Text, modifier)
		assert.Equal(t, 3+modifier, result.Total)
		assert.Equal(t, 3, result.Rolls[0].Total)
	}
}

func TestOnlyLeadingAndBracketedDiceAreRolled(t *testing.T) {
	for text, c := range map[string]struct {
		faces []int
		want  string
	}{
		"2d6 bandits":                    {[]int{3, 4}, "7 bandits"},
		"1d4+1\u00a0rats, 1d6 damage":    {[]int{2}, "3\u00a0rats, 1d6 damage"},
		"a trap deals 1d6 damage":        {nil, "a trap deals 1d6 damage"},
		"10 arrows":                      {nil, "10 arrows"},
		"d4 bags of [[ 1d6 × 10 ]]gp":    {[]int{2, 5}, "2 bags of 50gp"},
		"[[[1d6]]] and [[2+2]]":          {[]int{5}, "[5] and 4"},
		"odd ]] and }} and [[1d6 and {{": {nil, "odd ]] and }} and [[1d6 and {{"},
		"2-in-6 chance of rain":          {[]int{2}, "2-in-6 (yes) chance of rain"},
		"Locked: [[1-in-6]]":             {[]int{2}, "Locked: 1-in-6 (no)"},
		"a {{Gone}} table":               {nil, "a {{Gone}} table"},
	} {
		result := newCampaign(t, list("t", text)).draw("t", 0, append([]int{1}, c.faces...)...)
		assert.Equal(t, c.want, result.Text)
	}
}

func TestRollsComeInOrderUnderTheirPurposes(t *testing.T) {
	game := newCampaign(t, list("loot", "dust", "1d4 bags of {{coins}} and [[1d8]] pins"), list("coins", "2d6 cp", "gold"))
	result := game.draw("loot", 0, 2, 3, 1, 4, 5, 8)

	assert.Equal(t, "3 bags of 9 cp and 8 pins", result.Text)
	var purposes []dice.Purpose
	for _, roll := range result.Rolls {
		purposes = append(purposes, roll.Purpose)
	}
	assert.Equal(t, []dice.Purpose{dice.Scavenge, dice.Inline, dice.Table, dice.Inline, dice.Inline}, purposes)
}

func TestAnEntryThatIsOnlyAReferenceTakesTheOmenAndNotesItLacks(t *testing.T) {
	undead := list("undead", "ghouls")
	undead.Entries[0].Omen, undead.Entries[0].Notes = "1d4 bones, [[1d6]] {{smells}}", "Bite [[1d3]]."
	wanderers := list("wanderers", " {{undead}} ", "{{undead}}", "{{undead}}, asleep")
	wanderers.Entries[1].Omen, wanderers.Entries[1].Notes = "Silence.", "Hungry."
	game := newCampaign(t, wanderers, undead, list("smells", "stinks"))

	taken := game.draw("wanderers", 0, 1, 1, 5, 1)
	assert.Equal(t, []string{"1d4 bones, 5 stinks", "Bite [[1d3]]."}, []string{taken.Omen, taken.Notes})
	own := game.draw("wanderers", 0, 2, 1)
	assert.Equal(t, []string{"ghouls", "Silence.", "Hungry."}, []string{own.Text, own.Omen, own.Notes})
	none := game.draw("wanderers", 0, 3, 1)
	assert.Empty(t, none.Omen+none.Notes)
}

func TestADrawUpToEachLimitIsWhole(t *testing.T) {
	longest := strings.Repeat("é", refusal.MaxText)
	game := newCampaign(t, append(chain(table.MaxDepth), list("long", longest), list("many", strings.Repeat("{{t10}}", 999)))...)

	for id, want := range map[ident.ID]string{"t0": "the bottom", "long": longest, "many": strings.Repeat("the bottom", 999)} {
		result, err := game.drawOnes(id, 0)
		require.NoError(t, err, id)
		assert.Equal(t, want, result.Text)
	}
}

func TestADrawPastALimitSpoilsTheRequestAndStops(t *testing.T) {
	haunted := list("haunted", "a ghost")
	haunted.Entries[0].Omen = "{{haunted}}" + strings.Repeat("{{t0}}", 2)
	for name, c := range map[string]struct {
		tables   []*table.Table
		modifier int
		limit    string
	}{
		"a chain":    {chain(table.MaxDepth + 1), 0, "10 deep"},
		"an omen":    {append([]*table.Table{haunted}, chain(table.MaxDepth)...), 0, "10 deep"},
		"a loop":     {[]*table.Table{list("a", "{{a}}{{a}}")}, 0, "10 deep"},
		"draws":      {[]*table.Table{list("a", strings.Repeat("{{b}}", 99)), list("b", strings.Repeat("{{c}}", 99)), list("c", ".")}, 0, "1,000 draws"},
		"dice":       {[]*table.Table{list("a", strings.Repeat("[[999d6]]", 2000))}, 0, "1,000 dice"},
		"length":     {[]*table.Table{list("a", strings.Repeat("{{b}}", 900)), list("b", strings.Repeat("x", 15_000))}, 0, "20,000 characters"},
		"a modifier": {[]*table.Table{list("a", "x")}, math.MaxInt, "2^53"},
	} {
		result, err := newCampaign(t, c.tables...).drawOnes(c.tables[0].ID, c.modifier)
		require.ErrorContains(t, err, c.limit, name)
		assert.Equal(t, refusal.Invalid, refusal.CodeOf(err), name)
		assert.LessOrEqual(t, len(result.Text), refusal.MaxText, name)
		assert.LessOrEqual(t, len(result.Rolls), table.MaxDraws+1, name)
	}
}

func TestAnyTextThatSavesCanBeDrawn(t *testing.T) {
	parts := rapid.SampledFrom([]string{"[[", "]]", "{{", "}}", "[", "}", "d6", "gem", " ", "é", "[[d6]]", "{{gem}}"})
	rapid.Check(t, func(t *rapid.T) {
		saved := list("t", "x"+strings.Join(rapid.SliceOfN(parts, 0, 8).Draw(t, "parts"), ""))
		if err := saved.Settle(); err != nil {
			require.ErrorContains(t, err, "/entries/0/text")
			return
		}
		result, err := newCampaign(t, saved, list("gem", "ruby")).drawOnes("t", 0)
		require.NoError(t, err)
		assert.NotContains(t, result.Text, "[[d6]]")
		assert.NotContains(t, result.Text, "{{gem}}")
	})
}
