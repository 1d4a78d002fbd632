package stream

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain/campaign"
	"tenfoot/domain/ident"
	"tenfoot/store"
	"tenfoot/store/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func TestDroppedDocumentsComeBackOnceThereIsRoom(t *testing.T) {
	st, err := store.Open(t.Context(), pgtest.URL(t))
	require.NoError(t, err)
	t.Cleanup(st.Close)
	demo, err := st.Demo(t.Context())
	require.NoError(t, err)
	token, _, err := st.IssueToken(t.Context(), demo.Campaign, campaign.Grant{Role: campaign.Referee})
	require.NoError(t, err)
	ms := &mirrors{store: st, rebuilding: make(chan struct{}, 1), byKey: map[mirrorKey]*mirror{}}
	m := ms.open(demo.Campaign, campaign.Referee)
	defer m.close()
	sent := func(revision int) string {
		frames, _, err := m.next(t.Context(), token.ID, 1, revision)
		require.NoError(t, err)
		return string(bytes.Join(frames, nil))
	}
	whole := sent(0)
	require.NotContains(t, whole, `"fetch"`)

	// The others leave it half of what it had, by being no fuller than that.
	var others []*shelf
	half := m.shelf.bytes / 2
	for range maxServerBytes / half {
		others = append(others, fill(&ms.shelves, 1, half))
	}
	assert.Contains(t, sent(0), `"fetch"`)
	for _, sh := range others {
		sh.close()
	}
	assert.Equal(t, whole, sent(0))
	assert.Empty(t, sent(1), "a stream that was open all along lacks nothing")
}

func TestWritersWaitOnlyForAFewSmallDocuments(t *testing.T) {
	isClick := func(sheets, size int) bool {
		m, stale := &mirror{documents: map[subject]*document{}}, map[subject]bool{{Kind: kindRoom, ID: "new"}: true}
		for i := range sheets {
			s := subject{Kind: kindCharacter, ID: ident.ID(fmt.Sprint(i))}
			m.documents[s], stale[s] = &document{size: size}, true
		}
		return m.isClick(stale)
	}
	assert.True(t, isClick(8, 2000))
	assert.False(t, isClick(1, 200_000))
	assert.False(t, isClick(100, 200))
}
