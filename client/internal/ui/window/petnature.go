package window

import (
	"fmt"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// drawPetQuirks takes a row for each quirk, with its effects beside its chip.
func drawPetQuirks(c kit.Canvas, col *kit.Column, pet protocol.Pet, v *desk.View) {
	style := kit.Style{Size: kit.SmallSize}
	if pet.Quirks == "" && len(v.Catalog.Quirks) > 0 {
		c.Text(col, "It has no quirks.", kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Centre})
	}
	for i, id := range pet.Quirks.IDs() {
		c, row := c.Named(fmt.Sprint("quirks.", i)), kit.NewRow(col.Rest(), 2)
		row.Next(depict.Quirks(c, kit.NewColumn(col.Rest(), 0).Next(depict.ChipHeight), game.Quirks(id), v.Catalog))
		var effects []string
		for _, line := range depict.QuirkEffects(id, v.Catalog) {
			effects = append(effects, line.Text)
		}
		text := kit.NewColumn(kit.Pad(row.Rest(), 0, 2), 0)
		c.Text(text, strings.Join(effects, ", "), style)
		col.Next(max(depict.ChipHeight, text.Used()+4))
	}
}

// drawShimmerOdds fills r from its right with the player's chance of meeting a shimmering creature.
func drawShimmerOdds(c kit.Canvas, r gmath.Rect, v *desk.View) {
	style := kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Rose, Align: kit.Right}
	r.Min.X = r.Max.X - 21 - c.Label(fmt.Sprint("Shimmering: 1 in ", v.Shimmer.OneIn), r, style)
	depict.ShimmerMark(c, kit.Middle(kit.NewRow(r, 0).Next(18), 18, 18))
	c.StyledTooltip(c.Region("shimmer", r), func() []kit.TipLine { return []kit.TipLine{{Text: explainOdds(v.Shimmer)}} })
}

func explainOdds(odds game.ShimmerOdds) string {
	text := fmt.Sprintf("The chance that the next new wild creature you meet has a rare colour. You have met %d without one.", odds.Met)
	if odds.BestOneIn < odds.OneIn {
		text += fmt.Sprintf(" After %d, each one betters your odds, up to 1 in %d.", odds.LongWait, odds.BestOneIn)
	}
	return text
}
