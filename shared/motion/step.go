// Package motion is one tick of walking or flying. The server and the client's
// prediction run the same integer arithmetic, so they agree exactly.
package motion

import (
	"time"

	"github.com/wildbond/wildbond/shared/terrain"
)

// TicksPerSecond is the pace of the simulation, and Tick the length of a step.
const (
	TicksPerSecond = 20
	Tick           = time.Second / TicksPerSecond
)

// Body is where something is and which way it faces.
type Body struct {
	At     terrain.Point
	Facing Heading
}

// Airborne reports whether b is too high to attack, to tame or to take a portal.
func (b Body) Airborne() bool { return b.At.Z > terrain.Block }

// Input is what a player wants to do for one tick.
type Input struct {
	Walk    bool
	Heading Heading
	// Effort shortens the step to this many units, to stop on a spot. 0 is a full step.
	Effort uint8
	// Climb is the wanted change of altitude in units; Step limits it.
	Climb int8
}

// Gait is how a body may move, in units a tick. The zero Gait stands still.
type Gait struct {
	Walk, Fly, Climb int32
	// Ceiling is the highest altitude, in units.
	Ceiling int32
}

// Grounded reports whether g walks but cannot fly.
func (g Gait) Grounded() bool { return g.Walk > 0 && g.Fly == 0 }

// PerTick converts blocks a second to units a tick.
func PerTick(blocksPerSecond float64) int32 { return terrain.Units(blocksPerSecond / TicksPerSecond) }

// Stride returns the length of a full step at altitude z.
func (g Gait) Stride(z int32) int32 {
	if z > 0 {
		return g.Fly
	}
	return g.Walk
}

// Step moves b by one tick of input. A body that fitted before still fits.
func Step(ground *terrain.Grid, gait Gait, b Body, in Input) Body {
	if in.Climb != 0 {
		z := min(b.At.Z+min(max(int32(in.Climb), -gait.Climb), gait.Climb), max(gait.Ceiling, b.At.Z))
		b.At.Z = max(z, min(ground.Floor(b.At), b.At.Z))
	}
	if stride := gait.Stride(b.At.Z); in.Walk && stride > 0 {
		if in.Effort > 0 {
			stride = min(stride, int32(in.Effort))
		}
		b.Facing = in.Heading
		b.At = slide(ground, b.At, in.Heading.Offset(stride))
	}
	return b
}

// Toward moves up to stride units straight at goal, keeping its altitude and
// sliding along whatever is in the way.
func Toward(ground *terrain.Grid, from, goal terrain.Point, stride int32) terrain.Point {
	step := goal.Sub(from)
	if length := terrain.Units(from.GroundDistance(goal)); length > stride {
		step = terrain.Point{X: scale(step.X, stride, length), Y: scale(step.Y, stride, length)}
	}
	return slide(ground, from, step)
}

// slide takes a level step, or as much of it as the obstacles leave.
func slide(ground *terrain.Grid, from, step terrain.Point) terrain.Point {
	if to := from.Add(step.WithZ(0)); ground.Passable(from, to) {
		return to
	}
	major, minor := terrain.Point{X: step.X}, terrain.Point{Y: step.Y}
	if abs(step.Y) > abs(step.X) {
		major, minor = minor, major
	}
	to := creep(ground, creep(ground, from, major), minor)
	if to == from || minor == (terrain.Point{}) && to != from.Add(major) {
		return roundCorner(ground, to, major, length(major)-length(to.Sub(from)))
	}
	return to
}

// creep goes along one axis until the step is done or something is touched.
func creep(ground *terrain.Grid, p, step terrain.Point) terrain.Point {
	unit := direction(step)
	for n := length(step); n > 0 && ground.Fits(p.Add(unit)); n-- {
		p = p.Add(unit)
	}
	return p
}

// roundCorner sidesteps up to stride units when that leads past the obstacle
// ahead, so that a tree trunk deflects a walker instead of stopping them.
func roundCorner(ground *terrain.Grid, p, ahead terrain.Point, stride int32) terrain.Point {
	const reach = terrain.Block * 3 / 4
	forward := direction(ahead)
	for n := int32(1); n <= reach; n++ {
		for _, side := range [...]int32{n, -n} {
			aside := p.Add(terrain.Point{X: forward.Y * side, Y: forward.X * side})
			if ground.Fits(aside.Add(forward)) && ground.Passable(p, aside) {
				part := min(max(side, -stride), stride)
				return p.Add(terrain.Point{X: forward.Y * part, Y: forward.X * part})
			}
		}
	}
	return p
}

// length and direction take a step along one axis.
func length(step terrain.Point) int32 { return abs(step.X) + abs(step.Y) }

func direction(step terrain.Point) terrain.Point {
	return terrain.Point{X: min(max(step.X, -1), 1), Y: min(max(step.Y, -1), 1)}
}

func abs(n int32) int32 { return max(n, -n) }
