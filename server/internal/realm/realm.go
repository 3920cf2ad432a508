// Package realm wires the parts of a running world together, and routes what
// players send to the part that deals with it.
package realm

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/audit"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/clock"
	"github.com/wildbond/wildbond/server/internal/metrics"
	"github.com/wildbond/wildbond/server/internal/moderation"
	"github.com/wildbond/wildbond/server/internal/periodic"
	"github.com/wildbond/wildbond/server/internal/placement"
	"github.com/wildbond/wildbond/server/internal/ranking"
	"github.com/wildbond/wildbond/server/internal/refusal"
	"github.com/wildbond/wildbond/server/internal/relay"
	"github.com/wildbond/wildbond/server/internal/report"
	"github.com/wildbond/wildbond/server/internal/restart"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/social/friend"
	"github.com/wildbond/wildbond/server/internal/social/letters"
	"github.com/wildbond/wildbond/server/internal/social/party"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/wordfilter"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// Config is what a Realm runs on.
type Config struct {
	Catalog *content.Catalog
	Store   store.Store
	// MaxPlayers is the most sessions, though an admin may always open one; 0 for any number.
	MaxPlayers int
	Metrics    *metrics.Metrics
	Log        *slog.Logger
	// Seeds returns the seed of each new zone. Left nil, they are random.
	Seeds func() uint64
	// Now is the clock between ticks. Left nil, it is the real one.
	Now func() time.Time
	// Bus may be nil for a server that is alone.
	Bus *bus.Bus
	// Cluster and Held are nil unless the store is one that servers share. Held reports whether this node's lease holds.
	Cluster store.Cluster
	Held    func() bool
	// Restart is called when the time of a planned restart has come. It must not block, and may be nil.
	Restart func()
	zone.Hooks
}

// Realm is the running world. It is safe for concurrent use.
type Realm struct {
	store       store.Store
	writer      *store.Writer
	sessions    *session.Registry
	zones       *placement.Placement
	relay       *relay.Relay
	online      *social.Presence
	copies      *bus.Call[copiesRequest, int]
	worldChat   *social.WorldChat
	invitations *social.Invitations
	parties     *party.Parties
	friends     *friend.Friends
	letters     *letters.Office
	moderator   *moderation.Moderator
	clock       *clock.Clock
	tables      *ranking.Tables
	reports     *report.Desk
	words       *wordfilter.Filter
	deeds       *audit.Queue
	countdown   *restart.Countdown
	locating    *bus.Call[store.AccountID, *game.GoBeside]
	commands    map[string]serverCommand
	reload      atomic.Pointer[Reload]
	log         *slog.Logger
	faults      rate.Sometimes
	metrics     *metrics.Metrics
	// held reports whether the node may run its maps.
	held func() bool
	// tendNow asks for tending before it is due.
	tendNow chan struct{}
	// tendAt is when Tick next tends.
	tendAt time.Time

	alive   context.Context
	halt    context.CancelFunc
	running sync.WaitGroup
}

// Start runs every map of the catalog until Stop.
func Start(config Config) *Realm {
	r := New(config)
	r.running.Go(func() { r.writer.Run(r.alive) })
	r.running.Go(func() { r.letters.Run(r.alive) })
	r.running.Go(func() { r.moderator.Run(r.alive) })
	r.running.Go(r.keepTending)
	r.followDeletions()
	r.running.Go(func() { r.deeds.Run(r.alive) })
	r.running.Go(func() { periodic.Run(r.alive, restart.TendEvery, r.countdown.Tend) })
	if r.relay != nil && !r.relay.Bus.Alone() {
		r.running.Go(func() { r.relay.Run(r.alive) })
	}
	r.zones.Start()
	return r
}

