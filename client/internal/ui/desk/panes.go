package desk

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// Panes is a list beside the details of its chosen entry. Where both do not fit, it shows one at a time.
type Panes struct {
	// Details says which, if only one is shown. Set it when the player chooses an entry.
	Details bool
}

const paneGap = kit.ScrollbarWidth + 6

// BothFit reports whether Lay puts the two side by side.
func (*Panes) BothFit(r gmath.Rect, listWidth, leastDetails float64) bool {
	return r.Width() >= listWidth+paneGap+leastDetails
}

// Lay returns where the list and the details go in r. One that is not shown is empty. Above
// details that stand alone it draws the button "back", with a label such as "All pets".
func (p *Panes) Lay(c kit.Canvas, r gmath.Rect, listWidth, leastDetails float64, back string) (list, details gmath.Rect) {
	switch {
	case p.BothFit(r, listWidth, leastDetails):
		row := kit.NewRow(r, paneGap)
		return row.Next(listWidth), row.Rest()
	case !p.Details:
		return r, gmath.Rect{}
	}
	col, label := kit.NewColumn(r, 8), "‹ "+back
	if c.Button("back", label, col.Row(c.Target(28), 0).Next(c.ButtonWidth(label)), kit.Ordinary) {
		p.Details = false
	}
	return gmath.Rect{}, col.Rest()
}
