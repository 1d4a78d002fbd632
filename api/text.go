package api

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"tenfoot/domain"
	"tenfoot/domain/dice"
	"tenfoot/domain/peril"
)

// terminal writes short lines for a person at a terminal.
type terminal struct{ bytes.Buffer }

// line writes one line. Users' text can neither start another nor send the terminal a command.
func (t *terminal) line(format string, args ...any) {
	t.WriteString(oneLine(fmt.Sprintf(format, args...)))
	t.WriteByte('\n')
}

func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func (t *terminal) entry(entry *domain.Entry) {
	head := fmt.Sprintf("#%d %s, by %s", entry.Seq, entry.Action, entry.By.Name)
	if entry.Hidden {
		head += " (hidden)"
	}
	if entry.Undone {
		head += " (undone)"
	}
	t.line("%s", head)
	for i := range entry.Events {
		event := &entry.Events[i]
		if event.Hidden {
			t.line("  (hidden) %s%s", event.Text, faces(event.Rolls))
		} else {
			t.line("  %s%s", event.Text, faces(event.Rolls))
		}
		for _, result := range event.Results {
			if len(result.Modifiers) > 0 {
				terms := mapped(result.Modifiers, func(term peril.Term) string { return fmt.Sprintf("%+d for %s", term.Value, term.Source) })
				t.line("    %s: face %d, %s", cmp.Or(result.Danger.Value, "unseen"), result.Face, strings.Join(terms, ", "))
			}
		}
		unseen := when(len(event.Referee.HiddenDangers) > 0, "Unseen: "+strings.Join(event.Referee.HiddenDangers, "; "))
		for _, aside := range []string{event.Referee.Reason, event.Referee.Text, event.Referee.Notes, unseen} {
			if aside != "" {
				t.line("    referee: %s", aside)
			}
		}
	}
	for _, purpose := range dice.Purposes {
		if unused := entry.Referee.UnusedDice[purpose]; len(unused) > 0 {
			t.line("    referee: %d of the dice entered for %s went unused.", len(unused), purpose)
		}
	}
}

// face shows a die, in brackets if it was dropped.
func face(die dice.Die) string {
	if !die.Kept {
		return fmt.Sprintf("(%d)", die.Face)
	}
	return strconv.Itoa(die.Face)
}

func faces(rolls []dice.Roll) string {
	var parts []string
	for _, roll := range rolls {
		shown := mapped(roll.Dice, face)
		parts = append(parts, roll.Notation+": "+cmp.Or(strings.Join(shown, " "), strconv.Itoa(roll.Total)))
	}
	if len(parts) == 0 {
		return ""
	}
	return " [" + strings.Join(parts, "; ") + "]"
}

func (t *terminal) excursion(e *excursionView) {
	t.line("Excursion %d in %s (%s, %s), at entry #%d", e.ID, e.Dungeon, e.Status, e.Procedure, e.Seq)
	t.line("  Turns: %d (%s). Since rest: %d.%s%s%s%s", e.Clock.Turns, e.Clock.Seconds.Words(), e.Clock.Rest.TurnsSince,
		when(!e.Clock.Lit, " No light."),
		when(e.Clock.Rest.Due, " Rest is due."), when(e.Clock.Rest.Penalty != 0, fmt.Sprintf(" Penalty: %d.", e.Clock.Rest.Penalty)),
		when(e.Clock.HeldSeconds > 0, " Held: "+e.Clock.HeldSeconds.Words()+"."))
	for _, member := range e.Party {
		t.line("  %s is in %s%s.", member.Character, cmp.Or(member.Room.Value, "a room not mapped"), when(member.Busy, ", busy"))
	}
	for _, timer := range e.Timers {
		left := "no end"
		if timer.SecondsLeft != nil {
			left = timer.SecondsLeft.Words() + " left"
		}
		t.line("  %s%s (%s): %s%s.", when(timer.Hidden, "(hidden) "), timer.Name, timer.ID, left, when(timer.Paused, ", paused"))
	}
	for _, s := range e.Searches {
		t.line("  %s has searched %s%s%s%s%s%s.", s.Character, s.Room, when(s.Area.Value != "", " ("+s.Area.Value+")"),
			when(s.LastFace.Set, fmt.Sprintf(", last face %d", s.LastFace.Value)),
			when(s.Scavenged, ", item found"), when(s.Insight, ", insight found"), when(s.Exhausted, ", exhausted"))
	}
	if e.Referee != nil && e.Referee.Foretold != nil {
		t.line("    referee: The next wandering monster: %s", *e.Referee.Foretold)
	}
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
