// Package simtest plays scenarios in player verbs and simulated time, with the
// server's own realm and the client's own replica. Only the sockets and the
// clock are its own. It checks the game's invariants after every tick.
package simtest

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/realm"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
	"github.com/wildbond/wildbond/shared/terrain"
)

// Options say what a game runs on.
type Options struct {
	Catalog *content.Catalog
	// Seeds returns the seed of each new zone.
	Seeds func() uint64
	// Store is in memory if it is left nil.
	Store store.Store
	// Unchecked leaves out the invariants, which take most of the time of a tick.
	Unchecked bool
}

// Game is a server in simulated time.
type Game struct {
	// Warnings holds the faults in the content that the host has been told of.
	Warnings []string

	t       testing.TB
	options Options
	edition *edition
	realm   *realm.Realm
	players []*Player
	now     time.Time
	// sinceTick is the time that has passed since the last tick.
	sinceTick time.Duration
	// stalled keeps commits from being written.
	stalled bool
	failure Failure
	// faults holds the errors that the server has logged.
	faults []string
	// expected is a part of the errors that a test has brought about itself.
	expected string
}

// unread takes every game's measurements.
var unread = metrics.New()

// New starts a game on the test content.
func New(t testing.TB, overrides ...Files) *Game {
	t.Helper()
	return NewOn(t, Catalog(t, overrides...), 1)
}

// NewOn starts a game on any content.
func NewOn(t testing.TB, catalog *content.Catalog, seed uint64) *Game {
	t.Helper()
	return Start(t, Options{Catalog: catalog, Seeds: Seeds(seed)})
}

// Seeds returns a series of seeds that no other number gives.
func Seeds(number uint64) func() uint64 {
	seed := number << 16
	return func() uint64 { seed++; return seed }
}

