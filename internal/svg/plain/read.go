package plain

import (
	"cmp"
	"errors"
	"image/color"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/rasterx"

	"github.com/wildbond/wildbond/internal/svg/geom"
)

// coarsest is the fewest of a shape's own units that may span the canvas. The first release keeps points to a 64th of one.
const coarsest = 30

type reader struct {
	// text is what is left to read.
	text      string
	depth     int
	err       error
	drawing   Drawing
	origin    gmath.Vec // of the viewBox
	gradients map[string]*rasterx.Gradient
}

// need notes the first thing that is not plain, and returns ok.
func (r *reader) need(ok bool, what string) bool {
	if !ok && r.err == nil {
		r.err = errors.New("not plain SVG because of " + what)
	}
	return ok
}

// style is what an element inherits. The first release has other defaults for a stroke's width and join, so those start unset.
type style struct {
	Shape
	matrix geom.Matrix
}

// Read returns an error for a file that is anything but plain SVG.
func Read(data []byte) (*Drawing, error) {
	r := &reader{text: string(data), gradients: map[string]*rasterx.Gradient{}}
	root := r.tag()
	r.need(root.name == "svg", "its root element")
	r.canvas(root)
	s := r.style(root, style{
		Shape{Fill: color.NRGBA{A: 255}, Pen: geom.Pen{MiterLimit: 4, Cap: geom.ButtCap}},
		geom.Identity.Translate(-r.origin.X, -r.origin.Y),
	})
	r.children(root, func(t *tag) {
		if t.name != "defs" {
			r.group(t, s, false)
			return
		}
		r.children(t, func(t *tag) {
			if t.name == "g" {
				r.group(t, s, true)
			} else {
				r.gradient(t)
			}
		})
	})
	if r.skipSpace(); !r.need(r.text == "", "what follows its root element") || r.err != nil {
		return nil, r.err
	}
	return &r.drawing, nil
}

func (r *reader) canvas(root *tag) {
	namespace, _ := root.take("xmlns")
	r.need(namespace == "" || namespace == Namespace, "xmlns")
	var size gmath.Vec
	if box := r.numbers(root, "viewBox", 4); box != nil {
		r.origin, size = gmath.Vec{X: box[0], Y: box[1]}, gmath.Vec{X: box[2], Y: box[3]}
	}
	r.need(min(size.X, size.Y) >= 1 && max(size.X, size.Y) <= MaxSide && r.origin.Len() < 1e5, "viewBox")
	r.need(r.number(root, "width", size.X)*size.Y == r.number(root, "height", size.Y)*size.X, "a width and height unlike the viewBox")
	r.drawing.Size = size
	for i, name := range DyeAttributes {
		r.drawing.Dyes[i], _ = r.value(root, name, dyeChars)
	}
}

func (r *reader) group(t *tag, s style, spare bool) {
	g := Group{Spare: spare}
	g.ID, _ = r.value(t, "id", idChars)
	if pivot := r.numbers(t, "data-pivot", 2); pivot != nil {
		g.Pivot = new(gmath.Vec{X: pivot[0], Y: pivot[1]}.Sub(r.origin))
		r.need(g.Pivot.Len() < 1e5, "data-pivot")
	}
	r.element(t, s, &g)
	r.drawing.Groups = append(r.drawing.Groups, g)
}

func (r *reader) element(t *tag, s style, into *Group) {
	s = r.style(t, s)
	s.matrix = s.matrix.Mult(r.transform(t, "transform"))
	if t.name == "g" {
		r.children(t, func(t *tag) { r.element(t, s, into) })
		return
	}
	if shape := r.shape(t, s); len(shape.Path) > 0 {
		into.Shapes = append(into.Shapes, shape)
	}
	r.children(t, nil)
}

func (r *reader) style(t *tag, s style) style {
	if fill, ok := t.take("fill"); ok {
		if s.Gradient = r.gradients[fill]; s.Gradient != nil {
			fill = "#000"
		}
		s.Fill = r.color(fill)
	}
	if stroke, ok := t.take("stroke"); ok {
		s.Stroke = r.color(stroke)
	}
	s.Pen.Width = r.length(t, "stroke-width", s.Pen.Width)
	s.Pen.MiterLimit = r.number(t, "stroke-miterlimit", s.Pen.MiterLimit)
	lineCap, _ := t.take("stroke-linecap")
	join, _ := t.take("stroke-linejoin")
	s.Pen.Cap, s.Pen.Join = cmp.Or(geom.Cap(lineCap), s.Pen.Cap), cmp.Or(geom.Join(join), s.Pen.Join)
	r.need(s.Pen.MiterLimit >= 1 && s.Pen.Cap.Valid() && (s.Pen.Join == "" || s.Pen.Join.Valid()), "a stroke's cap or join")
	return s
}

