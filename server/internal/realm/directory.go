package realm

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// maxListed is the most names in the answer to /who.
const maxListed = 50

// directory knows who is in the world, and carries lines between maps.
type directory struct {
	mu    sync.RWMutex
	byKey map[string]*Session
}

func (d *directory) add(s *Session) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.byKey[s.account.Key] = s
}

func (d *directory) remove(s *Session) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.byKey, s.account.Key)
}

func (d *directory) relay(from *Session, r sim.Relay) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	switch r.Kind {
	case sim.RelayWho:
		from.Tell(protocol.Line{Text: d.listing()})
	case sim.RelayReload:
		from.realm.requestReload(from)
	case sim.RelayKick, sim.RelayBan, sim.RelayUnban, sim.RelayMute, sim.RelayUnmute:
		from.realm.submit(order{r, from})
	case sim.RelayAnnounce:
		for _, s := range d.byKey {
			s.Tell(protocol.Line{Text: "[Announcement] " + r.Text})
		}
	case sim.RelayWorld:
		for _, s := range d.byKey {
			s.Tell(protocol.Line{Voice: protocol.VoiceWorld, From: from.account.Name, Text: r.Text})
		}
	case sim.RelayWhisper:
		to := d.byKey[account.Key(r.To)]
		if to == nil {
			from.Tell(protocol.Line{Voice: protocol.VoiceRefusal, Text: fmt.Sprintf("Nobody named %s is online.", r.To)})
			return
		}
		to.Tell(protocol.Line{Voice: protocol.VoiceWhisper, From: from.account.Name, Text: r.Text})
		from.Tell(protocol.Line{Voice: protocol.VoiceWhisperSent, From: to.account.Name, Text: r.Text})
	}
}

func (d *directory) listing() string {
	keys := slices.Sorted(maps.Keys(d.byKey))
	names := make([]string, min(len(keys), maxListed))
	for i := range names {
		names[i] = d.byKey[keys[i]].account.Name
	}
	text := fmt.Sprintf("Online (%d): %s", len(keys), strings.Join(names, ", "))
	if more := len(keys) - len(names); more > 0 {
		text += fmt.Sprintf(" and %d more", more)
	}
	return text + "."
}
