//go:build uitest

package uitest

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
)

var aLayoutLesson = map[string]string{"quests/tidy_up.yaml": "name: Tidy Up\ngiver: elder\nautoAccept: true\nobjectives: [{type: editLayout}]\n"}

func TestANewcomerAtALargeScaleClosesTheHintAndIsLedToTheEditor(t *testing.T) {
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
	p.waitFor("the hint closed", func(s probe.State) bool { return s.Controls["hint.close"].IsEmpty() })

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