func (r *reader) shape(t *tag, s style) Shape {
	shape, m := s.Shape, s.matrix
	shape.Path = r.outline(t).Transform(m)
	opacity := r.share(t, "opacity", 1)
	r.need(opacity == 1 || shape.Fill.A == 0 || shape.Stroke.A == 0, "opacity on both a fill and a stroke")
	shape.Fill.A = uint8(float64(shape.Fill.A)*opacity*r.share(t, "fill-opacity", 1) + 0.5)
	shape.Stroke.A = uint8(float64(shape.Stroke.A)*opacity*r.share(t, "stroke-opacity", 1) + 0.5)

	side, reach := max(r.drawing.Size.X, r.drawing.Size.Y), 0.0
	least, most := geom.Stretch(m)
	r.need(most*coarsest <= side && least > side/1e5, "its scale")
	r.need(shape.Gradient == nil || m.B == 0 && m.C == 0 && m.A > 0 && m.D > 0, "a gradient that is turned")
	if s.Stroke.A != 0 {
		scale, even := geom.EvenScale(m)
		smooth := t.name == "circle" || t.name == "ellipse"
		r.need(shape.Pen.Width > 0 && (shape.Pen.Join != "" || smooth), "a stroke without stroke-width and stroke-linejoin")
		r.need(even, "a stretched stroke")
		r.need(!shape.Path.HasDot(side*Dot), "a stroke that is only a dot")
		shape.Pen.Width *= scale
		reach = shape.Pen.Reach()
	}
	limit := geom.Pad(gmath.Rect{Max: r.drawing.Size}, Reach*side-reach)
	for _, segment := range shape.Path {
		r.need(segment.Inside(limit), "a shape far outside the canvas")
	}
	return shape
}

func (r *reader) outline(t *tag) geom.Path {
	switch t.name {
	case "path":
		return r.path(t)
	case "rect":
		w, h := r.length(t, "width", 0), r.length(t, "height", 0)
		rx := r.length(t, "rx", r.length(t, "ry", 0))
		r.need(w > 0 && h > 0, "a rectangle with no size")
		return geom.Rect(r.number(t, "x", 0), r.number(t, "y", 0), w, h, rx, r.length(t, "ry", rx))
	case "circle", "ellipse":
		across, down := "r", "r"
		if t.name == "ellipse" {
			across, down = "rx", "ry"
		}
		rx, ry := r.length(t, across, 0), r.length(t, down, 0)
		r.need(rx > 0 && ry > 0, "a circle with no size")
		return geom.Ellipse(r.number(t, "cx", 0), r.number(t, "cy", 0), rx, ry)
	}
	r.need(false, "<"+t.name+">")
	return nil
}

func (r *reader) gradient(t *tag) {
	g := NewGradient(t.name == "radialGradient")
	r.need(g.IsRadial || t.name == "linearGradient", "<"+t.name+">")
	if g.IsRadial {
		r.need(r.number(t, "cx", 0.5) == 0 && r.number(t, "cy", 0.5) == 0 && r.number(t, "r", 0.5) == 1, "a gradient's circle")
		focus := gmath.Vec{X: r.number(t, "fx", 0), Y: r.number(t, "fy", 0)}
		r.need(focus.Len() < 1, "a gradient's focus")
		g.Points[2], g.Points[3] = focus.X, focus.Y
	}
	g.Matrix = r.transform(t, "gradientTransform")
	least, most := geom.Stretch(g.Matrix)
	r.need(least > 0 && most < 1e15, "gradientTransform")
	spread, _ := t.take("spreadMethod")
	method := slices.Index(Spreads, cmp.Or(spread, "pad"))
	r.need(method >= 0, "spreadMethod")
	g.Spread = rasterx.SpreadMethod(method)
	id, _ := r.value(t, "id", idChars)
	last := -1.0
	r.children(t, func(t *tag) {
		written, _ := t.take("stop-color")
		stop := rasterx.GradStop{StopColor: r.color(written), Offset: r.share(t, "offset", 0), Opacity: r.share(t, "stop-opacity", 1)}
		r.need(t.name == "stop" && strings.HasPrefix(written, "#") && stop.Offset > last, "a gradient's stops")
		g.Stops, last = append(g.Stops, stop), stop.Offset
		r.children(t, nil)
	})
	r.need(last == 1 && g.Stops[0].Offset == 0, "a gradient's stops")
	name := "url(#" + id + ")"
	r.need(id != "" && r.gradients[name] == nil, "a gradient's id")
	r.gradients[name] = g
}
