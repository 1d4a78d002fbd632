package api_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"
)

// patience only keeps a broken test from hanging.
const patience = time.Minute

// listener is an open stream.
type listener struct {
	t      testing.TB
	header http.Header
	lines  *bufio.Reader
	hangUp func()
	// opening is the first frame.
	opening string
	// heard is every frame so far but the heartbeats.
	heard strings.Builder
}

// openStream returns once the server has sent its first frame, and so has fixed where the stream starts.
func openStream(ctx context.Context, t testing.TB, via *http.Client, url string, header http.Header) *listener {
	t.Helper()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	require.NoError(t, err)
	request.Header = header.Clone()
	response, err := via.Do(request) //nolint:bodyclose // hangUp closes it.
	require.NoError(t, err)
	l := &listener{t: t, header: response.Header, lines: bufio.NewReader(response.Body), hangUp: func() { _ = response.Body.Close() }}
	t.Cleanup(l.hangUp)
	require.Equal(t, http.StatusOK, response.StatusCode)
	require.Equal(t, "text/event-stream", l.header.Get("Content-Type"))
	l.opening = l.frame()
	return l
}

// listen opens the campaign's stream. The query is "" or starts with "?".
func (c client) listen(query string) *listener {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(c.t.Context(), patience)
	c.t.Cleanup(cancel)
	return openStream(ctx, c.t, c.server.Client(), c.server.URL+c.base+"/stream"+query, c.header)
}

func (l *listener) tryFrame() (frame string, err error) {
	for !strings.HasSuffix(frame, "\n\n") {
		line, err := l.lines.ReadString('\n')
		if frame += line; err != nil {
			return frame, err
		}
	}
	if !strings.HasPrefix(frame, ":") {
		l.heard.WriteString(frame)
	}
	return frame, nil
}

func (l *listener) frame() string {
	l.t.Helper()
	frame, err := l.tryFrame()
	require.NoError(l.t, err)
	return frame
}

// entry gives the next entry, passing over heartbeats.
func (l *listener) entry() (seq int, data string) {
	l.t.Helper()
	frame := l.frame()
	for strings.HasPrefix(frame, ":") {
		frame = l.frame()
	}
	id, data, found := strings.Cut(strings.TrimSuffix(frame, "\n\n"), "\ndata: ")
	require.True(l.t, found && !strings.Contains(data, "\n"), "%q is not an id and one line of data", frame)
	var entry struct {
		Seq int `json:"seq"`
	}
	require.NoError(l.t, json.Unmarshal([]byte(data), &entry))
	require.Equal(l.t, "id: "+strconv.Itoa(entry.Seq), id)
	return entry.Seq, data
}

// until gives the seqs that arrive, up to the given one.
func (l *listener) until(last int) (seqs []int) {
	l.t.Helper()
	for seq := 0; seq < last; {
		seq, _ = l.entry()
		seqs = append(seqs, seq)
	}
	return seqs
}

// ends checks that the stream closes in good order, with no further entry.
func (l *listener) ends() {
	l.t.Helper()
	rest, err := io.ReadAll(l.lines)
	require.NoError(l.t, err)
	require.NotContains(l.t, string(rest), "data:")
}
