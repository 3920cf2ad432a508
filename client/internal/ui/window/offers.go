package window

import (
	"fmt"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// drawOffers draws n rows of things to pay or be paid for, which scroll under terms. Row 2 names its controls "list.2.".
func (d *dialog) drawOffers(c kit.Canvas, size gmath.Vec, terms string, n int, row func(c kit.Canvas, col *kit.Column, i int)) {
	col := kit.NewColumn(besideScrollbar(c, gmath.Rect{Max: size}), 6)
	c.Text(col, terms, kit.Style{Size: 12.5, Color: kit.Muted})
	c.Page("list", col.Rest(), entryGap, &d.scroll, func(c kit.Canvas, col *kit.Column) {
		for i := range n {
			row(c.Named("list").Named(strconv.Itoa(i)), col, i)
		}
	})
}

// priceWidth is at least what most prices need, so that the rows of a list line up.
func priceWidth(c kit.Canvas, gold int64) float64 {
	return max(80, c.Measure(fmt.Sprint(gold, " short"), kit.Style{Bold: true})+4)
}

// drawPrice shows gold to pay, and under it what the player lacks.
func drawPrice(c kit.Canvas, r gmath.Rect, gold int64, v *desk.View) {
	col, style := kit.NewColumn(kit.Middle(r, r.Width()-4, 30), 0), kit.Style{Bold: true, Color: kit.Gold, Align: kit.Right}
	if short := gold - v.Status.Gold; short > 0 {
		style.Color = kit.Danger
		c.Label(fmt.Sprint(short, " short"), col.Last(14), kit.Style{Size: 11, Color: kit.Danger, Align: kit.Right})
	}
	c.Label(fmt.Sprint(gold, " gold"), col.Rest(), style)
}

// deal is a price, and the button that sends the order to pay it.
type deal struct {
	name, label string
	price       int64
	order       protocol.Message
	refused     bool
}

func drawDeal(c kit.Canvas, col *kit.Column, e entry, d deal, v *desk.View) entryPlaces {
	e.cells = []float64{max(c.ButtonWidth(d.label), c.ButtonWidth("Wait…")), priceWidth(c, d.price)}
	at := e.draw(c, col)
	desk.SendButton(c, d.name, d.label, at.cells[0], desk.Enabled(!d.refused && d.price <= v.Status.Gold, kit.Main), d.order, v)
	drawPrice(c, at.cells[1], d.price, v)
	return at
}

// itemEntry describes a stack.
func itemEntry(s protocol.Stack, note string, v *desk.View) entry {
	e := entry{pictured: true, title: desk.ItemName(s, v), titleColor: desk.QualityColor(desk.QualityOf(s, v)), note: note}
	if s.Gear.Level > v.You.Level {
		e.note, e.noteColor = fmt.Sprint("Needs level ", s.Gear.Level), kit.Danger
	}
	return e
}
