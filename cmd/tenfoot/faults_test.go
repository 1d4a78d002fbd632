//go:build unix

package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/store/pgtest"
)

// signalPostgres signals the private Postgres that runs on a test's data folder.
func signalPostgres(t *testing.T, dir string, signal syscall.Signal) {
	t.Helper()
	claim, err := os.ReadFile(filepath.Join(dir, "postgres", "postmaster.pid"))
	require.NoError(t, err)
	var pid int
	_, err = fmt.Sscan(string(claim), &pid)
	require.NoError(t, err)
	require.Greater(t, pid, 1)
	require.NoError(t, syscall.Kill(pid, signal))
}

func TestNoEntryIsLostOrDoubledWhenTheServerIsKilled(t *testing.T) {
	t.Parallel()
	sh := shell{"DATABASE_URL=" + pgtest.URL(t), "TENFOOT_RATE_LIMIT=0"}
	server := sh.start(t, "serve")
	party := startPlaying(t, server.url(t))

	for range 6 {
		party.playsOn()
		server.stop(t, syscall.SIGKILL)
		party.moveTo("")
		server = sh.start(t, "serve")
		party.moveTo(server.url(t))
	}

	party.playsOn()
	party.checkTheBooks()
}

func TestNoEntryIsLostOrDoubledWhenThePrivatePostgresCrashes(t *testing.T) {
	t.Parallel()
	sh, dir := privateShell(t)
	sh = append(sh, "TENFOOT_RATE_LIMIT=0")
	server := sh.start(t, "serve")
	party := startPlaying(t, server.url(t))

	for i, signal := range []syscall.Signal{syscall.SIGQUIT, syscall.SIGKILL} {
		party.playsOn()
		signalPostgres(t, dir, signal)
		server.await(t, &server.stderr, fmt.Sprintf(`(?s)(Postgres is back.*){%d}`, i+1))
	}
	party.playsOn()
	assert.Positive(t, party.turnedAway.Load(), "calls got a 503 meanwhile")

	// Both at once is as near as a test comes to a power cut.
	signalPostgres(t, dir, syscall.SIGQUIT)
	server.stop(t, syscall.SIGKILL)
	party.moveTo("")
	party.moveTo(sh.start(t, "serve").url(t))

	party.playsOn()
	party.checkTheBooks()
}

func TestServeGivesUpOnAPostgresThatWillNotStartAgain(t *testing.T) {
	t.Parallel()
	sh, dir := privateShell(t)
	server := sh.start(t, "serve")
	server.url(t)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "postgres", "postgresql.conf"), []byte("shared_buffers = plenty\n"), 0o600))

	signalPostgres(t, dir, syscall.SIGQUIT)

	assert.Equal(t, 1, server.wait(t))
	assert.Regexp(t, `(?s)keeps failing after 5 restarts: mend what postgres.log in .*shared_buffers`, server.stderr.String())
}

func TestServersStartTogetherOnAnEmptyDatabaseButNotOnANewerOne(t *testing.T) {
	t.Parallel()
	database := pgtest.EmptyURL(t)
	sh := shell{"DATABASE_URL=" + database}
	for _, server := range []*running{sh.start(t, "serve"), sh.start(t, "serve")} {
		status, reply := call(t, http.MethodPost, server.url(t)+"/v1/campaigns", "", `{"name":"Early"}`)
		assert.Equal(t, http.StatusCreated, status, reply)
	}

	conn, err := pgx.Connect(t.Context(), database)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	_, err = conn.Exec(t.Context(), `UPDATE schema_migrations SET version = version + 1`)
	require.NoError(t, err)

	assert.Contains(t, sh.fails(t, "serve"), "and this Tenfoot knows only")
}
