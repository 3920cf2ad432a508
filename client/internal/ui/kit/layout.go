package kit

import "github.com/quasilyte/gmath"

// Column hands out the rows of a rectangle, from its top or its bottom, with a gap between them.
type Column struct {
	rest     gmath.Rect
	top, gap float64
}

// NewColumn returns a column that fills r.
func NewColumn(r gmath.Rect, gap float64) *Column { return &Column{r, r.Min.Y, gap} }

// Next takes a row from the top.
func (c *Column) Next(height float64) gmath.Rect {
	r := Box(c.rest.Min.X, c.rest.Min.Y, c.Width(), height)
	c.rest.Min.Y += height + c.gap
	return r
}

// Last takes a row from the bottom.
func (c *Column) Last(height float64) gmath.Rect {
	r := Box(c.rest.Min.X, c.rest.Max.Y-height, c.Width(), height)
	c.rest.Max.Y -= height + c.gap
	return r
}

// Skip leaves more room before the next row, or less if height is negative.
func (c *Column) Skip(height float64) { c.rest.Min.Y += height }

// Rest returns what has not been taken.
func (c *Column) Rest() gmath.Rect { return c.rest }

// Width returns that of every row.
func (c *Column) Width() float64 { return c.rest.Width() }

// Used returns the height of the rows that were taken from the top.
func (c *Column) Used() float64 { return max(0, c.rest.Min.Y-c.gap-c.top) }

// Row takes a row from the top, to be divided further.
func (c *Column) Row(height, gap float64) *Row { return NewRow(c.Next(height), gap) }

// Grid takes n cells of some height: as many across as are at least leastWidth wide, and together as wide as the column.
func (c *Column) Grid(n int, leastWidth, height, gap float64) []gmath.Rect {
	across := max(1, int((c.Width()+gap)/(leastWidth+gap)))
	return c.cells(n, across, height, gap)
}

// Squares is a Grid of cells that are as high as they are wide.
func (c *Column) Squares(n int, leastSide, gap float64) []gmath.Rect {
	across := max(1, int((c.Width()+gap)/(leastSide+gap)))
	return c.cells(n, across, (c.Width()+gap)/float64(across)-gap, gap)
}

func (c *Column) cells(n, across int, height, gap float64) (cells []gmath.Rect) {
	if n == 0 {
		return nil
	}
	rows := NewColumn(c.Next(float64((n+across-1)/across)*(height+gap)-gap), gap)
	for len(cells) < n {
		cells = append(cells, rows.Row(height, gap).Even(across)...)
	}
	return cells[:n]
}

// Flow takes a cell for each width, in as few rows as hold them, shared out evenly. The cells of a row widen to fill it.
func (c *Column) Flow(height, gap float64, widths ...float64) (cells []gmath.Rect) {
	fitting := func(widths []float64) int {
		n, taken := 1, widths[0]
		for ; n < len(widths) && taken+gap+widths[n] <= c.Width(); n++ {
			taken += gap + widths[n]
		}
		return n
	}
	for len(widths) > 0 {
		rows := 0
		for rest := widths; len(rest) > 0; rest = rest[fitting(rest):] {
			rows++
		}
		n := min(fitting(widths), (len(widths)+rows-1)/rows)
		cells, widths = append(cells, c.Row(height, gap).Split(widths[:n]...)...), widths[n:]
	}
	return cells
}

// Row hands out the cells of a rectangle, from its left or its right, with a gap between them.
type Row struct {
	rest gmath.Rect
	gap  float64
}

// NewRow returns a row that fills r.
func NewRow(r gmath.Rect, gap float64) *Row { return &Row{r, gap} }

// Next takes a cell from the left.
func (r *Row) Next(width float64) gmath.Rect {
	cell := Box(r.rest.Min.X, r.rest.Min.Y, width, r.rest.Height())
	r.rest.Min.X += width + r.gap
	return cell
}

// Last takes a cell from the right.
func (r *Row) Last(width float64) gmath.Rect {
	cell := Box(r.rest.Max.X-width, r.rest.Min.Y, width, r.rest.Height())
	r.rest.Max.X -= width + r.gap
	return cell
}

// Rest returns what has not been taken.
func (r *Row) Rest() gmath.Rect { return r.rest }

// Split takes the rest, as cells whose widths are in proportion to weights.
func (r *Row) Split(weights ...float64) []gmath.Rect {
	room, total := r.rest.Width()-r.gap*float64(len(weights)-1), 0.0
	for _, weight := range weights {
		total += weight
	}
	cells := make([]gmath.Rect, len(weights))
	for i, weight := range weights {
		cells[i] = r.Next(room * weight / total)
	}
	return cells
}

// Even takes the rest, as n cells of one width.
func (r *Row) Even(n int) []gmath.Rect {
	width := (r.rest.Width()+r.gap)/float64(n) - r.gap
	cells := make([]gmath.Rect, n)
	for i := range cells {
		cells[i] = r.Next(width)
	}
	return cells
}

// Middle returns a rectangle of some size in the middle of r.
func Middle(r gmath.Rect, width, height float64) gmath.Rect {
	return Box(r.Center().X-width/2, r.Center().Y-height/2, width, height)
}

// Pad shrinks a rectangle by x on the left and right, and by y at the top and bottom.
func Pad(r gmath.Rect, x, y float64) gmath.Rect {
	return Box(r.Min.X+x, r.Min.Y+y, r.Width()-2*x, r.Height()-2*y)
}

// Margins shrinks a rectangle by another amount on each side.
func Margins(r gmath.Rect, left, top, right, bottom float64) gmath.Rect {
	return Box(r.Min.X+left, r.Min.Y+top, r.Width()-left-right, r.Height()-top-bottom)
}

// Text draws a wrapped paragraph as the next row of a column. An empty one takes no room.
func (c Canvas) Text(col *Column, paragraph string, s Style) {
	if paragraph != "" {
		col.Next(c.Paragraph(paragraph, col.rest.Min, col.Width(), s))
	}
}
