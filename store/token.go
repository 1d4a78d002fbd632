package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"tenfoot/domain"
	"tenfoot/domain/campaign"
	"tenfoot/domain/ident"
	"tenfoot/domain/refusal"
)

const (
	grantColumns = `campaign_id, id, role, name, characters, newcomer`
	allLiveSQL   = `SELECT id FROM tokens WHERE campaign_id = $1`
	isLiveSQL    = `SELECT EXISTS (SELECT FROM tokens WHERE campaign_id = $1 AND id = $2)`
)

// A secret carries its campaign, so that even this lookup is by a key that starts with the campaign's id.
var secretShape = regexp.MustCompile(`^tf_([a-z2-7]+)_[a-z2-7]+$`)

var errBadToken = refusal.New(refusal.Unauthorized,
	"This link no longer opens the campaign, or is mistyped. Ask the referee for a new one.").
	Hint("The token is not valid, or was revoked. A referee gets one from `tenfoot token`.")

// A secret is 130 random bits, so a fast hash is enough.
func hashSecret(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

func scanToken(row pgx.CollectableRow) (t campaign.Token, err error) {
	err = row.Scan(&t.Campaign, &t.ID, &t.Role, &t.Name, &t.Characters, &t.Newcomer)
	return t, err
}

// Authenticate asks the database whose token a secret is.
func (s *Store) Authenticate(ctx context.Context, secret string) (campaign.Token, error) {
	match := secretShape.FindStringSubmatch(secret)
	if match == nil {
		return campaign.Token{}, errBadToken
	}
	hash := hashSecret(secret)
	rows, err := s.pool.Query(ctx, `SELECT `+grantColumns+` FROM tokens WHERE campaign_id = $1 AND hash = $2`, match[1], hash)
	if err != nil {
		return campaign.Token{}, err
	}
	token, err := pgx.CollectOneRow(rows, scanToken)
	if errors.Is(err, pgx.ErrNoRows) {
		s.tokens.Remove(string(hash))
		return token, errBadToken
	}
	if err == nil {
		s.tokens.Add(string(hash), token)
	}
	return token, err
}

// Recall gives the token of a secret that was authenticated lately, with no round trip.
// It may since have been revoked, so it is good only for Play, which checks that itself.
func (s *Store) Recall(secret string) (campaign.Token, bool) {
	return s.tokens.Get(string(hashSecret(secret)))
}

// IssueToken makes a token on the administrator's word.
func (s *Store) IssueToken(ctx context.Context, id campaign.ID, grant campaign.Grant) (token campaign.Token, secret string, err error) {
	err = s.Edit(ctx, campaign.Token{Campaign: id}, func(e *Editor) error {
		token, secret, err = e.IssueToken(ctx, grant)
		return err
	})
	return token, secret, err
}

// IssueToken makes a token, and gives its secret this once.
func (e *Editor) IssueToken(ctx context.Context, grant campaign.Grant) (token campaign.Token, secret string, err error) {
	if err := e.Look(ctx, func(g *domain.Game) error {
		token.Grant, err = g.SettleGrant(grant)
		return err
	}); err != nil {
		return token, "", err
	}
	// The id starts with the time, so that tokens list in the order in which they were made.
	token.ID = strconv.FormatInt(time.Now().UnixMicro(), 32) + strings.ToLower(rand.Text()[:4])
	token.Campaign = e.cached.id
	e.trail.changes(claimsOf(token)...)
	secret = "tf_" + string(token.Campaign) + "_" + strings.ToLower(rand.Text())
	_, err = e.tx.Exec(ctx, `INSERT INTO tokens (`+grantColumns+`, hash) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		token.Campaign, token.ID, token.Role, token.Name, append([]ident.ID{}, token.Characters...), token.Newcomer, hashSecret(secret))
	return token, secret, err
}

func claimsOf(token campaign.Token) (keys []domain.Key) {
	for _, id := range token.Characters {
		keys = append(keys, domain.NewKey(domain.KindClaim, id))
	}
	return keys
}

// Tokens lists tokens, oldest first.
func (r *Reader) Tokens(ctx context.Context, after string, limit int) ([]campaign.Token, error) {
	rows, err := r.tx.Query(ctx, `SELECT `+grantColumns+` FROM tokens WHERE campaign_id = $1 AND id > $2 ORDER BY id LIMIT $3`,
		r.cached.id, after, limit)
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, scanToken)
}

// LiveTokens gives the ids of the campaign's tokens. A campaign that is gone has none.
func (r *Reader) LiveTokens(ctx context.Context) (map[string]bool, error) {
	rows, err := r.tx.Query(ctx, allLiveSQL, r.cached.id)
	if err != nil {
		return nil, err
	}
	return scanLive(rows)
}

func scanLive(rows pgx.Rows) (map[string]bool, error) {
	live, id := map[string]bool{}, ""
	_, err := pgx.ForEachRow(rows, []any{&id}, func() error {
		live[id] = true
		return nil
	})
	return live, err
}

// Token reads one token.
func (r *Reader) Token(ctx context.Context, id string) (campaign.Token, error) {
	rows, err := r.tx.Query(ctx, `SELECT `+grantColumns+` FROM tokens WHERE campaign_id = $1 AND id = $2`, r.cached.id, id)
	if err != nil {
		return campaign.Token{}, err
	}
	token, err := pgx.CollectOneRow(rows, scanToken)
	if errors.Is(err, pgx.ErrNoRows) {
		return token, refusal.New(refusal.NotFound, "There is no such invitation.").Hint("List the tokens for their ids.")
	}
	return token, err
}

// RevokeToken deletes a token, unless it is the referee's last.
func (e *Editor) RevokeToken(ctx context.Context, id string) error {
	token, err := e.Token(ctx, id)
	if err != nil {
		return err
	}
	e.trail.changes(claimsOf(token)...)
	result, err := e.tx.Exec(ctx, `
		DELETE FROM tokens WHERE campaign_id = $1 AND id = $2
		AND EXISTS (SELECT FROM tokens WHERE campaign_id = $1 AND id <> $2 AND role = 'referee')`, e.cached.id, id)
	if err == nil && result.RowsAffected() == 0 {
		return refusal.New(refusal.InUse, "This is the last referee's link. Make another first.")
	}
	return err
}
