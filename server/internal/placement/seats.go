package placement

import (
	"maps"
	"slices"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim"
)

// seat is a player's place in the instance that they are in, or on their way to.
// The node of their connection keeps it, wherever they play.
type seat struct {
	Name string
	At   zone.ID
}

// Send hands a session to an instance of the map that its character is on. It never waits.
func (p *Placement) Send(s *session.Session) {
	if !p.send(s) {
		s.Leave()
	}
}

// SendBack is Send for a session that another node has returned, with the seat that it had there.
func (p *Placement) SendBack(s *session.Session, held zone.ID) {
	p.mu.Lock()
	p.seat(s, held)
	p.mu.Unlock()
	p.Send(s)
}

// send reports false once the zones have stopped.
func (p *Placement) send(s *session.Session) bool {
	c, _ := s.Character()
	p.mu.Lock()
	defer p.mu.Unlock()
	held := p.unseat(s)
	if s.Home != nil {
		s.Home.Return(game.Place{Map: held.Map, Instance: held.Instance})
		return true
	}
	if p.stopped {
		return false
	}
	to := zone.ID{Map: c.MapIn(p.Catalog())}
	if !p.Catalog().RulesOf(to.Map).Instanced {
		to = p.choose(s, c, held)
	} else if run := p.runOf(s, to.Map); run != nil && !p.draining {
		to = run.ID
	} else if p.config.Bus.Alone() {
		to = p.openRun(s, to.Map).ID
	}
	if p.config.Bus.Alone() {
		p.open(to)
	}
	if s.Owns() && p.admit(s, to) {
		p.announceEntry(s, held.Map, to.Map)
	} else {
		p.seat(s, to)
		p.running.Go(func() { p.travel(s, held.Map, to) })
	}
	return true
}

// admit needs mu. It reports false unless the instance runs here, and takes players.
func (p *Placement) admit(s *session.Session, id zone.ID) bool {
	in := p.find(id)
	if in == nil || p.draining || p.stopped {
		return false
	}
	p.seat(s, id)
	in.awaiting = false
	in.Admit(s)
	return true
}

// choose needs mu. It returns the instance of an ordinary map for a character who has no seat now.
// held is where they last had one, if anywhere.
func (p *Placement) choose(s *session.Session, c sim.Character, held zone.ID) zone.ID {
	catalog := p.Catalog()
	id := zone.ID{Map: c.MapIn(catalog)}
	capacity := catalog.Capacity(id.Map)
	hasRoom := func(number int) bool { return capacity == 0 || p.taken[id.Map][number] < capacity }

	number, left := c.InstanceOf(id.Map)
	if left.IsZero() {
		left = p.started // they were there when the server last stopped
		if !p.config.Bus.Alone() {
			left = p.config.Now() // or when their node died, which this one has outlived
		}
	}
	id.Instance = number
	justLeft := number > 0 && p.config.Now().Sub(left).Seconds() < catalog.World.Instances.ReturnSeconds
	party := p.withParty(s, id.Map, func(other zone.ID) bool { return !p.full(other) })
	switch {
	case id == held: // they have asked for it
		return id
	case party != 0:
		return zone.ID{Map: id.Map, Instance: party}
	case justLeft && (p.exists(id) || capacity > 0): // it opens again if it has closed, as after a restart
		return id
	case p.listed(id) && capacity > 0 && hasRoom(number):
		return id
	}
	for _, number := range p.numbers(id.Map) {
		if hasRoom(number) {
			return zone.ID{Map: id.Map, Instance: number}
		}
	}
	return p.unused(id.Map, 2)
}

// seat needs mu. It gives a session a place in an instance, instead of any that it has.
func (p *Placement) seat(s *session.Session, id zone.ID) {
	p.unseat(s)
	p.seats[s] = id
	if in := p.find(id); in != nil {
		in.seated = append(in.seated, s)
	}
	if s.Home == nil {
		p.players[s.Account.Key] = s
		p.count(id, 1)
		p.otherSeats.Set(s.Account.Key, seat{s.Account.Name, id})
	}
}

