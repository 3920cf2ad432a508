package kit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/quasilyte/gmath"
)

// TextArea is a TextField for one paragraph, which it wraps. It scrolls to follow the caret.
func (c Canvas) TextArea(name string, r gmath.Rect, f *Field) {
	inner := Inset(r, fieldPadding)
	if aimed, selecting := c.aimAtField(name, r, f); aimed {
		at := c.Cursor().Sub(inner.Min)
		f.moveTo(c.wrapped(f.runes, inner.Width()).placeAt(int((at.Y+f.shift)/Style{}.LineHeight()), at.X), selecting)
	}
	if c.HasFocus(name) {
		c.typeInto(f)
		c.moveByRow(f, inner.Width())
	}

	focused, composing := c.HasFocus(name), []rune(nil)
	if c.fieldFrame(r, focused); focused {
		composing = []rune(c.Input.Composing)
	}
	if len(f.runes)+len(composing) == 0 {
		c.Paragraph(f.Placeholder, inner.Min, inner.Width(), Style{Color: Alpha(Muted, 0.7)})
	}
	c.Clipped(Inset(inner, -2)).editedRows(f, composing, inner, focused)
}

// fieldRows is a field's text, wrapped. A row has the spaces at which it was broken.
type fieldRows []fieldRow

type fieldRow struct {
	fieldLine
	// first is the place in the whole text at which it starts.
	first int
}

func (c Canvas) wrapped(runes []rune, width float64) (rows fieldRows) {
	rest, first := string(runes), 0
	lines := c.Wrap(rest, width, Style{})
	for _, line := range lines[:max(0, len(lines)-1)] {
		after := strings.TrimLeft(rest[len(line):], " ")
		count := utf8.RuneCountInString(rest[:len(rest)-len(after)])
		rows = append(rows, fieldRow{c.fieldLine(runes[first:first+count], Style{}), first})
		rest, first = after, first+count
	}
	return append(rows, fieldRow{c.fieldLine(runes[first:], Style{}), first})
}

// locate returns the row of a place, and how far along it the place is.
func (rows fieldRows) locate(place int) (row int, x float64) {
	for row+1 < len(rows) && rows[row+1].first <= place {
		row++
	}
	return row, rows[row].caret(place - rows[row].first)
}

func (rows fieldRows) placeAt(row int, x float64) int {
	row = gmath.Clamp(row, 0, len(rows)-1)
	place := rows[row].first + rows[row].placeAt(x)
	if row+1 < len(rows) && rows[row].runes[len(rows[row].runes)-1] == ' ' {
		place = min(place, rows[row+1].first-1) // after the space is on the next row
	}
	return place
}

func (c Canvas) moveByRow(f *Field, width float64) {
	for _, stroke := range c.Input.Strokes {
		if step := int(arrows[stroke.Key].Y); step != 0 && !stroke.Pad {
			c.TakeKey(stroke.Key)
			rows := c.wrapped(f.runes, width)
			row, x := rows.locate(f.caret)
			f.moveTo(rows.placeAt(row+step, x), stroke.Shift)
		}
	}
}

func (c Canvas) editedRows(f *Field, composing []rune, inner gmath.Rect, focused bool) {
	rows, height := c.wrapped(slices.Insert(slices.Clone(f.runes), f.caret, composing...), inner.Width()), Style{}.LineHeight()
	caretRow, caret := rows.locate(f.caret + len(composing))
	top := float64(caretRow) * height
	f.shift = max(0, min(gmath.Clamp(f.shift, top+height-inner.Height(), top), float64(len(rows))*height-inner.Height()))

	from, to := f.selection()
	if len(composing) > 0 {
		from, to = f.caret, f.caret+len(composing)
	}
	for i, row := range rows {
		band := Box(inner.Min.X, inner.Min.Y+float64(i)*height-f.shift, inner.Width(), height)
		if from, to := max(from-row.first, 0), min(to-row.first, len(row.runes)); focused && from < to {
			for _, selected := range row.boxes(from, to, band) {
				c.Fill(selected, 2, Alpha(Mana, 0.6))
			}
		}
		c.write(row.drawn, band, Style{})
	}
	if focused {
		c.drawCaret(f, Box(inner.Min.X+min(caret, inner.Width()), inner.Min.Y+top-f.shift, 1.5, height))
	}
}
