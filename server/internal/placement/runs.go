package placement

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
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
	if party := s.Party().ID; party != 0 {
		return owner{party: party}
	}
	return owner{player: s.Account.Key}
}

// stored returns an owner as the database has it.
func (o owner) stored() store.RunOwner {
	switch {
	case o.party != 0:
		return store.RunOwner(fmt.Sprint("party:", o.party))
	case o.player != "":
		return store.RunOwner("player:" + o.player)
	}
	return ""
}

func parseOwner(stored store.RunOwner) owner {
	kind, who, _ := strings.Cut(string(stored), ":")
	if kind == "player" {
		return owner{player: who}
	}
	id, _ := strconv.ParseInt(who, 10, 64) // nobody's has none
	return owner{party: game.PartyID(id)}
}

func runKey(o owner, id content.MapID) string { return string(id) + " " + string(o.stored()) }

// runElsewhere returns the number of a run on another node, or 0.
func (p *Placement) runElsewhere(o owner, id content.MapID) (number int) {
	if p.config.Bus.Alone() {
		return 0
	}
	if found, _ := p.otherRuns.Get(runKey(o, id)); found != nil {
		return *found
	}
	return 0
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
		if in.owner.party == 0 || in.owner.party != s.Party().Outlasted {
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
		if now := ownerOf(s); in.owner.player == s.Account.Key && now.party != 0 && p.ownedBy(now, in.Map) == nil && p.runElsewhere(now, in.Map) == 0 {
			in.owner = now
		}
	}
}

// openRun needs mu. It starts a session's run on a server that is alone.
func (p *Placement) openRun(s *session.Session, id content.MapID) *instance {
	in := p.open(p.unused(id, 1))
	in.owner = ownerOf(s)
	return in
}

// keepsRun needs mu. It reports whether an empty run is worth coming back to.
func (p *Placement) keepsRun(in *instance, over bool, idle time.Duration) bool {
	return !over && in.owner != owner{} && idle.Seconds() < p.Catalog().World.Dungeons.ResetSeconds
}

// announceEntry tells a session's party, wherever they are, if it has come into their run from another map.
func (p *Placement) announceEntry(s *session.Session, from, to content.MapID) {
	catalog := p.Catalog()
	if from == "" || from == to || catalog.Maps[to] == nil || !catalog.RulesOf(to).Instanced {
		return
	}
	for _, other := range s.Party().Others {
		p.config.Tell(other, notice.EnteredRun(s.Account.Name, catalog.Maps[to].Name))
	}
}

// Run implements zone.Directory.
func (p *Placement) Run(s *session.Session, id content.MapID) (number int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if in := p.runOf(s, id); in != nil {
		return in.Instance
	}
	return p.runElsewhere(ownerOf(s), id)
}

// withParty needs mu. Of the instances of an ordinary map that hold others of a session's
// party and that accept takes, it returns the first with the most, or 0.
func (p *Placement) withParty(s *session.Session, id content.MapID, accept func(zone.ID) bool) (best int) {
	members := map[int]int{}
	for _, key := range s.Party().Others {
		if held, online := p.seatOf(key); online && held.At.Map == id && accept(held.At) {
			members[held.At.Instance]++
		}
	}
	for _, number := range slices.Sorted(maps.Keys(members)) {
		if members[number] > members[best] {
			best = number
		}
	}
	return best
}

// Party implements zone.Directory.
func (p *Placement) Party(s *session.Session, from zone.ID) (number int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return cmp.Or(p.withParty(s, from.Map, func(zone.ID) bool { return true }), from.Instance)
}
