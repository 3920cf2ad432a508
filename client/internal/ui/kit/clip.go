package kit

import "github.com/quasilyte/gmath"

// Marks are cut to their clips here, not by drawing on a sub-image: that would
// end a batch, and on the window itself Ebitengine turns it upside down.

// clipPatch cuts a stretched picture, whose area from goes to the area to.
func clipPatch(to, from, clip gmath.Rect) (cutTo, cutFrom gmath.Rect) {
	cutTo.Min = gmath.Vec{X: max(to.Min.X, clip.Min.X), Y: max(to.Min.Y, clip.Min.Y)}
	cutTo.Max = gmath.Vec{X: min(to.Max.X, clip.Max.X), Y: min(to.Max.Y, clip.Max.Y)}
	if cutTo.IsEmpty() {
		return gmath.Rect{}, gmath.Rect{}
	}
	source := func(p gmath.Vec) gmath.Vec { return from.Min.Add(p.Sub(to.Min).Mul(from.Size()).Div(to.Size())) }
	return cutTo, gmath.Rect{Min: source(cutTo.Min), Max: source(cutTo.Max)}
}

// clipPolygon returns the part of a convex polygon that lies in clip.
func clipPolygon(corners []gmath.Vec, clip gmath.Rect) []gmath.Vec {
	for _, edge := range [...]struct{ on, inwards gmath.Vec }{
		{clip.Min, gmath.Vec{X: 1}}, {clip.Min, gmath.Vec{Y: 1}}, {clip.Max, gmath.Vec{X: -1}}, {clip.Max, gmath.Vec{Y: -1}},
	} {
		var kept []gmath.Vec
		for i, p := range corners {
			q := corners[(i+1)%len(corners)]
			pIn, qIn := p.Sub(edge.on).Dot(edge.inwards), q.Sub(edge.on).Dot(edge.inwards)
			if pIn >= 0 {
				kept = append(kept, p)
			}
			if pIn*qIn < 0 {
				kept = append(kept, p.LinearInterpolate(q, pIn/(pIn-qIn)))
			}
		}
		corners = kept
	}
	return corners
}
