package store

import (
	"fmt"
	"io"
	"strings"

	"github.com/golang-migrate/migrate/v4/database"
)

// atomicMigrations records each version in the transaction of the migration itself.
// Left alone, golang-migrate marks the version dirty first, and after a failure or
// a kill no server would start until someone had repaired the mark by hand.
type atomicMigrations struct {
	database.Driver

	schema string
	next   int
}

func (d *atomicMigrations) SetVersion(version int, dirty bool) error {
	if dirty {
		d.next = version
		return nil
	}
	return d.Driver.SetVersion(version, false)
}

func (d *atomicMigrations) Run(migration io.Reader) error {
	record := fmt.Sprintf("\n;DELETE FROM schema_migrations; INSERT INTO schema_migrations VALUES (%d, false)", d.next)
	return d.Driver.Run(io.MultiReader(strings.NewReader(inSchema(d.schema)), migration, strings.NewReader(record)))
}
