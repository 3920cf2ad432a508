package replica

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// cruiseAltitude clears trees and houses.
	cruiseAltitude = 4 * terrain.Block
	// routeEffort is the tiles that one route may search.
	routeEffort = 40000
	// patience is the ticks without progress after which an errand is given up.
	patience = 30
	// landingSearch is how far to look for free ground, in blocks.
	landingSearch = 24
	// closeness is the share of its reach to which an approach closes in, so
	// that a step by the target does not undo it.
	closeness = 0.8
)

// pilot turns held keys and errands into one input a tick.
type pilot struct {
	direction gmath.Vec
	climb     int
	// altitude is the altitude to reach, while seekingAltitude is set.
	altitude        int32
	seekingAltitude bool
	errand          *errand
	router          terrain.Router
}

// errand is a trip to a place, or to within reach of an entity.
type errand struct {
	goal   terrain.Point
	target protocol.ID
	reach  float64
	then   protocol.Message
	// A pursuit keeps within reach for as long as the player attacks the target.
	pursuit bool

	route    []terrain.Point
	routedTo terrain.Point
	arrived  bool
	lastAt   terrain.Point
	stalled  int
}

func (p *pilot) steer(direction gmath.Vec, climb int) {
	if math.IsNaN(direction.Len()) {
		direction = gmath.Vec{}
	}
	p.direction, p.climb = direction, climb
}

func (p *pilot) begin(e errand) { p.errand = &e }

func (p *pilot) flyTo(altitude int32) { p.altitude, p.seekingAltitude = max(altitude, 0), true }

func (p *pilot) toggleFlight(z int32) {
	if p.seekingAltitude {
		z = p.altitude
	}
	if z > 0 {
		p.flyTo(0)
	} else {
		p.flyTo(cruiseAltitude)
	}
}

// busy reports whether the pilot has somewhere to go.
func (p *pilot) busy() bool { return p.seekingAltitude || p.errand != nil && !p.errand.pursuit }

// decide returns this tick's input, and an intent to send if an errand is done.
func (p *pilot) decide(w *world) (input motion.Input, intent protocol.Message) {
	if !p.direction.IsZero() {
		p.errand = nil
		input = motion.Input{Walk: true, Heading: motion.HeadingOf(p.direction)}
	} else if p.errand != nil {
		input, intent = p.runErrand(w)
	}
	input.Climb = p.decideClimb(w)
	return input, intent
}

func (p *pilot) decideClimb(w *world) int8 {
	at, gait := w.self.body.At, w.self.gait
	if p.climb != 0 {
		p.seekingAltitude = false
		return int8(gmath.Clamp(p.climb, -1, 1) * math.MaxInt8)
	}
	if !p.seekingAltitude {
		return 0
	}
	if w.self.grounded && p.altitude > 0 {
		p.seekingAltitude = false
		return 1 // it lifts nobody, and the server says why
	}
	goal := p.altitude
	if gait.Climb > 0 {
		goal = min(goal, gait.Ceiling)
	}
	p.seekingAltitude = at.Z != goal
	if goal < at.Z && at.Z <= w.ground.Floor(at) && p.errand == nil && p.direction.IsZero() {
		spot, ok := w.ground.NearestFit(at.WithZ(goal), landingSearch)
		if p.seekingAltitude = ok; ok {
			p.begin(errand{goal: spot})
		}
	}
	return int8(gmath.Clamp(goal-at.Z, -math.MaxInt8, math.MaxInt8))
}

func (p *pilot) runErrand(w *world) (motion.Input, protocol.Message) {
	e, at := p.errand, w.self.body.At
	if e.target != 0 {
		target := w.entities[e.target]
		if target == nil || e.pursuit && w.status.Attacking != e.target {
			p.errand = nil
			return motion.Input{}, nil
		}
		e.goal = target.bodyAt(w.clock.latest).At
		if w.self.body.Airborne() && !e.pursuit && at.GroundDistance(e.goal) < e.reach+cruiseAltitude/terrain.Block {
			p.flyTo(0)
		}
		gap, setOff := at.Distance(e.goal), len(e.route) > 0 && !e.arrived
		e.arrived = !w.self.body.Airborne() && (gap <= e.reach*closeness || !setOff && gap <= e.reach)
	}
	if !e.arrived {
		if input, ok := p.follow(w, e); ok {
			return input, nil
		}
	}
	// The intent waits until the server has taken every step that led here. If
	// there was no way to get in reach, the server's refusal says so.
	if e.pursuit || len(w.self.pending) > 0 || e.target != 0 && p.seekingAltitude && e.stalled <= patience {
		return motion.Input{}, nil
	}
	p.errand = nil
	return motion.Input{}, e.then
}

// follow returns the next step of e's route, or false at its end.
func (p *pilot) follow(w *world, e *errand) (motion.Input, bool) {
	body := w.self.body
	if e.stalled++; body.At != e.lastAt || w.self.gait.Walk == 0 {
		e.stalled, e.lastAt = 0, body.At
	}
	goal := e.goal.WithZ(body.At.Z)
	if e.route == nil || goal.Distance(e.routedTo) > 0.5 {
		e.routedTo = goal
		e.route, _ = p.router.Route(w.ground, terrain.Trip{From: body.At, To: goal, Effort: routeEffort}, e.route)
	}
	const slack = 2.0 / terrain.Block
	for len(e.route) > 0 && body.At.GroundDistance(e.route[0]) <= slack {
		e.route = e.route[1:]
	}
	if len(e.route) == 0 || e.stalled > patience {
		return motion.Input{}, false
	}

	way := e.route[0].Sub(body.At).Vec()
	input := motion.Input{Walk: true, Heading: motion.HeadingOf(way)}
	if left := terrain.Units(way.Len()); left < w.self.gait.Stride(body.At.Z) {
		input.Effort = uint8(left)
	} else if turn := int8(input.Heading - body.Facing); turn >= -2 && turn <= 2 {
		// Rounding would otherwise wag the heading, and the pet with it.
		input.Heading = body.Facing
	}
	return input, true
}
