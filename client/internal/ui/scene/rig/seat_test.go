package rig

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/picture"
)

func TestARiderKeepsStillOnAFlyingMountAndWalksAgainOnceDown(t *testing.T) {
	var rider Rig
	mount, leg := Rig{Left: true}, picture.Part{Role: picture.NearLegs}
	angles := func(on *Rig, altitude float64) map[float64]bool {
		seen := map[float64]bool{}
		for frame := range 60 {
			rider.Advance(replica.Pose{Velocity: gmath.Vec{X: 9}, Altitude: altitude}, float64(frame)/60, 1.0/60, false)
			if rider.Ride(on, 1.0/60); frame >= 30 {
				angle, _ := rider.Joint(&leg)
				seen[angle] = true
			}
		}
		return seen
	}
	if seen := angles(&mount, 4); len(seen) != 1 || !rider.Left || rider.Flight != 0 || !rider.Offset().IsZero() {
		t.Errorf("in the saddle, the leg took %d angles, and the rig is %+v", len(seen), rider)
	}
	if seen := angles(nil, 0); len(seen) < 10 || rider.Seat != 0 {
		t.Errorf("on foot, the leg took %d angles, and the rig is %+v", len(seen), rider)
	}
}
