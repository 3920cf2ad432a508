//go:build cluster

package main

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// onPostgres returns a host whose commands use an empty database.
func onPostgres(t *testing.T) (h *host, url string) {
	h, url = newHost(t), servicestest.Database(t)
	h.env = []string{"WILDBOND_DATABASE=" + url}
	return h, url
}

func connectTo(t *testing.T, url string) *store.Postgres {
	db, err := store.OpenPostgres(t.Context(), url)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

func TestCommandsWorkOnPostgreSQLAndLeaveTheFolderAlone(t *testing.T) {
	t.Parallel()
	h, url := onPostgres(t)
	h.run("check", 0, "holds no world yet", "No errors")
	h.run("account list", 1, "holds no world yet")
	h.run("backup "+filepath.Join(t.TempDir(), "world.zip"), 1, "holds no world yet")
	h.stdin = "secret"
	h.run("account add Ash --password-stdin", 0)
	h.run("account role Ash admin", 0)
	h.run("account password Ash --password-stdin", 0)
	h.run("account ban Ash for now", 0)
	h.env = []string{"WILDBOND_DATABASE=mistake"}
	h.run("account list --database "+url, 0, "Ash", "admin", "banned: for now")
	if _, err := os.Stat(h.data); err == nil {
		t.Error("a data folder was made")
	}
}

func TestAWorldMovesToPostgreSQLAndBack(t *testing.T) {
	t.Parallel()
	first, file := withAPet(t), filepath.Join(t.TempDir(), "world.zip")
	export := first.run("player export Ash", 0, "glimmer_hare")
	first.run("backup "+file, 0)

	h, url := onPostgres(t)
	h.run("restore "+file, 0, "Restored")
	testutil.Equal(t, h.run("player export Ash", 0), export)
	h.stdin = "secret"
	h.run("account add Wren --password-stdin", 0)
	h.run("backup "+file, 0)
	h.env = nil
	h.run("account list", 1, "no database in the data folder")

	last := newHost(t)
	last.run("restore "+file, 0)
	testutil.Equal(t, last.run("player export Ash", 0), export)
	testutil.Equal(t, testutil.ReadFile(t, last.data, "resources/world.yaml"), "name: Mine # my world")
	await[*protocol.Welcome](last, last.connect(last.serve("--listen 127.0.0.1:0"), &protocol.Login{Name: "Wren", Password: "secret"}))
	last.run("account list --database "+url, 0, "Wren")
}

func TestAReleasedBackupRestoresIntoPostgreSQLButNotOverAWorldOrARunningNode(t *testing.T) {
	t.Parallel()
	const frozen = "../../e2e/testdata/frozen/v1/"
	reference := newHost(t)
	reference.run("restore "+frozen+"backup.zip", 0)

	h, url := onPostgres(t)
	h.stdin = "secret"
	h.run("account add Wren --password-stdin", 0)
	h.run("restore "+frozen+"backup.zip", 1, "holds a world already", "--force")
	db := connectTo(t, url)
	must(t, db.Join(t.Context(), store.Node{ID: "1", Name: "north"}, time.Hour))
	h.run("restore --force "+frozen+"backup.zip", 1, "already running on it (north)")
	h.run("player import "+frozen+"export.json", 1, "already running on it (north)")
	must(t, db.Leave(t.Context(), "1"))
	h.run("restore --force "+frozen+"export.json", 1, "not a Wildbond backup")
	h.run("account list", 0, "Wren")

	h.run("restore --force "+frozen+"backup.zip", 0, "The world that the database held is in")
	for _, line := range []string{"account list", "player export Ash"} {
		testutil.Equal(t, h.run(line, 0), reference.run(line, 0))
	}
	testutil.Equal(t, testutil.ReadFile(t, h.data, "resources/world.yaml"), testutil.ReadFile(t, reference.data, "resources/world.yaml"))
	h.run("player import "+frozen+"export.json", 0, "Imported Ash")

	aside, _ := filepath.Glob(filepath.Join(h.data, "replaced-*.zip"))
	reference.run("restore --force "+aside[0], 0)
	reference.run("account list", 0, "Wren")
}

func TestAHostSeesTheNodesAndDrainsAllButTheLast(t *testing.T) {
	t.Parallel()
	h, url := onPostgres(t)
	db, ctx := connectTo(t, url), t.Context()
	testutil.Equal(t, h.run("cluster status --json", 0), `{"nodes":[]}`+"\n")
	busy := store.NodeReport{Connections: 2, Zones: []store.ZoneReport{{Map: "meadow", Instance: 1, Players: 3}}}
	must(t, db.Join(ctx, store.Node{ID: "1", Name: "a", Version: "v1", Report: busy}, time.Hour))
	must(t, db.Join(ctx, store.Node{ID: "2", Name: "b", Version: "v2"}, time.Hour))
	testutil.Equal(t, h.run("cluster status --json", 0), `{"nodes":[`+
		`{"name":"a","players":3,"zones":[{"map":"meadow","instance":1,"players":3}],"connections":2,"version":"v1","draining":false,"lapsed":false},`+
		`{"name":"b","players":0,"zones":[],"connections":0,"version":"v2","draining":false,"lapsed":false}]}`+"\n")

	h.run("cluster drain c", 1, `no node "c"`)
	h.run("cluster drain a --timeout 1ms", 1, "still draining", "has not answered")
	h.run("cluster drain b", 1, "b was not drained", "nowhere to go")
	h.run("cluster status", 0, "draining", "serving", "meadow 1 (3)")
	for range 2 {
		_, err := db.Renew(ctx, "1", time.Hour, busy)
		must(t, err)
	}
	h.run("cluster drain a --timeout 1ms", 1, "connections left: 2, maps left: 1")
	_, err := db.Renew(ctx, "1", time.Hour, store.NodeReport{})
	must(t, err)
	h.run("cluster drain a", 0, "a is empty")

	must(t, db.Join(ctx, store.Node{ID: "3", Name: "c", Report: busy}, time.Hour))
	var leaving sync.WaitGroup
	leaving.Go(func() {
		for ctx := h.patience(); ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
			if _, err := db.DrainReport(ctx, "c"); err == nil {
				testutil.Equal(t, db.Leave(ctx, "3"), nil)
				return
			}
		}
	})
	h.run("cluster drain c", 0, "c has left")
	leaving.Wait()
}
