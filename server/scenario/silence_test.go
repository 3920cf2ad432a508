package scenario_test

import (
	"testing"
	"time"

	"github.com/quasilyte/gmath"
)

// pass runs the client's loop alone, so that nothing reaches it or the server.
func (r *rig) pass(d, perFrame time.Duration) {
	for range d / perFrame {
		r.game.Skip(perFrame)
		r.draw()
	}
}

func TestASilentServerStopsTheWalkAndShowsWithinThreeSeconds(t *testing.T) {
	for _, perFrame := range []time.Duration{frameTime, 100 * time.Millisecond, 500 * time.Millisecond} {
		r := newRig(t, 0)
		r.client.Steer(gmath.Vec{X: 1}, 0)
		r.run(300 * time.Millisecond)
		from := r.shown.You.Pos

		if r.pass(1500*time.Millisecond, perFrame); r.shown.Stalled {
			t.Errorf("in frames of %v, a hiccup counts as a stall", perFrame)
		}
		stopped := r.shown.You.Pos
		if r.pass(1500*time.Millisecond, perFrame); !r.shown.Stalled || r.shown.You.Pos.DistanceTo(stopped) > 0.3 || stopped.DistanceTo(from) > 5.5 {
			t.Errorf("in frames of %v: stalled is %t, after a walk from %v by %v to %v", perFrame, r.shown.Stalled, from, stopped, r.shown.You.Pos)
		}

		if r.run(time.Second); r.shown.Stalled || r.shown.You.Velocity.X <= 0 {
			t.Errorf("with the server back and the key still held, stalled is %t at the speed %v", r.shown.Stalled, r.shown.You.Velocity)
		}
	}
}

// A browser may draw before it hands over what came while the page stood still.
func TestAFrozenTabOrASlowFrameIsNoStall(t *testing.T) {
	r := newRig(t, 0)
	r.client.Steer(gmath.Vec{X: 1}, 0)
	for _, frozen := range []time.Duration{3 * time.Second, 10 * time.Minute} {
		r.pass(frozen, frozen)
		if r.pass(10*frameTime, frameTime); r.shown.Stalled || r.shown.You.Velocity.X <= 0 {
			t.Errorf("after %v without a drawn frame, stalled is %t at the speed %v", frozen, r.shown.Stalled, r.shown.You.Velocity)
		}
		r.run(time.Second)
	}
}
