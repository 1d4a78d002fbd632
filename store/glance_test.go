package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain"
	"tenfoot/domain/journal"
	"tenfoot/store"
	"tenfoot/store/pgtest"
)

// follower stands at an entry, as a stream does.
type follower struct {
	*metered
	watch *store.Watch
	at    journal.Entry
}

// follow hears of no other server, so that only the test begins an epoch.
func follow(t *testing.T, url string) *follower {
	f := &follower{metered: openMetered(t, url)}
	f.StopHints()
	f.enter(3)
	f.watch = f.Watch(f.referee.Campaign)
	t.Cleanup(func() { f.watch.Close() })
	_, err := f.glance()
	require.ErrorIs(t, err, store.ErrNotAtHand, "nothing is kept until somebody asks")
	f.at = f.roll()
	return f
}

// roll waits out the pause between wakings, so that its commit begins an epoch.
func (m *metered) roll() journal.Entry {
	time.Sleep(store.WakePause)
	return m.play(nil, func(g *domain.Game) error { return g.Roll(domain.FreeRoll{Notation: "d6"}) })
}

// hint begins an epoch, as news from another server does.
func (f *follower) hint() { f.Watch(f.referee.Campaign).Close() }

func (f *follower) glance() (seqs []int, err error) {
	epoch, _ := f.watch.Next()
	f.trips.Store(0)
	err = f.Glance(f.t.Context(), f.referee.Campaign, epoch, func(latest *store.Glance) error {
		entries, err := latest.After(f.at.Seq, f.at.At)
		for _, entry := range entries {
			seqs = append(seqs, entry.Seq)
		}
		return err
	})
	return seqs, err
}

func TestAGlanceAsksTheDatabaseOnlyIfSomethingElseMayHaveHappened(t *testing.T) {
	t.Parallel()
	f := follow(t, pgtest.URL(t))
	want := []int{f.roll().Seq, f.roll().Seq}
	seqs, err := f.glance()
	require.NoError(t, err)
	assert.Equal(t, want, seqs)
	assert.Zero(t, f.trips.Load())

	f.hint()
	want = append(want, f.roll().Seq)
	seqs, err = f.glance()
	require.NoError(t, err)
	assert.Equal(t, want, seqs)
	assert.EqualValues(t, 1, f.trips.Load(), "the hint may have been of a commit after the roll's")
}

func TestAServerThatOnlyWatchesWastesNoRoundTripOnAGlance(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	f, there := follow(t, url), openMetered(t, url)
	there.referee = f.referee
	for _, want := range []int64{1, 0, 0} {
		there.roll()
		f.hint()
		_, err := f.glance()
		require.ErrorIs(t, err, store.ErrNotAtHand)
		assert.Equal(t, want, f.trips.Load())
	}
}

func TestAGlanceHasNothingAtHandAfter(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(f *follower, there *metered){
		"another server's play": func(f *follower, there *metered) {
			there.roll()
			f.hint()
		},
		"another server's play, whose hint is lost": func(f *follower, there *metered) {
			there.roll()
			f.roll()
		},
		"another server's edit, whose hint is lost": func(f *follower, there *metered) {
			require.NoError(f.t, there.Edit(f.t.Context(), f.referee, func(*store.Editor) error { return nil }))
			f.roll()
		},
		"an edit": func(f *follower, _ *metered) {
			require.NoError(f.t, f.Edit(f.t.Context(), f.referee, func(*store.Editor) error { return nil }))
		},
		"an undo": func(f *follower, _ *metered) {
			f.play(nil, func(g *domain.Game) error { return g.Undo(f.at.Seq) })
		},
		"more play than it keeps": func(f *follower, _ *metered) {
			for range 100 {
				f.search(1, 4)
			}
		},
		"play that nobody watched": func(f *follower, _ *metered) {
			f.watch.Close()
			f.roll()
			f.watch = f.Watch(f.referee.Campaign)
		},
		"a hint, while other glances use the database": func(f *follower, _ *metered) {
			require.True(f.t, f.FillGlanceLoads())
			f.hint()
		},
		"a backup that gave the seq to another entry": func(f *follower, _ *metered) { f.at.At = f.at.At.Add(-time.Hour) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url := pgtest.URL(t)
			f, there := follow(t, url), openMetered(t, url)
			there.referee = f.referee
			_, err := f.glance()
			require.NoError(t, err)
			change(f, there)
			_, err = f.glance()
			require.ErrorIs(t, err, store.ErrNotAtHand)
		})
	}
}
