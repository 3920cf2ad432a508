package hud

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const altitudeTip = "Your altitude in blocks. From 1 you clear water, fences and bushes, and from 4 trees and houses."

// clearances are the altitudes, in blocks, from which obstacles are passed over.
var clearances = []struct {
	altitude float64
	what     string
}{{1, "Water"}, {4, "Trees"}}

func drawAltimeter(c kit.Canvas, size gmath.Vec, v *View) {
	altitude := v.You.Altitude
	if v.Grounded {
		drawGrounded(c, size)
		return
	}
	if altitude <= 0 {
		return
	}
	c.Tooltip(c.Panel("panel", gmath.Rect{Max: size}), altitudeTip)
	track := kit.Box(padding+2, padding, 10, size.Y-2*padding)
	// The scale narrows upwards, so that it serves any ceiling.
	level := func(blocks float64) float64 { return track.Max.Y - track.Height()*blocks/(blocks+4) }
	c.Fill(track, 5, kit.Night)
	c.Fill(kit.Box(track.Min.X, level(altitude), track.Width(), track.Max.Y-level(altitude)), 5, kit.Sky)

	left, width := track.Max.X+9, size.X-track.Max.X-15
	c.Icon("icons/fly.svg", kit.Box(left, padding, 16, 16), kit.Sky)
	c.Label(fmt.Sprintf("%.1f", altitude), kit.Box(left+21, padding-1, width-21, 18), kit.Style{Size: kit.HeadingSize, Bold: true})
	for _, mark := range clearances {
		style := kit.Style{Size: kit.SmallSize, Color: kit.Muted}
		if altitude >= mark.altitude {
			style.Color, style.Bold = kit.Leaf, true
		}
		y := level(mark.altitude)
		c.Fill(kit.Box(track.Min.X-3, y-1, track.Width()+8, 2), 1, style.Color)
		c.Label(fmt.Sprint(mark.altitude, " ", mark.what), kit.Box(left, y-8, width, 16), style)
	}
}

// drawGrounded takes the foot of the altimeter's box, where the ground would be.
func drawGrounded(c kit.Canvas, size gmath.Vec) {
	const height, icon = 28, 16
	r := kit.Box(0, size.Y-height, size.X, height)
	c.Tooltip(c.Panel("grounded", r), "Nobody can fly on this map.")
	c.Icon("icons/fly.svg", kit.Box(7, r.Min.Y+(height-icon)/2, icon, icon), kit.Muted)
	c.Fill(kit.Box(5, r.Min.Y+height/2-1, icon+4, 2), 1, kit.Danger)
	c.FittedLabel("No flying", kit.Box(icon+13, r.Min.Y, size.X-icon-17, height), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted})
}
