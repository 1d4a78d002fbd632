package store

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"math/rand/v2"

	"github.com/jackc/pgx/v5"

	"tenfoot/domain"
	"tenfoot/domain/journal"
	"tenfoot/domain/refusal"
)

// Write is one journaled call.
type Write struct {
	domain.Call
	Move domain.Move
	// Seed fixes the server's dice for the call, so that running the move again rolls nothing anew.
	Seed [32]byte
	// IdempotencyKey makes a repeat of the same Request by the same token give the first entry.
	IdempotencyKey string
	Request        []byte
	// DryRun decides the move and commits nothing.
	DryRun bool
	// Reply reads what the caller is to be told, from the campaign as it stands after the entry.
	Reply func(*domain.Game, *Played) error
}

// Played is the entry that a Write made or, if Replayed, had made before.
type Played struct {
	Entry    journal.Entry
	Replayed bool
	// Stored is the entry as it has just been committed, which is also the JSON that the referee gets of it.
	Stored []byte
	// Bytes is what the call added to the campaign.
	Bytes int64
}

// Play is the one way that play changes a campaign: load what the move touches, decide, commit.
// It races other servers on the campaign's version first, and takes the row's lock if it keeps losing.
func (s *Store) Play(ctx context.Context, w Write) (Played, error) {
	cc, err := s.cache.take(ctx, w.By.Campaign)
	if err != nil {
		return Played{}, err
	}
	defer s.cache.release(cc)

	played, err := cc.play(ctx, s.pool, s.commits.write, &w)
	if errors.Is(err, errContended) {
		err = pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
			if _, err := tx.Exec(ctx, `SELECT FROM campaigns WHERE id = $1 FOR NO KEY UPDATE`, cc.id); err != nil {
				return err
			}
			played, err = cc.playIn(ctx, tx, &w)
			return err
		})
		if err != nil {
			cc.forget() // It may have an entry whose transaction then failed.
		}
	}
	if err != nil {
		return Played{}, err
	}
	if !w.DryRun {
		cc.announced(s.watchers.announce(cc.id))
		if notify := s.onPlayWithWebhooks.Load(); cc.hasWebhooks && notify != nil {
			(*notify)(cc.id)
		}
	}
	if w.Reply == nil {
		return played, nil
	}

	reply := func(g *domain.Game) error { return w.Reply(g, &played) }
	if err = cc.look(ctx, s.pool, reply); errors.Is(err, errContended) {
		err = s.Read(ctx, cc.id, func(r *Reader) error { return r.Look(ctx, reply) })
	}
	return played, err
}

// play decides on what the cache remembers, and asks the database only for what is missing.
func (cc *cachedCampaign) play(ctx context.Context, q querier, write committer, w *Write) (Played, error) {
	for lost, confirmed := 0, false; lost <= maxLostRaces; confirmed = true {
		played, again, err := cc.attempt(ctx, write, w, confirmed)
		if again == nil {
			return played, err
		}
		replay, moved, err := cc.confirm(ctx, q, w, again.keys)
		if err != nil {
			return Played{}, err
		}
		if replay != nil {
			return Played{Entry: *replay, Replayed: true}, nil
		}
		if moved || again.lostRace {
			lost++
		}
	}
	return Played{}, errContended
}

// retry asks for a read of the database, with these records, and then another attempt.
type retry struct {
	keys     []domain.Key
	lostRace bool
}

// attempt decides a call once. A commit proves that the cache was current. A refusal or a dry run
// has no commit to prove it, so it stands only if a read has confirmed the cache.
func (cc *cachedCampaign) attempt(ctx context.Context, write committer, w *Write, confirmed bool) (Played, *retry, error) {
	c, err := cc.decide(w)
	if missing, ok := errors.AsType[*domain.NotLoadedError](err); ok {
		return Played{}, &retry{keys: missing.Keys}, nil
	}
	switch {
	case !confirmed && (err != nil || w.DryRun || !cc.tokens[w.By.ID]):
		return Played{}, &retry{}, nil //nolint:nilerr // The refusal may rest on a stale cache.
	case err != nil:
		return Played{}, nil, err
	case w.DryRun:
		c.outcome.Entry.Seq = 0
		return Played{Entry: c.outcome.Entry}, nil, nil
	}
	if err := write(ctx, c); err != nil {
		return Played{}, nil, err
	}
	if !c.done {
		// Another server came first. Read again, in one go, the play records that this move used.
		return Played{}, &retry{keys: c.outcome.Touched, lostRace: confirmed}, nil
	}
	cc.apply(c)
	return Played{Entry: c.outcome.Entry, Stored: c.doc, Bytes: c.growth}, nil, nil
}

// playIn is play within a transaction that has the campaign's row lock.
func (cc *cachedCampaign) playIn(ctx context.Context, tx pgx.Tx, w *Write) (Played, error) {
	return cc.play(ctx, tx, func(ctx context.Context, c *commit) error { return writeCommits(ctx, tx, c) }, w)
}

func (cc *cachedCampaign) decide(w *Write) (*commit, error) {
	dice := rand.New(rand.NewChaCha8(w.Seed)) //nolint:gosec // ChaCha8 is a cryptographic generator.
	outcome, err := cc.state.Play(w.Call, func(sides int) int { return 1 + dice.IntN(sides) }, w.Move)
	if err != nil || w.DryRun {
		return &commit{outcome: outcome}, err
	}
	return cc.prepare(w, outcome)
}

// confirm loads records, and in the same round trip checks the caller's token and idempotency key.
func (cc *cachedCampaign) confirm(ctx context.Context, q querier, w *Write, keys []domain.Key) (replay *journal.Entry, moved bool, err error) {
	var live, sameRequest bool
	moved, err = cc.load(ctx, q, keys, func(batch *pgx.Batch) {
		batch.Queue(isLiveSQL, cc.id, w.By.ID).QueryRow(func(row pgx.Row) error { return row.Scan(&live) })
		if w.IdempotencyKey == "" || w.DryRun {
			return
		}
		key, request := w.idempotency()
		batch.Queue(`SELECT seq, doc, undone, request_hash FROM entries WHERE campaign_id = $1 AND idempotency_key = $2`, cc.id, key).
			Query(func(rows pgx.Rows) error {
				if !rows.Next() {
					return rows.Err()
				}
				var first []byte
				entry, _, err := scanEntry(rows, &first)
				replay, sameRequest = &entry, bytes.Equal(first, request)
				return err
			})
	})
	switch {
	case err != nil:
		return nil, false, err
	case !live:
		return nil, false, errBadToken
	case replay != nil && !sameRequest:
		return nil, false, refusal.New(refusal.KeyReused, "That was taken for an earlier press, and was not made. Try again.").
			Hint("This Idempotency-Key was used for another request. Make a new key for each new call.")
	}
	cc.tokens[w.By.ID] = true
	return replay, moved, nil
}

// idempotency gives the stored forms of the key, which is the token's own, and of the request.
func (w *Write) idempotency() (key, request []byte) {
	if w.IdempotencyKey == "" {
		return nil, nil
	}
	const kept = 16
	keySum, requestSum := sha256.Sum256([]byte(w.By.ID+" "+w.IdempotencyKey)), sha256.Sum256(w.Request)
	return keySum[:kept], requestSum[:kept]
}
