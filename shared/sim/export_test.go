package sim

import (
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// TruthAround returns the true places of the others whom a player should see.
func (s *Sim) TruthAround(id protocol.ID) map[protocol.ID]terrain.Point {
	p, places := s.players[id], map[protocol.ID]terrain.Point{}
	for _, e := range s.world.All() {
		if e != p.Entity && (e.Owner == p.Entity || world.Within(p.Body.At, e.Body.At, protocol.ViewDistance)) {
			places[e.ID] = e.Body.At
		}
	}
	return places
}
