package realm

import (
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// trap is a Client that can make its map's tick panic, outside any command.
type trap struct {
	armed, dismissed atomic.Bool
	frames           atomic.Int32
}

func (c *trap) Send(*protocol.Frame)     { c.frames.Add(1) }
func (c *trap) Dismiss(protocol.Goodbye) { c.dismissed.Store(true) }
func (c *trap) Backlog() int {
	if c.armed.Load() {
		panic("injected")
	}
	return 0
}

func TestAMapThatPanicsStartsAgainAndItsPlayersCanReturn(t *testing.T) {
	catalog, _ := load.Catalog(resources.FS, nil, "")
	synctest.Test(t, func(t *testing.T) {
		must := func(err error) {
			t.Helper()
			if err != nil {
				t.Fatal(err)
			}
		}
		db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "wildbond.db"))
		must(err)
		defer db.Close()
		r := Start(Config{Catalog: catalog, Store: db, Metrics: metrics.New(), Log: slog.New(slog.DiscardHandler)})
		defer func() { must(r.Stop(t.Context())) }()
		save, err := r.FirstSave("Ash", formula.Warrior)
		must(err)
		ash := store.Account{Name: "Ash", Key: "ash", Role: protocol.RolePlayer}
		ash.ID, err = db.CreateAccount(t.Context(), store.NewAccount{Account: ash, Character: &save})
		must(err)

		for _, faulty := range []bool{true, false} {
			var client trap
			client.armed.Store(faulty)
			session, err := r.Open(t.Context(), ash, &client)
			must(err)
			session.Enter()
			time.Sleep(time.Second)
			if client.dismissed.Load() != faulty || (client.frames.Load() == 0) != faulty {
				t.Errorf("with faulty %t: dismissed is %t after %d frames", faulty, client.dismissed.Load(), client.frames.Load())
			}
			must(r.Stalls(time.Second / 2))
		}
	})
}
