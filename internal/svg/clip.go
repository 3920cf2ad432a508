package svg

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/dom"
	"github.com/wildbond/wildbond/internal/svg/geom"
	"github.com/wildbond/wildbond/internal/svg/region"
)

// linked returns the element that a property's "url(…)" leads to, if it has that name.
func (r *resolver) linked(value, name string) *dom.Element {
	link, _, _ := cutLink(value)
	if e := r.doc.Find(link); e != nil && e.Name == name {
		return e
	}
	return nil
}

// applyEffects finishes an element's shapes. Its outlines start at the index first.
func (r *resolver) applyEffects(shapes []shape, c context, first int) []shape {
	s := c.style
	if !r.rough {
		shapes = r.applyClip(shapes, s.clip, c, first)
	}
	if c.clipping || len(shapes) == 0 {
		return shapes
	}
	if mask := r.linked(s.mask, "mask"); mask != nil && !r.rough {
		r.copy(mask, func() { shapes = r.applyMask(shapes, mask, c, first) })
	}
	if s.filter != "" {
		r.warn(c.element, noFilter)
	}
	if s.blend != "" {
		r.warn(c.element, noBlend, s.blend)
	}
	return r.fade(shapes, c)
}

func (r *resolver) applyClip(shapes []shape, value string, c context, first int) []shape {
	e := r.linked(value, "clipPath")
	if _, _, isLink := cutLink(value); value != "" && !isLink || e != nil && slices.ContainsFunc(e.Children, hasText) {
		r.warn(c.element, noClipShape)
		return shapes
	}
	if e == nil {
		return shapes
	}
	r.copy(e, func() {
		shapes = r.applyClip(shapes, r.styleOf(e).clip, c, first)
		inner := context{element: e, style: r.styleOf(e), matrix: c.matrix.Mult(r.styleOf(e).transform), viewport: c.viewport, part: &part{}, clipping: true}
		if e.Attr("clipPathUnits") == "objectBoundingBox" {
			box, _ := r.boundsFrom(first, c)
			inner.matrix = inner.matrix.Mult(geom.Onto(box))
		}
		var areas []region.Region
		for _, s := range r.children(e, inner) {
			areas = append(areas, s.area)
		}
		shapes = r.clip(shapes, r.budget.Union(areas...))
	})
	return shapes
}

// applyMask treats a mask as a clip if each of its shapes shows all or nothing. Figma writes those for strokes inside and outside a shape.
func (r *resolver) applyMask(shapes []shape, e *dom.Element, c context, first int) []shape {
	box, hasArea := r.boundsFrom(first, c)
	m, space := c.measure(e), c.matrix
	if e.Attr("maskUnits") != "userSpaceOnUse" {
		if !hasArea {
			return nil
		}
		m.viewport, space = gmath.Vec{X: 1, Y: 1}, space.Mult(geom.Onto(box))
	}
	corner, size := m.point("x", "y", length{-10, percent}), m.point("width", "height", length{120, percent})
	inner := context{element: e, style: r.styleOf(e), matrix: c.matrix, viewport: c.viewport, part: &part{}}
	if e.Attr("maskContentUnits") == "objectBoundingBox" {
		inner.matrix = inner.matrix.Mult(geom.Onto(box))
	}
	var shown region.Region
	warnings := len(r.warnings)
	for _, s := range r.children(e, inner) {
		least, _ := s.alphas()
		darkest, lightest := min(s.color.R, s.color.G, s.color.B), max(s.color.R, s.color.G, s.color.B)
		switch opaque := least > 0.98; {
		case opaque && (inner.style.alphaMask || s.gradient == nil && darkest > 250):
			shown = r.budget.Union(shown, r.areaOf(&s))
		case opaque && s.gradient == nil && lightest < 5:
			shown = r.budget.Subtract(shown, r.areaOf(&s))
		default:
			r.warn(c.element, noMask)
			return shapes
		}
	}
	if len(r.warnings) > warnings || hasUnpainted(e) {
		r.forgetWarnings(warnings)
		r.warn(c.element, noMask)
		return shapes
	}
	return r.clip(shapes, r.budget.Intersect(shown, r.boxRegion(gmath.Rect{Min: corner, Max: corner.Add(size)}, space)))
}

func hasUnpainted(e *dom.Element) bool {
	return slices.Contains(unpainted, e.Name) || slices.ContainsFunc(e.Children, hasUnpainted)
}

func (r *resolver) boxRegion(box gmath.Rect, m geom.Matrix) region.Region {
	if least, most := geom.Stretch(m.Mult(geom.Onto(box))); !(least > 0 && most < 1e15) {
		return nil
	}
	return r.budget.Fill(region.Box(box).Path().Transform(m), false)
}

// clip cuts shapes to an area. One that loses nothing keeps its curves.
func (r *resolver) clip(shapes []shape, area region.Region) []shape {
	bounds := area.Bounds()
	isBox := len(area) == 1 && area.IsAllOf(region.Box(bounds))
	kept := shapes[:0]
	for _, s := range shapes {
		switch {
		case !geom.Meet(s.bounds, bounds):
		case isBox && geom.Within(s.bounds, geom.Pad(bounds, 1)):
			kept = append(kept, s)
		default:
			left := r.budget.Intersect(r.areaOf(&s), area)
			kept = r.keep(kept, s, left)
		}
	}
	return kept
}

// keep adds what is left of a shape, if anything.
func (r *resolver) keep(shapes []shape, s shape, left region.Region) []shape {
	switch {
	case left.IsEmpty():
		return shapes
	case left.IsAllOf(r.areaOf(&s)):
		return append(shapes, s)
	}
	return append(shapes, s.covering(left))
}
