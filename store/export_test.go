package store

import (
	"context"

	"github.com/jackc/pgx/v5/pgxpool"

	"tenfoot/domain"
	"tenfoot/domain/campaign"
)

var OpenWatched, CommitSQL = open, commitSQL

func OpenConfig(ctx context.Context, config *pgxpool.Config) (*Store, error) {
	return open(ctx, config, silenceCheck)
}

func (s *Store) Pool() *pool { return s.pool }

func (s *Store) Load(ctx context.Context, id campaign.ID, keys ...domain.Key) error {
	_, err := newCachedCampaign(id).load(ctx, s.pool, keys, nil)
	return err
}

func (s *Store) StopHints() { s.watchers.close() }

func (s *Store) FillGlanceLoads() bool { return s.glanceLoads.TryAcquire(glanceLoads) }

var Expand = expand

const WakePause = wakePause

var HandoutsSQL = sources[domain.KindHandouts].sql

type Querier = querier

func (p *pool) Snapshot(ctx context.Context, fn func(Querier) error) error {
	return p.snapshot(ctx, fn)
}
