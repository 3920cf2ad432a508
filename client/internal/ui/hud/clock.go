package hud

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/scene/light"
	"github.com/wildbond/wildbond/shared/content"
)

// clockStep is in the game's minutes. Single ones pass so fast that they would catch the eye.
const clockStep = 5

const clockWidth, clockHeight = 55, 18

// drawClock shows the time, and returns a sentence on what comes next.
func drawClock(c kit.Canvas, r gmath.Rect, v *gameview.View) string {
	outdoors := v.Daytime.Clock
	outdoors.Indoors = false
	icon, tint, tip := "icons/sun.svg", kit.Gold, "Night falls at "+timeOfDay(int(outdoors.NightStarts))+"."
	switch {
	case outdoors.NightStarts == outdoors.NightEnds:
		tip = "It is always day here."
	case outdoors.Night:
		icon, tint, tip = "icons/moon.svg", kit.Sky, "Day breaks at "+timeOfDay(int(outdoors.NightEnds))+"."
	case light.Darkness(outdoors) > 0:
		icon, tint = "icons/twilight.svg", kit.Amber
	}
	minutes := int(outdoors.Millis / (content.HourMillis / 60))
	c.Fill(r, 9, kit.Alpha(kit.Night, 0.8))
	row := kit.NewRow(kit.Margins(r, 4, 0, 2, 0), 0)
	c.Icon(icon, kit.Middle(row.Next(12), 12, 12), tint)
	c.Label(timeOfDay(minutes-minutes%clockStep), row.Rest(), kit.Style{Size: 11, Bold: true, Align: kit.Centre})
	return tip
}

func timeOfDay(minutes int) string { return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60) }
