//go:build uitest

package uitest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
)

// emulatedPad takes the place of the browser's Gamepad API, as Chromium can emulate no gamepad.
// Each time that the game looks, the pad has the next of the states that pad.play was given.
const emulatedPad = `{
	const queue = [];
	let state = {down: [], axes: [0, 0, 0, 0]};
	window.pad = {play: states => new Promise(done => queue.push(...states, done))};
	navigator.getGamepads = () => {
		if (typeof queue[0] === "function") queue.shift()(true); else state = queue.shift() ?? state;
		const buttons = Array.from({length: 17}, (_, i) => ({pressed: state.down.includes(i), value: +state.down.includes(i)}));
		return [state.unplugged ? null : {id: "Emulated pad", index: 0, connected: true, mapping: "standard", axes: state.axes, buttons}];
	};
}`

// The buttons of the standard layout.
const (
	padA = iota
	padB
	padX
	padY
	padLB
	padRB
	padLT
	padRT
	padBack
	padStart
	padLS
	padRS
	padUp
	padDown
	padLeft
	padRight
)

var errOnlyAPad = errors.New("there is only a gamepad")

// console is Chromium with a gamepad and nothing else.
var console = platform{"pad", func(t *testing.T, url string, size window) driver {
	t.Helper()
	g := &gamepad{chromium: launchChromium(t, size)}
	_, err := chromedp.Call(g.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: emulatedPad})
	must(t, errors.Join(err, g.do(chromedp.Navigate(url))))
	return g
}}

type padState struct {
	Down      []int      `json:"down"`
	Axes      [4]float64 `json:"axes"`
	Unplugged bool       `json:"unplugged"`
}

type gamepad struct{ *chromium }

func (*gamepad) key(keymap.Chord, bool) error       { return errOnlyAPad }
func (*gamepad) tap(keymap.Chord) error             { return errOnlyAPad }
func (*gamepad) typeText(string) error              { return errOnlyAPad }
func (*gamepad) click(gmath.Vec, mouseButton) error { return errOnlyAPad }

// play returns once the game has seen each state for a frame.
func (p *player) play(states ...padState) {
	p.t.Helper()
	for i := range states {
		states[i].Down = append([]int{}, states[i].Down...)
	}
	list, err := json.Marshal(states)
	must(p.t, err)
	_, err = run(p.device.(*gamepad).chromium, chromedp.Evaluate[bool](fmt.Sprintf("pad.play(%s)", list), chromedp.EvalAwaitPromise))
	must(p.t, err)
}

// push presses buttons together, and lets them go.
func (p *player) push(buttons ...int) { p.t.Helper(); p.play(padState{Down: buttons}, padState{}) }

// focusOn moves the focus to a control with the cross. It heads straight there, and tries another way wherever it has been before.
func (p *player) focusOn(control string) {
	p.t.Helper()
	type step struct {
		from   string
		button int
	}
	ways, tried := map[int]gmath.Vec{padUp: {Y: -1}, padDown: {Y: 1}, padLeft: {X: -1}, padRight: {X: 1}}, map[step]int{}
	p.waitFor("the focus on "+control, func(s probe.State) bool {
		if _, there := s.Controls[control]; !there || s.Focus == "" || s.Focus == control {
			return s.Focus == control
		}
		place := func(name string) gmath.Vec {
			if hidden, ok := s.Scrolled[name]; ok {
				return hidden.Whole.Center()
			}
			return s.Controls[name].Center()
		}
		ahead := place(control).Sub(place(s.Focus)).Normalized()
		worth := func(button int) float64 { return ahead.Dot(ways[button]) - 2*float64(tried[step{s.Focus, button}]) }
		best := slices.MaxFunc([]int{padDown, padUp, padRight, padLeft}, func(a, b int) int { return int(math.Round(1000 * (worth(a) - worth(b)))) })
		tried[step{s.Focus, best}]++
		p.push(best)
		return false
	})
}

func (p *player) choose(control string) { p.t.Helper(); p.focusOn(control); p.push(padA) }

// spell types letters, digits and spaces on the game's own keyboard, and ends with Start.
func (p *player) spell(text string) {
	p.t.Helper()
	p.waitForControl("padKeys.chosen")
	keys := p.state().Controls
	at, pitch := keys["padKeys.chosen"].Center(), keys["padKeys.w"].Center().Sub(keys["padKeys.1"].Center())
	var states []padState
	press := func(times int, buttons ...int) {
		states = append(states, slices.Repeat([]padState{{Down: buttons}, {}}, max(0, times))...)
	}
	for _, r := range text {
		if r == ' ' {
			press(1, padY)
			continue
		}
		lower := strings.ToLower(string(r))
		steps := keys["padKeys."+lower].Center().Sub(at).Div(pitch).Rounded()
		at = keys["padKeys."+lower].Center()
		press(int(steps.X), padRight)
		press(-int(steps.X), padLeft)
		press(int(steps.Y), padDown)
		press(-int(steps.Y), padUp)
		if lower == string(r) {
			press(1, padA)
		} else {
			press(1, padLT, padA)
		}
	}
	press(1, padStart)
	p.play(states...)
}
