// Package party keeps players together across maps. The store says who is in
// which party; members hear of a change only once it is stored.
package party

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/social"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
)

// Parties is the parties that have a member online. It is safe for concurrent
// use. The methods that take a context wait for the database, and no others do.
type Parties struct {
	social.Config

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
}

// New returns Parties with nobody online.
func New(config social.Config) *Parties {
	return &Parties{Config: config, active: map[game.PartyID]*active{}}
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
	show(s, party.ID, p.shown(party))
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
	for _, other := range p.online(p.of(s)) {
		update(other, &game.Member{Name: s.Account.Name})
		other.Tell(notice.MemberOffline(s.Account.Name).Line())
	}
}

// Reported passes a player's latest report on to their party.
func (p *Parties) Reported(s *session.Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	member := s.Member()
	for _, to := range p.online(p.of(s)) {
		update(to, &member)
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
	for _, to := range p.online(party) {
		to.Tell(game.PartyLine(from.Account.Name, text))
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
		s.Tell(notice.PartyMember(title, stateOf(member)).Line())
	}
}

func stateOf(m game.Member) *notice.Notice {
	health, where := notice.MemberHealth(m.HP, m.MaxHP), notice.Whereabouts(m.Place)
	if !m.Place.Online() {
		return where
	}
	if m.Fallen() {
		health = notice.MemberFallen
	}
	return notice.MemberState(int(m.Level), string(m.Class), health, where)
}

// publish shows a stored change to all who were or are in the party.
func (p *Parties) publish(before, after store.Party) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.remember(after)
	for _, s := range p.online(before) {
		if len(after.Members) == 0 && after.Leader == s.Account.ID {
			s.Outlast(after.ID)
		}
		if !has(after, s.Account.ID) {
			show(s, 0, &game.Party{})
		}
	}
	p.showAll(after)
}

// showAll needs mu.
func (p *Parties) showAll(party store.Party) {
	shown := p.shown(party)
	for _, s := range p.online(party) {
		show(s, party.ID, shown)
	}
}

// remember needs mu.
func (p *Parties) remember(party store.Party) {
	if known := p.active[party.ID]; len(party.Members) == 0 {
		delete(p.active, party.ID)
	} else if known == nil || known.Leader != party.Leader {
		p.active[party.ID] = &active{party, p.Now()}
	} else {
		known.Party = party
	}
}

// of needs mu. It returns the zero Party for a player who is in none.
func (p *Parties) of(s *session.Session) store.Party {
	if known := p.active[s.Party()]; known != nil && has(known.Party, s.Account.ID) {
		return known.Party
	}
	return store.Party{}
}

// online returns the members who are in the world, in order of joining.
func (p *Parties) online(party store.Party) []*session.Session {
	return p.Online.Among(party.Members)
}

// shown returns a party as its members' clients have it.
func (p *Parties) shown(party store.Party) *game.Party {
	shown := &game.Party{Leader: leaderOf(party).Name, Size: max(p.Tuning().PartySize, len(party.Members))}
	for _, member := range party.Members {
		shown.Members = append(shown.Members, p.Online.Member(member.Name))
	}
	return shown
}

func show(s *session.Session, id game.PartyID, party *game.Party) {
	s.SetParty(id)
	session.SendLatest(s, party, func(*game.Party) bool { return true })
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
