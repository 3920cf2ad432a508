//go:build uitest

package uitest

import (
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
)

// thumbs play on a touchscreen.
type thumbs struct {
	*player
	// grip is where the left thumb came down, while it is.
	grip gmath.Vec
}

const leftThumb = 1

func (h *thumbs) register(name string) {
	h.registerByTouch(name)
	h.shoot("0-hint")
	h.touch("hint.close")
}

func (h *thumbs) steer(way gmath.Vec) {
	switch {
	case way.IsZero() && !h.grip.IsZero():
		must(h.t, h.screen().lift(leftThumb))
		h.grip = gmath.Vec{}
	case way.IsZero():
	case h.grip.IsZero():
		h.grip = h.waitForControl("stick.area").Center()
		must(h.t, h.screen().put(leftThumb, h.grip))
		fallthrough
	default:
		must(h.t, h.screen().put(leftThumb, h.grip.Add(way.Mulf(40))))
	}
}

func (h *thumbs) interrupt() {
	must(h.t, h.screen().cancel())
	h.grip = gmath.Vec{}
}

func (h *thumbs) nextTarget()           { h.touch("targeting.next") }
func (h *thumbs) act()                  { h.touch("actButton.act") }
func (h *thumbs) fly()                  { h.touch("flight.fly") }
func (h *thumbs) use(control string)    { h.touch(control) }
func (h *thumbs) answer(control string) { h.touch(control) }

func (h *thumbs) climbAndSteer() {
	const rightThumb = 2
	h.steer(gmath.Vec{X: -1})
	must(h.t, h.screen().put(rightThumb, h.waitForControl("flight.climb").Center()))
	h.nextTarget()
	h.waitFor("all three at once", climbsWestWithATarget)
	must(h.t, h.screen().lift(rightThumb))
	h.steer(gmath.Vec{})
}

func climbsWestWithATarget(s probe.State) bool {
	return s.You.Velocity.X < 0 && s.You.Altitude > 4.3 && s.Target.ID != 0
}

// talkTo taps the mob to select it, and the big button does the rest.
func (h *thumbs) talkTo(mob string) {
	id := h.waitFor("the "+mob+" in reach of a finger", func(s probe.State) bool {
		e, _ := find(s, func(e probe.Entity) bool { return string(e.Appear.Entity) == mob })
		if way := wayTo(s, mob); s.Target.ID != e.ID && (!inTheClear(s, e) || way.Len() > 5) {
			h.steer(way.Normalized())
			return false
		}
		if h.steer(gmath.Vec{}); s.Target.ID != e.ID && s.You.Velocity.IsZero() {
			must(h.t, h.device.click(e.Bounds.Center(), leftButton))
			h.waitForFrames(4)
		}
		return s.Target.ID == e.ID
	}).Target.ID
	if s := h.state(); !shows("dialog.close")(s) && s.Target.ID == id && s.Settled {
		h.act()
	}
	h.waitForControl("dialog.close")
}

func (h *thumbs) tame() {
	h.touch("targeting.tame")
	h.waitForControl("tamingPrompt.confirm")
	h.shoot("2-prompt")
	h.touch("tamingPrompt.confirm")
}

func (h *thumbs) chat(line string) {
	h.touch("chat.open")
	h.write("chat.input", line)
	h.waitFor("the line typed", func(s probe.State) bool { return s.Typed == line })
	h.touch("chat.send")
	h.waitFor("the line gone", func(s probe.State) bool { return s.Typed == "" })
	if !strings.HasPrefix(line, "/") {
		h.shoot("7-chat")
	}
	if h.waitForFrames(2); shows("chat.close")(h.state()) {
		h.touch("chat.close")
	}
	h.waitForNoControl("chat.close")
}

// open uses a menu button, which on a phone is in the menu's grid.
func (h *thumbs) open(button string) {
	if !shows("menuButtons." + button)(h.state()) {
		h.touch("menuButtons.more")
	}
	h.touch("menuButtons." + button)
}

func (h *thumbs) lowerWidget() {
	h.open("layout")
	from := h.waitForControl("layout.widget.player").Center()
	h.swipe(from, from.Add(gmath.Vec{Y: 120}))
	h.shoot("8-editor")
	h.touch("layout.save")
	h.waitFor("the layout saved", saved)
}

func saved(s probe.State) bool {
	return slices.ContainsFunc(slices.Concat(s.Texts, s.Chat), func(text string) bool { return strings.Contains(text, "Saved") })
}
