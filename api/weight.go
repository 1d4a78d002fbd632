package api

import (
	"cmp"
	"context"
	"slices"
	"time"

	"golang.org/x/sync/semaphore"

	"tenfoot/domain/refusal"
)

// weight says how much of the server a route may take up, and so how long it gets and how many run at once.
type weight int

const (
	light weight = iota
	// heavy holds a whole document in memory, or takes a while to compute.
	heavy
	// transfer streams a file of any length, and holds a database connection meanwhile.
	transfer
	// endless is the live stream.
	endless
)

const (
	lightTimeout = 10 * time.Second
	heavyTimeout = 90 * time.Second
	// queueTimeout is how long a heavy request waits for its turn.
	queueTimeout = 20 * time.Second

	// Even a small edit to the largest dungeon takes about 100 MiB.
	heavyAtOnce     = 4
	transfersAtOnce = 4
	// A campaign gets only part of each allowance, so that a slow or greedy caller leaves room for others.
	perCampaign = 2
	// A body smaller than this is not worth queueing for its size.
	smallBody = 256 << 10
)

// scales keep the heavy requests under way within what memory and the connection pool can bear.
type scales struct {
	heavy, transfers, bodyBytes *semaphore.Weighted
	campaigns                   *turnstiles
}

func newScales() scales {
	return scales{
		heavy: semaphore.NewWeighted(heavyAtOnce), transfers: semaphore.NewWeighted(transfersAtOnce),
		bodyBytes: semaphore.NewWeighted(maxUpload * 3 / 2), campaigns: newTurnstiles(perCampaign),
	}
}

var (
	errBusy           = refusal.New(refusal.RateLimited, "Too many large requests are under way. Wait a moment, and try again.")
	errTooManyStreams = refusal.New(refusal.RateLimited, "The limit is %d streams a token. Close one, or give each app a token of its own.", streamsPerToken)
)

// weigh gives a call its deadline, and waits until there is room for it. Call done even if it fails.
func (s *Server) weigh(c *call, w weight) (done func(), err error) {
	switch w {
	case light:
		return c.within(lightTimeout), nil
	case endless:
		return s.limits.streams.tryEnter(c.token.ID, errTooManyStreams)
	default:
		return s.scales.admit(c, w)
	}
}

// admit queues a call first behind its own campaign's, so that it holds nothing of the others' while it waits there.
func (s *scales) admit(c *call, w weight) (done func(), err error) {
	own, forget := s.campaigns.of(cmp.Or(string(c.token.Campaign), c.address))
	undo := []func(){forget}
	done = func() {
		for _, step := range slices.Backward(undo) {
			step()
		}
	}
	queueing, cancel := context.WithTimeout(c.Context(), queueTimeout)
	defer cancel()
	take := func(from *semaphore.Weighted, n int64) bool {
		if from.Acquire(queueing, n) != nil {
			return false
		}
		undo = append(undo, func() { from.Release(n) })
		return true
	}

	admitted := take(own, 1)
	if w == transfer {
		admitted = admitted && take(s.transfers, 1)
	} else {
		size := c.ContentLength
		if size < 0 {
			size = maxUpload
		}
		admitted = admitted && (size < smallBody || take(s.bodyBytes, min(size, maxUpload))) && take(s.heavy, 1)
		undo = append(undo, c.within(heavyTimeout))
	}
	if !admitted {
		return done, errBusy
	}
	return done, nil
}

// within gives the call a deadline, so that a database that has stopped answering gets a 503.
func (c *call) within(limit time.Duration) context.CancelFunc {
	ctx, cancel := context.WithTimeout(c.Context(), limit)
	c.Request = c.WithContext(ctx)
	return cancel
}
