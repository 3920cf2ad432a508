package hud

import (
	"image/color"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// roundRim is the width of a round socket's rim as a share of its own: just enough to hide the corners of a square icon.
const roundRim = 0.11

// socket is the place of a bar's button: square for a mouse, and round for a thumb.
type socket struct {
	gmath.Rect
	round bool
}

// disc returns what is drawn of a round socket. Its neighbours' touch, so that no tap falls between them.
func (s socket) disc() gmath.Rect { return kit.Inset(s.Rect, 1) }

// face returns where the picture goes.
func (s socket) face() gmath.Rect {
	if s.round {
		return kit.Inset(s.disc(), s.disc().Height()*roundRim)
	}
	return s.Rect
}

func (s socket) radius() float64 {
	if s.round {
		return s.Height()
	}
	return s.Height() / 6
}

// drawRim goes over the picture.
func (s socket) drawRim(c kit.Canvas) {
	if s.round {
		c.Outline(s.disc(), s.radius(), s.disc().Height()*roundRim+0.5, kit.Slate)
		c.Outline(s.disc(), s.radius(), 1.5, kit.Alpha(kit.Paper, 0.55))
	}
}

// drawPlate is the background of a button that has no picture of its own.
func (s socket) drawPlate(c kit.Canvas, tint color.NRGBA) {
	if c.Fill(s.disc(), s.radius(), tint); !s.round {
		c.Outline(s.disc(), s.radius(), 1, kit.Alpha(kit.White, 0.2))
	}
}

// drawGlow marks a button that is under way, or is the one to use.
func (s socket) drawGlow(c kit.Canvas, width float64) {
	c.Outline(kit.Inset(s.Rect, -1), s.radius()+2, width, kit.Gold)
}

// thumbSockets divides a box into round sockets that a thumb can hit, at least n of them. The first
// is at the bottom right, and they go along the box's shorter side if it has room for two.
func thumbSockets(size gmath.Vec, n int) (sockets []socket) {
	const roomy = 47
	columns, rows := max(1, int(size.X/roomy)), max(1, int(size.Y/roomy))
	for columns*rows < n {
		if size.X/float64(columns+1) > size.Y/float64(rows+1) {
			columns++
		} else {
			rows++
		}
	}
	side := min(size.X/float64(columns), size.Y/float64(rows))
	for i := range columns * rows {
		column, row := i/rows, i%rows
		if rows > columns {
			column, row = i%columns, i/columns
		}
		sockets = append(sockets, socket{kit.Box(size.X-float64(column+1)*side, size.Y-float64(row+1)*side, side, side), true})
	}
	return sockets
}
