package art

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/picture"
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
	// Masks matches Layers, in whose images they lie. Only a sprite with a Body has any.
	Masks [][]Mask
	// Body is set if it takes a palette. It is the sprite, perhaps this one, that has the same Layers but for the head.
	Body  *Sprite
	sheen sheen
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
	prop   bool
	dyed   bool
	style  hairstyle
	frame  frameKey
	sheen  sheen
}

// Creature returns a look's parts, with the canvas's longer side px long. It is nil until fetched.
func (l *Library) Creature(look Look, px int) *Sprite {
	if look.dressed() {
		return l.dressed(look, px)
	}
	return l.sprite(spriteKey{source: look.source, px: px, sheen: look.sheen()})
}

// Prop is Creature for a prop's picture.
func (l *Library) Prop(hash content.Hash, px int) *Sprite {
	return l.sprite(spriteKey{source: source{hash: hash}, px: px, prop: true})
}

// FreeProps gives up the props' sprites that are not wanted. Unlike what is merely forgotten, they
// leave the atlas at once, so that the next map's take their place. They must not be drawn again.
func (l *Library) FreeProps(wanted map[content.Hash]bool) {
	l.sprites.DeleteFunc(func(key spriteKey, s *Sprite) bool {
		if !key.prop || wanted[key.source.hash] {
			return false
		}
		for _, layer := range s.Layers {
			layer.Image.Deallocate()
		}
		return true
	})
}

// BuiltinSprite is Creature for a file that Builtin would find.
func (l *Library) BuiltinSprite(path string, px int) *Sprite {
	return l.sprite(spriteKey{source: source{builtin: path}, px: px})
}

// Prefetch starts fetching a file that will be needed soon.
func (l *Library) Prefetch(hash content.Hash) { l.picture(source{hash: hash}, standIn) }

func (l *Library) sprite(key spriteKey) *Sprite {
	key.px = min(max(key.px, 1), maxSide)
	if s, ok := l.sprites.Get(key); ok {
		return s
	}
	p := l.picture(key.source, standIn)
	if p == nil {
		return nil
	}
	s := &Sprite{Picture: p, Scale: float64(key.px) / max(p.Size.X, p.Size.Y), sheen: key.sheen}
	if f := key.frame; f.atlas != "" {
		// A blow may reach far beyond the canvas.
		s.Picture, s.Scale = p.Frame(l.picture(source{hash: f.atlas}, standIn), f.AtlasFrame), min(s.Scale, maxSide/float64(max(f.W, f.H, 1)))
	}
	s.Layers, s.Hulls, s.Masks = make([]Layer, len(p.Parts)), make([]picture.Hull, len(p.Parts)), make([][]Mask, len(p.Parts))
	rasterise, cost := s.rasterise, 0
	if key.dyed && p.Dressable() {
		rasterise, s.Body = s.rasteriseDyed, s
	}
	for i := range p.Parts {
		cost += rasterise(i)
	}
	l.sprites.Put(key, s, cost)
	return s
}

// rasterise makes the layer of a part, and returns its cost in pixels.
func (s *Sprite) rasterise(part int) int {
	area := s.Parts[part].Area(s.Scale)
	img := newImage(area.Size(), isLarge(area))
	for band := range s.Parts[part].Bands(s.Scale) {
		s.sheen.apply(band)
		s.Hulls[part].AddBand(band, area.Size())
		Write(img.SubImage(band.Rect).(*ebiten.Image), band.Pix)
	}
	s.Layers[part] = Layer{Image: img, Corner: gmath.VecFromStd(area.Min)}
	return area.Dx() * area.Dy()
}
