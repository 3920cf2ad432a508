//go:build uitest

package uitest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
)

const password = "clover & Honey 7"

type mouseButton int

const (
	leftButton mouseButton = iota
	rightButton
)

// driver is a running client. Places are in device pixels.
type driver interface {
	// key presses a chord or lets it go.
	key(chord keymap.Chord, down bool) error
	// tap does both at once.
	tap(chord keymap.Chord) error
	typeText(text string) error
	click(at gmath.Vec, button mouseButton) error
	// probe returns a probe.State as JSON, or nothing before the first frame.
	probe() ([]byte, error)
	screenshot() (png []byte, err error)
	// reopen starts the client anew on the same device.
	reopen() error
}

// window is a client's size in logical pixels.
type window struct{ width, height int }

var (
	fullWindow  = window{1280, 720}
	smallWindow = window{800, 600}
	tinyWindow  = window{640, 480}
)

type platform struct {
	name string
	open func(t *testing.T, url string, size window) driver
}

var (
	browser = platform{"browser", openBrowser}
	desktop = platform{"desktop", openDesktop}
)

// onBoth runs a test in the browser and on the desktop, in parallel with others.
func onBoth(t *testing.T, test func(t *testing.T, on platform)) {
	t.Parallel()
	for _, on := range []platform{browser, desktop} {
		t.Run(on.name, func(t *testing.T) {
			t.Parallel()
			test(t, on)
		})
	}
}

// player is someone at a client. Its methods fail the test if they cannot be done.
type player struct {
	t      *testing.T
	label  string
	device driver
	// clicked is the middle of the last control that was clicked.
	clicked gmath.Vec
}

// sit opens a client and waits for its form. label starts the names of its screenshots.
func (on platform) sit(t *testing.T, label, url string, size window) *player {
	t.Helper()
	p := &player{t: t, label: on.name + "-" + label, device: on.open(t, url, size)}
	p.waitForControl("submit")
	return p
}

func (p *player) state() (s probe.State) {
	p.t.Helper()
	doc, err := p.device.probe()
	must(p.t, err)
	if len(doc) > 0 {
		must(p.t, json.Unmarshal(doc, &s))
	}
	return s
}

// waitFor returns the first state that is as described.
func (p *player) waitFor(what string, is func(probe.State) bool) (s probe.State) {
	p.t.Helper()
	if !eventually(func() bool { s = p.state(); return s.Frame > 0 && is(s) }) {
		p.capture("failure")
		p.t.Fatalf("%s never saw %s.\nscreen %s, focus %q, at %v, typed %q\ntexts %q\nchat %q",
			p.label, what, s.Screen, s.Focus, s.You.Pose, s.Typed, s.Texts, s.Chat)
	}
	return s
}

func (p *player) waitForControl(name string) gmath.Rect {
	p.t.Helper()
	return p.waitFor("the control "+name, func(s probe.State) bool { return !s.Controls[name].IsEmpty() }).Controls[name]
}

func (p *player) waitForNoControl(name string) {
	p.t.Helper()
	p.waitFor(name+" gone", func(s probe.State) bool { return s.Controls[name].IsEmpty() })
}

func (p *player) waitForFocus(name string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf("the focus on %q", name), func(s probe.State) bool { return s.Focus == name })
}

// waitForText waits until the interface shows text, even across a line break.
func (p *player) waitForText(text string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf("the text %q", text), func(s probe.State) bool { return strings.Contains(strings.Join(s.Texts, " "), text) })
}

func (p *player) waitForChat(text string) probe.State {
	p.t.Helper()
	return p.waitFor(fmt.Sprintf("%q in the chat", text), func(s probe.State) bool {
		return slices.ContainsFunc(s.Chat, func(line string) bool { return strings.Contains(line, text) })
	})
}

func (p *player) waitForWorld() probe.State {
	p.t.Helper()
	return p.waitFor("the world", func(s probe.State) bool {
		return s.Screen == probe.World && s.Phase == replica.Playing && !s.You.Bounds.IsEmpty()
	})
}

func (p *player) press(key keymap.Key) { p.t.Helper(); p.chord(keymap.Chord{Key: key}) }

func (p *player) chord(chord keymap.Chord) { p.t.Helper(); must(p.t, p.device.tap(chord)) }

func (p *player) typeText(text string) { p.t.Helper(); must(p.t, p.device.typeText(text)) }

func (p *player) holdUntil(key keymap.Key, what string, is func(probe.State) bool) {
	p.t.Helper()
	must(p.t, p.device.key(keymap.Chord{Key: key}, true))
	p.waitFor(what, is)
	must(p.t, p.device.key(keymap.Chord{Key: key}, false))
	p.waitForFrames(2) // the key's last repeats are dealt
}

// click lets the time of a double click pass first, if the last click was in the same place.
func (p *player) click(control string) {
	p.t.Helper()
	if p.waitForControl(control).Center().DistanceTo(p.clicked) < 12 {
		p.waitForFrames(2)
		time.Sleep(500 * time.Millisecond)
		p.waitForFrames(2)
	}
	p.clicked = p.waitForControl(control).Center()
	must(p.t, p.device.click(p.clicked, leftButton))
}

func (p *player) openChat() {
	p.t.Helper()
	p.press("Enter")
	p.waitForFocus("chat.input")
}

// say types a line in the chat and sends it.
func (p *player) say(line string) {
	p.t.Helper()
	p.openChat()
	p.typeText(line)
	p.press("Enter")
	p.waitForFocus("")
}

// fillIn chooses a tab of the form and types a name and a password.
func (p *player) fillIn(tab, name, password string) {
	p.t.Helper()
	p.click(tab)
	p.waitForFocus("name")
	p.typeText(name)
	p.press("Tab")
	p.waitForFocus("password")
	p.chord(keymap.Chord{Key: "A", Ctrl: true})
	p.typeText(password)
}

// waitForFrames lets the client deal with what has been sent.
func (p *player) waitForFrames(n int) {
	p.t.Helper()
	from := p.state().Frame
	p.waitFor("more frames", func(s probe.State) bool { return s.Frame > from+n })
}

func (p *player) register(name string) probe.State {
	p.t.Helper()
	p.fillIn("tab.new", name, password)
	p.click("class.warrior")
	p.press("Enter")
	return p.waitForWorld()
}

// shoot saves a picture of what the probe has reported, which reaches the screen a little later.
func (p *player) shoot(moment string) {
	p.t.Helper()
	p.waitForFrames(2)
	p.capture(moment)
}

func (p *player) capture(moment string) { keepScreenshot(p.t, p.device, p.label+"-"+moment) }

func keepScreenshot(t *testing.T, device driver, name string) {
	t.Helper()
	file, err := device.screenshot()
	must(t, err)
	testutil.WriteFile(t, filepath.Join(root, "screenshots", name+".png"), string(file))
}

func (p *player) picture() image.Image {
	p.t.Helper()
	file, err := p.device.screenshot()
	must(p.t, err)
	picture, err := png.Decode(bytes.NewReader(file))
	must(p.t, err)
	return picture
}

func find(s probe.State, is func(probe.Entity) bool) (probe.Entity, bool) {
	if i := slices.IndexFunc(s.Entities, is); i >= 0 {
		return s.Entities[i], true
	}
	return probe.Entity{}, false
}
