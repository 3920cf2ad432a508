// Package kit is an immediate-mode toolkit for the HUD, forms and windows.
//
// Each Update calls Begin, describes the whole interface on the Canvas that it
// returns, and calls End; Draw then paints it. What is described later lies on
// top. A control is known from frame to frame by its name.
package kit

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/input"
)

// UI is the state that outlives a frame.
type UI struct {
	Art *art.Library
	// Input and Now are this frame's.
	Input input.Frame
	Now   time.Time

	copyText func(string)
	root     Canvas
	size     gmath.Vec
	marks    []mark
	shapes   map[shape]*ebiten.Image
	fitted   map[fitting][]string
	// patches, vertices and indices are kept for their memory.
	patches  []patch
	vertices []ebiten.Vertex
	indices  []uint32

	// The mouse is given out by where controls were in the last frame, which is
	// what the player saw.
	controls, lastControls []Control
	hot, focus             string
	pressed                identity
	hotSince               time.Time
	tip                    []TipLine
	typing                 input.Typing
	cursor                 ebiten.CursorShapeType

	lines []line
	// elapsed is the time since the last frame.
	elapsed time.Duration
	// lift is how far the interface has slid up for a keyboard, and fieldBottom where the field ended. Both are in device pixels.
	lift, fieldBottom float64
	openers           []input.Opener
	hotScroll         *Scroll

	navigation
	keyboard             padKeyboard
	takesPad, awaitedKey bool
	// atFocus is set while the cursor stands on the focus.
	atFocus bool
	// carrying is set while keys hold the left button down, and dropped in the frame in which they let it go.
	carrying, dropped bool

	fingers []finger
	// touched is set from a touch until the mouse is used. The cursor then stays at lastTouch.
	touched          bool
	mouse, lastTouch gmath.Vec

	lastClick click
	// filtered is set if the latest press was the stray half of a double click.
	filtered bool
}

// Control is a part of the screen that takes the mouse.
type Control struct {
	Name string
	// Area is in device pixels.
	Area gmath.Rect
	placed
	subject string
	// Tab and the arrows reach a control that is focusable, and only the arrows one that is a stop.
	focusable, stop                bool
	gripped, disabled, main, field bool
}

func (c *Control) identity() identity { return identity{c.Name, c.subject} }

// New returns a UI that draws pictures from library and copies text with copyText.
func New(library *art.Library, copyText func(string)) *UI {
	return &UI{navigation: navigation{last: map[string]Control{}},
		Art: library, copyText: copyText, shapes: map[shape]*ebiten.Image{}, fitted: map[fitting][]string{}}
}

// Begin starts a frame. size is in device pixels, and scale is how many of them
// make a logical pixel.
func (u *UI) Begin(in input.Frame, size gmath.Vec, scale float64, now time.Time) Canvas {
	lastFrame, wasNavigating := u.Now, u.Navigating()
	u.Input, u.Now, u.elapsed = in, now, now.Sub(lastFrame)
	u.hearPad()
	u.root = u.rootCanvas(size, scale)
	u.lastControls, u.controls = u.controls, u.lastControls[:0]
	u.steering = u.steering && !in.Left.Pressed && !in.Right.Pressed && len(in.Touches) == 0
	if wasNavigating && !u.Navigating() {
		u.handOver()
	}
	u.followFingers(scale, u.elapsed)
	u.dropped, u.awaitedKey = false, u.typing.AnyKey
	under, atFocus := u.pointAtFocus()
	if u.atFocus = atFocus; !atFocus && u.Input.Device != input.Gamepad && (!u.touched || u.pointer() != nil) {
		under = u.controlAt(u.Input.Cursor)
	}
	u.marks, u.tip, u.typing, u.cursor = u.marks[:0], nil, input.Typing{}, ebiten.CursorShapeDefault
	u.lines, u.openers = u.lines[:0], nil
	u.holder, u.held, u.tabs, u.refocused, u.takesPad = "", false, false, false, false
	hot := under.identity()
	if u.hotScroll = under.scroll; hot.name != u.hot {
		u.hot, u.hotSince = hot.name, now
	}
	if !atFocus {
		u.filterDoubleClick(hot, lastFrame, scale)
	}
	if u.Input.Left.Pressed {
		u.pressed = hot
	} else if !u.Input.Left.Down && !u.Input.Left.Released { // a finger was cancelled, or has begun to scroll
		u.pressed = identity{}
	}
	return u.root
}

// indexOf returns the place of the first control with a full name, or -1.
func indexOf(controls []Control, name string) int {
	return slices.IndexFunc(controls, func(c Control) bool { return c.Name == name })
}

// controlAt returns the top control of the last frame at a place. The zero Control is the world.
func (u *UI) controlAt(p gmath.Vec) Control {
	for _, control := range slices.Backward(u.lastControls) {
		if control.Area.Contains(p) {
			return control
		}
	}
	return Control{}
}

// End finishes a frame, and says where text should go and how the cursor should look.
func (u *UI) End() (input.Typing, ebiten.CursorShapeType) {
	u.moveFocus()
	u.drawTooltip()
	u.drawPadKeyboard()
	if !u.Input.Left.Down {
		u.pressed = identity{}
	}
	// A tap on anything but a field puts a phone's keyboard away.
	onField := slices.ContainsFunc(u.openers, func(o input.Opener) bool { return o.Area.Contains(u.Input.Cursor) })
	if u.typing.Active && u.Tapped() && !u.refocused && !onField {
		u.Blur()
	}
	u.typing.Openers = u.openers
	return u.typing, u.cursor
}

// SetCursor says how the mouse's pointer looks in this frame.
func (u *UI) SetCursor(shape ebiten.CursorShapeType) { u.cursor = shape }

// HasMouse reports whether the cursor is over the interface and not the world.
func (u *UI) HasMouse() bool { return u.hot != "" }

// Typing reports whether a field that has been described in this frame has the focus.
func (u *UI) Typing() bool { return u.typing.Active }

// Controls returns this frame's controls, bottom first.
func (u *UI) Controls() []Control { return u.controls }

// Struck reports whether a key went down in this frame.
func (u *UI) Struck(key string) bool {
	return slices.ContainsFunc(u.Input.Strokes, func(s input.Stroke) bool { return string(s.Key) == key && !s.Repeat })
}

// UseUpStrokes hides this frame's keys from whatever is described after.
func (u *UI) UseUpStrokes() { u.Input.Strokes = nil }
