// Command tenfoot serves the API that keeps the books of dungeon exploration.
package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"tenfoot/api"
)

const description = `Tenfoot keeps the books of old-school dungeon exploration, over HTTP and JSON.

To try it, with no other set-up: tenfoot serve --demo`

type commands struct {
	Serve   serveCommand   `cmd:"" help:"Migrate the database and serve the API."`
	Migrate migrateCommand `cmd:"" help:"Bring the database's schema up to date, and exit."`
	Token   tokenCommand   `cmd:"" help:"Print a new referee's token for a campaign."`
	Health  healthCommand  `cmd:"" help:"Ask a running server whether it is ready."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

func main() {
	args := os.Args[1:]
	if len(args) == 0 {
		args = []string{"--help"}
	}
	unsetEmptySettings()
	parser := kong.Must(&commands{},
		kong.Name("tenfoot"),
		kong.Description(description),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 100}),
		kong.Vars{"rate_limit": strconv.Itoa(api.DefaultRateLimit)},
		kong.Bind(slog.New(slog.NewTextHandler(os.Stderr, nil))),
		kong.BindToProvider(untilSignalled),
	)
	command, err := parser.Parse(args)
	if err != nil {
		parser.Errorf(`%v (see "tenfoot --help")`, err)
		os.Exit(2)
	}
	parser.FatalIfErrorf(command.Run())
}

// unsetEmptySettings lets an empty variable, as Compose and .env files give, mean the default.
func unsetEmptySettings() {
	for _, setting := range os.Environ() {
		if name, value, _ := strings.Cut(setting, "="); value == "" && strings.HasPrefix(name, "TENFOOT_") {
			_ = os.Unsetenv(name) // At worst, the flag's parser reports the empty value.
		}
	}
}

// untilSignalled ends at the first signal to stop. A second one kills the process.
func untilSignalled() context.Context {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // It is ignored under nohup, and must stay so.
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop)
	return ctx
}
