package trade

import (
	"fmt"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
)

const (
	inset        = 6
	headerHeight = 24
)

// column is the state of one offer's list.
type column struct {
	scroll kit.Scroll
	// latest is the tick of the last change that the list has been scrolled to.
	latest uint32
}

// drawOffer draws an offer's well and heading, and returns the room in it.
func drawOffer(c kit.Canvas, r gmath.Rect, title string, o game.TradeOffer, v *desk.View) *kit.Column {
	desk.DrawWell(c, r)
	note, style := fmt.Sprint(len(o.Goods), " / ", v.Trade.Slots), kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Right}
	if o.Accepted {
		c.Fill(r, 8, kit.Alpha(kit.Jade, 0.18))
		c.Outline(r, 8, 2, kit.Teal)
		note, style.Color, style.Bold = "Accepted", kit.Teal, true
	}
	col := kit.NewColumn(kit.Pad(r, inset, 4), 4)
	heading, noteWidth := desk.Lines{{Text: title, Style: kit.Style{Bold: true}}}, c.Measure(note, style)+1
	header := kit.NewRow(kit.Pad(col.Next(max(headerHeight, heading.Height(c, col.Width()-noteWidth-8-inset))), 4, 0), inset)
	c.Label(note, header.Last(noteWidth), style)
	heading.Draw(c, header.Rest())
	return col
}

// drawList shows goods, or says that there are none. Row 2 names its controls "list.2.".
func (col *column) drawList(c kit.Canvas, r gmath.Rect, rows []row, none string, v *desk.View) {
	if len(rows) == 0 {
		desk.Lines{{Text: none, Style: kit.Style{Color: kit.Alpha(kit.Muted, 0.7), Align: kit.Centre}}}.Draw(c, kit.Pad(r, 24, 0))
		return
	}
	places, room := arrange(c, rows, r.Width()), kit.NewColumn(r, 2)
	var strip gmath.Rect
	if places[len(places)-1].Max.Y > r.Height() {
		places, strip = arrange(c, rows, r.Width()-kit.ScrollbarWidth), room.Last(16)
	}
	area := room.Rest()
	for i, row := range rows {
		if row.Changed > col.latest {
			col.latest, col.scroll.Offset = row.Changed, min(max(col.scroll.Offset, places[i].Max.Y-area.Height()), places[i].Min.Y)
		}
	}
	list, above, below := c.ScrollArea("list", area, places[len(places)-1].Max.Y, &col.scroll), 0, 0
	for i, row := range rows {
		row.draw(desk.AboutStack(list.Named(strconv.Itoa(i)), row.Stack), places[i], v)
		switch middle := places[i].Center().Y - col.scroll.Offset; {
		case middle < 0:
			above++
		case middle > area.Height():
			below++
		}
	}
	halves := kit.NewRow(strip, 0).Even(2)
	drawOverflow(c, halves[0], above, "above")
	drawOverflow(c, halves[1], below, "below")
}

func arrange(c kit.Canvas, rows []row, width float64) (places []gmath.Rect) {
	col := kit.NewColumn(gmath.Rect{Max: gmath.Vec{X: width}}, 4)
	for _, row := range rows {
		places = append(places, col.Next(row.height(c, width)))
	}
	return places
}

// drawOverflow says how many rows are out of view. Nobody should accept without knowing of them.
func drawOverflow(c kit.Canvas, r gmath.Rect, rows int, where string) {
	if pill := kit.Middle(r, 96, r.Height()); rows > 0 {
		c.Fill(pill, 8, kit.Gold)
		c.Label(fmt.Sprint(rows, " more ", where), pill, kit.Style{Size: 11, Bold: true, Color: kit.Night, Align: kit.Centre})
	}
}

// drawMine shows the player's offer with the means to change it.
func (w *window) drawMine(c kit.Canvas, r gmath.Rect, v *desk.View) {
	col := drawOffer(c, r, "You give", v.Trade.Mine, v)
	buttons := kit.NewRow(col.Last(c.Target(24)), 4)
	var field gmath.Rect
	if col.Width() < 350 {
		field = col.Last(c.Target(30))
	} else {
		field = buttons.Next(col.Width() - 5*(kit.TouchTarget+6))
	}
	var rows []row
	for _, goods := range v.Trade.Mine.Goods {
		rows = append(rows, w.ownRow(goods, v))
	}
	w.mine.drawList(c, col.Rest(), rows, c.ClickWord()+" an item or a pet to offer it.", v)
	w.drawGold(c, kit.NewRow(field, 4), buttons, v)
}

func (w *window) drawGold(c kit.Canvas, field, buttons *kit.Row, v *desk.View) {
	owned := v.Status.Gold
	desk.DrawCoin(c, kit.Middle(field.Next(22), 18, 18))
	if gold, settled := w.gold.draw(c, "gold", field.Rest(), v.Trade.Mine.Gold, 0, owned, v); settled {
		v.Do.Send(&game.OfferGold{Gold: gold})
	}
	now := max(0, w.gold.value())
	steps := [...]struct {
		name, label string
		gold        int64
	}{{"add1", "+1", now + 1}, {"add10", "+10", now + 10}, {"add100", "+100", now + 100}, {"allGold", "All", owned}, {"noGold", "None", 0}}
	for i, r := range buttons.Split(44, 44, 48, 44, 50) {
		if gold := min(steps[i].gold, owned); c.Button(steps[i].name, steps[i].label, r, desk.Enabled(gold != now, kit.Ordinary)) {
			w.gold.set(gold)
		}
	}
}

func (w *window) ownRow(goods game.TradeGoods, v *desk.View) row {
	id, r := goods.Stack.GoodsID(), newRow(goods, v)
	if r.own = true; held(id, v) <= 1 || goods.Stack.Gear.Slot != "" {
		delete(w.counts, id)
		return r
	}
	if w.counts[id] == nil {
		w.counts[id] = &amount{}
	}
	r.count, r.lines = w.counts[id], r.lines[:1]
	return r
}

func (w *window) drawTheirs(c kit.Canvas, r gmath.Rect, v *desk.View) {
	w.theirs.drawPlain(c, r, v.Trade.With+" gives", v.Trade.Theirs, v.Trade.Theirs.Change, v)
}

// drawPlain shows an offer only to be read, with a note of how it last changed.
func (col *column) drawPlain(c kit.Canvas, r gmath.Rect, title string, o game.TradeOffer, change string, v *desk.View) {
	room := drawOffer(c, r, title, o, v)
	note := desk.Lines{{Text: change, Style: kit.Style{Size: 11.5, Color: kit.Amber}}}
	height := note.Height(c, room.Width()-8)
	if !c.Compact() { // the gold then keeps its place
		height = max(height, 26)
	}
	note.Draw(c, kit.Pad(room.Last(height), 4, 0))
	gold := room.Last(30)
	drawPlate(c, gold, o.GoldChanged, v)
	desk.DrawGold(c, kit.Pad(gold, 6, 0), o.Gold)
	var rows []row
	for _, goods := range o.Goods {
		rows = append(rows, newRow(goods, v))
	}
	col.drawList(c, room.Rest(), rows, "No items or pets.", v)
}
