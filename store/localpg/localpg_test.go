//go:build unix

package localpg

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tempDir is not t.TempDir, whose parent is closed to the account when tests run as root.
func tempDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "tenfoot-test-") //nolint:usetesting // See above.
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, os.RemoveAll(dir)) })
	return dir
}

func mustStart(t *testing.T, config Config) *Server {
	t.Helper()
	server, err := Start(t.Context(), config)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, server.Stop()) })
	return server
}

// ask runs statements and gives the first value of the last one.
func ask(t *testing.T, url, sql string) string {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	require.NoError(t, err)
	defer conn.Close(t.Context())
	results, err := conn.PgConn().Exec(t.Context(), sql).ReadAll()
	require.NoError(t, err)
	return string(results[len(results)-1].Rows[0][0])
}

func TestAServerIsPrivateAndDurable(t *testing.T) {
	t.Parallel()
	server := mustStart(t, Config{Dir: tempDir(t)})

	for setting, want := range map[string]string{
		"listen_addresses": "", "server_encoding": "UTF8", "fsync": "on", "synchronous_commit": "on", "full_page_writes": "on",
	} {
		assert.Equal(t, want, ask(t, server.URL(), "SHOW "+setting), setting)
	}
	socketDir, err := os.Stat(ask(t, server.URL(), "SHOW unix_socket_directories"))
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o700), socketDir.Mode().Perm())

	group, err := syscall.Getpgid(server.process.cmd.Process.Pid)
	require.NoError(t, err)
	assert.NotEqual(t, syscall.Getpgrp(), group, "Ctrl-C would reach Postgres")

	ask(t, server.URL(), "CREATE TABLE loot AS SELECT 'a bent key' AS item; SELECT 1")
	server.Crash()
	<-server.Exited()
	_, err = pgx.Connect(t.Context(), server.URL())
	require.Error(t, err)

	require.NoError(t, server.Restart(t.Context()))
	assert.Equal(t, "a bent key", ask(t, server.URL(), "SELECT item FROM loot"))
	assert.Contains(t, readFile(t, server.folder.logPath()), "automatic recovery in progress")
}

func TestAFolderHasOneServerWhichShortJobsShare(t *testing.T) {
	t.Parallel()
	config := Config{Dir: tempDir(t), Disposable: true}
	first := mustStart(t, config)

	_, err := Start(t.Context(), config)
	require.ErrorIs(t, err, ErrInUse)
	require.ErrorContains(t, err, "process "+strconv.Itoa(os.Getpid()))

	url, release, err := Borrow(t.Context(), config)
	require.NoError(t, err)
	ask(t, url, "CREATE TABLE loot AS SELECT 'a bent key' AS item; SELECT 1")
	require.NoError(t, release())
	assert.Equal(t, "a bent key", ask(t, first.URL(), "SELECT item FROM loot"), "the job leaves the server running")
	require.NoError(t, first.Stop())
	require.Error(t, first.Restart(t.Context()))

	url, release, err = Borrow(t.Context(), config)
	require.NoError(t, err)
	assert.Equal(t, "a bent key", ask(t, url, "SELECT item FROM loot"))

	impatient, cancel := context.WithTimeout(t.Context(), 5*pollInterval)
	defer cancel()
	_, err = Start(impatient, config)
	require.Error(t, err)
	require.NotErrorIs(t, err, ErrInUse, "a server waits for a short job")

	require.NoError(t, release())
	assert.NoFileExists(t, filepath.Join(config.Dir, "postgres", pidName))
}

func TestAnyPathWillDoForTheFolder(t *testing.T) {
	t.Parallel()
	for name, path := range map[string]string{"long": strings.Repeat("deep", 30), "comma": "a,b", "punctuation": `é &+%'"[`} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			parent := tempDir(t)
			require.NoError(t, letThrough(parent))
			server := mustStart(t, Config{Dir: filepath.Join(parent, path), Disposable: true})

			out, err := exec.CommandContext(t.Context(), server.Program("pg_dump"), server.URL()).CombinedOutput()
			require.NoError(t, err, "%s", out)

			socketDir := server.folder.socketDir
			require.NoError(t, server.Stop())
			if !strings.HasPrefix(socketDir, parent) {
				assert.NoDirExists(t, socketDir)
			}
		})
	}
}

func TestAStartClearsWhatAKillLeftBehind(t *testing.T) {
	t.Parallel()
	config := Config{Dir: tempDir(t), Disposable: true}
	orphan := mustStart(t, config)
	ask(t, orphan.URL(), "CREATE TABLE loot AS SELECT 'a bent key' AS item; SELECT 1")

	// As when Tenfoot is killed: the lock is freed, its note stays, and Postgres runs on.
	orphan.stopped = true
	require.NoError(t, orphan.folder.lock.release())
	server := mustStart(t, config)
	<-orphan.Exited()
	assert.Equal(t, "a bent key", ask(t, server.URL(), "SELECT item FROM loot"))

	// As after a power cut: the claims remain, and their process id is a stranger's.
	stranger := server.folder.account.command(t.Context(), "sleep", "600")
	process, err := startProcess(stranger)
	require.NoError(t, err)
	killed := server.process.cmd.Process
	require.NoError(t, killed.Kill())
	<-server.Exited()
	for _, path := range []string{filepath.Join(server.folder.cluster(), pidName), filepath.Join(server.folder.socketDir, socketName+".lock")} {
		claim := strings.Replace(readFile(t, path), strconv.Itoa(killed.Pid), strconv.Itoa(stranger.Process.Pid), 1)
		require.NoError(t, os.WriteFile(path, []byte(claim), 0o600))
	}

	require.NoError(t, server.Restart(t.Context()))
	assert.Equal(t, "a bent key", ask(t, server.URL(), "SELECT item FROM loot"))
	assert.False(t, process.ended(), "the stranger is left alone")
}

func TestAFailedStartQuotesPostgresAndFreesTheFolder(t *testing.T) {
	t.Parallel()
	dir := tempDir(t)

	_, err := Start(t.Context(), Config{Dir: dir, Disposable: true, Settings: map[string]string{"max_connections": "plenty"}})

	require.ErrorContains(t, err, `invalid value for parameter "max_connections"`)
	mustStart(t, Config{Dir: dir, Disposable: true})
}

func TestAFolderWithOtherThingsInThePlaceOfTheDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	dir := tempDir(t)
	require.NoError(t, makeDir(dir))
	notes := filepath.Join(dir, "postgres", "notes")
	require.NoError(t, os.MkdirAll(notes, 0o700))

	_, err := Start(t.Context(), Config{Dir: dir})

	require.ErrorContains(t, err, "something other than a database")
	assert.DirExists(t, notes)
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}
