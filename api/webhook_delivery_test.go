package api_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/api"
	"tenfoot/store/pgtest"
)

func TestAWebhookIsSentEachNewEntrySignedAndInItsView(t *testing.T) {
	t.Parallel()
	ref, players, referees := hookedGame(t), newReceiver(t), newReceiver(t)
	verifier, err := standardwebhooks.NewWebhook(ref.post("/webhooks", obj{"id": "open", "url": players.URL + signedPath}).str("secret"))
	require.NoError(t, err)
	ref.post("/webhooks", obj{"id": "behind", "url": strings.Replace(referees.URL, "//", "//gm:pw@", 1) + signedPath, "view": "referee"})

	found, hidden, said := ref.search("wren", "pantry", 1), ref.note("The miller lives.", obj{"hidden": true}), ref.note("Drip.")
	ref.delivered("open", said.seq()).is(fmt.Sprintf(`{"id": "open", "url": "%s/…", "paused": false,
		"status": {"seq": %d}, "effective": {"format": "json", "view": "player"}}`, players.URL, said.seq()))
	assert.NotContains(t, ref.delivered("behind", said.seq()).raw, "pw")

	open, behind := players.take(), referees.take()
	require.Equal(t, []int{found.seq(), said.seq()}, seqsOf(open))
	require.Equal(t, []int{found.seq(), hidden.seq(), said.seq()}, seqsOf(behind))
	seen := ref.player().get(entryPath(found.seq()))
	open[0].is(fmt.Sprintf(`{"type": "entry", "timestamp": %q, "data": %s}`, seen.str("at"), seen.raw))
	assert.NoError(t, theSpec(t).Components.Schemas["WebhookDelivery"].Value.VisitJSON(open[0].value))
	behind[0].at("data").is(found.raw)
	assert.Equal(t, "Basic Z206cHc=", behind[0].header.Get("Authorization"))
	assert.NoError(t, verifier.Verify([]byte(open[0].body), open[0].header))
	assert.Error(t, verifier.Verify([]byte(behind[0].body), behind[0].header), "each webhook has a secret of its own")
	assert.NotEqual(t, open[0].header.Get("Webhook-Id"), open[1].header.Get("Webhook-Id"))

	ref.try("POST", "/webhooks/open/tests", nil).expect(200).is(`{"ok": true, "status": 204}`)
	greeting := players.take()[0]
	assert.Equal(t, "test", greeting.str("type"))
	assert.NoError(t, verifier.Verify([]byte(greeting.body), greeting.header))
}

func TestAFailedDeliveryIsRetriedBeforeAnyLaterEntry(t *testing.T) {
	t.Parallel()
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, file.Close()) })
	ref := deliveringServer(t, pgtest.URL(t), api.Config{Log: slog.New(slog.NewTextHandler(file, nil))}).stranger(t).found(`{"name": "Fen"}`)
	elsewhere := newReceiver(t)
	troubles := map[string]http.HandlerFunc{
		"answered 500 Internal Server Error.": answerWith(500, "an internal page"),
		"Redirects are not followed":          answerWith(307, "an internal page", "Location", elsewhere.URL),
		"answered 429":                        answerWith(429, "an internal page", "Retry-After", "2"),
		"hung up":                             vanish,
	}
	receivers := map[string]*receiver{}
	for why, trouble := range troubles {
		to := newReceiver(t)
		held, _, letGo := stall()
		to.next(trouble, held)
		id := ref.post("/webhooks", obj{"url": to.URL + signedPath}).str("id")
		first := ref.note("One.").seq()
		ref.note("Two.")

		hook := ref.failing(id)
		assert.Contains(t, hook.str("status.error"), why)
		assert.NotEmpty(t, hook.str("status.failing_since"))
		assert.Equal(t, first-1, hook.num("status.seq"))
		assert.NotContains(t, hook.raw, "internal page")
		letGo()
		receivers[id] = to
	}

	for id, to := range receivers {
		ref.delivered(id, 8).lacks("status.error", "status.failing_since")
		got := to.take()
		first := got[0].num("data.seq")
		assert.Equal(t, append([]int{first}, []int{1, 2, 3, 4, 5, 6, 7, 8}[first-1:]...), seqsOf(got))
		assert.Equal(t, got[0].header.Get("Webhook-Id"), got[1].header.Get("Webhook-Id"))
	}
	assert.Empty(t, elsewhere.take())
	logged, err := os.ReadFile(file.Name())
	require.NoError(t, err)
	assert.NotContains(t, string(logged), "s3cr3t")
}

