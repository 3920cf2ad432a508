package svg

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/geom"
	"github.com/wildbond/wildbond/internal/svg/plain"
	"github.com/wildbond/wildbond/internal/svg/region"
)

const (
	// maxMiterLimit is the largest that clients are given.
	maxMiterLimit = 10
	// dot is plain.Dot on the largest grid, with room for rounding.
	dot = 2*gridSide*plain.Dot + 2
)

// shape is one fill or one stroke, on the grid.
type shape struct {
	// path is filled by the non-zero rule, or stroked if pen has a width.
	path geom.Path
	pen  geom.Pen
	// area is what it covers. It is worked out only when it is needed.
	area region.Region
	// bounds holds all that it covers.
	bounds gmath.Rect
	ink
	part *part
}

func (r *resolver) areaOf(s *shape) region.Region {
	switch {
	case s.area != nil:
	case s.pen.Width > 0:
		s.area = r.budget.Stroke(s.path, s.pen, region.Dashes{}, geom.Identity)
	default:
		s.area = r.budget.Fill(s.path, false)
	}
	return s.area
}

// covering returns the shape with another area.
func (s shape) covering(area region.Region) shape {
	s.path, s.pen, s.area, s.bounds = area.Path(), geom.Pen{}, area, area.Bounds()
	return s
}

func (r *resolver) onCanvas(bounds gmath.Rect) bool { return geom.Meet(bounds, r.canvas.box(0)) }

// shape draws a <path> or one of the basic shapes.
func (r *resolver) shape(c context) (shapes []shape) {
	s, outline := c.style, r.outline(c)
	if len(outline) == 0 {
		return nil
	}
	placed := outline.Transform(c.matrix)
	bounds := placed.Bounds()
	if !(bounds.Min.Len()+bounds.Max.Len() < 1e15) {
		return nil
	}
	r.outlines = append(r.outlines, placed)
	whole := shape{path: placed, bounds: bounds, part: c.part}
	switch {
	case s.invisible:
		return nil
	case c.clipping:
		return []shape{whole.covering(r.budget.Fill(placed, s.clipEvenOdd))}
	}
	for _, l := range s.order {
		switch l {
		case fillLayer:
			shapes = append(shapes, r.fill(whole, outline, c)...)
		case strokeLayer:
			shapes = append(shapes, r.stroke(whole, outline, c)...)
		case markerLayer:
			shapes = append(shapes, r.markers(outline, c)...)
		}
	}
	if s.crisp && len(shapes) > 0 && len(r.outlines) > 1 {
		r.warn(c.element, noCrispEdges)
	}
	return shapes
}

func (r *resolver) fill(s shape, outline geom.Path, c context) []shape {
	if !r.onCanvas(s.bounds) || s.bounds.Width() == 0 || s.bounds.Height() == 0 {
		return nil
	}
	if s.ink = r.ink(c.style.fill, c.style.fillOpacity, outline, c); s.alpha == 0 {
		return nil
	}
	if c.style.evenOdd && !r.rough {
		// Editors set the rule on paths that it does not change, and those keep their curves.
		if area := r.budget.Fill(s.path, true); !area.IsAllOf(r.areaOf(&s)) {
			s = s.covering(area)
		}
	}
	return []shape{s}
}

func (c context) strokeWidth() float64 {
	return c.style.strokeWidth.pixels(c.style.fontSize, c.measure(c.element).diagonal())
}

func (r *resolver) stroke(s shape, outline geom.Path, c context) []shape {
	pen := geom.Pen{Width: c.strokeWidth(), MiterLimit: c.style.miterLimit, Cap: c.style.lineCap, Join: c.style.join}
	if c.style.stroke == (paint{}) || !(pen.Width > 0) {
		return nil
	}
	path, m := outline, c.matrix
	if c.style.fixedStroke {
		m = geom.Identity.Scale(r.canvas.pixel, r.canvas.pixel)
		path = s.path.Transform(m.Invert())
	}
	_, most := geom.Stretch(m)
	if s.bounds = geom.Pad(s.bounds, pen.Reach()*most); !r.onCanvas(s.bounds) || pen.Width*most > 1e12 {
		return nil
	}
	if s.ink = r.ink(c.style.stroke, c.style.strokeOpacity, outline, c); s.alpha == 0 {
		return nil
	}
	// Clients stroke only in a plain colour, with a round pen and no dashes. Any other stroke becomes a fill.
	scale, even := geom.EvenScale(m)
	if r.rough || even && s.gradient == nil && len(c.style.dashes) == 0 && !s.path.HasDot(dot) && (pen.Join != geom.MiterJoin || pen.MiterLimit <= maxMiterLimit) {
		s.pen = pen
		s.pen.Width, s.pen.MiterLimit = pen.Width*scale, min(pen.MiterLimit, maxMiterLimit)
		if r.rough || s.pen.Width <= gridSide/2 {
			return []shape{s}
		}
	}
	return []shape{s.covering(r.budget.Stroke(path, pen, r.dashes(c), m))}
}

func (r *resolver) dashes(c context) region.Dashes {
	s, m := c.style, c.measure(c.element)
	d := region.Dashes{Offset: s.dashOffset.pixels(s.fontSize, m.diagonal()), PathLength: m.x("pathLength", length{})}
	if r.budget.Spend(4 * len(s.dashes)) {
		for _, l := range s.dashes {
			d.Lengths = append(d.Lengths, l.pixels(s.fontSize, m.diagonal()))
		}
	}
	return d
}

// outline returns the element's path in user space.
func (r *resolver) outline(c context) geom.Path {
	e, m := c.element, c.measure(c.element)
	var zero length
	radii := func() (rx, ry float64) {
		auto := length{number: -1}
		if rx, ry = m.x("rx", auto), m.y("ry", auto); rx < 0 {
			rx = ry
		} else if ry < 0 {
			ry = rx
		}
		return rx, ry
	}
	switch e.Name {
	case "path":
		path, ok := geom.ParsePath(e.Attr("d"))
		if !ok && !c.style.invisible && e.Attr("d") != "none" {
			r.warn(e, badPath, e.Name)
		}
		return withoutLoneMoves(path)
	case "rect":
		if size := m.point("width", "height", zero); size.X > 0 && size.Y > 0 {
			rx, ry := radii()
			return geom.Rect(m.x("x", zero), m.y("y", zero), size.X, size.Y, rx, ry)
		}
	case "circle":
		if radius := m.length("r", zero, m.diagonal()); radius > 0 {
			return geom.Ellipse(m.x("cx", zero), m.y("cy", zero), radius, radius)
		}
	case "ellipse":
		if rx, ry := radii(); rx > 0 && ry > 0 {
			return geom.Ellipse(m.x("cx", zero), m.y("cy", zero), rx, ry)
		}
	case "line":
		return geom.Polyline([]gmath.Vec{m.point("x1", "y1", zero), m.point("x2", "y2", zero)}, false)
	case "polyline", "polygon":
		numbers, ok := geom.Numbers(e.Attr("points"))
		if (!ok || len(numbers)%2 != 0) && !c.style.invisible {
			r.warn(e, badPath, e.Name)
		}
		points := make([]gmath.Vec, len(numbers)/2)
		for i := range points {
			points[i] = gmath.Vec{X: numbers[2*i], Y: numbers[2*i+1]}
		}
		return withoutLoneMoves(geom.Polyline(points, e.Name == "polygon"))
	}
	return nil
}

func withoutLoneMoves(path geom.Path) geom.Path {
	kept := path[:0]
	for sub := range path.Subpaths {
		if len(sub) > 1 {
			kept = append(kept, sub...)
		}
	}
	return kept
}
