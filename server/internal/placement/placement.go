// Package placement keeps each map of the content running, in as many instances
// as its players need, and says which zone a character goes to. In a cluster the
// database says which node runs an instance, which starts with its first player.
package placement

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
)

// Config is what a Placement runs on.
type Config struct {
	// Zones has its Edition, Send and Directory set by New.
	Zones   zone.Config
	Catalog *content.Catalog
	Seeds   func() uint64
	Now     func() time.Time
	// Tell gives a notice to a player on any node. It must not block.
	Tell func(name string, n *notice.Notice)
	Bus  *bus.Bus
	// Held reports whether the node's lease holds. No zone ticks while it does not.
	Held func() bool
	// Instances and Lend are needed only if the Bus is not alone.
	Instances store.Instances
	// Lend hands a session to an instance on another node. It can return ErrElsewhere.
	Lend func(context.Context, *session.Session, bus.Node, zone.ID) error
}

// Placement holds the zones. It is safe for concurrent use.
type Placement struct {
	config  Config
	started time.Time
	edition atomic.Pointer[zone.Edition]
	running sync.WaitGroup
	// otherSeats is by account key, and otherRuns by runKey.
	otherSeats *bus.Table[seat]
	otherRuns  *bus.Table[int]
	// recording is held while the database is told of an instance that runs here.
	recording sync.Mutex

	// mu keeps the zones in step with the edition and the seats. A zone may take
	// it during its tick, so nothing waits for a tick while holding it.
	mu sync.Mutex
	// instances holds those of each map that run here, in order of number.
	instances map[content.MapID][]*instance
	// seats holds those of this node's sessions and guests, and players the sessions by account key.
	seats   map[*session.Session]zone.ID
	players map[string]*session.Session
	// taken counts the seats of each map's instances, over all nodes.
	taken map[content.MapID]map[int]int
	// alive is nil until Start, and ends at Stop.
	alive             context.Context
	halt              context.CancelFunc
	stopped, draining bool
}

// instance is a running zone.
type instance struct {
	*zone.Zone
	// seated are those who are in it or on their way to it.
	seated []*session.Session
	// owner is set only on an instanced map.
	owner owner
	// usedAt is the last tick on which it was seen to have anybody.
	usedAt time.Time
	// awaiting is set from Prepare until its first player has come.
	awaiting bool
	// record is as the database has it, and shown the key under which other nodes know the run.
	record  store.Instance
	shown   string
	passing bool
	closed  bool
	// retire stops its ticks. It is nil before Start.
	retire context.CancelFunc
}

// New makes, for a server that is alone, a zone for each map that is not instanced, with seeds drawn in order of the maps' ids.
func New(config Config) *Placement {
	p := &Placement{
		config: config, started: config.Now(), instances: map[content.MapID][]*instance{},
		seats: map[*session.Session]zone.ID{}, players: map[string]*session.Session{}, taken: map[content.MapID]map[int]int{},
	}
	p.otherSeats, p.otherRuns = bus.NewTable(config.Bus, "seats", p.seatChanged), bus.NewTable[int](config.Bus, "runs", nil)
	p.config.Zones.Edition, p.config.Zones.Send, p.config.Zones.Directory = p.edition.Load, p.Send, p
	p.SetCatalog(config.Catalog, "")
	return p
}

// Catalog returns the content that is being played.
func (p *Placement) Catalog() *content.Catalog { return p.edition.Load().Catalog }

// SetCatalog swaps the content. Every command that is queued after it returns
// meets the new. Clients must be able to fetch root already.
func (p *Placement) SetCatalog(catalog *content.Catalog, root content.Hash) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.edition.Store(&zone.Edition{Catalog: catalog, Root: root})
	p.openFirsts()
}

// openFirsts needs mu. A server that is alone always runs the first instance of each ordinary map.
func (p *Placement) openFirsts() {
	catalog := p.Catalog()
	for _, id := range slices.Sorted(maps.Keys(catalog.Maps)) {
		if p.stopped || catalog.RulesOf(id).Instanced {
			continue
		}
		if p.config.Bus.Alone() {
			p.open(zone.ID{Map: id, Instance: 1})
		}
		for _, in := range p.instances[id] {
			in.owner = owner{}
		}
	}
}

// find needs mu. It returns nil for an instance that is not running here.
func (p *Placement) find(id zone.ID) *instance {
	if i := slices.IndexFunc(p.instances[id.Map], func(in *instance) bool { return in.ID == id }); i >= 0 {
		return p.instances[id.Map][i]
	}
	return nil
}

