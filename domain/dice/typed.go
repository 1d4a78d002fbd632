package dice

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// extras are what people type around dice: a chat command, a [label], a # comment, and a unit.
// No unit of time is among them, since "1d6 hours" must not pass for a timer's 1d6 turns.
// A comment needs its space, or the wikilink [[d20#Section]] would be a die.
var extras = regexp.MustCompile(`(?i)\A\s*(?:/(?:roll|r|gmroll|gmr|gr)|!(?:roll|r))\b|\[[^\[\]]*\]|\s#.*`)

var unit = regexp.MustCompile(`(?i)[\d%)!\s]((?:[cegps]p|gold(?: pieces)?|silver|copper|coins|hp|xp|damage|dmg|ft|feet|yards|miles)\.?|['′’])\s*\z`)

// withoutExtras leaves spaces in place of the extras, so that a position still counts in what was typed.
func withoutExtras(typed string) string {
	if strings.ContainsAny(typed, "/![#") {
		typed = extras.ReplaceAllStringFunc(typed, blank)
	}
	if last, _ := utf8.DecodeLastRuneInString(typed); '0' <= last && last <= '9' {
		return typed
	}
	if at := unit.FindStringSubmatchIndex(typed); at != nil {
		return typed[:at[2]]
	}
	return typed
}

func blank(text string) string { return strings.Repeat(" ", utf8.RuneCountInString(text)) }
