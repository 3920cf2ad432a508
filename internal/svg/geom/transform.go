package geom

import (
	"math"
	"strings"

	"github.com/quasilyte/gmath"
	"github.com/srwiley/rasterx"
)

// Matrix is an affine transform. a.Mult(b) applies b first.
type Matrix = rasterx.Matrix2D

// Identity changes nothing.
var Identity = rasterx.Identity

// Apply transforms a point.
func Apply(m Matrix, v gmath.Vec) gmath.Vec {
	v.X, v.Y = m.Transform(v.X, v.Y)
	return v
}

// Onto maps the unit square onto a box.
func Onto(box gmath.Rect) Matrix {
	return Matrix{A: box.Width(), D: box.Height(), E: box.Min.X, F: box.Min.Y}
}

// Stretch returns the least and the most by which m lengthens a line.
func Stretch(m Matrix) (least, most float64) {
	turn, mirror := math.Hypot(m.A+m.D, m.B-m.C), math.Hypot(m.A-m.D, m.B+m.C)
	return math.Abs(turn-mirror) / 2, (turn + mirror) / 2
}

// EvenScale returns m's scale, and whether that is the same in all directions, so that a stroke stays a stroke.
func EvenScale(m Matrix) (scale float64, even bool) {
	least, most := Stretch(m)
	return math.Sqrt(least * most), least > 0.99*most
}

// ParseTransform reads a list of transforms, as an attribute or as CSS writes it.
func ParseTransform(text string) (Matrix, bool) {
	m, s := Identity, scanner(text)
	for s.skipSeparators(); s != ""; s.skipSeparators() {
		name, rest, _ := strings.Cut(string(s), "(")
		inside, rest, closed := strings.Cut(rest, ")")
		args, readable := arguments(scanner(inside))
		next, known := transform(strings.ToLower(strings.TrimSpace(name)), args)
		if !closed || !readable || !known {
			return Identity, false
		}
		m, s = m.Mult(next), scanner(rest)
	}
	return m, true
}

var units = [...]struct {
	name string
	size float64
}{{"px", 1}, {"deg", 1}, {"rad", 180 / math.Pi}, {"grad", 0.9}, {"turn", 360}}

// arguments gives lengths in pixels and angles in degrees.
func arguments(s scanner) (args []float64, ok bool) {
	for {
		n, ok := s.number()
		if !ok {
			return args, s == ""
		}
		for _, unit := range units {
			if rest, found := strings.CutPrefix(string(s), unit.name); found {
				n, s = n*unit.size, scanner(rest)
				break
			}
		}
		args = append(args, n)
	}
}

// Degrees reads an angle.
func Degrees(text string) (float64, bool) {
	args, ok := arguments(scanner(text))
	if !ok || len(args) != 1 {
		return 0, false
	}
	return args[0], true
}

func transform(name string, args []float64) (Matrix, bool) {
	var a [6]float64
	copy(a[:], args)
	n, angle := len(args), a[0]*math.Pi/180
	switch name {
	case "matrix":
		return Matrix{A: a[0], B: a[1], C: a[2], D: a[3], E: a[4], F: a[5]}, n == 6
	case "translate", "translatex":
		return Identity.Translate(a[0], a[1]), n == 1 || n == 2
	case "translatey":
		return Identity.Translate(0, a[0]), n == 1
	case "scale":
		if n == 1 {
			a[1] = a[0]
		}
		return Identity.Scale(a[0], a[1]), n == 1 || n == 2
	case "scalex":
		return Identity.Scale(a[0], 1), n == 1
	case "scaley":
		return Identity.Scale(1, a[0]), n == 1
	case "rotate":
		return Identity.Translate(a[1], a[2]).Rotate(angle).Translate(-a[1], -a[2]), n == 1 || n == 3
	case "skewx":
		return Matrix{A: 1, C: math.Tan(angle), D: 1}, n == 1
	case "skewy":
		return Matrix{A: 1, B: math.Tan(angle), D: 1}, n == 1
	}
	return Identity, false
}
