// Package stream sends a campaign's entries as they are committed, and its state to those who ask, as server-sent events or over a WebSocket.
package stream

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"tenfoot/api/internal/limit"
	"tenfoot/domain/campaign"
	"tenfoot/store"
)

const (
	defaultHeartbeat = 15 * time.Second
	retryAfter       = time.Second
	stateTimeout     = 90 * time.Second
	// slowSend is how long a reader may take over what it is sent before it counts as having fallen behind.
	slowSend = 250 * time.Millisecond
)

var (
	reconnectDelay = fmt.Appendf(nil, "retry: %d\n\n", retryAfter.Milliseconds())
	heartbeatFrame = []byte(": heartbeat\n\n")
	resetFrame     = []byte("event: reset\ndata: {}\n\n")
	settledFrame   = []byte("event: settled\ndata: {}\n\n")
)

// Capacity is what streams may take of the server.
type Capacity struct {
	// Streams that follow live play take turns to read, apart from those that are catching up, so as never to wait for them.
	Following, CatchingUp *limit.Slots
	Unread                *limit.Unread
}

// Hub holds what a server's streams share.
type Hub struct {
	store     *store.Store
	capacity  Capacity
	log       *slog.Logger
	heartbeat time.Duration
	mirrors   mirrors
	newsReads singleflight.Group
	// glances has the latest news from glances, which are over too soon for all of a waking's streams to join in.
	glances *lru.Cache[string, *news]
	// ctx lasts until End. Shared reads run under it, so that they go on for the others when one reader leaves.
	ctx context.Context
	// End ends every stream at once.
	End context.CancelFunc
}

// NewHub takes how often an idle stream says that it is alive, or zero for the default.
func NewHub(st *store.Store, capacity Capacity, log *slog.Logger, heartbeat time.Duration) *Hub {
	ctx, end := context.WithCancel(context.Background()) //nolint:gosec // The server calls End as it stops.
	glances, _ := lru.New[string, *news](glancesKept)    // Fails only for a size below 1.
	return &Hub{
		store: st, capacity: capacity, log: log, heartbeat: cmp.Or(heartbeat, defaultHeartbeat), ctx: ctx, End: end,
		glances: glances, mirrors: mirrors{store: st, rebuilding: make(chan struct{}, 2), byKey: map[mirrorKey]*mirror{}},
	}
}

// Request is what a reader asks for.
type Request struct {
	Token  campaign.Token
	Caller limit.Caller
	After  Place
	// Fresh says that the reader named no place, and so has yet to be told of After.
	Fresh bool
	// Rewinds and State ask for frames that are no entries.
	Rewinds, State bool
}

// Serve streams until the reader, the token or the server is gone. Between changes it holds nothing but its place.
func (h *Hub) Serve(w http.ResponseWriter, r *http.Request, req Request) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	stop := context.AfterFunc(h.ctx, cancel)
	defer stop()
	var out *writer
	if !wantsSocket(r) {
		out = openEvents(ctx, w)
	} else if out = openSocket(ctx, w, r, cancel); out == nil {
		return
	}
	defer out.close()
	opening := reconnectDelay
	if req.Fresh {
		// With its place marked, an EventSource that reconnects before the first entry misses nothing.
		opening = fmt.Appendf(nil, "id: %d\n%s", req.After.Seq, opening)
	}
	if out.send(ctx, opening) && r.Method != http.MethodHead {
		h.follow(ctx, out, req, cancel)
	}
}

// reader is where one stream stands.
type reader struct {
	Request
	state stateFeed
	// behind says that its next read may be long, and is likely to be shared with no other stream.
	behind bool
	// cut ends the stream, to make room.
	cut func()
}

func (h *Hub) follow(ctx context.Context, out *writer, req Request, cut func()) {
	r := &reader{Request: req, behind: !req.Fresh || req.State, cut: cut}
	if r.State {
		r.state.mirror = h.mirrors.open(r.Token.Campaign, r.Token.Role)
		defer r.state.mirror.close()
	}
	watch := h.store.Watch(r.Token.Campaign)
	defer watch.Close()
	heartbeat := time.NewTicker(h.heartbeat)
	defer heartbeat.Stop()

	wait := func(changed <-chan struct{}, retry <-chan time.Time) bool {
		for {
			select {
			case <-changed:
				return true
			case <-retry:
				return true
			case <-ctx.Done():
				return false
			case <-heartbeat.C:
				if !out.send(ctx, heartbeatFrame) {
					return false
				}
			}
		}
	}
	for alive := true; alive; {
		epoch, changed := watch.Next()
		n, frames, err := h.due(ctx, r, epoch)
		if err != nil {
			alive = wait(changed, time.After(retryAfter))
			continue
		}
		if !n.tokens[r.Token.ID] {
			return
		}
		began, release := time.Now(), h.capacity.Unread.Hold(r.Caller, r.cut, frames...)
		alive = out.send(ctx, frames...)
		release()
		r.After, r.behind = n.through, n.more || time.Since(began) > slowSend
		alive = alive && (n.more || wait(changed, nil))
	}
}

// due gives the frames that a reader is to be sent next: entries, and its state once there are no more of those.
func (h *Hub) due(ctx context.Context, r *reader, epoch uint64) (_ *news, frames [][]byte, err error) {
	if r.behind {
		leave, err := h.capacity.CatchingUp.Enter(ctx, r.Caller, 1)
		defer leave()
		if err != nil {
			return nil, nil, err
		}
	}
	n, err := h.news(r, epoch)
	if err != nil {
		return nil, nil, err
	}
	frames = [][]byte{n.notice(r.After, r.Rewinds), n.frames}
	if !r.State || n.more || !n.tokens[r.Token.ID] {
		return n, frames, nil
	}
	release := h.capacity.Unread.Hold(r.Caller, r.cut, frames...) // The mirror may take a while.
	defer release()
	documents, err := h.nextState(&r.state, r.Token.ID, epoch)
	return n, append(frames, documents...), err
}

// stateFeed is one stream's place in a mirror.
type stateFeed struct {
	mirror   *mirror
	revision int
}

// nextState gives the frames that bring the reader's state up to date: at first all of it, and later what has changed.
func (h *Hub) nextState(f *stateFeed, token string, epoch uint64) ([][]byte, error) {
	ctx, cancel := context.WithTimeout(h.ctx, stateTimeout)
	defer cancel()
	frames, reached, err := f.mirror.next(ctx, token, epoch, f.revision)
	if err != nil || len(frames) == 0 {
		h.logFailure(ctx, err)
		return nil, err
	}
	if f.revision == 0 {
		frames = append([][]byte{resetFrame}, frames...)
	}
	f.revision = reached
	return append(frames, settledFrame), nil
}

func encode(value any) ([]byte, error) { return json.Marshal(value, json.Deterministic(true)) }
