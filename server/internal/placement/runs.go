package placement

import (
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/zone"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// owner is whose run an instance of an instanced map is: a party's, or else one
// player's. The zero owner is nobody.
type owner struct {
	party game.PartyID
	// player is an account key.
	player string
}

func ownerOf(s *session.Session) owner {
	if party := s.Party(); party != 0 {
		return owner{party: party}
	}
	return owner{player: s.Account.Key}
}

// runOf needs mu. It returns the instance of an instanced map that is a session's, or nil.
func (p *Placement) runOf(s *session.Session, id content.MapID) *instance {
	for _, in := range p.instances[id] {
		p.passOn(in, s)
	}
	return p.ownedBy(ownerOf(s), id)
}

// ownedBy needs mu.
func (p *Placement) ownedBy(o owner, id content.MapID) *instance {
	if i := slices.IndexFunc(p.instances[id], func(in *instance) bool { return in.owner == o }); i >= 0 {
		return p.instances[id][i]
	}
	return nil
}

// passOn needs mu. It keeps a run with those who are playing it: when a party ends
// it goes to the last member, and a lone player inside brings it to a party that has none.
func (p *Placement) passOn(in *instance, asking *session.Session) {
	inherit := func(s *session.Session) {
		if in.owner.party == 0 || in.owner.party != s.Outlasted() {
			return
		}
		heir := owner{player: s.Account.Key}
		if older := p.ownedBy(heir, in.Map); older != nil {
			older.owner = owner{}
		}
		in.owner = heir
	}
	inherit(asking)
	for _, s := range in.seated {
		inherit(s)
		if now := ownerOf(s); in.owner.player == s.Account.Key && now.party != 0 && p.ownedBy(now, in.Map) == nil {
			in.owner = now
		}
	}
}

// openRun needs mu. It returns a session's run, which it starts if there is none.
func (p *Placement) openRun(s *session.Session, id content.MapID) *instance {
	in := p.runOf(s, id)
	if in == nil {
		in = p.open(p.unused(id, 1))
		in.owner = ownerOf(s)
	}
	return in
}

// keepsRun needs mu. It reports whether an empty run is worth coming back to.
func (p *Placement) keepsRun(in *instance, over bool, idle time.Duration) bool {
	return !over && in.owner != owner{} && idle.Seconds() < p.Catalog().World.Dungeons.ResetSeconds
}

// announceEntry needs mu. It tells a session's party, wherever they are, that it has entered their run.
func (p *Placement) announceEntry(s *session.Session, in *instance) {
	if in.owner.party == 0 {
		return
	}
	line := notice.EnteredRun(s.Account.Name, p.Catalog().Maps[in.Map].Name).Line()
	for _, other := range p.seats {
		if other.session != s && other.session.Party() == in.owner.party {
			other.session.Tell(line)
		}
	}
}

// Run implements zone.Directory.
func (p *Placement) Run(s *session.Session, id content.MapID) (number int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if in := p.runOf(s, id); in != nil {
		return in.Instance
	}
	return 0
}

// withParty needs mu. Of the instances of an ordinary map that hold others of a session's
// party and that accept takes, it returns the one with the most, or nil.
func (p *Placement) withParty(s *session.Session, id content.MapID, accept func(*instance) bool) (best *instance) {
	party, most := s.Party(), 0
	if party == 0 {
		return nil
	}
	for _, in := range p.instances[id] {
		members := 0
		for _, other := range in.seated {
			if other != s && other.Party() == party {
				members++
			}
		}
		if members > most && accept(in) {
			best, most = in, members
		}
	}
	return best
}

// Party implements zone.Directory.
func (p *Placement) Party(s *session.Session, from zone.ID) (number int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if in := p.withParty(s, from.Map, func(*instance) bool { return true }); in != nil {
		return in.Instance
	}
	return from.Instance
}
