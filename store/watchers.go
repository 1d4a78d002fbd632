package store

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"tenfoot/domain/campaign"
)

const (
	hintChannel = "tenfoot"
	// hintPause gathers a busy server's hints, since each NOTIFY takes a lock on the whole cluster.
	hintPause = 10 * time.Millisecond
	// wakePause gathers a campaign's changes when they come faster than anyone can read, since each waking costs several searches.
	wakePause = 20 * time.Millisecond
	// hintsAtOnce keeps a payload under Postgres's 8,000 bytes.
	hintsAtOnce = 400
	pollEvery   = 2 * time.Second
	listenPause = time.Second
	listenProbe = 30 * time.Second
)

// watchers hears of changes three ways: from this server at once, from others by NOTIFY after
// their commit, and by a slow poll, for a hint that was lost or a pooler that passes none.
type watchers struct {
	pool      querier
	listening *pgx.ConnConfig
	// name tells this server's hints from others'.
	name string

	mu         sync.Mutex
	byID       map[campaign.ID]*Watch
	epochs     uint64
	pending    map[campaign.ID]bool
	hasPending chan struct{}

	// startListening waits for the first watch, so that a server with no streams keeps no connection for them.
	startListening func()
	stop           context.CancelFunc
	running        sync.WaitGroup
}

func newWatchers(ctx context.Context, pool querier, listening *pgx.ConnConfig) *watchers {
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	ws := &watchers{
		pool: pool, listening: listening, name: rand.Text(), stop: stop,
		byID: map[campaign.ID]*Watch{}, pending: map[campaign.ID]bool{}, hasPending: make(chan struct{}, 1),
	}
	ws.startListening = sync.OnceFunc(func() {
		ws.running.Go(func() { ws.listen(ctx) })
		ws.running.Go(func() { ws.poll(ctx) })
	})
	ws.running.Go(func() { ws.notify(ctx) })
	return ws
}

func (ws *watchers) close() {
	ws.stop()
	ws.running.Wait()
}

// wake needs ws.mu held. It takes nil, for a campaign that nobody here watches.
// A watch that has been quiet wakes at once, and any other when its pause is over.
func (ws *watchers) wake(w *Watch) {
	if w == nil || w.due {
		return
	}
	if rest := wakePause - time.Since(w.woken); rest > 0 {
		w.due = true
		time.AfterFunc(rest, func() {
			ws.mu.Lock()
			defer ws.mu.Unlock()
			w.due = false
			ws.wake(w)
		})
		return
	}
	close(w.changed)
	ws.epochs++
	w.epoch, w.changed, w.woken = ws.epochs, make(chan struct{}), time.Now()
}

// announce is called after a commit. It gives the campaign's epochs before and after, which are 0 if nobody here watches.
func (ws *watchers) announce(id campaign.ID) (before, after uint64) {
	ws.mu.Lock()
	defer ws.mu.Unlock()
	if w := ws.byID[id]; w != nil {
		before = w.epoch
		ws.wake(w)
		after = w.epoch
	}
	ws.pending[id] = true
	select {
	case ws.hasPending <- struct{}{}:
	default:
	}
	return before, after
}

func (ws *watchers) notify(ctx context.Context) {
	for sleep(ctx, hintPause) {
		select {
		case <-ctx.Done():
			return
		case <-ws.hasPending:
		}
		ws.mu.Lock()
		ids := make([]string, 0, len(ws.pending))
		for id := range ws.pending {
			ids = append(ids, string(id))
		}
		clear(ws.pending)
		ws.mu.Unlock()
		// Without a limit, one connection that died unnoticed would hold up every later hint.
		notifying, cancel := context.WithTimeout(ctx, connectTimeout)
		for some := range slices.Chunk(ids, hintsAtOnce) {
			_, _ = ws.pool.Exec(notifying, `SELECT pg_notify($1, $2)`, hintChannel, ws.name+" "+strings.Join(some, " ")) // The poll makes up for it.
		}
		cancel()
	}
}

