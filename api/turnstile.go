package api

import (
	"sync"

	"golang.org/x/sync/semaphore"
)

// turnstiles let a number of callers through for each key, and forget a key that nobody is using.
type turnstiles struct {
	width int64
	mu    sync.Mutex
	byKey map[string]*turnstile
}

type turnstile struct {
	*semaphore.Weighted
	users int
}

func newTurnstiles(width int64) *turnstiles {
	return &turnstiles{width: width, byKey: map[string]*turnstile{}}
}

func (t *turnstiles) of(key string) (_ *semaphore.Weighted, forget func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	gate := t.byKey[key]
	if gate == nil {
		gate = &turnstile{Weighted: semaphore.NewWeighted(t.width)}
		t.byKey[key] = gate
	}
	gate.users++
	return gate.Weighted, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if gate.users--; gate.users == 0 {
			delete(t.byKey, key)
		}
	}
}

// tryEnter does not wait. Call leave even if it fails. Nil turnstiles let everyone through.
func (t *turnstiles) tryEnter(key string, full error) (leave func(), err error) {
	if t == nil {
		return func() {}, nil
	}
	gate, forget := t.of(key)
	if !gate.TryAcquire(1) {
		return forget, full
	}
	return func() {
		gate.Release(1)
		forget()
	}, nil
}
