package sim

import (
	"slices"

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

// crossing is where and on what heading a player walked into a portal. While
// they walk on that way no portal takes them back, or a held key would bounce
// them between two.
type crossing struct{ from place }

// backBlocks is how near its start a portal must lead to undo a crossing.
const backBlocks = 16

func (c *crossing) undoneBy(catalog *content.Catalog, portal content.Portal) bool {
	room, m := catalog.Room(portal.To)
	return c != nil && m.ID == c.from.Map && c.from.body().At.GroundDistance(terrain.PointAt(room.Area.Center())) <= backBlocks
}

// continuedBy allows an eighth of a turn, which is a second key pressed.
func (c *crossing) continuedBy(input motion.Input) bool {
	turn := int8(input.Heading - c.from.Facing)
	return input.Walk && turn >= -32 && turn <= 32
}

// enterPortal sends on a player who is low over a portal. inputs are this tick's.
func (s *Sim) enterPortal(p *player, inputs []motion.Input) {
	if p.destination != nil {
		return
	}
	for _, portal := range s.world.Map.Portals {
		if p.Airborne() || !terrain.Inside(portal.Area, p.Body.At) {
			continue
		}
		// The loader has checked the room, unless this map has left the content.
		if room, _ := s.world.Catalog.Room(portal.To); room != nil && !p.crossing.undoneBy(s.world.Catalog, portal) {
			if p.crossing = nil; p.inputs.Moving() {
				p.crossing = &crossing{placeOf(s.world.Map, p.Body)}
			}
			_ = s.sendTo(p, portal.To)
		}
		return
	}
	if p.crossing != nil && (p.inputs.Lapsed() || slices.ContainsFunc(inputs, func(in motion.Input) bool { return !p.crossing.continuedBy(in) })) {
		p.crossing = nil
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
