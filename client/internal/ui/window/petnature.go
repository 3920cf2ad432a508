package window

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// quirksHeight is the room on a pet's card for its quirks.
const quirksHeight = 2*hud.QuirkRowPitch + 2

// drawPetQuirks spells the effects out if there is room, and leaves them to tooltips if not.
func drawPetQuirks(c kit.Canvas, r gmath.Rect, pet protocol.Pet, v *desk.View) {
	switch n := len(pet.Quirks.IDs()); {
	case n > 2:
		hud.DrawQuirks(c, kit.Box(r.Min.X, r.Center().Y-hud.ChipHeight/2, r.Width(), hud.ChipHeight), pet.Quirks, v.View)
	case n > 0:
		hud.DrawQuirkRows(c, r.Min, r.Width(), pet.Quirks, v.View)
	case len(v.Catalog.Quirks) > 0:
		c.Label("It has no quirks.", r, kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Centre})
	}
}

// drawShimmerOdds fills r from its right with the player's chance of meeting a shimmering creature.
func drawShimmerOdds(c kit.Canvas, r gmath.Rect, v *desk.View) {
	if v.Shimmer.OneIn == 0 || !v.Catalog.Rules.Pets {
		return
	}
	style := kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Rose, Align: kit.Right}
	r.Min.X = r.Max.X - 21 - c.Label(fmt.Sprint("Shimmering: 1 in ", v.Shimmer.OneIn), r, style)
	hud.DrawShimmerMark(c, kit.Box(r.Min.X, r.Center().Y-9, 18, 18))
	c.StyledTooltip(c.Region("shimmer", r), func() []kit.TipLine { return []kit.TipLine{{Text: explainOdds(v.Shimmer)}} })
}

func explainOdds(odds game.ShimmerOdds) string {
	text := fmt.Sprintf("The chance that the next new wild creature you meet has a rare colour. You have met %d without one.", odds.Met)
	if odds.BestOneIn < odds.OneIn {
		text += fmt.Sprintf(" After %d, each one betters your odds, up to 1 in %d.", odds.LongWait, odds.BestOneIn)
	}
	return text
}
