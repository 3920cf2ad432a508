package scene

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/ui/art"
)

// spriteOf rasterises pixel art at the size that it is shown, so that it is not filtered on its way there.
func (s *Scene) spriteOf(a *actor) *art.Sprite {
	side := (figureWidth*a.look.Size() + a.growth*math.Ceil(a.grown)) * s.block // a growing mount is rasterised once
	px, sheet := int(math.Round(side)), a.look.Animation()
	if sheet != nil {
		return s.library.Frame(a.look, a.rig.Frame(sheet, a.fallen || a.HasFallen()), px)
	}
	if !s.library.PixelArt(a.look) {
		px = s.rasterSide(side)
	}
	return s.library.Creature(a.look, px)
}

// rigid reports whether it is one bitmap that must not be bent or smoothed. Its sprite must be set.
func (a *actor) rigid() bool { return a.look.Animation() != nil || a.sprite.PixelArt() }

// mirrored is never so for a sheet, which has frames for either side.
func (a *actor) mirrored() bool { return a.rig.Left && a.look.Animation() == nil }

// drawRigid draws a sprite of one part. Within a pixel of its own size and upright, it falls pixel for pixel.
func (c *canvas) drawRigid(sprite *art.Sprite, place ebiten.GeoM, tint ebiten.ColorScale) {
	m := placeLayer(sprite, 0, joint{}, place)
	across, down, side := m.Element(0, 0), m.Element(1, 1), sprite.Scale*max(sprite.Size.X, sprite.Size.Y)
	if (math.Abs(math.Abs(across)-1)+math.Abs(down-1)+math.Abs(m.Element(0, 1)))*side < 1.5 {
		// The canvas is snapped and not the layer, so that all frames move alike.
		origin, way := xy(place.Apply(0, 0)).Add(xy(0.01, 0.01)).Rounded(), math.Round(across)
		m.Reset()
		m.Translate(sprite.Layers[0].Corner.X, sprite.Layers[0].Corner.Y)
		m.Scale(way, 1)
		m.Translate(origin.X, origin.Y)
		c.paste(sprite.Layers[0].Image, m, tint, ebiten.BlendSourceOver)
		return
	}
	options := ebiten.DrawImageOptions{GeoM: m, ColorScale: tint, Filter: ebiten.FilterLinear, DisableMipmaps: true}
	if sprite.PixelArt() {
		options.Filter = ebiten.FilterNearest
	}
	c.dst.DrawImage(sprite.Layers[0].Image, &options)
}
