package kit_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/internal/testutil"
)

var (
	press   = input.Button{Pressed: true, Down: true}
	hold    = input.Button{Down: true}
	release = input.Button{Released: true}
)

// phone shows a list of buttons, a stick, two buttons beside it and a field at the bottom.
type phone struct {
	*kittest.Driver
	scroll  kit.Scroll
	field   kit.Field
	clicked []string
	grips   []kit.Grip
}

func newPhone(t *testing.T) *phone {
	p := &phone{}
	p.Driver = kittest.New(t, func(c kit.Canvas) {
		button := func(c kit.Canvas, name string, r gmath.Rect) {
			response := c.ButtonFace(name, r, kit.Ordinary)
			if c.Tooltip(response, "about "+name); response.Clicked {
				p.clicked = append(p.clicked, name)
			}
		}
		screen := kit.NewColumn(kit.Inset(gmath.Rect{Max: c.Size()}, 12), 8)
		c.Page("list", screen.Next(300), 6, &p.scroll, func(c kit.Canvas, col *kit.Column) {
			for i := range 40 {
				button(c, fmt.Sprint("row", i), col.Next(44))
			}
		})
		c.TextField("field", screen.Last(44), &p.field)
		cells := screen.Row(60, 8).Even(3)
		p.grips = c.Grips("stick", cells[0])
		button(c, "left", cells[1])
		button(c, "right", cells[2])
	})
	p.Use(kittest.Screens[0])
	p.FrameTime = 20 * time.Millisecond
	p.ScrollTo("row0")
	return p
}

func TestASwipeScrollsAndChoosesNothing(t *testing.T) {
	p := newPhone(t)
	from := p.Area("row4").Center()
	p.Swipe(from, from.Sub(gmath.Vec{Y: 150}))
	p.FrameAfter(time.Second, input.Frame{})
	testutil.Equal(t, p.scroll.Offset, 150)
	testutil.Empty(t, p.clicked)
	p.Click("row39")
	testutil.Equal(t, p.clicked, []string{"row39"})
}

func TestAFlungListCoastsUntilItIsCaught(t *testing.T) {
	p := newPhone(t)
	at := p.Area("row5").Center()
	p.Frame(kittest.Touching(at, press))
	for range 4 {
		at.Y -= 40
		p.Frame(kittest.Touching(at, hold))
	}
	p.Frame(kittest.Touching(at, release))
	p.FrameAfter(100*time.Millisecond, input.Frame{})
	if p.scroll.Offset < 250 {
		t.Errorf("it has gone only %.0f px after a pull of 160", p.scroll.Offset)
	}
	p.Frame(kittest.TapAt(at))
	caught := p.scroll.Offset
	p.FrameAfter(time.Second, input.Frame{})
	testutil.Equal(t, p.scroll.Offset, caught)
	testutil.Empty(t, p.clicked)
}

func TestALongPressShowsTheTooltipAndIsNoClick(t *testing.T) {
	p := newPhone(t)
	at := p.Hold("left")
	testutil.Equal(t, p.UI.Texts(), []string{"about left"})
	p.Frame(kittest.Touching(at, release))
	p.FrameAfter(time.Second, input.Frame{})
	testutil.Empty(t, p.clicked)
	testutil.Empty(t, p.UI.Texts(), "nothing stays hovered")
}

func TestThreeFingersSteerAndPressAtOnce(t *testing.T) {
	p := newPhone(t)
	stick, left, right := p.Area("stick").Center(), p.Area("left").Center(), p.Area("right").Center()
	pushed := stick.Add(gmath.Vec{Y: 200})
	p.Frame(input.Frame{Touches: []input.Touch{{ID: 1, At: stick, Button: press}, {ID: 2, At: left, Button: press}, {ID: 3, At: right, Button: press}}})
	p.Frame(input.Frame{Touches: []input.Touch{{ID: 1, At: pushed, Button: hold}, {ID: 2, At: left, Button: hold}, {ID: 3, At: right, Button: release}}})
	p.Frame(input.Frame{Touches: []input.Touch{{ID: 1, At: pushed, Button: hold}, {ID: 2, At: left, Button: release}}})
	testutil.Equal(t, p.clicked, []string{"right", "left"})
	testutil.Equal(t, p.grips, []kit.Grip{{Button: hold, From: stick, At: pushed}})
}

func TestACancelledTouchLetsGoAndClicksNothing(t *testing.T) {
	p := newPhone(t)
	stick, left := p.Area("stick").Center(), p.Area("left").Center()
	p.Frame(input.Frame{Touches: []input.Touch{{ID: 1, At: stick, Button: press}, {ID: 2, At: left, Button: press}}})
	p.Frame(input.Frame{Touches: []input.Touch{{ID: 1, At: stick}, {ID: 2, At: left}}})
	testutil.Equal(t, p.grips, []kit.Grip{{From: stick, At: stick}})
	testutil.Empty(t, p.clicked)
}

func TestAFieldSlidesAboveTheKeyboardAndClearOfTheNotch(t *testing.T) {
	p := newPhone(t)
	p.Click("field")
	fieldIn := func(in input.Frame) (area gmath.Rect) {
		for range 3 {
			p.Frame(in)
		}
		for _, c := range p.UI.Controls() {
			if c.Name == "field" {
				area = c.Area
			}
		}
		return area
	}
	notches := input.Rim{TopLeft: gmath.Vec{X: 40}, BottomRight: gmath.Vec{Y: 30}}
	testutil.Equal(t, fieldIn(input.Frame{Notches: notches, Covered: 400}), kit.Box(52, 844-400-8-44, 326, 44))
	testutil.Equal(t, fieldIn(input.Frame{Notches: notches}), kit.Box(52, 844-30-12-44, 326, 44))
}

func TestFaultsNameWhatDoesNotFit(t *testing.T) {
	d := kittest.New(t, func(c kit.Canvas) {
		c.Clickable("small", kit.Box(0, 0, 60, 30))
		c.Clickable("off", kit.Box(360, 0, 60, 44))
		c.Clickable("under", kit.Box(0, 50, 60, 44))
		c.Clickable("over", kit.Box(30, 50, 60, 44))
		c.Label("A long line", kit.Box(0, 100, 40, 20), kit.Style{})
		c.Clipped(kit.Box(0, 130, 20, 20)).Label("Clipped", kit.Box(0, 130, 200, 20), kit.Style{})
		c.At(gmath.Vec{Y: 160}, 0.5).Label("Tiny", kit.Box(0, 0, 200, 20), kit.Style{Size: 12})
		c.Label("One", kit.Box(0, 200, 200, 20), kit.Style{})
		c.Label("Two", kit.Box(10, 202, 200, 20), kit.Style{})
	})
	d.Use(kittest.Screens[0])
	d.Frame(input.Frame{})
	testutil.Equal(t, d.UI.Faults(""), []string{
		"small is only 60 × 30", "off is out of reach", "under is covered by over",
		`"A lo…" is shortened`, `"Clipped" is cut off`, `"Tiny" is only 6.0 px high`, `"One" runs into "Two"`,
	})
}

func TestSlowFramesMakeNoLongPressOfATap(t *testing.T) {
	p := newPhone(t)
	p.Frame(input.Frame{Touches: []input.Touch{{ID: 1, At: p.Hold("left"), Button: release, Brisk: true}}})
	testutil.Equal(t, p.clicked, []string{"left"})
}
