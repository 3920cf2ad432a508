//go:build uitest

package uitest

import (
	"errors"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
)

var (
	phoneUpright  = window{390, 844}
	phoneSideways = window{667, 375}
	tabletWindow  = window{1024, 768}
)

// handheld is Chromium as a phone or a tablet.
var handheld = platform{"touch", func(t *testing.T, url string, size window) driver {
	t.Helper()
	s := &touchscreen{chromium: launchChromium(t, size), fingers: map[int]gmath.Vec{}}
	_, err := chromedp.Call(s.ctx, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true, MaxTouchPoints: 5})
	must(t, errors.Join(err, s.turn(size), s.do(chromedp.Navigate(url))))
	return s
}}

var errNoKeys = errors.New("a touchscreen has no keys or mouse buttons")

// touchscreen is a driver with only fingers and an on-screen keyboard. A pixel of its page is a device pixel.
type touchscreen struct {
	*chromium
	// fingers are those that are down.
	fingers map[int]gmath.Vec
	// landed is when the last one came down. Every event claims that time, so that a busy machine makes no long press.
	landed time.Time
}

func (s *touchscreen) turn(size window) error {
	_, err := chromedp.Call(s.ctx, emulation.SetDeviceMetricsOverride,
		emulation.SetDeviceMetricsOverrideParams{Width: int64(size.width), Height: int64(size.height), DeviceScaleFactor: 1, Mobile: true})
	return err
}

func (s *touchscreen) send(kind input.DispatchTouchEventType, ids ...int) error {
	points := []*input.TouchPoint{}
	for _, id := range ids {
		points = append(points, &input.TouchPoint{X: s.fingers[id].X, Y: s.fingers[id].Y, ID: new(float64(id))})
	}
	_, err := chromedp.Call(s.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points, Timestamp: input.TimeSinceEpoch(float64(s.landed.UnixMicro()) / 1e6)})
	return err
}

// put sets a finger down, or moves it.
func (s *touchscreen) put(finger int, at gmath.Vec) error {
	kind := input.DispatchTouchEventType("touchStart")
	if _, down := s.fingers[finger]; down {
		kind = "touchMove"
	} else {
		s.landed = time.Now()
	}
	s.fingers[finger] = at
	return s.send(kind, slices.Sorted(maps.Keys(s.fingers))...)
}

func (s *touchscreen) lift(finger int) error {
	defer delete(s.fingers, finger)
	return s.send("touchEnd", finger)
}

// cancel takes every finger away, as a call or a system gesture does.
func (s *touchscreen) cancel() error {
	clear(s.fingers)
	return s.send("touchCancel")
}

// click taps with a finger of its own, whatever others are down.
func (s *touchscreen) click(at gmath.Vec, button mouseButton) error {
	const tapping = 9
	if button != leftButton {
		return errNoKeys
	}
	return errors.Join(s.put(tapping, at), s.lift(tapping))
}

func (*touchscreen) key(keymap.Chord, bool) error { return errNoKeys }

func (*touchscreen) tap(keymap.Chord) error { return errNoKeys }

// typeText types as an on-screen keyboard does, which is there only while the page's field has the focus.
func (s *touchscreen) typeText(text string) error {
	open, err := run(s.chromium, chromedp.Evaluate[bool](`document.activeElement.tagName === "INPUT"`))
	if err != nil || !open {
		return errors.Join(err, errors.New("the on-screen keyboard is not open"))
	}
	_, err = chromedp.Call(s.ctx, input.InsertText, input.InsertTextParams{Text: text})
	return err
}

func (p *player) screen() *touchscreen { return p.device.(*touchscreen) }

// swipe draws a finger from one place to another, and lifts it once it is still.
func (p *player) swipe(from, to gmath.Vec) {
	p.t.Helper()
	const finger = 8
	must(p.t, errors.Join(p.screen().put(finger, from), p.screen().put(finger, from.LinearInterpolate(to, 0.5)), p.screen().put(finger, to)))
	for rested := time.Now().Add(150 * time.Millisecond); time.Now().Before(rested); {
		p.waitForFrames(2)
	}
	must(p.t, p.screen().lift(finger))
	p.waitForFrames(1)
}

// touch taps a control, after swiping it into view.
func (p *player) touch(control string) {
	p.t.Helper()
	for {
		s := p.waitFor("the control "+control, func(s probe.State) bool { _, ok := s.Controls[control]; return ok })
		hidden, ok := s.Scrolled[control]
		if !ok {
			break
		}
		reach := hidden.View.Height()/2 - 4
		by := gmath.Vec{Y: gmath.Clamp((hidden.Whole.Center().Y-hidden.View.Center().Y)/2, -reach, reach)}
		p.swipe(hidden.View.Center().Add(by), hidden.View.Center().Sub(by))
	}
	p.click(control)
}

// write taps a field and types in it.
func (p *player) write(field, text string) {
	p.t.Helper()
	p.touch(field)
	p.waitForFocus(field)
	p.typeText(text)
}

func (p *player) registerByTouch(name string) probe.State {
	p.t.Helper()
	p.write("name", name)
	p.write("password", password)
	p.touch("class.warrior")
	p.touch("submit")
	return p.waitForWorld()
}

func (p *player) logInByTouch(name string) *thumbs {
	p.t.Helper()
	p.touch("tab.logIn")
	p.write("name", name)
	p.write("password", password)
	p.touch("submit")
	p.touch("hint.close")
	return &thumbs{player: p}
}

// wantFit fails the test with the faults of all that is named under prefix, such as "bag.".
func (p *player) wantFit(prefix string) {
	p.t.Helper()
	p.waitForFrames(1)
	faults, err := run(p.screen().chromium, chromedp.Evaluate[string](`wildbondFaults("`+prefix+`")`))
	if must(p.t, err); faults != "" {
		p.t.Errorf("%s, under %q:\n%s", p.label, prefix, faults)
	}
}
