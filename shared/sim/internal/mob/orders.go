package mob

import (
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// A mob flees this far, in blocks, and for this long.
	fleeBlocks = 10
	fleeTicks  = 2 * world.Round
	// heelBlocks is how near a follower keeps.
	heelBlocks = 2
	// longestOrder bounds following.
	longestOrder = 10 * 60 * motion.TicksPerSecond
	// errandLegs is how many routes a long walk may take.
	errandLegs = 8
)

// orders is what a command has told a mob to do. A fight only puts it off.
type orders struct {
	leader *world.Entity
	// goal is where it is walking to while legs is above 0, or where it returns
	// to once it has no leader.
	goal  terrain.Point
	legs  int
	until world.Tick
}

// GoTo has a mob walk to a room of this map and stay there.
func (m *Manager) GoTo(e *world.Entity, room *content.Room) {
	goal, ok := m.placeIn(room, room.Area)
	if mind := m.minds.Get(e); ok && m.world.Map.RoomAt(e.Body.At) != room {
		m.order(e, mind, orders{goal: goal, legs: errandLegs})
	}
}

// Follow has a mob keep near a leader. With none, or once the leader is lost,
// it walks back to where it began.
func (m *Manager) Follow(e, leader *world.Entity) {
	mind := m.minds.Get(e)
	if mind.orders.leader != nil {
		m.order(e, mind, orders{leader: leader, goal: mind.orders.goal, legs: errandLegs})
	} else if leader != nil {
		m.order(e, mind, orders{leader: leader, goal: e.Body.At, legs: errandLegs})
	}
}

func (m *Manager) order(e *world.Entity, mind *mind, o orders) {
	m.stir(e)
	mind.orders, mind.orders.until = o, m.world.Tick+longestOrder
	if mind.state == idle {
		mind.walker.Stop()
	}
}

// obey takes a step of an idle mob's orders, and reports whether it has any.
func (m *Manager) obey(e *world.Entity, mind *mind) bool {
	o, w := &mind.orders, m.world
	switch {
	case o.leader != nil && (!o.leader.Alive() || w.Tick >= o.until || !world.Within(e.Body.At, o.leader.Body.At, game.ViewDistance)):
		m.Follow(e, nil)
	case o.leader != nil:
		if below := o.leader.Body.At.WithZ(0); e.Body.At.Distance(below) > heelBlocks {
			mind.walker.Chase(w, e, below)
			mind.walker.Advance(w, e, m.chaseStride(e))
		}
	case o.legs == 0:
		return false
	case mind.walker.Walking():
		mind.walker.Advance(w, e, motion.PerTick(e.Template.Speed))
	case e.Body.At == o.goal:
		o.legs = 0
	default:
		o.legs--
		mind.walker.Plan(w, e, o.goal, nil)
		if o.legs == 0 {
			mind.walker.Stop()
		}
	}
	return true
}

// Flee has a mob run from somebody for a while. It keeps its grudges, and can be hurt.
func (m *Manager) Flee(e, from *world.Entity) {
	mind := m.minds.Get(e)
	if mind.state == returning || mind.state == fleeing {
		return
	}
	if mind.state == idle {
		mind.home = e.Body
	}
	away := e.Body.Facing + motion.West
	if from != nil && from.Body.At != e.Body.At {
		away = motion.HeadingOf(e.Body.At.Sub(from.Body.At).Vec())
	}
	mind.state, mind.patience = fleeing, fleeTicks
	mind.walker.Plan(m.world, e, e.Body.At.Add(away.Offset(fleeBlocks*terrain.Block)), nil)
	m.combat.SetFoe(e, nil)
	m.busy.Set(e, mind)
}

func (m *Manager) flee(e *world.Entity, mind *mind) {
	if !m.pinned(e) {
		mind.walker.Advance(m.world, e, m.chaseStride(e))
	}
	mind.patience--
	if mind.patience == 0 {
		mind.state = fighting
		mind.walker.Stop()
		m.renewPatience(mind)
	}
}
