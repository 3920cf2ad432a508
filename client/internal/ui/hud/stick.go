package hud

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// In logical pixels.
const (
	// stickReach is how far the knob goes from the middle of its ring, and stickSlack how far before the player walks.
	stickReach, stickSlack = 44, 11
	stickKnob              = 46
)

// Thumbs is what the fingers on the stick and the flight buttons ask for.
type Thumbs struct {
	// Stick is the way to walk, or zero.
	Stick gmath.Vec
	// Climb is 1 to climb, −1 to sink, or 0.
	Climb float64
	// Tapped is set for a quick tap on the stick's area, which is meant for the world at TapAt, in device pixels.
	Tapped bool
	TapAt  gmath.Vec
}

// hold is a finger that asks for something for as long as it stays down.
type hold struct {
	// control is the place in the frame's list of the control that it holds, and name that control's name.
	control int
	name    string
	// from is where it came down, in device pixels.
	from gmath.Vec
	asks Thumbs
}

// hold notes a grip on the control that was described last.
func (h *HUD) hold(c kit.Canvas, grip kit.Grip, asks Thumbs) {
	last := len(c.Controls()) - 1
	asks.TapAt = c.Device(grip.From)
	h.holds = append(h.holds, hold{last, c.Controls()[last].Name, asks.TapAt, asks})
}

// Thumbs returns what fingers have asked for since its last call. It comes after all else has been
// described, so that a finger whose control has been covered asks for nothing.
func (h *HUD) Thumbs(u *kit.UI) (all Thumbs) {
	controls := u.Controls()
	for _, held := range h.holds {
		if held.control >= len(controls) || controls[held.control].Name != held.name ||
			slices.ContainsFunc(controls[held.control+1:], func(above kit.Control) bool { return above.Area.Contains(held.from) }) {
			continue
		}
		all.Stick, all.Climb = all.Stick.Add(held.asks.Stick), all.Climb+held.asks.Climb
		if held.asks.Tapped {
			all.Tapped, all.TapAt = true, held.asks.TapAt
		}
	}
	h.holds = h.holds[:0]
	return all
}

// drawStick draws a ring where the thumb has landed, or a faint one at rest.
func (h *HUD) drawStick(c kit.Canvas, size gmath.Vec, _ *gameview.View) {
	if !h.posing && (!c.Input.Fingers || c.Input.Device == input.Gamepad) {
		return
	}
	centre, lean, opacity := size.Mulf(0.5), gmath.Vec{}, 0.5
	grips := c.Grips("area", gmath.Rect{Max: size})
	if len(grips) == 0 {
		h.stick = nil
	} else {
		grip := grips[0]
		if h.stick == nil || h.stick.from != grip.From {
			h.stick = &ring{grip.From, grip.From}
		}
		// The ring follows a thumb that has gone beyond it, so that turning back is never far.
		lean = grip.At.Sub(h.stick.centre).ClampLen(stickReach)
		h.stick.centre = grip.At.Sub(lean)
		centre, opacity = h.stick.centre, 1
		asks := Thumbs{Tapped: grip.Tapped}
		if grip.Down && lean.Len() > stickSlack {
			asks.Stick = lean.Normalized()
		}
		h.hold(c, grip, asks)
	}
	c = c.Faded(opacity)
	base, knob := around(centre, 2*stickReach+20), around(centre.Add(lean), stickKnob)
	c.Fill(base, base.Height(), kit.Alpha(kit.Night, 0.35))
	c.Outline(base, base.Height(), 2.5, kit.Alpha(kit.White, 0.7))
	c.Fill(knob, stickKnob, kit.Alpha(kit.Paper, 0.85))
	c.Outline(knob, stickKnob, 2, kit.Alpha(kit.Night, 0.5))
}

// ring is where a thumb came down on the stick, and where it has drawn the ring since.
type ring struct{ from, centre gmath.Vec }
