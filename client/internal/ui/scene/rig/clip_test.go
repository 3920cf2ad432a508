package rig_test

import (
	"math"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/scene/rig"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
)

// player plays a sheet of two frames a clip. A frame's digits are its action, direction and place, each from 1.
type player struct {
	rig.Rig
	sheet content.Animation
	clock float64
}

func newPlayer(ways ...content.Direction) *player {
	p := &player{}
	for action := range p.sheet.Clips {
		for _, d := range ways {
			n := 100*(action+1) + 10*(int(d)+1)
			p.sheet.Clips[action][d] = content.Clip{{Frame: n + 1, Millis: 250}, {Frame: n + 2, Millis: 250}}
		}
	}
	return p
}

// play returns the frames that are shown, in turn, while it faces an angle clockwise from the east.
func (p *player) play(seconds, degrees, speed float64) (frames []int) {
	var pose replica.Pose
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	pose.Facing, pose.Velocity = motion.HeadingOf(gmath.Vec{X: cos, Y: sin}), gmath.Vec{X: cos, Y: sin}.Mulf(speed)
	for range int(seconds * 100) {
		p.clock += 0.01
		p.Advance(pose, p.clock, 0.01, false)
		frames = append(frames, p.Frame(&p.sheet, false))
	}
	return slices.Compact(frames)
}

func TestASheetIdlesWalksAndAttacksTheWayThatItFaces(t *testing.T) {
	p := newPlayer(content.FacingDown, content.FacingLeft, content.FacingRight, content.FacingUp)
	testutil.Equal(t, p.play(0.6, 90, 0), []int{111, 112, 111}, "idle, down")
	testutil.Equal(t, p.play(0.6, 180, 3), []int{221, 222, 221}, "walking left")
	testutil.Equal(t, p.play(0.1, 227, 3), []int{221}, "a diagonal keeps the side")
	testutil.Equal(t, p.play(0.2, 270, 3), []int{241, 242}, "walking up")
	p.play(0.5, 270, 0)
	p.Strike(gmath.Vec{X: 2, Y: 0.5})
	testutil.Equal(t, p.play(0.6, 270, 0), []int{331, 332, 132, 131}, "one blow to the right")
	testutil.Equal(t, p.Frame(&p.sheet, true), 131, "fallen")
}

func TestASideViewKeepsItsSideGoingUpAndDown(t *testing.T) {
	p := newPlayer(content.FacingLeft, content.FacingRight)
	p.play(0.1, 180, 3)
	testutil.Equal(t, p.play(0.3, 270, 3), []int{221, 222})
	p.sheet.Clips[content.ActionAttack] = [4]content.Clip{}
	p.Strike(gmath.Vec{X: 1})
	testutil.Equal(t, p.play(0.2, 0, 3), []int{232, 231}, "with no attack frames")
	if offset, _ := p.SheetPose(&p.sheet); offset.X < 0.2 {
		t.Errorf("it lunges by %v", offset)
	}
}
