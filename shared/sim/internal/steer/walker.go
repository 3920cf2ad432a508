// Package steer takes mobs and pets along routes.
package steer

import (
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/terrain"
)

const (
	// routeEffort is the tiles that one route may search: a few rooms.
	routeEffort = 4000
	// replanTicks is how often a route to a moving goal may be searched again.
	replanTicks = 10
)

// Walker takes a mob or pet along a route. The zero Walker stands still.
type Walker struct {
	route []terrain.Point
	next  int
	// waypoint is route[next], kept here so that most ticks need not fetch the route.
	waypoint terrain.Point
	goal     terrain.Point
	reaches  bool
	allowed  func(terrain.Point) bool
	replan   world.Tick
	// facing is that of step, which is the last one taken.
	step   terrain.Point
	facing motion.Heading
}

// Plan finds a route to goal within the places that allowed accepts (nil for
// all). It reports whether the route gets there; if not, it leads as near as it can.
func (k *Walker) Plan(w *world.World, e *world.Entity, goal terrain.Point, allowed func(terrain.Point) bool) bool {
	trip := terrain.Trip{From: e.Body.At, To: goal, Effort: routeEffort, Allowed: allowed}
	k.route, k.reaches = w.Router.Route(w.Ground, trip, k.route)
	k.goal, k.allowed, k.replan = goal, allowed, w.Tick+replanTicks
	k.headFor(0)
	return k.reaches
}

func (k *Walker) headFor(next int) {
	if k.next = next; k.Walking() {
		k.waypoint = k.route[next]
	}
}

// Chase keeps the route up with a goal that moves, and reports whether it gets there.
func (k *Walker) Chase(w *world.World, e *world.Entity, goal terrain.Point) bool {
	const sightline = 6 // blocks within which a straight line is tried each tick
	near := e.Body.At.GroundDistance(goal) < sightline && w.Ground.Passable(e.Body.At, goal)
	stale := goal != k.goal || k.reaches && !k.Walking()
	if near || stale && w.Tick >= k.replan {
		return k.Plan(w, e, goal, nil)
	}
	return k.reaches
}

// Walking reports whether any of the route is left.
func (k *Walker) Walking() bool { return k.next < len(k.route) }

// Reaches reports whether the route ends at its goal.
func (k *Walker) Reaches() bool { return k.reaches }

// Stop drops the route.
func (k *Walker) Stop() { *k = Walker{route: k.route[:0]} }

// Advance moves e up to stride units along the route. Being blocked ends it.
func (k *Walker) Advance(w *world.World, e *world.Entity, stride int32) {
	from := e.Body.At
	for k.Walking() && from == k.waypoint.WithZ(from.Z) {
		k.headFor(k.next + 1)
	}
	if !k.Walking() {
		return
	}
	waypoint := k.waypoint.WithZ(from.Z)
	to := motion.Toward(w.Ground, from, waypoint, stride)
	// An unchanged step costs viewers nothing, so keep it while it is nearly right.
	if steady := from.Add(k.step); to != steady && to != waypoint && k.step != (terrain.Point{}) &&
		steady.Distance(to) < 1.5/terrain.Block && w.Ground.Fits(steady) && k.mayEnter(steady) {
		to = steady
	}
	if to == from || !k.mayEnter(to) {
		k.next = len(k.route)
		return
	}
	if step := to.Sub(from); step != k.step {
		k.step, k.facing = step, motion.HeadingOf(step.Vec())
	}
	w.Move(e, motion.Body{At: to, Facing: k.facing})
}

func (k *Walker) mayEnter(p terrain.Point) bool { return k.allowed == nil || k.allowed(p) }

// Rise moves e up to rate units towards an altitude, never into an obstacle.
func Rise(w *world.World, e *world.Entity, altitude, rate int32) {
	at := e.Body.At
	at.Z = max(min(max(altitude, at.Z-rate), at.Z+rate), min(w.Ground.Floor(at), at.Z))
	w.Move(e, motion.Body{At: at, Facing: e.Body.Facing})
}
