//go:build uitest

package uitest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

var crowdSpecies = []string{"goat", "boar", "cat", "stag", "badger", "duck"}

func TestAFrameOfACrowdAndTheWholeHUDRasterisesNothingAgain(t *testing.T) {
	t.Parallel()
	p := desktop.sit(t, "crowd", startServer(t, crowdedVillage(t, 120)).url(), smallWindow)
	p.fillTheHUD()
	// A number that changes, such as the frame rate, is a new label now and then.
	since := p.state()
	p.waitFor("three frames in a row that rasterise nothing", func(s probe.State) bool {
		if s.Rasterised != since.Rasterised {
			since = s
		}
		return s.Rasterised > 0 && s.Frame >= since.Frame+3 && showsEveryWidget(s)
	})
}

// crowdedVillage is a host's override that has count animals roam the part of
// the village that a player sees from the air over the spawn point. A warrior's
// first ability becomes a slow heal, which keeps the progress bar up.
func crowdedVillage(t *testing.T, count int) map[string]string {
	t.Helper()
	meadow := testutil.ReadFile(t, root, "assets", "resources", "maps", "meadow.tmx")
	const tile, layer = 64, "<objectgroup id=\"4\" name=\"rooms\" color=\"#ffd750\">\n"
	rooms := layer
	for i := range 4 {
		rooms += fmt.Sprintf(`<object id="%d" name="crowd_%d" type="room" x="%d" y="%d" width="%d" height="%d"><properties>
<property name="title" value="Market Day"/><property name="zone" value="crowd"/></properties></object>
`, 9000+i, i, (21+i%2*10)*tile, (23+i/2*5)*tile, 10*tile, 5*tile)
	}
	loader := "rules:\n"
	for _, mob := range crowdSpecies {
		loader += fmt.Sprintf("  - {mob: %s, count: %d, zone: crowd}\n", mob, count/len(crowdSpecies))
	}
	return map[string]string{
		"maps/meadow.tmx":             strings.Replace(meadow, layer, rooms, 1),
		"loaders/crowd.yaml":          loader,
		"world.yaml":                  "taming: {maxChance: 1, channelSeconds: 0.1, range: 12}\n",
		"entities/goat/goat.yaml":     "tameBaseChance: 1\n",
		"abilities/heavy_strike.yaml": "castSeconds: 60\neffects: [{type: heal, power: 1}]\n",
	}
}

// everyWidget is a control of each widget that has one. The rest always show.
var everyWidget = []string{
	"player.panel", "pet.panel", "target.panel", "progressBar.panel", "minimap.panel", "questTracker.panel",
	"altimeter.panel", "actionBar.panel", "menuButtons.panel", "tamingPrompt.panel", "chat.panel",
}

// fillTheHUD has a newcomer to a crowded village tame a goat, chat, take off,
// and cast with the taming prompt open for another goat.
func (p *player) fillTheHUD() {
	p.t.Helper()
	p.register("Ash")
	p.click("hint.close")
	p.selectAGoat()
	p.press("T")
	p.waitForPet()
	p.say("What a crowd")
	p.say("Is it market day")
	p.press("F")
	p.waitFor("the goat in the air beside Ash", goatFliesWithAsh)
	p.selectAGoat()
	p.press("Digit1")
	p.click("target.tame")
	p.waitFor("every widget", showsEveryWidget)
}

func showsEveryWidget(s probe.State) bool {
	return !slices.ContainsFunc(everyWidget, func(name string) bool { return s.Controls[name].IsEmpty() })
}

// selectAGoat clicks on goats until one is selected, as another animal may be in the way.
func (p *player) selectAGoat() {
	p.t.Helper()
	isGoat := func(e probe.Entity) bool { return e.Kind == protocol.KindMob && e.Appear.Entity == "goat" }
	p.waitFor("a goat selected", func(s probe.State) bool {
		if target, _ := find(s, withID(s.Target.ID)); isGoat(target) {
			return true
		}
		if goat, ok := find(s, func(e probe.Entity) bool {
			return isGoat(e) && e.Velocity.IsZero() && distanceTo(s, e.ID) < 9 && inTheClear(s, e)
		}); ok {
			must(p.t, p.device.click(goat.Bounds.Center(), leftButton))
			p.waitForFrames(4)
		}
		return false
	})
}
