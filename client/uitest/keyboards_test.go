//go:build uitest

package uitest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
)

// xKeycodes are the places of keys on any X keyboard.
var xKeycodes = map[keymap.Key]int{"Digit7": 16, "Q": 24, "W": 25, "Y": 29, "A": 38, "Z": 52, "X": 53, "C": 54, "V": 55, "B": 56, "Period": 60, "Slash": 61}

// useLayout changes the X server's keyboard. Chromium is told each key's meaning instead.
func (p *player) useLayout(name string) {
	p.t.Helper()
	if x, ok := p.device.(*xWindow); ok {
		execute(p.t, x.command("setxkbmap", "-layout", name))
	}
}

// strike presses the key at a place. On the layout in use that means char, and is known to Windows by letter.
func (p *player) strike(chord keymap.Chord, char string, letter byte) {
	p.t.Helper()
	switch device := p.device.(type) {
	case *xWindow:
		modifiers := strings.TrimSuffix(keysym(chord), keysym(keymap.Chord{Key: chord.Key}))
		must(p.t, device.deliver("key", fmt.Sprint(modifiers, xKeycodes[chord.Key])))
	case *chromium:
		for _, down := range []bool{true, false} {
			event := keyEvent(chord, char, down)
			event.WindowsVirtualKeyCode = int64(letter)
			_, err := chromedp.Call(device.ctx, input.DispatchKeyEvent, event)
			must(p.t, err)
		}
	}
}

// strikeWithAltGr presses the key at a place, which then types char.
func (p *player) strikeWithAltGr(key keymap.Key, char string) {
	p.t.Helper()
	switch device := p.device.(type) {
	case *xWindow:
		const rightAlt = 108
		must(p.t, device.deliver("key", fmt.Sprint(rightAlt, "+", xKeycodes[key])))
	case *chromium:
		// Chromium's own key events cannot carry AltGr.
		_, err := run(device, chromedp.Evaluate[bool](fmt.Sprintf(
			`["keydown", "keyup"].some(type => !dispatchEvent(new KeyboardEvent(type, {code: %q, key: %q, modifierAltGraph: true})))`, key, char)))
		must(p.t, err)
	}
}

// bind gives an action's slot a key, with the settings open.
func (p *player) bind(action keymap.Action, slot int, key keymap.Key) {
	p.t.Helper()
	name := fmt.Sprint("settings.keys.list.", action, ".", slot)
	p.click(name)
	p.waitForFocus(name)
	p.waitForFrames(2)
	p.press(key)
	p.waitForFocus("")
}

func TestKeyboardsOfOtherCountries(t *testing.T) {
	ctrl := func(key keymap.Key) keymap.Chord { return keymap.Chord{Key: key, Ctrl: true} }
	onBoth(t, func(t *testing.T, on platform) {
		p := on.sit(t, "keyboards", startServer(t, nil).url(), smallWindow)
		p.register("Ash")
		b, inBrowser := p.device.(*chromium)
		if inBrowser {
			_, err := run(b, chromedp.Evaluate[bool](`window.leftToBrowser = [],
					addEventListener("keydown", e => /^F\d/.test(e.key) && !e.defaultPrevented && leftToBrowser.push(e.key), true), true`))
			must(t, err)
		}
		// A new character has no seventh ability, so 7 is made to do something that shows.
		p.press("O")
		p.click("settings.tab.keys")
		p.bind(keymap.Fly, 0, "F1")
		p.bind(keymap.Fly, 1, "Digit7")
		p.click("settings.close")

		p.useLayout("de")
		p.strikeWithAltGr("Digit7", "{")
		p.strike(keymap.Chord{Key: "Digit7", Shift: true}, "/", '7')
		p.waitForTyped("/")
		p.typeText("say goat")
		p.press("Enter")
		p.waitForChat("Ash: goat")
		p.say("on foot")
		if p.waitForChat("Ash: on foot").You.Altitude != 0 {
			t.Fatal("typing a slash or a brace did what 7 does")
		}

		p.openChat()
		p.typeText("goat")
		for _, layout := range []struct {
			name string
			// The places of Ctrl+A, X and V, and what those keys type.
			places [3]keymap.Key
			chars  []string
		}{
			{"fr", [3]keymap.Key{"Q", "X", "V"}, []string{"a", "x", "v"}},
			{"us(dvorak)", [3]keymap.Key{"A", "B", "Period"}, []string{"a", "x", "v"}},
			{"ru", [3]keymap.Key{"A", "X", "V"}, []string{"ф", "ч", "м"}},
			{"gr", [3]keymap.Key{"A", "X", "V"}, []string{"α", "χ", "ω"}},
		} {
			t.Log("layout", layout.name)
			p.useLayout(layout.name)
			p.waitForTyped("goat")
			p.strike(ctrl(layout.places[0]), layout.chars[0], 'A')
			p.strike(ctrl(layout.places[1]), layout.chars[1], 'X')
			p.waitForTyped("")
			p.strike(ctrl(layout.places[2]), layout.chars[2], 'V')
			p.waitForTyped("goat")
		}
		p.press("Escape")

		p.useLayout("fr")
		p.strike(keymap.Chord{Key: "W"}, "z", 'Z')
		p.strike(keymap.Chord{Key: "A"}, "q", 'Q')
		p.waitForText("Z Q S D")
		p.shoot("azerty")
		p.strike(keymap.Chord{Key: "Digit7"}, "è", '7')
		p.waitFor("the digit row work without Shift", func(s probe.State) bool { return s.You.Altitude > 0 })
		p.press("F1")
		p.waitFor("the landing", func(s probe.State) bool { return s.You.Altitude == 0 })
		if inBrowser {
			p.press("F2")
			left, err := run(b, chromedp.Evaluate[string]("leftToBrowser.join()"))
			if must(t, err); left != "F2" {
				t.Errorf("the browser was left %q, want only F2, which is not bound", left)
			}
		}

		p.useLayout("de")
		p.press("L")
		p.waitForControl("layout.panel")
		p.press("Tab")
		p.press("Delete")
		p.waitForText("unsaved")
		p.strike(ctrl("Y"), "z", 'Z')
		p.waitFor("the change undone", func(s probe.State) bool { return !slices.Contains(s.Texts, "unsaved") })
		p.strike(ctrl("Z"), "y", 'Y')
		p.waitForText("unsaved")
	})
}
