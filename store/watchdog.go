package store

import (
	"context"
	"errors"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// silenceCheck is how often the watchdog looks, and how long the database then has to answer it.
	silenceCheck = 5 * time.Second
	// longestSilence ends the wait on one connection that has hung while the database answers others.
	longestSilence = 10 * time.Minute
)

// watchdog hangs up on a database that has stopped answering, for calls with no deadline, such as a restore.
// Silence alone may be a long statement, so it first tries a new connection. Only time spent waiting
// for the database counts, so a slow client is never cut off.
type watchdog struct {
	database *pgconn.Config
	every    time.Duration
	// conns is a set of *watchedConn.
	conns   sync.Map
	stop    context.CancelFunc
	running sync.WaitGroup
}

// startWatchdog watches every connection that is made with config from now on.
func startWatchdog(ctx context.Context, config *pgconn.Config, every time.Duration) *watchdog {
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	w := &watchdog{database: config.Copy(), every: every, stop: stop}
	config.DialFunc = func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := w.database.DialFunc(ctx, network, address)
		if err != nil {
			return nil, err
		}
		watched := &watchedConn{Conn: conn, watchdog: w}
		w.conns.Store(watched, nil)
		return watched, nil
	}
	w.running.Go(func() {
		for sleep(ctx, every) {
			w.check(ctx)
		}
	})
	return w
}

func (w *watchdog) close() {
	w.stop()
	w.running.Wait()
}

func (w *watchdog) check(ctx context.Context) {
	var silent []*watchedConn
	for key := range w.conns.Range {
		conn := key.(*watchedConn)
		if conn.silent() {
			silent = append(silent, conn)
			continue
		}
		conn.seen, conn.seenAt = conn.started.Load(), time.Now()
	}
	if len(silent) == 0 {
		return
	}
	alive := w.answers(ctx)
	for _, conn := range silent {
		if conn.silent() && (!alive || time.Since(conn.seenAt) > longestSilence) {
			_ = conn.Close() // Whoever waits on it gets the error.
		}
	}
}

// answers takes even a refusal for a sign of life, since a full server still serves those that it has.
func (w *watchdog) answers(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, max(w.every, w.database.ConnectTimeout))
	defer cancel()
	conn, err := pgconn.ConnectConfig(ctx, w.database)
	if err == nil {
		defer func() { _ = conn.Close(ctx) }() // It closes the socket whatever else fails.
		err = conn.Ping(ctx)                   // A pooler lets clients in by itself.
	}
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok {
		return !strings.HasPrefix(refused.Code, "08") // That class is how a pooler says that Postgres is away.
	}
	return err == nil
}

// watchedConn counts its reads and writes.
type watchedConn struct {
	net.Conn
	watchdog       *watchdog
	started, ended atomic.Int64
	// seen is started, when the watchdog last found the connection idle or moving.
	seen   int64
	seenAt time.Time
}

// silent reports whether a read or write has been waiting since the watchdog last looked.
func (c *watchedConn) silent() bool { return c.ended.Load() < c.seen && c.started.Load() == c.seen }

func (c *watchedConn) Read(p []byte) (int, error) {
	c.started.Add(1)
	defer c.ended.Add(1)
	return c.Conn.Read(p)
}

func (c *watchedConn) Write(p []byte) (int, error) {
	c.started.Add(1)
	defer c.ended.Add(1)
	return c.Conn.Write(p)
}

func (c *watchedConn) Close() error {
	c.watchdog.conns.Delete(c)
	return c.Conn.Close()
}