func (ws *watchers) listen(ctx context.Context) {
	ws.listenOnce(ctx)
	for sleep(ctx, listenPause) {
		ws.listenOnce(ctx)
	}
}

// listenOnce passes on other servers' hints until the connection fails.
func (ws *watchers) listenOnce(ctx context.Context) {
	conn, err := pgx.ConnectConfig(ctx, ws.listening)
	if err != nil {
		return
	}
	defer func() { _ = conn.Close(ctx) }() // It closes the socket whatever else fails.
	if _, err := conn.Exec(ctx, `LISTEN `+hintChannel); err != nil {
		return
	}
	ws.checkVersions(ctx)
	for {
		waiting, cancel := context.WithTimeout(ctx, listenProbe)
		hint, err := conn.WaitForNotification(waiting)
		cancel()
		if err != nil {
			// A long silence may be a connection that died unnoticed.
			probing, cancel := context.WithTimeout(ctx, connectTimeout)
			err = conn.Ping(probing)
			cancel()
			if err != nil {
				return
			}
			continue
		}
		if from, ids, _ := strings.Cut(hint.Payload, " "); from != ws.name {
			ws.mu.Lock()
			for id := range strings.FieldsSeq(ids) {
				ws.wake(ws.byID[campaign.ID(id)])
			}
			ws.mu.Unlock()
		}
	}
}

func (ws *watchers) poll(ctx context.Context) {
	for sleep(ctx, pollEvery) {
		ws.checkVersions(ctx)
	}
}

// checkVersions wakes the watches whose campaigns have changed, or gone, since it last looked.
func (ws *watchers) checkVersions(ctx context.Context) {
	ws.mu.Lock()
	ids := slices.Collect(maps.Keys(ws.byID))
	ws.mu.Unlock()
	if len(ids) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	var versions []int64
	if err := ws.pool.QueryRow(ctx, `
		SELECT array_agg(coalesce((SELECT version FROM campaigns WHERE id = watched.id), -1) ORDER BY n)
		FROM unnest($1::text[]) WITH ORDINALITY watched (id, n)`, ids).Scan(&versions); err != nil {
		return
	}
	ws.mu.Lock()
	defer ws.mu.Unlock()
	for i, id := range ids {
		if w := ws.byID[id]; w != nil && w.polled != versions[i] {
			w.polled = versions[i]
			ws.wake(w)
		}
	}
}

// sleep waits, and reports whether it is still worth going on.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(pause):
		return true
	}
}

// Watch says when a campaign may have changed, on any server. It is a hint only: a watcher reads, or glances, for what did.
type Watch struct {
	watchers *watchers
	id       campaign.ID
	users    int
	epoch    uint64
	changed  chan struct{}
	// woken is when it last woke, and due says that a timer will wake it again.
	woken time.Time
	due   bool
	// polled is the version at the last poll.
	polled int64
}

// Watch starts watching a campaign. It holds no connection of its own, and must be closed.
func (s *Store) Watch(id campaign.ID) *Watch {
	ws := s.watchers
	ws.startListening()
	ws.mu.Lock()
	defer ws.mu.Unlock()
	w := ws.byID[id]
	if w == nil {
		w = &Watch{watchers: ws, id: id, changed: make(chan struct{})}
		ws.byID[id] = w
	}
	w.users++
	// A newcomer may know of a commit whose hint is still on its way, such as its own token's, so it shares no older read.
	ws.epochs++
	w.epoch = ws.epochs
	return w
}

// Next gives a channel that is closed at the next change, and a number for the time until then. Take it before
// reading, and no change is missed: a read begun under that number has all that the watch had heard of by then.
func (w *Watch) Next() (epoch uint64, changed <-chan struct{}) {
	w.watchers.mu.Lock()
	defer w.watchers.mu.Unlock()
	return w.epoch, w.changed
}

// Close ends the watch.
func (w *Watch) Close() {
	w.watchers.mu.Lock()
	defer w.watchers.mu.Unlock()
	if w.users--; w.users == 0 {
		delete(w.watchers.byID, w.id)
	}
}
