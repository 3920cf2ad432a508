// Package party keeps players together across maps. The store says who is in
// which party; members hear of a change only once it is stored.
package party

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// Parties is the parties that have a member on this node. It is safe for concurrent
// use. The methods that take a context wait for the database, and no others do.
type Parties struct {
	social.Config
	changes *bus.Topic[revision]
	reports *bus.Topic[report]
	stale   social.Stale

	// changing is held from reading the store until the members have been told, so
	// that they hear of changes in the order of storing.
	changing sync.RWMutex
	// mu guards active, and gives every member their news in one order.
	mu     sync.Mutex
	active map[game.PartyID]*active
}

// active is a party as it was last read or written.
type active struct {
	store.Party
	// leaderSeen is when its leader was last found online, or else when it became active.
	leaderSeen time.Time
	// reported holds the last reports of its members on other nodes, by name.
	reported map[string]game.Member
}

// New returns Parties with nobody online.
func New(config social.Config) *Parties {
	p := &Parties{Config: config, active: map[game.PartyID]*active{}}
	p.joinBus()
	return p
}

// Arrive puts a player who is in the presence, and not yet on a map, back in their party.
func (p *Parties) Arrive(ctx context.Context, s *session.Session) error {
	p.changing.RLock()
	defer p.changing.RUnlock()
	party, err := p.Store.PartyOf(ctx, s.Account.ID)
	if err != nil {
		return err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remember(party)
	show(s, party, p.shown(party))
	p.ask(party)
	var others []string
	for _, member := range without(party.Members, s.Account.ID) {
		others = append(others, member.Name)
		p.Online.TellNamed(member.Name, notice.MemberBack(s.Account.Name))
	}
	if others != nil {
		s.Tell(notice.StillInParty(strings.Join(others, ", ")).Line())
	}
	return nil
}

// Left tells the party of a player who is no longer in the presence.
func (p *Parties) Left(s *session.Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.Online.Has(s.Account.Name) {
		p.showOffline(p.of(s), s.Account.Name)
	}
}

// showOffline needs mu.
func (p *Parties) showOffline(party store.Party, name string) {
	for _, other := range p.here(party) {
		update(other, &game.Member{Name: name})
		other.Tell(notice.MemberOffline(name).Line())
	}
}

// Reported passes a player's latest report on to their party.
func (p *Parties) Reported(s *session.Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	party, member := p.of(s), s.Member()
	for _, to := range p.here(party) {
		update(to, &member)
	}
	p.share(party, report{Party: party.ID, Members: []game.Member{member}})
}

// Renamed has Tend show an account's party its new name.
func (p *Parties) Renamed(id store.AccountID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, party := range p.active {
		if has(party.Party, id) {
			p.stale.Add(p.here(party.Party)...)
		}
	}
}

// Retune shows every party again, with the size that new content gives it.
func (p *Parties) Retune() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, party := range p.active {
		p.showAll(party.Party)
	}
}

// Say is /p.
func (p *Parties) Say(from *session.Session, text string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	party := p.of(from)
	switch {
	case text == "":
		return command.ErrUsage
	case party.ID == 0:
		return notice.NoParty
	}
	for _, to := range party.Members {
		p.Online.Tell(to.Name, game.PartyLine(from.Account.Name, text))
	}
	return nil
}

func (p *Parties) list(s *session.Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	party := p.shown(p.of(s))
	if len(party.Members) == 0 {
		s.Tell(notice.Partyless.Line())
		return
	}
	s.Tell(notice.PartyOf(len(party.Members), party.Size).Line())
	for _, member := range party.Members {
		title := notice.AsMember(member.Name)
		if member.Name == party.Leader {
			title = notice.AsLeader(member.Name)
		}
		s.Tell(notice.PartyMember(title, p.stateOf(member)).Line())
	}
}

func (p *Parties) stateOf(m game.Member) *notice.Notice {
	health, where := notice.MemberHealth(m.HP, m.MaxHP), notice.Whereabouts(m.Place)
	if !m.Place.Online() {
		return where
	}
	if m.Fallen() {
		health = notice.MemberFallen
	}
	return notice.MemberState(int(m.Level), p.Catalog().ClassNoun(m.Class), health, where)
}

// publish shows a stored change to all who were or are in the party.
func (p *Parties) publish(before, after store.Party) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remember(after)
	for _, s := range p.here(before) {
		if len(after.Members) == 0 && after.Leader == s.Account.ID {
			s.Outlast(after.ID)
		}
		if !has(after, s.Account.ID) {
			show(s, store.Party{}, &game.Party{})
		}
	}
	p.showAll(after)
	p.changes.Others(revision{before, after})
}

// showAll needs mu.
func (p *Parties) showAll(party store.Party) {
	shown := p.shown(party)
	for _, s := range p.here(party) {
		show(s, party, shown)
	}
}

// remember needs mu.
func (p *Parties) remember(party store.Party) {
	switch known := p.active[party.ID]; {
	case len(party.Members) == 0:
		delete(p.active, party.ID)
	case known == nil:
		p.active[party.ID] = &active{party, p.Now(), map[string]game.Member{}}
	case known.Leader != party.Leader:
		known.Party, known.leaderSeen = party, p.Now()
	default:
		known.Party = party
	}
}

// of needs mu. It returns the zero Party for a player who is in none.
func (p *Parties) of(s *session.Session) store.Party {
	if known := p.active[s.Party().ID]; known != nil && has(known.Party, s.Account.ID) {
		return known.Party
	}
	return store.Party{}
}

// here returns the members who are on this node, in order of joining.
func (p *Parties) here(party store.Party) []*session.Session { return p.Online.Among(party.Members) }

// online returns the members who are in the world, in order of joining.
func (p *Parties) online(party store.Party) []store.Person {
	return slices.DeleteFunc(slices.Clone(party.Members), func(member store.Person) bool { return !p.Online.Has(member.Name) })
}

// shown needs mu. It returns a party as its members' clients have it.
func (p *Parties) shown(party store.Party) *game.Party {
	shown := &game.Party{Leader: leaderOf(party).Name, Size: max(p.Tuning().PartySize, len(party.Members))}
	for _, member := range party.Members {
		shown.Members = append(shown.Members, p.member(party.ID, member.Name))
	}
	return shown
}

func show(s *session.Session, party store.Party, shown *game.Party) {
	var others []string
	for _, member := range without(party.Members, s.Account.ID) {
		others = append(others, account.Key(member.Name))
	}
	s.SetParty(party.ID, others)
	session.SendLatest(s, shown, func(*game.Party) bool { return true })
}

func update(to *session.Session, member *game.Member) {
	session.SendLatest(to, member, func(older *game.Member) bool { return older.Name == member.Name })
}

func has(party store.Party, id store.AccountID) bool {
	return slices.ContainsFunc(party.Members, func(member store.Person) bool { return member.ID == id })
}

func without(members []store.Person, id store.AccountID) []store.Person {
	return slices.DeleteFunc(slices.Clone(members), func(member store.Person) bool { return member.ID == id })
}

func leaderOf(party store.Party) store.Person {
	for _, member := range party.Members {
		if member.ID == party.Leader {
			return member
		}
	}
	return store.Person{}
}
