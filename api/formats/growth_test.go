package formats_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenfoot/api/formats"
	"tenfoot/api/formats/draft"
)

// BenchmarkTableGrowth compares 10,000 entries with 1,000. Linear growth gives ratios near 10.
func BenchmarkTableGrowth(b *testing.B) {
	for _, shape := range []struct{ name, head, row, tail string }{
		{"json", `{"id": "big", "entries": [{"text": "first", "range": [0, 0]}`, `,{"text": "[[d6]] eels", "range": [%d, %[1]d]}`, "]}"},
		{"yaml", "id: big\nentries:\n- {text: first, range: [0, 0]}\n", "- text: Some eels\n  range: [%d, %[1]d]\n", ""},
		{"foundry", `{"formula": "d10000", "results": [{"text": "first", "range": [1, 1]}`, `,{"text": "<p>[[/r d6]] eels</p>", "range": [%d, %[1]d]}`, "]}"},
	} {
		b.Run(shape.name, func(b *testing.B) {
			var files [2][]byte
			for i, entries := range []int{1_000, 10_000} {
				files[i] = []byte(shape.head)
				for n := 1; n < entries; n++ {
					files[i] = fmt.Appendf(files[i], shape.row, n)
				}
				files[i] = append(files[i], shape.tail...)
			}
			var seconds, bytes [2]float64
			for b.Loop() {
				for i, file := range files {
					var before, after runtime.MemStats
					runtime.ReadMemStats(&before)
					start := time.Now()
					_, err := formats.Read(file, draft.Options{})
					seconds[i] += time.Since(start).Seconds()
					runtime.ReadMemStats(&after)
					bytes[i] += float64(after.TotalAlloc - before.TotalAlloc)
					require.NoError(b, err)
				}
			}
			b.ReportMetric(seconds[1]/seconds[0], "time-ratio")
			b.ReportMetric(bytes[1]/bytes[0], "memory-ratio")
		})
	}
}
