package ident_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tenfoot/domain/ident"
)

func TestAnIDHasOneSpelling(t *testing.T) {
	for text, want := range map[string]ident.ID{
		"Salt-Chapel_2":               "salt-chapel_2",
		"E\u0301owyn":                 "éowyn",
		"СКЛЕП":                       "склеп",
		"गुफ़ा":                       "गुफ़ा",
		strings.Repeat("e\u0301", 64): ident.ID(strings.Repeat("é", 64)),
	} {
		id, err := ident.Parse(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, id)
	}
}

func TestABadIDIsRefusedWithTheReason(t *testing.T) {
	for text, reason := range map[string]string{
		"": "empty", "a b": "' '", "a/b": "'/'", "..": "'.'", "a\x00": `'\x00'`, "\xff": "only letters",
		strings.Repeat("a", 65): "64 characters",
	} {
		_, err := ident.Parse(text)
		require.ErrorContains(t, err, reason, text)
	}
}

func TestAnIDIsMadeFromAName(t *testing.T) {
	for name, want := range map[string]ident.ID{
		"The Salt Chapel":              "the-salt-chapel",
		"  Ogre’s Den -- (level 2)! ":  "ogres-den-level-2",
		"地下 墓地":                        "地下-墓地",
		"?! _":                         "",
		strings.Repeat("a", 63) + " b": ident.ID(strings.Repeat("a", 63)),
	} {
		assert.Equal(t, want, ident.FromName(name), name)
	}
}

func TestAnIDMadeFromAnyNameReadsBackUnchanged(t *testing.T) {
	names := rapid.StringOf(rapid.RuneFrom([]rune(" '-İ\u0301"), unicode.Lu, unicode.Ll, unicode.Mn, unicode.Nd, unicode.P))
	rapid.Check(t, func(t *rapid.T) {
		made := ident.FromName("a" + names.Draw(t, "name"))
		read, err := ident.Parse(string(made))
		require.NoError(t, err)
		assert.Equal(t, made, read)
	})
}

func TestCollidingIDsAreNumbered(t *testing.T) {
	ids := ident.Set{}
	assert.True(t, ids.Take("cell-3"))
	assert.False(t, ids.Take("cell-3"))
	for _, want := range []ident.ID{"cell", "cell-2", "cell-4"} {
		assert.Equal(t, want, ids.Numbered("cell"))
	}

	long := ident.ID(strings.Repeat("é", ident.MaxLength))
	assert.Equal(t, long, ids.Numbered(long))
	assert.Equal(t, ident.ID(strings.Repeat("é", 62)+"-2"), ids.Numbered(long))
}

func TestAnIDInJSONIsAStringOrAWholeNumber(t *testing.T) {
	var ids []ident.ID
	require.NoError(t, json.Unmarshal([]byte(`["Nave", 12, "", null]`), &ids))
	assert.Equal(t, []ident.ID{"nave", "12", "", ""}, ids)

	for _, wrong := range []string{`1.5`, `true`, `false`, `{}`, `[]`, `"a b"`, `"open`} {
		var id ident.ID
		require.Error(t, json.Unmarshal([]byte(wrong), &id), wrong)
	}
}
