package rig

import (
	"math"

	"github.com/wildbond/wildbond/internal/picture"
)

// mountTime is how long climbing into the saddle or out of it takes, in seconds.
const mountTime = 0.25

// Ride follows Advance. It seats the figure on a mount, or with nil gets it down.
func (r *Rig) Ride(mount *Rig, dt float64) {
	if mount == nil {
		r.Seat = max(0, r.Seat-dt/mountTime)
		return
	}
	r.Seat = min(1, r.Seat+dt/mountTime)
	r.Left, r.stride, r.Flight, r.walked = mount.Left, mount.stride, 0, 0
}

// Hop returns how high the leap into or out of the saddle has taken the figure, in blocks.
func (r *Rig) Hop() float64 { return 0.35 * r.vigour() * math.Sin(math.Pi*r.Seat) }

// footwork is how much of its walk a figure does with its own legs.
func (r *Rig) footwork() float64 { return r.walk * (1 - r.Flight) * (1 - r.Seat) }

// seatedLean has a rider bend into a gallop, and rock a little after each stride.
func (r *Rig) seatedLean() float64 {
	if r.calm {
		return 0
	}
	return r.Seat * r.walk * (0.1 + 0.03*math.Sin(2*r.stride))
}

// seatedLeg reaches a rider's near leg forward and down the mount's flank.
func (r *Rig) seatedLeg(part *picture.Part) (angle, sink float64) {
	if part.Role == picture.FarLegs {
		return 0, 0
	}
	return -0.55 * r.Seat, 3 * r.Seat
}
