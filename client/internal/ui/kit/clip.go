package kit

import "github.com/quasilyte/gmath"

// Marks are cut to their clips here, not by drawing on a sub-image: that would
// end a batch, and on the window itself Ebitengine turns it upside down.

// clipStretch cuts one axis of a stretched picture, whose places from go to the places to.
func clipStretch(to, from [4]float64, low, high float64) (cutTo, cutFrom [4]float64) {
	cutTo, cutFrom = to, from
	for i := range to {
		at := gmath.Clamp(to[i], low, high)
		if at == to[i] {
			continue
		}
		cutTo[i] = at
		for j := range len(to) - 1 {
			if to[j] <= at && at <= to[j+1] && to[j] < to[j+1] {
				cutFrom[i] = gmath.Remap(to[j], to[j+1], from[j], from[j+1], at)
			}
		}
	}
	return cutTo, cutFrom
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
