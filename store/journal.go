package store

import (
	"context"
	"fmt"
	"math"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"

	"tenfoot/domain"
)

// JournalQuery asks for a stretch of the journal.
type JournalQuery struct {
	Filter
	// After is the seq to continue past, in the order asked for. Zero is the beginning.
	After      int
	Descending bool
	WithHidden bool
	Limit      int
}

// chunkBytes ends a read early, so that a run of huge entries is not held in memory at once.
const chunkBytes = 2 << 20

// Each query is a template for a comparison and an order. The tagged one reads
// two index ranges, the public and the hidden, so that players skip neither.
const (
	journalSQL = `
		SELECT doc, undone FROM entries
		WHERE campaign_id = $1 AND seq %[1]s $2 AND hidden = ANY ($3::boolean[]) ORDER BY seq %[2]s LIMIT $4`
	taggedSQL = `
		SELECT e.doc, e.undone FROM (
			SELECT t.seq FROM unnest($3::boolean[]) v (hidden), LATERAL (
				SELECT seq FROM entry_tags t
				WHERE campaign_id = $1 AND tag = $5 AND t.hidden = v.hidden AND seq %[1]s $2
				AND cardinality($6::text[]) = (
					SELECT count(*) FROM entry_tags o
					WHERE o.campaign_id = $1 AND o.tag = ANY ($6) AND o.hidden = ANY ($3) AND o.seq = t.seq)
				ORDER BY seq %[2]s LIMIT $4) t
			ORDER BY t.seq %[2]s LIMIT $4) picked,
		LATERAL (SELECT doc, undone FROM entries WHERE campaign_id = $1 AND seq = picked.seq LIMIT 1) e
		ORDER BY picked.seq %[2]s`
)

// Journal reads the next entries. It may give fewer than the limit; done says that none is left.
func (r *Reader) Journal(ctx context.Context, q JournalQuery) (entries []domain.Entry, done bool, err error) {
	comparison, order := ">", "ASC"
	if q.Descending {
		comparison, order = "<", "DESC"
		if q.After == 0 {
			q.After = math.MaxInt
		}
	}
	sql, args := journalSQL, []any{r.desk.id, q.After, []bool{false, q.WithHidden}, q.Limit}
	if !q.WithHidden {
		args[2] = []bool{false}
	}
	if tags := q.tags(); len(tags) > 0 {
		sql, args = taggedSQL, append(args, tags[0], tags[1:])
	}
	rows, err := r.tx.Query(ctx, fmt.Sprintf(sql, comparison, order), args...)
	if err != nil {
		return nil, false, err
	}
	defer rows.Close()
	for read := 0; rows.Next(); {
		entry, size, err := scanEntry(rows)
		if err != nil {
			return nil, false, err
		}
		entries, read = append(entries, entry), read+size
		if read > chunkBytes {
			return entries, false, nil
		}
	}
	return entries, len(entries) < q.Limit, rows.Err()
}

// scanEntry reads the columns doc and undone, and any more into the places given.
func scanEntry(row pgx.Row, more ...any) (entry domain.Entry, size int, err error) {
	var (
		doc    []byte
		undone bool
	)
	if err := row.Scan(append([]any{&doc, &undone}, more...)...); err != nil {
		return entry, 0, err
	}
	err = json.Unmarshal(doc, &entry)
	entry.Undone = undone
	return entry, len(doc), err
}
