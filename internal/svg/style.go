package svg

import (
	"image/color"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/svg/dom"
	"github.com/wildbond/wildbond/internal/svg/geom"
)

// style is an element's computed properties.
type style struct {
	inherited
	own
	// invalid is the last value that could not be read and that nothing replaced.
	invalid *dom.Declaration
}

// inherited holds the properties that children take over.
type inherited struct {
	fill, stroke                   paint
	color                          color.NRGBA
	fillOpacity, strokeOpacity     float64
	evenOdd, clipEvenOdd           bool
	strokeWidth, dashOffset        length
	dashes                         []length
	lineCap                        geom.Cap
	join                           geom.Join
	miterLimit, fontSize           float64
	order                          [3]layer
	markerStart, marker, markerEnd string
	invisible, crisp               bool
	variables                      *variables
}

// own holds the properties that start afresh on each element.
type own struct {
	undisplayed, overflows, fixedStroke, alphaMask, fillBox bool
	opacity, stopOpacity                                    float64
	stopColor                                               paint
	clip, mask, filter, blend                               string
	transform                                               geom.Matrix
	origin                                                  [2]length
}

// layer is one of the things that a shape paints.
type layer string

const fillLayer, strokeLayer, markerLayer layer = "fill", "stroke", "markers"

var initial = style{
	inherited: inherited{
		fill: paint{color: black}, color: black, fillOpacity: 1, strokeOpacity: 1, strokeWidth: length{number: 1},
		lineCap: geom.ButtCap, join: geom.MiterJoin, miterLimit: 4, fontSize: 16, order: [3]layer{fillLayer, strokeLayer, markerLayer},
	},
	own: own{opacity: 1, stopOpacity: 1, stopColor: paint{color: black}, transform: geom.Identity},
}

// under returns the style of an element whose parent has this one.
func (parent *style) under(e *dom.Element) *style {
	s := &style{inherited: parent.inherited, own: initial.own}
	s.variables = parent.variables.with(e.Style)
	for i, d := range e.Style {
		p, known := properties[d.Property]
		if !known || d.Value == "" || d.Attribute && p.onlyCSS {
			continue
		}
		switch value := s.variables.substitute(d.Value); strings.ToLower(value) {
		case "inherit":
			p.copy(s, parent)
		case "initial":
			p.copy(s, &initial)
		case "unset", "revert":
			p.copy(s, &style{inherited: parent.inherited, own: initial.own})
		default:
			if !p.read(s, parent, value) {
				s.invalid = &e.Style[i]
				continue
			}
		}
		if s.invalid != nil && s.invalid.Property == d.Property {
			s.invalid = nil
		}
	}
	return s
}

// styleOf returns the style that an element has where it stands in the file.
func (r *resolver) styleOf(e *dom.Element) *style {
	if e == nil {
		return &initial
	}
	if r.styles[e] == nil {
		r.styles[e] = r.styleOf(e.Parent).under(e)
	}
	return r.styles[e]
}

type property struct {
	// read changes nothing if the value is invalid.
	read func(s, parent *style, value string) bool
	copy func(to, from *style)
	// onlyCSS is set if an attribute of that name means nothing.
	onlyCSS bool
}

func field[T any](of func(*style) *T, parse func(string) (T, bool)) property {
	return property{
		read: func(s, _ *style, text string) bool {
			value, ok := parse(text)
			if ok {
				*of(s) = value
			}
			return ok
		},
		copy: func(to, from *style) { *of(to) = *of(from) },
	}
}

func cssOnly(p property) property {
	p.onlyCSS = true
	return p
}

// oneOf reads a keyword as true if it is among yes. Any other is false.
func oneOf(yes ...string) func(string) (bool, bool) {
	return func(text string) (bool, bool) { return slices.Contains(yes, strings.ToLower(text)), true }
}

