// Package zone runs one instance of one map: it feeds the simulation what its
// sessions have sent, commits what it reports, and sends each player their view.
// It has no clock of its own, and no goroutine that outlasts a tick.
package zone

import (
	"iter"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Edition is a catalog as it is played.
type Edition struct {
	Catalog *content.Catalog
	// Root names it to clients. It is empty for the first, which their Greeting named.
	Root content.Hash
}

// Config is what every zone runs on.
type Config struct {
	// Edition returns the latest. A zone takes it up at its next tick.
	Edition  func() *Edition
	Sessions *session.Registry
	// Clock returns how the game's clock is set. It may be nil.
	Clock func() content.ClockSetting
	// ForbidsName reports whether a pet may not be given a name. It may be nil.
	ForbidsName func(name string) bool
	// Send hands a session to the zone that its character is in. It must not block.
	Send      func(*session.Session)
	Directory Directory
	// Audit takes what builders and admins do on a map. It must not block.
	Audit   func(store.Deed)
	Metrics *metrics.Metrics
	Log     *slog.Logger
	Hooks
}

// Hooks let a test look inside a zone. Each may be nil.
type Hooks struct {
	// BeforeCommand can put a fault into the handling of a command.
	BeforeCommand func(protocol.Message)
	// OnNotice sees what the rules report to each player.
	OnNotice func(name string, n *notice.Notice)
}

// ID names an instance of a map.
type ID struct {
	Map content.MapID
	// Instance counts from 1.
	Instance int
}

// Zone is an instance of a map and the sessions on it. It is safe for concurrent use.
type Zone struct {
	ID
	config   Config
	evicting atomic.Bool

	// polling guards pollers, which is memory that is used again.
	polling sync.Mutex
	pollers []session.Poller

	// ticking guards all up to mu.
	ticking sync.Mutex
	dice    *rand.Rand
	sim     *sim.Sim
	edition *Edition
	// residents are in order of arrival, which is the order of their commands.
	residents []*resident
	byID      map[protocol.ID]*resident
	// admitting are this tick's arrivals that are not yet on the map.
	admitting   []*session.Session
	inbox       session.Inbox
	painters    []*painter
	faultLog    rate.Sometimes
	ticks       int
	tickSeconds prometheus.Observer
	// savedUntil is the time before which no periodic save is still due.
	savedUntil time.Time
	// counted is this zone's share of its map's gauges.
	counted struct{ players, mobs int }

	// mu guards what other goroutines leave for the next tick, and lastTick.
	mu       sync.Mutex
	arrivals []*session.Session
	answers  []answer
	lastTick time.Time
}

// resident is a session on the map.
type resident struct {
	*session.Session
	id                             protocol.ID
	party                          game.PartyID
	nextSave, lastView, mutedUntil time.Time
	// poller is their client, or nil if it is none.
	poller session.Poller
	// shown is the last edition that their client has been checked against.
	shown *Edition
	// unanswered counts their commits whose outcome the simulation has yet to hear.
	unanswered int
	// closed and departing each end the stay after this tick.
	closed, departing bool
}

// answer is the outcome of a commit that a simulation has reported.
type answer struct {
	sim     *sim.Sim
	commit  sim.CommitID
	players []*resident
	outcome store.Outcome
}

// New returns a zone with nobody in it. The seed fixes all its chance.
func New(config Config, id ID, seed uint64) *Zone {
	z := &Zone{
		ID: id, config: config, edition: config.Edition(), dice: rand.New(rand.NewPCG(seed, 0)), lastTick: time.Now(), byID: map[protocol.ID]*resident{},
		faultLog: rate.Sometimes{First: 5, Interval: time.Minute}, tickSeconds: config.Metrics.TickSeconds.WithLabelValues(string(id.Map)),
	}
	z.startAfresh(seed)
	return z
}

// startAfresh makes the map as its content has it.
func (z *Zone) startAfresh(seed uint64) {
	z.sim, z.painters = sim.New(z.edition.Catalog, z.Map, seed), nil
	z.sim.SetGuard(z.guardCommand)
	z.sim.SetInstance(z.Instance, siblings{z})
	z.sim.SetPartyDirectory(siblings{z})
	if z.config.OnNotice != nil {
		z.sim.Observe(z.config.OnNotice)
	}
}

// Admit puts a session's character on the map at the next tick.
func (z *Zone) Admit(s *session.Session) {
	z.mu.Lock()
	defer z.mu.Unlock()
	z.arrivals = append(z.arrivals, s)
}

// Evict has the zone send its players on from its next tick, as through a portal to where they stand.
func (z *Zone) Evict() { z.evicting.Store(true) }

// takeMail returns what other goroutines have left.
func (z *Zone) takeMail() (arrivals []*session.Session, answers []answer) {
	z.mu.Lock()
	defer z.mu.Unlock()
	arrivals, answers, z.arrivals, z.answers = z.arrivals, z.answers, nil, nil
	return arrivals, answers
}

// Players yields the accounts in a zone, each with its id in the simulation.
type Players = iter.Seq2[store.AccountID, protocol.ID]

// Between calls do between ticks, on the latest content.
func (z *Zone) Between(do func(*sim.Sim, Players)) {
	z.ticking.Lock()
	defer z.ticking.Unlock()
	z.catchUp()
	do(z.sim, func(yield func(store.AccountID, protocol.ID) bool) {
		for _, p := range z.residents {
			if !yield(p.Account.ID, p.id) {
				return
			}
		}
	})
}

func (z *Zone) catchUp() {
	z.sim.ForbidNames(z.config.ForbidsName)
	if z.config.Clock != nil {
		z.sim.SetClock(z.config.Clock())
	}
	if latest := z.config.Edition(); latest != z.edition {
		z.edition = latest
		z.sim.SetCatalog(latest.Catalog)
	}
}

// removed reports whether the map has left the content.
func (z *Zone) removed() bool { return z.edition.Catalog.Maps[z.Map] == nil }

// Empty reports whether nobody is in the zone or bound for it.
func (z *Zone) Empty() bool {
	z.ticking.Lock()
	defer z.ticking.Unlock()
	z.mu.Lock()
	defer z.mu.Unlock()
	return len(z.residents) == 0 && len(z.arrivals) == 0
}

// RunOver reports whether a copy of an instanced map has nothing that its players would come back for.
func (z *Zone) RunOver() bool {
	z.ticking.Lock()
	defer z.ticking.Unlock()
	return z.sim.RunOver()
}

// count sets the zone's share of the gauges, which sum over a map's instances.
func (z *Zone) count(players, mobs int) {
	z.config.Metrics.Players.WithLabelValues(string(z.Map)).Add(float64(players - z.counted.players))
	z.config.Metrics.Mobs.WithLabelValues(string(z.Map)).Add(float64(mobs - z.counted.mobs))
	z.counted.players, z.counted.mobs = players, mobs
}

// Close ends an empty zone. Call it in place of its next tick.
func (z *Zone) Close() { z.count(0, 0) }

// LastTick returns when the latest tick ran to its end.
func (z *Zone) LastTick() time.Time {
	z.mu.Lock()
	defer z.mu.Unlock()
	return z.lastTick
}

// Evacuate saves everyone in a zone that has stopped ticking.
func (z *Zone) Evacuate() {
	z.ticking.Lock()
	defer z.ticking.Unlock()
	arrivals, _ := z.takeMail()
	for _, s := range arrivals {
		s.Leave() // what they would have started from is stored
	}
	for _, p := range z.residents {
		z.logOut(p)
	}
	z.residents = nil
	clear(z.byID)
}
