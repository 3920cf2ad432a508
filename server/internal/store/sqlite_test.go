package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pressly/goose/v3"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "wildbond.db") }

func open(t testing.TB, path string) store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// execute changes a database behind the store's back.
func execute(t testing.TB, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer db.Close()
	_, err = db.Exec(statement)
	must(t, err)
}

func TestARefusedDatabaseIsLeftUntouched(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(t *testing.T, path string)
		want  string
	}{
		"newer": {func(t *testing.T, path string) {
			execute(t, path, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1); PRAGMA journal_mode = DELETE`)
		}, "newer Wildbond (format 999"},
		"not a database": {func(t *testing.T, path string) {
			must(t, os.WriteFile(path, bytes.Repeat([]byte("hello "), 1000), 0o600))
		}, "damaged"},
		"overwritten page": {func(t *testing.T, path string) {
			data, err := os.ReadFile(path)
			must(t, err)
			copy(data[len(data)-4096:], bytes.Repeat([]byte{0xAB}, 4096))
			must(t, os.WriteFile(path, data, 0o600))
		}, "damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			path := newPath(t)
			db := open(t, path)
			addPlayer(t, db, "ash")
			must(t, db.Close())
			c.spoil(t, path)
			before, err := os.ReadFile(path)
			must(t, err)

			_, err = store.Open(t.Context(), path)
			testutil.ErrorContains(t, err, c.want)
			if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestAPathMayHoldWhatAURLGivesMeaningTo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "100% wild #1 é.db")
	db := open(t, path)
	addPlayer(t, db, "ash")
	must(t, db.Close())
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		t.Errorf("nothing was written at the path: %v", err)
	}
}

func TestAReleasedDatabaseWithCopiedPetsOpensWhole(t *testing.T) {
	const save = `{"bag":[{},{"item":"charm","count":1,"pet":{"id":"b"}}],"mail":[{"id":"l","holds":{"pet":{"id":"c"}}}],"pets":[{"id":"a","name":"a"}],"activePetId":"a"}`
	path := newPath(t)
	const ash, copied, damaged store.AccountID = 1, 2, 3
	old, err := sql.Open("sqlite", path)
	must(t, err)
	migrator, err := goose.NewProvider(goose.DialectSQLite3, old, os.DirFS("migrations/sqlite"))
	must(t, err)
	_, err = migrator.UpTo(t.Context(), 6)
	must(t, errors.Join(err, old.Close()))
	for id, document := range map[store.AccountID]string{ash: save, copied: save, damaged: "first"} {
		execute(t, path, fmt.Sprintf(`INSERT INTO accounts (id, name, name_key, password_hash, role, created) VALUES (%[1]d, 'p%[1]d', 'p%[1]d', '', 'player', 0);
			INSERT INTO characters (account, revision, document) VALUES (%[1]d, 1, '%[2]s')`, id, document))
	}

	db := open(t, path)
	wantDocument(t, db, ash, save)
	wantDocument(t, db, damaged, "first")
	now, err := db.Character(t.Context(), copied)
	must(t, err)
	var ids []protocol.PetID
	for _, rest := range strings.Split(string(now.Document), `{"id":"`)[1:] {
		id, _, _ := strings.Cut(rest, `"`)
		ids = append(ids, protocol.PetID(id))
	}
	b, c, a := ids[0], ids[2], ids[3]
	testutil.Equal(t, strings.NewReplacer(string(a), "a", string(b), "b", string(c), "c").Replace(string(now.Document)), save)
	testutil.Contains(t, string(now.Document), `"name":"a"`, `"activePetId":"`+string(a))
	wantOutcomes(t, db, []store.Commit{holding(2, claim(t, db, ash), "a", "b", "c"), holding(2, claim(t, db, copied), a, b, c)}, store.Stored, store.Stored)
	wantOutcomes(t, db, []store.Commit{holding(2, claim(t, db, damaged), "c")}, store.Doubled)
}

// sqliteFile is a site.
type sqliteFile string

func (f sqliteFile) connect(ctx context.Context) (store.Store, error) {
	return store.Open(ctx, string(f))
}

func (f sqliteFile) open(t *testing.T) store.Store { return open(t, string(f)) }

func (f sqliteFile) fail(t *testing.T, change, table, when string) (mend func()) {
	execute(t, string(f), fmt.Sprintf(`CREATE TRIGGER on_%s BEFORE %[1]s ON %s WHEN %s BEGIN SELECT RAISE(ABORT, 'disk full'); END`, change, table, when))
	return func() { execute(t, string(f), `DROP TRIGGER on_`+change) }
}
