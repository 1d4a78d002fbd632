package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"tenfoot/domain"
	"tenfoot/domain/campaign"
)

const (
	// tailBytes holds some 40 searches, which spans what comes between two wakings, and a run of hidden entries.
	tailBytes = 64 << 10
	// glancePatience outlasts a busy table's queue of writers, but not one who waits for a long edit.
	glancePatience = 100 * time.Millisecond
	// glanceLoads is how many glances may use the database at once, so that a poll that wakes every table leaves writers their connections.
	glanceLoads = 4
)

// ErrNotAtHand means that a Glance cannot answer, and that Read must.
var ErrNotAtHand = errors.New("not in the cache")

// Committed is an entry that this server has lately committed.
type Committed struct {
	Seq               int
	At                time.Time
	Hidden, Whispered bool
	// Stored is also the JSON that the referee gets. It is shared, so its bytes must not be changed.
	Stored  []byte
	changed []domain.Key
}

// extendTail remembers a commit, if the campaign's streams glance at it.
func (cc *cachedCampaign) extendTail(c *commit) {
	if cc.epoch == 0 {
		return
	}
	if len(c.outcome.Undone) > 0 { // What is stored of them does not say that they are undone.
		cc.tail = nil
	}
	entry := &c.outcome.Entry
	latest := Committed{Seq: entry.Seq, At: entry.At, Hidden: entry.Hidden, Whispered: entry.Whisper != nil, Stored: c.doc}
	for _, change := range c.outcome.Changes {
		latest.changed = append(latest.changed, change.Key)
	}
	for cc.tail = append(cc.tail, latest); cc.weighTail() > tailBytes; {
		cc.tail = slices.Delete(cc.tail, 0, 1)
	}
}

// announced takes the epochs before and after a commit of this server's play. If the cache was confirmed for the
// one, that commit is all that the other stands for. A later commit of another server's will begin an epoch of its own.
func (cc *cachedCampaign) announced(before, after uint64) {
	switch {
	case after == 0: // Nobody watches any more.
		cc.epoch, cc.tail = 0, nil
	case cc.epoch == before:
		cc.epoch = after
	}
}

func (cc *cachedCampaign) weighTail() (bytes int) {
	for _, entry := range cc.tail {
		bytes += recordCost*(1+len(entry.changed)) + len(entry.Stored)
	}
	return bytes
}

// Glance reads from the cache what this server's own play has just done. It is all of one version, as a Reader is.
type Glance struct {
	store  *Store
	cached *cachedCampaign
}

// Glance runs fn on a campaign with every change that its Watch had heard of by an epoch. Writers wait meanwhile, so fn must be brief.
func (s *Store) Glance(ctx context.Context, id campaign.ID, epoch uint64, fn func(*Glance) error) error {
	waiting, cancel := context.WithTimeout(ctx, glancePatience)
	defer cancel()
	cc, err := s.cache.take(waiting, id)
	if err != nil {
		return ErrNotAtHand
	}
	defer s.cache.release(cc)
	if cc.epoch != 0 && len(cc.tail) == 0 { // The play is on another server, or has yet to come.
		return ErrNotAtHand
	}
	g := &Glance{s, cc}
	if cc.epoch < epoch {
		var live map[string]bool
		if err := g.load(ctx, nil, func(batch *pgx.Batch) {
			batch.Queue(allLiveSQL, id).Query(func(rows pgx.Rows) (err error) {
				live, err = scanLive(rows)
				return err
			})
		}); err != nil {
			return err
		}
		cc.epoch, cc.tokens = epoch, live
	}
	return fn(g)
}

// load fails if the campaign has moved on. Whatever else goes wrong is left for Read to tell.
func (g *Glance) load(ctx context.Context, keys []domain.Key, more func(*pgx.Batch)) error {
	if !g.store.glanceLoads.TryAcquire(1) {
		return ErrNotAtHand
	}
	defer g.store.glanceLoads.Release(1)
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	if moved, err := g.cached.load(ctx, g.store.pool, keys, more); moved || err != nil {
		return ErrNotAtHand
	}
	return nil
}

// LiveTokens gives the ids of the campaign's tokens.
func (g *Glance) LiveTokens() map[string]bool { return maps.Clone(g.cached.tokens) }

// After gives all that follows an entry, hidden or not. The time tells that entry from one that a restored backup has given the same seq.
func (g *Glance) After(seq int, at time.Time) ([]Committed, error) {
	i := slices.IndexFunc(g.cached.tail, func(entry Committed) bool { return entry.Seq == seq && entry.At.Equal(at) })
	if i < 0 {
		return nil, ErrNotAtHand
	}
	return g.cached.tail[i+1:], nil
}

// ChangedSince lists the records that have changed since a mark, and loads the records that the caller expects to need.
func (g *Glance) ChangedSince(ctx context.Context, since Mark, expected []domain.Key) (now Mark, keys []domain.Key, err error) {
	at, _ := time.Parse(time.RFC3339, since.at) // Any other is no time of this server's.
	entries, err := g.After(since.seq, at)
	if err != nil || since.Prep != g.cached.prepVersion {
		return now, nil, ErrNotAtHand
	}
	now = since
	for _, entry := range entries {
		now.seq, now.at, keys = entry.Seq, entry.At.Format(time.RFC3339Nano), append(keys, entry.changed...)
	}
	if unloaded := g.cached.state.Unloaded(expected); len(unloaded) > 0 {
		err = g.load(ctx, unloaded, nil)
	}
	return now, keys, err
}

// Look runs fn, perhaps several times, until every record that it asks for is loaded.
func (g *Glance) Look(ctx context.Context, fn func(*domain.Game) error) error {
	for {
		err := g.cached.state.Look(fn)
		missing, ok := errors.AsType[*domain.NotLoadedError](err)
		if !ok {
			return err
		}
		if err := g.load(ctx, missing.Keys, nil); err != nil {
			return err
		}
	}
}
