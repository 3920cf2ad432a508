// Package placement keeps each map of the content running, in as many instances
// as its players need, and says which zone a character goes to.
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

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
)

// Placement holds the zones. It is safe for concurrent use.
type Placement struct {
	config  zone.Config
	now     func() time.Time
	started time.Time
	edition atomic.Pointer[zone.Edition]
	running sync.WaitGroup

	// mu keeps the zones in step with the edition and the seats. A zone may take
	// it during its tick, so nothing waits for a tick while holding it.
	mu    sync.Mutex
	seeds func() uint64
	// instances holds each map's, in order of number. An ordinary map of the content always has its first.
	instances map[content.MapID][]*instance
	// seats is by account key.
	seats map[string]seat
	// alive is nil until Start, and ends at Stop.
	alive   context.Context
	halt    context.CancelFunc
	stopped bool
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
}

// New makes a zone for each map that is not instanced, with seeds drawn in order of the maps' ids. It
// sets config's Edition, Send and Directory.
func New(config zone.Config, catalog *content.Catalog, seeds func() uint64, now func() time.Time) *Placement {
	p := &Placement{config: config, now: now, started: now(), seeds: seeds, instances: map[content.MapID][]*instance{}, seats: map[string]seat{}}
	p.config.Edition, p.config.Send, p.config.Directory = p.edition.Load, p.Send, p
	p.SetCatalog(catalog, "")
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
	for _, id := range slices.Sorted(maps.Keys(catalog.Maps)) {
		if p.stopped || catalog.RulesOf(id).Instanced {
			continue
		}
		p.open(zone.ID{Map: id, Instance: 1})
		for _, in := range p.instances[id] {
			in.owner = owner{}
		}
	}
}

// find needs mu. It returns nil for an instance that is not running.
func (p *Placement) find(id zone.ID) *instance {
	if i := slices.IndexFunc(p.instances[id.Map], func(in *instance) bool { return in.ID == id }); i >= 0 {
		return p.instances[id.Map][i]
	}
	return nil
}

// unused needs mu. It returns the first instance of a map, from a number on, that is not running.
func (p *Placement) unused(m content.MapID, from int) zone.ID {
	id := zone.ID{Map: m, Instance: from}
	for p.find(id) != nil {
		id.Instance++
	}
	return id
}

// open needs mu. It returns an instance, which it starts if that is not running.
func (p *Placement) open(id zone.ID) *instance {
	if in := p.find(id); in != nil {
		return in
	}
	in := &instance{Zone: zone.New(p.config, id, p.seeds()), usedAt: p.now()}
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
		p.config.Metrics.ForgetMap(string(id))
		return
	}
	p.instances[id] = all
	p.config.Metrics.Instances.WithLabelValues(string(id)).Set(float64(len(all)))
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
	lateLog := &rate.Sometimes{Interval: time.Minute}
	p.running.Go(func() {
		defer retire()
		pace(ctx, func(now time.Time) {
			// pace may tick once more when its timer and the end of ctx come together.
			if ctx.Err() == nil && !p.tick(in, now) {
				retire()
			}
		}, func(lost time.Duration) {
			lateLog.Do(func() {
				p.config.Log.Warn("a map cannot keep up, and has skipped time", "map", in.Map, "instance", in.Instance, "skipped", lost)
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
	if !empty || len(in.seated) > 0 {
		in.usedAt = now
		return true
	}
	catalog, idle := p.Catalog(), now.Sub(in.usedAt)
	kept := in.Instance == 1 || idle.Seconds() < catalog.World.Instances.CloseSeconds
	if catalog.RulesOf(in.Map).Instanced {
		kept = p.keepsRun(in, over, idle)
	}
	if kept && catalog.Maps[in.Map] != nil {
		return true
	}
	in.Close()
	p.setInstances(in.Map, slices.DeleteFunc(p.instances[in.Map], func(other *instance) bool { return other == in }))
	return false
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
