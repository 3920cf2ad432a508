package hud

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const altitudeTip = "Your altitude in blocks. From 1 you clear water, fences and bushes, and from 4 trees and houses."

// clearances are the altitudes, in blocks, from which obstacles are passed over.
var clearances = []struct {
	altitude float64
	what     string
}{{1, "Water"}, {4, "Trees"}}

func drawAltimeter(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	altitude := v.You.Altitude
	if v.Grounded {
		drawGrounded(c, size)
		return
	}
	if altitude <= 0 {
		return
	}
	c.Tooltip(c.Panel("panel", gmath.Rect{Max: size}), altitudeTip)
	row := kit.NewRow(kit.Margins(gmath.Rect{Max: size}, padding+2, padding, 6, padding), 9)
	track := row.Next(10)
	// The scale narrows upwards, so that it serves any ceiling.
	level := func(blocks float64) float64 { return track.Max.Y - track.Height()*blocks/(blocks+4) }
	c.Fill(track, 5, kit.Night)
	c.Fill(kit.NewColumn(track, 0).Last(track.Max.Y-level(altitude)), 5, kit.Sky)

	words := row.Rest()
	head := kit.NewColumn(words, 0).Row(16, 5)
	c.Icon("icons/fly.svg", head.Next(16), kit.Sky)
	c.Label(fmt.Sprintf("%.1f", altitude), kit.Pad(head.Rest(), 0, -1), kit.Style{Size: kit.HeadingSize, Bold: true})
	for _, mark := range clearances {
		style := kit.Style{Size: kit.SmallSize, Color: kit.Muted}
		if altitude >= mark.altitude {
			style.Color, style.Bold = kit.Leaf, true
		}
		y := level(mark.altitude)
		c.Fill(kit.Box(track.Min.X-3, y-1, track.Width()+8, 2), 1, style.Color)
		c.Label(fmt.Sprint(mark.altitude, " ", mark.what), kit.Box(words.Min.X, y-8, words.Width(), 16), style)
	}
}

// drawGrounded takes the foot of the altimeter's box, where the ground would be.
func drawGrounded(c kit.Canvas, size gmath.Vec) {
	const height, icon = 28, 16
	r := kit.NewColumn(gmath.Rect{Max: size}, 0).Last(height)
	c.Tooltip(c.Panel("grounded", r), "Nobody can fly on this map.")
	row := kit.NewRow(kit.Margins(r, 7, 0, 4, 0), 6)
	sign := row.Next(icon)
	c.Icon("icons/fly.svg", kit.Middle(sign, icon, icon), kit.Muted)
	c.Fill(kit.Middle(sign, icon+4, 2), 1, kit.Danger)
	c.FittedLabel("No flying", row.Rest(), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted})
}
