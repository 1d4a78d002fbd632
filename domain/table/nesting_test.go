package table_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain/ident"
	"tenfoot/domain/table"
)

func refsOf(tables ...*table.Table) map[ident.ID][]ident.ID {
	refs := map[ident.ID][]ident.ID{}
	for _, t := range tables {
		refs[t.ID] = t.Refs()
	}
	return refs
}

// chain is t0, which names t1, and so on down to "the bottom".
func chain(depth int) (tables []*table.Table) {
	for i := range depth {
		tables = append(tables, list(ident.ID(fmt.Sprint("t", i)), fmt.Sprintf("{{t%d}}", i+1)))
	}
	return append(tables, list(ident.ID(fmt.Sprint("t", depth)), "the bottom"))
}

func TestRefsAreTheTablesNamedInTextsAndOmens(t *testing.T) {
	loot := list("loot", "{{ Gems }} and {{coins}}", "{{gems}} {{unclosed")
	loot.Entries[1].Omen, loot.Entries[1].Notes = "{{sounds}}", "{{not-drawn}}"

	assert.Equal(t, []ident.ID{"gems", "coins", "sounds"}, loot.Refs())
}

func TestAMissingTableIsRefusedWhereItIsNamed(t *testing.T) {
	loot := list("loot", "{{gems}}", "{{coins}}")
	loot.Entries[1].Omen = "{{sounds}}"
	err := loot.CheckNesting(refsOf(loot, list("gems", "a ruby")))

	assert.Equal(t, []string{"/entries/1/text", "/entries/1/omen"}, pointers(t, err))
	assert.ErrorContains(t, err, `no table "coins"`)
}

func TestALoopIsRefusedAndNamed(t *testing.T) {
	self := list("self", "{{self}}")
	require.ErrorContains(t, self.CheckNesting(refsOf(self)), "self → self.")

	a, door := list("a", "plain", "{{b}}"), list("door", "{{b}}")
	refs := refsOf(a, door, list("b", "{{c}}"), list("c", "{{a}}"))
	require.ErrorContains(t, a.CheckNesting(refs), "/entries/1/text: Tables cannot name each other in a loop: a → b → c → a.")
	require.ErrorContains(t, door.CheckNesting(refs), ": b → c → a → b.")

	long := chain(50)
	long[50].Entries[0].Text = "{{t0}}"
	require.ErrorContains(t, long[0].CheckNesting(refsOf(long...)), "t10 → … → t0.")
}

func TestTablesNestTenDeepWhicheverOneIsSaved(t *testing.T) {
	fits, tooDeep := chain(table.MaxDepth), chain(table.MaxDepth+1)
	for _, saved := range fits {
		require.NoError(t, saved.CheckNesting(refsOf(fits...)))
	}
	for _, saved := range tooDeep {
		require.ErrorContains(t, saved.CheckNesting(refsOf(tooDeep...)), "at most 10 deep", saved.ID)
	}
}

// Following each of these 30^9 paths would never end.
func TestManyPathsToOneTableAreNoLoop(t *testing.T) {
	refs := map[ident.ID][]ident.ID{}
	var below []ident.ID
	for level := range 9 {
		var ids []ident.ID
		for i := range 30 {
			ids = append(ids, ident.ID(fmt.Sprint(level, "-", i)))
			refs[ids[i]] = below
		}
		below = ids
	}
	top := list("top", "{{8-0}}", "{{8-1}}")
	refs["top"] = top.Refs()

	require.NoError(t, top.CheckNesting(refs))
	require.NoError(t, list("0-0", "the bottom").CheckNesting(refs))
}
