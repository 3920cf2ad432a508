package input

import (
	"slices"
	"syscall/js"
	"time"

	"github.com/quasilyte/gmath"
)

const (
	// tapSlack is how far a finger may slip, in CSS pixels, and still open the keyboard.
	tapSlack = 10
	// openingFrames is how long a keyboard that a tap has opened waits for its field to take the focus.
	openingFrames = 4
)

// touchscreen listens to Pointer Events, since Ebitengine never hears that a touch was cancelled.
type touchscreen struct {
	// safeArea is an unseen element that spans the screen between its notches.
	safeArea js.Value
	// opening counts down the openingFrames.
	opening int
}

func (s *Source) listenToFingers() {
	// Ebitengine adds a viewport tag of its own, which would undo the page's.
	if tags := document.Call("querySelectorAll", "meta[name=viewport]"); tags.Length() > 1 {
		tags.Index(1).Set("content", tags.Index(0).Get("content"))
	}
	s.safeArea = document.Call("createElement", "div")
	s.safeArea.Get("style").Set("cssText", "position:fixed;visibility:hidden;"+
		"inset:env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left)")
	document.Get("body").Call("appendChild", s.safeArea)
	if s.live.Fingers = window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool(); s.live.Fingers {
		s.live.Device = Touchscreen
	}

	onFinger := func(name string, handle func(id int, at gmath.Vec, when time.Duration)) {
		on(name, func(e js.Value) {
			if e.Get("pointerType").String() != "mouse" && onCanvas(e) {
				handle(e.Get("pointerId").Int(), placeOf(e), time.Duration(e.Get("timeStamp").Float()*float64(time.Millisecond)))
			}
		})
	}
	onFinger("pointerdown", func(id int, at gmath.Vec, when time.Duration) {
		if s.live.Composing != "" { // a phone's keyboard holds the last word back
			s.takeText()
		}
		s.live.Device = Touchscreen
		s.contacts.begin(id, at, when)
	})
	onFinger("pointermove", func(id int, at gmath.Vec, when time.Duration) { s.contacts.move(id, at, when) })
	onFinger("pointerup", s.lift)
	onFinger("pointercancel", func(id int, _ gmath.Vec, _ time.Duration) { s.contacts.end(id, true) })
	// Ebitengine would take the focus from the field, and the browser would make up mouse events.
	// touchend is let through, as it is what unlocks sound.
	window.Call("addEventListener", "touchstart", callback(func(e js.Value) {
		if onCanvas(e) {
			e.Call("preventDefault")
			e.Call("stopPropagation")
		}
	}), map[string]any{"capture": true, "passive": false})
	on("visibilitychange", func(js.Value) {
		s.live.Held = nil
		s.contacts.cancelAll()
	})
}

// lift ends a touch. Controls grow only now, so that none moves from under the finger.
func (s *Source) lift(id int, at gmath.Vec, when time.Duration) {
	if c := s.contacts.down(id); c != nil && c.from.DistanceTo(at) <= tapSlack*pixelRatio() {
		if i := slices.IndexFunc(s.typing.Openers, func(o Opener) bool { return o.Area.Contains(at) }); i >= 0 {
			s.live.Fingers, s.opening = true, openingFrames
			s.field.Call("blur") // the player may have put the keyboard away
			s.focusField(s.typing.Openers[i].Secret)
		}
	}
	s.contacts.move(id, at, when)
	s.contacts.end(id, false)
	s.live.Fingers = true
}

// measureScreen looks in every frame, as browsers differ in what they announce.
func (s *Source) measureScreen() {
	if s.live.Notches, s.live.Covered = (Rim{}), 0; !s.live.Fingers {
		return
	}
	ratio, body, safe := pixelRatio(), document.Get("body"), s.safeArea.Call("getBoundingClientRect")
	pair := func(of js.Value, x, y string) gmath.Vec {
		return gmath.Vec{X: of.Get(x).Float(), Y: of.Get(y).Float()}.Mulf(ratio)
	}
	page := pair(body, "clientWidth", "clientHeight")
	beyond := page.Sub(pair(safe, "right", "bottom"))
	s.live.Notches = Rim{pair(safe, "left", "top"), gmath.Vec{X: max(0, beyond.X), Y: max(0, beyond.Y)}}
	if view := window.Get("visualViewport"); view.Truthy() && s.typing.Active {
		s.live.Covered = max(0, page.Y-(view.Get("offsetTop").Float()+view.Get("height").Float())*ratio)
	}
}

func onCanvas(e js.Value) bool { return e.Get("target").Get("tagName").String() == "CANVAS" }

func pixelRatio() float64 { return window.Get("devicePixelRatio").Float() }

// placeOf returns where an event happened, in device pixels.
func placeOf(e js.Value) gmath.Vec {
	return gmath.Vec{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}.Mulf(pixelRatio())
}
