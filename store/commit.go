package store

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/jackc/pgx/v5"

	"tenfoot/domain"
	"tenfoot/domain/campaign"
	"tenfoot/domain/journal"
	"tenfoot/domain/refusal"
)

// commit is one outcome as the database takes it.
type commit struct {
	campaign     campaign.ID
	was, version int64
	outcome      *domain.Outcome
	doc, undo    []byte
	key, request []byte
	growth       int64
	done         bool
}

// committer makes a commit. It leaves done unset if the campaign has changed or the idempotency key is taken.
type committer func(context.Context, *commit) error

// prepare encodes an outcome, and refuses one that is too large. A full campaign can still undo, since each entry is undone only once.
func (cc *cachedCampaign) prepare(w *Write, outcome *domain.Outcome) (c *commit, err error) {
	c = &commit{campaign: cc.id, was: cc.version, version: newVersion(), outcome: outcome}
	c.key, c.request = w.idempotency()
	domain.Describe(&outcome.Entry)
	if c.doc, err = encodeEntry(&outcome.Entry); err != nil {
		return nil, err
	}
	if outcome.Undo != nil {
		if c.undo, err = encode(outcome.Undo); err != nil {
			return nil, err
		}
	}
	if c.growth = cc.growth(c); outcome.Entry.Action == domain.ActionUndo {
		return c, nil
	}
	return c, storage{cc.stored.play + c.growth, cc.stored.prep}.within(cc.limit)
}

// apply brings the cache up to date with a commit that went through.
func (cc *cachedCampaign) apply(c *commit) {
	for _, change := range c.outcome.Changes {
		cc.weighImage(change.Key, change.Image)
	}
	cc.state.Apply(c.outcome)
	cc.extendTail(c)
	cc.version, cc.stored.play = c.version, cc.stored.play+c.growth
}

func encodeEntry(entry *journal.Entry) ([]byte, error) {
	doc, err := encode(entry)
	if len(doc) > journal.MaxEntryBytes {
		return nil, refusal.At("", "The limit is 1 MiB an entry, and this would be a larger one. Do it in smaller steps.")
	}
	return doc, err
}

// newVersion is never 0, which stands for a cache that knows nothing.
func newVersion() int64 {
	return rand.Int64() | 1 //nolint:gosec // A version is no secret.
}

// usualParts write any number of commits, each whole or not at all. Every part reads from head, which has only those
// whose campaign is still at the version that was decided on. One whose campaign is locked is left out too, so that none waits for another.
// Rows are found by subqueries, not joins, which planned on a small table would scan it for ever after.
const usualParts = `
	WITH head AS (
		UPDATE campaigns c
		SET version = w.version, seq = w.seq, public_seq = w.public_seq, last_change = w.last_change, last_excursion = w.last_excursion,
			play_bytes = c.play_bytes + w.growth
		FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[], $6::bigint[], $7::bigint[],
			$8::boolean[], $9::bigint[], $10::bytea[], $11::bytea[], $12::text[], $13::text[], $14::json[], $15::json[], $19::bigint[]) WITH ORDINALITY
			w (id, was, version, seq, public_seq, last_change, last_excursion,
			hidden, follows, key, request, public_tags, hidden_tags, doc, undo, growth, n)
		WHERE c.id = ANY (ARRAY (SELECT id FROM campaigns WHERE id = ANY ($1) FOR NO KEY UPDATE SKIP LOCKED))
		AND c.id = w.id AND c.version = w.was
		AND (w.key IS NULL OR NOT EXISTS (SELECT FROM entries WHERE campaign_id = w.id AND idempotency_key = w.key OFFSET 0))
		RETURNING w.*
	), entry AS (
		INSERT INTO entries (campaign_id, seq, hidden, follows, idempotency_key, request_hash, public_tags, hidden_tags, doc, undo)
		SELECT id, seq, hidden, nullif(follows, 0), key, request, public_tags, hidden_tags, doc, undo FROM head
	), records AS (
		SELECT head.id, r.key, r.doc FROM head JOIN unnest($16::bigint[], $17::text[], $18::json[]) r (n, key, doc) USING (n)
	), written AS (
		INSERT INTO play_records (campaign_id, key, doc) SELECT * FROM records WHERE doc IS NOT NULL
		ON CONFLICT (campaign_id, key) DO UPDATE SET doc = excluded.doc
	)`

