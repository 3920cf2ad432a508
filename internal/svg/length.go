package svg

import (
	"math"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/svg/dom"
	"github.com/wildbond/wildbond/internal/svg/geom"
)

type unit string

const percent unit = "%"

var (
	pixelsPer = map[unit]float64{"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6, "pt": 96.0 / 72, "pc": 16, "rem": 16}
	emsPer    = map[unit]float64{"em": 1, "ex": 0.5, "ch": 0.5}
)

type length struct {
	number float64
	unit   unit
}

func parseLength(text string) (length, bool) {
	n, rest, ok := geom.CutNumber(text)
	u := unit(strings.ToLower(rest))
	return length{n, u}, ok && (u == percent || pixelsPer[u]+emsPer[u] > 0)
}

// pixels takes what a percentage is of.
func (l length) pixels(fontSize, whole float64) float64 {
	if l.unit == percent {
		return l.number / 100 * whole
	}
	return l.number * (pixelsPer[l.unit] + emsPer[l.unit]*fontSize)
}

// parseShare reads a number or a percentage, and keeps it from 0 to 1.
func parseShare(text string) (float64, bool) {
	l, ok := parseLength(text)
	return gmath.Clamp(l.pixels(0, 1), 0, 1), ok && (l.unit == "" || l.unit == percent)
}

// measurer reads an element's lengths.
type measurer struct {
	attr     func(name string) string
	fontSize float64
	viewport gmath.Vec
}

func (c context) measure(e *dom.Element) measurer {
	return measurer{e.Attr, c.style.fontSize, c.viewport}
}

func (m measurer) length(name string, otherwise length, whole float64) float64 {
	l, ok := parseLength(m.attr(name))
	if !ok {
		l = otherwise
	}
	return l.pixels(m.fontSize, whole)
}

func (m measurer) x(name string, otherwise length) float64 {
	return m.length(name, otherwise, m.viewport.X)
}

func (m measurer) y(name string, otherwise length) float64 {
	return m.length(name, otherwise, m.viewport.Y)
}

func (m measurer) point(x, y string, otherwise length) gmath.Vec {
	return gmath.Vec{X: m.x(x, otherwise), Y: m.y(y, otherwise)}
}

// diagonal is what a percentage is of, for a length in no one direction.
func (m measurer) diagonal() float64 { return m.viewport.Len() / math.Sqrt2 }
