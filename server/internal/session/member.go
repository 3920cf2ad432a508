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
	if !reflect.DeepEqual(was, now) {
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

// Outlast notes that the player is the last member of a party that is ending. Call it before SetParty.
func (s *Session) Outlast(id game.PartyID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outlasted = id
}

// Outlasted returns what Outlast was last given. That party's runs are now this player's.
func (s *Session) Outlasted() game.PartyID {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.outlasted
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
