package api_test

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http/httptest"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/require"

	"tenfoot/api"
	"tenfoot/store/pgtest"
)

// relay passes connections from a loopback port to a test's own server or database, and fails on demand.
type relay struct {
	net.Listener
	// fatalWords, once a caller sends them, cost it the connection in place of the reply.
	fatalWords atomic.Pointer[string]
	// fuse counts down with each reply, and cuts the connection in place of the one that brings it to zero.
	fuse atomic.Int64
	// refusing hangs up on every caller.
	refusing atomic.Bool
	// flow is write-locked while the relay is frozen.
	flow sync.RWMutex
}

func startRelay(t *testing.T, network, address string) *relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	r := &relay{Listener: listener}
	ctx, cancel := context.WithCancel(context.WithoutCancel(t.Context()))
	var running sync.WaitGroup
	t.Cleanup(func() {
		cancel()
		_ = listener.Close()
		running.Wait()
	})
	running.Go(func() {
		for {
			caller, err := listener.Accept()
			if err != nil {
				return
			}
			running.Go(func() { r.join(ctx, caller, network, address) })
		}
	})
	return r
}

func (r *relay) join(ctx context.Context, caller net.Conn, network, address string) {
	defer func() { _ = caller.Close() }()
	callee, err := net.Dial(network, address)
	if err != nil {
		return
	}
	hangUp := func() { _, _ = caller.Close(), callee.Close() }
	defer context.AfterFunc(ctx, hangUp)()

	var doomed atomic.Bool
	var replies sync.WaitGroup
	replies.Go(func() {
		defer hangUp()
		r.pass(caller, callee, func([]byte) bool { return !doomed.Load() && r.fuse.Add(-1) != 0 })
	})
	r.pass(callee, caller, func(sent []byte) bool {
		if words := r.fatalWords.Load(); words != nil && bytes.Contains(sent, []byte(*words)) && r.fatalWords.CompareAndSwap(words, nil) {
			doomed.Store(true)
		}
		return true
	})
	hangUp()
	replies.Wait()
}

func (r *relay) pass(to io.Writer, from io.Reader, allow func([]byte) bool) {
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		r.flow.RLock()
		allowed := err == nil && !r.refusing.Load() && allow(buffer[:n])
		r.flow.RUnlock()
		if !allowed {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

func (r *relay) dropReplyTo(words string) { r.fatalWords.Store(&words) }

func (r *relay) refuse() (mend func()) {
	r.refusing.Store(true)
	return func() { r.refusing.Store(false) }
}

// freeze keeps every connection open and accepts new ones, but passes nothing on until it is mended.
func (r *relay) freeze() (mend func()) {
	r.flow.Lock()
	return sync.OnceFunc(r.flow.Unlock)
}

// gameBehindRelay is newGame on a server that reaches its database through a relay.
func gameBehindRelay(t *testing.T) (client, *relay) {
	t.Helper()
	config, err := pgconn.ParseConfig(pgtest.URL(t))
	require.NoError(t, err)
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	r := startRelay(t, network, address)
	database := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password),
		Host: r.Addr().String(), Path: config.Database, RawQuery: "sslmode=disable",
	}
	return startServer(t, database.String(), api.Config{}).stranger(t).found(`{"name": "Bad line"}`).enterMill(mill), r
}

// throughRelay gives the same caller, reaching the server through a relay.
func (c client) throughRelay() (client, *relay) {
	c.t.Helper()
	door := httptest.NewServer(c.server.Config.Handler)
	c.t.Cleanup(door.Close)
	r := startRelay(c.t, "tcp", door.Listener.Addr().String())
	door.URL = "http://" + r.Addr().String()
	// On a connection that it has used before, net/http would repeat a keyed call by itself.
	return c.via(&server{Server: door}).with("Connection", "close"), r
}
