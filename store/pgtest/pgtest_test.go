package pgtest

import (
	"os"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) { os.Exit(Main(m)) }

func TestEachTestHasAMigratedDatabaseOfItsOwnUntilItEnds(t *testing.T) {
	var used []string
	for range 2 {
		t.Run("a test", func(t *testing.T) {
			url := URL(t)
			used = append(used, url)
			conn, err := pgx.Connect(t.Context(), url)
			require.NoError(t, err)
			defer conn.Close(t.Context())

			emptied, err := conn.Exec(t.Context(), "DELETE FROM schema_migrations")
			require.NoError(t, err)
			assert.EqualValues(t, 1, emptied.RowsAffected())
		})
	}

	for _, url := range used {
		_, err := pgx.Connect(t.Context(), url)
		require.ErrorContains(t, err, "does not exist")
	}
}

func TestEveryFormOfConnectionStringCanNameAnotherDatabase(t *testing.T) {
	for _, url := range []string{
		"postgres://ref@db/old",
		"postgres://ref@db",
		"postgresql://ref@db:5432/old?sslmode=disable",
		"postgres://ref@/?host=db&dbname=old",
		"host=db user=ref dbname=old",
	} {
		config, err := pgx.ParseConfig(withDatabase(url, "fresh"))
		require.NoError(t, err, url)
		assert.Equal(t, []string{"db", "ref", "fresh"}, []string{config.Host, config.User, config.Database}, url)
	}
}
