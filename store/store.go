// Package store keeps campaigns in Postgres. There are three ways in: Play for the journaled write path,
// Edit for prep, and Read for one consistent snapshot. Glance spares streams a Read of what Play has just done.
package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/semaphore"

	"tenfoot/domain/campaign"
	"tenfoot/domain/ident"
)

const (
	defaultPoolSize = 16
	connectTimeout  = 3 * time.Second
	// pingTimeout lets a call try every connection of a default pool, should all have died, and still make a new one.
	pingTimeout    = 500 * time.Millisecond
	recalledTokens = 10_000
)

// Store is one server's way to the database. It holds no truth of its own, so any number can share one.
type Store struct {
	pool     *pool
	watchdog *watchdog
	cache    *cache
	commits  *commitQueue
	watchers *watchers
	tokens   *lru.Cache[string, campaign.Token]

	glanceLoads *semaphore.Weighted

	onPlayWithWebhooks atomic.Pointer[func(campaign.ID)]
}

// querier is the pool, or a transaction on it.
type querier interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
	SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults
}

// Open connects to a database that Migrate has brought up to date.
func Open(ctx context.Context, databaseURL string) (*Store, error) {
	config, err := pgxpool.ParseConfig(databaseURL)
	if err != nil {
		return nil, fmt.Errorf("read the database URL: %w", err)
	}
	if !strings.Contains(databaseURL, "pool_max_conns") {
		config.MaxConns = defaultPoolSize
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	return open(ctx, config, silenceCheck)
}

func open(ctx context.Context, config *pgxpool.Config, checkEvery time.Duration) (*Store, error) {
	tokens, err := lru.New[string, campaign.Token](recalledTokens)
	if err != nil {
		return nil, err
	}
	if config.PingTimeout == 0 {
		config.PingTimeout = pingTimeout
	}
	// The connection that listens is silent by nature, so it is not for the watchdog.
	listening := config.ConnConfig.Copy()
	s := &Store{pool: &pool{}, watchdog: startWatchdog(ctx, &config.ConnConfig.Config, checkEvery), cache: newCache(), tokens: tokens}
	config.AfterConnect = s.pool.setUp
	if s.pool.Pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		s.watchdog.close()
		return nil, fmt.Errorf("connect to the database: %w", err)
	}
	s.commits, s.watchers = newCommitQueue(ctx, s.pool), newWatchers(ctx, s.pool, listening)
	s.glanceLoads = semaphore.NewWeighted(glanceLoads)
	if err := s.pool.Ping(ctx); err != nil {
		s.Close()
		return nil, fmt.Errorf("connect to the database: %w", err)
	}
	return s, nil
}

// Close waits for the calls under way, and disconnects.
func (s *Store) Close() {
	s.commits.close()
	s.watchers.close()
	s.pool.Close()
	s.watchdog.close()
}

// PoolStats tells how busy the connections are.
func (s *Store) PoolStats() *pgxpool.Stat { return s.pool.Stat() }

// IsUnavailable reports whether an error means that the database is away, so that the call is worth repeating.
func IsUnavailable(err error) bool {
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		return true
	}
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Lost connections, exhausted resources, shutdowns, and a standby that takes no writes.
		class := pgErr.Code[:2]
		return class == "08" || class == "53" || class == "57" || pgErr.Code == "25006"
	}
	_, network := errors.AsType[net.Error](err)
	return network || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		errors.Is(err, pgconn.ErrConnClosed) || pgconn.SafeToRetry(err)
}

// collectDocs reads rows of one JSON column.
func collectDocs[T any](rows pgx.Rows, err error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, func(row pgx.CollectableRow) (doc T, err error) {
		var raw []byte
		if err := row.Scan(&raw); err != nil {
			return doc, err
		}
		err = json.Unmarshal(raw, &doc)
		return doc, err
	})
}

// collectIDs reads rows of one id.
func collectIDs(rows pgx.Rows, err error) ([]ident.ID, error) {
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, pgx.RowTo[ident.ID])
}

func encode(doc any) ([]byte, error) { return json.Marshal(doc, json.Deterministic(true)) }
