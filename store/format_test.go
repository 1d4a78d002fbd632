package store_test

import (
	"reflect"
	"regexp"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tenfoot/domain"
	"tenfoot/domain/table"
	"tenfoot/store/pgtest"
)

// A field without a name of its own would be stored under its Go name, and lost when that is changed.
func TestEveryStoredFieldHasAnExplicitName(t *testing.T) {
	named := regexp.MustCompile(`^([a-z][a-z0-9_]*(,|$)|-$)`)
	seen := map[reflect.Type]bool{}
	var check func(reflect.Type)
	check = func(typ reflect.Type) {
		for typ.Kind() == reflect.Pointer || typ.Kind() == reflect.Slice || typ.Kind() == reflect.Map {
			typ = typ.Elem()
		}
		if seen[typ] || typ.Kind() != reflect.Struct || typ.PkgPath() == "time" || typ.Implements(reflect.TypeFor[json.MarshalerTo]()) {
			return
		}
		seen[typ] = true
		for field := range typ.Fields() {
			if !field.Anonymous {
				assert.Regexp(t, named, field.Tag.Get("json"), "%s.%s", typ, field.Name)
			}
			check(field.Type)
		}
	}
	for _, stored := range []any{
		domain.Settings{},
		domain.Outline{},
		domain.KeyedRoom{},
		table.Table{},
		table.Used{},
		domain.Character{},
		domain.Excursion{},
		domain.RoomMarks{},
		domain.DungeonMarks{},
		domain.Journaled{},
	} {
		check(reflect.TypeOf(stored))
	}
}

// Later releases must read these keys and fields. Add to them; never rename one.
func TestPlayIsStoredUnderTheseKeysAndNames(t *testing.T) {
	t.Parallel()
	m := openMetered(t, pgtest.URL(t))
	m.enter(2)
	m.search(1, 1)
	m.search(1, 4)

	rows, err := m.Pool().Query(t.Context(), `SELECT key || ' ' || doc FROM play_records WHERE key !~ 'hulda|sefi|tobin' ORDER BY key`)
	require.NoError(t, err)
	records, err := pgx.CollectRows(rows, pgx.RowTo[string])
	require.NoError(t, err)
	assert.Equal(t, []string{
		`adventurers {"ids":["maud","tobin","hulda","sefi"]}`,
		`character/maud {"id":"maud","name":"Maud","ancestry":"human","status":"active"}`,
		`dungeon_marks/chain {"entered":true}`,
		`excursion/000000001 {"id":1,"dungeon":"chain","status":"open","procedure":"bx","clock":{"now":1200},"party":[` +
			`{"character":"maud","room":"1"},{"character":"tobin","room":"0"},{"character":"hulda","room":"0"},{"character":"sefi","room":"0"}]}`,
		`open {"ids":[1]}`,
		`room_marks/chain/0 {"visited":true}`,
		`room_marks/chain/1 {"visited":true,"discovered":["something-hidden-d19eedd0"]}`,
		`searches/000000001/1 {"records":[{"character":"maud","last_face":4,"next_turn":2}],"scavenged":["maud"]}`,
		`whereabouts/maud {"excursion":1}`,
	}, records)
}
