package hud

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

func drawPlayer(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	you, frame, ring := v.You, frameIn(size, 190), kit.Gold
	if v.Status.InCombat {
		ring = kit.Wound
	}
	c.Panel("panel", gmath.Rect{Max: size})
	// Selecting oneself is how a healer turns from a friend without ending their attack.
	if c.Clickable("self", gmath.Rect{Max: size}).Clicked {
		v.Do.Send(&protocol.Select{Target: you.ID})
	}
	depict.Portrait(c, art.LookOf(v.Catalog, you.Appear), frame.portrait, ring)
	MenuPortrait(c, frame.portrait, you.Name, v)
	drawCrown(c, frame.portrait, you.Name, v)
	if v.Status.InCombat {
		drawAttacked(c, frame.portrait, 20)
	}
	DrawEffects(c, frame.portrait, you.Effects, v)
	drawTitle(c, frame.rows[0], you.Name, kit.Style{Size: kit.HeadingSize}, fmt.Sprint(v.Catalog.ClassName(you.Class), " ", you.Level), kit.Muted)
	depict.Health(c, frame.rows[1], you.HP, you.MaxHP)
	depict.Gauge(c, frame.rows[2], int(v.Status.Mana), int(v.Status.MaxMana), kit.Mana)
}

// drawAttacked puts a sword on the corner of a portrait.
func drawAttacked(c kit.Canvas, portrait gmath.Rect, side float64) {
	badge := kit.Box(portrait.Max.X+4-side, portrait.Min.Y-3, side, side)
	c.Fill(badge, side/2, kit.Wound)
	c.Icon("icons/attack.svg", kit.Inset(badge, side*0.15), kit.White)
}
