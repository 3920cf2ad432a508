package sim

import (
	"encoding/json"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/chat"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// SetParty says, between ticks, which party a player is in now.
func (s *Sim) SetParty(id protocol.ID, party game.PartyID) {
	if p := s.players[id]; p.Party != party {
		p.Party = party
		s.world.Emit(world.PartyChanged{Player: p.Entity})
		s.world.Settle()
	}
}

// Ignores reports whether the character ignores a player.
func (c Character) Ignores(name string) bool {
	var record chat.Record
	_ = json.Unmarshal(c.JSON(), &record) // a Character is always sound
	return record.Ignores(name)
}

// Ignored lists the names that the character ignores.
func (c Character) Ignored() []string { return recordIn[chat.Record](c.JSON()).Ignored }
