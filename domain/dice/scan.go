package dice

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SyntaxError is notation that cannot be rolled. Its text is a sentence for whoever typed it.
type SyntaxError struct {
	Position int // in characters, from 1
	Expected string
	Found    string // "" when quoting it would not help
}

func (e *SyntaxError) Error() string {
	if e.Found == "" {
		return fmt.Sprintf("At position %d, expected %s.", e.Position, e.Expected)
	}
	return fmt.Sprintf("At position %d, expected %s but found %s.", e.Position, e.Expected, e.Found)
}

// scanner reads notation in any letter case. It takes spaces only on the way to something else,
// so at is always the end of what has been understood.
type scanner struct {
	text string
	at   int
}

// next is where the next thing that is not a space begins.
func (s *scanner) next() int {
	return len(s.text) - len(strings.TrimLeftFunc(s.text[s.at:], unicode.IsSpace))
}

func (s *scanner) done() bool { return s.next() == len(s.text) }

// take reads one of the spellings, if one comes next.
func (s *scanner) take(spellings ...string) bool {
	start := s.next()
	for _, spelling := range spellings {
		if end := start + len(spelling); end <= len(s.text) && strings.EqualFold(s.text[start:end], spelling) {
			s.at = end
			return true
		}
	}
	return false
}

// takeMinus also takes the minus sign and the en dash that come with text pasted from books.
func (s *scanner) takeMinus() bool { return s.take("-", "−", "–") }

// numeral is a whole number as it was written.
type numeral struct {
	at     int
	digits string // "" when there was none
	value  int    // MaxTotal+1 stands for anything larger
}

// numeral reads a whole number, if one comes next, with or without commas between thousands.
func (s *scanner) numeral() numeral {
	start := s.next()
	end := s.digitsEnd(start)
	if end == start {
		return numeral{at: start}
	}
	if end-start <= 3 {
		for end < len(s.text) && s.text[end] == ',' && s.digitsEnd(end+1) == end+4 {
			end += 4
		}
	}
	s.at = end
	n := numeral{at: start, digits: strings.ReplaceAll(s.text[start:end], ",", "")}
	for _, digit := range n.digits {
		n.value = min(n.value*10+int(digit-'0'), MaxTotal+1)
	}
	return n
}

func (s *scanner) digitsEnd(at int) int {
	for at < len(s.text) && '0' <= s.text[at] && s.text[at] <= '9' {
		at++
	}
	return at
}

// unexpected refuses whatever comes next.
func (s *scanner) unexpected(expected string) error {
	at, found := s.next(), "the end"
	if !s.done() {
		r, _ := utf8.DecodeRuneInString(s.text[at:])
		found = strconv.Quote(string(r))
	}
	return &SyntaxError{Position: s.position(at), Expected: expected, Found: found}
}

// refuse refuses something that reads well but breaks a rule or a limit.
func (s *scanner) refuse(at int, expected string, args ...any) error {
	return &SyntaxError{Position: s.position(at), Expected: fmt.Sprintf(expected, args...)}
}

func (s *scanner) position(at int) int { return utf8.RuneCountInString(s.text[:at]) + 1 }
