package api_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAClientThatSendsAllOfAHugeBodyFirstStillGetsItsRefusal(t *testing.T) {
	t.Parallel()
	ref := newCampaign(t)
	body := strings.Repeat(" ", 20<<20)

	for authorization, status := range map[string]int{ref.header.Get("Authorization"): 413, "Bearer wrong": 401} {
		conn, err := net.Dial("tcp", ref.server.Listener.Addr().String())
		require.NoError(t, err)
		_, err = fmt.Fprintf(conn, "POST %s/notes HTTP/1.1\r\nHost: test\r\nAuthorization: %s\r\nContent-Length: %d\r\n\r\n%s",
			ref.base, authorization, len(body), body)
		require.NoError(t, err)
		response, err := http.ReadResponse(bufio.NewReader(conn), nil)
		require.NoError(t, err)
		assert.Equal(t, status, response.StatusCode)
		require.NoError(t, response.Body.Close())
		require.NoError(t, conn.Close())
	}
}
