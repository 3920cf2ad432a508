package trade

import (
	"fmt"
	"math"
	"strconv"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
)

const (
	inset        = 6
	headerHeight = 30
	// footHeight is the room under an offer's goods, for its gold and one more row.
	footHeight = 72
)

// column is the state of one offer's list.
type column struct {
	scroll kit.Scroll
	// latest is the tick of the last change that the list has been scrolled to.
	latest uint32
}

// draw shows an offer but for its gold, and has drawRow fill each row. Row 2 names its controls "list.2.".
func (col *column) draw(c kit.Canvas, size gmath.Vec, title string, o game.TradeOffer, drawRow func(kit.Canvas, float64, game.TradeGoods), v *desk.View) {
	whole, header := gmath.Rect{Max: size}, kit.Box(inset+4, 0, size.X-2*inset-8, headerHeight)
	desk.DrawWell(c, whole)
	note, style := fmt.Sprint(len(o.Goods), " / ", v.Trade.Slots), kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Right}
	if o.Accepted {
		c.Fill(whole, 8, kit.Alpha(kit.Jade, 0.18))
		c.Outline(whole, 8, 2, kit.Teal)
		note, style.Color, style.Bold = "Accepted", kit.Teal, true
	}
	header.Max.X -= c.Label(note, header, style) + inset
	c.Label(title, header, kit.Style{Bold: true})

	area := kit.Box(inset, headerHeight, size.X-inset-2, size.Y-headerHeight-footHeight)
	for i, goods := range o.Goods {
		if goods.Changed > col.latest {
			top := float64(i * rowPitch)
			col.latest, col.scroll.Offset = goods.Changed, gmath.Clamp(col.scroll.Offset, top+rowPitch-area.Height(), top)
		}
	}
	height, width := float64(len(o.Goods)*rowPitch), size.X-2*inset
	if height > area.Height() {
		width = area.Width() - kit.ScrollbarWidth
	}
	list := c.ScrollArea("list", area, height, &col.scroll)
	for i, goods := range o.Goods {
		drawRow(desk.AboutStack(list.Named(strconv.Itoa(i)), goods.Stack).At(gmath.Vec{Y: float64(i * rowPitch)}, 1), width, goods)
	}
	drawOverflow(c, area, area.Min.Y, col.scroll.Offset, "above")
	drawOverflow(c, area, area.Max.Y-2, height-area.Height()-col.scroll.Offset, "below")
}

// drawOverflow says, across an edge of a list, how many rows lie beyond it. Nobody should accept without knowing of them.
func drawOverflow(c kit.Canvas, list gmath.Rect, edge, hidden float64, where string) {
	if rows := math.Round(hidden / rowPitch); rows >= 1 {
		pill := kit.Box(list.Center().X-46, edge-8, 92, 16)
		c.Fill(pill, 8, kit.Gold)
		c.Label(fmt.Sprint(rows, " more ", where), pill, kit.Style{Size: 11, Bold: true, Color: kit.Night, Align: kit.Centre})
	}
}

func (w *window) drawMine(c kit.Canvas, size gmath.Vec, v *desk.View) {
	mine := v.Trade.Mine
	w.mine.draw(c, size, "You give", mine, func(row kit.Canvas, width float64, goods game.TradeGoods) { w.drawOwnRow(row, width, goods, v) }, v)
	if len(mine.Goods) == 0 {
		drawPlaceholder(c, size, "Click an item or a pet on the left to offer it.")
	}

	top, width, owned := size.Y-footHeight+inset, size.X-2*inset, v.Status.Gold
	desk.DrawCoin(c, kit.Box(inset+4, top+6, 18, 18))
	if gold, settled := w.gold.draw(c, "gold", kit.Box(inset+30, top, width-30, 30), mine.Gold, 0, owned, v); settled {
		v.Do.Send(&game.OfferGold{Gold: gold})
	}
	now := max(0, w.gold.value())
	steps := [...]struct {
		name, label string
		gold        int64
	}{{"add1", "+1", now + 1}, {"add10", "+10", now + 10}, {"add100", "+100", now + 100}, {"allGold", "All", owned}, {"noGold", "None", 0}}
	pitch := (width + 4) / float64(len(steps))
	for i, step := range steps {
		gold := min(step.gold, owned)
		if c.Button(step.name, step.label, kit.Box(inset+float64(i)*pitch, top+35, pitch-4, 24), desk.Enabled(gold != now, kit.Ordinary)) {
			w.gold.set(gold)
		}
	}
}

func (w *window) drawOwnRow(c kit.Canvas, width float64, goods game.TradeGoods, v *desk.View) {
	id, onOffer := goods.Stack.GoodsID(), int64(goods.Stack.Count)
	owned := int64(held(id, v))
	counted := owned > 1 && goods.Stack.Gear.Slot == ""
	drawRow(c, width, 30, goods, !counted, v)
	if c.IconButton("remove", "icons/close.svg", "Take it back", kit.Box(width-28, 12, 22, 22)) {
		offer(id, 0, v)
	}
	if !counted {
		return
	}
	if w.counts[id] == nil {
		w.counts[id] = &amount{}
	}
	count := w.counts[id]
	if n, settled := count.draw(c, "count", kit.Box(rowText+26, 23, 52, 20), onOffer, 1, owned, v); settled {
		offer(id, int32(min(n, owned+1)), v)
	}
	now := count.value()
	step := func(name, label string, x, width float64, to int64) {
		if c.Button(name, label, kit.Box(rowText+x, 23, width, 20), desk.Enabled(to >= 1 && to <= owned && to != now, kit.Ordinary)) {
			count.set(to)
		}
	}
	step("fewer", "−", 0, 23, now-1)
	step("more", "+", 81, 23, now+1)
	step("all", "All", 107, 36, owned)
}

func (w *window) drawTheirs(c kit.Canvas, size gmath.Vec, v *desk.View) {
	theirs := v.Trade.Theirs
	w.theirs.draw(c, size, v.Trade.With+" gives", theirs, func(row kit.Canvas, width float64, goods game.TradeGoods) {
		drawRow(row, width, 0, goods, true, v)
	}, v)
	if len(theirs.Goods) == 0 {
		drawPlaceholder(c, size, "No items or pets.")
	}
	gold := kit.Box(inset, size.Y-footHeight+inset, size.X-2*inset, 30)
	drawPlate(c, gold, theirs.GoldChanged, v)
	desk.DrawGold(c, kit.Box(gold.Min.X+6, gold.Min.Y, gold.Width()-12, gold.Height()), theirs.Gold)
	drawNote(c, "change", kit.Box(inset+4, gold.Max.Y+2, gold.Width()-8, 32), theirs.Change, kit.Style{Size: 11.5, Color: kit.Amber})
}

func drawPlaceholder(c kit.Canvas, size gmath.Vec, text string) {
	c.Paragraph(text, gmath.Vec{X: 40, Y: (size.Y - footHeight) / 2}, size.X-80, kit.Style{Color: kit.Alpha(kit.Muted, 0.7), Align: kit.Centre})
}
