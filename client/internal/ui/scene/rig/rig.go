// Package rig animates a creature by turning its parts. It needs no display.
//
// A figure faces right and the screen's y grows downward, so a positive angle is
// clockwise: it swings a leg back and lifts a wing or a tail.
package rig

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
)

// In seconds.
const (
	strikeTime = 0.36
	flashTime  = 0.22
)

// Rig is what a creature's animation remembers from frame to frame.
type Rig struct {
	// Left is set when the figure is mirrored.
	Left bool
	// Flight goes from 0 on the ground to 1 in the air.
	Flight float64
	// Seat goes from 0 on its own feet to 1 in the saddle.
	Seat float64
	// Clock is the time in seconds for its breathing, bobbing and wing beats.
	Clock float64

	walk, stride  float64
	strike, flash float64 // seconds left
	aim           gmath.Vec
	calm, started bool
	gesture       content.Gesture
	gesturing     float64 // seconds left

	// These choose a sheet's frame. walked and sinceStrike are in seconds.
	facing              content.Direction
	struck              bool
	walked, sinceStrike float64
}

// Advance moves the animation on by dt seconds. Rigs given the same clock bob
// together. A calm rig keeps only the movements that say something.
func (r *Rig) Advance(pose replica.Pose, clock, dt float64, calm bool) {
	r.Clock, r.calm = clock, calm
	r.strike, r.flash = max(0, r.strike-dt), max(0, r.flash-dt)
	r.gesturing = max(0, r.gesturing-dt)
	side := pose.Facing.Vec().X
	if r.strike > 0 {
		side = r.aim.X
	}
	if math.Abs(side) > 0.25 { // facing north or south keeps the side
		r.Left = side < 0
	}
	speed := pose.Velocity.Len()
	// It goes on facing its foe while it stands, as its frames outlast the lunge.
	if r.sinceStrike += dt; r.struck && !r.aim.IsZero() && (r.strike > 0 || speed == 0 && r.sinceStrike < longestAttack) {
		r.turn(r.aim)
	} else if speed > 0 || pose.Facing != 0 { // whoever has not yet turned counts as facing north, but shows their face
		r.turn(pose.Facing.Vec())
	}
	if r.walked += dt * gmath.Clamp(speed/3, 0.75, 1.5); speed < 0.1 && r.walk < 0.3 {
		r.walked = 0
	}
	ease := 1 - math.Exp(-14*dt)
	if !r.started {
		ease, r.started = 1, true
	}
	r.walk += (min(speed/1.2, 1) - r.walk) * ease
	r.Flight += (gmath.Clamp(pose.Altitude/0.3, 0, 1) - r.Flight) * ease
	r.stride += dt * min(5+speed*2.2, 17)
}

// Strike starts an attack in a direction, unless one has only just begun.
func (r *Rig) Strike(towards gmath.Vec) {
	if r.strike < strikeTime/2 {
		r.strike, r.aim = strikeTime, towards.Normalized()
		r.struck, r.sinceStrike = true, 0
	}
}

// Hurt starts the flash of being hit.
func (r *Rig) Hurt() { r.flash = flashTime }

// Flash goes from 1 at a hit to 0.
func (r *Rig) Flash() float64 { return r.flash / flashTime * r.vigour() }

func (r *Rig) vigour() float64 {
	if r.calm {
		return 0.35
	}
	return 1
}

// idle is a wave for movement that is only decoration.
func (r *Rig) idle(rate float64) float64 {
	if r.calm {
		return 0
	}
	return math.Sin(r.Clock * rate)
}

// thrust rises quickly to 1 during an attack, and sinks back.
func (r *Rig) thrust() float64 {
	if r.strike == 0 {
		return 0
	}
	return math.Sin(math.Pi * math.Pow(1-r.strike/strikeTime, 0.6))
}

// Offset returns how far the whole figure is from its place, in blocks.
func (r *Rig) Offset() gmath.Vec {
	offset := r.aim.Mulf(0.38 * r.thrust() * r.vigour())
	offset.Y += 0.07*r.Flight*r.idle(3) - r.stance().hop
	if !r.calm {
		offset.Y -= 0.05 * r.footwork() * math.Abs(math.Cos(r.stride))
	}
	return offset
}

// Lean returns the whole figure's angle. A flier is never upright, or they would seem to stand.
func (r *Rig) Lean() float64 {
	return 0.24*r.Flight + (0.2*r.walk*r.Flight+0.14*r.thrust()-0.12*r.Flash())*r.vigour() + r.stance().lean + r.seatedLean()
}

// Joint returns a part's angle about its pivot, and how far it sinks in 64ths of the canvas.
func (r *Rig) Joint(part *picture.Part) (angle, sink float64) {
	walk := r.footwork()
	step := math.Sin(r.stride) * walk * (0.4 + 0.6*r.vigour())
	breath := r.idle(breathRate) * (1 - walk)
	sink = 0.45 * breath
	switch part.Role {
	case picture.NearLegs, picture.FarLegs:
		if r.Seat > 0 {
			return r.seatedLeg(part)
		}
		if (part.Role == picture.FarLegs) != part.Back {
			step = -step
		}
		return 0.55*step + r.Flight*(0.8+0.08*r.idle(3)) + r.stance().legs, -1.5 * r.Flight
	case picture.Head:
		return 0.04*step + 0.02*r.idle(1.1) + 0.2*r.thrust() - 0.05*r.Flight + r.stance().head, 0.8 * breath
	case picture.Tail:
		return 0.1*r.idle(3.4) + 0.14*step - 0.2*r.Flight*r.walk, sink
	case picture.Cape:
		return 0.04*r.idle(2) + r.walk*(0.2+0.07*r.idle(11)) + 0.12*r.Flight, sink
	case picture.Weapon:
		return 0.03*breath - 0.16*step + 1.35*r.thrust() + r.stance().arm, sink
	case picture.NearWings, picture.FarWings:
		return r.wing(part), sink
	default:
		return 0, sink
	}
}

// Spread returns how much a part is enlarged about its pivot: a folded wing opens in flight.
func (r *Rig) Spread(part *picture.Part) float64 {
	if part.Role == picture.NearWings || part.Role == picture.FarWings {
		if _, drawn := wingLine(part); drawn <= raised {
			return 1 + 0.35*r.Flight
		}
	}
	return 1
}

// raised is the angle above the horizontal from which a wing counts as open.
const raised = 0.5

// wingLine returns the way from a wing's pivot to its middle, and that line's angle above the horizontal.
func wingLine(part *picture.Part) (reach gmath.Vec, angle float64) {
	reach = part.Bounds.Min.Add(part.Bounds.Max).Mulf(0.5).Sub(part.Pivot)
	return reach, math.Atan2(-reach.Y, math.Abs(reach.X))
}

// wing beats a raised wing downward from its place, and a folded one about the horizontal.
func (r *Rig) wing(part *picture.Part) float64 {
	reach, drawn := wingLine(part)
	beat := 0.55 * r.vigour() * math.Sin(r.Clock*12)
	if drawn > raised {
		return r.Flight*(beat-0.35) + 0.12*(1-r.Flight)*r.idle(9)
	}
	angle := r.Flight * (0.15 - drawn + 1.3*beat)
	if reach.X > 0 { // it lifts the other way
		return -angle
	}
	if part.Role == picture.FarWings {
		angle += 0.35 * r.Flight
	}
	return angle
}
