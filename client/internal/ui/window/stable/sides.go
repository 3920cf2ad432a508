package stable

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// lowPage is the height below which a keeper's page has none to spare.
const lowPage = 300

// side is one half of a keeper's page.
type side struct{ name, caption string }

// laySides returns where two sides go, each under its caption. Where both do not fit, one is empty,
// and the captions are buttons, such as "show.roster", that choose which is shown.
func laySides(c kit.Canvas, size gmath.Vec, shown *int, sides [2]side) (areas [2]gmath.Rect) {
	const gap = kit.ScrollbarWidth + 6
	row, col := kit.NewRow(gmath.Rect{Max: size}, gap), kit.NewColumn(gmath.Rect{Max: size}, 6)
	if size.X >= 2*leastRow+gap {
		for i, half := range row.Even(2) {
			col := kit.NewColumn(half, 4)
			desk.DrawCaption(c, sides[i].caption, col.Next(18))
			areas[i] = col.Rest()
		}
		return areas
	}
	var buttons []gmath.Rect
	if rail := max(c.ButtonWidth(sides[0].caption), c.ButtonWidth(sides[1].caption), 150); size.Y < lowPage && size.X >= rail+gap+leastRow {
		buttons = kit.NewColumn(row.Next(rail), 0).Grid(2, rail, c.Target(30), 6)
		areas[*shown] = row.Rest()
	} else {
		buttons = col.Row(c.Target(30), 6).Even(2)
		areas[*shown] = col.Rest()
	}
	for i, s := range sides {
		if c.Button("show."+s.name, s.caption, buttons[i], kit.Ordinary) {
			*shown = i
		}
		if i == *shown {
			c.Outline(buttons[i], 7, 2, kit.Gold)
		}
	}
	return areas
}
