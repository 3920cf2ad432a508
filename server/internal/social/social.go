// Package social knows who is in the world, and carries lines between them
// without entering any map.
package social

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/words"
)

// maxListed is the most names in the answer to /who.
const maxListed = 50

// Presence holds the sessions that are in the world. The zero Presence is ready,
// and it is safe for concurrent use.
type Presence struct {
	mu    sync.RWMutex
	byKey map[string]*session.Session
}

// Add notes that a session has entered the world.
func (p *Presence) Add(s *session.Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byKey == nil {
		p.byKey = map[string]*session.Session{}
	}
	p.byKey[s.Account.Key] = s
}

// Remove notes that a session has left it.
func (p *Presence) Remove(s *session.Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byKey[s.Account.Key] == s {
		delete(p.byKey, s.Account.Key)
	}
}

// Named returns nil for a player who is not in the world.
func (p *Presence) Named(name string) *session.Session {
	p.mu.RLock()
	defer p.mu.RUnlock()
	return p.byKey[account.Key(name)]
}

// Tell shows lines to everybody whose role includes one; with "", to everybody.
func (p *Presence) Tell(role protocol.Role, lines ...protocol.Line) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	for _, s := range p.byKey {
		if s.Account.Role.Includes(role) {
			s.Tell(lines...)
		}
	}
}

// Who is /who.
func (p *Presence) Who(from *session.Session, _ string) error {
	p.mu.RLock()
	defer p.mu.RUnlock()
	keys := slices.Sorted(maps.Keys(p.byKey))
	names := make([]string, min(len(keys), maxListed))
	for i := range names {
		names[i] = p.byKey[keys[i]].Account.Name
	}
	if more := len(keys) - len(names); more > 0 {
		from.Tell(notice.OnlineAndMore(len(keys), strings.Join(names, ", "), more).Line())
	} else {
		from.Tell(notice.Online(len(keys), strings.Join(names, ", ")).Line())
	}
	return nil
}

// Announce is /announce.
func (p *Presence) Announce(_ *session.Session, text string) error {
	if text == "" {
		return command.ErrUsage
	}
	p.Tell("", notice.Announcement(text).Line())
	return nil
}

// Whisper is /w.
func (p *Presence) Whisper(from *session.Session, args string) error {
	name, text := words.Cut(args)
	switch to := p.Named(name); {
	case text == "":
		return command.ErrUsage
	case to == nil:
		return notice.NobodyNamed(name)
	default:
		to.Tell(protocol.Line{Voice: protocol.VoiceWhisper, From: from.Account.Name, Text: text})
		from.Tell(protocol.Line{Voice: protocol.VoiceWhisperSent, From: to.Account.Name, Text: text})
		return nil
	}
}
