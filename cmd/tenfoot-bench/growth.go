package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

const (
	smallJournal = 1000
	// Both campaigns have this many entries a room, so that a page filtered by room is as full in either.
	entriesPerRoom = 20
	samples        = 300
)

// growth compares each call in a long campaign with the same call in a short one. They take turns, call by call.
func (r *rig) growth(ctx context.Context) error {
	var pair [2]*campaign
	for i, entries := range []int{smallJournal, r.Entries} {
		c, err := r.newCampaign(ctx, entries/entriesPerRoom)
		for n := 0; err == nil && n < entries; n++ {
			err = c.searchRoom(ctx, n%c.rooms)
		}
		if err != nil {
			return err
		}
		pair[i] = c
	}
	report("entries and rooms", "%d and %d, against %d and %d", r.Entries, pair[1].rooms, smallJournal, pair[0].rooms)

	compare := func(what string, call func(*campaign) error) error {
		var took [2][]time.Duration
		for n := range 2 * samples {
			start := time.Now()
			if err := call(pair[n%2]); err != nil {
				return err
			}
			took[n%2] = append(took[n%2], time.Since(start))
		}
		small, large := quantile(took[0], 0.5), quantile(took[1], 0.5)
		report(what, "%.2f times (%s)", float64(large)/float64(small), large.Round(10*time.Microsecond))
		return nil
	}
	for _, path := range growthReads() {
		if err := compare("GET "+path, func(c *campaign) error { return c.get(ctx, path) }); err != nil {
			return err
		}
	}
	return compare("a search", func(c *campaign) error { return c.searchRoom(ctx, rand.IntN(c.rooms)) })
}

func growthReads() []string {
	paths := []string{"/excursions/1"}
	// The start is the oldest entry of its kind, and so the worst case for a filter that scans.
	filters := []string{"", "&excursion=1", "&dungeon=ring", "&room=7", "&character=sefi", "&action=search", "&action=start", "&as=player"}
	for _, filter := range filters {
		paths = append(paths, fmt.Sprint("/journal?order=desc&limit=10", filter))
	}
	for _, filter := range append(filters, "&purpose=setback", "&purpose=peril") {
		paths = append(paths, fmt.Sprint("/rolls?order=desc&limit=10", filter))
	}
	return paths
}
