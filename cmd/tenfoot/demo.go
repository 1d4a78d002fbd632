package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json"

	"tenfoot/domain/ident"
	"tenfoot/store"
)

const demoText = `
The sample campaign is ready. Play it in a browser:

  Referee: %s
  Player:  %s

Or, in another terminal, %s:

  %s

For the commands in the README, with the referee's token and a player's:

  export TENFOOT=%s TOKEN=%s PLAYER_TOKEN=%s

`

// printDemo writes shell commands to paste. They hold tokens, so they never go to the log.
func printDemo(out io.Writer, serverURL string, demo store.Demo) error {
	base := fmt.Sprintf("%s/v1/campaigns/%s", serverURL, demo.Campaign)
	curl := "curl -H " + shellWord("Authorization: Bearer "+demo.Referee) + " -H 'Accept: text/plain' "

	aim, command := "read its journal", curl+shellWord(base+"/journal")
	if demo.Room != "" {
		// Forced, so that the line still works once the searcher has exhausted the room.
		search, err := json.Marshal(struct {
			Characters []ident.ID `json:"characters"`
			Area       string     `json:"area,omitempty"`
			Force      bool       `json:"force"`
		}{[]ident.ID{demo.Searcher}, demo.Area, true})
		if err != nil {
			return err
		}
		aim = "search a room"
		command = curl + "-H 'Content-Type: application/json' -d " + shellWord(string(search)) + " " + shellWord(base+"/excursions/current/searches")
	}
	link := serverURL + "/#token="
	_, err := fmt.Fprintf(out, demoText, link+demo.Referee, link+demo.Player, aim, command, shellWord(base), shellWord(demo.Referee), shellWord(demo.Player))
	return err
}

// shellWord quotes text for a POSIX shell, if it needs quoting.
func shellWord(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:"
	if text != "" && strings.Trim(text, plain) == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
