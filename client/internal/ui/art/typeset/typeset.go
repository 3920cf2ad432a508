// Package typeset lays out and rasterises text in any script. What the game's own
// font lacks comes from the system's fonts, or in a browser from the page. Call it
// from one goroutine only.
package typeset

import (
	"bytes"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
)

// Font is Go Medium or Go Bold, and whatever stands in for it.
type Font struct {
	// Size is in pixels.
	Size float64
	Bold bool
}

// typeface draws the characters that it was chosen for.
type typeface interface {
	// advance returns the width of a run's text up to a byte.
	advance(r run, end int) float64
	// draw starts a run's left end at x, on the baseline.
	draw(dst *Bitmap, r run, x float64)
}

// run is text of one typeface, script and direction.
type run struct {
	text   string
	face   typeface
	size   float64
	script language.Script
	rtl    bool
}

var (
	medium = sync.OnceValue(func() openType { return parse(gomedium.TTF) })
	heavy  = sync.OnceValue(func() openType { return parse(gobold.TTF) })

	// edition counts the times that a search for fonts has ended.
	edition atomic.Int64
)

func parse(ttf []byte) openType {
	face, err := font.ParseTTF(bytes.NewReader(ttf))
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	return openType{face}
}

func builtin(bold bool) openType {
	if bold {
		return heavy()
	}
	return medium()
}

// Plain reports whether the game's own font has every character of s. Such text
// needs no other font and runs from left to right.
func Plain(s string) bool {
	for _, r := range s {
		if r >= utf8.RuneSelf && !has(medium().Font, r) {
			return false
		}
	}
	return true
}

// Edition changes whenever s may have come to look different, because a font has
// been found. It belongs in the key of whatever is kept about s.
func Edition(s string) int64 {
	if n := edition.Load(); n > 0 && !Plain(s) {
		return n
	}
	return 0
}

func has(f *font.Font, r rune) bool {
	_, ok := f.NominalGlyph(r)
	return ok
}

// covers reports whether a font has all that shows of a cluster.
func covers(f *font.Font, cluster string) bool {
	for _, r := range cluster {
		if !has(f, r) && !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector) {
			return false
		}
	}
	return true
}
