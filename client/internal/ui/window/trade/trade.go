// Package trade is the window of a trade with another player.
package trade

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// action has no key: the server opens the window.
const action keymap.Action = "window.trade"

const (
	stockWidth, switchWidth = 186, 96
	gap                     = 10
	// leastForAll is the width in which the stock and both offers lie side by side, and leastForTwo that for two of them.
	leastForAll, leastForTwo = 720, 520
)

// window is what the player has done to the window since the trade opened.
type window struct {
	with string
	// open is set from when this opens it until the player closes it.
	open bool
	// picking is set while a small screen shows the stock in place of the other's offer.
	picking bool

	tab          string
	stock        kit.Scroll
	mine, theirs column
	gold         amount
	counts       map[game.GoodsID]*amount
}

// Window returns the trade window. Closing it cancels the trade.
func Window() desk.Window {
	w := &window{}
	return desk.Window{
		Action: action, Icon: "icons/trade.svg", Size: gmath.Vec{X: 740, Y: 400}, Home: gmath.Vec{Y: -0.3},
		Draw: w.draw, Watch: w.follow,
		Heading: func(v *desk.View) string { return "Trade with " + v.Trade.With },
	}
}

// follow keeps the window open for as long as the trade is. A lost connection has ended it.
func (w *window) follow(v *desk.View) {
	with := v.Trade.With
	if v.Session.Phase == replica.Reconnecting {
		with = ""
	}
	if with != w.with {
		*w = window{with: with}
		v.Desk.Close(action)
	}
	switch cancel := (&game.CancelTrade{}); {
	case with == "" || v.Desk.IsOpen(action):
	case w.open:
		w.open = false
		v.Do.Send(cancel)
	case !desk.Awaited(cancel, v):
		w.open, w.counts = true, map[game.GoodsID]*amount{}
		v.Desk.Open(action)
	}
}

// draw has Accept only where both offers are in view.
func (w *window) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	col, mine, theirs := kit.NewColumn(gmath.Rect{Max: size}, 8), c.Named("mine"), c.Named("theirs")
	switch {
	case size.X >= leastForAll && !c.Compact():
		buttons := drawStatus(c, col, 256, v)
		row := kit.NewRow(col.Rest(), gap)
		w.drawStock(c, row.Next(stockWidth), v)
		row.Next(0) // for the stock's scrollbar
		offers := row.Even(2)
		w.drawMine(mine, offers[0], v)
		w.drawTheirs(theirs, offers[1], v)
		w.drawVerdict(c, buttons, v)
	case w.picking || w.typing(v): // a number is offered only while its field is shown
		// It lies where "add" will be, so that a second press neither accepts nor cancels.
		button := drawStatus(c, col, 340, v).Next(switchWidth)
		stock, offer := halve(col.Rest(), 0.42)
		w.drawStock(c, stock, v)
		w.drawMine(mine, offer, v)
		if c.Button("review", "Review", button, kit.Ordinary) {
			w.picking = false
		}
	default:
		buttons := drawStatus(c, col, 340, v)
		if c.Button("add", "Offer…", buttons.Next(switchWidth), kit.Ordinary) {
			w.picking = true
		}
		first, second := halve(col.Rest(), 0.5)
		w.mine.drawPlain(mine, first, "You give", v.Trade.Mine, "", v)
		w.drawTheirs(theirs, second, v)
		w.drawVerdict(c, buttons, v)
	}
}

// halve divides r across if it is wide, and else down. The first part gets a share of it.
func halve(r gmath.Rect, share float64) (first, second gmath.Rect) {
	if r.Width() >= leastForTwo {
		parts := kit.NewRow(r, gap).Split(share, 1-share)
		return parts[0], parts[1]
	}
	col := kit.NewColumn(r, gap)
	return col.Next((r.Height() - gap) * share), col.Rest()
}

// drawStatus takes the foot of the window, and returns the room for its buttons: some width beside the status, or a row below it.
func drawStatus(c kit.Canvas, col *kit.Column, width float64, v *desk.View) *kit.Row {
	const twoLines = 36
	text, tint := status(v.Trade)
	lines, height := desk.Lines{{Text: text, Style: kit.Style{Color: tint}}}, c.Target(36)
	if col.Width() < leastForTwo {
		buttons := kit.NewRow(col.Last(height), gap)
		lines.Draw(c, col.Last(max(twoLines, lines.Height(c, col.Width()))))
		return buttons
	}
	foot := kit.NewRow(col.Last(max(height, lines.Height(c, col.Width()-width-gap))), gap)
	buttons := kit.NewColumn(foot.Last(width), 0).Last(height)
	lines.Draw(c, foot.Rest())
	return kit.NewRow(buttons, gap)
}

func (w *window) drawVerdict(c kit.Canvas, row *kit.Row, v *desk.View) {
	buttons := row.Split(96, 150)
	if c.Button("cancel", "Cancel", buttons[0], kit.Ordinary) {
		v.Desk.Close(action)
	}
	w.drawAccept(c, buttons[1], v)
}

// drawAccept is another button for each revision, so a click that began before a change does not count after it.
func (w *window) drawAccept(c kit.Canvas, r gmath.Rect, v *desk.View) {
	t := v.Trade
	label, emphasis := "Accept", kit.Disabled
	switch wait := (float64(t.Unlocks) - v.Tick) / motion.TicksPerSecond; {
	case t.Mine.Accepted:
		label = "Accepted"
	case wait > 0:
		label = fmt.Sprint("Accept in ", math.Ceil(wait), " s")
	case !w.typing(v) && !offerAwaited(v) && (!t.Mine.Empty() || !t.Theirs.Empty()):
		emphasis = kit.Main
	}
	desk.SendButton(c.About(fmt.Sprint(t.Revision)), "accept", label, r, emphasis, &game.AcceptTrade{Revision: t.Revision}, v)
}

// typing reports whether the window shows a number that it has yet to offer.
func (w *window) typing(v *desk.View) bool {
	return w.gold.pending() || slices.ContainsFunc(v.Trade.Mine.Goods, func(g game.TradeGoods) bool {
		count := w.counts[g.Stack.GoodsID()]
		return count != nil && count.pending()
	})
}

func offerAwaited(v *desk.View) bool {
	return slices.ContainsFunc(v.Unanswered, func(m protocol.Message) bool {
		_, goods := m.(*game.OfferGoods)
		_, gold := m.(*game.OfferGold)
		return goods || gold
	})
}

// offer sets how many of a thing are on offer, unless that has just been asked for.
func offer(id game.GoodsID, count int32, v *desk.View) {
	if order := (&game.OfferGoods{Goods: id, Count: count}); !desk.Awaited(order, v) {
		v.Do.Send(order)
	}
}

// status says what the trade is waiting for.
func status(t game.Trade) (string, color.NRGBA) {
	switch {
	case t.Obstacle != "":
		return t.Obstacle, kit.Danger
	case t.Mine.Accepted:
		return "Waiting for " + t.With + ". Any change takes your acceptance back.", kit.Muted
	case t.Theirs.Empty() && !t.Mine.Empty():
		return t.With + " offers nothing in return so far.", kit.Amber
	case t.Theirs.Accepted:
		return t.With + " has accepted. Accept to complete the trade.", kit.Leaf
	default:
		return "Nothing changes hands until you both accept.", kit.Muted
	}
}
