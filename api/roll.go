package api

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"tenfoot/domain"
	"tenfoot/domain/dice"
	"tenfoot/domain/ident"
	"tenfoot/store"
)

// historicRoll is one line of the roll history. Rolls are stored once, in their entries,
// and read from the caller's view of those, so the history cannot show more than the journal does.
type historicRoll struct {
	Seq       int                       `json:"seq"`
	At        time.Time                 `json:"at"`
	Excursion domain.Nullable[int]      `json:"excursion"`
	Character domain.Nullable[ident.ID] `json:"character"`
	Room      domain.Nullable[ident.ID] `json:"room"`
	Undone    bool                      `json:"undone"`
	dice.Roll
	// text is the words of its event, for the export.
	text string
}

// rollsOf lists the rolls of an entry that match a query, in its order.
func rollsOf(entry *domain.Entry, q store.JournalQuery, role domain.Role) []historicRoll {
	var rolls []historicRoll
	for i := range entry.Events {
		event := &entry.Events[i]
		if q.Character != "" && q.Character != event.Character || q.Room != "" && q.Room != event.Room.Value {
			continue
		}
		if event.Type == domain.EventRevealed && role == domain.Referee {
			continue // The referee has these rolls already, in the entry that was revealed.
		}
		for _, roll := range event.Rolls {
			if q.Purpose != "" && q.Purpose != roll.Purpose {
				continue
			}
			roll.Hidden = roll.Hidden || event.Hidden || entry.Hidden
			rolls = append(rolls, historicRoll{
				Seq: entry.Seq, At: entry.At, Excursion: domain.OrNull(entry.Excursion),
				Character: domain.OrNull(event.Character), Room: domain.OrNull(event.Room.Value), Undone: entry.Undone, Roll: roll,
				text: event.Text,
			})
		}
	}
	if q.Descending {
		slices.Reverse(rolls)
	}
	return rolls
}

func (c *call) rollsQuery() store.JournalQuery {
	q := c.journalQuery()
	q.Purpose = choice(&c.query, "purpose", dice.Purposes...)
	q.WithRolls = q.Purpose == ""
	return q
}

// rollCursor reads "seq", or "seq.n" for a page that ended after n rolls of that entry.
func (q *query) rollCursor() (seq, given int) {
	if !q.Has("after") {
		return 0, 0
	}
	head, tail, within := strings.Cut(q.Get("after"), ".")
	seq, err := strconv.Atoi(head)
	if err == nil && within {
		given, err = strconv.Atoi(tail)
	}
	if err != nil || seq < 0 || seq > largestNumber || within && min(seq, given) < 1 {
		q.fault("after", `Give an entry's seq, or follow the "next" of the page before.`)
	}
	return seq, given
}

func (s *Server) listRolls(c *call) error {
	q, p := c.rollsQuery(), &historyPage{call: c, limit: c.query.limit()}
	seq, given := c.query.rollCursor()
	switch {
	case given == 0:
		q.After = seq
	case q.Descending:
		q.After = seq + 1
	default:
		q.After = seq - 1
	}
	if err := s.readHistory(c, q, p, func(entry *domain.Entry) bool {
		rolls := rollsOf(entry, q, c.token.Role)
		for i := range rolls {
			if (entry.Seq != seq || i >= given) && !p.add(&rolls[i], fmt.Sprintf("%d.%d", entry.Seq, i+1)) {
				return false
			}
		}
		return true
	}); err != nil {
		return err
	}
	return c.json(http.StatusOK, p.page)
}
