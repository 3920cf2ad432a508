package hud

import (
	"fmt"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// Play suffers beyond these.
const (
	lowFPS   = 25
	slowPing = 250 * time.Millisecond
)

func drawPerformance(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	style := kit.Style{Size: min(kit.SmallSize, size.Y-3), Bold: true, Outlined: true, Align: kit.Centre}
	if v.FPS < lowFPS || v.Ping > slowPing {
		style.Color = kit.Gold
	}
	c.FittedLabel(fmt.Sprintf("%.0f FPS · %d ms", v.FPS, v.Ping.Milliseconds()), gmath.Rect{Max: size}, style)
}
