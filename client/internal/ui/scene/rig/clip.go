package rig

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
)

// longestAttack is in seconds. A longer clip is hurried, so that it ends before the next blow.
const longestAttack = 0.9

// turn keeps the way that it faces until another is clearly nearer, so a diagonal does not flicker.
func (r *Rig) turn(towards gmath.Vec) {
	ways := [...]float64{content.FacingDown: towards.Y, content.FacingLeft: -towards.X, content.FacingRight: towards.X, content.FacingUp: -towards.Y}
	best := ways[r.facing] + 0.15
	for d, along := range ways {
		if along > best {
			r.facing, best = content.Direction(d), along
		}
	}
}

func (r *Rig) clip(a *content.Animation, action content.Action) (clip content.Clip, seconds float64) {
	side := content.FacingRight
	if r.Left {
		side = content.FacingLeft
	}
	if clip = a.Clips[action][r.facing]; len(clip) == 0 {
		clip = a.Clips[action][side]
	}
	for _, step := range clip {
		seconds += float64(step.Millis) / 1000
	}
	return clip, seconds
}

// Frame returns which of a sheet's frames shows the creature now. One that is limp does not move.
func (r *Rig) Frame(a *content.Animation, limp bool) int {
	clip, length := r.clip(a, content.ActionAttack)
	var at float64
	switch shown := min(length, longestAttack); {
	case r.struck && r.sinceStrike < shown && !limp:
		at = r.sinceStrike * length / shown
	case r.walked > 0 && r.Flight < 0.5 && !limp:
		clip, length = r.clip(a, content.ActionWalk)
		at = math.Mod(r.walked, length)
	default:
		if clip, length = r.clip(a, content.ActionIdle); !r.calm && !limp {
			at = math.Mod(r.Clock, length)
		}
	}
	frame := 0
	for _, step := range clip {
		if frame, at = step.Frame, at-float64(step.Millis)/1000; at < 0 {
			break
		}
	}
	return frame
}

// SheetPose is Offset and Lean for a sheet, whose own frames walk, and may strike.
func (r *Rig) SheetPose(a *content.Animation) (offset gmath.Vec, lean float64) {
	still := *r
	if still.walk = 0; len(a.Clips[content.ActionAttack][content.FacingRight]) > 0 {
		still.aim = r.aim.Mulf(0.4)
	}
	return still.Offset(), r.stance().lean
}

// WingSides has 1 for wings as they are drawn, behind a figure that faces right,
// and -1 for them mirrored. A sheet's figure that is seen from the front or the back has both.
func (r *Rig) WingSides(a *content.Animation) []float64 {
	switch {
	case (r.facing == content.FacingDown || r.facing == content.FacingUp) && len(a.Clips[content.ActionIdle][r.facing]) > 0:
		return []float64{1, -1}
	case r.Left:
		return []float64{-1}
	}
	return []float64{1}
}