var properties = map[string]property{
	"fill":              field(func(s *style) *paint { return &s.fill }, parsePaint),
	"stroke":            field(func(s *style) *paint { return &s.stroke }, parsePaint),
	"stop-color":        field(func(s *style) *paint { return &s.stopColor }, parsePaint),
	"opacity":           field(func(s *style) *float64 { return &s.opacity }, parseShare),
	"fill-opacity":      field(func(s *style) *float64 { return &s.fillOpacity }, parseShare),
	"stroke-opacity":    field(func(s *style) *float64 { return &s.strokeOpacity }, parseShare),
	"stop-opacity":      field(func(s *style) *float64 { return &s.stopOpacity }, parseShare),
	"fill-rule":         field(func(s *style) *bool { return &s.evenOdd }, oneOf("evenodd")),
	"clip-rule":         field(func(s *style) *bool { return &s.clipEvenOdd }, oneOf("evenodd")),
	"display":           field(func(s *style) *bool { return &s.undisplayed }, oneOf("none")),
	"visibility":        field(func(s *style) *bool { return &s.invisible }, oneOf("hidden", "collapse")),
	"overflow":          field(func(s *style) *bool { return &s.overflows }, oneOf("visible", "auto")),
	"vector-effect":     field(func(s *style) *bool { return &s.fixedStroke }, oneOf("non-scaling-stroke")),
	"shape-rendering":   field(func(s *style) *bool { return &s.crisp }, oneOf("crispedges")),
	"mask-type":         field(func(s *style) *bool { return &s.alphaMask }, oneOf("alpha")),
	"transform-box":     cssOnly(field(func(s *style) *bool { return &s.fillBox }, oneOf("fill-box", "content-box", "stroke-box", "border-box"))),
	"stroke-width":      field(func(s *style) *length { return &s.strokeWidth }, parseSize),
	"stroke-dashoffset": field(func(s *style) *length { return &s.dashOffset }, parseLength),
	"stroke-dasharray":  field(func(s *style) *[]length { return &s.dashes }, parseDashes),
	"stroke-linecap":    field(func(s *style) *geom.Cap { return &s.lineCap }, parseCap),
	"stroke-linejoin":   field(func(s *style) *geom.Join { return &s.join }, parseJoin),
	"stroke-miterlimit": field(func(s *style) *float64 { return &s.miterLimit }, parseMiterLimit),
	"paint-order":       field(func(s *style) *[3]layer { return &s.order }, parseOrder),
	"marker-start":      field(func(s *style) *string { return &s.markerStart }, parseEffect),
	"marker-mid":        field(func(s *style) *string { return &s.marker }, parseEffect),
	"marker-end":        field(func(s *style) *string { return &s.markerEnd }, parseEffect),
	"clip-path":         field(func(s *style) *string { return &s.clip }, parseEffect),
	"mask":              field(func(s *style) *string { return &s.mask }, parseEffect),
	"filter":            field(func(s *style) *string { return &s.filter }, parseEffect),
	"mix-blend-mode":    cssOnly(field(func(s *style) *string { return &s.blend }, parseEffect)),
	"transform":         field(func(s *style) *geom.Matrix { return &s.transform }, parseTransform),
	"transform-origin":  field(func(s *style) *[2]length { return &s.origin }, parseOrigin),
	"marker": {
		onlyCSS: true,
		read: func(s, _ *style, text string) bool {
			s.marker, _ = parseEffect(text)
			s.markerStart, s.markerEnd = s.marker, s.marker
			return true
		},
		copy: func(to, from *style) {
			to.markerStart, to.marker, to.markerEnd = from.markerStart, from.marker, from.markerEnd
		},
	},
	"color": {
		read: func(s, parent *style, text string) bool {
			c, ok := parseColor(text)
			if strings.EqualFold(text, "currentColor") {
				c, ok = parent.color, true
			}
			if ok {
				s.color = c
			}
			return ok
		},
		copy: func(to, from *style) { to.color = from.color },
	},
	"font-size": {
		read: func(s, parent *style, text string) bool {
			if l, ok := parseSize(text); ok {
				s.fontSize = l.pixels(parent.fontSize, parent.fontSize)
			}
			return true // keywords are for text, which is not drawn
		},
		copy: func(to, from *style) { to.fontSize = from.fontSize },
	},
}

func parseSize(text string) (length, bool) {
	l, ok := parseLength(text)
	return l, ok && l.number >= 0
}

func parseDashes(text string) (dashes []length, ok bool) {
	if strings.EqualFold(text, "none") {
		return nil, true
	}
	for item := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		l, ok := parseSize(item)
		if !ok {
			return nil, false
		}
		dashes = append(dashes, l)
	}
	return dashes, true
}

func parseCap(text string) (geom.Cap, bool) {
	c := geom.Cap(strings.ToLower(text))
	return c, c.Valid()
}

func parseJoin(text string) (geom.Join, bool) {
	j := geom.Join(strings.ToLower(text))
	return j, j.Valid()
}

func parseMiterLimit(text string) (float64, bool) {
	l, ok := parseSize(text)
	return max(l.number, 1), ok && l.unit == ""
}

func parseOrder(text string) (order [3]layer, ok bool) {
	var listed []layer
	for word := range strings.FieldsSeq(strings.ToLower(text) + " fill stroke markers") {
		switch l := layer(word); {
		case word == "normal" || slices.Contains(listed, l):
		case l == fillLayer || l == strokeLayer || l == markerLayer:
			listed = append(listed, l)
		default:
			return order, false
		}
	}
	return [3]layer(listed), true
}

// parseEffect gives "" for no effect, and otherwise the value as it is written.
func parseEffect(text string) (string, bool) {
	if strings.EqualFold(text, "none") || strings.EqualFold(text, "normal") {
		return "", true
	}
	return text, true
}

func parseTransform(text string) (geom.Matrix, bool) {
	if strings.EqualFold(text, "none") {
		return geom.Identity, true
	}
	return geom.ParseTransform(text)
}

var originWords = strings.NewReplacer("left", "0%", "top", "0%", "center", "50%", "right", "100%", "bottom", "100%")

func parseOrigin(text string) (origin [2]length, ok bool) {
	words := append(strings.Fields(strings.ToLower(text)), "center", "center")
	if words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right" {
		words[0], words[1] = words[1], words[0]
	}
	for i := range origin {
		if origin[i], ok = parseLength(originWords.Replace(words[i])); !ok {
			break
		}
	}
	return origin, ok
}
