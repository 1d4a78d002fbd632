//go:build unix

package main

import (
	"bufio"
	"io"
	"net/http"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/store/pgtest"
)

func TestTheDemosLinksOpenTheScreenAsRefereeAndAsPlayer(t *testing.T) {
	t.Parallel()
	demo := startDemo(t, shell{"DATABASE_URL=" + pgtest.URL(t)})

	for _, role := range []string{"referee", "player"} {
		page, token, found := strings.Cut(demo.await(t, &demo.stdout, `(?i)`+role+`: +(http\S+)\n`), "#token=")
		require.True(t, found, "the token belongs in the fragment")
		status, html := call(t, http.MethodGet, page, "", "")
		assert.Equal(t, http.StatusOK, status)
		assert.Contains(t, html, "<script")
		_, me := call(t, http.MethodGet, page+"v1/me", token, "")
		assert.Contains(t, me, `"role":"`+role+`"`)
	}
}

func TestAStopEndsStreamsWithoutWaitingForThem(t *testing.T) {
	t.Parallel()
	demo := startDemo(t, shell{"DATABASE_URL=" + pgtest.URL(t)})
	response, err := (&http.Client{Timeout: patience}).Get(demo.base + "/stream?token=" + demo.player)
	require.NoError(t, err)
	defer response.Body.Close()
	require.Equal(t, http.StatusOK, response.StatusCode)
	paste(t, demo.curl+" --fail")
	stream := bufio.NewReader(response.Body)
	for line := ""; !strings.Contains(line, `"action":"search"`); {
		line, err = stream.ReadString('\n')
		require.NoError(t, err)
	}

	assert.Zero(t, demo.stop(t, syscall.SIGTERM))

	_, err = io.ReadAll(stream)
	assert.NoError(t, err, "the stream ends in good order")
	assert.NotContains(t, demo.stderr.String(), "cutting off")
	assert.NotContains(t, demo.stderr.String(), demo.player)
}
