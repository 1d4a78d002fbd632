package api

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"tenfoot/domain"
	"tenfoot/domain/refusal"
	"tenfoot/store"
)

const (
	// DefaultHeartbeat is how often an idle stream says that it is alive.
	DefaultHeartbeat = 15 * time.Second
	streamRetry      = time.Second
	// streamStall is how long a reader may leave a write untaken before it is dropped.
	streamStall = 10 * time.Second
	newsTimeout = 10 * time.Second
	newsEntries = 100
)

const eventStream = "text/event-stream"

var reconnectDelay = fmt.Appendf(nil, "retry: %d\n\n", streamRetry.Milliseconds())

// news is what a campaign's streams are sent next.
type news struct {
	frames []byte
	// through is the seq to continue past, which may be a hidden entry's.
	through int
	more    bool
	tokens  map[string]bool
}

// stream sends a campaign's entries as they are committed. Between changes it holds nothing but its place.
func (s *Server) stream(c *call) error {
	after, given, err := c.streamStart()
	if err != nil {
		return err
	}
	watch := s.store.Watch(c.token.Campaign)
	defer watch.Close()
	var head domain.Head
	if err := s.look(c, func(g *domain.Game) error {
		head = g.Campaign().Head
		return nil
	}); err != nil {
		return err
	}
	opening := reconnectDelay
	if !given {
		// With its place marked, an EventSource that reconnects before the first entry misses nothing.
		after = head.SeqFor(c.token.Role)
		opening = fmt.Appendf(nil, "id: %d\n%s", after, opening)
	}

	out := openStream(c.w)
	defer out.cutOffWhen(s.closing())()
	heartbeat := time.NewTicker(s.config.Heartbeat)
	defer heartbeat.Stop()
	for alive := out.send(opening) && c.Method != http.MethodHead; alive; {
		epoch, changed := watch.Next()
		var retry <-chan time.Time
		switch n, err := s.news(c, epoch, after); {
		case err != nil:
			retry = time.After(streamRetry)
		case !n.tokens[c.token.ID] || !out.send(n.frames):
			return nil
		case n.more:
			after = n.through
			continue
		default:
			after = n.through
		}
		for waiting := true; waiting && alive; {
			select {
			case <-changed:
				waiting = false
			case <-retry:
				waiting = false
			case <-heartbeat.C:
				alive = out.send([]byte(": heartbeat\n\n"))
			case <-c.Context().Done():
				alive = false
			case <-s.closing().Done():
				alive = false
			}
		}
	}
	return nil
}

// streamStart reads where a stream is to begin. The header wins, since an EventSource reconnects to the same URL.
func (c *call) streamStart() (after int, given bool, err error) {
	after = c.query.number("after", 0, 0, largestNumber)
	last := c.Header.Get("Last-Event-ID")
	if last == "" {
		return after, c.query.Has("after"), c.query.err()
	}
	if after, err = strconv.Atoi(last); err != nil || after < 0 || after > largestNumber {
		return 0, false, refusal.At("", "Last-Event-ID must be an entry's seq, not %s.", refusal.Quote(last))
	}
	return after, true, c.query.err()
}

// news reads what follows a seq. Streams that stand at the same place, in the same view, share one read.
func (s *Server) news(c *call, epoch uint64, after int) (*news, error) {
	shared, err, _ := s.newsReads.Do(fmt.Sprintln(epoch, c.token.Role, after), func() (any, error) {
		// The read goes on for the others if this caller leaves.
		ctx, cancel := context.WithTimeout(s.closing(), newsTimeout)
		defer cancel()
		n := &news{through: after}
		err := s.store.Read(ctx, c.token.Campaign, func(r *store.Reader) error { return n.read(ctx, r, c.token.Role) })
		if err != nil && ctx.Err() == nil && !store.IsUnavailable(err) {
			s.config.Log.Error("stream failed", "error", err)
		}
		return n, err
	})
	n, _ := shared.(*news)
	return n, err
}

func (n *news) read(ctx context.Context, r *store.Reader, role domain.Role) (err error) {
	if n.tokens, err = r.LiveTokens(ctx); err != nil || len(n.tokens) == 0 {
		return err
	}
	entries, done, err := viewedJournal(ctx, r, role, store.JournalQuery{After: n.through, WithHidden: role == domain.Referee, Limit: newsEntries})
	if err != nil {
		return err
	}
	for i := range entries {
		data, err := encode(&entries[i])
		if err != nil {
			return err
		}
		n.frames, n.through = fmt.Appendf(n.frames, "id: %d\ndata: %s\n\n", entries[i].Seq, data), entries[i].Seq
	}
	n.more = !done
	return nil
}

type streamWriter struct {
	w       http.ResponseWriter
	control *http.ResponseController
	ctx     func() context.Context
}

func openStream(w http.ResponseWriter) *streamWriter {
	w.Header().Set("Content-Type", eventStream)
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no") // Or nginx holds entries back.
	return &streamWriter{w: w, control: http.NewResponseController(w), ctx: context.Background}
}

// cutOffWhen ends a write that is stuck on a slow reader as soon as ctx ends. It gives the function that calls this off.
func (s *streamWriter) cutOffWhen(ctx context.Context) (callOff func()) {
	s.ctx = func() context.Context { return ctx }
	cut := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		// A moment's grace lets a stream that is not stuck close in good order.
		_ = s.control.SetWriteDeadline(time.Now().Add(100 * time.Millisecond)) // Without deadlines, it waits.
		close(cut)
	})
	return func() {
		if !stop() {
			<-cut
		}
	}
}

// send reports whether the reader took the bytes.
func (s *streamWriter) send(frames []byte) bool {
	if len(frames) == 0 {
		return s.ctx().Err() == nil
	}
	_ = s.control.SetWriteDeadline(time.Now().Add(streamStall)) // Without deadlines, it waits.
	if s.ctx().Err() != nil {
		return false
	}
	_, err := s.w.Write(frames)
	if err != nil || s.control.Flush() != nil {
		return false
	}
	_ = s.control.SetWriteDeadline(time.Time{}) // The end of an idle stream has to be written too.
	return true
}

// askToReconnect answers an EventSource that cannot be served just now.
// Any status but 200 would stop it for good, where a stream that ends makes it try again.
func askToReconnect(w http.ResponseWriter, r *http.Request) bool {
	if r.Method != http.MethodGet || !strings.HasSuffix(r.URL.Path, "/stream") || !strings.Contains(r.Header.Get("Accept"), eventStream) {
		return false
	}
	openStream(w).send(reconnectDelay)
	return true
}
