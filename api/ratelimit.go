package api

import (
	"math"
	"strconv"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"tenfoot/domain/refusal"
)

// DefaultRateLimit is the requests a second for one token. A prep script in a tight loop stays under it.
const DefaultRateLimit = 200

const (
	burstSeconds     = 5
	trackedCallers   = 50_000
	streamsPerToken  = 64
	foundingBurst    = 120
	foundingInterval = 10 * time.Second
	badTokenBurst    = 60
	badTokenInterval = time.Second
)

// limits are this server's own: with several servers, a caller gets the allowance of each. A nil limit is off.
type limits struct {
	perToken, founding, badTokens *limiter
	streams                       *turnstiles
}

func newLimits(perSecond int) limits {
	if perSecond == 0 {
		return limits{}
	}
	return limits{
		perToken:  newLimiter(rate.Limit(perSecond), perSecond*burstSeconds, "This token is calling too fast."),
		founding:  newLimiter(rate.Every(foundingInterval), foundingBurst, "Too many campaigns have been made from your address."),
		badTokens: newLimiter(rate.Every(badTokenInterval), badTokenBurst, "Too many bad tokens have come from your address."),
		streams:   newTurnstiles(streamsPerToken),
	}
}

// limiter keeps a token bucket for each caller seen lately.
type limiter struct {
	rate      rate.Limit
	burst     int
	complaint string

	mu      sync.Mutex
	buckets *simplelru.LRU[string, *rate.Limiter]
}

func newLimiter(r rate.Limit, burst int, complaint string) *limiter {
	buckets, _ := simplelru.NewLRU[string, *rate.Limiter](trackedCallers, nil) // It fails only for a size below 1.
	return &limiter{rate: r, burst: burst, complaint: complaint, buckets: buckets}
}

func (l *limiter) bucket(key string) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, ok := l.buckets.Get(key)
	if !ok {
		bucket = rate.NewLimiter(l.rate, l.burst)
		l.buckets.Add(key, bucket)
	}
	return bucket
}

func (l *limiter) allow(key string) bool { return l == nil || l.bucket(key).Allow() }

// spend counts a call against a caller, or refuses it.
func (l *limiter) spend(c *call, key string) error {
	if l.allow(key) {
		return nil
	}
	seconds := strconv.Itoa(int(math.Ceil(1 / float64(l.rate))))
	c.w.Header().Set("Retry-After", seconds)
	return refusal.New(refusal.RateLimited, "%s Wait %s s, and try again.", l.complaint, seconds)
}

// spent reports whether a caller has nothing left to spend, without counting the call.
func (l *limiter) spent(key string) bool { return l != nil && l.bucket(key).Tokens() < 1 }
