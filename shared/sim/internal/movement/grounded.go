package movement

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// readRules notes whether the map is grounded, and if so lands everybody.
func (m *Movement) readRules() {
	m.grounded, m.walksOut = m.world.Catalog.RulesOf(m.world.Map.ID).Grounded, nil
	for player := range m.movers.All() {
		m.land(player)
	}
}

// land puts a player on a grounded map down, and not where only flight leads out.
func (m *Movement) land(player *world.Entity) {
	if !m.grounded {
		return
	}
	w := m.world
	if m.walksOut == nil {
		exits := []gmath.Rect{{Min: w.Map.Spawn, Max: w.Map.Spawn.Add(gmath.Vec{X: 1.0 / terrain.Block, Y: 1.0 / terrain.Block})}}
		for _, portal := range w.Map.Portals {
			exits = append(exits, portal.Area)
		}
		m.walksOut = w.Ground.WalksTo(exits)
	}
	at := w.FreePlace(player.Body.At.WithZ(0))
	if !m.walksOut(at) {
		at = w.SpawnPoint()
	}
	if at != player.Body.At {
		m.Relocate(player, at)
		w.Tell(player, notice.BroughtDown)
	}
}

// Relocate puts a player, with their pet, at another place on this map.
func (m *Movement) Relocate(player *world.Entity, at terrain.Point) {
	m.world.Teleport(player, at)
	m.pets.Recall(player)
}
