package svg

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/dom"
	"github.com/wildbond/wildbond/internal/svg/geom"
)

// corner is a vertex of a path, with the directions in which the path arrives and leaves. One that it lacks is zero.
type corner struct{ at, in, out gmath.Vec }

func (c corner) angle() float64 {
	in, out := math.Atan2(c.in.Y, c.in.X), math.Atan2(c.out.Y, c.out.X)
	if c.in == (gmath.Vec{}) || c.out == (gmath.Vec{}) {
		return in + out
	}
	return in + math.Remainder(out-in, 2*math.Pi)/2
}

func cornersOf(path geom.Path) (corners []corner) {
	firstOf := func(directions ...gmath.Vec) gmath.Vec {
		for _, d := range directions {
			if d != (gmath.Vec{}) {
				return d
			}
		}
		return gmath.Vec{}
	}
	for sub := range path.Subpaths {
		start := len(corners)
		corners = append(corners, corner{at: sub[0].To})
		for i, s := range sub[1:] {
			from, last := sub[i].To, &corners[len(corners)-1]
			if s.Op != geom.Cubic {
				s.C1, s.C2 = from, s.To
			}
			if !sub[i].MidArc {
				last.out = firstOf(s.C1.Sub(from), s.C2.Sub(from), s.To.Sub(from), last.in)
			}
			if !s.MidArc {
				corners = append(corners, corner{at: s.To, in: firstOf(s.To.Sub(s.C2), s.To.Sub(s.C1), s.To.Sub(from), last.in)})
			}
		}
		if end := &corners[len(corners)-1]; sub[len(sub)-1].Op == geom.Close {
			corners[start].in, end.out = end.in, corners[start].out
		}
	}
	return corners
}

// markers draws those of a shape, such as arrowheads.
func (r *resolver) markers(outline geom.Path, c context) (shapes []shape) {
	s, name := c.style, c.element.Name
	if r.rough || s.markerStart == "" && s.marker == "" && s.markerEnd == "" || name == "rect" || name == "circle" || name == "ellipse" {
		return nil
	}
	c.outline = outline
	start, middle, end := r.linked(s.markerStart, "marker"), r.linked(s.marker, "marker"), r.linked(s.markerEnd, "marker")
	corners := cornersOf(outline)
	for i, at := range corners {
		marker := middle
		if i == 0 {
			marker = start
		} else if i == len(corners)-1 {
			marker = end
		}
		if marker != nil {
			r.copy(marker, func() { shapes = append(shapes, r.marker(marker, at, i == 0, c)...) })
		}
	}
	return shapes
}

func (r *resolver) marker(e *dom.Element, at corner, isStart bool, host context) []shape {
	c := context{element: e, style: r.styleOf(e), viewport: host.viewport, part: host.part, host: &host}
	degrees, _ := geom.Degrees(e.Attr("orient"))
	angle := degrees * math.Pi / 180
	switch orient := e.Attr("orient"); {
	case orient == "auto-start-reverse" && isStart:
		angle = at.angle() + math.Pi
	case orient == "auto-start-reverse" || orient == "auto":
		angle = at.angle()
	}
	c.matrix = host.matrix.Translate(at.at.X, at.at.Y).Rotate(angle)
	if e.Attr("markerUnits") != "userSpaceOnUse" {
		c.matrix = c.matrix.Scale(host.strokeWidth(), host.strokeWidth())
	}
	m := c.measure(e)
	port, anchor := gmath.Rect{Max: m.point("markerWidth", "markerHeight", length{number: 3})}, m.point("refX", "refY", length{})
	if box, ok := viewBox(e); ok {
		anchor = geom.Apply(fit(box, port, e.Attr("preserveAspectRatio")), anchor)
	}
	c.matrix = c.matrix.Translate(-anchor.X, -anchor.Y)
	return r.fade(r.inViewport(e, c, port), c)
}
