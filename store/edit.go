package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"tenfoot/domain"
)

// Editor changes a campaign's prep, settings and tokens while nothing else can write to it.
type Editor struct{ Reader }

// Edit runs fn in one transaction, in line with the campaign's other writes.
// A token with no id stands for the server's administrator.
func (s *Store) Edit(ctx context.Context, by domain.Token, fn func(*Editor) error) error {
	d, err := s.desks.take(ctx, by.Campaign)
	if err != nil {
		return err
	}
	defer s.desks.release(d)
	d.forget()

	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		batch := &pgx.Batch{}
		batch.Queue(`UPDATE campaigns SET version = $2, prep_version = $2 WHERE id = $1 RETURNING `+campaignColumns, d.id, newVersion()).
			QueryRow(func(row pgx.Row) error {
				_, err := scanCampaign(row)
				return err
			})
		var live bool
		batch.Queue(isLiveSQL, d.id, by.ID).QueryRow(func(row pgx.Row) error { return row.Scan(&live) })
		if err := tx.SendBatch(ctx, batch).Close(); err != nil {
			return err
		}
		if !live && by.ID != "" {
			return errBadToken
		}
		return fn(&Editor{Reader{tx: tx, desk: newDesk(d.id)}})
	})
}