// unseat needs mu. It returns where the seat was, or the zero ID. Other nodes see it until the next, or Left.
func (p *Placement) unseat(s *session.Session) zone.ID {
	held, has := p.seats[s]
	if !has {
		return held
	}
	delete(p.seats, s)
	if in := p.find(held); in != nil {
		in.seated = slices.DeleteFunc(in.seated, func(other *session.Session) bool { return other == s })
	}
	if s.Home == nil {
		delete(p.players, s.Account.Key)
		p.count(held, -1)
	}
	return held
}

// Left frees the place of a session that has left the world.
func (p *Placement) Left(s *session.Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.unseat(s)
	if s.Home == nil {
		p.otherSeats.Delete(s.Account.Key)
	}
}

func (p *Placement) seatChanged(_ string, was, is *seat) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if was != nil {
		p.count(was.At, -1)
	}
	if is != nil {
		p.count(is.At, 1)
	}
}

// count needs mu.
func (p *Placement) count(id zone.ID, change int) {
	if id.Instance == 0 {
		return // a run that the database has yet to name
	}
	if p.taken[id.Map] == nil {
		p.taken[id.Map] = map[int]int{}
	}
	if p.taken[id.Map][id.Instance] += change; p.taken[id.Map][id.Instance] == 0 {
		delete(p.taken[id.Map], id.Instance)
	}
}

// seatOf needs mu. It finds a player on any node.
func (p *Placement) seatOf(key string) (_ seat, online bool) {
	if s := p.players[key]; s != nil {
		return seat{s.Account.Name, p.seats[s]}, true
	}
	if held, _ := p.otherSeats.Get(key); held != nil {
		return *held, true
	}
	return seat{}, false
}

// exists needs mu. It reports whether an instance runs here, or has anybody on any node.
func (p *Placement) exists(id zone.ID) bool {
	return p.find(id) != nil || p.taken[id.Map][id.Instance] > 0
}

// numbers needs mu. It returns, in order, the first instance of an ordinary map and those that exist.
func (p *Placement) numbers(id content.MapID) []int {
	numbers := slices.AppendSeq([]int{1}, maps.Keys(p.taken[id]))
	for _, in := range p.instances[id] {
		numbers = append(numbers, in.Instance)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// listed needs mu. It leaves out an instance that is about to close, so that nobody can take it for their own.
func (p *Placement) listed(id zone.ID) bool {
	return id.Instance == 1 || p.taken[id.Map][id.Instance] > 0
}

// full needs mu. It reports whether even the places for those who ask are taken.
func (p *Placement) full(id zone.ID) bool {
	catalog := p.Catalog()
	capacity := catalog.Capacity(id.Map)
	return capacity > 0 && p.taken[id.Map][id.Instance] >= capacity+int(float64(capacity)*float64(catalog.World.Instances.Overflow))
}

// List implements zone.Directory.
func (p *Placement) List(m content.MapID) (open []game.Instance) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, number := range p.numbers(m) {
		if id := (zone.ID{Map: m, Instance: number}); p.listed(id) && !p.Catalog().RulesOf(m).Instanced {
			open = append(open, game.Instance{Number: number, Players: p.taken[m][number], Full: p.full(id)})
		}
	}
	return open
}

// Locate implements zone.Directory.
func (p *Placement) Locate(on content.MapID, name string) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	held, online := p.seatOf(account.Key(name))
	if !online {
		return 0, notice.NobodyNamed(name)
	}
	if held.At.Map == on {
		return held.At.Instance, nil
	}
	place := string(held.At.Map)
	if m := p.Catalog().Maps[held.At.Map]; m != nil {
		place = m.Name
	}
	return 0, notice.OnAnotherMap(held.Name, place)
}

// Reserve implements zone.Directory. Staff get into an instance that is full.
func (p *Placement) Reserve(s *session.Session, id zone.ID) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case !p.listed(id) || p.Catalog().RulesOf(id.Map).Instanced:
		return notice.NoSuchInstance(id.Instance)
	case p.full(id) && !s.Account.Role.Builds():
		return notice.InstanceIsFull(id.Instance)
	}
	p.seat(s, id)
	return nil
}
