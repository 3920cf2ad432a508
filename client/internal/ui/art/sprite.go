package art

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/picture"
	"github.com/wildbond/wildbond/shared/content"
)

// Sprite is a picture rasterised part by part, untinted.
type Sprite struct {
	*picture.Picture
	// Scale is in pixels for each unit of the picture.
	Scale float64
	// Layers matches Parts.
	Layers []Layer
	// Hulls matches Layers.
	Hulls []picture.Hull
}

// Layer is the image of one part.
type Layer struct {
	Image *ebiten.Image
	// Corner is its top left on the scaled canvas, in pixels.
	Corner gmath.Vec
}

type spriteKey struct {
	source source
	px     int
}

// Creature returns a look's parts, with the canvas's longer side px long. It is nil until fetched.
func (l *Library) Creature(look Look, px int) *Sprite { return l.sprite(look.source, px) }

// Prop is Creature for a prop's picture.
func (l *Library) Prop(hash content.Hash, px int) *Sprite { return l.sprite(source{hash: hash}, px) }

// BuiltinSprite is Creature for a file that Builtin would find.
func (l *Library) BuiltinSprite(path string, px int) *Sprite {
	return l.sprite(source{builtin: path}, px)
}

// Prefetch starts fetching a file that will be needed soon.
func (l *Library) Prefetch(hash content.Hash) { l.picture(source{hash: hash}, standIn) }

func (l *Library) sprite(from source, px int) *Sprite {
	key := spriteKey{from, min(max(px, 1), maxSide)}
	if s, ok := l.sprites.Get(key); ok {
		return s
	}
	p := l.picture(from, standIn)
	if p == nil {
		return nil
	}
	s := &Sprite{Picture: p, Scale: float64(key.px) / max(p.Size.X, p.Size.Y)}
	cost := 0
	for i := range p.Parts {
		pixels := p.Parts[i].Render(s.Scale)
		s.Layers = append(s.Layers, Layer{Image: Upload(pixels), Corner: gmath.VecFromStd(pixels.Rect.Min)})
		s.Hulls = append(s.Hulls, picture.HullOf(pixels))
		cost += pixels.Rect.Dx() * pixels.Rect.Dy()
	}
	l.sprites.Put(key, s, cost)
	return s
}
