//go:build uitest

package uitest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
)

const petFrame = "layout.widget.pet"

func (p *player) waitForArea(control string, want gmath.Rect) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf("%s at %v", control, want), func(s probe.State) bool { return s.Controls[control] == want })
}

// movePet drags the Pet widget, undoes, redoes and saves, and returns where it is.
func (p *player) movePet(by gmath.Vec) gmath.Rect {
	p.t.Helper()
	before := p.waitForControl(petFrame)
	p.click("layout.fold") // on a small screen the panel may cover the widget
	p.drag(petFrame, by)
	after := p.waitFor("the pet moved", func(s probe.State) bool {
		return s.Controls[petFrame].Min.DistanceTo(before.Min.Add(by)) < 10 // snapping takes it a little aside
	}).Controls[petFrame]
	p.chord(keymap.Chord{Key: "Z", Ctrl: true})
	p.waitForArea(petFrame, before)
	p.chord(keymap.Chord{Key: "Y", Ctrl: true})
	p.waitForArea(petFrame, after)
	p.click("layout.unfold")
	p.click("layout.save")
	p.waitForText(`Saved as "My default".`)
	return after
}

// passShareString copies the layout, resets the HUD, and gets the layout back by pasting.
func (p *player) passShareString(pet gmath.Rect) {
	p.t.Helper()
	p.click("layout.tab.share")
	p.click("layout.copyString")
	p.waitForText("on the clipboard")
	p.typeText("/")
	p.waitForFocus("chat.input")
	p.typeText("layout reset")
	p.press("Enter")
	p.waitFor("the pet reset", func(s probe.State) bool { return s.Controls[petFrame] != pet })
	p.click("layout.paste")
	p.waitForFocus("layout.paste")
	p.typeText(`"`)
	p.chord(keymap.Chord{Key: "V", Ctrl: true})
	p.waitForText(`"WB1:`)
	p.click("layout.importString")
	p.waitForArea(petFrame, pet)
}

// download clicks a control in the browser, and returns the YAML file that comes.
func (p *player) download(control string) string {
	p.t.Helper()
	dir := p.t.TempDir()
	must(p.t, p.device.(*chromium).downloadTo(dir))
	p.click(control)
	var files []string
	if !eventually(func() bool { files, _ = filepath.Glob(filepath.Join(dir, "*.yaml")); return len(files) > 0 }) {
		p.t.Fatal("no YAML file was downloaded")
	}
	return files[0]
}

func (p *player) logIn(name string) {
	p.t.Helper()
	p.fillIn("tab.logIn", name, password)
	p.press("Enter")
	p.waitForWorld()
}

func TestALayoutFollowsThePlayerBetweenBrowserAndDesktop(t *testing.T) {
	t.Parallel()
	server := startServer(t, nil)
	const name = "Ash"
	file := filepath.Join(t.TempDir(), "mine.yaml")
	var exported, saved gmath.Rect

	native := desktop.sit(t, "layout", server.url(), smallWindow)
	native.register(name)
	native.press("L")
	exported = native.movePet(gmath.Vec{X: 40, Y: 120})
	native.passShareString(exported)
	native.click("layout.path")
	native.chord(keymap.Chord{Key: "A", Ctrl: true})
	native.typeText(file)
	native.click("layout.exportFile")
	native.waitForText("Exported to")
	doc, err := os.ReadFile(file)
	if must(t, err); !strings.Contains(string(doc), `name: "My default"`) {
		t.Fatalf("the exported file is:\n%s", doc)
	}
	native.click("layout.tab.widgets")
	native.press("Delete")
	native.waitForStored(`hidden: true`)
	native.device.(*xWindow).client.stop()

	savedInBrowser := t.Run("browser", func(t *testing.T) {
		web := browser.sit(t, "layout", server.url(), smallWindow)
		web.logIn(name)
		web.press("L")
		web.waitForArea(petFrame, exported)
		saved = web.movePet(gmath.Vec{X: -24, Y: -64})
		web.passShareString(saved)

		downloaded := web.download("layout.exportFile")

		tab := web.device.(*chromium)
		web.click("layout.importFile")
		must(t, tab.do(chromedp.SetUploadFiles("#wildbond-layout-file", []string{file})))
		web.waitForArea(petFrame, exported)
		must(t, tab.drop(downloaded))
		web.waitForArea(petFrame, saved)
		web.chord(keymap.Chord{Key: "Z", Ctrl: true})
		web.waitForArea(petFrame, exported)
		web.press("Escape")
		web.click("layout.dialog.discard")
		web.waitForNoControl("layout.panel")
	})

	if !savedInBrowser {
		return
	}
	must(t, native.device.reopen())
	native.waitForWorld()
	native.say("/layout my default")
	native.waitForChat(`Using the layout "My default".`)
	native.click("menuButtons.layout")

	// The draft that was left here is older than the browser's save.
	native.click("layout.list.pet")
	native.waitForArea(petFrame, exported)
	native.click("layout.save")
	native.waitForText("Replace the saved layout?")
	native.shoot("stale")
	native.click("layout.dialog.keepboth")
	native.waitForText(`Saved as "My default 2".`)
	native.say("/layout my default")
	native.waitForArea(petFrame, saved)
}

// waitForStored waits until the desktop client's settings file holds text.
func (p *player) waitForStored(text string) {
	p.t.Helper()
	file := filepath.Join(p.device.(*xWindow).dir, ".config", "wildbond", "prefs.json")
	if !eventually(func() bool { doc, _ := os.ReadFile(file); return strings.Contains(string(doc), text) }) {
		p.t.Fatalf("%s never held %q", file, text)
	}
}

func TestTheHUDCanBeUsedInTheSmallestWindowAtTheLargestScale(t *testing.T) {
	t.Parallel()
	p := desktop.sit(t, "cramped", startServer(t, nil).url(), smallWindow)
	p.register("Ash")
	p.press("O")
	p.click("settings.general.scale125")
	p.waitForText("room for the HUD at 100%")
	p.shoot("settings")
	p.click("settings.close")
	p.holdUntil("D", "the pasture", func(s probe.State) bool { return s.You.Pos.X > pastureX })
	p.say("/target goat")
	for _, preset := range []string{"compact", "classic", "streamer", "default"} {
		p.say("/layout " + preset)
		p.waitForChat(fmt.Sprintf("Using the layout %q", preset))
		p.click("target.tame")
		p.waitForControl("tamingPrompt.cancel")
		p.shoot(preset)
		p.click("tamingPrompt.cancel")
		p.waitForNoControl("tamingPrompt.cancel")
	}
	p.click("actionBar.fly")
	p.waitFor("the take-off", func(s probe.State) bool { return s.You.Altitude > 0 })
}
