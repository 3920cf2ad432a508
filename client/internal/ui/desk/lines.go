package desk

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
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
