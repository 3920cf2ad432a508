package movement

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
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
type crossing place

// backBlocks is how near its start a portal must lead to undo a crossing.
const backBlocks = 16

func (c *crossing) undoneBy(catalog *content.Catalog, portal content.Portal) bool {
	room, m := catalog.Room(portal.To)
	return c != nil && m.ID == c.Map && place(*c).body().At.GroundDistance(terrain.PointAt(room.Area.Center())) <= backBlocks
}

// continuedBy allows an eighth of a turn, which is a second key pressed.
func (c *crossing) continuedBy(input motion.Input) bool {
	turn := int8(input.Heading - c.Facing)
	return input.Walk && turn >= -32 && turn <= 32
}

// GuardPortals has check say who may not take a portal to a map.
func (m *Movement) GuardPortals(check func(player *world.Entity, to content.MapID) error) {
	m.guard = check
}

// inDoorway reports whether a player stands in a portal to an instanced map. One
// may have been built where they logged out, and a run is not started unasked.
func (m *Movement) inDoorway(player *world.Entity) bool {
	portal := m.world.Map.PortalAt(player.Body.At)
	if portal == nil || player.Airborne() {
		return false
	}
	room, to := m.world.Catalog.Room(portal.To)
	return room != nil && m.world.Catalog.RulesOf(to.ID).Instanced
}

// enterPortal sends on a player who is low over a portal. moves are this tick's.
func (m *Movement) enterPortal(player *world.Entity, p *mover, moves []game.Move) {
	p.inDoorway = p.inDoorway && m.inDoorway(player)
	if p.destination != nil || player.HP == 0 || p.inDoorway {
		return
	}
	if portal := m.world.Map.PortalAt(player.Body.At); portal != nil && !player.Airborne() {
		// The loader has checked the room, unless this map has left the content.
		if room, to := m.world.Catalog.Room(portal.To); room != nil && !p.crossing.undoneBy(m.world.Catalog, *portal) {
			if err := m.guard(player, to.ID); err != nil {
				m.refuse(player, p, err)
				return
			}
			p.crossing = nil
			if p.inputs.Moving() {
				p.crossing = new(crossing(placeOf(m.world.Map, player.Body)))
			}
			_ = m.SendTo(player, portal.To)
		}
		return
	}
	if p.crossing != nil && (p.inputs.Lapsed() || slices.ContainsFunc(moves, func(move game.Move) bool { return !p.crossing.continuedBy(move.Input) })) {
		p.crossing = nil
	}
}

// CheckTravel returns why a player could not go to a room as through a portal.
func (m *Movement) CheckTravel(player *world.Entity, id content.RoomID) error {
	room, to := m.world.Catalog.Room(id)
	if room == nil {
		return notice.NoSuchRoom(string(id))
	}
	return m.guard(player, to.ID)
}

// SendTo takes a player to the centre of a room, on this map or another.
func (m *Movement) SendTo(player *world.Entity, id content.RoomID) error {
	room, home := m.world.Catalog.Room(id)
	if room == nil {
		return notice.NoSuchRoom(string(id))
	}
	if centre := terrain.PointAt(room.Area.Center()); home.ID == m.world.Map.ID {
		m.world.Teleport(player, centre)
	} else {
		m.depart(player, placeOf(home, motion.Body{At: centre, Facing: player.Body.Facing}))
	}
	return nil
}

// DepartInPlace sends a player off to where they stand, in another instance of this map.
func (m *Movement) DepartInPlace(player *world.Entity) {
	m.depart(player, m.resumesAt(player))
}

// DepartTo sends a player off to a spot on any map, or in another instance of this one.
func (m *Movement) DepartTo(player *world.Entity, to *content.Map, at terrain.Point) {
	m.depart(player, placeOf(to, motion.Body{At: at, Facing: player.Body.Facing}))
}

func (m *Movement) depart(player *world.Entity, to place) {
	m.movers.Get(player).destination, player.Destination = &to, to.Map
	m.world.Emit(world.Departing{Player: player})
}

func (m *Movement) leaveRemovedMap(world.Reloaded) {
	if m.world.Catalog.Maps[m.world.Map.ID] == nil {
		for player := range m.movers.All() {
			m.depart(player, startOf(m.world.Catalog))
		}
	}
}
