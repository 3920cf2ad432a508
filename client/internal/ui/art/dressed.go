package art

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
)

// restFactor is how many times as long as a head took to rasterise the library
// waits before the next, so that a crowd's arrival is spread over many frames.
const restFactor = 4

// Mask is a patch of an image that is multiplied by a dye's colour and added to
// the picture in the image's top left. Its alpha is 0, so ordinary blending adds it.
type Mask struct {
	Dye picture.Dye
	// Hull is where it lies on the picture, and Shift the way from there to the patch.
	Hull  picture.Hull
	Shift gmath.Vec
}

// Arrange gives masks their places to the right of a picture, and returns the size of the whole image.
func Arrange(size image.Point, masks []Mask) image.Point {
	for i := range masks {
		area := masks[i].Hull.Bounds()
		masks[i].Shift = gmath.Vec{X: float64(size.X + 1)}.Sub(area.Min)
		size = image.Pt(size.X+1+int(math.Ceil(area.Width())), max(size.Y, int(math.Ceil(area.Height()))))
	}
	return size
}

// hairstyle is how a head is put together. The zero hairstyle is the class's own head.
type hairstyle struct {
	hair       content.Hash
	bareheaded bool
}

// Dressable reports whether a player's choices change a look's picture. It is true until that is fetched.
func (l *Library) Dressable(look Look) bool {
	p := l.picture(look.source, standIn)
	return p == nil || p.Dressable()
}

// styled returns a picture with a hairstyle, or nil while that is on its way. A broken one is left off.
func (l *Library) styled(p *picture.Picture, style hairstyle) *picture.Picture {
	if style.hair == "" {
		return p
	}
	switch hair, done := l.shelf.Get(style.hair, time.Now()); {
	case !done:
		return nil
	case hair == nil:
		return p
	default:
		return p.WithHair(hair, style.bareheaded)
	}
}

// dressed returns a sprite that takes any colours, so that all players of one
// class and hairstyle share it, and all of one class everything but the head.
// Until the head is made, it is the class's own.
func (l *Library) dressed(look Look, px int) *Sprite {
	key := spriteKey{source: look.source, px: px, dyed: true, style: look.style}
	if s, ok := l.sprites.Get(key); ok {
		return s
	}
	body := l.sprite(spriteKey{source: look.source, px: px, dyed: true})
	began := time.Now()
	if body == nil || look.style.hair == "" || began.Before(l.restUntil) {
		return body
	}
	p := l.styled(body.Picture, look.style)
	if p == nil {
		return body
	}
	s, cost := body, 0
	if p != body.Picture {
		s = &Sprite{Picture: p, Scale: body.Scale, Layers: slices.Clone(body.Layers), Hulls: slices.Clone(body.Hulls), Masks: slices.Clone(body.Masks), Body: body}
		cost = s.rasteriseDyed(p.HeadIndex())
		l.restUntil = time.Now().Add(restFactor * time.Since(began))
	}
	l.sprites.Put(key, s, cost)
	return s
}

// rasteriseDyed is rasterise with masks.
func (s *Sprite) rasteriseDyed(part int) int {
	base, patches := s.Parts[part].Separate(s.Scale)
	var masks []Mask
	for dye, pixels := range patches {
		if pixels == nil {
			continue
		}
		if hull := picture.HullOf(pixels); !hull.Bounds().IsEmpty() {
			masks = append(masks, Mask{Dye: picture.Dye(dye), Hull: hull})
		}
		for i := 3; i < len(pixels.Pix); i += 4 {
			pixels.Pix[i] = 0
		}
	}
	sheet := image.NewRGBA(image.Rectangle{Max: Arrange(base.Rect.Size(), masks)})
	draw.Draw(sheet, sheet.Rect, base, base.Rect.Min, draw.Src)
	for _, mask := range masks {
		area := mask.Hull.Bounds()
		draw.Draw(sheet, area.Add(mask.Shift).ToStd(), patches[mask.Dye], base.Rect.Min.Add(area.Min.ToStd()), draw.Src)
	}
	s.Layers[part] = Layer{Image: Upload(sheet), Corner: gmath.VecFromStd(base.Rect.Min)}
	s.Hulls[part], s.Masks[part] = picture.HullOf(base), masks
	return sheet.Rect.Dx() * sheet.Rect.Dy()
}