// New returns a realm that moves only by Tick and Write, for simulated time.
func New(config Config) *Realm {
	config = config.orDefaults()
	r := &Realm{
		store: config.Store, writer: store.NewWriter(config.Store, config.Log), online: social.NewPresence(config.Bus), held: config.Held,
		metrics: config.Metrics, log: config.Log, faults: rate.Sometimes{Interval: time.Minute}, tendNow: make(chan struct{}, 1),
	}
	r.alive, r.halt = context.WithCancel(context.Background())
	r.words = wordfilter.New(config.Store)
	r.logFault(r.words.Refresh(r.alive))
	r.letters = letters.New(letters.Config{Store: config.Store, Bus: config.Bus, Catalog: r.Catalog, Mask: r.mask, Fault: r.logFault})
	r.clock = clock.New(clock.Config{Store: config.Store, Bus: config.Bus, Now: config.Now, Wake: r.tendSoon})
	r.logFault(r.clock.Tend(r.alive))
	r.tables = &ranking.Tables{Store: config.Store, Catalog: r.Catalog}
	r.deeds = audit.NewQueue(audit.Log{Store: config.Store, Log: config.Log})
	r.countdown = restart.New(restart.Config{
		Bus: config.Bus, Now: config.Now, Tell: func(line protocol.Line) { r.online.TellHere("", line) }, Audit: r.deeds.Add, Stop: config.Restart,
	})
	r.locating = bus.NewCall(config.Bus, "locate", r.locateHere)
	r.wireZones(config)
	company := social.Config{Store: config.Store, Online: r.online, Catalog: r.Catalog, Now: config.Now, Bus: config.Bus, Wake: r.tendSoon}
	r.worldChat, r.invitations = social.NewWorldChat(company), social.NewInvitations(company)
	company.Invitations = r.invitations
	r.parties, r.friends = party.New(company), friend.New(company)
	r.moderator = moderation.New(moderation.Config{Store: config.Store, Sessions: r.sessions, Roster: r.online, Bus: config.Bus, Renamed: r.renamed, Log: config.Log})
	r.reports = report.New(report.Config{
		Store: config.Store, Sessions: r.sessions, Online: r.online, Bus: config.Bus, Audit: audit.Log{Store: config.Store, Log: config.Log}, Now: config.Now,
	})
	r.copies = bus.NewCall(config.Bus, "copies", r.copiesHere)
	r.commands = r.serverCommands()
	return r
}

func (c Config) orDefaults() Config {
	if c.Seeds == nil {
		c.Seeds = rand.Uint64
	}
	if c.Now == nil {
		c.Now = time.Now
	}
	if c.Bus == nil {
		c.Bus = bus.Solo()
	}
	if c.Restart == nil {
		c.Restart = func() {}
	}
	if c.Held == nil {
		c.Held = func() bool { return true }
	}
	return c
}

// wireZones makes the sessions, the placement and the relay, each of which calls the others.
func (r *Realm) wireZones(config Config) {
	sessions := session.Config{
		Store: config.Store, Writer: r.writer, Owner: string(config.Bus.Self()), MaxPlayers: config.MaxPlayers, Roster: r.online,
		Left: r.left, Reported: r.reported, Posted: r.letters.Wake, Metrics: config.Metrics, Log: config.Log,
	}
	zones := placement.Config{Catalog: config.Catalog, Seeds: config.Seeds, Now: config.Now, Tell: r.online.TellNamed, Bus: config.Bus, Held: config.Held}
	if config.Cluster != nil {
		r.relay = relay.New(relay.Config{Bus: config.Bus, Leases: config.Cluster, Metrics: config.Metrics, Log: config.Log})
		sessions.Oust, zones.Lend, zones.Instances = r.relay.Oust, r.relay.Lend, config.Cluster
	}
	r.sessions = session.NewRegistry(sessions)
	zones.Zones = zone.Config{Sessions: r.sessions, Clock: r.clock.Setting, ForbidsName: r.forbidsName, Audit: r.deeds.Add, Metrics: config.Metrics, Log: config.Log, Hooks: config.Hooks}
	r.zones = placement.New(zones)
	if r.relay != nil {
		r.relay.Attach(r.sessions, r.zones)
	}
}

