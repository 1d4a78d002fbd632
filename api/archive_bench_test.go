package api_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"tenfoot/api"
)

// BenchmarkArchive restores and saves archives of 10,000 and 100,000 entries, file to file.
// Streaming shows as a time ratio near 10 with a heap ratio near 1.
func BenchmarkArchive(b *testing.B) {
	server := ownServer(b, api.Config{})
	for b.Loop() {
		small, big := archiveTrip(b, server, 10_000), archiveTrip(b, server, 100_000)
		for i, way := range []string{"in", "out"} {
			b.ReportMetric(big[i].took.Seconds()/small[i].took.Seconds(), way+"-time-ratio")
			b.ReportMetric(big[i].heap/small[i].heap, way+"-heap-ratio")
			b.ReportMetric(big[i].heap/big[i].bytes, way+"-heap/archive")
		}
	}
}

type transfer struct {
	took        time.Duration
	heap, bytes float64
}

func archiveTrip(b *testing.B, s *server, entries int) (cost [2]transfer) {
	file, err := os.Create(filepath.Join(b.TempDir(), "archive.jsonl"))
	require.NoError(b, err)
	w := bufio.NewWriter(file)
	fmt.Fprintln(w, `{"format_version": 1, "campaign": {"name": "Long"}}`)
	for seq := 1; seq <= entries; seq++ {
		fmt.Fprintf(w, `{"entry": {"seq": %d, "at": "2026-01-01T00:00:00Z", "action": "roll", "by": {"role": "referee", "name": "Referee"}, "events": [`+
			`{"type": "roll", "text": "%300d", "total": 4, "rolls": [{"purpose": "roll", "notation": "1d6", "total": 4, "dice": [{"sides": 6, "face": 4}]}]}]}}`+"\n", seq, seq)
	}
	fmt.Fprintf(w, `{"end": {"lines": %d}}`+"\n", entries+1)
	require.NoError(b, w.Flush())
	size, err := file.Seek(0, io.SeekCurrent)
	require.NoError(b, err)
	_, err = file.Seek(0, io.SeekStart)
	require.NoError(b, err)

	var created struct {
		ID    string `json:"id"`
		Token string `json:"token"`
	}
	cost[0] = measured(func() {
		response, err := s.Client().Post(s.URL+"/v1/archives", "application/jsonl", file)
		require.NoError(b, err)
		defer response.Body.Close()
		require.Equal(b, http.StatusCreated, response.StatusCode)
		require.NoError(b, json.UnmarshalRead(response.Body, &created))
	})
	cost[1] = measured(func() {
		request, err := http.NewRequest(http.MethodGet, s.URL+"/v1/campaigns/"+created.ID+"/archive", nil)
		require.NoError(b, err)
		request.Header.Set("Authorization", "Bearer "+created.Token)
		response, err := s.Client().Do(request)
		require.NoError(b, err)
		defer response.Body.Close()
		n, err := io.Copy(io.Discard, response.Body)
		require.NoError(b, err)
		require.Greater(b, n, int64(300*entries))
	})
	cost[0].bytes, cost[1].bytes = float64(size), float64(size)
	return cost
}

// measured gives the time that work took, and the most heap that was live meanwhile.
func measured(work func()) (cost transfer) {
	runtime.GC()
	done, peak := make(chan struct{}), make(chan uint64)
	go func() {
		var most uint64
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		for {
			metrics.Read(sample)
			most = max(most, sample[0].Value.Uint64())
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(time.Millisecond):
			}
		}
	}()
	start := time.Now()
	defer func() {
		cost.took = time.Since(start)
		close(done)
		cost.heap = float64(<-peak)
	}()
	work()
	return cost
}
