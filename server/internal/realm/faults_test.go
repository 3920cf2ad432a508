package realm

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"runtime"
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
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	panicAndReturn(t, 1)
	panicAndReturn(t, 64) // enough for views to be built on other goroutines
}

func panicAndReturn(t *testing.T, players int) {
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
		accounts := make([]store.Account, players)
		for i := range accounts {
			name := fmt.Sprint("Ash", i)
			save, err := r.FirstSave(name, formula.Warrior)
			must(err)
			accounts[i] = store.Account{Name: name, Key: name, Role: protocol.RolePlayer}
			accounts[i].ID, err = db.CreateAccount(t.Context(), store.NewAccount{Account: accounts[i], Character: &save})
			must(err)
		}

		for _, faulty := range []bool{true, false} {
			clients := make([]trap, players)
			for i, account := range accounts {
				session, err := r.Open(t.Context(), account, &clients[i])
				must(err)
				session.Enter()
			}
			time.Sleep(time.Second / 4)
			clients[0].armed.Store(faulty)
			time.Sleep(time.Second)
			if first := &clients[0]; first.dismissed.Load() != faulty || (first.frames.Load() < 20) != faulty {
				t.Errorf("with faulty %t: dismissed is %t after %d frames", faulty, first.dismissed.Load(), first.frames.Load())
			}
			must(r.Stalls(time.Second / 2))
		}
	})
}
