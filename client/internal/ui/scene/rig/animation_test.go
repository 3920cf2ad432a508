package rig

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/motion"
)

const frame = 1.0 / 60

var (
	walking = replica.Pose{Velocity: gmath.Vec{X: 4}}
	flying  = replica.Pose{Altitude: 4}
)

// sweep plays a second and returns the range of a part's angle.
func sweep(r *Rig, pose replica.Pose, part picture.Part, calm bool) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for range 60 {
		r.Advance(pose, r.Clock+frame, frame, calm)
		angle, _ := r.Joint(&part)
		low, high = min(low, angle), max(high, angle)
	}
	return low, high
}

func TestFacingNorthOrSouthKeepsTheSide(t *testing.T) {
	var r Rig
	for _, step := range []struct {
		facing motion.Heading
		left   bool
	}{{motion.West, true}, {motion.North, true}, {motion.South - 3, true}, {motion.East, false}, {motion.South + 3, false}} {
		r.Advance(replica.Pose{Facing: step.facing}, 0, frame, false)
		testutil.Equal(t, r.Left, step.left, "facing", step.facing)
	}
}

func TestLegsTrotStandAndTuck(t *testing.T) {
	var r Rig
	leg := picture.Part{Role: picture.NearLegs}
	if low, high := sweep(&r, walking, leg, false); low > -0.3 || high < 0.3 {
		t.Errorf("a walking leg swings from %.2f to %.2f", low, high)
	}
	front, _ := r.Joint(&leg)
	back, _ := r.Joint(&picture.Part{Role: picture.NearLegs, Back: true})
	farBack, _ := r.Joint(&picture.Part{Role: picture.FarLegs, Back: true})
	if front == 0 || back != -front || farBack != front {
		t.Errorf("near front %.2f, near back %.2f, far back %.2f; want diagonal pairs", front, back, farBack)
	}
	if low, high := sweep(&Rig{}, replica.Pose{}, leg, false); low != 0 || high != 0 {
		t.Errorf("a standing leg swings from %.2f to %.2f", low, high)
	}
	if low, _ := sweep(&Rig{}, flying, leg, false); low < 0.5 {
		t.Errorf("a flying leg comes down to %.2f", low)
	}
}

func TestAFoldedWingOpensOnlyInFlight(t *testing.T) {
	wing := picture.Part{Role: picture.NearWings, Pivot: gmath.Vec{X: 36, Y: 37}, Bounds: gmath.Rect{Min: gmath.Vec{X: 14, Y: 33}, Max: gmath.Vec{X: 38, Y: 46}}}
	if low, high := sweep(&Rig{}, walking, wing, false); low != 0 || high != 0 {
		t.Errorf("on the ground it turns from %.2f to %.2f", low, high)
	}
	if low, high := sweep(&Rig{}, flying, wing, false); high < 0.8 || high-low < 1 {
		t.Errorf("in the air it turns from %.2f to %.2f, want a full beat", low, high)
	}
}

func TestAStrikeLungesAtTheFoeAndReturns(t *testing.T) {
	var r Rig
	r.Strike(gmath.Vec{X: -2})
	if r.Advance(replica.Pose{}, 0.1, 0.1, false); !r.Left || r.Offset().X > -0.3 {
		t.Errorf("mid-strike: left %v, offset %v; want a lunge to the west", r.Left, r.Offset())
	}
	if r.Advance(replica.Pose{}, 1, 0.9, false); !r.Offset().IsZero() {
		t.Errorf("after the strike the offset is %v", r.Offset())
	}
}

func TestReducedMotionStillsAnIdleCreature(t *testing.T) {
	for role := picture.Body; role <= picture.Weapon; role++ {
		if low, high := sweep(&Rig{}, replica.Pose{}, picture.Part{Role: role}, true); low != high {
			t.Errorf("role %d moves from %.2f to %.2f", role, low, high)
		}
	}
	var r Rig
	if r.Advance(flying, 0.5, frame, true); !r.Offset().IsZero() {
		t.Errorf("a calm flier bobs by %v", r.Offset())
	}
}

func TestStillsFollowAWalkAndABreathButNotAFight(t *testing.T) {
	leg := &picture.Part{Role: picture.NearLegs}
	for _, c := range []struct {
		speed float64
		calm  bool
		want  int
	}{{0, false, breathStills}, {2, false, walkStills}, {0, true, 1}, {2, true, walkStills}} {
		speed, want := c.speed, c.want
		var r Rig
		used := map[Still]bool{}
		for i := range 600 {
			r.Advance(replica.Pose{Velocity: gmath.Vec{X: speed}}, float64(i)*frame, frame, c.calm)
			still, ok := r.Still()
			posed := still.Rig()
			angle, _ := r.Joint(leg)
			if stillAngle, _ := posed.Joint(leg); !ok || math.Abs(stillAngle-angle) > 0.18 {
				t.Fatalf("at speed %g a leg at %.2f is shown at %.2f (%v)", speed, angle, stillAngle, ok)
			}
			if c.calm && posed.Offset() != r.Offset() {
				t.Fatalf("at speed %g a calm still bobs by %v", speed, posed.Offset())
			}
			used[still] = true
		}
		r.Hurt()
		if _, ok := r.Still(); ok || len(used) != want {
			t.Errorf("at speed %g: %d stills, want %d; one for being hit: %v", speed, len(used), want, ok)
		}
	}
}
