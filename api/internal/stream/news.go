package stream

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"tenfoot/api/internal/history"
	"tenfoot/domain"
	"tenfoot/domain/campaign"
	"tenfoot/domain/journal"
	"tenfoot/domain/refusal"
	"tenfoot/store"
)

const (
	newsTimeout = 10 * time.Second
	newsEntries = 100
	glancesKept = 64
)

// news is what a campaign's streams are sent next.
type news struct {
	// start is where the frames begin. It differs from the stream's place if that lacked its time, or is gone.
	start   Place
	rewound bool
	frames  []byte
	// through is the place to continue past.
	through Place
	more    bool
	tokens  map[string]bool
	// personal says that players may differ in what they are due, and that each must read for themselves.
	personal bool
}

// news reads what follows a place. Streams that stand at the same place, in the same view, share one read.
// Players share theirs unless it comes upon a whisper.
func (h *Hub) news(r *reader, epoch uint64) (*news, error) {
	token := r.Token
	q := store.JournalQuery{WithHidden: token.Role == campaign.Referee, AllWhispers: token.HearsWhispers()}
	q.Hearer = campaign.Token{Campaign: token.Campaign, Grant: campaign.Grant{Role: token.Role}}
	n, err := h.newsFor(r, q, epoch)
	if err == nil && n.personal {
		return h.newsFor(r, store.SeenBy(token), epoch)
	}
	return n, err
}

func (h *Hub) newsFor(r *reader, q store.JournalQuery, epoch uint64) (*news, error) {
	token, after := q.Hearer, r.After
	key := fmt.Sprintln(epoch, token.Role, token.ID, q.AllWhispers, after.Seq, after.At.UTC())
	shared, err, _ := h.newsReads.Do(key, func() (any, error) {
		if n, ok := h.glances.Get(key); ok {
			return n, nil
		}
		n := &news{start: after, through: after}
		if !r.behind {
			if h.store.Glance(h.ctx, token.Campaign, epoch, func(latest *store.Glance) error { return n.glance(h.ctx, latest, token.Role) }) == nil {
				h.glances.Add(key, n)
				return n, nil
			}
			// Followers take one turn for all who share the read. A reader that is behind has a turn already.
			leave, err := h.capacity.Following.Enter(h.ctx, r.Caller, 1)
			defer leave()
			if err != nil {
				return nil, err
			}
		}
		ctx, cancel := context.WithTimeout(h.ctx, newsTimeout)
		defer cancel()
		err := h.store.Read(ctx, token.Campaign, func(snapshot *store.Reader) error { return n.read(ctx, snapshot, q) })
		h.logFailure(ctx, err)
		return n, err
	})
	n, _ := shared.(*news)
	return n, err
}

func (h *Hub) logFailure(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil && !store.IsUnavailable(err) && refusal.CodeOf(err) == "" {
		h.log.Error("stream failed", "error", err)
	}
}

func (n *news) read(ctx context.Context, r *store.Reader, q store.JournalQuery) (err error) {
	if n.tokens, err = r.LiveTokens(ctx); err != nil || len(n.tokens) == 0 {
		return err
	}
	// The entry at the place is read again with those after it, which shows that it still stands at no further round trip.
	q.After, q.Limit = max(0, n.start.Seq-1), newsEntries
	entries, done, err := history.Read(ctx, r, q, history.As(q.Hearer.Role))
	if err != nil {
		return err
	}
	lost := n.start.Seq > 0 && (len(entries) == 0 || !n.start.is(&entries[0]))
	if q.AllWhispers && (lost || slices.ContainsFunc(entries, func(e journal.Entry) bool { return e.Whisper != nil })) {
		n.personal = true
		return nil
	}
	if lost {
		n.start, n.rewound, err = n.start.relocate(ctx, r, q.Hearer)
		n.through, n.more = n.start, true
		return err
	}
	if n.start.Seq > 0 {
		n.start, entries = placeOf(&entries[0]), entries[1:]
	}
	n.through, n.more = n.start, !done
	frames := make([][]byte, len(entries))
	for i := range entries {
		data, err := encode(&entries[i])
		if err != nil {
			return err
		}
		frames[i], n.through = entryFrame(entries[i].Seq, data), placeOf(&entries[i])
	}
	n.frames = slices.Concat(frames...) // With no room to spare, which a slow reader would hold uncounted.
	return nil
}

// glance is read for entries that this server has just committed. It leaves the news as it was if it fails.
func (n *news) glance(ctx context.Context, latest *store.Glance, role campaign.Role) error {
	entries, err := latest.After(n.start.Seq, n.start.At)
	if err != nil {
		return err
	}
	through, show := n.start, history.As(role)
	var frames [][]byte
	for _, entry := range entries {
		data := entry.Stored
		switch {
		case role == campaign.Referee:
		case entry.Whispered:
			return store.ErrNotAtHand
		case entry.Hidden:
			continue
		default:
			if data, err = showStored(ctx, latest, show, entry.Stored); err != nil {
				return err
			}
		}
		frames, through = append(frames, entryFrame(entry.Seq, data)), Place{Seq: entry.Seq, At: entry.At}
	}
	n.tokens, n.frames, n.through = latest.LiveTokens(), slices.Concat(frames...), through
	return nil
}

func showStored(ctx context.Context, latest *store.Glance, show history.Show, stored []byte) (data []byte, err error) {
	var entry journal.Entry
	if err := json.Unmarshal(stored, &entry); err != nil {
		return nil, err
	}
	err = latest.Look(ctx, func(g *domain.Game) (err error) {
		data, err = encode(new(show(g, entry)))
		return err
	})
	return data, err
}

func entryFrame(seq int, data []byte) []byte {
	return fmt.Appendf(nil, "id: %d\ndata: %s\n\n", seq, data)
}

// notice is the frame that goes before the entries, for a stream that stood at a place, or nil.
// A reader that has not asked for notices takes all data for entries, and so gets only the id to resume from.
func (n *news) notice(was Place, asked bool) []byte {
	switch {
	case n.rewound && asked:
		return n.start.frame("rewind")
	case n.rewound:
		return fmt.Appendf(nil, "id: %d\n\n", n.start.Seq)
	case asked && was.At.IsZero() && n.start.Seq > 0:
		return n.start.frame("place")
	}
	return nil
}
