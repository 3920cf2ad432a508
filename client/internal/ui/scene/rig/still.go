package rig

import "math"

// Still is one of a few poses of breathing, walking and walking calmly, which can be drawn once and kept.
type Still uint8

const (
	breathStills, walkStills = 5, 10
	breathRate               = 2.4 // radians a second
)

// AtRest is the pose in which no part is moved.
const AtRest Still = breathStills / 2

// Still returns the nearest such pose, unless the creature is flying, riding, fighting or making a gesture.
func (r *Rig) Still() (Still, bool) {
	switch {
	case r.Flight > 0.02 || r.Seat > 0 || r.strike > 0 || r.flash > 0 || r.gesturing > 0:
		return 0, false
	case r.walk > 0.5:
		step := Still(breathStills + int(math.Round(r.stride/(2*math.Pi)*walkStills))%walkStills)
		if r.calm {
			step += walkStills
		}
		return step, true
	default:
		return Still(math.Round((r.idle(breathRate) + 1) / 2 * (breathStills - 1))), true
	}
}

// Rig returns a rig in the pose.
func (s Still) Rig() Rig {
	if s >= breathStills {
		step := s - breathStills
		return Rig{walk: 1, stride: float64(step%walkStills) / walkStills * 2 * math.Pi, calm: step >= walkStills}
	}
	return Rig{Clock: math.Asin(2*float64(s)/(breathStills-1)-1) / breathRate}
}
