//go:build uitest

package uitest

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
)

func TestAReboundKeyAndANewPasswordOutlastARestart(t *testing.T) {
	for _, on := range []platform{browser, desktop} {
		t.Run(on.name, func(t *testing.T) {
			p := on.sit(t, "settings", startServer(t, nil).url(), smallWindow)
			p.register("Ash")
			p.press("Escape")
			p.click("menu.settings")
			p.click("settings.tab.keys")
			p.click("settings.keys.list.move.fly.0")
			p.waitForText("Press a key for")
			altG := keymap.Chord{Key: "G", Alt: true}
			p.chord(altG)
			p.waitForText("Alt+G")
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
}
