package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	clients       = 32
	loadCampaigns = 200
	loadRooms     = 50
)

// hammer has some clients each make one call after another for a while. Any failure ends the run.
func hammer(ctx context.Context, clients int, length time.Duration, call func(context.Context) error) ([]time.Duration, error) {
	group, ctx := errgroup.WithContext(ctx)
	took, end := make([][]time.Duration, clients), time.Now().Add(length)
	for client := range clients {
		group.Go(func() error {
			for start := time.Now(); start.Before(end); start = time.Now() {
				if err := call(ctx); err != nil {
					return err
				}
				took[client] = append(took[client], time.Since(start))
			}
			return nil
		})
	}
	err := group.Wait()
	return slices.Concat(took...), err
}

func (r *rig) populate(ctx context.Context) error {
	for len(r.campaigns) < loadCampaigns {
		c, err := r.newCampaign(ctx, loadRooms)
		if err != nil {
			return err
		}
		r.campaigns = append(r.campaigns, c)
	}
	return nil
}

func searchAmong(campaigns []*campaign) func(context.Context) error {
	return func(ctx context.Context) error { return campaigns[rand.IntN(len(campaigns))].search(ctx) }
}

// load takes turns with the yardstick, so that a machine whose speed drifts favours neither. There is no warm-up:
// the first round meets every room for the first time.
func (r *rig) load(ctx context.Context) error {
	if err := r.populate(ctx); err != nil {
		return err
	}
	before, err := r.stored(ctx)
	if err != nil {
		return err
	}
	var (
		ratios []float64
		all    []time.Duration
	)
	for round := 1; round <= r.Rounds; round++ {
		bare, err := r.yardstick(ctx)
		if err != nil {
			return err
		}
		took, cpu, err := r.round(ctx, r.Profile != "" && round == r.Rounds)
		if err != nil {
			return err
		}
		searches := float64(len(took)) / r.Time.Seconds()
		ratios, all = append(ratios, searches/bare), append(all, took...)
		report(fmt.Sprint("round ", round), "%.0f searches/s, pgbench %.0f/s: %.2f", searches, bare, searches/bare)
		if cpu[0] > 0 {
			report("  CPU for each search", "server %s, Postgres %s, clients %s", cpu[0], cpu[1], cpu[2])
		}
	}
	after, err := r.stored(ctx)
	median, slow := quantile(all, 0.5), quantile(all, 0.99)
	report("share of the yardstick, median round", "%.2f", quantile(ratios, 0.5))
	report("latency", "median %s, p99 %s: %.1f times", median.Round(10*time.Microsecond), slow.Round(10*time.Microsecond), float64(slow)/float64(median))
	report("requests", "%d, none failed", len(all))
	report("server's peak resident memory", "%s", r.peakMemory())
	report("stored for each search", "%d bytes", (after-before)/int64(len(all)))
	return err
}

// round runs the load once, and gives the time that each search took and the CPU that one costs.
func (r *rig) round(ctx context.Context, profiled bool) (took []time.Duration, cpu [3]time.Duration, err error) {
	before, err := r.cpu(ctx)
	if err != nil {
		return nil, cpu, err
	}
	var profiling errgroup.Group
	if profiled {
		profiling.Go(func() error { return r.saveProfile(ctx) })
	}
	took, err = hammer(ctx, clients, r.Time, searchAmong(r.campaigns))
	if err := errors.Join(err, profiling.Wait()); err != nil {
		return nil, cpu, err
	}
	cpu, err = r.cpu(ctx)
	for i := range cpu {
		cpu[i] = ((cpu[i] - before[i]) / time.Duration(len(took))).Round(time.Microsecond)
	}
	return took, cpu, err
}

const (
	yardstickSchema = `
		CREATE SCHEMA IF NOT EXISTS yardstick;
		CREATE TABLE IF NOT EXISTS yardstick.counters (id integer PRIMARY KEY, seq bigint NOT NULL);
		CREATE TABLE IF NOT EXISTS yardstick.log (id integer, seq bigint, doc jsonb NOT NULL, PRIMARY KEY (id, seq));
		INSERT INTO yardstick.counters SELECT generate_series(1, 200), 0 ON CONFLICT DO NOTHING`
	yardstickScript = `\set id random(1, 200)
		WITH counted AS (UPDATE yardstick.counters SET seq = seq + 1 WHERE id = :id RETURNING id, seq)
		INSERT INTO yardstick.log SELECT id, seq, '{"face": 4}' FROM counted;`
)

// yardstick is how many bare durable writes a second this Postgres takes.
func (r *rig) yardstick(ctx context.Context) (perSecond float64, err error) {
	if _, err := r.db.Exec(ctx, yardstickSchema); err != nil {
		return 0, err
	}
	script := filepath.Join(r.dir, "yardstick.sql")
	if err := os.WriteFile(script, []byte(yardstickScript), 0o600); err != nil {
		return 0, err
	}
	out, err := exec.CommandContext(ctx, r.postgres.Program("pgbench"), "-n", "-M", "prepared",
		"-c", strconv.Itoa(clients), "-T", strconv.Itoa(int(r.Time.Seconds())), "-f", script, r.postgres.URL()).CombinedOutput()
	match := regexp.MustCompile(`tps = ([\d.]+)`).FindSubmatch(out)
	if err != nil || match == nil {
		return 0, errors.Join(fmt.Errorf("pgbench gave no figure:\n%s", out), err)
	}
	return strconv.ParseFloat(string(match[1]), 64)
}

func (r *rig) saveProfile(ctx context.Context) error {
	file, err := os.Create(r.Profile)
	if err != nil {
		return err
	}
	url := fmt.Sprintf("%s/debug/pprof/profile?seconds=%d", r.metricsURL, int(r.Time.Seconds()))
	return errors.Join((&campaign{rig: r}).send(ctx, http.MethodGet, url, "", file), file.Close())
}

// fairness crowds one campaign, and sees what that does to a client of the others.
func (r *rig) fairness(ctx context.Context) error {
	if err := r.populate(ctx); err != nil {
		return err
	}
	alone, err := hammer(ctx, 1, r.Time, searchAmong(r.campaigns[1:]))
	if err != nil {
		return err
	}
	var (
		crowd errgroup.Group
		crush []time.Duration
	)
	crowd.Go(func() (err error) {
		crush, err = hammer(ctx, clients, r.Time, r.campaigns[0].search)
		return err
	})
	beside, err := hammer(ctx, 1, r.Time, searchAmong(r.campaigns[1:]))
	if err := errors.Join(err, crowd.Wait()); err != nil {
		return err
	}
	report("32 clients on one campaign", "%.0f searches/s, none failed", float64(len(crush))/r.Time.Seconds())
	for _, q := range []float64{0.5, 0.99} {
		report(fmt.Sprintf("another campaign's p%.0f, against quiet", 100*q), "%.1f times", float64(quantile(beside, q))/float64(quantile(alone, q)))
	}
	return nil
}