// Start starts a game.
func Start(t testing.TB, options Options) *Game {
	t.Helper()
	if options.Store == nil {
		options.Store = &memory{}
	}
	g := &Game{t: t, options: options, edition: publish(t, options.Catalog), now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	g.boot()
	return g
}

func (g *Game) boot() {
	g.realm = realm.New(realm.Config{
		Catalog: g.Catalog(), Store: disk{g.options.Store, g}, Seeds: g.options.Seeds, Now: g.Now, Metrics: unread, Log: slog.New(serverLog{slog.DiscardHandler, g}),
		Hooks: zone.Hooks{OnNotice: func(name string, n *notice.Notice) { g.named(name).note(n) }},
	})
	g.realm.OnReload(func() ([]protocol.Line, bool) { return nil, true })
}

func (g *Game) named(name string) *Player {
	return g.players[slices.IndexFunc(g.players, func(p *Player) bool { return p.Name == name })]
}

func (g *Game) must(err error) {
	if err != nil {
		g.t.Helper()
		g.t.Fatalf("%v", err)
	}
}

// Catalog returns the content that is being played.
func (g *Game) Catalog() *content.Catalog { return g.edition.catalog }

// Join brings in a new warrior who is a builder.
func (g *Game) Join(name string) *Player {
	g.t.Helper()
	return g.JoinAs(name, formula.Warrior, protocol.RoleBuilder)
}

// JoinAs brings in a new player.
func (g *Game) JoinAs(name string, class formula.Class, role protocol.Role) *Player {
	g.t.Helper()
	p := g.Register(name, class, role)
	p.LogIn()
	return p
}

// Register makes a new player, who is offline.
func (g *Game) Register(name string, class formula.Class, role protocol.Role) *Player {
	g.t.Helper()
	save, err := g.realm.FirstSave(name, class)
	g.must(err)
	p := &Player{g: g, Name: name, account: store.Account{Name: name, Key: account.Key(name), Role: role}}
	p.account.ID, err = g.options.Store.CreateAccount(g.t.Context(), store.NewAccount{Account: p.account, Character: &save})
	g.must(err)
	g.players, p.audit.before = append(g.players, p), p.parse(save.Document)
	return p
}

// Step runs one tick.
func (g *Game) Step() {
	g.t.Helper()
	g.Pass(motion.Tick - g.sinceTick)
}

// Pass lets time go by, no further than to the next tick, and delivers the frames that are due.
func (g *Game) Pass(d time.Duration) {
	g.now, g.sinceTick = g.now.Add(d), (g.sinceTick+d)%motion.Tick
	for _, p := range g.players {
		p.link.carryUp()
	}
	ticks := g.sinceTick == 0
	if ticks {
		for _, p := range g.players {
			p.present = false
		}
		g.realm.Tick(g.now)
	}
	for _, p := range g.players {
		p.link.carryDown()
	}
	if len(g.faults) > 0 {
		g.t.Fatalf("the server met a fault: %s", g.faults[0])
	}
	if ticks && !g.options.Unchecked {
		g.t.Helper()
		g.checkInvariants()
	}
	if ticks && !g.stalled {
		g.write()
	}
}

// Wait runs ticks for a while.
func (g *Game) Wait(d time.Duration) {
	g.t.Helper()
	for range d / motion.Tick {
		g.Step()
	}
}

// Until runs ticks until done, and returns how long that took.
func (g *Game) Until(what string, limit time.Duration, done func() bool) time.Duration {
	g.t.Helper()
	start := g.now
	for !done() {
		if g.now.Sub(start) >= limit {
			g.t.Fatalf("waited %s for %s", limit, what)
		}
		g.Step()
	}
	return g.now.Sub(start)
}

// Now returns the wall clock.
func (g *Game) Now() time.Time { return g.now }

// Skip moves the wall clock on with no ticks, as while the server is off.
func (g *Game) Skip(d time.Duration) { g.now = g.now.Add(d) }

// StallStore says whether commits are left unwritten.
func (g *Game) StallStore(stalled bool) { g.stalled = stalled }

// ExpectFault lets the server log errors that contain text.
func (g *Game) ExpectFault(text string) { g.expected = text }

// Reload swaps the content for the test content under other overrides.
func (g *Game) Reload(overrides ...Files) {
	g.t.Helper()
	g.Swap(Catalog(g.t, overrides...))
}

// Swap swaps the content.
func (g *Game) Swap(catalog *content.Catalog) {
	g.t.Helper()
	g.edition = publish(g.t, catalog)
	g.realm.SetCatalog(catalog, g.edition.root)
	for _, p := range g.players {
		p.Locate() // so that a walker's place is checked against the new map
	}
	g.Step()
}

// Outdated counts the live copies of a template, on every map, that have its old values.
func (g *Game) Outdated(id content.EntityID) int { return g.realm.OutdatedCopies(id) }

// ReplaceOutdated replaces them, and returns how many it could.
func (g *Game) ReplaceOutdated(id content.EntityID) int {
	g.t.Helper()
	n := g.realm.ReplaceOutdatedCopies(id)
	g.Step()
	return n
}

// Places returns where everything on a map truly is.
func (g *Game) Places(id content.MapID) (places map[protocol.ID]terrain.Point) {
	g.realm.Inspect(id, func(s *sim.Sim) { places = s.Places() })
	return places
}

// Restart stops the server cleanly and starts it again. Those who were online
// log in again.
func (g *Game) Restart() {
	g.t.Helper()
	g.failure = NoFailure
	g.must(g.realm.Stop(g.t.Context()))
	g.reboot()
}

// Crash is Restart with whatever was not written lost.
func (g *Game) Crash() {
	g.t.Helper()
	for _, p := range g.players {
		if !g.options.Unchecked {
			p.rollBack()
		}
	}
	g.reboot()
}

func (g *Game) reboot() {
	g.t.Helper()
	g.boot()
	for _, p := range g.players {
		wasOnline := p.Online()
		if p.link = nil; wasOnline {
			p.Connect()
		}
	}
	g.Step()
}

// serverLog passes a game what the server logs. A zone recovers from a panic,
// so only its log tells of one.
type serverLog struct {
	slog.Handler
	g *Game
}

func (serverLog) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelWarn }

func (l serverLog) Handle(_ context.Context, r slog.Record) error {
	text := r.Message
	for a := range r.Attrs {
		if err, _ := a.Value.Any().(error); errors.Is(err, errInjected) {
			return nil
		}
		if text += "\n" + a.String(); a.Key == "warning" {
			l.g.Warnings = append(l.g.Warnings, a.Value.String())
		}
	}
	if r.Level >= slog.LevelError && (l.g.expected == "" || !strings.Contains(text, l.g.expected)) {
		l.g.faults = append(l.g.faults, text)
	}
	return nil
}
