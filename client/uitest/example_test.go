//go:build uitest

package uitest

import (
	"image"
	"image/color"
	"image/png"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

const example = root + "/examples/lantern_isle"

// isleSize is the example's outdoor map, in blocks.
var isleSize = gmath.Vec{X: 36, Y: 26}

func runOn(t *testing.T, data string, args ...string) {
	t.Helper()
	execute(t, exec.Command(program("wildbond-server"), append([]string{"--data", data}, args...)...))
}

// startExample installs the pack on a blank world, where every tame succeeds.
func startExample(t *testing.T) *server {
	t.Helper()
	s, pack := &server{t: t, data: t.TempDir(), address: "127.0.0.1:0"}, filepath.Join(t.TempDir(), "pack.zip")
	runOn(t, example, "pack", "create", pack)
	runOn(t, s.data, "init", "--blank")
	runOn(t, s.data, "pack", "install", pack)
	s.write("world.yaml", "bundled: false\ntaming: {maxChance: 1, channelSeconds: 1, range: 10}\n")
	s.write("entities/wickling/wickling.yaml", "tameBaseChance: 1\n")
	s.start()
	return s
}

func readPicture(t *testing.T, name string) image.Image {
	t.Helper()
	file, err := os.Open(name)
	must(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	must(t, err)
	return picture
}

func TestPlayingTheExamplePack(t *testing.T) {
	t.Parallel()
	world := startExample(t)
	p := browser.sit(t, "example", world.adminLink(), smallWindow)
	tune := fileOf(testutil.ReadFile(t, example, "resources/music/lantern_waltz.ogg"))
	tuneFetched := func() bool {
		names, err := run(p.device.(*chromium), chromedp.Evaluate[string](`performance.getEntriesByType("resource").map(entry => entry.name).join()`))
		must(t, err)
		return strings.Contains(names, string(tune))
	}

	p.waitForText("Lantern Isle")
	p.waitForColorsOf(readPicture(t, example+"/resources/ui/logo.png"))
	p.fillIn("tab.new", "Ash", password)
	p.click("class.warrior")
	p.shoot("1-log-in")
	testutil.Equal(t, tuneFetched(), false, "the tune was fetched before play")
	p.press("Enter")
	p.waitForWorld()
	p.waitFor("the tune", func(s probe.State) bool { return slices.Contains(s.Tunes, tune) && tuneFetched() })
	p.playTheIsle(world, 1)
}

func TestASheetIsPickedByMouseAndDies(t *testing.T) {
	t.Parallel()
	world := startExample(t)
	p := browser.sit(t, "sheet", world.adminLink(), smallWindow)
	p.register("Ash")
	p.click("hint.close")
	p.say("/goto isle_glade")
	var wickling probe.Entity
	p.waitFor("a wickling in the clear", func(s probe.State) (found bool) {
		wickling, found = find(s, func(e probe.Entity) bool { return e.Appear.Entity == "wickling" && inTheClear(s, e) })
		return found && s.You.Pos.X > 22
	})
	p.clickOn(wickling.ID, leftButton, "the wickling selected", func(s probe.State) bool { return s.Target.ID == wickling.ID })
	p.shoot("1-picked")
	p.say("/set hp 1 target")
	p.clickOn(wickling.ID, rightButton, "the wickling dead", func(s probe.State) bool {
		e, _ := find(s, withID(wickling.ID))
		return e.HP == 0
	})
	p.capture("2-dying")
	p.waitForChat("Wickling dies")
}

// playTheIsle takes an admin who has just arrived, on a display of some scale.
func (p *player) playTheIsle(world *server, scale float64) {
	p.t.Helper()
	p.click("hint.close")
	p.stillTheMap()
	drawn := world.renderIsle(p.camera(p.state(), scale).Block)
	p.waitForPixelsOf(drawn, scale, rounding, "the ground", func(s probe.State) (gmath.Rect, []gmath.Rect) { return s.Window, clutter(s, scale) })
	p.shoot("2-green")

	// An oak stands due south of the spawn point.
	p.walkUntilStopped("S", "the oak's trunk", func(at gmath.Vec) bool { return at.Y > 20.5 && at.Y < 21 })
	p.waitForPixelsOf(drawn, scale, glimpse, "the crown over Ash's head", func(s probe.State) (gmath.Rect, []gmath.Rect) {
		middle := s.You.Bounds.Center()
		return gmath.Rect{Min: middle.Sub(gmath.Vec{X: 15, Y: 20}.Mulf(scale)), Max: middle.Add(gmath.Vec{X: 15 * scale})}, nil
	})
	p.shoot("3-behind-a-tree")

	p.say("/goto isle_glade")
	p.waitFor("the glade", func(s probe.State) bool { return s.You.Pos.X > 22 })
	p.say("/target wickling")
	p.waitFor("a wickling selected", func(s probe.State) bool { return s.Target.Tameable })
	p.press("T")
	p.waitFor("a pet wickling", func(s probe.State) bool {
		_, out := find(s, func(e probe.Entity) bool { return e.Kind == protocol.KindPet && e.Appear.Entity == "wickling" })
		return out
	})
	p.shoot("4-tamed")

	p.say("/goto isle_doorstep")
	p.waitFor("the doorstep", func(s probe.State) bool { return s.You.Pos.X < 18 })
	p.walkUntilStopped("W", "the cottage's back wall", func(at gmath.Vec) bool { return at.X < 12 && at.Y > 2 && at.Y < 2.5 })
	p.waitFor("the Lamplighter", func(s probe.State) bool {
		e, _ := find(s, func(e probe.Entity) bool { return e.Appear.Entity == "lamplighter" })
		return !e.Bounds.IsEmpty()
	})
	p.press("F")
	testutil.Equal(p.t, p.waitForChat("Nobody can fly here").You.Altitude, 0)
	p.shoot("5-cottage")
}

// stillTheMap holds animated tiles at their first frame, which is the one that render draws.
func (p *player) stillTheMap() {
	p.t.Helper()
	p.press("O")
	p.click("settings.general.reducedMotion")
	p.press("Escape")
	p.waitForNoControl("settings.general.reducedMotion")
}

// walkUntilStopped holds a key until the player has stood in one place for several frames.
func (p *player) walkUntilStopped(key keymap.Key, what string, there func(gmath.Vec) bool) {
	p.t.Helper()
	var since probe.State
	p.holdUntil(key, what, func(s probe.State) bool {
		if s.You.Pos != since.You.Pos {
			since = s
		}
		return there(s.You.Pos) && s.Frame > since.Frame+3 && s.Time.Sub(since.Time) > 300*time.Millisecond
	})
}

func (s *server) renderIsle(block float64) image.Image {
	s.t.Helper()
	file := filepath.Join(s.t.TempDir(), "isle.png")
	runOn(s.t, s.data, "render", "maps/lantern_isle.tmx", file, "--size", strconv.Itoa(int(block*isleSize.X)))
	return readPicture(s.t, file)
}

func (p *player) camera(s probe.State, scale float64) view.Camera {
	return view.Follow(s.Window.Max, scale, isleSize, s.You.Pos, 0)
}

// clutter returns where the map may be drawn over.
func clutter(s probe.State, scale float64) (areas []gmath.Rect) {
	for _, area := range s.Controls {
		areas = append(areas, view.Grow(area, 22*scale)) // for shadows, and the frame rate over the minimap
	}
	for _, e := range append(s.Entities, s.You) {
		if !e.Bounds.IsEmpty() {
			areas = append(areas, view.Grow(e.Bounds, 90*scale))
		}
	}
	return areas
}

// waitForPixelsOf waits until an area of the screen, less some parts, is as the whole map was drawn.
func (p *player) waitForPixelsOf(drawn image.Image, scale float64, tolerance uint32, what string, where func(probe.State) (area gmath.Rect, less []gmath.Rect)) {
	p.t.Helper()
	var compared int
	var wrong []image.Point
	if !eventually(func() bool {
		s, screen := p.state(), p.picture()
		area, less := where(s)
		corner, box := p.camera(s, scale).Corner.ToStd(), area.ToStd()
		compared, wrong = 0, nil
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for x := box.Min.X; x < box.Max.X; x++ {
				at := image.Pt(x, y)
				if slices.ContainsFunc(less, func(r gmath.Rect) bool { return r.Contains(gmath.VecFromStd(at)) }) {
					continue
				}
				if compared++; !alike(screen.At(x, y), drawn.At(x+corner.X, y+corner.Y), tolerance) {
					wrong = append(wrong, at)
				}
			}
		}
		return len(wrong) == 0 && compared > box.Dx()*box.Dy()/6
	}) {
		p.capture("failure")
		p.t.Fatalf("%s: %d of %d pixels are not as render draws them, such as %v", what, len(wrong), compared, wrong[:min(len(wrong), 8)])
	}
	p.t.Logf("%s: %d pixels are as render draws them", what, compared)
}

// These are how far a channel may be off: by the rounding of a blend, or where a player shows through.
const rounding, glimpse = 2, 92

func alike(a, b color.Color, tolerance uint32) bool {
	near := func(a, b uint32) bool { return max(a, b)-min(a, b) <= tolerance*0x101 }
	r1, g1, b1, _ := a.RGBA()
	r2, g2, b2, _ := b.RGBA()
	return near(r1, r2) && near(g1, g2) && near(b1, b2)
}

// waitForColorsOf waits until the screen has every opaque colour of some pixel art.
func (p *player) waitForColorsOf(art image.Image) {
	p.t.Helper()
	colorsOf := func(picture image.Image) map[color.Color]bool {
		colors := map[color.Color]bool{}
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				if c := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA); c.A == 255 {
					colors[c] = true
				}
			}
		}
		return colors
	}
	p.waitFor("the picture's colours", func(probe.State) bool {
		missing, shown := colorsOf(art), colorsOf(p.picture())
		maps.DeleteFunc(missing, func(c color.Color, _ bool) bool { return shown[c] })
		return len(missing) == 0
	})
}
