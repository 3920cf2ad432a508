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
	stockWidth   = 196
	gap          = 10
	footerHeight = 46
)

// window is what the player has done to the window since the trade opened.
type window struct {
	with string
	// open is set from when this opens it until the player closes it.
	open bool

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

func (w *window) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	height, width := size.Y-footerHeight, (size.X-stockWidth-2*gap)/2
	w.drawStock(c, gmath.Vec{X: stockWidth, Y: height}, v)
	w.drawMine(c.Named("mine").At(gmath.Vec{X: stockWidth + gap}, 1), gmath.Vec{X: width, Y: height}, v)
	w.drawTheirs(c.Named("theirs").At(gmath.Vec{X: size.X - width}, 1), gmath.Vec{X: width, Y: height}, v)

	accept := kit.Box(size.X-150, size.Y-36, 150, 36)
	cancel := kit.Box(accept.Min.X-gap-96, accept.Min.Y, 96, accept.Height())
	text, tint := status(v.Trade)
	drawNote(c, "status", kit.Box(2, accept.Min.Y, cancel.Min.X-gap, accept.Height()), text, kit.Style{Color: tint})
	if c.Button("cancel", "Cancel", cancel, kit.Ordinary) {
		v.Desk.Close(action)
	}
	w.drawAccept(c, accept, v)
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
	case !w.editing(v) && (!t.Mine.Empty() || !t.Theirs.Empty()):
		emphasis = kit.Main
	}
	desk.SendButton(c.About(fmt.Sprint(t.Revision)), "accept", label, r, emphasis, &game.AcceptTrade{Revision: t.Revision}, v)
}

// editing reports whether the window shows a number, or has sent an offer, that the trade does not have yet.
func (w *window) editing(v *desk.View) bool {
	return w.gold.pending() || offerAwaited(v) || slices.ContainsFunc(v.Trade.Mine.Goods, func(g game.TradeGoods) bool {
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

// drawNote draws the lines of a text that fit in r, and has the whole of a longer one in a tooltip.
func drawNote(c kit.Canvas, name string, r gmath.Rect, text string, style kit.Style) {
	height, room := c.ParagraphHeight(text, r.Width(), style), math.Floor(r.Height()/style.LineHeight())*style.LineHeight()
	shown := kit.Box(r.Min.X, r.Center().Y-min(height, room)/2, r.Width(), min(height, room))
	c.Clipped(shown).Paragraph(text, shown.Min, r.Width(), style)
	if height > room {
		c.Tooltip(c.Region(name, r), text)
	}
}
