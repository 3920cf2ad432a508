//go:build uitest

package uitest

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
)

// padHands play on a gamepad, with its default bindings.
type padHands struct{ *player }

func (h padHands) register(name string) {
	h.waitForFocus("name")
	h.push(padA)
	h.spell(name)
	h.waitForFocus("password")
	h.shoot("0-keyboard")
	h.spell("Sweet clover 7")
	h.choose("class.warrior")
	h.choose("submit")
	h.waitForWorld()
	h.waitForText("Walk east (left stick)")
}

func (h padHands) steer(way gmath.Vec) { h.play(padState{Axes: [4]float64{way.X, way.Y}}) }
func (h padHands) interrupt()          { h.play(padState{Axes: [4]float64{1}, Unplugged: true}) }
func (h padHands) nextTarget()         { h.push(padRB) }
func (h padHands) act()                { h.push(padA) }
func (h padHands) tame()               { h.push(padX) }
func (h padHands) fly()                { h.push(padY) }
func (h padHands) use(control string)  { h.choose(control) }

func (h padHands) climbAndSteer() {
	h.play(padState{Axes: [4]float64{-1, 0, 0, -1}, Down: []int{padRB}})
	h.waitFor("all three at once", climbsWestWithATarget)
	h.push(padB)
	h.waitFor("no target", func(s probe.State) bool { return s.Target.ID == 0 })
}

// talkTo edges up to the mob, so that slow frames cannot carry the player past it.
func (h padHands) talkTo(mob string) {
	h.waitFor("the "+mob+" at hand", func(s probe.State) bool {
		way := wayTo(s, mob)
		if way.Len() > 1.5 {
			lean := padState{Axes: [4]float64{way.Normalized().X, way.Normalized().Y}}
			h.play(lean, lean, padState{})
		}
		return way.Len() <= 1.5 && s.You.Velocity.IsZero()
	})
	h.act()
	h.waitForControl("dialog.close")
}

func (h padHands) answer(control string) {
	h.push(padBack)
	h.choose(control)
}

func (h padHands) chat(line string) {
	h.push(padLT, padLeft)
	h.spell(line)
	h.waitForFocus("")
}

func (h padHands) lowerWidget() {
	h.push(padLT, padStart)
	from := h.waitForControl("layout.widget.player")
	h.waitFor("the frame's handles", func(s probe.State) bool {
		if s.Controls["layout.handle.bottomRight"].Center().DistanceTo(from.Max) < 12 {
			return true
		}
		h.push(padRB)
		return false
	})
	h.steer(gmath.Vec{Y: 1})
	h.waitFor("the frame lower", func(s probe.State) bool { return s.Controls["layout.widget.player"].Min.Y > from.Min.Y+20 })
	h.steer(gmath.Vec{})
	h.shoot("8-editor")
	h.push(padStart)
	h.waitFor("the layout saved", saved)
}