func TestAWebhookThatIsGoneOrFailsForThreeDaysIsPausedAndLaterCatchesUp(t *testing.T) {
	t.Parallel()
	ref, to, moved := hookedGame(t), newReceiver(t), newReceiver(t)
	paused := func(hook reply) bool { return hook.at("paused").value == true }
	ref.post("/webhooks", obj{"url": to.URL + signedPath})
	to.next(answerWith(410, ""), answerWith(503, "", "Retry-After", "3600"), answering204, answerWith(503, ""))

	first := ref.note("One.").seq()
	assert.Contains(t, ref.webhookWhen("webhook", paused).str("status.error"), "410")
	ref.note("Two.")
	ref.patch("/webhooks/webhook", `{"paused": false}`).lacks("status.error")
	ref.failing("webhook").shows(`{"paused": false}`)

	db := ref.connect()
	var waitsAnHour bool
	require.NoError(t, db.QueryRow(t.Context(),
		`UPDATE webhooks SET failing_since = now() - interval '73 hours', failures = 500 RETURNING retry_at > now() + interval '55 minutes'`).Scan(&waitsAnHour))
	assert.True(t, waitsAnHour)
	ref.try("POST", "/webhooks/webhook/tests", nil).expect(200) // It works, which ends the wait.
	assert.Contains(t, ref.webhookWhen("webhook", paused).str("status.error"), "three days")
	assert.Len(t, to.take(), 4)

	ref.patch("/webhooks/webhook", obj{"url": moved.URL, "paused": false})
	ref.delivered("webhook", first+1)
	assert.Equal(t, []int{first, first + 1}, seqsOf(moved.take()))
}

func TestDaysForWhichTheServerWasOffDoNotPauseAWebhook(t *testing.T) {
	t.Parallel()
	ref, to := hookedGame(t), newReceiver(t)
	ref.post("/webhooks", obj{"url": to.URL})
	to.next(answerWith(503, "", "Retry-After", "3600"), answerWith(502, "", "Retry-After", "3600"))
	ref.note("Good night.")
	ref.failing("webhook")

	_, err := ref.connect().Exec(t.Context(), `UPDATE webhooks SET failing_since = now() - interval '7 days', retry_at = now()`)
	require.NoError(t, err)
	ref.webhookWhen("webhook", func(hook reply) bool { return strings.Contains(hook.str("status.error"), "502") }).shows(`{"paused": false}`)
}

func TestAnEntryThatTheReceiverRefusesCanBeSkipped(t *testing.T) {
	t.Parallel()
	ref, to := hookedGame(t), newReceiver(t)
	ref.post("/webhooks", obj{"url": to.URL})
	to.next(answerWith(413, "", "Retry-After", "3600"))
	ref.note("The miller lives.", obj{"hidden": true})
	refused, last := ref.note("Too long.").seq(), ref.note("Short.").seq()
	require.Equal(t, refused-1, ref.failing("webhook").num("status.seq"))

	ref.try("PATCH", "/webhooks/webhook", obj{"skip_to": last + 1}).invalid("/skip_to")
	ref.patch("/webhooks/webhook", obj{"skip_to": refused}).lacks("status.error")
	ref.delivered("webhook", last)
	assert.Equal(t, last, ref.patch("/webhooks/webhook", obj{"skip_to": refused}).num("status.seq"), "it never goes back")
	assert.Equal(t, []int{refused, last}, seqsOf(to.take()))
}

func TestAStalledReceiverHoldsUpNeitherPlayNorAnotherWebhook(t *testing.T) {
	t.Parallel()
	ref, slow, quick := hookedGame(t), newReceiver(t), newReceiver(t)
	other := ref.via(deliveringServer(t, ref.server.database, api.Config{}))
	ref.post("/webhooks", obj{"id": "slow", "url": slow.URL})
	ref.post("/webhooks", obj{"id": "quick", "url": quick.URL})
	held, begun, letGo := stall()
	slow.next(held)

	first := ref.note("One.").seq()
	<-begun
	last := other.note("Two.").seq()
	ref.delivered("quick", last)
	time.Sleep(8 * time.Second) // Longer than a lease, which the other server would take if it were not renewed.
	assert.Equal(t, []int{first}, seqsOf(slow.take()))

	letGo()
	ref.delivered("slow", last)
	assert.Equal(t, []int{last}, seqsOf(slow.take()))
}

func TestAnEditStopsWhatWasBeingSentUnderTheOldSettings(t *testing.T) {
	t.Parallel()
	ref, to := hookedGame(t), newReceiver(t)
	ref.post("/webhooks", obj{"url": to.URL, "view": "referee", "paused": true})
	first := ref.note("One.").seq()
	ref.note("The miller lives.", obj{"hidden": true})
	last := ref.note("Three.").seq()
	held, begun, letGo := stall()
	to.next(held)

	ref.patch("/webhooks/webhook", `{"paused": false}`)
	<-begun
	ref.patch("/webhooks/webhook", `{"view": "player"}`)
	letGo()
	ref.delivered("webhook", last)
	assert.Equal(t, []int{first, last}, slices.Compact(seqsOf(to.take())))
}

func TestTwoServersDeliverEachEntryOnceAndInOrder(t *testing.T) {
	t.Parallel()
	const callers, each = 4, 25
	ref, to := hookedGame(t), newReceiver(t)
	servers := []client{ref, ref.via(deliveringServer(t, ref.server.database, api.Config{}))}
	start := ref.post("/webhooks", obj{"url": to.URL}).num("status.seq")

	var playing sync.WaitGroup
	for i := range callers {
		playing.Go(func() {
			for range each {
				assert.Equal(t, 201, servers[i%2].try("POST", "/rolls", `{"notation": "d6"}`).status)
			}
		})
	}
	playing.Wait()
	ref.delivered("webhook", start+callers*each)

	seqs := seqsOf(to.take())
	require.Len(t, seqs, callers*each)
	for i, seq := range seqs {
		require.Equal(t, start+1+i, seq)
	}
}
