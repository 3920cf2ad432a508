package hud

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

func drawProgress(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	if v.Channel.Total == 0 {
		return
	}
	c.Panel("panel", gmath.Rect{Max: size})
	col := kit.NewColumn(kit.Pad(gmath.Rect{Max: size}, 14, 5), 2)
	drawTitle(c, col.Next(18), v.Channel.Label, kit.Style{}, fmt.Sprintf("%.1f s", v.Channel.Left.Seconds()), kit.Muted)
	col.Last(2)
	drawChannel(c, col.Rest(), v)
}

func drawChannel(c kit.Canvas, r gmath.Rect, v *gameview.View) {
	tint := kit.Teal
	if v.Channel.Ability != "" {
		tint = kit.Gold
	}
	c.Bar(r, 1-float64(v.Channel.Left)/float64(v.Channel.Total), tint, "")
}
