// Package social knows who is in the world, and carries lines between them
// without entering any map.
package social

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/bus"
	"github.com/wildbond/wildbond/server/internal/session"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/words"
)

// maxListed is the most names in the answer to /who.
const maxListed = 50

// Player is somebody who is in the world, on any node.
type Player struct {
	store.Person
	// Member is their report as of their last change of place.
	Member game.Member
}

// Presence knows who is in the world. It is safe for concurrent use.
type Presence struct {
	others   *bus.Table[Player]
	tells    *bus.Topic[addressed]
	speeches *bus.Topic[speech]
	watchers []func(was, is *Player)

	// mu guards the sessions of this node, by account key.
	mu    sync.RWMutex
	byKey map[string]*session.Session
}

// addressed is lines for one player.
type addressed struct {
	Name  string
	Lines []protocol.Line
}

// speech is lines for everybody.
type speech struct{ Lines []protocol.Line }

// NewPresence returns one with nobody in the world.
func NewPresence(b *bus.Bus) *Presence {
	p := &Presence{byKey: map[string]*session.Session{}}
	p.others = bus.NewTable(b, "players", func(key string, was, is *Player) {
		if p.Named(key) != nil {
			return // they have moved to this node, and their old one has yet to let go
		}
		for _, watch := range p.watchers {
			watch(was, is)
		}
	})
	p.tells = bus.NewTopic(b, "tell", func(_ bus.Node, m addressed) {
		if s := p.Named(m.Name); s != nil {
			s.Tell(m.Lines...)
		}
	})
	p.speeches = bus.NewTopic(b, "announce", func(_ bus.Node, m speech) { p.TellHere("", m.Lines...) })
	return p
}

// Watch has watch told when a player of another node comes, moves or goes; nil is offline.
// Call it before the bus starts.
func (p *Presence) Watch(watch func(was, is *Player)) { p.watchers = append(p.watchers, watch) }

// Add notes that a session has entered the world.
func (p *Presence) Add(s *session.Session) {
	p.mu.Lock()
	p.byKey[s.Account.Key] = s
	p.mu.Unlock()
	p.Moved(s)
}

// Moved shows the other nodes where a session is now.
func (p *Presence) Moved(s *session.Session) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	if p.byKey[s.Account.Key] == s {
		p.others.Set(s.Account.Key, Player{s.Account.Person(), s.Member()})
	}
}

// Remove notes that a session has left the world.
func (p *Presence) Remove(s *session.Session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byKey[s.Account.Key] == s {
		delete(p.byKey, s.Account.Key)
		p.others.Delete(s.Account.Key)
	}
}

// Named returns nil unless a player is in the world, and connected to this node.
func (p *Presence) Named(name string) *session.Session {
	p.mu.RLock()
	defer p.mu.RUnlock()
	return p.byKey[account.Key(name)]
}

// Here returns the sessions of this node, in no order.
func (p *Presence) Here() []*session.Session {
	p.mu.RLock()
	defer p.mu.RUnlock()
	return slices.Collect(maps.Values(p.byKey))
}

// Find returns a player on any node, however their name is typed.
func (p *Presence) Find(name string) (_ Player, online bool) {
	if s := p.Named(name); s != nil {
		return Player{s.Account.Person(), s.Member()}, true
	}
	if other, _ := p.others.Get(account.Key(name)); other != nil {
		return *other, true
	}
	return Player{Member: game.Member{Name: name}}, false
}

// Places returns where everybody is, on any node.
func (p *Presence) Places() map[store.AccountID]game.Place {
	places := map[store.AccountID]game.Place{}
	for _, other := range p.others.All {
		places[other.ID] = other.Member.Place
	}
	for _, s := range p.Here() {
		places[s.Account.ID] = s.Member().Place
	}
	return places
}

// Has reports whether a player is in the world, on any node.
func (p *Presence) Has(name string) bool { return p.Named(name) != nil || p.Elsewhere(name) }

// NodeOf returns the other node that a player is connected to, or "".
func (p *Presence) NodeOf(name string) bus.Node {
	_, node := p.others.Get(account.Key(name))
	return node
}

// Elsewhere implements session.Roster.
func (p *Presence) Elsewhere(name string) bool { return p.NodeOf(name) != "" }

// CountElsewhere implements session.Roster.
func (p *Presence) CountElsewhere() int { return p.others.Len() }

// Tell shows lines to a player on any node, if they are in the world.
func (p *Presence) Tell(name string, lines ...protocol.Line) {
	if s := p.Named(name); s != nil {
		s.Tell(lines...)
	} else if node := p.NodeOf(name); node != "" {
		p.tells.To(node, addressed{name, lines})
	}
}

// TellHere shows lines to everybody on this node whose role includes one; with "", to all of them.
func (p *Presence) TellHere(role protocol.Role, lines ...protocol.Line) {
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
	all := map[string]string{}
	for key, other := range p.others.All {
		all[key] = other.Name
	}
	for _, s := range p.Here() {
		all[s.Account.Key] = s.Account.Name
	}
	keys := slices.Sorted(maps.Keys(all))
	names := make([]string, min(len(keys), maxListed))
	for i := range names {
		names[i] = all[keys[i]]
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
	p.speeches.All(speech{[]protocol.Line{notice.Announcement(text).Line()}})
	return nil
}

// Whisper is /w.
func (p *Presence) Whisper(from *session.Session, args string) error {
	name, text := words.Cut(args)
	switch to, online := p.Find(name); {
	case text == "":
		return command.ErrUsage
	case !online:
		return notice.NobodyNamed(name)
	default:
		p.Tell(to.Name, protocol.Line{Voice: protocol.VoiceWhisper, From: from.Account.Name, Text: text})
		from.Tell(protocol.Line{Voice: protocol.VoiceWhisperSent, From: to.Name, Text: text})
		return nil
	}
}