// rareParts remove records, mark entries as undone and index a block. Postgres pays to set them up even when they have no rows.
var rareParts = `, removed AS (
		DELETE FROM play_records WHERE ctid = ANY (ARRAY (
			SELECT (SELECT ctid FROM play_records WHERE campaign_id = r.id AND key = r.key) FROM records r WHERE doc IS NULL))
	), undone AS (
		UPDATE entries SET undone = true WHERE ctid = ANY (ARRAY (
			SELECT (SELECT ctid FROM entries WHERE campaign_id = head.id AND seq = u.seq)
			FROM head JOIN unnest($20::bigint[], $21::bigint[]) u (n, seq) USING (n)))
	), indexed AS (` + fmt.Sprintf(indexSQL, `SELECT id, seq - 64, seq FROM head WHERE seq % 64 = 0`) + `)`

var (
	usualCommitSQL = usualParts + ` SELECT n FROM head`
	commitSQL      = usualParts + rareParts + ` SELECT n FROM head`
)

// isRare reports whether the commit needs any of rareParts.
func (c *commit) isRare() bool {
	return len(c.outcome.Undone) > 0 || c.outcome.Head.Seq%blockSize == 0 ||
		slices.ContainsFunc(c.outcome.Changes, func(change domain.Change) bool { return change.Image == nil })
}

func writeCommits(ctx context.Context, q querier, commits ...*commit) error {
	var (
		recordOf, undoneBy, undone []int64
		keys                       []string
		images                     [][]byte
	)
	publicTags, hiddenTags := make([]string, len(commits)), make([]string, len(commits))
	for i, c := range commits {
		publicTags[i], hiddenTags[i] = storedTags(&c.outcome.Entry)
		for _, change := range c.outcome.Changes {
			recordOf, keys, images = append(recordOf, int64(i+1)), append(keys, string(change.Key)), append(images, change.Image)
		}
		for _, seq := range c.outcome.Undone {
			undoneBy, undone = append(undoneBy, int64(i+1)), append(undone, int64(seq))
		}
	}
	sql, args := usualCommitSQL, []any{
		column(commits, func(c *commit) string { return string(c.campaign) }),
		column(commits, func(c *commit) int64 { return c.was }),
		column(commits, func(c *commit) int64 { return c.version }),
		column(commits, func(c *commit) int64 { return int64(c.outcome.Head.Seq) }),
		column(commits, func(c *commit) int64 { return int64(c.outcome.Head.PublicSeq) }),
		column(commits, func(c *commit) int64 { return int64(c.outcome.Head.LastChange) }),
		column(commits, func(c *commit) int64 { return int64(c.outcome.Head.LastExcursion) }),
		column(commits, func(c *commit) bool { return c.outcome.Entry.Hidden }),
		column(commits, func(c *commit) int64 { return int64(c.outcome.Follows) }),
		column(commits, func(c *commit) []byte { return c.key }),
		column(commits, func(c *commit) []byte { return c.request }),
		publicTags, hiddenTags,
		column(commits, func(c *commit) []byte { return c.doc }),
		column(commits, func(c *commit) []byte { return c.undo }),
		recordOf, keys, images,
		column(commits, func(c *commit) int64 { return c.growth }),
	}
	if slices.ContainsFunc(commits, (*commit).isRare) {
		sql, args = commitSQL, append(args, undoneBy, undone)
	}
	rows, err := q.Query(ctx, sql, args...)
	if err != nil {
		return err
	}
	// The rows come before the transaction ends, so none counts until the last has been read without an error.
	written, err := pgx.CollectRows(rows, pgx.RowTo[int])
	for _, n := range written {
		commits[n-1].done = true
	}
	return err
}

func column[T any](commits []*commit, of func(*commit) T) []T {
	values := make([]T, len(commits))
	for i, c := range commits {
		values[i] = of(c)
	}
	return values
}
