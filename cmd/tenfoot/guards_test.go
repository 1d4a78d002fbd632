//go:build unix

package main

import (
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/store/pgtest"
)

func TestMetricsGoByRoutePatternOnTheirOwnAddress(t *testing.T) {
	t.Parallel()
	server := shell{"DATABASE_URL=" + pgtest.URL(t), "TENFOOT_METRICS_ADDR=127.0.0.1:0"}.start(t, "serve")
	public, private := server.url(t), server.await(t, &server.stderr, `msg="serving metrics" url=(\S+)/metrics\n`)

	call(t, "GET", public+"/v1/campaigns/fen/journal", "", "")
	call(t, "GET", public+"/v1/campaigns/fell/journal", "", "")
	call(t, "BREW", public+"/teapot", "", "")
	for _, url := range []string{public + "/metrics", public + "/debug/pprof/", private + "/healthz", private + "/debug/pprof/cmdline"} {
		status, _ := call(t, "GET", url, "", "")
		assert.Equal(t, http.StatusNotFound, status, url)
	}

	// A request is counted before it is logged, and both may come after its reply.
	server.await(t, &server.stderr, `(?s)(msg=request .*){5}`)
	_, metrics := call(t, "GET", private+"/metrics", "", "")
	assert.Contains(t, metrics, `tenfoot_http_requests_total{method="GET",route="/v1/campaigns/{campaign}/journal",status="401"} 2`)
	assert.Contains(t, metrics, `tenfoot_http_request_duration_seconds_count{method="other",route="none"} 1`)
	assert.NotRegexp(t, "/fen|/fell|teapot|BREW", metrics)
}

func TestTheSettingsForRateLimitsAndProxiesTakeEffect(t *testing.T) {
	t.Parallel()
	database := "DATABASE_URL=" + pgtest.URL(t)
	for setting, limited := range map[string]bool{
		"TENFOOT_RATE_LIMIT=":                          true,
		"TENFOOT_RATE_LIMIT=0":                         false,
		"TENFOOT_TRUSTED_PROXIES=10.0.0.0/8,127.0.0.1": false,
	} {
		url, refused := shell{database, setting}.start(t, "serve").url(t), false
		for i := 0; i < 200 && !refused; i++ {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url+"/v1/me", nil)
			require.NoError(t, err)
			request.Header.Set("X-Forwarded-For", "192.0.2."+strconv.Itoa(i))
			response, err := http.DefaultClient.Do(request)
			require.NoError(t, err)
			require.NoError(t, response.Body.Close())
			refused = response.StatusCode == http.StatusTooManyRequests
		}
		assert.Equal(t, limited, refused, setting)
	}
	assert.Contains(t, shell{database, "TENFOOT_TRUSTED_PROXIES=nginx"}.fails(t, "serve"), "such as 10.0.0.0/8")
}
