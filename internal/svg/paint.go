package svg

import (
	"image/color"
	"math"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"github.com/wildbond/wildbond/internal/svg/geom"
)

// paint is a fill or a stroke as it is written. The zero value paints nothing.
type paint struct {
	// link names a gradient. The rest applies if there is none.
	link   string
	source colorSource
	color  color.NRGBA
}

type colorSource uint8

const (
	ownColor colorSource = iota
	currentColor
	contextFill
	contextStroke
)

var black = color.NRGBA{A: 255}

// cutLink reads the "url(…)" that text starts with.
func cutLink(text string) (link, rest string, ok bool) {
	if len(text) < 4 || !strings.EqualFold(text[:4], "url(") {
		return "", text, false
	}
	link, rest, _ = strings.Cut(text[4:], ")")
	return strings.Trim(link, " \t\n\"'"), strings.TrimSpace(rest), true
}

func parsePaint(text string) (p paint, ok bool) {
	p.link, text, _ = cutLink(text)
	switch strings.ToLower(text) {
	case "":
		return p, p.link != ""
	case "none":
	case "currentcolor":
		p.source = currentColor
	case "context-fill":
		p.source = contextFill
	case "context-stroke":
		p.source = contextStroke
	default:
		p.color, ok = parseColor(text)
		return p, ok
	}
	return p, true
}

const maxColorBytes = 200

func parseColor(text string) (color.NRGBA, bool) {
	// Inkscape and Illustrator may add the colour in a printer's profile.
	text, _, _ = strings.Cut(strings.ToLower(text), " icc-color(")
	// The library takes hexadecimal digits without their "#" too, which no editor does.
	if len(text) > maxColorBytes || strings.Trim(text, "0123456789abcdef") == "" {
		return color.NRGBA{}, false
	}
	c, err := csscolorparser.Parse(text)
	if values, isP3 := strings.CutPrefix(text, "color(display-p3 "); isP3 {
		c, err = fromDisplayP3(values)
	}
	r, g, b, a := c.Clamp().RGBA255()
	return color.NRGBA{R: r, G: g, B: b, A: a}, err == nil && !math.IsNaN(c.R+c.G+c.B+c.A)
}

// fromDisplayP3 converts what Figma writes. The space has sRGB's curve, and other primaries.
func fromDisplayP3(values string) (csscolorparser.Color, error) {
	c, err := csscolorparser.Parse("color(srgb " + values)
	v := c.LinearRgb()
	return csscolorparser.FromLinearRGB(
		1.2249402*v[0]-0.2249402*v[1],
		-0.0420570*v[0]+1.0420570*v[1],
		-0.0196376*v[0]-0.0786360*v[1]+1.0982736*v[2], c.A), err
}

// ink is what a shape is painted with.
type ink struct {
	// color is opaque, and unused with a gradient.
	color    color.NRGBA
	gradient *gradient
	alpha    float64
}

func solid(c color.NRGBA, opacity float64) ink {
	return ink{color: color.NRGBA{R: c.R, G: c.G, B: c.B, A: 255}, alpha: opacity * float64(c.A) / 255}
}

// alphas returns the least and the most that the ink covers.
func (i ink) alphas() (least, most float64) {
	if i.gradient == nil {
		return i.alpha, i.alpha
	}
	return i.alpha * i.gradient.clearest, i.alpha * i.gradient.densest
}

// ink works out a paint for a shape, whose outline is in user space.
func (r *resolver) ink(p paint, opacity float64, outline geom.Path, c context) ink {
	for p.source == contextFill || p.source == contextStroke {
		if c.host == nil {
			return ink{}
		}
		if c = *c.host; p.source == contextFill {
			p = c.style.fill
		} else {
			p = c.style.stroke
		}
		if c.outline != nil {
			outline = c.outline
		}
	}
	if p.source == currentColor {
		p.color = c.style.color
	}
	if p.link == "" || opacity == 0 {
		return solid(p.color, opacity)
	}
	switch server := r.doc.Find(p.link); {
	case server == nil:
		if p.color.A == 0 {
			r.warn(c.element, badLink, p.link)
		}
	case isGradient(server):
		painted := r.gradient(server, outline, c)
		painted.alpha *= opacity
		return painted
	case r.onCanvas(outline.Transform(c.matrix).Bounds()):
		r.warn(c.element, noPattern, server.Name)
	}
	return solid(p.color, opacity)
}
