package api_test

import (
	"bufio"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
)

// All that follows is quoted in docs/integrating.md.

// Table is one token's way to a campaign, whose URL ends in /v1/campaigns/ID.
type Table struct{ URL, Token string }

// again makes a request until use succeeds, the server refuses, or ctx ends.
func (t Table) again(ctx context.Context, method, path, body string, header http.Header, use func(io.Reader) error) error {
	header.Set("Authorization", "Bearer "+t.Token)
	for {
		request, err := http.NewRequestWithContext(ctx, method, t.URL+path, strings.NewReader(body))
		if err != nil {
			return err
		}
		request.Header = header.Clone()
		if reply, err := http.DefaultClient.Do(request); err == nil {
			status, done := reply.StatusCode, false
			if status < 300 {
				done = use(reply.Body) == nil
			} else if status < 500 && status != http.StatusTooManyRequests {
				problem, _ := io.ReadAll(reply.Body)
				done, err = true, fmt.Errorf("refused: %s", problem)
			}
			reply.Body.Close()
			if done {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Second):
		}
	}
}

// Play makes one move. Every try has the same key, so the dice are rolled once.
func (t Table) Play(ctx context.Context, path, body string) (entry Entry, err error) {
	header := http.Header{"Idempotency-Key": {rand.Text()}}
	err = t.again(ctx, "POST", path, body, header, func(reply io.Reader) error { return json.UnmarshalRead(reply, &entry) })
	return entry, err
}

// Follow shows each entry after a seq once, however often the connection drops.
func (t Table) Follow(ctx context.Context, after int, show func(Entry)) error {
	header := http.Header{"Last-Event-Id": {fmt.Sprint(after)}}
	return t.again(ctx, "GET", "/stream", "", header, func(stream io.Reader) error {
		for lines := bufio.NewReader(stream); ; {
			line, err := lines.ReadString('\n')
			if err != nil {
				return err // A line that was cut short comes again, whole.
			}
			if data, ok := strings.CutPrefix(line, "data: "); ok {
				var entry Entry
				if err := json.Unmarshal([]byte(data), &entry); err != nil {
					return err
				}
				show(entry)
				header.Set("Last-Event-Id", fmt.Sprint(entry.Seq))
			}
		}
	})
}

// Entry has just the fields that a dice tray needs.
type Entry struct {
	Seq    int `json:"seq"`
	Events []struct {
		Rolls []struct {
			Dice []Die `json:"dice"`
		} `json:"rolls"`
	} `json:"events"`
}

type Die struct {
	Sides int  `json:"sides"`
	Face  int  `json:"face"`
	Kept  bool `json:"kept"`
}

// Dice is what to hand to the VTT, for it to land each die on its face.
func (e Entry) Dice() (dice []Die) {
	for _, event := range e.Events {
		for _, roll := range event.Rolls {
			dice = append(dice, roll.Dice...)
		}
	}
	return dice
}
