package svg

import (
	"bytes"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/dom"
	"github.com/wildbond/wildbond/internal/svg/geom"
)

// context is what an element is drawn in.
type context struct {
	element *dom.Element
	style   *style
	// matrix takes user space to the grid, and viewport is what percentages are of.
	matrix   geom.Matrix
	viewport gmath.Vec
	// part is nil outside all named groups.
	part *part
	// clipping is set inside a clip path, where only outlines count.
	clipping bool
	// host is the context of the <use> or the marked shape for which this is drawn, and outline that of such a shape.
	host    *context
	outline geom.Path
}

var (
	containers = []string{"svg", "g", "a", "switch", "use"}
	outlined   = []string{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
	unpainted  = []string{"text", "flowRoot", "image", "foreignObject"}
	animations = []string{"animate", "animateTransform", "animateMotion", "animateColor", "set"}
)

// draw returns what an element paints, from the bottom up. It takes the context of its parent.
func (r *resolver) draw(e *dom.Element, c context) []shape {
	if !r.charge(e) || !isDrawn(e, c) {
		return nil
	}
	c.element, c.style = e, c.style.under(e)
	if c.style.undisplayed && e.Name != "symbol" {
		return nil
	}
	r.nesting++
	defer func() { r.nesting-- }()
	c.part = r.partOf(c)
	if e != r.doc.Root {
		c.matrix = c.matrix.Mult(r.transform(c))
	}
	if e.Name == "use" {
		at := c.measure(e).point("x", "y", length{})
		c.matrix = c.matrix.Translate(at.X, at.Y)
	}
	if least, most := geom.Stretch(c.matrix); !(least > 0 && most < 1e15) {
		return nil
	}
	first, warnings := len(r.outlines), len(r.warnings)
	shapes := r.content(c)
	if c.style.opacity == 0 && !c.clipping {
		r.forgetWarnings(warnings)
		return nil
	}
	if len(shapes) == 0 {
		return nil
	}
	if bad := c.style.invalid; bad != nil {
		r.reportValue(e, bad)
	}
	if at := slices.IndexFunc(e.Children, func(child *dom.Element) bool { return slices.Contains(animations, child.Name) }); at >= 0 {
		r.warn(e.Children[at], noAnimation, e.Children[at].Name)
	}
	return r.applyEffects(shapes, c, first)
}

// charge counts an element that is about to be drawn, and reports whether the limits allow it.
func (r *resolver) charge(e *dom.Element) bool {
	if len(r.copying) > 0 && !r.stopped() {
		if r.copied += e.Weight; r.copied > maxCopied || r.nesting > maxNesting {
			r.refusal = r.copying[0].Problem("the copies that <use> makes of this come to more than %d MiB, or nest more than %d deep; use fewer clones, or export the picture as PNG", maxCopied>>20, maxNesting)
		}
	}
	return !r.stopped()
}

func isDrawn(e *dom.Element, c context) bool {
	if e.Name == "symbol" {
		return c.element != nil && c.element.Name == "use"
	}
	return (slices.Contains(containers, e.Name) || slices.Contains(outlined, e.Name) || slices.Contains(unpainted, e.Name)) && conditionsHold(e)
}

// conditionsHold takes the game for a viewer in English that has no extensions.
func conditionsHold(e *dom.Element) bool {
	_, extended := e.Lookup("requiredExtensions")
	languages, chosen := e.Lookup("systemLanguage")
	return !extended && (!chosen || slices.ContainsFunc(strings.Split(languages, ","), func(tag string) bool {
		return strings.HasPrefix(strings.TrimSpace(tag)+"-", "en-")
	}))
}

// transform returns the element's own.
func (r *resolver) transform(c context) geom.Matrix {
	s, box := c.style, gmath.Rect{Max: c.viewport}
	if s.transform == geom.Identity {
		return s.transform
	}
	if s.fillBox && !r.rough {
		warnings := len(r.warnings)
		r.copy(c.element, func() {
			first := len(r.outlines)
			r.content(c)
			box, _ = r.boundsFrom(first, c)
		})
		r.forgetWarnings(warnings)
	}
	x, y := box.Min.X+s.origin[0].pixels(s.fontSize, box.Width()), box.Min.Y+s.origin[1].pixels(s.fontSize, box.Height())
	return geom.Identity.Translate(x, y).Mult(s.transform).Translate(-x, -y)
}

// boundsFrom returns the bounding box, in user space, of the outlines from an index on, and whether it has any area.
func (r *resolver) boundsFrom(first int, c context) (gmath.Rect, bool) {
	box, back := geom.Nowhere, c.matrix.Invert()
	for _, outline := range r.outlines[first:] {
		if r.budget.Spend(4 * len(outline)) {
			bounds := outline.Transform(back).Bounds()
			box = geom.Grow(geom.Grow(box, bounds.Min), bounds.Max)
		}
	}
	return box, box.Width() > 1e-9 && box.Height() > 1e-9
}

// copy runs draw, which uses e for the sake of another element and so adds to no bounding box.
// It does nothing if that is under way already.
func (r *resolver) copy(e *dom.Element, draw func()) {
	if slices.Contains(r.copying, e) {
		return
	}
	outlines := len(r.outlines)
	r.copying = append(r.copying, e)
	if r.charge(e) {
		draw()
	}
	r.copying, r.outlines = r.copying[:len(r.copying)-1], r.outlines[:outlines]
}

// content returns what an element paints before its clip and opacity apply.
func (r *resolver) content(c context) []shape {
	switch e := c.element; {
	case e.Name == "use":
		return r.use(c)
	case e.Name == "symbol", e.Name == "svg" && e != r.doc.Root:
		return r.nested(c)
	case e.Name == "switch":
		if at := slices.IndexFunc(e.Children, func(child *dom.Element) bool { return isDrawn(child, c) }); at >= 0 {
			return r.draw(e.Children[at], c)
		}
	case slices.Contains(containers, e.Name):
		return r.children(e, c)
	case slices.Contains(outlined, e.Name):
		return r.shape(c)
	case c.style.invisible:
	case e.Name == "image":
		r.warn(e, noImage)
	case e.Name == "foreignObject":
		r.warn(e, noForeign)
	case hasText(e) && !c.clipping:
		r.warn(e, noText)
	}
	return nil
}

func hasText(e *dom.Element) bool {
	return e.Name != "title" && e.Name != "desc" && (len(bytes.TrimSpace(e.Text)) > 0 || slices.ContainsFunc(e.Children, hasText))
}

func (r *resolver) children(e *dom.Element, c context) (shapes []shape) {
	for _, child := range e.Children {
		shapes = append(shapes, r.draw(child, c)...)
	}
	return shapes
}

func (r *resolver) use(c context) []shape {
	target := r.doc.Find(c.element.Href())
	switch {
	case target == nil:
		if !c.style.invisible {
			r.warn(c.element, badLink, c.element.Href())
		}
		return nil
	case target == r.doc.Root || slices.Contains(r.copying, target):
		r.refusal = c.element.Problem("this <use> is a clone of itself, or of a group that it is in; unlink or delete it")
		return nil
	}
	r.copying = append(r.copying, target)
	defer func() { r.copying = r.copying[:len(r.copying)-1] }()
	c.host = new(c)
	return r.draw(target, c)
}

// nested draws an <svg> or a <symbol>, each of which is a viewport.
func (r *resolver) nested(c context) []shape {
	e, all := c.element, length{100, percent}
	m := c.measure(e)
	corner, size := m.point("x", "y", length{}), m.point("width", "height", all)
	if c.host != nil && r.doc.Find(c.host.element.Href()) == e {
		size = c.measure(c.host.element).point("width", "height", length{})
		size = gmath.Vec{X: positiveOr(size.X, m.x("width", all)), Y: positiveOr(size.Y, m.y("height", all))}
	}
	return r.inViewport(e, c, gmath.Rect{Min: corner, Max: corner.Add(size)})
}

func positiveOr(n, otherwise float64) float64 {
	if n > 0 {
		return n
	}
	return otherwise
}

// inViewport draws an element's children with its viewBox fitted into port.
func (r *resolver) inViewport(e *dom.Element, c context, port gmath.Rect) []shape {
	if !(port.Width() > 0 && port.Height() > 0) {
		return nil
	}
	box, ok := viewBox(e)
	if !ok {
		box = gmath.Rect{Max: port.Size()}
	}
	inner := c
	inner.matrix, inner.viewport = c.matrix.Mult(fit(box, port, e.Attr("preserveAspectRatio"))), box.Size()
	shapes := r.children(e, inner)
	if c.style.overflows || r.rough {
		return shapes
	}
	return r.clip(shapes, r.boxRegion(port, c.matrix))
}
