//go:build uitest

package uitest

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/layouts"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

// density is how many device pixels make a logical one on the displays here.
const density = 2

func openDenseBrowser(t *testing.T, url string, size window) driver {
	t.Helper()
	b := launchChromium(t, size)
	must(t, b.do(chromedp.EmulateViewport(int64(size.width), int64(size.height), chromedp.EmulateScale(density)), chromedp.Navigate(url)))
	return b
}

// openDenseDesktop sets Xft.dpi, as a desktop's display settings do.
func openDenseDesktop(t *testing.T, url string, size window) driver {
	t.Helper()
	x := startXvfb(t, window{density * size.width, density * size.height})
	execute(t, x.command("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192\n"))
	screen := x.size
	x.url, x.size = url, size
	must(t, x.open())
	x.size = screen
	return x
}

func TestADisplayAtTwiceTheDensity(t *testing.T) {
	t.Parallel()
	doc, err := layouts.FS.ReadFile("default.yaml")
	must(t, err)
	preset, err := hudlayout.Parse("default.yaml", doc)
	must(t, err)
	size := gmath.Vec{X: float64(smallWindow.width), Y: float64(smallWindow.height)}

	for _, on := range []platform{{"browser", openDenseBrowser}, {"desktop", openDenseDesktop}} {
		t.Run(on.name, func(t *testing.T) {
			p := on.sit(t, "dense", startServer(t, nil).url(), smallWindow)
			s := p.register("Ash")
			if s.Window.Max != size.Mulf(density) {
				t.Fatalf("the window has %v device pixels", s.Window.Max)
			}
			p.shoot("world")
			p.wantSharp(s.Controls["player.panel"])
			p.click("hint.close")
			elder, _ := find(s, func(e probe.Entity) bool { return e.Appear.Entity == "elder" })
			p.clickOn(elder.ID, leftButton, "the Elder selected", func(s probe.State) bool { return s.Target.ID == elder.ID })

			// The smallest button takes a click in its far corner.
			must(t, p.device.click(s.Controls["menuButtons.layout"].Max.Sub(gmath.Vec{X: density, Y: density}), leftButton))
			from := p.waitForControl("layout.widget.party").Min
			frames := p.state().Controls
			// A scaled widget's edges are rounded to device pixels.
			for id, spot := range preset.Place(size) {
				if preset.Widgets[id].Hidden { // the thumbs' controls
					continue
				}
				if got := frames["layout.widget."+string(id)]; got.Min.DistanceTo(spot.Area.Min.Mulf(density)) >= 1 || got.Max.DistanceTo(spot.Area.Max.Mulf(density)) >= 1 {
					t.Errorf("%s is at %v device pixels, and should be at %v logical ones", id, got, spot.Area)
				}
			}
			by := gmath.Vec{X: 100 * density}
			p.drag("layout.widget.party", by)
			p.waitFor("the party frames moved, and its X in logical pixels", func(s probe.State) bool {
				at := s.Controls["layout.widget.party"].Min
				snapped := at.DistanceTo(from.Add(by)) < 10*density
				return snapped && strings.Contains(strings.Join(s.Texts, " "), fmt.Sprintf("X %g Y", at.X/density))
			})
		})
	}
}

// wantSharp checks that the letters in an area have hard edges at both odd and
// even columns. A picture that was enlarged has soft ones, or has them only at
// every other column.
func (p *player) wantSharp(area gmath.Rect) {
	p.t.Helper()
	const hardEdge, fewest = 150, 30
	picture := p.picture()
	grey := func(at image.Point) int { return int(color.GrayModel.Convert(picture.At(at.X, at.Y)).(color.Gray).Y) }
	var edges [2]int
	r := area.ToStd()
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if step := grey(image.Pt(x+1, y)) - grey(image.Pt(x, y)); max(step, -step) > hardEdge {
				edges[x%2]++
			}
		}
	}
	if min(edges[0], edges[1]) < fewest {
		p.t.Errorf("the hard edges at even and odd columns number %v", edges)
	}
}
