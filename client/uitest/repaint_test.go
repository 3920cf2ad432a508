//go:build uitest

package uitest

import (
	"image"
	"image/color"
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// The desktop paints again only what has changed.
func TestAWindowLeavesNoTraceAndLooksTheSameHoweverItCameToBe(t *testing.T) {
	t.Parallel()
	p := desktop.sit(t, "repaint", startServer(t, nil).adminLink(), smallWindow)
	p.register("Ash")
	p.click("hint.close")
	p.press("B")
	inside := p.waitForControl("bag.panel").ToStd().Inset(8)
	p.say("/load item minor_healing_potion")
	p.waitForChat("Minor Healing Potion")
	p.mouse(mouseMove, p.waitForControl("bag.slot.0").Center())
	p.waitForText("Minor Healing Potion")
	p.mouse(mouseMove, p.state().Window.Min)

	count := func(is func(x, y int) bool) (n int) {
		for i := range inside.Dx() * inside.Dy() {
			if is(inside.Min.X+i%inside.Dx(), inside.Min.Y+i/inside.Dx()) {
				n++
			}
		}
		return n
	}
	slate := func(shot image.Image) int {
		return count(func(x, y int) bool { return color.NRGBAModel.Convert(shot.At(x, y)) == kit.Slate })
	}
	differences := func(a, b image.Image) int { return count(func(x, y int) bool { return a.At(x, y) != b.At(x, y) }) }
	var before image.Image
	p.waitFor("the bag at rest", func(probe.State) bool {
		p.waitForFrames(10)
		earlier := before
		before = p.picture()
		return earlier != nil && differences(earlier, before) == 0
	})
	p.press("B")
	p.waitForNoControl("bag.panel")
	p.waitForFrames(3)
	if open, closed := slate(before), slate(p.picture()); open < 1000 || closed > open/2 {
		t.Errorf("the bag had %d pixels of its ground, and %d are there once it is closed", open, closed)
	}
	p.press("B")
	p.waitForControl("bag.panel")
	p.waitFor("the bag as it was", func(probe.State) bool { return differences(before, p.picture()) == 0 })
}
