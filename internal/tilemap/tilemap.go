// Package tilemap holds what a map shows from image tilesets, and turns it into
// pixels at any scale. It needs no display, so the client and the server draw alike.
package tilemap

import (
	"image"
	"image/color"

	"github.com/quasilyte/gmath"
)

// MaxCells is how many cells the tile layers of one map may hold together.
const MaxCells = 16 << 20

// Art is a map's layers of pictures, as its editor shows them. Places are in blocks.
type Art struct {
	// Painted is set if the map's smooth ground lies beneath. Otherwise Background does.
	Painted    bool
	Background color.NRGBA
	Images     []Image
	Sprites    []Sprite
	// Layers are in paint order.
	Layers []Layer
}

// Image is a published picture.
type Image struct {
	Hash string
	// Size is in the pixels by which frames are cut from it.
	Size image.Point
}

// Sprite is a tile with its size, flips and turn.
type Sprite struct {
	// Frames has at least one.
	Frames []Frame
	// Quad is measured from its cell's top left, or from its object's place.
	Quad Quad
	// Smooth blends neighbouring pixels when it is enlarged. Otherwise they stay square.
	Smooth bool
	// Stands hides whoever is behind it. Otherwise it lies under everybody.
	Stands bool
}

// Frame is one picture of an animation.
type Frame struct {
	Cut
	Millis int
}

// Cut is a rectangle of one of the Images.
type Cut struct {
	Image int
	Area  image.Rectangle
}

// Layer is a grid of tiles, or a list of objects.
type Layer struct {
	// Tint multiplies its colours, and holds its opacity.
	Tint color.NRGBA
	// Above is drawn over everybody who is not flying high.
	Above bool

	// Cells covers Area row by row. Each is 0, or one more than the index of a sprite.
	Cells  []uint16
	Area   image.Rectangle
	Offset gmath.Vec
	// Leftwards and Upwards reverse the order in which columns and rows are drawn.
	Leftwards, Upwards bool

	// Objects are in paint order.
	Objects []Object
	// RepeatX and RepeatY lay each object edge to edge without end.
	RepeatX, RepeatY bool
}

// Object is a sprite placed freely.
type Object struct {
	Sprite int
	At     gmath.Vec
}

// Quad is a parallelogram: where a picture's top left lies, and its top and left edges from there.
type Quad struct{ Corner, Across, Down gmath.Vec }

// At returns the place of a point of the picture, which runs from 0 to 1 each way.
func (q Quad) At(p gmath.Vec) gmath.Vec {
	return q.Corner.Add(q.Across.Mulf(p.X)).Add(q.Down.Mulf(p.Y))
}

// Inverse returns the quad whose At undoes this one's. It is not finite for a quad with no area.
func (q Quad) Inverse() Quad {
	area := q.Across.X*q.Down.Y - q.Across.Y*q.Down.X
	back := Quad{
		Across: gmath.Vec{X: q.Down.Y / area, Y: -q.Across.Y / area},
		Down:   gmath.Vec{X: -q.Down.X / area, Y: q.Across.X / area},
	}
	back.Corner = back.At(q.Corner).Neg()
	return back
}

// Moved returns the quad a way off.
func (q Quad) Moved(by gmath.Vec) Quad { return Quad{q.Corner.Add(by), q.Across, q.Down} }

// Scaled returns the quad in other units.
func (q Quad) Scaled(by gmath.Vec) Quad {
	return Quad{q.Corner.Mul(by), q.Across.Mul(by), q.Down.Mul(by)}
}

// Bounds returns the rectangle that holds it.
func (q Quad) Bounds() gmath.Rect {
	return gmath.Rect{
		Min: q.Corner.Add(gmath.Vec{X: min(q.Across.X, 0) + min(q.Down.X, 0), Y: min(q.Across.Y, 0) + min(q.Down.Y, 0)}),
		Max: q.Corner.Add(gmath.Vec{X: max(q.Across.X, 0) + max(q.Down.X, 0), Y: max(q.Across.Y, 0) + max(q.Down.Y, 0)}),
	}
}

// Square reports whether its edges run along the axes.
func (q Quad) Square() bool {
	return q.Across.Y == 0 && q.Down.X == 0 || q.Across.X == 0 && q.Down.Y == 0
}

// cutAt returns what the sprite shows some milliseconds after its animation began.
func (s *Sprite) cutAt(millis int64) Cut {
	var whole int64
	for _, f := range s.Frames {
		whole += int64(f.Millis)
	}
	if whole > 0 && millis > 0 {
		millis %= whole
		for _, f := range s.Frames {
			if millis -= int64(f.Millis); millis < 0 {
				return f.Cut
			}
		}
	}
	return s.Frames[0].Cut
}
