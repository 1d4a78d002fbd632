package table_test

import (
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenfoot/domain/table"
)

func noRepeat(t *table.Table) *table.Table {
	t.NoRepeat = new(true)
	return t
}

// texts draws once for each face.
func (c *campaign) texts(modifier int, faces ...int) (texts string) {
	for _, face := range faces {
		texts += c.draw("test", modifier, face).Text
	}
	return texts
}

func TestAUsedEntryGivesWayToTheNextUntilAllHaveComeUp(t *testing.T) {
	assert.Equal(t, "341234", newCampaign(t, noRepeat(numbered("", 4))).texts(0, 3, 3, 3, 3, 3, 3))
}

func TestAnOrdinaryTableRepeatsAndKeepsNoState(t *testing.T) {
	game := newCampaign(t, numbered("", 4))
	assert.Equal(t, "33", game.texts(0, 3, 3))
	assert.Empty(t, game.used)
}

func TestEntriesOutsideTheDieComeUpOnlyWithAModifier(t *testing.T) {
	saved := noRepeat(ranged("d2", ranges{{1, 1}, {2, 2}, {3, 3}, {4, 4}}...))

	assert.Equal(t, "2121", newCampaign(t, saved).texts(0, 2, 2, 2, 2))
	assert.Equal(t, "34123", newCampaign(t, saved).texts(1, 2, 2, 2, 2, 2))
}

func TestEditingTheEntriesStartsTheTableOverButRenamingDoesNot(t *testing.T) {
	game := newCampaign(t, noRepeat(numbered("", 4)))
	assert.Equal(t, "1", game.texts(0, 1))

	renamed := noRepeat(numbered("", 4))
	renamed.Name = "Renamed"
	game.save(renamed)
	assert.Equal(t, "2", game.texts(0, 1))

	edited := noRepeat(numbered("", 4))
	edited.Entries[3].Text = "changed"
	game.save(edited)
	assert.Equal(t, "1", game.texts(0, 1))
}

func TestANestedTableDoesNotRepeatEither(t *testing.T) {
	game := newCampaign(t, list("pair", "{{test}} and {{test}}"), noRepeat(numbered("", 2)))
	assert.Equal(t, "2 and 1", game.draw("pair", 0, 1, 2, 2).Text)
}

func TestWhatIsUsedCanBeStoredAndPutBack(t *testing.T) {
	game := newCampaign(t, noRepeat(numbered("", table.MaxEntries)))
	game.texts(0, 7)
	before := game.used["test"].Clone()
	assert.Equal(t, "8", game.texts(0, 7))

	stored, err := json.Marshal(before)
	require.NoError(t, err)
	assert.Less(t, len(stored), 2000)
	require.NoError(t, json.Unmarshal(stored, game.used["test"]))
	assert.Equal(t, "8", game.texts(0, 7))

	game.used["test"].Drawn = nil
	assert.Equal(t, "7", game.texts(0, 7), "damaged state starts over")
}

func TestEveryRoundGivesEachEntryOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		entries := rapid.IntRange(1, 20).Draw(t, "entries")
		game := newCampaign(t, noRepeat(numbered("", entries)))
		for range 3 {
			seen := map[string]bool{}
			for range entries {
				seen[game.texts(0, rapid.IntRange(1, entries).Draw(t, "face"))] = true
			}
			assert.Len(t, seen, entries)
		}
	})
}
