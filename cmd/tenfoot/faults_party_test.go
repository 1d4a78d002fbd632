//go:build unix

package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// party is several clients that spend turn after turn, each repeating a call with its key until it is acknowledged.
type party struct {
	t               *testing.T
	campaign, token string
	// url is "" while there is no server.
	url        atomic.Value
	client     *http.Client
	turnedAway atomic.Int64
	lastOrders atomic.Bool
	playing    sync.WaitGroup

	mu sync.Mutex
	// acknowledged is the reply to each key.
	acknowledged map[string]string
}

// setUpEntries are the character's and the excursion's.
const setUpEntries = 2

func startPlaying(t *testing.T, url string) *party {
	t.Helper()
	const clients, callsEach = 4, 5000
	p := &party{t: t, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients}}, acknowledged: map[string]string{}}
	p.moveTo(url)
	var founded struct {
		ID    string `json:"id"`
		Token string `json:"token"`
	}
	p.must(http.MethodPost, "/v1/campaigns", `{"name": "Hard luck"}`, &founded)
	p.campaign, p.token = "/v1/campaigns/"+founded.ID, founded.Token
	p.must(http.MethodPost, "/dungeons", `{"id": "pit", "name": "The Pit", "rooms": [{"id": "floor"}]}`, new(any))
	p.must(http.MethodPost, "/characters", `{"name": "Wren"}`, new(any))
	p.must(http.MethodPost, "/excursions", `{"dungeon": "pit", "characters": ["wren"]}`, new(any))

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(func() {
		cancel()
		p.playing.Wait()
		p.client.CloseIdleConnections()
	})
	for client := range clients {
		p.playing.Go(func() {
			for n := 0; n < callsEach && !p.lastOrders.Load() && p.insist(ctx, fmt.Sprint(client, "-", n)); n++ {
				time.Sleep(time.Millisecond)
			}
		})
	}
	return p
}

func (p *party) moveTo(url string) { p.url.Store(url) }

func (p *party) must(method, path, body string, into any) {
	p.t.Helper()
	status, reply := call(p.t, method, fmt.Sprint(p.url.Load(), p.campaign, path), p.token, body)
	require.Less(p.t, status, http.StatusMultipleChoices, reply)
	require.NoError(p.t, json.Unmarshal([]byte(reply), into))
}

// insist reports whether the call was acknowledged in the end.
func (p *party) insist(ctx context.Context, key string) bool {
	for ; ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		status, reply, err := p.spendTurn(ctx, key)
		switch {
		case err != nil:
		case status == http.StatusServiceUnavailable:
			p.turnedAway.Add(1)
		default:
			p.mu.Lock()
			p.acknowledged[key] = reply
			p.mu.Unlock()
			return assert.Equal(p.t, http.StatusCreated, status, reply)
		}
	}
	return false
}

func (p *party) spendTurn(ctx context.Context, key string) (status int, reply string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, fmt.Sprint(p.url.Load(), p.campaign, "/excursions/current/actions"),
		strings.NewReader(fmt.Sprintf(`{"kind": "other", "client_ref": %q}`, key)))
	if err != nil {
		return 0, "", err
	}
	request.Header.Set("Authorization", "Bearer "+p.token)
	request.Header.Set("Idempotency-Key", key)
	response, err := p.client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return response.StatusCode, string(text), err
}

func (p *party) turns() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.acknowledged)
}

// playsOn waits until play is in full swing.
func (p *party) playsOn() {
	p.t.Helper()
	enough := p.turns() + 25
	require.Eventually(p.t, func() bool { return p.turns() >= enough || p.t.Failed() }, patience, time.Millisecond)
}

// checkTheBooks lets each client finish its call, and holds the journal and the clock to what the clients were told.
func (p *party) checkTheBooks() {
	t := p.t
	t.Helper()
	p.lastOrders.Store(true)
	p.playing.Wait()

	var journal []map[string]any
	for {
		var page struct {
			Items []map[string]any `json:"items"`
		}
		p.must(http.MethodGet, fmt.Sprint("/journal?after=", setUpEntries+len(journal)), "", &page)
		if len(page.Items) == 0 {
			break
		}
		journal = append(journal, page.Items...)
	}
	require.Equal(t, p.turns(), len(journal), "entries in the journal") //nolint:testifylint // Len would print them all.
	for i, entry := range journal {
		var told map[string]any
		require.NoError(t, json.Unmarshal([]byte(p.acknowledged[fmt.Sprint(entry["client_ref"])]), &told))
		require.Equal(t, told, entry)
		require.EqualValues(t, setUpEntries+i+1, entry["seq"])
		require.Subset(t, entry["clock"], map[string]any{"turns": float64(i + 1)})
	}
	var excursion map[string]any
	p.must(http.MethodGet, "/excursions/current", "", &excursion)
	assert.Equal(t, journal[len(journal)-1]["clock"], excursion["clock"])
}
