package desk

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// TakeFooter takes a row from the bottom of a column, writes a note on its left, and returns the place of a button on its right.
func TakeFooter(c kit.Canvas, col *kit.Column, note string, style kit.Style) gmath.Rect {
	const buttonWidth, gap = 130, 8
	width := col.Width() - buttonWidth - gap
	height := c.ParagraphHeight(note, width, style)
	row := kit.NewRow(col.Last(max(height, c.Target(32))), gap)
	c.Paragraph(note, kit.Middle(row.Next(width), width, height).Min, width, style)
	return kit.Middle(row.Rest(), buttonWidth, c.Target(32))
}
