package api_test

import (
	"log/slog"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"tenfoot/api"
	"tenfoot/store"
	"tenfoot/store/pgtest"
)

// server is Tenfoot on a loopback port, over real Postgres.
type server struct {
	*httptest.Server
	database string
	handler  *api.Server
}

// startServer runs a server on the given database until the test ends.
func startServer(t testing.TB, database string, config api.Config) *server {
	t.Helper()
	st, err := store.Open(t.Context(), database)
	require.NoError(t, err)
	t.Cleanup(st.Close)

	if config.Log == nil {
		config.Log = slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError}))
	}
	handler := api.New(st, config)
	s := &server{Server: httptest.NewServer(handler), database: database, handler: handler}
	t.Cleanup(s.Close)
	t.Cleanup(handler.EndStreams)
	return s
}

// ownServer has a database to itself.
func ownServer(t testing.TB, config api.Config) *server {
	t.Helper()
	return startServer(t, pgtest.URL(t), config)
}

// sibling is a further server on the same database, as behind a load balancer.
func (s *server) sibling(t testing.TB, config api.Config) *server {
	t.Helper()
	return startServer(t, s.database, config)
}

var shared struct {
	sync.Mutex
	server   *server
	users    int
	cleanups []func()
}

// sharedServer saves each test the making of a database: a campaign is isolation enough.
// It runs for as long as any test is using it.
func sharedServer(t testing.TB) *server {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if shared.users == 0 {
		shared.server = ownServer(outliving{t}, api.Config{})
	}
	shared.users++
	t.Cleanup(func() {
		shared.Lock()
		defer shared.Unlock()
		if shared.users--; shared.users == 0 {
			for _, cleanup := range slices.Backward(shared.cleanups) {
				cleanup()
			}
			shared.cleanups = nil
		}
	})
	return shared.server
}

// outliving leaves a test's clean-ups to the last user of the shared server.
type outliving struct{ testing.TB }

func (outliving) Cleanup(cleanup func()) { shared.cleanups = append(shared.cleanups, cleanup) }
