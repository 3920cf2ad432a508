package scene

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"
)

// sheet is a grid of tinted points that is drawn as one mesh. It is kept for its memory.
type sheet struct {
	corners []ebiten.Vertex
	indices []uint16
}

// pin adds a point, in device pixels, to the sheet's last row.
func (c *canvas) pin(at gmath.Vec, tint ebiten.ColorScale) {
	middle := float64(c.marks[markDot].Bounds().Dx()) / 2
	c.sheet.corners = append(c.sheet.corners, vertex(at, xy(middle, middle), tint))
}

// drawSheet draws the points that have been pinned, as rows of a length, and forgets them.
func (c *canvas) drawSheet(length int) {
	s, next := &c.sheet, uint16(length)
	for i := range uint16(len(s.corners)) - next {
		if (i+1)%next != 0 {
			s.indices = append(s.indices, i, i+1, i+next, i+1, i+next, i+next+1)
		}
	}
	c.mesh(s.corners, s.indices, c.marks[markDot])
	s.corners, s.indices = s.corners[:0], s.indices[:0]
}

// stroke draws a smooth line through places in blocks, width logical pixels wide.
// It is closed if it ends where it starts.
func (c *canvas) stroke(places []gmath.Vec, width float64, tint ebiten.ColorScale) {
	var unseen ebiten.ColorScale
	unseen.ScaleAlpha(0)
	last, half := len(places)-1, width*c.scale/2
	closed := places[0].DistanceTo(places[last]) < 1e-6
	for i, place := range places {
		before, after := places[max(i-1, 0)], places[min(i+1, last)]
		if closed && (i == 0 || i == last) {
			before, after = places[last-1], places[1]
		}
		in, out := place.Sub(before).Normalized(), after.Sub(place).Normalized()
		along := in.Add(out).Normalized()
		// A mitre keeps the width round a corner, up to a point.
		across := xy(-along.Y, along.X).Divf(max(0.5, along.Dot(in), along.Dot(out)))
		at := c.camera.Exact(place)
		c.pin(at.Sub(across.Mulf(half+0.5)), unseen)
		c.pin(at.Sub(across.Mulf(half-0.5)), tint)
		c.pin(at.Add(across.Mulf(half-0.5)), tint)
		c.pin(at.Add(across.Mulf(half+0.5)), unseen)
	}
	c.drawSheet(4)
}
