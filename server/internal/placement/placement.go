// Package placement keeps a zone running for each map of the content, and says
// which zone a character goes to.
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
	edition atomic.Pointer[zone.Edition]
	running sync.WaitGroup

	// mu keeps the zones in step with the edition.
	mu    sync.Mutex
	seeds func() uint64
	zones map[content.MapID]*zone.Zone
	// alive is nil until Start, and ends at Stop.
	alive   context.Context
	halt    context.CancelFunc
	stopped bool
}

// New makes a zone for each map, with seeds drawn in order of the maps' ids. It
// sets config's Edition and Send.
func New(config zone.Config, catalog *content.Catalog, seeds func() uint64) *Placement {
	p := &Placement{config: config, seeds: seeds, zones: map[content.MapID]*zone.Zone{}}
	p.config.Edition, p.config.Send = p.edition.Load, p.Send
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
		if p.zones[id] == nil && !p.stopped {
			p.zones[id] = zone.New(p.config, id, p.seeds())
			p.run(p.zones[id])
		}
	}
}

// Send hands a session to the zone that its character is in.
func (p *Placement) Send(s *session.Session) {
	c, _ := s.Character()
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped {
		s.Leave()
	} else {
		p.zones[c.MapIn(p.Catalog())].Admit(s)
	}
}

// Zones returns the zones, in order of their maps' ids.
func (p *Placement) Zones() []*zone.Zone {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.SortedFunc(maps.Values(p.zones), func(a, b *zone.Zone) int { return cmp.Compare(a.Map, b.Map) })
}

// Start has every zone tick by the clock, on a goroutine of its own, until Stop.
func (p *Placement) Start() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.alive, p.halt = context.WithCancel(context.Background())
	for _, z := range p.zones {
		p.run(z)
	}
}

// run needs mu. It does nothing before Start.
func (p *Placement) run(z *zone.Zone) {
	if p.alive == nil {
		return
	}
	ctx, retire := context.WithCancel(p.alive)
	lateLog := &rate.Sometimes{Interval: time.Minute}
	p.running.Go(func() {
		defer retire()
		pace(ctx, func(now time.Time) {
			if !p.tick(z, now) {
				retire()
			}
		}, func(lost time.Duration) {
			lateLog.Do(func() { p.config.Log.Warn("a map cannot keep up, and has skipped time", "map", z.Map, "skipped", lost) })
		})
	})
}

// Tick runs one tick of every zone, in place of Start.
func (p *Placement) Tick(now time.Time) {
	for _, z := range p.Zones() {
		p.tick(z, now)
	}
}

// tick reports false once it has retired the zone: its map has left the content,
// and nobody is in it or bound for it.
func (p *Placement) tick(z *zone.Zone, now time.Time) (running bool) {
	z.Tick(now)
	if p.Catalog().Maps[z.Map] != nil || !z.Empty() {
		return true
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	// The map can return, and a session be admitted, only under mu.
	if p.Catalog().Maps[z.Map] != nil || z.Expecting() {
		return true
	}
	if p.zones[z.Map] == z {
		delete(p.zones, z.Map)
		p.config.Metrics.ForgetMap(string(z.Map))
	}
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
