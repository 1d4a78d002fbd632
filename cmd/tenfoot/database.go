package main

import (
	"context"
	"errors"
	"log/slog"

	"tenfoot/store"
	"tenfoot/store/localpg"
)

type databaseFlags struct {
	DatabaseURL string `env:"DATABASE_URL" placeholder:"URL" help:"Postgres to use, as a URL or key=value pairs. Without it, Tenfoot runs a private one."`
	DataDir     string `env:"TENFOOT_DATA_DIR" placeholder:"DIR" help:"Folder of the private Postgres. The default is ~/.local/share/tenfoot, ~/Library/Application Support/tenfoot on macOS, and /var/lib/tenfoot for root."`
}

// withDatabase runs a short job on the database, whether or not a server is using it.
func (f databaseFlags) withDatabase(ctx context.Context, log *slog.Logger, job func(url string) error) error {
	if f.DatabaseURL != "" {
		return job(f.DatabaseURL)
	}
	localpg.ClearEnvironment()
	url, release, err := localpg.Borrow(ctx, localpg.Config{Dir: f.DataDir, Log: log})
	if err != nil {
		return err
	}
	return errors.Join(job(url), release())
}

func openStore(ctx context.Context, url string) (*store.Store, error) {
	if err := store.Migrate(ctx, url); err != nil {
		return nil, err
	}
	return store.Open(ctx, url)
}

type migrateCommand struct {
	databaseFlags
}

func (c *migrateCommand) Run(ctx context.Context, log *slog.Logger) error {
	return c.withDatabase(ctx, log, func(url string) error {
		if err := store.Migrate(ctx, url); err != nil {
			return err
		}
		log.Info("the schema is up to date")
		return nil
	})
}
