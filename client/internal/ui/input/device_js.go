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
	field   js.Value
	mac     bool
	copying string
}

func (s *Source) listen() {
	s.mac = strings.Contains(window.Get("navigator").Get("platform").String(), "Mac")
	s.field = document.Call("createElement", "input")
	s.field.Call("setAttribute", "autocomplete", "off")
	s.field.Call("setAttribute", "aria-label", "Game text")
	s.field.Get("style").Set("cssText", "position:fixed;width:1px;padding:0;border:0;opacity:0;pointer-events:none")
	document.Get("body").Call("appendChild", s.field)

	s.followLayout()
	on("keydown", s.keyDown)
	on("keyup", s.keyUp)
	on("compositionupdate", func(e js.Value) { s.live.Composing = e.Get("data").String() })
	on("compositionend", func(js.Value) { s.takeText() })
	on("input", func(e js.Value) {
		if !e.Get("isComposing").Truthy() {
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
		if e.Get("target").Get("tagName").String() == "CANVAS" {
			e.Call("preventDefault")
			e.Call("stopPropagation")
			window.Call("focus")
			s.button(pressed, e)
		}
	})
	on("mouseup", func(e js.Value) { s.button(released, e) })
	on("wheel", func(e js.Value) { s.live.Wheel -= e.Get("deltaY").Float() / pixelsPerNotch })
	on("blur", func(e js.Value) {
		if e.Get("target").Equal(window) {
			s.live.Held = nil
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

func (s *Source) poll() {}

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
	if !slices.Contains(s.live.Held, chord.Key) {
		s.live.Held = append(s.live.Held, chord.Key)
	}
	meaning := e.Get("key").String()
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
	s.text(s.field.Get("value").String())
	s.field.Set("value", "")
	s.live.Composing = ""
}

func (s *Source) track(e js.Value) {
	s.live.Cursor = gmath.Vec{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}.Mulf(window.Get("devicePixelRatio").Float())
}

func (s *Source) button(kind eventKind, e js.Value) {
	const left, right = 0, 2
	s.track(e)
	if button := e.Get("button").Int(); button == left || button == right {
		s.click(kind, button == right)
	}
}

func (s *Source) retarget(t Typing) {
	if !t.Active {
		if s.typing.Active {
			s.field.Call("blur")
		}
		return
	}
	if t.Secret != s.typing.Secret || !s.typing.Active {
		kind := "text"
		if t.Secret {
			kind = "password"
		}
		s.field.Set("type", kind)
	}
	if t.Caret != s.typing.Caret {
		ratio, style := window.Get("devicePixelRatio").Float(), s.field.Get("style")
		style.Set("left", fmt.Sprintf("%.0fpx", float64(t.Caret.Min.X)/ratio))
		style.Set("top", fmt.Sprintf("%.0fpx", float64(t.Caret.Min.Y)/ratio))
	}
	if !document.Get("activeElement").Equal(s.field) {
		s.field.Call("focus")
	}
}
