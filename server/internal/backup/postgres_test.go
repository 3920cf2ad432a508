//go:build cluster

package backup

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
)

func emptyDatabase(t *testing.T) *store.Postgres {
	db, err := store.OpenPostgres(t.Context(), servicestest.Database(t))
	testutil.Must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func execute(t *testing.T, db *store.Postgres, statements string) {
	t.Helper()
	testutil.Must(t, db.Call(t.Context(), func(tx *store.Tx) error {
		_, err := tx.Exec(statements)
		return err
	}))
}

func TestNodesBackUpOnceBetweenThemThoughOneHasDiedAndOneFails(t *testing.T) {
	db := emptyDatabase(t)
	const every = 500 * time.Millisecond
	taken, err := db.TakeBackupTurn(t.Context(), "killed", every, every)
	testutil.Equal(t, taken, true, err)

	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	var nodes sync.WaitGroup
	var log testutil.Log
	start := time.Now()
	for i := range 4 {
		data := datadir.Dir(t.TempDir())
		if i == 0 {
			testutil.WriteFile(t, scheduledFolder(data), "a file is in the way")
		}
		nodes.Go(func() {
			Schedule{Every: every, Keep: 9}.RunOnPostgres(ctx, data, db, slog.New(slog.NewTextHandler(&log, nil)))
		})
	}
	made := func() int { return strings.Count(log.String(), "made a backup") }
	for made() < 3 && sleep(ctx, 10*time.Millisecond) {
	}
	stop()
	nodes.Wait()
	if most := int(time.Since(start) / every); made() < 3 || made() > most {
		t.Errorf("%d backups, want from 3 to %d:\n%s", made(), most, log.String())
	}
}

func TestARestoreWhoseCommitFailsLeavesTheFolderAsItWas(t *testing.T) {
	db, data, file := emptyDatabase(t), datadir.Dir(t.TempDir()), filepath.Join(t.TempDir(), "world.zip")
	settings := filepath.Join(string(data), "server.yaml")
	testutil.WriteFile(t, settings, "old")
	_, err := CreateFromPostgres(t.Context(), data, db, file)
	testutil.Must(t, err)
	testutil.WriteFile(t, settings, "new")
	execute(t, db, `
		CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'disk full'; END $$;
		CREATE CONSTRAINT TRIGGER late AFTER UPDATE ON world INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fault()`)

	_, err = RestoreToPostgres(t.Context(), data, db, file, true)
	testutil.ErrorContains(t, err, "disk full")
	testutil.Equal(t, testutil.ReadFile(t, settings), "new")
	entries, err := os.ReadDir(string(data))
	testutil.Must(t, err)
	testutil.Equal(t, len(entries), 2, "the settings and the lock:", entries)
}
