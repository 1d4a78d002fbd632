package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"time"
)

const (
	// stalledCampaigns each have as many stalled webhooks as leaves room for one that works.
	stalledCampaigns = 20
	stalledEach      = 9
	arrivalsTimed    = 100
)

// receivers are one that takes every post, and one that answers none.
type receivers struct {
	prompt, stalled *httptest.Server
	arrived         chan time.Time
}

func startReceivers() *receivers {
	rs := &receivers{arrived: make(chan time.Time, 1)}
	rs.prompt = httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		select {
		case rs.arrived <- time.Now():
		default:
		}
	}))
	rs.stalled = httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body) // Only then is a hang-up noticed.
		<-r.Context().Done()
	}))
	return rs
}

func (rs *receivers) stop() {
	for _, server := range []*httptest.Server{rs.prompt, rs.stalled} {
		server.CloseClientConnections()
		server.Close()
	}
}

// webhooks compares play, and the delivery to a sound receiver, with and without stalled receivers in the same campaigns.
func (r *rig) webhooks(ctx context.Context) error {
	if err := r.populate(ctx); err != nil {
		return err
	}
	rs := startReceivers()
	defer rs.stop()
	hooked := r.campaigns[:stalledCampaigns]
	if _, _, err := r.hookedRound(ctx, rs, hooked); err != nil { // It meets the rooms.
		return err
	}

	var rates, delays []float64
	for round := 1; round <= r.Rounds; round++ {
		freeRate, freeDelay, err := r.hookedRound(ctx, rs, hooked)
		if err != nil {
			return err
		}
		if err := eachStalled(hooked, func(c *campaign, id string) error { return c.addWebhook(ctx, id, rs.stalled.URL) }); err != nil {
			return err
		}
		rate, delay, err := r.hookedRound(ctx, rs, hooked)
		if err != nil {
			return err
		}
		if err := eachStalled(hooked, func(c *campaign, id string) error { return c.removeWebhook(ctx, id) }); err != nil {
			return err
		}
		rates, delays = append(rates, rate/freeRate), append(delays, float64(delay)/float64(freeDelay))
		report(fmt.Sprint("round ", round), "%.0f searches/s stalled, %.0f free; delivered in %s stalled, %s free",
			rate, freeRate, delay.Round(100*time.Microsecond), freeDelay.Round(100*time.Microsecond))
	}
	report(fmt.Sprintf("searches/s beside %d stalled webhooks", stalledCampaigns*stalledEach), "%.2f times", quantile(rates, 0.5))
	report("another webhook's median delay", "%.2f times", quantile(delays, 0.5))
	return nil
}

func eachStalled(hooked []*campaign, do func(c *campaign, id string) error) error {
	for _, c := range hooked {
		for i := range stalledEach {
			if err := do(c, fmt.Sprint("stalled-", i)); err != nil {
				return err
			}
		}
	}
	return nil
}

// hookedRound gives the searches a second in some campaigns, and then the median time from the start of one to its delivery.
func (r *rig) hookedRound(ctx context.Context, rs *receivers, hooked []*campaign) (rate float64, delay time.Duration, err error) {
	took, err := hammer(ctx, clients, r.Time, searchAmong(hooked))
	if err != nil {
		return 0, 0, err
	}
	c := hooked[0]
	if err := c.addWebhook(ctx, "prompt", rs.prompt.URL); err != nil {
		return 0, 0, err
	}
	delays := make([]time.Duration, arrivalsTimed)
	for i := range delays {
		start := time.Now()
		if err := c.search(ctx); err != nil {
			return 0, 0, err
		}
		select {
		case at := <-rs.arrived:
			delays[i] = at.Sub(start)
		case <-time.After(time.Minute):
			return 0, 0, fmt.Errorf("search %d was not delivered", i+1)
		case <-ctx.Done():
			return 0, 0, ctx.Err()
		}
	}
	return float64(len(took)) / r.Time.Seconds(), quantile(delays, 0.5), c.removeWebhook(ctx, "prompt")
}

func (c *campaign) addWebhook(ctx context.Context, id, url string) error {
	return c.post(ctx, "/webhooks", fmt.Sprintf(`{"id": %q, "url": %q}`, id, url))
}

func (c *campaign) removeWebhook(ctx context.Context, id string) error {
	return c.send(ctx, http.MethodDelete, c.rig.url+"/v1/campaigns/"+c.ID+"/webhooks/"+id, "", io.Discard)
}
