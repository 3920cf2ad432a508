// Package simtest plays scenarios against the real simulation in player verbs.
// It stands in for the server and the clients: it sees only frames and saves,
// and checks the game's invariants after every tick.
package simtest

import (
	"maps"
	"slices"
	"time"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// T is what both testing and rapid offer.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Game is a server in simulated time.
type Game struct {
	t       T
	catalog *content.Catalog
	seed    uint64
	now     time.Time
	maps    map[content.MapID]*sim.Sim
	players []*Player
	// stalled keeps saves from being written.
	stalled bool
	// Warnings holds what the host has been told.
	Warnings []string
}

// New starts a game on the test content.
func New(t T, overrides ...Files) *Game {
	t.Helper()
	return NewOn(t, Catalog(t, overrides...), 1)
}

// NewOn starts a game on any content.
func NewOn(t T, catalog *content.Catalog, seed uint64) *Game {
	g := &Game{t: t, catalog: catalog, seed: seed << 16, now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	g.boot()
	return g
}

func (g *Game) boot() {
	g.maps = map[content.MapID]*sim.Sim{}
	for _, id := range slices.Sorted(maps.Keys(g.catalog.Maps)) {
		g.seed++
		g.maps[id] = sim.New(g.catalog, id, g.seed)
	}
}

// Join brings in a new warrior who is a builder.
func (g *Game) Join(name string) *Player {
	g.t.Helper()
	return g.JoinAs(name, formula.Warrior, protocol.RoleBuilder)
}

// JoinAs brings in a new player.
func (g *Game) JoinAs(name string, class formula.Class, role protocol.Role) *Player {
	g.t.Helper()
	c, err := sim.NewCharacter(g.catalog, name, class)
	if err != nil {
		g.t.Fatalf("making %s: %v", name, err)
	}
	p := &Player{g: g, Name: name, role: role, stored: c.JSON()}
	g.players, p.audit.before = append(g.players, p), p.Saved()
	p.LogIn()
	return p
}

// Step runs one tick.
func (g *Game) Step() {
	g.t.Helper()
	g.now = g.now.Add(motion.Tick)
	var departing []*Player
	for _, id := range slices.Sorted(maps.Keys(g.maps)) {
		outcome := g.maps[id].Step(g.now)
		g.Warnings = append(g.Warnings, outcome.Warnings...)
		for _, save := range outcome.Saves {
			p := g.on(id, save.Player)
			p.unwritten, p.audit.entrusted = &save.Character, true
		}
		for _, player := range outcome.Departures {
			departing = append(departing, g.on(id, player))
		}
	}
	for _, p := range g.online() {
		p.receive()
	}
	g.checkInvariants()
	for _, p := range g.online() {
		if !g.stalled {
			p.write()
		}
	}
	for _, p := range departing {
		c := p.sim().Leave(p.ID)
		p.unwritten = &c
		p.enter(c)
	}
}

func (g *Game) on(m content.MapID, id protocol.ID) *Player {
	return g.players[slices.IndexFunc(g.players, func(p *Player) bool { return p.Map == m && p.ID == id })]
}

func (g *Game) online() []*Player {
	return slices.DeleteFunc(slices.Clone(g.players), func(p *Player) bool { return !p.Online() })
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

// StallStore says whether saves are left unwritten.
func (g *Game) StallStore(stalled bool) { g.stalled = stalled }

// Reload swaps the content for the test content under other overrides.
func (g *Game) Reload(overrides ...Files) {
	g.t.Helper()
	g.Swap(Catalog(g.t, overrides...))
}

// Swap swaps the content.
func (g *Game) Swap(catalog *content.Catalog) {
	g.t.Helper()
	g.catalog = catalog
	for _, s := range g.maps {
		s.SetCatalog(catalog)
	}
	// A Sync has a walker's place sent at once, so that it is checked against the new map.
	for _, p := range g.online() {
		p.sim().Command(p.ID, &protocol.Sync{N: p.lastSync})
	}
	g.Step()
}

// Outdated counts the live copies of a template, on every map, that have its old values.
func (g *Game) Outdated(id content.EntityID) (n int) {
	for _, s := range g.maps {
		n += s.Outdated(id)
	}
	return n
}

// ReplaceOutdated replaces them, and returns how many it could.
func (g *Game) ReplaceOutdated(id content.EntityID) (n int) {
	g.t.Helper()
	for _, s := range g.maps {
		n += s.ReplaceOutdated(id)
	}
	g.Step()
	return n
}

// Restart stops the server cleanly and starts it again. Those who were online
// log in again.
func (g *Game) Restart() {
	g.t.Helper()
	for _, p := range g.online() {
		p.unwritten = new(p.sim().Save(p.ID))
		p.write()
	}
	g.Crash()
}

// Crash is Restart with whatever was not written lost.
func (g *Game) Crash() {
	g.t.Helper()
	online := g.online()
	g.boot()
	for _, p := range online {
		p.unwritten = nil
		p.enter(p.load())
		p.audit.rollBack(p)
	}
	g.Step()
}
