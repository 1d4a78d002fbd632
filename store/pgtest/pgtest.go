// Package pgtest gives each test a database of its own on real Postgres: the server at
// TEST_DATABASE_URL, whose user must be able to create databases, or else a private one.
//
//	func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
package pgtest

import (
	"context"
	"fmt"
	"os"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// shared is this test binary's server, opened by the first test that needs it.
var shared struct {
	inMain bool
	once   sync.Once
	server *server
	err    error
}

// Main runs the tests, removes all that they made in Postgres, and returns the exit code.
func Main(m *testing.M) int {
	shared.inMain = true
	code := m.Run()
	if shared.server != nil {
		if err := shared.server.close(context.Background()); err != nil {
			fmt.Fprintln(os.Stderr, "pgtest:", err)
			return 1
		}
	}
	return code
}

// URL gives a new, migrated database, which is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	server := sharedServer(t)
	template, err := server.template()
	require.NoError(t, err, "migrate the template database")
	return clone(t, server, template)
}

// EmptyURL is URL without the migrations.
func EmptyURL(t testing.TB) string {
	t.Helper()
	return clone(t, sharedServer(t), emptyTemplate)
}

// DataDir gives a folder for a test's own private Postgres, removed when the test ends.
// Under root, t.TempDir would be closed to the user that Postgres runs as.
func DataDir(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "tenfoot-test-") //nolint:usetesting // See above.
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, os.RemoveAll(dir)) })
	return dir
}

func sharedServer(t testing.TB) *server {
	t.Helper()
	require.True(t, shared.inMain, "call pgtest.Main from TestMain, or nothing would stop Postgres")
	shared.once.Do(func() { shared.server, shared.err = openServer(context.Background()) })
	require.NoError(t, shared.err, "tests need Postgres: install it, or set TEST_DATABASE_URL")
	return shared.server
}

func clone(t testing.TB, server *server, template string) string {
	t.Helper()
	// Not t.Context, which has ended by the time of the clean-up.
	ctx := context.WithoutCancel(t.Context())
	name, err := server.create(ctx, template)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, server.drop(ctx, name)) })
	return withDatabase(server.url, name)
}
