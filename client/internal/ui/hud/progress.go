package hud

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

func drawProgress(c kit.Canvas, size gmath.Vec, v *View) {
	channel, tint := v.Channel, kit.Teal
	if channel.Total == 0 {
		return
	}
	if channel.Ability != "" {
		tint = kit.Gold
	}
	const side, titleHeight = 14, 18
	c.Panel("panel", gmath.Rect{Max: size})
	title := kit.Box(side, 5, size.X-2*side, titleHeight)
	drawTitle(c, title, channel.Label, kit.Style{}, fmt.Sprintf("%.1f s", channel.Left.Seconds()), kit.Muted)
	c.Bar(kit.Box(side, title.Max.Y+2, title.Width(), size.Y-title.Max.Y-11), 1-float64(channel.Left)/float64(channel.Total), tint, "")
}
