package kit

import (
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"
)

// Canvas is a place to draw, in logical pixels, with its own origin, scale and
// opacity. Everything is rasterised at its final size and snapped to device
// pixels, so it is sharp at any scale.
type Canvas struct {
	*UI
	prefix, subject string
	// origin and clip are in device pixels.
	origin gmath.Vec
	clip   gmath.Rect
	// reach is the clip as it would be if every scroll area showed all its contents.
	reach   gmath.Rect
	scroll  *Scroll
	scale   float64
	opacity float64
}

// Box returns a rectangle from its corner and size.
func Box(x, y, width, height float64) gmath.Rect {
	return gmath.Rect{Min: gmath.Vec{X: x, Y: y}, Max: gmath.Vec{X: x + width, Y: y + height}}
}

// Inset shrinks a rectangle on every side.
func Inset(r gmath.Rect, by float64) gmath.Rect {
	return Box(r.Min.X+by, r.Min.Y+by, r.Width()-2*by, r.Height()-2*by)
}

// Named returns a canvas whose controls' names start with name and a dot.
func (c Canvas) Named(name string) Canvas {
	c.prefix += name + "."
	return c
}

// Root returns the canvas of the whole screen.
func (u *UI) Root() Canvas { return u.root }

// At returns a canvas with its origin at p, magnified by scale.
func (c Canvas) At(p gmath.Vec, scale float64) Canvas {
	c.origin = c.point(p)
	c.scale *= scale
	return c
}

// Faded returns a canvas that is less opaque, by a factor from 0 to 1.
func (c Canvas) Faded(opacity float64) Canvas {
	c.opacity *= gmath.Clamp(opacity, 0, 1)
	return c
}

// Clipped returns a canvas that neither draws nor takes the mouse outside r.
func (c Canvas) Clipped(r gmath.Rect) Canvas {
	c.clip, c.reach = c.visible(r), gmath.RectFromStd(c.device(r).ToStd().Intersect(c.reach.ToStd()))
	return c
}

// Cursor returns the mouse's place on this canvas.
func (c Canvas) Cursor() gmath.Vec { return c.Input.Cursor.Sub(c.origin).Divf(c.scale) }

// Logical returns an area of device pixels, such as a Control's, on this canvas.
func (c Canvas) Logical(r gmath.Rect) gmath.Rect {
	return gmath.Rect{Min: r.Min.Sub(c.origin).Divf(c.scale), Max: r.Max.Sub(c.origin).Divf(c.scale)}
}

// Device returns a place on this canvas in device pixels.
func (c Canvas) Device(p gmath.Vec) gmath.Vec { return c.origin.Add(p.Mulf(c.scale)) }

// OnScreen returns an area of this canvas on the root canvas.
func (c Canvas) OnScreen(r gmath.Rect) gmath.Rect { return c.root.Logical(c.device(r)) }

// Pixels returns a logical length in device pixels: the size to ask a picture for.
func (c Canvas) Pixels(length float64) int { return max(1, int(math.Round(length*c.scale))) }

func (c Canvas) point(p gmath.Vec) gmath.Vec {
	return gmath.Vec{X: math.Round(c.origin.X + p.X*c.scale), Y: math.Round(c.origin.Y + p.Y*c.scale)}
}

func (c Canvas) device(r gmath.Rect) gmath.Rect {
	return gmath.Rect{Min: c.point(r.Min), Max: c.point(r.Max)}
}

func (c Canvas) visible(r gmath.Rect) gmath.Rect {
	return gmath.RectFromStd(c.device(r).ToStd().Intersect(c.clip.ToStd()))
}

// Fill draws a rounded rectangle. A radius of half its side makes a circle.
func (c Canvas) Fill(r gmath.Rect, radius float64, tint color.NRGBA) { c.Outline(r, radius, 0, tint) }

// Outline draws a line of some width just inside a rounded rectangle.
func (c Canvas) Outline(r gmath.Rect, radius, width float64, tint color.NRGBA) {
	area := c.device(r)
	if area.IsEmpty() {
		return
	}
	s := shape{radius: min(int(math.Round(radius*c.scale)), int(min(area.Width(), area.Height())/2))}
	if side := area.Width(); side == area.Height() && side <= maxDot {
		s.dot = int(side)
	}
	if width > 0 {
		s.line = max(1, math.Round(width*c.scale*2)/2)
	}
	c.add(mark{kind: shapeMark, area: area, shape: s}, tint)
}

// Picture draws an image pixel for pixel in the middle of r, multiplied by
// tint. A nil image, which is one that has not arrived yet, draws nothing.
func (c Canvas) Picture(image *ebiten.Image, r gmath.Rect, tint color.NRGBA) {
	if image != nil {
		c.add(mark{kind: pictureMark, area: c.device(r), image: image}, tint)
	}
}

// Icon draws a picture of assets/ui, such as "icons/tame.svg", as high as r.
func (c Canvas) Icon(path string, r gmath.Rect, tint color.NRGBA) {
	c.Picture(c.Art.Builtin(path, c.Pixels(r.Height())), r, tint)
}

func (c Canvas) add(m mark, tint color.NRGBA) {
	m.clip, m.tint = c.clip, Alpha(tint, c.opacity)
	if m.tint.A > 0 && !m.clip.IsEmpty() {
		c.marks = append(c.marks, m)
	}
}
