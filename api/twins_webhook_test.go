package api_test

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"
)

// sameWebhooks checks that the players' webhooks of both twins were sent the same, up to a public entry.
func (p *twins) sameWebhooks(seq int) {
	var heard [2][]string
	for i, w := range p.both {
		w.ref.delivered("webhook", seq)
		w.ref.delivered("discord", seq)
		for _, got := range w.webhooks.take() {
			heard[i] = append(heard[i], fmt.Sprintln(got.method, got.path, timestamp.ReplaceAllString(got.body, "TIME")))
		}
		slices.Sort(heard[i]) // The two webhooks keep no order between them.
	}
	require.NotEmpty(p.t, heard[0])
	require.Equal(p.t, heard[0], heard[1], "players can tell the twins apart by their webhooks, at entry %d", seq)
}
