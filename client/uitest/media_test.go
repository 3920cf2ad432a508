//go:build uitest && media

package uitest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"golang.org/x/image/draw"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
)

// These remake the pictures of the README, of layouts, a trade and a phone from the bundled game, for `make media`.

const maxAnimationBytes = 2_900_000

func publish(t *testing.T, name string, file []byte) {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(root, "docs", "images", name), file, 0o644))
}

// publishStill keeps a picture in a palette of its own, which makes the file smaller.
func publishStill(t *testing.T, name string, picture *image.RGBA) {
	t.Helper()
	palette, index := quantise([]still{{RGBA: picture}})
	small := image.NewPaletted(picture.Rect, palette[:paletteSize])
	for i := range small.Pix {
		small.Pix[i] = index[shadeAt(picture.Pix, i)]
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, small))
	publish(t, name, file.Bytes())
}

// pose returns a desktop client's picture, with no cursor or banner in it.
func (p *player) pose() *image.RGBA {
	p.t.Helper()
	p.pointAway()
	p.waitFor("the banner gone", noBanner)
	p.waitForFrames(3)
	picture, err := p.device.(*xWindow).picture()
	must(p.t, err)
	return picture
}

func noBanner(s probe.State) bool { return !slices.Contains(s.Texts, "New quest") }

// pointAway takes the cursor out of the picture.
func (p *player) pointAway() { p.mouse(mouseMove, p.state().Window.Max) }

func TestMediaOfATameAnEvolutionAndARide(t *testing.T) {
	// The film cannot wait for the goat to reach its level.
	world := startServer(t, map[string]string{"entities/goat/goat.yaml": "evolves: [{into: crag_ram}]\n"})
	p := desktop.sit(t, "media", world.url(), window{800, 480})
	screen := p.device.(*xWindow)
	settings := filepath.Join(screen.dir, ".config", "wildbond")
	must(t, os.MkdirAll(settings, 0o755))
	must(t, os.WriteFile(filepath.Join(settings, "prefs.json"), []byte(`{"version": 1, "uiScale": 0.75, "hintSeen": true}`), 0o600))
	must(t, screen.reopen())
	p.register("Ash")
	p.say("/layout streamer")
	goat := p.walkToAGoat()
	// One from afar leaves room for the tether.
	s := p.waitFor("the first banner gone", noBanner)
	for _, e := range s.Entities {
		if e.Appear.Entity == "goat" && inTheClear(s, e) && e.Pos.X > s.You.Pos.X+3 {
			goat = e.ID
		}
	}
	p.clickOn(goat, leftButton, "the goat selected", func(s probe.State) bool { return s.Target.ID == goat })

	// The chance is the real one, so it can take several takes.
	var film *recording
	for tamed := false; !tamed; {
		p.waitFor("a goat that may be tamed", func(s probe.State) bool { return s.Target.Tameable && s.Target.Offer.Refusal == "" })
		p.click("target.tame")
		p.click("tamingPrompt.confirm")
		p.pointAway()
		p.waitFor("the attempt", func(s probe.State) bool { return s.Channel.Total > 0 })
		film = record(t, screen)
		p.waitFor("its end", func(s probe.State) bool { return s.Channel.Total == 0 })
		time.Sleep(1400 * time.Millisecond) // the burst plays out
		if tamed = len(p.state().Roster.Pets) > 0; !tamed {
			film.cut()
		}
	}
	stills := film.cut()

	p.waitFor("peace", func(s probe.State) bool { return !s.Status.InCombat })
	p.press("P")
	p.click("pets.evolve")
	p.waitForControl("evolve.confirm")
	p.waitForFrames(3)
	film = record(t, screen)
	time.Sleep(900 * time.Millisecond)
	p.click("evolve.confirm")
	p.pointAway()
	p.waitForControl("evolve.done")
	time.Sleep(1100 * time.Millisecond)
	stills = splice(stills, film.cut())
	p.click("evolve.done")
	p.click("pets.close")
	p.pointAway()

	film = record(t, screen)
	time.Sleep(400 * time.Millisecond)
	p.press("I")
	p.waitFor("the saddle", func(s probe.State) bool { return s.You.Riding() })
	time.Sleep(500 * time.Millisecond)
	p.press("F")
	p.waitFor("the take-off", func(s probe.State) bool { return s.You.Altitude > 1 })
	for _, towardsThePond := range []keymap.Key{"S", "D"} {
		must(t, screen.key(keymap.Chord{Key: towardsThePond}, true))
	}
	time.Sleep(1800 * time.Millisecond)
	stills = splice(stills, film.cut())

	for interval := filmInterval; interval <= 2*filmInterval; interval += 10 * time.Millisecond {
		file, err := animate(stills, interval)
		if must(t, err); len(file) <= maxAnimationBytes {
			t.Logf("%d stills, one each %v or more, in %d bytes", len(stills), interval, len(file))
			publish(t, "readme-tame.gif", file)
			return
		}
	}
	t.Fatal("the animation is too large, even at half its frame rate")
}

