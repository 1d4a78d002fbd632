// Package plantest holds the checks that the tests of both map importers make.
package plantest

import (
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"tenfoot/api/formats/draft"
	"tenfoot/domain"
	"tenfoot/domain/refusal"
)

// Reader is an importer.
type Reader func([]byte, draft.Options) (*draft.Import, error)

// Sound checks that any file is refused, or else gives the same valid dungeon each time.
func Sound(t *testing.T, read Reader, file []byte) {
	t.Helper()
	first, err := read(file, draft.Options{})
	if err != nil {
		require.Equal(t, refusal.Invalid, refusal.CodeOf(err))
		return
	}
	second, err := read(file, draft.Options{})
	require.NoError(t, err)
	require.Len(t, second.Dungeons, 1)
	require.NoError(t, second.Dungeons[0].Settle())
	require.Equal(t, first, second)
}

// Refusal is the message for a file that must be refused.
func Refusal(t *testing.T, read Reader, file string) string {
	t.Helper()
	_, err := read([]byte(file), draft.Options{})
	var refused *refusal.Error
	require.ErrorAs(t, err, &refused)
	return refused.Faults[0].Detail
}

// Room finds a room that must be there.
func Room(t *testing.T, im *draft.Import, id string) domain.Room {
	t.Helper()
	for _, room := range im.Dungeons[0].Rooms {
		if string(room.ID) == id {
			return room
		}
	}
	require.FailNow(t, "no such room", id)
	return domain.Room{}
}

// Warnings is all the warnings as one text.
func Warnings(im *draft.Import) string {
	var all []byte
	for _, w := range im.Warnings {
		all = append(append(all, w.Detail...), '\n')
	}
	return string(all)
}

// Growth reports the cost of 5,000 rooms against that of 500. Linear is 10.
func Growth(b *testing.B, read Reader, file func(rooms int) []byte) {
	sizes := [2]int{500, 5000}
	files := [2][]byte{file(sizes[0]), file(sizes[1])}
	var seconds, bytes [2]float64
	for b.Loop() {
		for i, rooms := range sizes {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			start := time.Now()
			im, err := read(files[i], draft.Options{})
			seconds[i] += time.Since(start).Seconds()
			runtime.ReadMemStats(&after)
			bytes[i] += float64(after.TotalAlloc - before.TotalAlloc)
			require.NoError(b, err)
			require.Len(b, im.Dungeons[0].Rooms, rooms)
		}
	}
	b.ReportMetric(seconds[1]/seconds[0], "time-ratio")
	b.ReportMetric(bytes[1]/bytes[0], "memory-ratio")
}
