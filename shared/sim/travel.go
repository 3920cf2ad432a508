package sim

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

// place is a spot on a map, in blocks, as it is saved.
type place struct {
	Map    content.MapID  `json:"map"`
	X      float64        `json:"x"`
	Y      float64        `json:"y"`
	Z      float64        `json:"z"`
	Facing motion.Heading `json:"facing"`
}

func placeOf(m *content.Map, b motion.Body) place {
	return place{Map: m.ID, X: terrain.Blocks(b.At.X), Y: terrain.Blocks(b.At.Y), Z: terrain.Blocks(b.At.Z), Facing: b.Facing}
}

func (p place) body() motion.Body {
	return motion.Body{At: terrain.Point{X: terrain.Units(p.X), Y: terrain.Units(p.Y), Z: terrain.Units(p.Z)}, Facing: p.Facing}
}

// startOf returns where new players appear.
func startOf(catalog *content.Catalog) place {
	m := catalog.Maps[catalog.World.StartMap]
	return placeOf(m, motion.Body{At: terrain.PointAt(m.Spawn), Facing: motion.North})
}

// enterPortal sends on a player who is low over a portal.
func (s *Sim) enterPortal(p *player) {
	for _, portal := range s.world.Map.Portals {
		if p.destination == nil && !p.Airborne() && terrain.Inside(portal.Area, p.Body.At) {
			_ = s.sendTo(p, portal.To) // the loader has checked the room
		}
	}
}

// sendTo takes a player to the centre of a room, on this map or another.
func (s *Sim) sendTo(p *player, id content.RoomID) error {
	room, m := s.world.Catalog.Room(id)
	if room == nil {
		return world.Refuse("There is no room %q.", id)
	}
	centre := terrain.PointAt(room.Area.Center())
	if m.ID == s.world.Map.ID {
		s.world.Teleport(p.Entity, centre)
		return nil
	}
	p.destination = new(placeOf(m, motion.Body{At: centre, Facing: p.Body.Facing}))
	s.taming.Interrupt(p.Entity)
	return nil
}

// respawn returns a dead player, whole, at the spawn point.
func (s *Sim) respawn(e *world.Entity) {
	s.taming.Interrupt(e)
	s.combat.Disengage(e)
	s.combat.Restore(e)
	s.world.Teleport(e, s.world.SpawnPoint())
	s.coordinator.Recall(e)
	s.world.Tell(e, protocol.VoiceSystem, "You have died. You wake in safety, and have lost nothing.")
}
