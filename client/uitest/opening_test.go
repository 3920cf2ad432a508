//go:build uitest

package uitest

import (
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
)

var aLayoutLesson = map[string]string{"quests/tidy_up.yaml": "name: Tidy Up\ngiver: elder\nautoAccept: true\nobjectives: [{type: editLayout}]\n"}

func TestANewcomerAtALargeScaleClosesTheHintAndIsLedToTheEditor(t *testing.T) {
	t.Parallel()
	p := desktop.sit(t, "opening", startServer(t, aLayoutLesson).url(), fullWindow)
	p.register("Ash")
	p.press("Escape")
	p.click("menu.settings")
	p.click("settings.general.scale150")
	p.waitFor("the settings magnified, and no hint under them", func(s probe.State) bool {
		return s.Controls["settings.panel"].Width() > 800 && s.Controls["hint.close"].IsEmpty()
	})
	p.click("settings.close")
	p.waitForControl("hint.close")
	p.shoot("hint")
	p.click("hint.close")
	p.waitForNoControl("hint.close")

	p.waitForText("Edit the layout [L]")
	p.click("menuButtons.layout")
	p.waitFor("the lesson met", func(s probe.State) bool {
		for _, progress := range s.Quests.Active {
			if progress.Quest == "tidy_up" {
				return progress.Ready
			}
		}
		return false
	})
}

// aRoughStart has an errand that starts by itself, and a wolf that is deadly to whoever is near it.
var aRoughStart = map[string]string{
	"quests/seed_for_the_mill.yaml": "prerequisite: \"\"\nautoAccept: true\n",
	"entities/wolf/wolf.yaml":       "useDefaultStats: false\nstats: {attackPower: 100000}\n",
	// Wolves are placed at random, so it takes a pack to be sure that one sees the middle of the den.
	"loaders/pack.yaml": "rules: [{mob: wolf, room: wolf_den, count: 40}]\n",
}

func TestANewcomerRebindsAKeyLosesASackDiesAndReloads(t *testing.T) {
	t.Parallel()
	world := startServer(t, aRoughStart)
	p := browser.sit(t, "mishaps", world.adminLink(), smallWindow)
	p.register("Ash")
	p.waitForChat("H lists the controls")

	p.waitForText("Hit a goat (right-click), then T")
	p.press("O")
	p.click("settings.tab.keys")
	p.click("settings.keys.list.move.east.0")
	p.waitForText("Press a key for")
	p.press("G")
	p.click("settings.close")
	p.waitForText("Walk east (G) to the goats")
	p.waitForFocus("")
	p.say("/quest")
	p.waitForChat("Walk east (G) to the goats (0 of 1)")
	p.say("{key:move.east}")
	p.waitForChat("Ash: {key:move.east}")

	p.say("/drop seed_sack")
	p.waitForText("Ask Elder for another")
	p.shoot("1-lost")
	p.say("/goto well_side")
	p.say("/enquire elder")
	p.waitForChat("Elder replaces what you lost: Sack of Seed.")
	p.waitForText("Take the sack to the Miller")

	p.say("/goto wolf_den")
	p.waitForText("Grey Wolf (level 3) felled you")
	p.waitForText("Nothing was lost.")
	p.shoot("2-death")
	p.click("death.close")
	p.waitForNoControl("death.panel")

	must(t, p.device.reopen())
	p.waitForWorld()
	s := p.waitFor("the quests again", func(s probe.State) bool { return slices.Contains(s.Texts, "Walk east (G) to the goats") })
	p.say("back again")
	for _, s := range []probe.State{s, p.waitForChat("Ash: back again")} {
		if shown := strings.Join(slices.Concat(s.Texts, s.Chat), "\n"); strings.Contains(shown, "New quest") || strings.Contains(shown, "Welcome to") {
			t.Errorf("after a reload it shows:\n%s", shown)
		}
	}
}
