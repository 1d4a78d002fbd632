package stream

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strconv"

	"tenfoot/domain"
	"tenfoot/domain/campaign"
	"tenfoot/domain/ident"
	"tenfoot/store"
)

const (
	// Sheets can run to megabytes each, so fewer are held at once.
	sheetsAtOnce    = 16
	documentsAtOnce = 1000
	mostExpected    = 200
)

// A click changes few documents. The campaign's writers wait for a glance, so more than that is left to a read.
const (
	clickDocuments = 16
	clickBytes     = 128 << 10
)

// next gives the frames that a stream at a revision lacks, and the revision that they bring it to.
// Streams that were woken in the same epoch share one reading of the campaign.
func (m *mirror) next(ctx context.Context, token string, epoch uint64, revision int) (frames [][]byte, reached int, err error) {
	select {
	case m.lock <- struct{}{}:
		defer func() { <-m.lock }()
	case <-ctx.Done():
		return nil, revision, ctx.Err()
	}
	var missing []subject
	if revision == 0 {
		missing = m.missing()
	}
	if epoch > m.epoch || len(missing) > 0 {
		if err := m.catchUp(ctx, epoch, missing); err != nil {
			m.mark = store.Mark{} // Some documents may be behind it.
			return nil, revision, err
		}
		m.epoch = max(m.epoch, epoch)
	}
	if !m.tokens[token] { // It was revoked after its stream read the journal. The next waking ends that.
		return nil, revision, nil
	}
	return m.since(revision), m.revision, nil
}

var errMustRebuild = errors.New("the campaign must be read whole")

// catchUp reads as little of the campaign as will do. A long reading first waits its turn, and holds no connection meanwhile.
func (m *mirror) catchUp(ctx context.Context, epoch uint64, missing []subject) error {
	read := func(mayRebuild bool) error {
		return m.all.store.Read(ctx, m.campaign, func(r *store.Reader) error { return m.refresh(ctx, r, missing, mayRebuild) })
	}
	if m.mark != (store.Mark{}) && len(missing) == 0 {
		err := m.all.store.Glance(ctx, m.campaign, epoch, func(latest *store.Glance) error { return m.glance(ctx, latest) })
		if errors.Is(err, store.ErrNotAtHand) {
			err = read(false)
		}
		if !errors.Is(err, errMustRebuild) {
			return err
		}
	}
	select {
	case m.all.rebuilding <- struct{}{}:
		defer func() { <-m.all.rebuilding }()
		return read(true)
	case <-ctx.Done():
		return ctx.Err()
	}
}

// glance is refresh for a click or two on this server, which leave the same excursions in play.
func (m *mirror) glance(ctx context.Context, latest *store.Glance) error {
	mark, changed, err := latest.ChangedSince(ctx, m.mark, m.expected)
	if err != nil {
		return err
	}
	stale := map[subject]bool{}
	if m.findChanged(stale, changed); !m.isClick(stale) || slices.Contains(changed, domain.NewKey(domain.KindOpen)) {
		return store.ErrNotAtHand
	}
	if err := m.remake(stale, func(fn func(*domain.Game) error) error { return latest.Look(ctx, fn) }); err != nil {
		return err
	}
	m.mark = mark
	return nil
}

func (m *mirror) isClick(stale map[subject]bool) bool {
	var bytes int
	for s := range stale {
		if doc := m.documents[s]; doc != nil {
			bytes += doc.size
		}
	}
	return len(stale) <= clickDocuments && bytes <= clickBytes
}

// refresh makes again the documents that may have changed, and those that are missing.
func (m *mirror) refresh(ctx context.Context, r *store.Reader, missing []subject, mayRebuild bool) error {
	mark, changed, known, err := r.ChangedSince(ctx, m.mark, m.expected)
	if err != nil {
		return err
	}
	if !known && !mayRebuild {
		return errMustRebuild
	}

	// stale has the subjects to make again, and false for those that have left play.
	stale := map[subject]bool{}
	for _, s := range missing {
		stale[s] = true
	}
	if mark.Prep != m.mark.Prep {
		stale[subject{Kind: kindPrep}] = true
		if m.tokens, err = r.LiveTokens(ctx); err != nil {
			return err
		}
	}
	m.mark = mark
	if err := m.findPlay(ctx, r, stale, known); err != nil {
		return err
	}
	if err := m.placeEditedRooms(ctx, r, stale, changed); err != nil {
		return err
	}
	m.findChanged(stale, changed)
	return m.remake(stale, func(fn func(*domain.Game) error) error {
		defer r.TrimCache()
		return r.Look(ctx, fn)
	})
}

// findChanged adds to stale the documents that read the changed records or the journal, and those that play has made.
func (m *mirror) findChanged(stale map[subject]bool, changed []domain.Key) {
	stale[subject{Kind: kindStanding}] = true
	for _, id := range m.excursions { // Each says where the journal stands.
		stale[subject{Kind: kindExcursion, ID: id}] = true
	}
	for _, key := range changed {
		for s := range m.readers[key] {
			stale[s] = m.inPlay(s)
		}
		switch kind := key.Kind(); {
		case kind == domain.KindCharacter:
			stale[subject{Kind: kindCharacter, ID: key.ID(0)}] = true
		case kind == domain.KindRoomMarks && slices.Contains(m.dungeons, key.ID(0)):
			stale[subject{Kind: kindRoom, Dungeon: key.ID(0), ID: key.ID(1)}] = true
		}
	}
}

