//go:build cluster

package builder_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/services"
	"github.com/wildbond/wildbond/server/internal/services/servicestest"
	"github.com/wildbond/wildbond/server/internal/store"
)

// cluster is two nodes behind a proxy that gives each request to the next. Its server is only that address.
type cluster struct {
	*server
	db *store.Postgres
	// toDatabase is the nodes' way to the database at databaseHost.
	toDatabase   *testutil.Proxy
	databaseHost string
}

func startCluster(t *testing.T, publish datadir.Publishing) *cluster {
	t.Parallel()
	database, nats := servicestest.Database(t), servicestest.NATS(t).URL
	db, err := store.OpenPostgres(t.Context(), database)
	must(t, err)
	t.Cleanup(func() { db.Close() })
	address, err := url.Parse(database)
	must(t, err)
	c := &cluster{db: db, toDatabase: testutil.NewProxy(t, address.Host, 0), databaseHost: address.Host}

	var nodes [2]*app.Server
	for i := range nodes {
		nodes[i], err = app.Start(context.Background(), app.Config{
			Data: t.TempDir(), Publish: publish, Database: services.Through(database, c.toDatabase.Address), NATS: nats, Lease: time.Minute,
		})
		must(t, err)
		t.Cleanup(func() { must(t, nodes[i].Stop()) })
	}
	var turn atomic.Uint32
	front := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host = "http", nodes[turn.Add(1)%2].Address
	}})
	t.Cleanup(front.Close)
	c.server = &server{Server: &app.Server{URL: front.URL + "/"}, t: t, accounts: account.New(db, time.Now)}
	return c
}

func (c *cluster) published() files {
	e, err := edition.Read(c.t.Context(), c.db, nil)
	must(c.t, err)
	found := files{}
	for _, name := range e.Resources().Names() {
		found[name] = string(e.Resources().File(name))
	}
	return found
}

func (c *cluster) execute(statements string) {
	must(c.t, c.db.Call(c.t.Context(), func(tx *store.Tx) error {
		_, err := tx.Exec(statements)
		return err
	}))
}

func TestASaveOnOneNodeIsReadBackAndConflictsOnTheNext(t *testing.T) {
	c := startCluster(t, datadir.PublishLive)
	ada, bob := c.builder("Ada"), c.builder("Bob")
	first, second := ada.get("mobs?id=wolf"), bob.get("mobs?id=wolf")
	saved := first.press("save", "name", "Ada Wolf", "_picture", square).want(http.StatusOK, "The game has it now", "Ada Wolf")
	picture := saved.source[strings.Index(saved.source, `"art/`)+1:][:len("art/")+64]
	for range 2 {
		testutil.Equal(t, ada.get(picture).source, square)
	}
	second.press("save", "name", "Bob Wolf").want(http.StatusConflict, "Saved now: Ada Wolf").press("save").want(http.StatusOK, "Bob Wolf")

	blank := ada.get("factions?new")
	twice(t, "Saved", func() *page { return blank.press("save", "name", "Duo") })
	testutil.Equal(t, c.published(), files{"entities/wolf/wolf.yaml": "name: Bob Wolf\n", "entities/wolf/wolf.svg": square, "factions/duo.yaml": "name: Duo\n"})

	ada.post("logout", nil)
	for range 2 {
		ada.get("mobs").want(http.StatusUnauthorized)
	}
}

func TestBuildersOnTwoNodesShareADraftAndLoseNothing(t *testing.T) {
	c := startCluster(t, datadir.PublishManual)
	builders, want := []*browser{c.builder("Ada"), c.builder("Bob"), c.builder("Cyd")}, files{}
	var working sync.WaitGroup
	for i, b := range builders {
		blank := b.get("factions?new")
		for n := range 3 {
			want[fmt.Sprintf("factions/f%d%d.yaml", i, n)] = fmt.Sprintf("name: F%d%d\n", i, n)
		}
		working.Go(func() {
			for n := range 3 {
				blank.press("save", "name", fmt.Sprintf("F%d%d", i, n)).wantIn("_status", "in the draft")
			}
		})
	}
	working.Wait()
	stale := builders[0].get("publish")
	builders[1].get("factions?new").press("save", "name", "Late")
	want["factions/late.yaml"] = "name: Late\n"
	stale.settle("discarded").want(http.StatusConflict, "+name: Late")
	p := stale.settle("published").want(http.StatusConflict, "+name: Late")

	c.execute(`ALTER TABLE edition_files ADD CONSTRAINT fault CHECK (name <> 'resources/factions/f11.yaml')`)
	p = p.settle("published").want(http.StatusInternalServerError, "Nothing was changed", "+name: F00")
	testutil.Equal(t, c.published(), files{})
	c.execute(`ALTER TABLE edition_files DROP CONSTRAINT fault`)

	p = twice(t, "Published", func() *page { return p.settle("published") }).want(http.StatusOK, "By Ada")
	testutil.Equal(t, c.published(), want)
	p.settle("rolled-back").want(http.StatusOK, "+name: Late").settle("discarded").want(http.StatusOK, "The draft is empty")
	testutil.Equal(t, c.published(), files{})
}

func TestTypingOutlivesTheDatabase(t *testing.T) {
	c := startCluster(t, datadir.PublishLive)
	b := c.builder("Ada")
	blank := b.get("mobs?new")
	c.toDatabase.Lead("")
	b.get("mobs").want(http.StatusServiceUnavailable, "The database is unavailable")
	b.logIn("Ada", password).want(http.StatusServiceUnavailable, "The database is unavailable")
	away := blank.press("save", "name", "Imp & <Co>", "lookDescription", "Two\r\nlines", "_picture", square)
	away = away.want(http.StatusServiceUnavailable, "Nothing was saved", "What you typed is kept").press("save").want(http.StatusServiceUnavailable)
	c.toDatabase.Lead(c.databaseHost)

	// This time it goes away in the middle of the save.
	c.execute(`
		CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END $$;
		CREATE TRIGGER fault AFTER INSERT ON edition_files FOR EACH ROW EXECUTE FUNCTION fault()`)
	// A connection that was cut may be found out only by using it.
	saveUntil := func(text string) {
		for end := time.Now().Add(30 * time.Second); !strings.Contains(away.source, text); away = away.press("save") {
			if away.status != http.StatusServiceUnavailable || time.Now().After(end) {
				t.Fatalf("the answer %d lacks %q: %s", away.status, text, away.text("_alert"))
			}
		}
	}
	saveUntil("Nothing was saved, because the database is unavailable. What you typed is below")
	c.execute(`
		DROP TRIGGER fault ON edition_files;
		CREATE CONSTRAINT TRIGGER fault AFTER INSERT ON edition_files INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fault()`)
	saveUntil("may or may not have been saved")
	testutil.Equal(t, c.published(), files{})
	c.execute(`DROP TRIGGER fault ON edition_files`)
	saveUntil("The game has it now")
	testutil.Equal(t, c.published(), files{
		"entities/imp_co/imp_co.yaml": "name: Imp & <Co>\nlookDescription: |\n  Two\n  lines\n", "entities/imp_co/imp_co.svg": square,
	})
}

func TestAPackUploadedToOneNodeIsInstalledOnTheNext(t *testing.T) {
	c := startCluster(t, datadir.PublishLive)
	installAndEditAPack(t, c.builder("Ada"))
	testutil.Equal(t, c.published(), files{"items/gem.yaml": "description: Blue\n"})
}
