package art

import (
	"bytes"
	"image"
	"image/draw"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"

	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/internal/picture"
)

// textKey names a text as it looks with the fonts that have been found so far.
type textKey struct {
	text    string
	face    text.Face
	edition int64
}

func keyOf(s string, face text.Face) textKey { return textKey{s, face, typeset.Edition(s)} }

var (
	medium = sync.OnceValue(func() *text.GoTextFaceSource { return parseFont(gomedium.TTF) })
	heavy  = sync.OnceValue(func() *text.GoTextFaceSource { return parseFont(gobold.TTF) })

	faces  = cache.New[typeset.Font, text.Face](128)
	labels = cache.New[textKey, *Label](4 << 20) // pixels
)

func parseFont(ttf []byte) *text.GoTextFaceSource {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	return source
}

// Face returns Go Medium or Go Bold at a size in pixels, to the nearest half.
// This package's functions take no other face.
func Face(px float64, bold bool) text.Face {
	font := typeset.Font{Size: max(1, math.Round(px*2)/2), Bold: bold}
	face, ok := faces.Get(font)
	if !ok {
		source := medium
		if bold {
			source = heavy
		}
		face = &text.GoTextFace{Source: source(), Size: font.Size}
		faces.Put(font, face, 1)
	}
	return face
}

// Layout returns s, in any script, as one line.
func Layout(s string, face text.Face) *typeset.Line {
	f := face.(*text.GoTextFace)
	return typeset.Layout(s, typeset.Font{Size: f.Size, Bold: f.Source == heavy()})
}

// Width returns the width of one line in pixels.
func Width(s string, face text.Face) float64 {
	if typeset.Plain(s) {
		return text.AdvanceAt(s, len(s), face)
	}
	return Layout(s, face).Width
}

// Label is a line of white text with a dark outline, ready to be tinted.
type Label struct {
	// Layer's corner is measured from the line's top left.
	Layer
	// Emoji, unless it is nil, goes over the layer and is not tinted.
	Emoji *ebiten.Image
	Width float64
}

// LabelOf returns s as a label.
func LabelOf(s string, face text.Face) *Label {
	key := keyOf(s, face)
	if label, ok := labels.Get(key); ok {
		return label
	}
	line := Layout(s, face)
	bitmap := line.Rasterise()
	area := bitmap.Inked()
	area.Max.X = min(area.Max.X, maxLine)
	pixels := picture.Lettering(bitmap.Letters, bitmap.Emoji, area, gmath.Clamp(face.(*text.GoTextFace).Size*0.14, 1.2, 6))
	label := &Label{Layer: Layer{Upload(pixels), fromTop(pixels.Rect.Min, face)}, Width: math.Ceil(min(line.Width, maxLine))}
	if bitmap.Emoji != nil {
		emoji := image.NewRGBA(pixels.Rect)
		draw.Draw(emoji, area, bitmap.Emoji, area.Min, draw.Src)
		label.Emoji = Upload(emoji)
	}
	labels.Put(key, label, len(pixels.Pix)/4)
	return label
}

// fromTop takes a point that is measured from a line's baseline.
func fromTop(p image.Point, face text.Face) gmath.Vec {
	return gmath.VecFromStd(p).Add(gmath.Vec{Y: math.Round(face.Metrics().HAscent)})
}
