// Package limit keeps one caller from using up what all of them share.
package limit

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"tenfoot/domain/refusal"
)

const trackedCallers = 50_000

// Rate keeps a token bucket for each caller seen lately. A nil Rate is off.
type Rate struct {
	rate    rate.Limit
	burst   int
	message string

	mu      sync.Mutex
	buckets *simplelru.LRU[string, *rate.Limiter]
}

func NewRate(r rate.Limit, burst int, message string) *Rate {
	buckets, _ := simplelru.NewLRU[string, *rate.Limiter](trackedCallers, nil) // It fails only for a size below 1.
	return &Rate{rate: r, burst: burst, message: message, buckets: buckets}
}

func (l *Rate) bucket(key string) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	bucket, ok := l.buckets.Get(key)
	if !ok {
		bucket = rate.NewLimiter(l.rate, l.burst)
		l.buckets.Add(key, bucket)
	}
	return bucket
}

func (l *Rate) Allow(key string) bool { return l == nil || l.bucket(key).Allow() }

// Spend counts a call against a caller, or refuses it and gives the seconds to wait.
func (l *Rate) Spend(key string) (wait int, err error) {
	if l.Allow(key) {
		return 0, nil
	}
	wait = int(math.Ceil(1 / float64(l.rate)))
	return wait, refusal.New(refusal.RateLimited, "%s Wait %d s, and try again.", l.message, wait)
}

// Spent reports whether a caller has nothing left to spend, without counting the call.
func (l *Rate) Spent(key string) bool { return l != nil && l.bucket(key).Tokens() < 1 }
