package app

import (
	"cmp"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

const (
	cardWidth  = 420
	cardMargin = 20
	cardGap    = 10
	mastHeight = 108
	// stageRim is kept free at the sides of the screen, and problemHeight under the card.
	stageRim      = 12
	problemHeight = 50
)

// drawStage draws the mast above a body of some width, in the middle of the screen. Where they do
// not fit, a mouse gets them smaller, and fingers and phones get them narrower and scrolling.
func (l *logIn) drawStage(c kit.Canvas, width float64, body kit.Rows) {
	screen, reflows := c.Size(), c.Input.Fingers || c.Compact()
	if reflows {
		width = min(width, screen.X-2*stageRim)
	}
	height := mastHeight + c.HeightOf(width, cardGap, body)
	if !c.Compact() {
		height += problemHeight
	}
	if !reflows {
		scale := min(1, screen.X/(width+2*stageRim), screen.Y/(height+stageRim))
		c, screen = c.At(gmath.Vec{}, scale), screen.Divf(scale)
	}
	c.Page("page", kit.Middle(gmath.Rect{Max: screen}, width, screen.Y), cardGap, &l.scroll, func(c kit.Canvas, col *kit.Column) {
		col.Skip(max(0, screen.Y-height) / 2)
		// The problem hangs under the card, so that the form does not jump. A phone has room for it only in the mast's place.
		problem := l.shownProblem()
		if c.Compact() && problem != "" {
			col.Skip(max(0, mastHeight-cardGap-c.HeightOf(width, 0, problemRows(problem))))
			problemRows(problem)(c, col)
		} else {
			l.drawMast(c, col.Next(mastHeight-cardGap))
		}
		if body(c, col); !c.Compact() && problem != "" {
			problemRows(problem)(c, col)
		}
	})
}

func (l *logIn) shownProblem() string {
	if l.attempt != nil {
		return ""
	}
	return cmp.Or(l.problem, l.logoutNotice(), l.preview.result().problem)
}

func problemRows(problem string) kit.Rows {
	return func(c kit.Canvas, col *kit.Column) {
		const margin = 10
		style := kit.Style{Color: kit.Danger, Align: kit.Centre}
		r := col.Next(c.ParagraphHeight(problem, col.Width()-2*margin, style) + 2*margin)
		c.Plate(r)
		c.Outline(r, 10, 1.5, kit.Danger)
		c.Text(kit.NewColumn(kit.Inset(r, margin), 0), problem, style)
	}
}

// card returns rows that stand on the panel "card".
func card(rows kit.Rows) kit.Rows {
	return func(c kit.Canvas, col *kit.Column) {
		margin := float64(cardMargin)
		if c.Compact() {
			margin = 12
		}
		r := col.Next(c.HeightOf(col.Width()-2*margin, cardGap, rows) + 2*margin)
		c.Panel("card", r)
		rows(c, kit.NewColumn(kit.Inset(r, margin), cardGap))
	}
}
