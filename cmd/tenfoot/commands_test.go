//go:build unix

package main

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTokenAndMigrateWorkWithOrWithoutTheServer(t *testing.T) {
	t.Parallel()
	sh, dir := privateShell(t)
	sh.succeeds(t, "migrate")
	assert.Contains(t, sh.fails(t, "token"), "no campaigns")

	server := sh.start(t, "serve")
	for _, body := range []string{`{"name":"Mondays"}`, `{"name":"Fridays"}`} {
		status, reply := call(t, http.MethodPost, server.url(t)+"/v1/campaigns", "", body)
		require.Equal(t, http.StatusCreated, status, reply)
	}
	sh.succeeds(t, "migrate")
	assert.Contains(t, sh.fails(t, "token", "tuesdays"), `there is no campaign "tuesdays"`)
	list := sh.fails(t, "token")
	require.Regexp(t, `(?s)there are 2 campaigns.*"Fridays"`, list)
	fridays := regexp.MustCompile(`(\S+)  "Fridays"`).FindStringSubmatch(list)[1]
	tokens := []string{sh.succeeds(t, "token", fridays)}

	require.Zero(t, server.stop(t, syscall.SIGTERM))
	tokens = append(tokens, sh.succeeds(t, "token", fridays))
	assert.NoFileExists(t, filepath.Join(dir, "postgres", "postmaster.pid"))

	server = sh.start(t, "serve")
	for _, token := range tokens {
		status, reply := call(t, http.MethodGet, server.url(t)+"/v1/me", token, "")
		assert.Equal(t, http.StatusOK, status)
		assert.Contains(t, reply, fridays)
		assert.Contains(t, reply, `"referee"`)
	}
}

func TestHealthFailsUnlessTheServerIsReady(t *testing.T) {
	t.Parallel()
	unready := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	defer unready.Close()

	assert.Contains(t, shell{}.fails(t, "health", "--addr", unready.Listener.Addr().String()), "/readyz answered 503")
}

func TestHelpNamesEverySettingAndShowsNoSecret(t *testing.T) {
	t.Parallel()
	sh := shell{"TENFOOT_ADMIN_TOKEN=sesame", "DATABASE_URL=postgres://ref:sesame@/db?host=" + t.TempDir()}

	help := sh.succeeds(t, "serve", "--help")

	for _, setting := range []string{"TENFOOT_ADDR", "DATABASE_URL", "TENFOOT_DATA_DIR", "TENFOOT_ADMIN_TOKEN", "TENFOOT_OPEN_SIGNUP"} {
		assert.Contains(t, help, setting)
	}
	assert.NotContains(t, help, "sesame")
	assert.NotContains(t, sh.fails(t, "serve"), "sesame")
	assert.Contains(t, sh.succeeds(t), "tenfoot serve --demo")
	assert.Contains(t, sh.fails(t, "sevre"), `did you mean "serve"`)
}
