package art

import (
	"bytes"
	"math"
	"sync"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"

	"github.com/wildbond/wildbond/client/internal/ui/art/cache"
	"github.com/wildbond/wildbond/client/internal/ui/art/picture"
)

// family is one font, parsed for Ebitengine and for outlining on the CPU.
type family struct {
	source   *text.GoTextFaceSource
	outlines *opentype.Font
}

type faceKey struct {
	px   float64
	bold bool
}

type labelKey struct {
	text string
	face faceKey
}

var (
	medium = sync.OnceValue(func() family { return parseFamily(gomedium.TTF) })
	heavy  = sync.OnceValue(func() family { return parseFamily(gobold.TTF) })

	faces  = cache.New[faceKey, text.Face](128)
	pens   = cache.New[faceKey, font.Face](32)
	labels = cache.New[labelKey, *Label](4 << 20) // pixels
)

func parseFamily(ttf []byte) family {
	return family{must(text.NewGoTextFaceSource(bytes.NewReader(ttf))), must(opentype.Parse(ttf))}
}

// must is for the fonts that are compiled in, which cannot fail to parse.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (k faceKey) family() family {
	if k.bold {
		return heavy()
	}
	return medium()
}

// Face returns Go Medium or Go Bold at a size in pixels, to the nearest half.
func Face(px float64, bold bool) text.Face {
	key := faceKey{max(1, math.Round(px*2)/2), bold}
	face, ok := faces.Get(key)
	if !ok {
		face = &text.GoTextFace{Source: key.family().source, Size: key.px}
		faces.Put(key, face, 1)
	}
	return face
}

// Label is a line of white text with a dark outline, ready to be tinted.
type Label struct {
	// Layer's corner is measured from the line's top left.
	Layer
	Width float64
}

// LabelOf returns s in a face that came from Face.
func LabelOf(s string, face text.Face) *Label {
	key := labelKey{text: s}
	if f, ok := face.(*text.GoTextFace); ok {
		key.face = faceKey{f.Size, f.Source == heavy().source}
	} else {
		key.face.px = face.Metrics().HAscent
	}
	if label, ok := labels.Get(key); ok {
		return label
	}
	pen, ok := pens.Get(key.face)
	if !ok {
		pen = must(opentype.NewFace(key.face.family().outlines, &opentype.FaceOptions{Size: key.face.px, DPI: 72}))
		pens.Put(key.face, pen, 1)
	}
	pixels, advance := picture.Lettering(s, pen, gmath.Clamp(key.face.px*0.14, 1.2, 6))
	label := &Label{Layer{Upload(pixels), gmath.VecFromStd(pixels.Rect.Min)}, float64(advance)}
	labels.Put(key, label, len(pixels.Pix)/4)
	return label
}
