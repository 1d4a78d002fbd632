package dice

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Prefix finds the "2d6" of "2d6 bandits": the longest valid expression at the very start of text
// that holds a die and ends at a word's end. Its length is in bytes.
func Prefix(text string) (e Expr, length int, ok bool) {
	if first, _ := utf8.DecodeRuneInString(text); unicode.IsSpace(first) {
		return Expr{}, 0, false
	}
	line := text[:min(len(text), MaxLength)]
	// The dash of a list on the next line is no minus.
	if end := strings.IndexAny(line, "\r\n"); end >= 0 {
		line = line[:end]
	}
	p := parser{scanner: scanner{text: line}, inProse: true}
	_, _ = p.whole() // It fails where the words begin. Only the stops on the way matter.
	for _, end := range slices.Backward(p.stops) {
		if !endsWord(text, end) {
			continue
		}
		if e, err := parseWhole(parser{scanner: scanner{text: text[:end]}, inProse: true}); err == nil {
			return e, end, true
		}
	}
	return Expr{}, 0, false
}

func endsWord(text string, at int) bool {
	next, size := utf8.DecodeRuneInString(text[at:])
	if next == '.' || next == ',' {
		after, _ := utf8.DecodeRuneInString(text[at+size:])
		return !unicode.IsDigit(after) // as in 1.5
	}
	return !unicode.In(next, unicode.Letter, unicode.Number, unicode.Mark)
}
