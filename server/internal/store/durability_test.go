package store_test

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

func newPath(t *testing.T) string { return filepath.Join(t.TempDir(), "wildbond.db") }

var must = testutil.Must

func open(t *testing.T, path string) store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), path)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// execute changes a database behind the store's back.
func execute(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	defer db.Close()
	_, err = db.Exec(statement)
	must(t, err)
}

func player(name string) store.NewAccount {
	return store.NewAccount{
		Account:   store.Account{Name: name, Key: name, Role: protocol.RolePlayer},
		Character: &store.Save{Revision: 1, Document: []byte("first")},
	}
}

func addPlayer(t *testing.T, db store.Store, name string) store.AccountID {
	t.Helper()
	id, err := db.CreateAccount(t.Context(), player(name))
	must(t, err)
	return id
}

func wantDocument(t *testing.T, db store.Store, id store.AccountID, want string) {
	t.Helper()
	save, err := db.Character(t.Context(), id)
	must(t, err)
	testutil.Equal(t, string(save.Document), want)
}

func TestRegistrationIsWholeOrNotAtAll(t *testing.T) {
	path := newPath(t)
	db := open(t, path)
	execute(t, path, `CREATE TRIGGER full BEFORE INSERT ON characters BEGIN SELECT RAISE(FAIL, 'no room'); END`)
	if _, err := db.CreateAccount(t.Context(), player("ash")); err == nil {
		t.Fatal("the account was made although its character was not")
	}
	if _, err := db.Account(t.Context(), "ash"); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("looking the account up: %v, want ErrNotFound", err)
	}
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

func TestANewDatabaseCanBeOpenedByManyAtOnce(t *testing.T) {
	path := newPath(t)
	var openers sync.WaitGroup
	for range 4 {
		openers.Go(func() {
			db, err := store.Open(t.Context(), path)
			if err != nil {
				t.Error(err)
				return
			}
			db.Close()
		})
	}
	openers.Wait()
}
