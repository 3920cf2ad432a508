package svg

import (
	"image/color"
	"math"
	"slices"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/rasterx"

	"github.com/wildbond/wildbond/internal/svg/dom"
	"github.com/wildbond/wildbond/internal/svg/geom"
	"github.com/wildbond/wildbond/internal/svg/plain"
)

const (
	maxGradientLinks = 16
	// maxStops is as many as there are levels of a colour. A longer list is thinned.
	maxStops = 256
	// stopGap keeps stops apart, since clients of the first release may shuffle those with one offset.
	stopGap = 1e-5
	// farthestFocus is just inside the rim, where SVG 1.1 moves a focus that lies outside.
	farthestFocus = 0.995
)

// gradient is one of the plain form, whose Matrix leads to the grid.
type gradient struct {
	rasterx.Gradient
	clearest, densest float64
}

// gradientElement has what a gradient says, or takes from those that it links to.
type gradientElement struct {
	attributes map[string]string
	transform  geom.Matrix
	stops      []rasterx.GradStop
}

var gradientAttributes = []string{"gradientUnits", "gradientTransform", "spreadMethod", "x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy", "fr"}

func isGradient(e *dom.Element) bool {
	return e != nil && (e.Name == "linearGradient" || e.Name == "radialGradient")
}

func (r *resolver) readGradient(e *dom.Element) *gradientElement {
	if g := r.gradients[e]; g != nil {
		return g
	}
	g := &gradientElement{attributes: map[string]string{}}
	r.gradients[e] = g
	for links := 0; links < maxGradientLinks && isGradient(e) && r.budget.Spend(e.Weight); links, e = links+1, r.doc.Find(e.Href()) {
		for _, name := range gradientAttributes {
			if g.attributes[name] == "" {
				g.attributes[name] = e.Attr(name)
			}
		}
		if g.stops == nil {
			g.stops = r.stops(e)
		}
	}
	g.transform, _ = geom.ParseTransform(g.attributes["gradientTransform"])
	return g
}

func (r *resolver) stops(e *dom.Element) (stops []rasterx.GradStop) {
	last := 0.0
	for _, child := range e.Children {
		if child.Name != "stop" || !r.budget.Spend(child.Weight) {
			continue
		}
		s := r.styleOf(child)
		if s.invalid != nil {
			r.warn(child, badValue, s.invalid.Property, s.invalid.Value)
		}
		c := s.stopColor.color
		if s.stopColor.source == currentColor {
			c = s.color
		}
		offset, _ := parseShare(child.Attr("offset"))
		last = max(last, offset)
		painted := solid(c, s.stopOpacity)
		stops = append(stops, rasterx.GradStop{StopColor: painted.color, Opacity: painted.alpha, Offset: last})
	}
	if n := len(stops); n > maxStops {
		for i := range maxStops {
			stops[i] = stops[i*(n-1)/(maxStops-1)]
		}
		stops = stops[:maxStops]
	}
	return stops
}

// gradient returns the ink that a gradient gives a shape, whose outline is in user space.
func (r *resolver) gradient(e *dom.Element, outline geom.Path, c context) ink {
	written := r.readGradient(e)
	if len(written.stops) == 0 || !r.budget.Spend(16*len(written.stops)+len(outline)) {
		return ink{}
	}
	end := written.stops[len(written.stops)-1]
	flat := ink{color: end.StopColor.(color.NRGBA), alpha: end.Opacity}
	if !slices.ContainsFunc(written.stops, func(s rasterx.GradStop) bool { return s.StopColor != end.StopColor || s.Opacity != end.Opacity }) {
		return flat
	}
	m, space := c.measure(e), c.matrix
	m.attr = func(name string) string { return written.attributes[name] }
	if m.attr("gradientUnits") != "userSpaceOnUse" {
		box := outline.Bounds()
		if box.Width() == 0 || box.Height() == 0 {
			return ink{}
		}
		m.viewport, space = gmath.Vec{X: 1, Y: 1}, space.Mult(geom.Onto(box))
	}
	g := &gradient{Gradient: *plain.NewGradient(e.Name == "radialGradient"), clearest: 1}
	g.Spread = rasterx.SpreadMethod(max(slices.Index(plain.Spreads, m.attr("spreadMethod")), 0))
	g.Stops = slices.Clone(written.stops)
	if g.IsRadial {
		r.placeRadial(g, e, m)
	} else {
		from := m.point("x1", "y1", length{})
		way := gmath.Vec{X: m.x("x2", length{100, percent}), Y: m.y("y2", length{})}.Sub(from)
		g.Matrix = geom.Matrix{A: way.X, B: way.Y, C: -way.Y, D: way.X, E: from.X, F: from.Y}
	}
	g.Matrix = space.Mult(written.transform).Mult(g.Matrix)
	if least, most := geom.Stretch(g.Matrix); !(least > 0.01 && most < 1e12 && least > most/1e6 && math.Hypot(g.Matrix.E, g.Matrix.F) < 1e12) {
		return flat
	}
	g.Stops = spaced(g.Stops)
	for _, s := range g.Stops {
		g.clearest, g.densest = min(g.clearest, s.Opacity), max(g.densest, s.Opacity)
	}
	return ink{color: flat.color, gradient: g, alpha: 1}
}

func (r *resolver) placeRadial(g *gradient, e *dom.Element, m measurer) {
	half := length{50, percent}
	centre, radius := m.point("cx", "cy", half), max(m.length("r", half, m.diagonal()), 0)
	g.Matrix = geom.Identity.Translate(centre.X, centre.Y).Scale(radius, radius)
	focus := gmath.Vec{X: m.x("fx", length{number: centre.X}), Y: m.y("fy", length{number: centre.Y})}.Sub(centre).Divf(radius)
	if distance := focus.Len(); distance > 1e-4 && distance < 1e9 {
		focus = focus.Mulf(min(1, farthestFocus/distance))
		g.Points[2], g.Points[3] = focus.X, focus.Y
	}
	if inner := m.length("fr", length{}, m.diagonal()) / radius; inner > 0 {
		if inner >= 1 || focus.Len() > 0.02 || g.Spread != rasterx.PadSpread {
			r.warn(e, noFocalCircle)
		}
		for i := range g.Stops {
			g.Stops[i].Offset += min(inner, 1) * (1 - g.Stops[i].Offset)
		}
	}
}

// spaced returns stops whose offsets rise from exactly 0 to exactly 1.
func spaced(stops []rasterx.GradStop) []rasterx.GradStop {
	if first := stops[0]; first.Offset > 0 {
		first.Offset = 0
		stops = slices.Insert(stops, 0, first)
	}
	if last := stops[len(stops)-1]; last.Offset < 1 {
		stops = append(stops, last)
	}
	n := len(stops) - 1
	for i := 1; i < n; i++ {
		stops[i].Offset = gmath.Clamp(stops[i].Offset, stops[i-1].Offset+stopGap, 1-float64(n-i)*stopGap)
	}
	stops[n].Offset = 1
	return stops
}
