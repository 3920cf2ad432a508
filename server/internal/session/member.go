package session

import (
	"reflect"
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Report says where the player is and how they are doing. Their zone calls it
// when they arrive, and then only while they are in a party.
func (s *Session) Report(now game.Member) {
	s.mu.Lock()
	was := s.member
	s.member = now
	s.mu.Unlock()
	switch {
	case reflect.DeepEqual(was, now):
	case s.Home != nil:
		s.Home.Report(now)
	default:
		s.registry.config.Reported(s, was.Place != now.Place)
	}
}

// Member returns the last Report. Before the first, it is that of a player who is offline.
func (s *Session) Member() game.Member {
	s.mu.Lock()
	defer s.mu.Unlock()
	member := s.member
	member.Name = s.Account.Name
	return member
}

// Party is a player's party, as far as zones and their placement need to know it.
type Party struct {
	// ID is 0 for none.
	ID game.PartyID
	// Others holds the account keys of the other members. Nobody may change it.
	Others []string
	// Outlasted is a party that ended with this player as its last member. Its runs are now theirs.
	Outlasted game.PartyID
}

// SetParty says which party the player is in, or 0. Their zone knows at its next tick.
func (s *Session) SetParty(id game.PartyID, others []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inbox.Party.ID, s.inbox.Party.Others = id, others
}

// Outlast notes that the player is the last member of a party that is ending. Call it before SetParty.
func (s *Session) Outlast(id game.PartyID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inbox.Party.Outlasted = id
}

// Party returns what SetParty and Outlast were last given.
func (s *Session) Party() Party {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.inbox.Party
}

// SendLatest is Send for a message that makes the waiting ones which match out of
// date. So they cannot pile up, and push out lines, while the player is between maps.
func SendLatest[M protocol.Message](s *Session, m M, outdated func(M) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inbox.News = append(slices.DeleteFunc(s.inbox.News, func(waiting protocol.Message) bool {
		older, ok := waiting.(M)
		return ok && outdated(older)
	}), m)
}
