// Package kittest uses an interface as a player would, a frame at a time and with no display.
package kittest

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Driver is a screen, a mouse or fingers, and a keyboard. It also takes the game's place in hearing intents.
type Driver struct {
	T      *testing.T
	UI     *kit.UI
	Screen gmath.Vec
	Scale  float64
	// FrameTime is how far the clock moves with each frame.
	FrameTime time.Duration
	// Fingers makes it a touchscreen, on which Click taps.
	Fingers bool
	// Pad is set while a gamepad is the device in use.
	Pad bool
	// Prefix starts the name of every control that the test names.
	Prefix  string
	Intents []protocol.Message

	describe func(kit.Canvas)
	now      time.Time
}

// New returns a driver of the interface that describe lays out in each frame.
func New(t *testing.T, describe func(kit.Canvas)) *Driver {
	library := art.NewLibrary(func(content.Hash) ([]byte, error) { return nil, errors.New("no pictures here") })
	return &Driver{T: t, UI: kit.New(library, nil), Screen: gmath.Vec{X: 1280, Y: 720}, Scale: 1, describe: describe, now: time.Unix(0, 0)}
}

// ClickAt is a quick click.
func ClickAt(at gmath.Vec) input.Frame {
	return input.Frame{Cursor: at, Left: input.Button{Pressed: true, Released: true}}
}

// Frame runs one frame.
func (d *Driver) Frame(in input.Frame) { d.FrameAfter(d.FrameTime, in) }

// FrameAfter is Frame after another time than FrameTime.
func (d *Driver) FrameAfter(wait time.Duration, in input.Frame) {
	d.now = d.now.Add(wait)
	if in.Fingers = d.Fingers; d.Fingers && in.Device == input.Keyboard && len(in.Strokes) == 0 {
		in.Device = input.Touchscreen
	}
	if d.Pad {
		in.Device = input.Gamepad
	}
	d.describe(d.UI.Begin(in, d.Screen, d.Scale, d.now))
	d.UI.End()
}

// Area runs a frame, and returns where a control is in it.
func (d *Driver) Area(name string) gmath.Rect {
	d.T.Helper()
	d.Frame(input.Frame{})
	for _, control := range d.UI.Controls() {
		if control.Name == d.Prefix+name && !control.Area.IsEmpty() {
			return control.Area
		}
	}
	d.T.Fatalf("%s is not on the screen, which has %v", name, d.UI.Controls())
	return gmath.Rect{}
}

// Click clicks or taps the middle of a control, after scrolling to it.
func (d *Driver) Click(name string) {
	d.T.Helper()
	d.ScrollTo(name)
	if at := d.Area(name).Center(); d.Fingers {
		d.Frame(TapAt(at))
	} else {
		d.Frame(ClickAt(at))
	}
}

// Press strikes a key.
func (d *Driver) Press(chord keymap.Chord) {
	d.Frame(input.Frame{Strokes: []input.Stroke{{Chord: chord}}})
}

// WantText runs a frame with the cursor where it was, and looks for texts, even across line breaks.
func (d *Driver) WantText(texts ...string) {
	d.T.Helper()
	d.Frame(input.Frame{Cursor: d.UI.Input.Cursor})
	testutil.Contains(d.T, strings.Join(d.UI.Texts(), " "), texts...)
}

// Send notes an intent.
func (d *Driver) Send(m protocol.Message) { d.Intents = append(d.Intents, m) }

// WantSent checks the intents since its last call.
func (d *Driver) WantSent(want ...protocol.Message) {
	d.T.Helper()
	testutil.Equal(d.T, d.Intents, want)
	d.Intents = nil
}
