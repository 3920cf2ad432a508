package input

import (
	"fmt"
	"slices"
	"strings"
	"syscall/js"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
)

// pixelsPerNotch is about what browsers report for one notch of a wheel.
const pixelsPerNotch = 100

// filler is an unseen character that the field holds on a phone, whose Backspace says nothing in an empty field.
const filler = "\u200b"

var (
	window   = js.Global()
	document = window.Get("document")
)

// device listens to the page itself. Ebitengine's listeners lose the order of
// events and cancel every key, paste and reload among them, and its Composer
// starts only at the next key-up.
type device struct {
	// field is an invisible input element that has the focus while the player
	// types, which is what input methods and dead keys need.
	field js.Value
	touchscreen
	mac     bool
	copying string
}

func (s *Source) listen() {
	s.mac = strings.Contains(window.Get("navigator").Get("platform").String(), "Mac")
	s.field = document.Call("createElement", "input")
	for _, help := range []string{"autocomplete", "autocapitalize", "autocorrect"} {
		s.field.Call("setAttribute", help, "off")
	}
	s.field.Call("setAttribute", "aria-label", "Game text")
	// An iPhone zooms in on smaller type.
	s.field.Get("style").Set("cssText", "position:fixed;left:0;top:0;font-size:16px;width:1px;padding:0;border:0;opacity:0;pointer-events:none")
	document.Get("body").Call("appendChild", s.field)

	s.followLayout()
	s.listenToFingers()
	on("keydown", s.keyDown)
	on("keyup", s.keyUp)
	on("compositionupdate", func(e js.Value) { s.live.Composing = e.Get("data").String() })
	on("compositionend", func(js.Value) { s.takeText() })
	on("input", func(e js.Value) {
		if !e.Get("isComposing").Truthy() {
			if e.Get("inputType").String() == "deleteContentBackward" && s.live.Fingers {
				s.stroke(Stroke{Chord: keymap.Chord{Key: "Backspace"}})
			}
			s.takeText()
		}
	})
	on("paste", func(e js.Value) {
		e.Call("preventDefault")
		if s.typing.Active {
			s.text(e.Get("clipboardData").Call("getData", "text/plain").String())
		}
	})
	on("copy", func(e js.Value) {
		if s.copying != "" {
			e.Call("preventDefault")
			e.Get("clipboardData").Call("setData", "text/plain", s.copying)
		}
	})
	on("mousemove", s.track)
	on("mousedown", func(e js.Value) {
		if onCanvas(e) {
			e.Call("preventDefault")
			e.Call("stopPropagation")
			window.Call("focus")
			s.button(pressed, e)
		}
	})
	on("mouseup", func(e js.Value) {
		s.button(released, e)
		s.live.Fingers = s.live.Fingers && !onCanvas(e)
	})
	on("wheel", func(e js.Value) { s.live.Wheel -= e.Get("deltaY").Float() / pixelsPerNotch })
	on("blur", func(e js.Value) {
		if e.Get("target").Equal(window) {
			s.live.Held = nil
			s.contacts.cancelAll()
			s.click(released, false)
			s.click(released, true)
		}
	})
}

// on hears an event before anything else on the page does.
func on(name string, handle func(e js.Value)) {
	window.Call("addEventListener", name, callback(handle), true)
}

func callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

// Copy puts text on the clipboard. Browsers allow it just after a click or key press.
func (s *Source) Copy(text string) {
	// Unlike navigator.clipboard, this works on a page served without TLS.
	s.copying = text
	if !s.typing.Active {
		// Browsers copy only from a selection, and never from what was last a password.
		s.field.Set("type", "text")
		s.field.Set("value", text)
		s.field.Call("focus")
		s.field.Call("select")
		defer s.field.Call("blur")
		defer s.field.Set("value", "")
	}
	copied := document.Call("execCommand", "copy").Truthy()
	s.copying = ""
	if clipboard := window.Get("navigator").Get("clipboard"); !copied && clipboard.Truthy() {
		clipboard.Call("writeText", text)
	} else if !copied {
		s.live.Problem = "The browser did not allow copying."
	}
}

func (s *Source) poll() { s.measureScreen() }

