//go:build uitest

package uitest

import (
	"testing"

	"github.com/quasilyte/gmath"
)

// dragOnto takes a control to another, which may appear only once the drag is under way.
func (p *player) dragOnto(control, onto, moment string) {
	p.t.Helper()
	from := p.waitForControl(control).Center()
	p.mouse(mouseDown, from)
	p.mouse(mouseMove, from.Add(gmath.Vec{Y: -70}))
	to := p.waitForControl(onto).Center()
	p.mouse(mouseMove, to)
	p.capture(moment)
	p.mouse(mouseUp, to)
}

func TestAPotionIsDraggedToTheBarAndDrunk(t *testing.T) {
	t.Parallel()
	p := desktop.sit(t, "bar", startServer(t, nil).adminLink(), smallWindow)
	p.register("Ash")
	p.say("/load item minor_healing_potion")
	p.waitForChat("Minor Healing Potion")
	p.press("B")
	p.dragOnto("bag.slot.0", "extraBar.slot.11", "from-the-bag")
	p.waitForControl("extraBar.use.minor_healing_potion")
	p.press("B")

	p.say("/set hp 20")
	p.press("Q")
	p.waitForChat("Minor Healing Potion heals you for 30.")
	p.mouse(mouseMove, p.waitForControl("extraBar.use.minor_healing_potion").Center())
	p.waitForText("You have 0.")
	p.capture("drunk")

	p.drag("actionBar.cast.heavy_strike", gmath.Vec{Y: -160})
	p.waitForNoControl("actionBar.cast.heavy_strike")
	p.press("K")
	p.dragOnto("skills.list.about.heavy_strike", "extraBar.slot.12", "from-the-skills")
	p.waitForControl("extraBar.cast.heavy_strike")
	p.click("skills.list.reset")
	p.click("confirm.yes")
	p.waitForControl("actionBar.cast.heavy_strike")
	p.waitForNoControl("extraBar.panel")
}
