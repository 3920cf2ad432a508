package rig

import (
	"math"

	"github.com/wildbond/wildbond/shared/content"
)

// gestureTime is in seconds.
const gestureTime = 2.2

// stance is what a gesture adds to a pose: angles in radians, and a hop in blocks.
type stance struct{ lean, head, arm, legs, hop float64 }

// Gesture starts an emote's movement, in place of any other.
func (r *Rig) Gesture(g content.Gesture) {
	if r.gesture, r.gesturing = g, gestureTime; g == content.GestureNone {
		r.gesturing = 0
	}
}

// stance eases in and out, and gives way to walking.
func (r *Rig) stance() stance {
	if r.gesturing == 0 {
		return stance{}
	}
	t := gestureTime - r.gesturing
	size := min(1, 5*t, 4*r.gesturing) * (1 - r.walk)
	swing := func(rate float64) float64 { return math.Sin(t*rate) * r.vigour() * size }
	switch r.gesture {
	case content.GestureWave:
		return stance{arm: -0.3*size + 0.42*swing(12), head: -0.08 * size, lean: -0.04 * size}
	case content.GestureCheer:
		return stance{arm: -0.55 * size, head: -0.14 * size, legs: 0.35 * math.Abs(swing(7)), hop: 0.3 * math.Abs(swing(7))}
	case content.GestureBow:
		return stance{lean: 0.5 * size, head: 0.22 * size, legs: -0.5 * size, arm: 0.15 * size}
	case content.GestureDance:
		return stance{lean: 0.2 * swing(8), head: -0.16 * swing(8), arm: 0.5 * swing(16), legs: -0.5 * swing(8), hop: 0.12 * math.Abs(swing(8))}
	case content.GestureLaugh:
		return stance{lean: -0.14 * size, head: -0.2*size + 0.07*swing(24), hop: 0.035 * math.Abs(swing(12))}
	case content.GestureNod:
		return stance{head: 0.14*size + 0.16*swing(10)}
	default:
		return stance{}
	}
}
