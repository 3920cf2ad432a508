package tmx

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx/cover"
	"github.com/wildbond/wildbond/shared/content/load/internal/tmx/layerdata"
	"github.com/wildbond/wildbond/shared/content/load/internal/xmlfile"
)

// object is an <object>, with what it has from its template. Its measures are in pixels.
type object struct {
	*xmlfile.Element
	// base is its template's object, or nil.
	base *xmlfile.Element
	// gid is 0 unless it is a tile. It is a number of sets.
	gid  uint32
	sets tilesets
	// origin is what it turns about, by degrees clockwise.
	origin, size gmath.Vec
	degrees      float64
}

// template is a file that objects are made from.
type template struct {
	object *xmlfile.Element
	sets   tilesets
}

// readObject reads one of a file's.
func (r *mapReader) readObject(e *xmlfile.Element, f source.File) (*object, bool) {
	o := &object{Element: e, sets: r.tilesets}
	if e.Attr("template") != "" {
		t := r.template(e, f)
		if t == nil {
			return nil, false
		}
		if o.base = t.object; e.Attr("gid") == "" {
			o.sets = t.sets
		}
	}
	var err error
	number := func(name string) (n float64) {
		if text := o.attr(name); text != "" && err == nil {
			n, err = strconv.ParseFloat(strings.TrimSpace(text), 64)
		}
		return n
	}
	o.gid, err = layerdata.ParseGID(o.attr("gid"))
	o.origin, o.size, o.degrees = gmath.Vec{X: number("x"), Y: number("y")}, gmath.Vec{X: number("width"), Y: number("height")}, number("rotation")
	return o, e.Check(r.Report, err)
}

// template returns nil for one that cannot be read.
func (r *mapReader) template(e *xmlfile.Element, from source.File) *template {
	slot, ok := r.follow(from, e.At, e.Attr("template"))
	if t, known := r.templates[slot]; known || !ok {
		return t
	}
	r.templates[slot] = nil
	f, ok := r.Files.Top(slot)
	if !ok {
		r.Errorf(e.At, "the template %s is missing%s", yamlfile.Quote(slot), yamlfile.Hint(slot, r.Files.Slots(path.Ext(slot))))
		return nil
	}
	root := r.parse(f, "template")
	if root == nil {
		return nil
	}
	if root.First("object") == nil {
		r.Errorf(root.At, "the template has no object")
	} else if sets, ok := r.readTilesets(f, root); ok {
		r.templates[slot] = &template{root.First("object"), sets}
	}
	return r.templates[slot]
}

func (o *object) attr(name string) string {
	if text := o.Attr(name); text != "" || o.base == nil {
		return text
	}
	return o.base.Attr(name)
}

func (o *object) child(name string) *xmlfile.Element {
	if e := o.First(name); e != nil || o.base == nil {
		return e
	}
	return o.base.First(name)
}

func (o *object) class() string { return cmp.Or(o.attr("type"), o.attr("class")) }

func (o *object) properties() properties { return propertiesOf(o.base, o.Element) }

// turn turns a way from the object's origin as the object is turned. Right angles stay exact.
func (o *object) turn(v gmath.Vec) gmath.Vec {
	sin, cos := math.Sincos(o.degrees * math.Pi / 180)
	if math.Mod(o.degrees, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	return gmath.Vec{X: v.X*cos - v.Y*sin, Y: v.X*sin + v.Y*cos}
}

// shapes returns the object's outline in pixels, or none for a point or a text.
func (o *object) shapes() []cover.Shape {
	var shape cover.Shape
	switch line := cmp.Or(o.child("polygon"), o.child("polyline")); {
	case line != nil:
		shape.Open = line.Name == "polyline"
		for pair := range strings.FieldsSeq(line.Attr("points")) {
			var p gmath.Vec
			if _, err := fmt.Sscanf(pair, "%g,%g", &p.X, &p.Y); err == nil {
				shape.Points = append(shape.Points, p)
			}
		}
	case o.size.IsZero() || o.child("text") != nil:
	case o.child("ellipse") != nil:
		const corners = 24
		for i := range corners {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
			shape.Points = append(shape.Points, o.size.Mul(gmath.Vec{X: 1 + cos, Y: 1 + sin}).Mulf(0.5))
		}
	default:
		shape.Points = []gmath.Vec{{}, {X: o.size.X}, o.size, {Y: o.size.Y}}
	}
	if shape.Points == nil {
		return nil
	}
	return []cover.Shape{shape.Mapped(func(p gmath.Vec) gmath.Vec { return o.origin.Add(o.turn(p)) })}
}
