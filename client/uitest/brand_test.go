//go:build uitest

package uitest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/internal/oggfile/oggtest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
)

// chequer returns a PNG of two colours in turn.
func chequer(t *testing.T, width, height int, even, odd color.RGBA) string {
	t.Helper()
	picture := image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{even, odd})
	for i := range picture.Pix {
		picture.Pix[i] = uint8((i%width + i/width) % 2)
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	return file.String()
}

var (
	wine = color.RGBA{90, 20, 50, 255}
	rust = color.RGBA{170, 70, 30, 255}
)

func fileOf(text string) content.Hash { return content.HashOf([]byte(text)) }

// ownGame has a name, a logo and a backdrop, with the tune day on the meadow and pond on its shore.
func ownGame(t *testing.T) map[string]string {
	t.Helper()
	meadow, err := fs.ReadFile(resources.FS, "maps/meadow.tmx")
	must(t, err)
	start, shore, _ := strings.Cut(string(meadow), `name="pond_shore"`)
	return map[string]string{
		"world.yaml":  "name: <Ember> & Co\ntagline: Mind the sparks.\n",
		"ui/logo.png": chequer(t, 8, 8, rust, color.RGBA{255, 220, 120, 255}), "ui/backdrop.png": chequer(t, 16, 9, wine, rust),
		"maps/meadow.tmx": strings.Replace(start, `"music" value="meadow"`, `"music" value="day"`, 1) + `name="pond_shore"` +
			strings.Replace(shore, "<properties>", `<properties><property name="music" value="pond"/>`, 1),
		"music/day.ogg": oggtest.Low, "music/pond.ogg": oggtest.High, "sounds/click.ogg": oggtest.High,
	}
}

func (p *player) waitForTunes(files ...string) {
	p.t.Helper()
	p.waitFor("the tunes", func(s probe.State) bool {
		return slices.EqualFunc(s.Tunes, files, func(hash content.Hash, file string) bool { return hash == fileOf(file) })
	})
}

func (p *player) waitForTitle(want string) {
	p.t.Helper()
	var got string
	shown := eventually(func() bool {
		switch device := p.device.(type) {
		case *chromium:
			got, _ = run(device, chromedp.Evaluate[string]("document.title"))
		case *xWindow:
			got, _ = device.xdotool("getwindowname", device.id)
		}
		return got == want
	})
	if !shown {
		p.t.Fatalf("the title is %q, want %q", got, want)
	}
}

func TestAWorldHasItsOwnNamePicturesAndMusic(t *testing.T) {
	onBoth(t, func(t *testing.T, on platform) {
		game := ownGame(t)
		s := startServer(t, game)
		p := on.sit(t, "brand", s.adminLink(), tinyWindow)
		p.waitForText("Mind the sparks.")
		p.waitForTitle("<Ember> & Co")
		if !eventually(func() bool { return color.RGBAModel.Convert(p.picture().At(2, 2)) == wine }) {
			t.Error("the backdrop's first square is not in the window's corner")
		}
		p.shoot("log-in")
		// The desktop has no sound device here; package track tests what it would play.
		tab, isBrowser := p.device.(*chromium)
		if !isBrowser {
			return
		}
		page := func(script string) string {
			text, err := run(tab, chromedp.Evaluate[string](script))
			must(t, err)
			return text
		}
		const icon = `document.querySelector("link[rel=icon]").getAttribute("href")`
		testutil.Equal(t, page(icon), "content/"+string(fileOf(game["ui/logo.png"])))
		testutil.Equal(t, page(`document.querySelector("#loader h1").textContent`), "<Ember> & Co")
		fetched := page(`performance.getEntriesByType("resource").map(entry => entry.name).join()`)
		testutil.Equal(t, strings.Contains(fetched, string(fileOf(oggtest.Low))), false, "music was fetched before play")

		p.register("Ash")
		if chat := strings.Join(p.waitForChat("Welcome to <Ember> & Co").Chat, "\n"); strings.Contains(chat, "Wildbond") {
			t.Errorf("the chat says: %s", chat)
		}
		p.waitForTunes(oggtest.Low)
		p.say("/goto pond_shore")
		p.waitForTunes(oggtest.Low, oggtest.High)

		s.write("world.yaml", "name: Ashfall\n")
		s.write("ui/icon.png", game["ui/backdrop.png"])
		s.write("music/pond.ogg", oggtest.Long)
		p.waitForTitle("Ash · Ashfall")
		p.waitFor("the new tune", func(s probe.State) bool { return slices.Contains(s.Tunes, fileOf(oggtest.Long)) })
		testutil.Equal(t, page(icon), "content/"+string(fileOf(game["ui/backdrop.png"])))

		answer, err := http.Get(s.url() + "content/" + string(fileOf(oggtest.Long)))
		must(t, err)
		defer answer.Body.Close()
		body, err := io.ReadAll(answer.Body)
		must(t, err)
		if kind := answer.Header.Get("Content-Type"); kind != "audio/ogg" || answer.Uncompressed || string(body) != oggtest.Long {
			t.Errorf("a tune is served as %d bytes of %s; gzipped: %t", len(body), kind, answer.Uncompressed)
		}
	})
}

func TestTheMeadowHasItsTuneAndSoundsDifferentAtNight(t *testing.T) {
	t.Parallel()
	p := browser.sit(t, "ambience", startServer(t, nil).adminLink(), smallWindow)
	bundled := func(name string) []content.Hash {
		data, err := fs.ReadFile(resources.FS, name)
		must(t, err)
		return []content.Hash{content.HashOf(data)}
	}
	tune := bundled("music/meadow.ogg")
	hear := func(name string) {
		ambience := bundled(name)
		p.waitFor(name, func(s probe.State) bool { return slices.Equal(s.Tunes, tune) && slices.Equal(s.Ambience, ambience) })
	}
	p.register("Ash")
	hear("ambience/field.ogg")
	p.say("/set time 22:00")
	hear("ambience/field_night.ogg")
}
