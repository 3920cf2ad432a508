package light

import (
	"image"
	"math"

	"github.com/quasilyte/gmath"
)

// Field is the light on a screen, kept at the corners of square cells. Places are in the screen's pixels.
type Field struct {
	sky  Tint
	cell int
	// origin is the first corner, and size counts corners.
	origin, size image.Point
	corners      []Tint
}

// Reset leaves only the sky on a screen. The cells are fixed to the map, whose
// pixel at the screen's top left is corner, so that light keeps still as the view moves.
func (f *Field) Reset(sky Tint, corner, screen image.Point, cell int) {
	f.sky, f.cell = sky, cell
	f.origin = image.Point{}.Sub(corner.Mod(image.Rect(0, 0, cell, cell)))
	f.size = screen.Div(cell).Add(image.Pt(3, 3))
	f.corners = f.corners[:0]
	for range f.size.X * f.size.Y {
		f.corners = append(f.corners, sky)
	}
}

// Sky is the tint that Reset was given.
func (f *Field) Sky() Tint { return f.sky }

// Shine adds a pool of light, which fades from a strength of up to 1 to nothing at its radius.
func (f *Field) Shine(centre gmath.Vec, radius float64, tint Tint, strength float32) {
	centre, radius = centre.Sub(gmath.VecFromStd(f.origin)).Divf(float64(f.cell)), radius/float64(f.cell)
	left, right := max(0, int(math.Ceil(centre.X-radius))), min(f.size.X-1, int(centre.X+radius))
	for y := max(0, int(math.Ceil(centre.Y-radius))); y <= min(f.size.Y-1, int(centre.Y+radius)); y++ {
		for x := left; x <= right; x++ {
			dx, dy := float64(x)-centre.X, float64(y)-centre.Y
			if near := float32(1 - (dx*dx+dy*dy)/(radius*radius)); near > 0 {
				at := &f.corners[y*f.size.X+x]
				*at = at.Towards(tint, strength*near*near*near)
			}
		}
	}
}

// At returns the light at a place. Off the screen it is that of the nearest edge.
func (f *Field) At(p gmath.Vec) Tint {
	x := gmath.Clamp((p.X-float64(f.origin.X))/float64(f.cell), 0, float64(f.size.X)-1.001)
	y := gmath.Clamp((p.Y-float64(f.origin.Y))/float64(f.cell), 0, float64(f.size.Y)-1.001)
	i, across := int(y)*f.size.X+int(x), float32(x-float64(int(x)))
	top, bottom := f.corners[i].Towards(f.corners[i+1], across), f.corners[i+f.size.X].Towards(f.corners[i+f.size.X+1], across)
	return top.Towards(bottom, float32(y-float64(int(y))))
}

// AppendPatches cuts what is on the screen of an area into rectangles across which the
// light changes evenly. What only the sky lights is kept in few pieces.
func (f *Field) AppendPatches(patches []image.Rectangle, area image.Rectangle) []image.Rectangle {
	area = area.Intersect(image.Rectangle{Max: f.size.Sub(image.Pt(1, 1)).Mul(f.cell)}.Add(f.origin))
	if area.Empty() {
		return patches
	}
	first, last := area.Min.Sub(f.origin).Div(f.cell), area.Max.Sub(f.origin).Sub(image.Pt(1, 1)).Div(f.cell)
	rowWasDark := false
	for y := first.Y; y <= last.Y; y++ {
		rowStart, wasDark := len(patches), false
		for x := first.X; x <= last.X; x++ {
			patch, dark := image.Rect(x*f.cell, y*f.cell, (x+1)*f.cell, (y+1)*f.cell).Add(f.origin).Intersect(area), f.isDark(x, y)
			if dark && wasDark {
				patches[len(patches)-1].Max.X = patch.Max.X
			} else {
				patches = append(patches, patch)
			}
			wasDark = dark
		}
		rowIsDark := wasDark && len(patches) == rowStart+1
		if rowIsDark && rowWasDark {
			patches[rowStart-1].Max.Y = patches[rowStart].Max.Y
			patches = patches[:rowStart]
		}
		rowWasDark = rowIsDark
	}
	return patches
}

func (f *Field) isDark(x, y int) bool {
	i := y*f.size.X + x
	return f.corners[i] == f.sky && f.corners[i+1] == f.sky && f.corners[i+f.size.X] == f.sky && f.corners[i+f.size.X+1] == f.sky
}
