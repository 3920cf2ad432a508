package placement

import (
	"context"
	"errors"
	"time"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// travelTime outlasts a dead node's lease, so that its players need not ask twice.
	travelTime = 10 * time.Second
	// travelRetry is the wait for an instance that has no node just now.
	travelRetry = 50 * time.Millisecond
)

// ErrElsewhere says that a node cannot take a player into an instance, and that nothing has changed.
var ErrElsewhere = errors.New("the instance does not run on that node")

// travel takes a session to whichever node has an instance, or is given it. The number of a run may be 0.
func (p *Placement) travel(s *session.Session, from content.MapID, to zone.ID) {
	began := time.Now()
	ctx, cancel := context.WithTimeout(p.alive, travelTime)
	defer cancel()
	for !s.Closed() {
		// The map's node may have learned first that it has left the content.
		if catalog := p.Catalog(); catalog.Maps[to.Map] == nil {
			c, _ := s.Character()
			to = zone.ID{Map: c.MapIn(catalog), Instance: 1}
		}
		err := p.reach(ctx, s, to)
		if err == nil {
			p.config.Zones.Metrics.HandoverSeconds.Observe(time.Since(began).Seconds())
			p.announceEntry(s, from, to.Map)
			return
		}
		if !errors.Is(err, ErrElsewhere) || ctx.Err() != nil {
			p.config.Zones.Log.Warn("a player could not be handed over", "name", s.Account.Name, "map", to.Map, "error", err)
			s.Fail(err)
		} else {
			time.Sleep(travelRetry)
		}
	}
	s.Leave() // what they would have started from is stored
}

func (p *Placement) reach(ctx context.Context, s *session.Session, to zone.ID) error {
	placed, err := p.place(ctx, s, to)
	if errors.Is(err, store.ErrNoNode) || errors.Is(err, store.ErrUnavailable) {
		return errors.Join(ErrElsewhere, err)
	} else if err != nil {
		return err
	}
	to.Instance = placed.Number
	p.mu.Lock()
	p.seat(s, to)
	p.mu.Unlock()
	if placed.Node != p.config.Bus.Self() {
		return p.config.Lend(ctx, s, placed.Node, to)
	}
	if err := p.Prepare(ctx, to); err != nil {
		return err
	}
	if err := s.Reclaim(ctx); err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.admit(s, to) {
		return ErrElsewhere
	}
	return nil
}

func (p *Placement) place(ctx context.Context, s *session.Session, to zone.ID) (store.Instance, error) {
	self := p.config.Bus.Self()
	if !p.Catalog().RulesOf(to.Map).Instanced {
		return p.config.Instances.Place(ctx, to.Map, max(to.Instance, 1), self)
	}
	owners := []store.RunOwner{ownerOf(s).stored()}
	if party := s.Party(); party.ID == 0 && party.Outlasted != 0 {
		owners = append(owners, owner{party: party.Outlasted}.stored())
	}
	return p.config.Instances.PlaceRun(ctx, to.Map, owners, self)
}

// Prepare starts an instance that the database has given to this node, unless it runs. It can return ErrElsewhere.
func (p *Placement) Prepare(ctx context.Context, id zone.ID) error {
	if running, err := p.runs(id); running || err != nil {
		return err
	}
	p.recording.Lock()
	defer p.recording.Unlock()
	if running, err := p.runs(id); running || err != nil {
		return err
	}
	record, err := p.config.Instances.Occupy(ctx, id.Map, id.Instance, p.config.Bus.Self())
	if err != nil {
		return errors.Join(ErrElsewhere, err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.accepts(id) {
		return ErrElsewhere
	}
	in := p.open(id)
	in.record, in.owner, in.awaiting = record, parseOwner(record.Run), true
	return nil
}

func (p *Placement) runs(id zone.ID) (bool, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.accepts(id) {
		return false, ErrElsewhere
	}
	return p.find(id) != nil, nil
}

// accepts needs mu. This node's content may be a moment behind that of the node that asks.
func (p *Placement) accepts(id zone.ID) bool {
	return !p.draining && !p.stopped && p.config.Held() && p.Catalog().Maps[id.Map] != nil
}

// Receive puts a guest into an instance that has been prepared, or returns them if it has closed since.
func (p *Placement) Receive(guest *session.Session, id zone.ID) {
	p.mu.Lock()
	p.seat(guest, id)
	admitted := p.admit(guest, id)
	p.mu.Unlock()
	if !admitted {
		p.Send(guest)
	}
}

// showRun needs mu. It tells the other nodes and the database when a run has changed hands.
func (p *Placement) showRun(in *instance) {
	if p.config.Bus.Alone() || in.owner == (owner{}) && in.record.Run == "" {
		return
	}
	if key := runKey(in.owner, in.Map); key != in.shown {
		p.otherRuns.Delete(in.shown)
		p.otherRuns.Set(key, in.Instance)
		in.shown = key
	}
	record := in.record
	if record.Run = in.owner.stored(); record == in.record || in.passing {
		return
	}
	in.passing = true
	p.running.Go(func() {
		err := p.config.Instances.PassRun(p.alive, record)
		p.mu.Lock()
		defer p.mu.Unlock()
		if in.passing = false; err == nil { // otherwise the next tick tries again
			in.record = record
		}
	})
}

// vacate needs mu. It frees a closed instance for any node.
func (p *Placement) vacate(in *instance) {
	if record := in.record; !p.config.Bus.Alone() {
		// After a failure the instance stays this node's, and starts here again when it is needed.
		p.running.Go(func() { _ = p.config.Instances.Vacate(p.alive, record) })
	}
}

// Drain sends everybody on to other nodes, and closes each instance once it is empty.
// The database must know that this node is draining.
func (p *Placement) Drain() {
	p.mu.Lock()
	p.draining = true
	p.mu.Unlock()
	for _, z := range p.Zones() {
		z.Evict()
	}
}

// Abandon closes every instance of a node that has been expelled. The lease must not be Held.
func (p *Placement) Abandon() {
	p.recording.Lock()
	defer p.recording.Unlock()
	p.mu.Lock()
	var all []*instance
	for _, instances := range p.instances {
		all = append(all, instances...)
	}
	for _, in := range all {
		p.remove(in)
		in.retire()
	}
	p.openFirsts()
	p.mu.Unlock()
	for _, in := range all {
		in.Evacuate() // its commits are superseded
	}
}

// Report returns the instances that run here.
func (p *Placement) Report() (zones []store.ZoneReport) {
	all := p.all()
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, in := range all {
		zones = append(zones, store.ZoneReport{Map: in.Map, Instance: in.Instance, Players: len(in.seated)})
	}
	return zones
}
