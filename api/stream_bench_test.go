//go:build linux

package api_test

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"tenfoot/api"
	"tenfoot/store/pgtest"
)

// benchCampaign calls a campaign with none of the tests' checks, which would be measured too.
type benchCampaign struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

func (c *benchCampaign) header() http.Header {
	return http.Header{"Authorization": {"Bearer " + c.Token}}
}

func (c *benchCampaign) post(b *testing.B, url, body string) []byte {
	request, err := http.NewRequestWithContext(b.Context(), http.MethodPost, url, strings.NewReader(body))
	require.NoError(b, err)
	request.Header = c.header()
	response, err := http.DefaultClient.Do(request)
	require.NoError(b, err)
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	require.NoError(b, err)
	require.Equal(b, http.StatusCreated, response.StatusCode, "%s", reply)
	return reply
}

func newBenchCampaign(b *testing.B, server string) *benchCampaign {
	c := new(benchCampaign)
	require.NoError(b, json.Unmarshal(c.post(b, server+"/v1/campaigns", `{"name": "Measured"}`), c))
	return c
}

func (c *benchCampaign) roll(b *testing.B, server string) {
	c.post(b, server+"/v1/campaigns/"+c.ID+"/rolls", `{"notation": "3d6"}`)
}

func (c *benchCampaign) listen(b *testing.B, server string) *listener {
	return openStream(b.Context(), b, http.DefaultClient, server+"/v1/campaigns/"+c.ID+"/stream", c.header())
}

// BenchmarkStreamAcrossServers times an entry from the start of its write on one server to a listener on another.
// Each write follows the last at once, so it waits out the pause between hints. The aim is under 50 ms.
func BenchmarkStreamAcrossServers(b *testing.B) {
	here := ownServer(b, api.Config{})
	campaign := newBenchCampaign(b, here.URL)
	stream := campaign.listen(b, here.sibling(b, api.Config{}).URL)
	var written, heard []time.Duration
	for b.Loop() {
		start := time.Now()
		campaign.roll(b, here.URL)
		written = append(written, time.Since(start))
		stream.entry()
		heard = append(heard, time.Since(start))
	}
	median := func(times []time.Duration) float64 {
		slices.Sort(times)
		return times[len(times)/2].Seconds() * 1000
	}
	b.ReportMetric(median(heard), "median-ms")
	b.ReportMetric(median(heard)/median(written), "heard/written")
}

// BenchmarkIdleStreams weighs the real program with 2,000 streams, five to a campaign, each of which
// has carried an entry. The aim is under 150 MB.
func BenchmarkIdleStreams(b *testing.B) {
	const campaigns, each = 400, 5
	program := filepath.Join(b.TempDir(), "tenfoot")
	built, err := exec.Command("go", "build", "-o", program, "../cmd/tenfoot").CombinedOutput()
	require.NoError(b, err, "%s", built)

	for b.Loop() {
		server, process := startProgram(b, program)
		before := residentMB(b, process)
		for range campaigns {
			campaign := newBenchCampaign(b, server)
			var streams [each]*listener
			for i := range streams {
				streams[i] = campaign.listen(b, server)
			}
			campaign.roll(b, server)
			for _, stream := range streams {
				stream.entry()
			}
		}
		after := residentMB(b, process)
		b.ReportMetric(after, "server-MB")
		b.ReportMetric(after-before, "streams-MB")
		require.NoError(b, process.Kill())
	}
}

func startProgram(b *testing.B, program string) (url string, process *os.Process) {
	cmd := exec.CommandContext(b.Context(), program, "serve", "--addr", "127.0.0.1:0")
	cmd.Env = []string{"DATABASE_URL=" + pgtest.URL(b), "TENFOOT_RATE_LIMIT=0"}
	log, err := cmd.StderrPipe()
	require.NoError(b, err)
	require.NoError(b, cmd.Start())
	b.Cleanup(func() { _ = cmd.Wait() }) // It can only report the kill.
	listening := regexp.MustCompile(`msg=listening .*url=(\S+)`)
	for lines := bufio.NewScanner(log); url == ""; {
		require.True(b, lines.Scan(), "the server did not start")
		if match := listening.FindStringSubmatch(lines.Text()); match != nil {
			url = match[1]
		}
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()
	return url, cmd.Process
}

func residentMB(b *testing.B, process *os.Process) float64 {
	memory, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", process.Pid))
	require.NoError(b, err)
	var size, resident int
	_, err = fmt.Sscan(string(memory), &size, &resident)
	require.NoError(b, err)
	return float64(resident*os.Getpagesize()) / 1e6
}
