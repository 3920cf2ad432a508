package terrain

import "github.com/quasilyte/gmath"

// Inside reports whether p lies over area, which is in blocks. An area holds
// its north and west edges only, so neighbours never share a point.
func Inside(area gmath.Rect, p Point) bool {
	v := p.Vec()
	return v.X >= area.Min.X && v.X < area.Max.X && v.Y >= area.Min.Y && v.Y < area.Max.Y
}

// Connected reports whether one can walk straight from area a into area b.
func (g *Grid) Connected(a, b gmath.Rect) bool {
	// Only the tiles of a that lie within a block of b can be a doorway.
	for y := int32(max(a.Min.Y, b.Min.Y-1)); float64(y) < min(a.Max.Y, b.Max.Y+1); y++ {
		for x := int32(max(a.Min.X, b.Min.X-1)); float64(x) < min(a.Max.X, b.Max.X+1); x++ {
			if here := (tile{x, y}); !Inside(a, here.centre(0)) || g.at(here) != None {
				continue
			}
			for _, d := range neighbours[:4] {
				if next := (tile{x + d.x, y + d.y}); Inside(b, next.centre(0)) && g.at(next) == None {
					return true
				}
			}
		}
	}
	return false
}
