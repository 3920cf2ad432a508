package kit

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
)

// Below either of these, in logical pixels, a screen is a phone's.
const compactWidth, compactHeight = 600, 450

// Size returns the size of the screen in logical pixels, less its notches.
func (u *UI) Size() gmath.Vec { return u.size }

// Compact reports whether the screen is as small as a phone's, either way up.
func (u *UI) Compact() bool { return u.size.X < compactWidth || u.size.Y < compactHeight }

// Pretend has describe see a screen of another size, with or without fingers, as a preview of it must.
func (u *UI) Pretend(size gmath.Vec, fingers bool, describe func()) {
	ownSize, ownFingers, ownDevice := u.size, u.Input.Fingers, u.Input.Device
	if u.size, u.Input.Fingers = size, fingers; fingers && !ownFingers {
		u.Input.Device = input.Touchscreen
	}
	describe()
	u.size, u.Input.Fingers, u.Input.Device = ownSize, ownFingers, ownDevice
}

// Glass returns the whole screen on the root canvas, with what lies round its notches.
func (u *UI) Glass() gmath.Rect { return u.root.Logical(u.root.clip) }

// rootCanvas lies clear of the notches. It slides up as far as keeps the field that is typed in above an on-screen keyboard.
func (u *UI) rootCanvas(size gmath.Vec, scale float64) Canvas {
	const clearance = 8
	notches := u.Input.Notches
	safe := gmath.Rect{Min: notches.TopLeft, Max: size.Sub(notches.BottomRight)}
	u.size = safe.Size().Divf(scale)
	covered := u.Input.Covered
	if u.keyboard.open {
		covered = padKeyboardHeight*scale + notches.BottomRight.Y
	}
	if covered > 0 && u.typing.Active {
		u.lift = max(0, u.fieldBottom+u.lift+clearance*scale-(size.Y-covered))
	} else {
		u.lift = 0
	}
	safe = safe.Add(gmath.Vec{Y: -u.lift})
	return Canvas{UI: u, origin: safe.Min.Rounded(), scale: scale, opacity: 1, clip: gmath.Rect{Max: size}, reach: safe}
}
