package api_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"tenfoot/api"
)

// No server on the shared database delivers webhooks, so these addresses are never dialled.
const (
	discordURL = "https://discord.com/api/webhooks/1/s3cr3t"
	otherURL   = "https://bot.example/hooks/s3cr3t?key=s3cr3t"
)

func TestAWebhookReadsBackMaskedAndShowsItsSecretOnce(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	ref.note("This came before.")

	made := ref.post("/webhooks", obj{"url": " " + otherURL + "\n"})
	assert.Regexp(t, `^whsec_[A-Za-z0-9+/]{43}=$`, made.str("secret"))
	assert.Equal(t, ref.base+"/webhooks/webhook", made.header.Get("Location"))
	ref.get("/webhooks/webhook").is(`{"id": "webhook", "url": "https://bot.example/…", "paused": false,
		"status": {"seq": 1}, "effective": {"format": "json", "view": "player"}}`)
	ref.patch("/webhooks/webhook", `{"view": "referee"}`).lacks("secret")

	chat := ref.post("/webhooks", obj{"url": discordURL})
	chat.shows(`{"id": "discord", "effective": {"format": "discord"}}`)
	chat.lacks("secret", "format")
	assert.NotEqual(t, made.str("secret"), ref.patch("/webhooks/discord", obj{"url": otherURL}).str("secret"))

	assert.Equal(t, []string{"discord", "webhook"}, ref.all("/webhooks?limit=1").pluck("id"))
	assert.NotContains(t, made.raw+ref.get("/webhooks").raw+ref.get("/archive").raw, "s3cr3t")
	assert.NotContains(t, ref.get("/archive").raw, "bot.example")
}

func TestEachFormOfDiscordsAddressIsKnown(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	for _, url := range []string{
		discordURL + "?thread_id=2", "https://ptb.discord.com/api/v10/webhooks/1/a-B_c", "https://canary.discord.com/api/webhooks/1/a/", "https://DiscordApp.com/api/webhooks/1/a",
	} {
		assert.Equal(t, "discord", ref.post("/webhooks", obj{"url": url}).str("effective.format"), url)
	}
	assert.Equal(t, "json", ref.post("/webhooks", obj{"url": "https://discord.com.example/api/webhooks/1/a"}).str("effective.format"))
	assert.Contains(t, ref.try("POST", "/webhooks", obj{"url": "https://discord.com/channels/1/2"}).invalid("/url").raw, "Copy Webhook URL")
}

func TestWhatGetGivesOfAWebhookCanBeSentBack(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	ref.post("/webhooks", obj{"id": "chat", "url": discordURL, "view": "referee"})
	read := ref.get("/webhooks/chat")

	ref.with("If-Match", read.etag()).patch("/webhooks/chat", read.raw).is(read.raw)
	ref.patch("/webhooks/chat", `{"view": null, "paused": true}`).shows(`{"paused": true, "effective": {"format": "discord", "view": "player"}}`)
	ref.with("If-Match", read.etag()).try("PATCH", "/webhooks/chat", `{}`).refused(412, "stale")
	ref.with("If-Match", read.etag()).try("DELETE", "/webhooks/chat", nil).refused(412, "stale")
	ref.delete("/webhooks/chat")
	ref.try("DELETE", "/webhooks/chat", nil).refused(404, "not_found")
}

func TestABadWebhookIsRefusedWithoutQuotingItsURL(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	ref.post("/webhooks", obj{"id": "kept", "url": otherURL})
	before := ref.get("/webhooks").raw

	for _, url := range []any{
		nil, "", "s3cr3t", "http://bot.example/s3cr3t", "https://127.0.0.1/s3cr3t", "https://localhost/s3cr3t", "ftp://bot.example/s3cr3t",
		"https://other.example/…", otherURL + strings.Repeat("x", 2000),
	} {
		assert.NotContains(t, ref.try("POST", "/webhooks", obj{"url": url}).invalid("/url").raw, "s3cr3t")
		assert.NotContains(t, ref.try("PATCH", "/webhooks/kept", obj{"url": url}).invalid("/url").raw, "s3cr3t")
	}
	ref.try("POST", "/webhooks", obj{"url": otherURL, "format": "slack"}).invalid("/format")
	ref.try("PATCH", "/webhooks/kept", obj{"view": "gm"}).invalid("/view")
	ref.try("PATCH", "/webhooks/kept", obj{"id": "other"}).invalid("/id")
	ref.try("POST", "/webhooks", obj{"id": "kept", "url": otherURL}).refused(409, "already_exists")
	assert.Equal(t, before, ref.get("/webhooks").raw)
}

func TestACampaignHasAtMostTenWebhooks(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	for n := range 10 {
		ref.post("/webhooks", obj{"url": fmt.Sprint(otherURL, n)})
	}
	assert.Contains(t, ref.try("POST", "/webhooks", obj{"url": otherURL}).invalid("").raw, "10 webhooks")
	ref.delete("/webhooks/webhook-4")
	assert.Equal(t, "webhook-4", ref.post("/webhooks", obj{"url": otherURL}).str("id"))
	ref.delete("")
}

func TestAnAddressIsCheckedAgainWhenItIsDialled(t *testing.T) {
	t.Parallel()
	to := newReceiver(t)
	strict := newCampaign(t)
	ref := strict.via(strict.server.sibling(t, api.Config{WebhookAllow: loopback, RateLimit: api.DefaultRateLimit}))
	ref.post("/webhooks", obj{"url": to.URL + signedPath})

	assert.Contains(t, strict.try("POST", "/webhooks/webhook/tests", nil).expect(200).str("error"), "may not reach")
	assert.Empty(t, to.take())
	to.next(vanish) // It leaves no idle connection behind.
	assert.Contains(t, ref.try("POST", "/webhooks/webhook/tests", nil).expect(200).str("error"), "hung up")
	assert.Len(t, to.take(), 1)

	to.Close()
	assert.InDelta(t, 20, ref.untilLimited("POST", "/webhooks/webhook/tests"), 5)
}
