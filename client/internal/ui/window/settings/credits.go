package settings

import (
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
)

// drawCredits lists who made each of the world's packs.
func drawCredits(c kit.Canvas, col *kit.Column, credits []content.Credit) {
	for _, credit := range credits {
		desk.DrawGroup(c, col, func(c kit.Canvas, col *kit.Column) {
			c.Text(col, credit.Title(), kit.Style{Bold: true, Color: kit.Gold})
			if credit.Licence != "" {
				c.Text(col, "Licence: "+credit.Licence, noteStyle)
			}
			for _, line := range credit.Lines {
				c.Text(col, line, kit.Style{})
			}
		})
	}
}
