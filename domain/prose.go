package domain

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// sentences joins pieces of prose, closing each that lacks its own stop.
func sentences(pieces ...string) string {
	var prose strings.Builder
	for _, piece := range pieces {
		piece = strings.TrimSpace(piece)
		if piece == "" {
			continue
		}
		if prose.Len() > 0 {
			prose.WriteByte(' ')
		}
		prose.WriteString(piece)
		if last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(piece, `"”’'`)); !strings.ContainsRune(".!?…。！？", last) {
			prose.WriteByte('.')
		}
	}
	return prose.String()
}

// joinNames words a group: Ash, Birch and Cedar.
func joinNames(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

func countOf(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// withArticle words a room's name for the middle of a sentence: "the Nave", but "room 14" and "Room 14".
func withArticle(name string) string {
	lower := strings.ToLower(name)
	last, _ := utf8.DecodeLastRuneInString(name)
	switch {
	case strings.HasPrefix(lower, "the ") || strings.Contains(lower, "'s ") || strings.Contains(lower, "’s "):
		return name
	case !strings.ContainsRune(name, ' ') && strings.ContainsFunc(name, unicode.IsDigit):
		return "room " + name
	case unicode.IsDigit(last):
		return name
	}
	return "the " + name
}

// capitalize lets words from a key, such as "a covered pit", start a sentence.
func capitalize(words string) string {
	_, size := utf8.DecodeRuneInString(words)
	return strings.ToUpper(words[:size]) + words[size:]
}

// buttonLabel cuts words down to what fits on a button.
func buttonLabel(words string) string { return clip(words, 80) }

// briefLength is the most characters of prep that a reminder or a haul quotes.
const briefLength = 500

// joinBriefly joins pieces of prep for a reminder, which must stay short however much is keyed.
func joinBriefly(pieces []string, between string) string {
	return clip(strings.Join(pieces, between), briefLength)
}

func clip(words string, most int) string {
	if short := fmt.Sprintf("%.*s", most, words); len(short) < len(words) {
		return strings.TrimSpace(short) + "…"
	}
	return words
}
