package sheet

import (
	"image"
	"math"

	"github.com/wildbond/wildbond/shared/content"
)

// RPG Maker's sheets, in columns and rows. Its own files tell the first two apart
// by a $ in the name, which an id cannot have.
var (
	eightCharacters = image.Pt(12, 8)
	oneCharacter    = image.Pt(3, 4)
	xpCharacter     = image.Pt(4, 4)
	rpgMakerShapes  = []image.Point{eightCharacters, oneCharacter, xpCharacter}
)

func evenGrid(size, shape image.Point) (g grid, divides bool) {
	return grid{cell: image.Pt(size.X/shape.X, size.Y/shape.Y), columns: shape.X, rows: shape.Y}, size.X%shape.X == 0 && size.Y%shape.Y == 0
}

func cutRPGMaker(s content.Sheet, pixels *image.NRGBA) (c cutting, err *Error) {
	g, err := rpgMakerGrid(s, pixels)
	if err != nil {
		return c, err
	}
	shape, index := image.Pt(g.columns, g.rows), or(s.Index, 0)
	if index > 0 && shape != eightCharacters {
		return c, faultIn("index", "the picture holds one character, in %s frames of %s px; remove the index", by(shape), by(g.cell))
	}
	idle, walk := 1, []int{0, 1, 2, 1}
	if shape == xpCharacter {
		idle, walk = 0, []int{0, 1, 2, 3}
	}
	for row, d := range [...]content.Direction{down, left, right, up} {
		first := (index/4*4+row)*g.columns + index%4*3
		if steps := g.clip(first, 150, walk...); len(steps.painted(pixels)) > 0 {
			c.clips[content.ActionIdle][d], c.clips[content.ActionWalk][d] = g.clip(first, 150, idle), steps
		}
	}
	if firstOf(c.clips[content.ActionWalk][:]...) == nil {
		return c, faultIn("index", "character %d of the sheet is blank", index)
	}
	switch side := min(g.cell.X, g.cell.Y); {
	case side < 32:
		c.tile = 16
	case shape != xpCharacter && (side%48 == 0 || side > 96):
		c.tile = 48
	default:
		c.tile = 32
	}
	c.cell = g.cell
	return c, nil
}

// rpgMakerGrid goes by where the figures lie, since many sizes divide in more than one way.
func rpgMakerGrid(s content.Sheet, pixels *image.NRGBA) (best grid, err *Error) {
	const (
		// clean is the damage up to which cuts run between figures, though some touch.
		clean    = 0.3
		smallest = 8
	)
	size, written, seams, least := pixels.Rect.Size(), s.Width != nil || s.Height != nil, seamsOf(pixels), math.Inf(1)
	for _, shape := range rpgMakerShapes {
		g, divides := evenGrid(size, shape)
		if !divides || g.cell != image.Pt(or(s.Width, g.cell.X), or(s.Height, g.cell.Y)) || !written && min(g.cell.X, g.cell.Y) < smallest {
			continue
		}
		damage := seams.damage(g)
		// The cuts of the other shapes are among these, so they would be clean too.
		if shape == eightCharacters && damage < clean {
			return g, nil
		}
		if cost := damage + 0.1*math.Abs(math.Log(float64(g.cell.X)/float64(g.cell.Y))); cost < least {
			best, least = g, cost
		}
	}
	switch {
	case best.columns > 0:
		return best, nil
	case written:
		return best, faultIn("width", "the picture is %s px, which is not 3 × 4, 4 × 4 or 12 × 8 frames of this size", by(size))
	}
	return best, faultIn("layout", "the picture is %s px, which does not divide into RPG Maker's 3 × 4, 4 × 4 or 12 × 8 frames; try the layout grid", by(size))
}

// seams counts, for the line before each column and each row, the pixels whose paint runs across it.
type seams struct{ columns, rows []int }

func seamsOf(pixels *image.NRGBA) seams {
	s := seams{make([]int, pixels.Rect.Dx()), make([]int, pixels.Rect.Dy())}
	for y := range s.rows {
		for x := range s.columns {
			if c := pixels.NRGBAAt(x, y); c.A > 0 {
				if c == pixels.NRGBAAt(x-1, y) {
					s.columns[x]++
				}
				if c == pixels.NRGBAAt(x, y-1) {
					s.rows[y]++
				}
			}
		}
	}
	return s
}

// damage is 0 if a grid's lines cut no paint, and about 1 if they cut as much as any lines would.
func (s seams) damage(g grid) float64 {
	along := func(lines []int, pitch int) float64 {
		all, cut := 1, 0
		for i, n := range lines {
			if all += n; i%pitch == 0 {
				cut += n
			}
		}
		return float64(cut*len(lines)) / float64(all*(len(lines)/pitch-1))
	}
	return max(along(s.columns, g.cell.X), along(s.rows, g.cell.Y))
}

// Resembles returns the layout that a PNG seems to have, or "" for a plain picture.
func Resembles(data []byte) content.SheetLayout {
	pixels, err := decode(data)
	if err != nil || pixels.Opaque() {
		return ""
	}
	size, seams := pixels.Rect.Size(), seamsOf(pixels)
	// parted reports whether each of some rows starts with three figures that stand apart.
	parted := func(g grid, firstRow int) bool {
		for n := range 12 {
			if inkIn(pixels, g.area((firstRow+n/3)*g.columns+n%3)).Empty() {
				return false
			}
		}
		return seams.damage(g) < 0.15
	}
	if g, walkRow, ok := lpcGrid(size); ok && parted(g, walkRow) {
		return content.SheetLPC
	}
	for _, shape := range rpgMakerShapes {
		if g, divides := evenGrid(size, shape); divides && min(g.cell.X, g.cell.Y) >= 12 && parted(g, 0) {
			return content.SheetRPGMaker
		}
	}
	return ""
}
