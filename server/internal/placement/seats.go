package placement

import (
	"slices"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim"
)

// seat is a session's place in the instance that it is in, or on its way to.
type seat struct {
	session *session.Session
	in      *instance
}

// Send hands a session to an instance of the map that its character is on.
func (p *Placement) Send(s *session.Session) {
	if !p.send(s) {
		s.Leave()
	}
}

// send reports false once the zones have stopped.
func (p *Placement) send(s *session.Session) bool {
	c, _ := s.Character()
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stopped {
		return false
	}
	held := p.unseat(s)
	var in *instance
	if id := c.MapIn(p.Catalog()); !p.Catalog().RulesOf(id).Instanced {
		in = p.open(p.choose(s, c, held))
	} else if in = p.openRun(s, id); held != nil {
		p.announceEntry(s, in)
	}
	p.seat(s, in)
	in.Admit(s)
	return true
}

// choose needs mu. It returns the instance of an ordinary map for a character who has no seat now.
// held is where they last had one, or nil.
func (p *Placement) choose(s *session.Session, c sim.Character, held *instance) zone.ID {
	catalog := p.Catalog()
	id := zone.ID{Map: c.MapIn(catalog)}
	capacity := catalog.Capacity(id.Map)
	hasRoom := func(in *instance) bool { return capacity == 0 || len(in.seated) < capacity }

	number, left := c.InstanceOf(id.Map)
	if left.IsZero() {
		left = p.started // they were there when the server last stopped
	}
	id.Instance = number
	last, justLeft := p.find(id), number > 0 && p.now().Sub(left).Seconds() < catalog.World.Instances.ReturnSeconds
	party := p.withParty(s, id.Map, func(in *instance) bool { return !in.full(catalog) })
	switch {
	case last != nil && last == held: // they have asked for it
		return id
	case party != nil:
		return party.ID
	case justLeft && (last != nil || capacity > 0): // it opens again if it has closed, as after a restart
		return id
	case last != nil && last.listed() && capacity > 0 && hasRoom(last):
		return id
	}
	for _, in := range p.instances[id.Map] {
		if hasRoom(in) {
			return in.ID
		}
	}
	return p.unused(id.Map, 2)
}

// seat needs mu.
func (p *Placement) seat(s *session.Session, in *instance) {
	p.seats[s.Account.Key] = seat{s, in}
	in.seated = append(in.seated, s)
}

// unseat needs mu. It returns where the seat was, or nil.
func (p *Placement) unseat(s *session.Session) *instance {
	held := p.seats[s.Account.Key]
	if held.session != s {
		return nil
	}
	delete(p.seats, s.Account.Key)
	held.in.seated = slices.DeleteFunc(held.in.seated, func(other *session.Session) bool { return other == s })
	return held.in
}

// Left frees the place of a session that has left the world.
func (p *Placement) Left(s *session.Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unseat(s)
}

// listed leaves out an instance that is about to close, so that nobody can take it for their own.
func (in *instance) listed() bool { return in.Instance == 1 || len(in.seated) > 0 }

// full reports whether even the places for those who ask are taken.
func (in *instance) full(catalog *content.Catalog) bool {
	capacity := catalog.Capacity(in.Map)
	return capacity > 0 && len(in.seated) >= capacity+int(float64(capacity)*float64(catalog.World.Instances.Overflow))
}

// List implements zone.Directory.
func (p *Placement) List(id content.MapID) (open []game.Instance) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, in := range p.instances[id] {
		if in.listed() && !p.Catalog().RulesOf(id).Instanced {
			open = append(open, game.Instance{Number: in.Instance, Players: len(in.seated), Full: in.full(p.Catalog())})
		}
	}
	return open
}

// Locate implements zone.Directory.
func (p *Placement) Locate(on content.MapID, name string) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	held, online := p.seats[account.Key(name)]
	if !online {
		return 0, notice.NobodyNamed(name)
	}
	if held.in.Map == on {
		return held.in.Instance, nil
	}
	place := string(held.in.Map)
	if m := p.Catalog().Maps[held.in.Map]; m != nil {
		place = m.Name
	}
	return 0, notice.OnAnotherMap(held.session.Account.Name, place)
}

// Reserve implements zone.Directory. Staff get into an instance that is full.
func (p *Placement) Reserve(s *session.Session, id zone.ID) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	in := p.find(id)
	switch {
	case in == nil || !in.listed() || p.Catalog().RulesOf(id.Map).Instanced:
		return notice.NoSuchInstance(id.Instance)
	case in.full(p.Catalog()) && !s.Account.Role.Builds():
		return notice.InstanceIsFull(id.Instance)
	}
	p.unseat(s)
	p.seat(s, in)
	return nil
}
