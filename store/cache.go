package store

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"tenfoot/domain"
	"tenfoot/domain/campaign"
)

// The cache's budget, in estimated bytes of memory.
const (
	cacheBytes    = 32 << 20
	campaignBytes = cacheBytes / 2 // Enough for 5,000 small rooms, all of them searched.
	maxCached     = 10_000
	recordCost    = 128
	decodedCost   = 2 // A decoded document takes about this many times its JSON.
)

// cachedCampaign is what this server remembers of one campaign, as of one version of it. Nothing in it is
// trusted until the database has confirmed that version, by a read or by the commit itself.
type cachedCampaign struct {
	id campaign.ID
	// lock makes this server's writers queue here, and not each on a connection of the pool.
	lock chan struct{}

	state                *domain.State
	version, prepVersion int64
	stored               storage
	hasWebhooks          bool
	// isSnapshot means that the version cannot move, so the row is read only once.
	isSnapshot bool
	// limit is the most that it may store, or 0.
	limit int64
	// tokens are those known to be live at prepVersion. While streams glance, that is all of them.
	tokens               map[string]bool
	prepBytes, playBytes int
	countedBytes         int

	// epoch is the latest of a Watch for which the version has been confirmed, or 0 if no stream glances.
	epoch uint64
	// tail has this server's last entries, up to the version, while streams glance.
	tail []Committed
}

func newCachedCampaign(id campaign.ID) *cachedCampaign {
	cc := &cachedCampaign{id: id, lock: make(chan struct{}, 1)}
	cc.forget()
	return cc
}

func (cc *cachedCampaign) forget() {
	cc.state, cc.tokens = domain.NewState(campaign.Campaign{ID: cc.id}), map[string]bool{}
	cc.version, cc.prepVersion, cc.prepBytes, cc.playBytes = 0, 0, 0, 0
	cc.epoch, cc.tail = 0, nil
}

// catchUp drops what a newer version may have changed, and reports whether anything had been remembered.
func (cc *cachedCampaign) catchUp(row campaignRow) (moved bool) {
	moved = cc.version != 0 && cc.version != row.version
	if cc.prepVersion != row.prepVersion {
		cc.forget()
	} else if moved {
		clear(cc.state.Images)
		clear(cc.state.Journal)
		cc.playBytes, cc.tail = 0, nil
	}
	cc.state.Campaign, cc.version, cc.prepVersion, cc.stored = row.Campaign, row.version, row.prepVersion, row.stored
	cc.hasWebhooks = row.hasWebhooks
	return moved
}

func (cc *cachedCampaign) weighImage(key domain.Key, image domain.Image) {
	old, known := cc.state.Images[key]
	cc.playBytes += len(image) - len(old)
	if !known {
		cc.playBytes += recordCost + len(key)
	}
}

// cache holds the campaigns played most lately.
type cache struct {
	mu    sync.Mutex
	byID  *simplelru.LRU[campaign.ID, *cachedCampaign]
	bytes int

	campaignLimit atomic.Int64
}

func newCache() *cache {
	cs := &cache{}
	cs.byID, _ = simplelru.NewLRU(maxCached, func(_ campaign.ID, cc *cachedCampaign) { cs.bytes -= cc.countedBytes }) // Fails only for a size below 1.
	return cs
}

// take waits for a campaign's lock. An evicted campaign may still be in use
// beside its successor, which is safe: it is then like another server's.
func (cs *cache) take(ctx context.Context, id campaign.ID) (*cachedCampaign, error) {
	cs.mu.Lock()
	cc, ok := cs.byID.Get(id)
	if !ok {
		cc = newCachedCampaign(id)
		cs.byID.Add(id, cc)
	}
	cs.mu.Unlock()

	select {
	case cc.lock <- struct{}{}:
		cc.limit = cs.campaignLimit.Load()
		return cc, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (cs *cache) release(cc *cachedCampaign) {
	defer func() { <-cc.lock }()
	clear(cc.state.Journal)
	if cc.prepBytes+cc.playBytes > campaignBytes {
		cc.dropTableEntries()
	}
	if cc.prepBytes+cc.playBytes > campaignBytes {
		cc.forget()
	}

	cs.mu.Lock()
	defer cs.mu.Unlock()
	if held, _ := cs.byID.Peek(cc.id); held == cc {
		bytes := cc.prepBytes + cc.playBytes + cc.weighTail()
		cs.bytes, cc.countedBytes = cs.bytes+bytes-cc.countedBytes, bytes
	}
	for cs.bytes > cacheBytes {
		cs.byID.RemoveOldest()
	}
}
