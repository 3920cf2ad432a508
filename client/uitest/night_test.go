//go:build uitest

package uitest

import (
	"image"
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (on platform) joinAsBuilder(world *server, label string, size window) *player {
	world.t.Helper()
	world.addAccount("Ash", protocol.RoleBuilder)
	p := on.sit(world.t, label, world.url(), size)
	p.fillIn("tab.logIn", "Ash", password)
	p.press("Enter")
	p.click("class.mage")
	p.press("Enter")
	p.waitForWorld()
	p.click("hint.close")
	return p
}

// brightness is the mean of red and green over an area of the screen, from 0 to 255.
func (p *player) brightness(area image.Rectangle) (mean float64) {
	picture := p.picture()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r, g, _, _ := picture.At(x, y).RGBA()
			mean += float64(r>>8+g>>8) / 2
		}
	}
	return mean / float64(area.Dx()*area.Dy())
}

func TestNightFallsAndTheWorldMapOpens(t *testing.T) {
	t.Parallel()
	world := startServer(t, map[string]string{
		"world.yaml": "clock: {dayMinutes: 0}\n", "events/fair.yaml": "name: Harvest Fair\nevery: day\nxpMultiplier: 2\n",
	})
	p := desktop.joinAsBuilder(world, "night", smallWindow)
	p.waitForControl("events.banner")
	p.waitForNoControl("hint.close")
	p.waitForFrames(2) // the hint lay over the land
	land, byTheLamp := image.Rect(620, 270, 740, 510), image.Rect(190, 300, 240, 345)
	day, lampByDay := p.brightness(land), p.brightness(byTheLamp)
	p.say("/set time 23:00")
	p.waitForText("23:00")
	p.waitFor("the land dark", func(probe.State) bool { return p.brightness(land) < 0.7*day })
	if lit := p.brightness(byTheLamp); lit < 0.75*lampByDay {
		t.Errorf("the ground by the lamp has fallen from %.0f to %.0f", lampByDay, lit)
	}
	p.shoot("1-night")

	p.press("N")
	p.waitForControl("map.you")
	p.waitForText("To Whisperwood")
	p.shoot("2-own-map")
	p.say("/map whisper")
	p.waitForText("To Millpond Meadow")
	p.shoot("3-other-map")
}
