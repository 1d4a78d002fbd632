package store

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"tenfoot/domain"
	"tenfoot/domain/refusal"
)

const commitTimeout = 10 * time.Second

// The commit is one statement. Every part of it reads from head, so
// if another write came first and head matches no row, nothing is written.
const (
	commitParts = `
		WITH head AS (
			UPDATE campaigns SET version = $3, seq = $4, public_seq = $5, last_change = $6, last_excursion = $7
			WHERE id = $1 AND version = $2 RETURNING id, seq
		), entry AS (
			INSERT INTO entries (campaign_id, seq, hidden, follows, idempotency_key, request_hash, doc, undo, public_tags, hidden_tags)
			SELECT id, seq, $8, nullif($9::bigint, 0), $10, $11, $12, $13, $14, $15 FROM head
		), written AS (
			INSERT INTO play_records (campaign_id, key, doc)
			SELECT id, r.key, r.doc FROM head, unnest($16::text[], $17::json[]) r (key, doc)
			ON CONFLICT (campaign_id, key) DO UPDATE SET doc = excluded.doc
		)`
	commitSQL = commitParts + ` SELECT FROM head`
)

// fullCommitSQL also takes things back and indexes a finished block. Most calls do neither, and so do not pay for it.
var fullCommitSQL = commitParts + `, removed AS (
		DELETE FROM play_records USING head WHERE campaign_id = $1 AND key = ANY ($18::text[])
	), undone AS (
		UPDATE entries SET undone = true FROM head WHERE campaign_id = $1 AND entries.seq = ANY ($19::bigint[])
	), indexed AS (` + fmt.Sprintf(indexSQL, `(SELECT seq - 64 FROM head WHERE seq % 64 = 0)`, `$4`) + `)
	SELECT FROM head`

// commit writes an outcome and gives its entry as stored, or nil if the campaign has changed or the idempotency key is taken.
func (d *desk) commit(ctx context.Context, q querier, w *Write, outcome *domain.Outcome) (doc []byte, err error) {
	if doc, err = encodeEntry(&outcome.Entry); err != nil {
		return nil, err
	}
	version := newVersion()
	sql, args, err := d.commitStatement(w, outcome, doc, version)
	if err != nil {
		return nil, err
	}
	// A caller who hangs up must not leave the outcome half known.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitTimeout)
	defer cancel()
	result, err := q.Exec(ctx, sql, args...)
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok && pgErr.ConstraintName == "entries_idempotency" {
		return nil, nil
	}
	if err != nil || result.RowsAffected() == 0 {
		return nil, err
	}

	for _, change := range outcome.Changes {
		d.weighImage(change.Key, change.Image)
	}
	d.state.Apply(outcome)
	d.version = version
	return doc, nil
}

func encodeEntry(entry *domain.Entry) ([]byte, error) {
	doc, err := encode(entry)
	if len(doc) > domain.MaxEntryBytes {
		return nil, refusal.At("", "The limit is 1 MiB an entry, and this would be a larger one. Split it into smaller calls.")
	}
	return doc, err
}

func (d *desk) commitStatement(w *Write, outcome *domain.Outcome, doc []byte, version int64) (sql string, args []any, err error) {
	var undo []byte
	if outcome.Undo != nil {
		if undo, err = encode(outcome.Undo); err != nil {
			return "", nil, err
		}
	}
	var (
		written, removed []string
		images           [][]byte
	)
	for _, change := range outcome.Changes {
		if change.Image == nil {
			removed = append(removed, string(change.Key))
		} else {
			written, images = append(written, string(change.Key)), append(images, change.Image)
		}
	}
	key, request := w.idempotency()
	public, hidden := tagsOf(&outcome.Entry)
	head := outcome.Head
	args = []any{
		string(d.id), d.version, version, head.Seq, head.PublicSeq, head.LastChange, head.LastExcursion,
		outcome.Entry.Hidden, outcome.Follows, key, request, doc, undo,
		public, hidden, written, images,
	}
	if len(removed)+len(outcome.Undone) > 0 || head.Seq%blockSize == 0 {
		return fullCommitSQL, append(args, removed, outcome.Undone), nil
	}
	return commitSQL, args, nil
}

// newVersion is never 0, which stands for a desk that knows nothing.
func newVersion() int64 {
	return rand.Int64() | 1 //nolint:gosec // A version is no secret.
}
