package kittest

import (
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
)

// Screen is a size, in logical pixels, and how it is pointed at.
type Screen struct {
	Name    string
	Size    gmath.Vec
	Fingers bool
}

// Screens are those that every window must fit.
var Screens = []Screen{
	{"phone", gmath.Vec{X: 390, Y: 844}, true},
	{"sideways", gmath.Vec{X: 667, Y: 375}, true},
	{"tablet", gmath.Vec{X: 1024, Y: 768}, true},
	{"desktop", gmath.Vec{X: 1280, Y: 720}, false},
	{"small", gmath.Vec{X: 640, Y: 480}, false},
}

// OnEveryScreen runs a test for each of Screens.
func OnEveryScreen(t *testing.T, test func(t *testing.T, on Screen)) {
	t.Helper()
	for _, screen := range Screens {
		t.Run(screen.Name, func(t *testing.T) { test(t, screen) })
	}
}

// Use changes to another screen, as turning a phone does.
func (d *Driver) Use(s Screen) { d.Screen, d.Scale, d.Fingers = s.Size, 1, s.Fingers }

// TapAt is a quick tap.
func TapAt(at gmath.Vec) input.Frame {
	return Touching(at, input.Button{Pressed: true, Released: true})
}

// Touching is a frame of one finger.
func Touching(at gmath.Vec, state input.Button) input.Frame {
	return input.Frame{Touches: []input.Touch{{ID: 1, At: at, Button: state}}}
}

// Hold rests a finger on a control for a long press, and returns where it still is.
func (d *Driver) Hold(name string) gmath.Vec {
	d.T.Helper()
	d.ScrollTo(name)
	at := d.Area(name).Center()
	d.Frame(Touching(at, input.Button{Pressed: true, Down: true}))
	d.FrameAfter(input.LongPress, Touching(at, input.Button{Down: true}))
	return at
}

// Swipe draws a finger from one place to another, and lifts it once it is still.
func (d *Driver) Swipe(from, to gmath.Vec) {
	d.Frame(Touching(from, input.Button{Pressed: true, Down: true}))
	d.FrameAfter(input.LongPress/4, Touching(to, input.Button{Down: true}))
	d.FrameAfter(input.LongPress/4, Touching(to, input.Button{Down: true}))
	d.Frame(Touching(to, input.Button{Released: true}))
}

// ScrollTo has the next frame show a control that lies in a scroll area.
func (d *Driver) ScrollTo(name string) {
	d.FrameAfter(0, input.Frame{})
	d.FrameAfter(0, input.Frame{})
	d.UI.Reveal(d.Prefix + name)
}

// WantFit fails the test with the faults of all that is named under prefix, such as "bag.", and with what the arrows cannot reach. moment
// says what is being shown, and names the picture if pictures are taken.
func (d *Driver) WantFit(prefix, moment string) {
	d.T.Helper()
	d.Frame(input.Frame{}) // a page learns its height
	d.Frame(input.Frame{})
	found := false
	for _, control := range d.UI.Controls() {
		found = found || strings.HasPrefix(control.Name, prefix)
	}
	if !found {
		d.T.Errorf("%s: nothing is named %s", moment, prefix)
	}
	for _, fault := range d.UI.Faults(prefix) {
		d.T.Errorf("%s: %s", moment, fault)
	}
	d.wantReachable(prefix, moment)
	d.Shoot(moment)
}
