//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/store/pgtest"
)

// example is a fenced sh block, and the text block that may follow it with lines of its output.
var example = regexp.MustCompile("(?s)```sh\n(.*?)```\n(?:```text\n(.*?)```)?")

// TestTheManualsCommandsWork runs each page's examples in one shell, on a sample campaign of its own.
// In the output shown, "…" stands for any text.
func TestTheManualsCommandsWork(t *testing.T) {
	t.Parallel()
	const root = "../.."
	readme := readPage(t, root+"/README.md")
	serve := regexp.MustCompile(`(?m)^go run \./cmd/tenfoot (.*)$`).FindStringSubmatch(readme)
	shorthand := regexp.MustCompile(`(?m)^tf\(\) .*$`).FindString(readme)
	require.NotEmpty(t, serve)
	require.NotEmpty(t, shorthand)

	pages, err := filepath.Glob(root + "/docs/*.md")
	require.NoError(t, err)
	for _, page := range append(pages, root+"/README.md") {
		var commands, outputs []string
		for _, match := range example.FindAllStringSubmatch(readPage(t, page), -1) {
			if !strings.HasPrefix(match[1], "go ") {
				commands, outputs = append(commands, match[1]), append(outputs, match[2])
			}
		}
		if len(commands) == 0 {
			continue
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			server := shell{"DATABASE_URL=" + pgtest.URL(t)}.start(t, strings.Fields(serve[1])...)
			export := server.await(t, &server.stdout, `(export .*)\n`)

			const between = "\n-- next example --\n"
			cmd := exec.Command("/bin/sh", "-ec", export+"\n"+shorthand+"\n"+strings.Join(commands, "printf '"+between+"'\n"))
			cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "no_proxy=127.0.0.1")
			printed, err := cmd.CombinedOutput()
			require.NoError(t, err, "%s", printed)
			for i, output := range strings.Split(string(printed), between) {
				assert.Regexp(t, linesInOrder(outputs[i]), output, commands[i])
			}
		})
	}
}

func readPage(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

func linesInOrder(shown string) string {
	pattern := "(?m)"
	for line := range strings.Lines(shown) {
		pattern += "^" + strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSuffix(line, "\n")), "…", ".*") + "$(?s:.*)"
	}
	return pattern
}
