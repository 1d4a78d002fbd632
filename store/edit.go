package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"tenfoot/domain"
	"tenfoot/domain/campaign"
	"tenfoot/domain/ident"
	"tenfoot/domain/prep"
)

// Editor changes a campaign's prep, settings and tokens while nothing else can write to it.
// Each method that writes says in the trail what it changes.
type Editor struct {
	Reader
	tx    pgx.Tx
	trail trail
}

func newEditor(tx pgx.Tx, id campaign.ID) *Editor {
	return &Editor{Reader: Reader{tx: tx, cached: newCachedCampaign(id)}, tx: tx}
}

// Edit runs fn in one transaction, in line with the campaign's other writes.
// A token with no id stands for the server's administrator.
func (s *Store) Edit(ctx context.Context, by campaign.Token, fn func(*Editor) error) error {
	cc, err := s.cache.take(ctx, by.Campaign)
	if err != nil {
		return err
	}
	defer s.cache.release(cc)
	cc.forget()
	defer s.watchers.announce(cc.id) // A stream has to notice that its token was revoked.

	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error {
		var before campaignRow
		batch := &pgx.Batch{}
		batch.Queue(`SELECT `+campaignColumns+` FROM campaigns WHERE id = $1 FOR NO KEY UPDATE`, cc.id).QueryRow(func(row pgx.Row) (err error) {
			before, err = scanCampaign(row)
			return err
		})
		version := newVersion()
		batch.Queue(`UPDATE campaigns SET version = $2, prep_version = $2 WHERE id = $1`, cc.id, version)
		var live bool
		batch.Queue(isLiveSQL, cc.id, by.ID).QueryRow(func(row pgx.Row) error { return row.Scan(&live) })
		if err := tx.SendBatch(ctx, batch).Close(); err != nil {
			return err
		}
		if !live && by.ID != "" {
			return errBadToken
		}
		e := newEditor(tx, cc.id)
		if err := fn(e); err != nil {
			return err
		}
		if err := e.trail.leave(ctx, tx, cc.id, before.prepVersion, version); err != nil {
			return err
		}
		// A full campaign can still be made smaller, and the administrator can still let its referee in.
		after, err := countPrep(ctx, tx, cc.id)
		if err != nil || after.prep <= before.stored.prep || by.ID == "" {
			return err
		}
		return after.within(cc.limit)
	})
}

// admit runs a check of prep against the campaign's play and its tables.
func (e *Editor) admit(ctx context.Context, check func(g *domain.Game, hasTable func(ident.ID) bool) error) error {
	hasTable, err := e.tableFinder(ctx)
	if err != nil {
		return err
	}
	return e.Look(ctx, func(g *domain.Game) error { return check(g, hasTable) })
}

// deleteMarks removes play's records of a dungeon or table, and records the deletion for undo.
func (e *Editor) deleteMarks(ctx context.Context, prep domain.Kind, id ident.ID) error {
	campaign, err := e.Campaign(ctx)
	if err != nil {
		return err
	}
	doc, err := encode(domain.Deletion{AfterSeq: campaign.Seq})
	if err != nil {
		return err
	}
	batch := &pgx.Batch{}
	for _, mark := range prep.Marks() {
		e.trail.changes(domain.NewKey(mark, id)) // A dungeon's rooms' marks need no naming, since deleting it has every document made again.
		batch.Queue(dropRecordsSQL(`key >= $3 AND key < $5 AND (key = $3 OR key > $4)`),
			e.cached.id, rowBytes, domain.NewKey(mark, id), domain.NewKey(mark, id, ""), keyAfter(mark, id))
	}
	deletion := domain.DeletionKey(prep, id)
	e.trail.changes(domain.NewKey(prep, id), deletion)
	batch.Queue(dropRecordsSQL(`key = $3`), e.cached.id, rowBytes, deletion)
	batch.Queue(`INSERT INTO play_records (campaign_id, key, doc) VALUES ($1, $2, $3)`, e.cached.id, deletion, doc)
	batch.Queue(`UPDATE campaigns SET play_bytes = play_bytes + $2 WHERE id = $1`, e.cached.id, rowBytes+len(doc))
	return e.tx.SendBatch(ctx, batch).Close()
}

// followEdit brings play's records into line with an edit that is not yet stored.
// It covers the rooms that are named, and finds among the keyed ones what each becomes.
func (e *Editor) followEdit(ctx context.Context, edit domain.PrepEdit, named []ident.ID, keyed []prep.KeyedRoom) error {
	edit.Rooms = make(map[ident.ID]*prep.KeyedRoom, len(named))
	for _, id := range named {
		edit.Rooms[id] = nil
	}
	for i := range keyed {
		if _, isNamed := edit.Rooms[keyed[i].ID]; isNamed {
			edit.Rooms[keyed[i].ID] = &keyed[i]
		}
	}
	var changes []domain.Change
	if err := e.Look(ctx, func(g *domain.Game) error {
		changes = g.FollowEdit(edit)
		return nil
	}); err != nil || len(changes) == 0 {
		return err
	}

	keys, images, growth := make([]domain.Key, len(changes)), make([][]byte, len(changes)), 0
	for i, change := range changes {
		keys[i], images[i] = change.Key, change.Image
		growth += recordBytes(change.Image) - recordBytes(e.cached.state.Images[change.Key])
		e.cached.state.Images[change.Key] = change.Image
	}
	e.trail.changes(keys...)
	batch := &pgx.Batch{}
	batch.Queue(`DELETE FROM play_records WHERE campaign_id = $1 AND key = ANY ($2::text[])`, e.cached.id, keys)
	batch.Queue(`
		INSERT INTO play_records (campaign_id, key, doc)
		SELECT $1, * FROM unnest($2::text[], $3::json[]) changed (key, doc) WHERE doc IS NOT NULL`, e.cached.id, keys, images)
	batch.Queue(`UPDATE campaigns SET play_bytes = play_bytes + $2 WHERE id = $1`, e.cached.id, growth)
	return e.tx.SendBatch(ctx, batch).Close()
}

// markedRooms lists the rooms of a dungeon that play has left a mark on, or on whose doors it has.
func (r *Reader) markedRooms(ctx context.Context, dungeon ident.ID) ([]ident.ID, error) {
	return collectIDs(r.tx.Query(ctx, `
		SELECT split_part(key, '/', 3) FROM play_records WHERE campaign_id = $1 AND key > $2 AND key < $3
		UNION SELECT split_part(key, '/', 3) FROM play_records WHERE campaign_id = $1 AND key > $4 AND key < $5`,
		r.cached.id, domain.NewKey(domain.KindRoomMarks, dungeon, ""), keyAfter(domain.KindRoomMarks, dungeon),
		domain.NewKey(domain.KindDoors, dungeon, ""), keyAfter(domain.KindDoors, dungeon)))
}