func (r *Realm) left(s *session.Session) {
	if s.Home == nil {
		r.online.Remove(s)
		r.invitations.Left(s)
		r.parties.Left(s)
		r.friends.Left(s)
		r.letters.Leave(s)
	}
	r.zones.Left(s)
}

// Tick runs one tick of every zone of a realm that was not started. Slow
// commands take no simulated time: it waits for them first.
func (r *Realm) Tick(now time.Time) {
	r.Settle()
	if !now.Before(r.tendAt) {
		r.tendAt = now.Add(tendEvery)
		r.tend()
	}
	r.countdown.Tend()
	r.letters.Deliver(r.alive, now)
	r.zones.Tick(now)
}

// Settle waits for the slow commands of a realm that was not started.
func (r *Realm) Settle() { r.running.Wait() }

// Inspect lets a test look at the first instance of a map between ticks.
func (r *Realm) Inspect(id content.MapID, look func(*sim.Sim)) {
	for _, z := range r.zones.Zones() {
		if z.Map == id && z.Instance == 1 {
			z.Between(func(s *sim.Sim, _ zone.Players) { look(s) })
		}
	}
}

// Write tries once to write the commits of a realm that was not started.
func (r *Realm) Write(ctx context.Context) error { return r.writer.Try(ctx) }

// Stop halts the maps and saves everyone, trying until ctx ends. No Session may
// be used once it has been called.
func (r *Realm) Stop(ctx context.Context) error {
	r.zones.Stop()
	r.halt()
	r.running.Wait()
	defer r.deeds.Flush(ctx) // the saves come first
	if r.relay != nil {
		defer r.relay.CutAll()
	}
	return r.writer.Flush(ctx)
}

// Catalog returns the content that is being played.
func (r *Realm) Catalog() *content.Catalog { return r.zones.Catalog() }

// SetCatalog swaps the content. Every command that is queued after it returns
// meets the new. Clients must be able to fetch root already.
func (r *Realm) SetCatalog(catalog *content.Catalog, root content.Hash) {
	retuned := catalog.World.Social != r.Catalog().World.Social
	r.zones.SetCatalog(catalog, root)
	if retuned {
		r.parties.Retune()
		r.friends.Retune()
	}
}

// CheckSpace refuses a new player if the realm is full.
func (r *Realm) CheckSpace() error { return r.sessions.CheckSpace() }

// FirstSave returns the save of a new character, for no account yet.
func (r *Realm) FirstSave(name string, class formula.Class) (store.Save, error) {
	return r.FirstSaveAs(name, class, content.Appearance{})
}

// FirstSaveAs is FirstSave with a chosen appearance.
func (r *Realm) FirstSaveAs(name string, class formula.Class, chosen content.Appearance) (store.Save, error) {
	c, err := sim.NewCharacterAs(r.Catalog(), name, class, chosen)
	if err != nil {
		return store.Save{}, refusal.New(protocol.CauseInvalid, "That character cannot be made: %s.", strings.TrimSuffix(err.Error(), "."))
	}
	return store.Save{Revision: c.Revision(), Document: c.JSON()}, nil
}

// Stalls names the maps that have not ticked, and the saves that have waited,
// for longer than limit. Its words are fit for the public.
func (r *Realm) Stalls(limit time.Duration) (err error) {
	if !r.held() {
		return errors.New("the server cannot reach its database")
	}
	for _, z := range r.zones.Zones() {
		if quiet := time.Since(z.LastTick()); quiet > limit {
			err = errors.Join(err, fmt.Errorf("the map %s has not ticked for %v", z.Map, quiet.Round(time.Second)))
		}
	}
	var longest time.Duration
	for _, s := range r.sessions.Everybody() {
		longest = max(longest, s.SaveWait())
	}
	if longest > limit {
		err = errors.Join(err, fmt.Errorf("saves have waited %v for the disk", longest.Round(time.Second)))
	}
	return err
}