// unused needs mu. It returns the first instance of a map, from a number on, that does not exist.
func (p *Placement) unused(m content.MapID, from int) zone.ID {
	id := zone.ID{Map: m, Instance: from}
	for p.exists(id) {
		id.Instance++
	}
	return id
}

// open needs mu. It returns an instance, which it starts if that is not running.
func (p *Placement) open(id zone.ID) *instance {
	if in := p.find(id); in != nil {
		return in
	}
	in := &instance{Zone: zone.New(p.config.Zones, id, p.config.Seeds()), usedAt: p.config.Now()}
	all := slices.Concat(p.instances[id.Map], []*instance{in})
	slices.SortFunc(all, func(a, b *instance) int { return cmp.Compare(a.Instance, b.Instance) })
	p.setInstances(id.Map, all)
	p.run(in)
	return in
}

// setInstances needs mu.
func (p *Placement) setInstances(id content.MapID, all []*instance) {
	if len(all) == 0 {
		delete(p.instances, id)
		p.config.Zones.Metrics.ForgetMap(string(id))
		return
	}
	p.instances[id] = all
	p.config.Zones.Metrics.Instances.WithLabelValues(string(id)).Set(float64(len(all)))
}

// Zones returns the zones, in order of map id and then of number.
func (p *Placement) Zones() (zones []*zone.Zone) {
	for _, in := range p.all() {
		zones = append(zones, in.Zone)
	}
	return zones
}

func (p *Placement) all() (all []*instance) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, id := range slices.Sorted(maps.Keys(p.instances)) {
		all = append(all, p.instances[id]...)
	}
	return all
}

// Start has every zone tick by the clock, on a goroutine of its own, until Stop.
func (p *Placement) Start() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.alive, p.halt = context.WithCancel(context.Background())
	for _, all := range p.instances {
		for _, in := range all {
			p.run(in)
		}
	}
}

// run needs mu. It does nothing before Start.
func (p *Placement) run(in *instance) {
	if p.alive == nil {
		return
	}
	ctx, retire := context.WithCancel(p.alive)
	in.retire = retire
	lateLog := &rate.Sometimes{Interval: time.Minute}
	p.running.Go(func() {
		defer retire()
		pace(ctx, func(now time.Time) {
			// pace may tick once more when its timer and the end of ctx come together.
			if ctx.Err() == nil && p.config.Held() && !p.tick(in, now) {
				retire()
			}
		}, func(lost time.Duration) {
			lateLog.Do(func() {
				p.config.Zones.Log.Warn("a map cannot keep up, and has skipped time", "map", in.Map, "instance", in.Instance, "skipped", lost)
			})
		})
	})
}

// Tick runs one tick of every zone, in place of Start.
func (p *Placement) Tick(now time.Time) {
	for _, in := range p.all() {
		p.tick(in, now)
	}
}

// tick reports false once it has closed the instance: it is a run or a further one
// that has stood empty for long enough, or an empty one of a map that has left the content.
func (p *Placement) tick(in *instance, now time.Time) (running bool) {
	in.Tick(now)
	empty := in.Empty()
	over := empty && in.RunOver()
	// The map can return, and a session be seated, only under mu.
	p.mu.Lock()
	defer p.mu.Unlock()
	if in.closed {
		return false
	}
	p.showRun(in)
	if !empty || len(in.seated) > 0 {
		in.usedAt = now
		return true
	}
	catalog, idle := p.Catalog(), now.Sub(in.usedAt)
	kept := in.Instance == 1 || idle.Seconds() < catalog.World.Instances.CloseSeconds
	if catalog.RulesOf(in.Map).Instanced {
		kept = p.keepsRun(in, over, idle)
	}
	kept = kept || in.awaiting && idle < travelTime
	if kept && catalog.Maps[in.Map] != nil && !p.draining {
		return true
	}
	in.Close()
	p.remove(in)
	p.vacate(in)
	return false
}

// remove needs mu.
func (p *Placement) remove(in *instance) {
	in.closed, in.owner = true, owner{}
	p.otherRuns.Delete(in.shown)
	p.setInstances(in.Map, slices.DeleteFunc(p.instances[in.Map], func(other *instance) bool { return other == in }))
}

// Stop halts the zones, and commits everyone in them.
func (p *Placement) Stop() {
	p.mu.Lock()
	p.stopped = true
	if p.halt != nil {
		p.halt()
	}
	p.mu.Unlock()
	p.running.Wait()
	for _, z := range p.Zones() {
		z.Evacuate()
	}
}