func TestMediaOfTheLayoutEditor(t *testing.T) {
	p := desktop.sit(t, "media", startServer(t, nil).url(), fullWindow)
	p.register("Ash")
	p.press("L")
	p.click(petFrame)
	publishStill(t, "readme-layout.png", p.pose())
}

func TestMediaOfThePresets(t *testing.T) {
	const gap = 8
	p := desktop.sit(t, "media", startServer(t, nil).url(), fullWindow)
	p.register("Ash")
	half := image.Pt(fullWindow.width/2, fullWindow.height/2)
	sheet := image.NewRGBA(image.Rect(0, 0, 2*half.X+gap, 2*half.Y+gap))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	for i, preset := range []string{"default", "compact", "classic", "streamer"} {
		p.say("/layout " + preset)
		p.waitForChat("Using the layout \"" + preset)
		p.press("L")
		if p.waitForControl("layout.panel"); shows("layout.fold")(p.state()) {
			p.click("layout.fold")
		}
		picture, corner := p.pose(), image.Pt(i%2*(half.X+gap), i/2*(half.Y+gap))
		draw.CatmullRom.Scale(sheet, image.Rectangle{Max: half}.Add(corner), picture, picture.Rect, draw.Src, nil)
		p.press("Escape")
		p.waitForNoControl("layout.panel")
	}
	publishStill(t, "layout-presets.png", sheet)
}

func TestMediaOfATrade(t *testing.T) {
	world, bea := twoFriends(t)
	ash := desktop.join(t, "media", world.url(), "Ash", fullWindow)
	ash.say("/party invite Bea")
	ash.waitForChat("You have invited Bea")
	bea.types("/party accept", "/load item honey_treat 3", "/trade Ash")
	ash.accept("trade.Bea")
	ash.click("trade.tab.pets")
	ash.click("trade.pets.Ember Fox")
	bea.types("/trade add honey_treat 3", "/trade gold 120")
	ash.waitForUnlock("120 gold")
	publishStill(t, "trade.png", ash.pose())
}

func TestMediaOfTheBuilder(t *testing.T) {
	s, _, pages := openBuilder(t)
	must(t, pages.do(chromedp.Navigate(s.url()+"builder/mobs?id=wolf")))
	pages.awaitText("Grey Wolf")
	pages.await("its pictures", `[...document.images].every(i => i.complete || i.loading == "lazy")`)
	file, err := pages.screenshot()
	must(t, err)
	publish(t, "readme-builder.png", file)
}

func TestMediaOfAPhone(t *testing.T) {
	const gap = 12
	world := startServer(t, quickRaising)
	ash := world.companion("Ash", formula.Mage)
	ash.types("/set level 6", "/goto 33 27", "/load mob goat", "/tame")
	ash.waitFor("a tamed goat", func(s *replica.Snapshot) bool { return len(s.Roster.Pets) == 1 })
	ash.Close()
	p := handheld.sit(t, "media", world.url(), phoneUpright)
	h := p.logInByTouch("Ash")
	sheet := image.NewRGBA(image.Rect(0, 0, 2*phoneUpright.width+phoneSideways.width+2*gap, phoneUpright.height))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	add := func(x, y int) {
		p.waitForFrames(10)
		picture := p.picture()
		draw.Draw(sheet, picture.Bounds().Add(image.Pt(x, y)), picture, image.Point{}, draw.Src)
	}
	p.waitFor("the chat faded", func(s probe.State) bool { return !strings.Contains(strings.Join(s.Texts, " "), "/pet") })
	add(0, 0)
	h.open("pets")
	p.touch("pets.tab.guide")
	add(phoneUpright.width+gap, 0)
	must(t, p.screen().turn(phoneSideways))
	p.touch("pets.tab.roster")
	add(2*(phoneUpright.width+gap), phoneUpright.height-phoneSideways.height)
	p.touch("pets.close")
	h.fly()
	p.waitFor("the goat in the air beside Ash", goatFliesWithAsh)
	add(2*(phoneUpright.width+gap), 0)
	publishStill(t, "phone.png", sheet)
}