func (m *mirror) placeEditedRooms(ctx context.Context, r *store.Reader, stale map[subject]bool, changed []domain.Key) error {
	edited := map[ident.ID][]ident.ID{}
	for _, key := range changed {
		if key.Kind() == domain.KindRoom && slices.Contains(m.dungeons, key.ID(0)) {
			edited[key.ID(0)] = append(edited[key.ID(0)], key.ID(1))
		}
	}
	for dungeon, rooms := range edited {
		if err := m.placeRooms(ctx, r, dungeon, rooms, stale); err != nil {
			return err
		}
	}
	return nil
}

// expect notes what the stale documents read. The next click mostly reads the same, and
// loading that at once spares a round trip for each step of finding it again.
func (m *mirror) expect(stale map[subject]bool) {
	if m.expected = nil; len(stale) > clickDocuments {
		return
	}
	keys := map[domain.Key]bool{domain.NewKey(domain.KindOpen): true}
	for s := range stale {
		for _, key := range m.documents[s].read {
			if len(keys) < mostExpected {
				keys[key] = true
			}
		}
	}
	m.expected = slices.Collect(maps.Keys(keys))
}

func (m *mirror) inPlay(s subject) bool {
	switch s.Kind {
	case kindExcursion:
		return slices.Contains(m.excursions, s.ID)
	case kindDungeon:
		return slices.Contains(m.dungeons, s.ID)
	case kindRoom:
		return slices.Contains(m.dungeons, s.Dungeon)
	default:
		return true
	}
}

// findPlay works out which excursions and dungeons are in play, and adds to stale what that, or not knowing the changes, calls for.
func (m *mirror) findPlay(ctx context.Context, r *store.Reader, stale map[subject]bool, known bool) error {
	excursions, dungeons := m.excursions, m.dungeons
	if err := r.Look(ctx, func(g *domain.Game) error {
		m.excursions, m.dungeons = nil, nil
		for _, excursion := range g.ExcursionsInPlay() {
			m.excursions = append(m.excursions, ident.ID(strconv.Itoa(excursion.ID)))
			if !slices.Contains(m.dungeons, excursion.Dungeon) {
				m.dungeons = append(m.dungeons, excursion.Dungeon)
			}
		}
		return nil
	}); err != nil {
		return err
	}
	if !known || !slices.Equal(excursions, m.excursions) {
		for s := range m.documents {
			if !known || !m.inPlay(s) {
				stale[s] = m.inPlay(s)
			}
		}
	}
	for _, id := range m.dungeons {
		if !known || !slices.Contains(dungeons, id) {
			if err := m.listRooms(ctx, r, id, stale); err != nil {
				return err
			}
		}
	}
	if known {
		return nil
	}
	for _, kind := range []kind{kindCampaign, kindCalendar} {
		stale[subject{Kind: kind}] = true
	}
	characters, err := r.CharacterIDs(ctx)
	for _, id := range characters {
		stale[subject{Kind: kindCharacter, ID: id}] = true
	}
	return err
}

func (m *mirror) listRooms(ctx context.Context, r *store.Reader, dungeon ident.ID, stale map[subject]bool) error {
	keyed, err := r.RoomIDs(ctx, dungeon)
	if err != nil {
		return err
	}
	unkeyed, err := r.UnkeyedRooms(ctx, dungeon)
	if err != nil {
		return err
	}
	stale[subject{Kind: kindDungeon, ID: dungeon}] = true
	return m.placeRooms(ctx, r, dungeon, slices.Concat(keyed, unkeyed), stale)
}

// placeRooms adds rooms to stale, and reads their positions. Players get none, since one tells of the rooms before it.
func (m *mirror) placeRooms(ctx context.Context, r *store.Reader, dungeon ident.ID, rooms []ident.ID, stale map[subject]bool) (err error) {
	var positions map[ident.ID]int
	if m.role == campaign.Referee {
		if positions, err = r.RoomPositions(ctx, dungeon, rooms); err != nil {
			return err
		}
	}
	for _, id := range rooms {
		s := subject{Kind: kindRoom, Dungeon: dungeon, ID: id}
		stale[s], m.document(s).position = true, positions[id]
	}
	return nil
}

func (m *mirror) document(s subject) *document {
	if m.documents[s] == nil {
		m.documents[s] = &document{}
	}
	return m.documents[s]
}

// remake makes the stale documents again. Those that differ make up the next revision.
func (m *mirror) remake(stale map[subject]bool, look func(func(*domain.Game) error) error) error {
	var news []subject
	defer func() { // Even after a failure, since these documents will not differ a second time.
		if len(news) > 0 {
			m.revision, m.recent = m.revision+1, news
		}
	}()
	for rest := slices.SortedFunc(maps.Keys(stale), subject.compare); len(rest) > 0; {
		batch := nextBatch(rest)
		rest = rest[len(batch):]
		values, reads := make([]any, len(batch)), make([][]domain.Key, len(batch))
		if err := look(func(g *domain.Game) error {
			for i, s := range batch {
				if stale[s] {
					reads[i] = g.Reads(func() { values[i] = m.view(g, s) })
				}
			}
			return nil
		}); err != nil {
			return err
		}
		for i, s := range batch {
			doc := m.document(s)
			changed, err := m.update(s, values[i], reads[i])
			if err != nil {
				return err
			}
			if changed {
				doc.revision, news = m.revision+1, append(news, s)
			}
		}
	}
	m.expect(stale)
	return nil
}

func nextBatch(subjects []subject) []subject {
	sheets := 0
	for i, s := range subjects {
		if s.Kind == kindCharacter {
			sheets++
		}
		if i == documentsAtOnce || sheets > sheetsAtOnce {
			return subjects[:i]
		}
	}
	return subjects
}
