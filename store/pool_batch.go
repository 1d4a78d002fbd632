package store

import (
	"github.com/jackc/pgx/v5"
)

// closeBatch gives err, or else what went wrong in ending the batch, which is when it commits.
func closeBatch(results pgx.BatchResults, err error) error {
	if closeErr := results.Close(); err == nil {
		return closeErr
	}
	return err
}

// batchRows ends its batch with its last row, so that Err tells of a commit that failed.
type batchRows struct {
	pgx.Rows
	results pgx.BatchResults
	closed  bool
	err     error
}

func (r *batchRows) Next() bool {
	if r.Rows.Next() {
		return true
	}
	r.Close()
	return false
}

func (r *batchRows) Close() {
	if r.closed {
		return
	}
	r.closed = true
	r.Rows.Close()
	r.err = closeBatch(r.results, r.Rows.Err())
}

func (r *batchRows) Err() error {
	if r.closed {
		return r.err
	}
	return r.Rows.Err()
}

type batchRow struct{ results pgx.BatchResults }

func (r batchRow) Scan(dest ...any) error {
	return closeBatch(r.results, r.results.QueryRow().Scan(dest...))
}
