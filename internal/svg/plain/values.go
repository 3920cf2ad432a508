package plain

import (
	"image/color"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/internal/svg/geom"
)

// The characters that values may have. The first release misreads exponents, plus signs and units.
const (
	numberChars    = "0123456789.-"
	listChars      = numberChars + ", \r\n\t"
	pathChars      = listChars + "MLHVCSQTZlhvcsqtz"
	transformChars = listChars + "()aceilmnorstx"
	idChars        = "abcdefghijklmnopqrstuvwxyz0123456789-"
	dyeChars       = "#0123456789abcdefABCDEF "
)

// value returns an attribute that must consist of certain characters.
func (r *reader) value(t *tag, name, chars string) (string, bool) {
	text, ok := t.take(name)
	return text, ok && r.need(strings.Trim(text, chars) == "", name)
}

func (r *reader) number(t *tag, name string, otherwise float64) float64 {
	text, ok := r.value(t, name, numberChars)
	if !ok {
		return otherwise
	}
	n, err := strconv.ParseFloat(text, 64)
	r.need(err == nil, name)
	return n
}

// length is a number that is not negative.
func (r *reader) length(t *tag, name string, otherwise float64) float64 {
	n := r.number(t, name, otherwise)
	r.need(n >= 0, name)
	return n
}

// share is a number from 0 to 1.
func (r *reader) share(t *tag, name string, otherwise float64) float64 {
	n := r.length(t, name, otherwise)
	r.need(n <= 1, name)
	return n
}

// numbers returns nil unless the attribute is there, and has that many.
func (r *reader) numbers(t *tag, name string, count int) []float64 {
	text, ok := r.value(t, name, listChars)
	if list, whole := geom.Numbers(text); ok && r.need(whole && len(list) == count, name) {
		return list
	}
	return nil
}

func (r *reader) transform(t *tag, name string) geom.Matrix {
	text, given := r.value(t, name, transformChars)
	if !given {
		return geom.Identity
	}
	m, ok := geom.ParseTransform(text)
	// The first release needs something between two numbers, and nothing but space between two transforms.
	r.need(ok && !strings.Contains(")"+strings.Join(strings.Fields(text), ""), "),"), name)
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c <= ',' }) {
		if word[0] < 'a' {
			_, err := strconv.ParseFloat(word, 64)
			ok = err == nil
		} else {
			ok = word == "matrix" || word == "translate" || word == "scale" || word == "rotate"
		}
		r.need(ok, name)
	}
	return m
}

// color reads "none", "#rgb" or "#rrggbb".
func (r *reader) color(text string) color.NRGBA {
	if text == "none" {
		return color.NRGBA{}
	}
	digits, isHex := strings.CutPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	n, err := strconv.ParseUint(digits, 16, 24)
	r.need(isHex && len(digits) == 6 && err == nil, "a colour other than #rrggbb")
	return color.NRGBA{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: 255}
}

func (r *reader) path(t *tag) geom.Path {
	d, _ := r.value(t, "d", pathChars)
	path, ok := geom.ParsePath(d)
	// A subpath must start with its own M.
	r.need(ok && !path.HasDot(0) && moves(path) == strings.Count(d, "M"), "d")
	return path
}

func moves(path geom.Path) (n int) {
	for range path.Subpaths {
		n++
	}
	return n
}
