package hud

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

func drawPlayer(c kit.Canvas, size gmath.Vec, v *View) {
	you, frame, ring := v.You, frameIn(size, 190), kit.Gold
	if v.Status.InCombat {
		ring = kit.Wound
	}
	c.Panel("panel", gmath.Rect{Max: size})
	Portrait(c, art.LookOf(v.Catalog, you.Appear), frame.portrait, ring)
	MenuPortrait(c, frame.portrait, you.Name, v)
	drawCrown(c, frame.portrait, you.Name, v)
	if v.Status.InCombat {
		badge := kit.Box(frame.portrait.Max.X-16, frame.portrait.Min.Y-3, 20, 20)
		c.Fill(badge, 10, kit.Wound)
		c.Icon("icons/attack.svg", kit.Inset(badge, 3), kit.White)
	}
	DrawEffects(c, frame.portrait, you.Effects, v)
	drawTitle(c, frame.rows[0], you.Name, kit.Style{Size: kit.HeadingSize}, fmt.Sprint(Capitalised(you.Class), " ", you.Level), kit.Muted)
	DrawHealth(c, frame.rows[1], you.HP, you.MaxHP)
	drawGauge(c, frame.rows[2], int(v.Status.Mana), int(v.Status.MaxMana), kit.Mana)
}
