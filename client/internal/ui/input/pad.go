package input

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
)

const (
	// deadZone is how far a stick may lean, of 1, and be at rest. Worn sticks drift.
	deadZone = 0.25
	// flick is how far the left stick must lean to count as an arrow.
	flick = 0.6
	// nudge is how far the mouse may slip, in device pixels, and not take over from a gamepad.
	nudge = 24
	// The delay and interval of a held arrow's repeats.
	padRepeatDelay, padRepeatInterval = 350 * time.Millisecond, 110 * time.Millisecond
)

// Pad is the gamepads in one frame. Their buttons are among the frame's Strokes and Held.
type Pad struct {
	// Left and Right are the sticks, with y downwards. They are zero at rest, and when the pad has gone.
	Left, Right gmath.Vec
	// SecondSet is the left trigger.
	SecondSet bool
}

var padButtons = [...]keymap.Key{
	ebiten.StandardGamepadButtonRightBottom: keymap.PadA, ebiten.StandardGamepadButtonRightRight: keymap.PadB,
	ebiten.StandardGamepadButtonRightLeft: keymap.PadX, ebiten.StandardGamepadButtonRightTop: keymap.PadY,
	ebiten.StandardGamepadButtonFrontTopLeft: keymap.PadLB, ebiten.StandardGamepadButtonFrontTopRight: keymap.PadRB,
	ebiten.StandardGamepadButtonFrontBottomRight: keymap.PadRT,
	ebiten.StandardGamepadButtonCenterLeft:       keymap.PadBack, ebiten.StandardGamepadButtonCenterRight: keymap.PadStart,
	ebiten.StandardGamepadButtonLeftStick: keymap.PadLS, ebiten.StandardGamepadButtonRightStick: keymap.PadRS,
	ebiten.StandardGamepadButtonLeftTop: keymap.PadUp, ebiten.StandardGamepadButtonLeftBottom: keymap.PadDown,
	ebiten.StandardGamepadButtonLeftLeft: keymap.PadLeft, ebiten.StandardGamepadButtonLeftRight: keymap.PadRight,
}

// padReading is what the gamepads say, all taken as one.
type padReading struct {
	Pad
	down []keymap.Key
	// stranger names a pad whose layout is unknown, while one of its buttons is down.
	stranger string
}

func readPads() (r padReading) {
	if !padIsOurs() {
		return r
	}
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			if ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton0) {
				r.stranger = ebiten.GamepadName(id)
			}
			continue
		}
		stick := func(across, down ebiten.StandardGamepadAxis) (lean gmath.Vec) {
			if v := (gmath.Vec{X: ebiten.StandardGamepadAxisValue(id, across), Y: ebiten.StandardGamepadAxisValue(id, down)}); v.Len() > deadZone {
				return v
			}
			return lean
		}
		r.Left = r.Left.Add(stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical))
		r.Right = r.Right.Add(stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical))
		r.SecondSet = r.SecondSet || ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButtonFrontBottomLeft)
		for button, key := range padButtons {
			if key != "" && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button)) {
				r.down = append(r.down, key)
			}
		}
	}
	return r
}

// gamepads turns readings into strokes.
type gamepads struct {
	last padReading
	// arrow is the direction that is held, by the cross or the left stick, and repeatAt when it next repeats.
	arrow    keymap.Key
	repeatAt time.Time
	// parked is where the mouse lay when a gamepad was last used.
	parked gmath.Vec
}

// hearPads takes a frame's reading. The left stick's arrows come only as repeats, which the game itself ignores.
func (s *Source) hearPads(r padReading, now time.Time) {
	g := &s.pads
	strike := func(key keymap.Key, repeat bool) {
		s.queue = append(s.queue, event{stroke: Stroke{Chord: keymap.Chord{Key: key, Shift: r.SecondSet}, Repeat: repeat, Pad: true}})
	}
	used := g.last.Left.IsZero() && !r.Left.IsZero() || g.last.Right.IsZero() && !r.Right.IsZero()
	for _, key := range r.down {
		if !slices.Contains(g.last.down, key) {
			used = true
			strike(key, false)
		}
	}
	switch arrow := r.arrow(); {
	case arrow != g.arrow:
		if g.arrow, g.repeatAt = arrow, now.Add(padRepeatDelay); arrow != "" && !slices.Contains(r.down, arrow) {
			strike(arrow, true)
		}
	case arrow != "" && !now.Before(g.repeatAt):
		g.repeatAt = now.Add(padRepeatInterval)
		strike(arrow, true)
	}
	if used {
		g.parked = s.live.Cursor
	} else if s.live.Device == Gamepad && s.live.Cursor.DistanceTo(g.parked) > nudge {
		s.live.Device = Keyboard
	}
	if used && s.live.Device != Gamepad {
		s.live.Device = Gamepad
		unlockSound()
	}
	if r.stranger != "" && g.last.stranger == "" {
		s.live.Problem = "The gamepad “" + r.stranger + "” does not have the standard layout, so the game cannot use it."
	}
	g.last, s.live.Pad = r, r.Pad
}

func (r padReading) arrow() keymap.Key {
	for _, key := range r.down {
		if key == keymap.PadUp || key == keymap.PadDown || key == keymap.PadLeft || key == keymap.PadRight {
			return key
		}
	}
	sideways := math.Abs(r.Left.X) > math.Abs(r.Left.Y)
	switch {
	case r.Left.Len() < flick:
		return ""
	case sideways && r.Left.X < 0:
		return keymap.PadLeft
	case sideways:
		return keymap.PadRight
	case r.Left.Y < 0:
		return keymap.PadUp
	default:
		return keymap.PadDown
	}
}
