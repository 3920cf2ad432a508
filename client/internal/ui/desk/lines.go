package desk

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Lines is paragraphs that stand one below the other, such as a row's title and its note.
type Lines []kit.TipLine

// Height returns how high they are when wrapped to a width.
func (l Lines) Height(c kit.Canvas, width float64) (height float64) {
	for _, line := range l {
		height += c.ParagraphHeight(line.Text, width, line.Style)
	}
	return height
}

// Draw wraps them, halfway down r.
func (l Lines) Draw(c kit.Canvas, r gmath.Rect) {
	col := kit.NewColumn(kit.Middle(r, r.Width(), l.Height(c, r.Width())), 0)
	for _, line := range l {
		c.Text(col, line.Text, line.Style)
	}
}

// Tell shows a tooltip's lines in a dialog, which stays and scrolls, until "confirm.close" is used.
// The first is its title. stands is as a Prompt's.
func (d *Desk) Tell(lines Lines, stands func(*View) bool) { d.Ask(Prompt{told: lines, Stands: stands}) }

// drawTold reports whether the player has closed it.
func (d *Desk) drawTold(c kit.Canvas, lines Lines) (closed bool) {
	c.Modal()
	c.Dialog(380, 3, &d.promptScroll, func(c kit.Canvas, col *kit.Column) {
		side := c.Target(24)
		head := col.Row(max(side, lines[:1].Height(c, col.Width()-side-8)), 8)
		closed = c.Button("close", "×", kit.Middle(head.Last(side), side, side), kit.Ordinary)
		lines[:1].Draw(c, head.Rest())
		for _, line := range lines[1:] {
			c.Text(col, line.Text, line.Style)
		}
	})
	if !c.HasFocus("close") {
		c.Focus("close")
	}
	return closed
}

// ComparedTip is ItemTip, and how a piece of gear differs from what the player wears.
func ComparedTip(s protocol.Stack, v *View) Lines { return append(ItemTip(s, v), comparison(s, v)...) }