func (s *Source) keyDown(e js.Value) {
	e.Call("stopPropagation")
	const inputMethodKeyCode = 229
	if !e.Get("code").Truthy() && !e.Get("key").Truthy() || e.Get("isComposing").Truthy() || e.Get("keyCode").Int() == inputMethodKeyCode {
		return
	}
	// A Mac's Option counts as AltGr in some browsers, and is its only Alt.
	altGr := !s.mac && e.Call("getModifierState", "AltGraph").Bool()
	chord := keymap.Chord{
		Key:   keyOf(e.Get("code")),
		Ctrl:  !altGr && (e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool()),
		Alt:   e.Get("altKey").Bool(),
		Shift: e.Get("shiftKey").Bool(),
	}
	meaning := e.Get("key").String()
	if chord.Key == "" && (meaning == "Enter" || meaning == "Backspace") { // a phone's keys have no places
		chord.Key = keymap.Key(meaning)
	} else if !slices.Contains(s.live.Held, chord.Key) {
		s.live.Held = append(s.live.Held, chord.Key)
	}
	press := keyPress{Chord: chord, char: soleRune(meaning), altGr: altGr}
	if press.char != 0 && !chord.Ctrl && (!chord.Alt || altGr || s.mac) {
		press.typed = meaning
	}
	if chord == (keymap.Chord{Key: chord.Key}) && !altGr {
		s.learn(chord.Key, press.char)
	}
	if chord = press.chord(); chord.Key != "" {
		s.stroke(Stroke{Chord: chord, Repeat: e.Get("repeat").Bool()})
	}
	s.text(press.typed)
	if meaning != "Dead" && meaning != "Insert" && s.keepsFromBrowser(chord) {
		e.Call("preventDefault")
	}
}

// followLayout asks the browser for the keyboard's layout, now and whenever the
// window gets the focus. Only Chromium tells, and only on a secure page. Elsewhere
// each key is learnt when it is pressed.
func (s *Source) followLayout() {
	keyboard := window.Get("navigator").Get("keyboard")
	if !keyboard.Truthy() || !keyboard.Get("getLayoutMap").Truthy() {
		return
	}
	told := callback(func(chars js.Value) {
		layout, entries := keymap.KeyboardLayout{}, window.Get("Array").Call("from", chars)
		for i := range entries.Length() {
			if char := soleRune(entries.Index(i).Index(1).String()); char != 0 {
				layout[keyOf(entries.Index(i).Index(0))] = char
			}
		}
		s.setLayout(layout)
	})
	refused := callback(func(js.Value) {})
	ask := func(e js.Value) {
		if e.IsUndefined() || e.Get("target").Equal(window) {
			keyboard.Call("getLayoutMap").Call("then", told, refused)
		}
	}
	on("focus", ask)
	ask(js.Undefined())
}

func (s *Source) keyUp(e js.Value) {
	key := keyOf(e.Get("code"))
	// A Mac sends no key-up for a key that was let go under Command.
	all := strings.HasPrefix(string(key), "Meta")
	s.live.Held = slices.DeleteFunc(s.live.Held, func(held keymap.Key) bool { return all || held == key })
}

func keyOf(code js.Value) keymap.Key { return keyNamed(strings.TrimPrefix(code.String(), "Key")) }

func (s *Source) takeText() {
	s.text(strings.TrimPrefix(s.field.Get("value").String(), filler))
	s.emptyField()
	s.live.Composing = ""
}

func (s *Source) emptyField() {
	if s.live.Fingers {
		s.field.Set("value", filler)
	} else {
		s.field.Set("value", "")
	}
}

func (s *Source) track(e js.Value) { s.live.Cursor = placeOf(e) }

func (s *Source) button(kind eventKind, e js.Value) {
	const left, right = 0, 2
	s.track(e)
	if button := e.Get("button").Int(); button == left || button == right {
		s.click(kind, button == right)
	}
}

func (s *Source) retarget(t Typing) {
	s.opening = max(0, s.opening-1)
	focused := document.Get("activeElement").Equal(s.field)
	switch {
	case s.opening > 0:
	case !t.Active && focused:
		s.field.Call("blur")
	case t.Active && (!focused || t.Secret != (s.field.Get("type").String() == "password")):
		s.focusField(t.Secret)
	}
	// On a phone it stays at the top, or the browser would push the page up to show it.
	if t.Active && t.Caret != s.typing.Caret {
		var at gmath.Vec
		if !s.live.Fingers {
			at = gmath.VecFromStd(t.Caret.Min).Divf(pixelRatio())
		}
		s.field.Get("style").Set("inset", fmt.Sprintf("%.0fpx auto auto %.0fpx", at.Y, at.X))
	}
}

func (s *Source) focusField(secret bool) {
	kind := "text"
	if secret {
		kind = "password"
	}
	s.field.Set("type", kind)
	s.emptyField()
	s.field.Call("focus")
}

// padIsOurs holds always, as a browser tells only the page in front about gamepads.
func padIsOurs() bool { return true }

// unlockSound has the audio library try again, which it does after a key but not after a gamepad's button.
func unlockSound() { document.Call("dispatchEvent", window.Get("KeyboardEvent").New("keyup")) }
