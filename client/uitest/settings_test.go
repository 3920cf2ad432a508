//go:build uitest

package uitest

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
)

func TestAReboundKeyAndANewPasswordOutlastARestart(t *testing.T) {
	onBoth(t, func(t *testing.T, on platform) {
		p := on.sit(t, "settings", startServer(t, nil).url(), smallWindow)
		p.register("Ash")
		p.press("Escape")
		p.click("menu.settings")
		p.rebind(keymap.Fly, "G")
		altG := keymap.Chord{Key: "G", Alt: true}
		p.shoot("keys")

		p.click("settings.tab.password")
		for _, entry := range [][2]string{{"old", password}, {"new", "thyme"}, {"repeat", "thyme"}} {
			p.waitForFocus("settings.password." + entry[0])
			p.typeText(entry[1])
			p.press("Tab")
		}
		p.press("Enter")
		p.waitForText("Your password is changed")
		p.click("settings.close")
		p.waitForFocus("")
		p.chord(altG)
		p.waitFor("the take-off", func(s probe.State) bool { return s.You.Altitude > 1 })
		p.chord(altG)
		p.waitFor("the landing", func(s probe.State) bool { return s.You.Altitude == 0 && s.Settled })

		// Only the token that came with the new password gets past the form.
		must(t, p.device.reopen())
		p.waitForWorld()
		p.chord(altG)
		p.waitFor("the take-off after a restart", func(s probe.State) bool { return s.You.Altitude > 1 })
	})
}

// another opens a second tab or window on the player's device.
func (p *player) another(url string) *player {
	p.t.Helper()
	other := &player{t: p.t, label: p.label + "-other"}
	switch first := p.device.(type) {
	case *chromium:
		ctx, closeTab := chromedp.NewContext(first.ctx)
		p.t.Cleanup(closeTab)
		must(p.t, chromedp.Do(ctx, chromedp.EmulateViewport(int64(tinyWindow.width), int64(tinyWindow.height)), chromedp.Navigate(url)))
		other.device = &chromium{ctx}
	case *xWindow:
		x := startXvfb(p.t, tinyWindow)
		x.url, x.env = url, append(x.env, "HOME="+first.dir)
		must(p.t, x.open())
		other.device = x
	}
	return other
}

// comeBack turns to a window whose player has since logged in from another, and plays on there.
func (p *player) comeBack() {
	p.t.Helper()
	if tab, ok := p.device.(*chromium); ok {
		_, err := chromedp.Call(tab.ctx, page.BringToFront, cdp.Empty{})
		must(p.t, err)
	}
	p.click("ended.back")
	p.click("submit")
	p.waitForWorld()
}

func (p *player) rebind(action keymap.Action, key keymap.Key) {
	p.t.Helper()
	p.click("settings.tab.keys")
	p.click("settings.keys.list." + string(action) + ".0")
	p.waitForText("Press a key for")
	p.chord(keymap.Chord{Key: key, Alt: true})
	p.waitForText("Alt+" + string(key))
}

func TestAnOlderWindowKeepsWhatANewerOneHasSet(t *testing.T) {
	onBoth(t, func(t *testing.T, on platform) {
		url := startServer(t, nil).url()
		older := on.sit(t, "windows", url, tinyWindow)
		older.register("Ash")
		newer := older.another(url)
		newer.waitForWorld()
		newer.press("O")
		newer.click("settings.general.volume")
		newer.waitForText("Volume 50%")
		newer.rebind(keymap.Fly, "G")

		older.comeBack()
		older.press("O")
		older.waitForText("Volume 50%")
		older.click("settings.general.reducedMotion")
		older.rebind(keymap.MoveNorth, "I")

		must(t, older.device.reopen())
		older.waitForWorld()
		older.press("O")
		older.waitForText("Volume 50%")
		older.click("settings.tab.keys")
		older.waitForText("Alt+G")
		older.waitForText("Alt+I")
	})
}
