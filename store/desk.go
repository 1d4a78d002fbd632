package store

import (
	"context"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tenfoot/domain"
)

// The cache's budget, in estimated bytes of memory.
const (
	cacheBytes  = 32 << 20
	deskBytes   = cacheBytes / 4
	maxDesks    = 10_000
	recordCost  = 128
	decodedCost = 2 // A decoded document takes about this many times its JSON.
)

// desk is what this server remembers of one campaign, as of one version of it. Nothing on it is
// trusted until the database has confirmed that version, by a read or by the commit itself.
type desk struct {
	id domain.CampaignID
	// turn makes this server's writers queue here, and not each on a connection of the pool.
	turn chan struct{}

	state                *domain.State
	version, prepVersion int64
	// tokens are those known to be live at prepVersion.
	tokens               map[string]bool
	prepBytes, playBytes int
	weighed              int
}

func newDesk(id domain.CampaignID) *desk {
	d := &desk{id: id, turn: make(chan struct{}, 1)}
	d.forget()
	return d
}

func (d *desk) forget() {
	d.state, d.tokens = domain.NewState(domain.Campaign{ID: d.id}), map[string]bool{}
	d.version, d.prepVersion, d.prepBytes, d.playBytes = 0, 0, 0, 0
}

// catchUp drops what a newer version may have changed, and reports whether anything had been remembered.
func (d *desk) catchUp(row campaignRow) (moved bool) {
	moved = d.version != 0 && d.version != row.version
	if d.prepVersion != row.prepVersion {
		d.forget()
	} else if moved {
		clear(d.state.Images)
		d.playBytes = 0
		clear(d.state.Journal)
	}
	d.state.Campaign, d.version, d.prepVersion = row.Campaign, row.version, row.prepVersion
	return moved
}

func (d *desk) weighImage(key domain.Key, image domain.Image) {
	old, known := d.state.Images[key]
	d.playBytes += len(image) - len(old)
	if !known {
		d.playBytes += recordCost + len(key)
	}
}

// desks holds the campaigns played most lately.
type desks struct {
	mu    sync.Mutex
	byID  *simplelru.LRU[domain.CampaignID, *desk]
	bytes int
}

func newDesks() *desks {
	ds := &desks{}
	ds.byID, _ = simplelru.NewLRU(maxDesks, func(_ domain.CampaignID, d *desk) { ds.bytes -= d.weighed }) // Fails only for a size below 1.
	return ds
}

// take waits for a campaign's turn. An evicted desk may still be in use
// beside its successor, which is safe: it is then like another server's.
func (ds *desks) take(ctx context.Context, id domain.CampaignID) (*desk, error) {
	ds.mu.Lock()
	d, ok := ds.byID.Get(id)
	if !ok {
		d = newDesk(id)
		ds.byID.Add(id, d)
	}
	ds.mu.Unlock()

	select {
	case d.turn <- struct{}{}:
		return d, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (ds *desks) release(d *desk) {
	defer func() { <-d.turn }()
	clear(d.state.Journal)
	if d.prepBytes+d.playBytes > deskBytes {
		d.forget()
	}

	ds.mu.Lock()
	defer ds.mu.Unlock()
	if held, _ := ds.byID.Peek(d.id); held == d {
		ds.bytes += d.prepBytes + d.playBytes - d.weighed
		d.weighed = d.prepBytes + d.playBytes
	}
	for ds.bytes > cacheBytes {
		ds.byID.RemoveOldest()
	}
}
