package movement

import (
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// dismountGrace is how long a client may go on at a mount's pace, before it has heard that the ride is over.
	dismountGrace = motion.TicksPerSecond
	// fastestRide is in units a tick. A longer stride could pass over a portal.
	fastestRide = terrain.Block
)

// ride is a player's present or last ride.
type ride struct {
	// walk and fly multiply their own speeds.
	walk, fly float64
	// until is the tick from which a Move is no longer taken at that pace.
	until world.Tick
}

// Carry sets a rider's speeds, as multiples of their own. It is called on every tick of a ride.
func (m *Movement) Carry(player *world.Entity, walk, fly float64) {
	m.movers.Get(player).ride = ride{walk: walk, fly: fly, until: m.world.Tick + dismountGrace}
}

// Moving reports whether a player is trying to go somewhere.
func (m *Movement) Moving(player *world.Entity) bool {
	in := &m.movers.Get(player).inputs
	return in.Moving() && !in.Quiet()
}

// gaitAt returns the gait for a Move that was predicted at a pace.
func (m *Movement) gaitAt(player *world.Entity, p *mover, pace game.Pace) motion.Gait {
	gait := m.gait(player)
	if player.Riding() && pace != game.PaceOnFoot || pace == game.PaceMounted && m.world.Tick < p.ride.until {
		gait.Walk, gait.Fly = hasten(gait.Walk, p.ride.walk), hasten(gait.Fly, p.ride.fly)
	}
	return gait
}

func hasten(stride int32, times float64) int32 {
	return max(stride, min(terrain.Units(terrain.Blocks(stride)*times), fastestRide))
}
