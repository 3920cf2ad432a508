package sim

import (
	"time"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// Mute keeps a player from speaking before a time. The zero time ends a mute.
func (s *Sim) Mute(id protocol.ID, until time.Time) {
	s.player(id).mutedUntil = world.Moment(until.UnixMilli())
}

// checkVoice refuses a muted player, wherever others would read their words.
func (s *Sim) checkVoice(p *player) error {
	if s.world.Now >= p.mutedUntil {
		return nil
	}
	const minute, twoDays = 60_000, 48 * 60
	if minutes := (p.mutedUntil - s.world.Now + minute - 1) / minute; minutes <= twoDays {
		return world.Refuse("You are muted for another %d min.", minutes)
	}
	return world.Refusal("You are muted.")
}

// moderate returns a command that names an account. The server checks the rest.
func moderate(kind RelayKind) func(*Sim, *player, string) error {
	return func(s *Sim, p *player, args string) error {
		name, rest := words.Cut(args)
		if name == "" || rest != "" && (kind == RelayUnban || kind == RelayUnmute) {
			return errUsage
		}
		return s.relay(Relay{Player: p.ID, Kind: kind, To: name, Text: rest})
	}
}

func (s *Sim) announce(p *player, text string) error {
	return s.relay(Relay{Player: p.ID, Kind: RelayAnnounce, Text: text})
}
