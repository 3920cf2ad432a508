package realm_test

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// world is a realm on a real store. Its tests run in simulated time.
type world struct {
	t     *testing.T
	realm *realm.Realm
	db    *disk
}

var must = testutil.Must

func inWorld(t *testing.T, test func(w world)) {
	catalog, problems := load.Catalog(resources.FS, nil, "")
	if catalog == nil {
		t.Fatal(problems)
	}
	synctest.Test(t, func(t *testing.T) {
		opened, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "wildbond.db"))
		must(t, err)
		db := &disk{Store: opened}
		defer db.Close()
		r := realm.Start(realm.Config{Catalog: catalog, Store: db, Metrics: metrics.New(), Log: slog.New(slog.DiscardHandler)})
		defer func() { must(t, r.Stop(t.Context())) }()
		test(world{t, r, db})
	})
}

// player is a realm.Client that reads every frame at once, or none.
type player struct {
	*realm.Player
	id store.AccountID

	mu      sync.Mutex
	stalled bool
	backlog int
	frames  int
	synced  uint32
	// told is the messages that are about the player.
	told    []protocol.Message
	goodbye protocol.Cause
}

func (w world) join(name string) *player {
	save, err := w.realm.FirstSave(name, formula.Warrior)
	must(w.t, err)
	account := store.Account{Name: name, Key: name, Role: protocol.RoleBuilder}
	account.ID, err = w.db.CreateAccount(w.t.Context(), store.NewAccount{Account: account, Character: &save})
	must(w.t, err)
	p := &player{id: account.ID}
	p.Player, err = w.realm.Open(w.t.Context(), account, p)
	must(w.t, err)
	p.Enter()
	return p
}

func (p *player) Send(f *protocol.Frame) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.frames++
	if p.stalled {
		p.backlog++
	}
	messages, _ := protocol.Decode(f.AppendTo(nil))
	for _, m := range messages {
		switch m := m.(type) {
		case *protocol.Synced:
			p.synced = m.N
		case *protocol.Line, *protocol.Bag, *protocol.Enter:
			p.told = append(p.told, m)
		}
	}
}

func (p *player) Backlog() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.backlog
}

func (p *player) Dismiss(goodbye protocol.Goodbye) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.goodbye = goodbye.Cause
}

// locked runs do once the realm is idle.
func (p *player) locked(do func()) {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	do()
}

func TestEveryoneIsSavedEveryThirtySecondsButNotTogether(t *testing.T) {
	inWorld(t, func(w world) {
		type history struct {
			revision int64
			second   int
		}
		last := map[*player]history{}
		for i := range 20 {
			last[w.join(fmt.Sprint("Ash", i))] = history{}
		}
		for second := 0; second <= 65; second++ {
			synctest.Wait()
			saved := 0
			for p, was := range last {
				save, err := w.db.Character(w.t.Context(), p.id)
				must(w.t, err)
				if save.Revision != was.revision {
					last[p] = history{save.Revision, second}
					saved++
				} else if second-was.second >= 30 {
					w.t.Fatalf("at %d s, account %d was last saved at %d s", second, p.id, was.second)
				}
			}
			// The quest that a newcomer is handed is saved at once.
			if second > 1 && saved == len(last) {
				w.t.Errorf("everyone was saved at %d s", second)
			}
			time.Sleep(time.Second)
		}
	})
}

func TestASlowReaderGetsFewerViewsThenIsDropped(t *testing.T) {
	inWorld(t, func(w world) {
		slow, quick := w.join("Slow"), w.join("Quick")
		var sent uint32
		play := func(seconds int) {
			for range seconds * motion.TicksPerSecond {
				sent++
				slow.Command(&protocol.Sync{N: sent})
				quick.Command(&protocol.Sync{N: sent})
				time.Sleep(motion.Tick)
			}
		}
		time.Sleep(motion.Tick / 2)

		slow.locked(func() { slow.stalled, slow.frames = true, 0 })
		play(5)
		slow.locked(func() {
			if slow.frames > 4 || slow.goodbye != "" {
				w.t.Errorf("after a short stall: %d frames queued, goodbye %q", slow.frames, slow.goodbye)
			}
			slow.backlog = 0
		})
		time.Sleep(motion.Tick)
		slow.locked(func() {
			if slow.synced != sent {
				w.t.Errorf("one view caught up to %d of %d", slow.synced, sent)
			}
		})

		play(20)
		slow.locked(func() {
			if slow.goodbye != protocol.CauseSlow {
				w.t.Errorf("after a long stall: goodbye %q", slow.goodbye)
			}
		})
		quick.locked(func() {
			if quick.frames < int(sent) || quick.goodbye != "" {
				w.t.Errorf("the other player got %d frames in %d ticks, and goodbye %q", quick.frames, sent, quick.goodbye)
			}
		})
	})
}
