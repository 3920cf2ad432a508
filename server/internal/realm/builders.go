package realm

import (
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/shared/protocol"
)

// maxReloadRequests bounds the /reload commands that wait for an answer.
const maxReloadRequests = 64

// ReloadRequest is a builder's /reload. Their Syncs wait until it is answered.
type ReloadRequest struct{ from *Session }

// Answer must be called once.
func (q ReloadRequest) Answer(lines ...protocol.Line) { q.from.answer(lines...) }

// answer settles one awaited command.
func (s *Session) answer(lines ...protocol.Line) {
	s.notify(lines)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answered++
}

// ReloadRequests must be read for as long as the realm runs.
func (r *Realm) ReloadRequests() <-chan ReloadRequest { return r.reloads }

func (r *Realm) requestReload(from *Session) {
	from.awaited++
	select {
	case r.reloads <- ReloadRequest{from}:
	default:
		ReloadRequest{from}.Answer(protocol.Line{Voice: protocol.VoiceRefusal, Text: "Too many reloads are waiting. Try again in a moment."})
	}
}

// TellBuilders shows lines to every builder in the world, no sooner than the
// content that was set before it.
func (r *Realm) TellBuilders(lines ...protocol.Line) {
	r.online.mu.RLock()
	defer r.online.mu.RUnlock()
	for _, s := range r.online.byKey {
		if s.account.Role.Builds() {
			s.notify(lines)
		}
	}
}

// RunAs types a line for an account, and reports whether it is in the world as a
// builder. A session keeps the role with which it logged in.
func (r *Realm) RunAs(name, line string) bool {
	r.online.mu.RLock()
	s := r.online.byKey[account.Key(name)]
	r.online.mu.RUnlock()
	if s == nil || !s.account.Role.Builds() {
		return false
	}
	s.Command(&protocol.Say{Text: line})
	return true
}

func (s *Session) notify(lines []protocol.Line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.notices) < maxLines {
		s.notices = append(s.notices, lines...)
	}
}

func (s *Session) takeNotices() []protocol.Line {
	s.mu.Lock()
	defer s.mu.Unlock()
	lines := s.notices
	s.notices, s.awaited, s.answered = nil, s.awaited-s.answered, 0
	return lines
}
