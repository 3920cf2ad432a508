package terrain

import "github.com/quasilyte/gmath"

// WalksTo returns a test for whether somebody on foot can get from a place into
// one of the areas. It visits every tile that they can, so it is too slow for a tick.
func (g *Grid) WalksTo(areas []gmath.Rect) func(from Point) bool {
	reached := make([]bool, len(g.cells))
	var open []tile
	visit := func(t tile) {
		if g.at(t) == None && !reached[t.y*g.width+t.x] {
			reached[t.y*g.width+t.x], open = true, append(open, t)
		}
	}
	for _, area := range areas {
		for y := int32(area.Min.Y); float64(y) < area.Max.Y; y++ {
			for x := int32(area.Min.X); float64(x) < area.Max.X; x++ {
				visit(tile{x, y})
			}
		}
	}
	for len(open) > 0 {
		here := open[len(open)-1]
		open = open[:len(open)-1]
		for _, d := range neighbours[:4] {
			visit(tile{here.x + d.x, here.y + d.y})
		}
	}
	return func(from Point) bool {
		t := from.tile()
		return g.at(t) == None && reached[t.y*g.width+t.x]
	}
}
