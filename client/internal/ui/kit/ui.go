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
	// vertices and indices are kept for their memory.
	vertices []ebiten.Vertex
	indices  []uint16

	// The mouse is given out by where controls were in the last frame, which is
	// what the player saw.
	controls, lastControls []Control
	hot, focus             string
	pressed                identity
	hotSince               time.Time
	tabs                   bool
	tip                    []TipLine
	typing                 input.Typing
	cursor                 ebiten.CursorShapeType

	lastClick click
	// filtered is set if the latest press was the stray half of a double click.
	filtered bool
}

// Control is a part of the screen that takes the mouse.
type Control struct {
	Name string
	// Area is in device pixels.
	Area      gmath.Rect
	subject   string
	focusable bool
}

// New returns a UI that draws pictures from library and copies text with copyText.
func New(library *art.Library, copyText func(string)) *UI {
	return &UI{Art: library, copyText: copyText, shapes: map[shape]*ebiten.Image{}, fitted: map[fitting][]string{}}
}

// Begin starts a frame. size is in device pixels, and scale is how many of them
// make a logical pixel.
func (u *UI) Begin(in input.Frame, size gmath.Vec, scale float64, now time.Time) Canvas {
	lastFrame := u.Now
	u.Input, u.Now, u.size = in, now, size.Divf(scale)
	u.lastControls, u.controls = u.controls, u.lastControls[:0]
	u.marks, u.tabs, u.tip, u.typing, u.cursor = u.marks[:0], false, nil, input.Typing{}, ebiten.CursorShapeDefault

	var hot identity
	for _, control := range u.lastControls {
		if control.Area.Contains(in.Cursor) {
			hot = identity{control.Name, control.subject}
		}
	}
	if hot.name != u.hot {
		u.hot, u.hotSince = hot.name, now
	}
	u.filterDoubleClick(hot, lastFrame, scale)
	if u.Input.Left.Pressed {
		u.pressed = hot
	}
	u.root = Canvas{UI: u, scale: scale, opacity: 1, clip: gmath.Rect{Max: size}}
	return u.root
}

// End finishes a frame, and says where text should go and how the cursor should look.
func (u *UI) End() (input.Typing, ebiten.CursorShapeType) {
	u.drawTooltip()
	if !u.Input.Left.Down {
		u.pressed = identity{}
	}
	if u.tabs {
		u.followTab()
	}
	return u.typing, u.cursor
}

// SetCursor says how the mouse's pointer looks in this frame.
func (u *UI) SetCursor(shape ebiten.CursorShapeType) { u.cursor = shape }

// Size returns the size of the screen in logical pixels.
func (u *UI) Size() gmath.Vec { return u.size }

// HasMouse reports whether the cursor is over the interface and not the world.
func (u *UI) HasMouse() bool { return u.hot != "" }

// Focused returns the full name of the control that has the keyboard.
func (u *UI) Focused() string { return u.focus }

// Controls returns this frame's controls, bottom first.
func (u *UI) Controls() []Control { return u.controls }

// TabThroughControls lets Tab and Shift+Tab move the focus in this frame.
func (u *UI) TabThroughControls() { u.tabs = true }

// Struck reports whether a key went down in this frame.
func (u *UI) Struck(key string) bool {
	return slices.ContainsFunc(u.Input.Strokes, func(s input.Stroke) bool { return string(s.Key) == key && !s.Repeat })
}

// UseUpStrokes hides this frame's keys from whatever is described after.
func (u *UI) UseUpStrokes() { u.Input.Strokes = nil }

func (u *UI) followTab() {
	i := slices.IndexFunc(u.Input.Strokes, func(s input.Stroke) bool { return s.Key == "Tab" })
	if i < 0 {
		return
	}
	var order []string
	for _, control := range u.controls {
		if control.focusable {
			order = append(order, control.Name)
		}
	}
	if u.Input.Strokes[i].Shift {
		slices.Reverse(order)
	}
	if len(order) > 0 {
		u.focus = order[(slices.Index(order, u.focus)+1)%len(order)]
	}
}
