package barslot

import (
	"image/color"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// roundRim is the width of a round socket's rim as a share of its own: just enough to hide the corners of a square icon.
const roundRim = 0.11

// Socket is the place of a bar's button: square for a mouse, and round for a thumb.
type Socket struct {
	gmath.Rect
	Round bool
}

// Disc returns what is drawn of a round socket. Its neighbours' touch, so that no tap falls between them.
func (s Socket) Disc() gmath.Rect { return kit.Inset(s.Rect, 1) }

// Face returns where the picture goes.
func (s Socket) Face() gmath.Rect {
	if s.Round {
		return kit.Inset(s.Disc(), s.Disc().Height()*roundRim)
	}
	return s.Rect
}

// Radius is that of its corners.
func (s Socket) Radius() float64 {
	if s.Round {
		return s.Height()
	}
	return s.Height() / 6
}

// DrawRim goes over the picture.
func (s Socket) DrawRim(c kit.Canvas) {
	if s.Round {
		c.Outline(s.Disc(), s.Radius(), s.Disc().Height()*roundRim+0.5, kit.Slate)
		c.Outline(s.Disc(), s.Radius(), 1.5, kit.Alpha(kit.Paper, 0.55))
	}
}

// DrawPlate is the background of a button that has no picture of its own.
func (s Socket) DrawPlate(c kit.Canvas, tint color.NRGBA) {
	if c.Fill(s.Disc(), s.Radius(), tint); !s.Round {
		c.Outline(s.Disc(), s.Radius(), 1, kit.Alpha(kit.White, 0.2))
	}
}

// DrawGlow marks a button that is under way, or is the one to use.
func (s Socket) DrawGlow(c kit.Canvas, width float64) {
	c.Outline(kit.Inset(s.Rect, -1), s.Radius()+2, width, kit.Gold)
}

// ThumbSockets divides a box into round sockets that a thumb can hit, at least n of them. The first
// is at the bottom right, and they go along the box's shorter side if it has room for two.
func ThumbSockets(size gmath.Vec, n int) (sockets []Socket) {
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
		sockets = append(sockets, Socket{Rect: kit.Box(size.X-float64(column+1)*side, size.Y-float64(row+1)*side, side, side), Round: true})
	}
	return sockets
}
