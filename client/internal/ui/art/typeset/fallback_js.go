package typeset

import (
	"fmt"
	"image/color"
	"math"
	"sync"
	"syscall/js"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/language"
)

// page is the typeface that the browser chooses, from the device's fonts.
type page struct{ bold bool }

var context2D = sync.OnceValue(func() js.Value {
	options := js.Global().Get("Object").New()
	options.Set("willReadFrequently", true)
	return js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "2d", options)
})

func fallbackFor(_ string, _ language.Script, bold bool) typeface { return page{bold} }

// drawInColour has nothing to do, as only the game's own font comes from a file here.
func (openType) drawInColour(*Bitmap, font.GID, pen) bool { return false }

func (p page) contextFor(r run) js.Value {
	weight, direction := 500, "ltr"
	if p.bold {
		weight = 700
	}
	if r.rtl {
		direction = "rtl"
	}
	context := context2D()
	context.Set("font", fmt.Sprintf("%d %gpx sans-serif", weight, r.size))
	context.Set("direction", direction)
	return context
}

func (p page) advance(r run, end int) float64 {
	text := r.text[:end]
	if next, _ := utf8.DecodeRuneInString(r.text[end:]); unicode.Is(unicode.Arabic, next) && unicode.IsLetter(next) {
		text += joiner // the last letter keeps the form that joins the next
	}
	return p.contextFor(r).Call("measureText", text).Get("width").Float()
}

// draw writes in pure green, which tells letters from emoji: those keep their own colours.
func (p page) draw(dst *Bitmap, r run, x float64) {
	area := dst.Letters.Rect
	area.Min.X, area.Max.X = max(area.Min.X, int(x-r.size)), min(area.Max.X, int(x+r.measure()+r.size))
	canvas := context2D().Get("canvas")
	canvas.Set("width", area.Dx())
	canvas.Set("height", area.Dy())
	context := p.contextFor(r)
	context.Set("fillStyle", "#0f0")
	context.Set("textAlign", "left")
	context.Call("fillText", r.text, math.Round(x)-float64(area.Min.X), -area.Min.Y)

	pix := make([]byte, 4*area.Dx()*area.Dy())
	js.CopyBytesToGo(pix, context.Call("getImageData", 0, 0, area.Dx(), area.Dy()).Get("data"))
	// Some browsers add noise to what is read back, against fingerprinting.
	const noise = 24
	for i := 0; i < len(pix); i += 4 {
		c := color.NRGBA{R: pix[i], G: pix[i+1], B: pix[i+2], A: pix[i+3]}
		switch x, y := area.Min.X+i/4%area.Dx(), area.Min.Y+i/4/area.Dx(); {
		case c.A < noise/4:
		case c.R < noise && c.G > 255-noise && c.B < noise:
			dst.Letters.SetAlpha(x, y, color.Alpha{A: max(c.A, dst.Letters.AlphaAt(x, y).A)})
		default:
			dst.emoji().Set(x, y, c)
		}
	}
}
