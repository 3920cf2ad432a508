package scene

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/internal/picture"
)

// maskBlend draws a mask: it covers as ever, and leaves the alpha at 0.
var maskBlend = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOneMinusSourceAlpha,
	BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorZero,
}

// fan is a picture and its masks as one mesh, kept for its memory.
type fan struct {
	vertices []ebiten.Vertex
	indices  []uint16
}

// add appends a patch of an image. Its corners are on the picture, and its pixels lie shift from there.
func (f *fan) add(corners []gmath.Vec, triangles []uint16, shift gmath.Vec, place *ebiten.GeoM, tint ebiten.ColorScale) {
	for _, i := range triangles {
		f.indices = append(f.indices, uint16(len(f.vertices))+i)
	}
	for _, from := range corners {
		f.vertices = append(f.vertices, vertex(xy(place.Apply(from.X, from.Y)), from.Add(shift), tint))
	}
}

// blitDyed draws a picture and adds its masks in a palette's colours, all in one
// call that batches with the rest. A mask with no colour is left out.
func (c *canvas) blitDyed(img *ebiten.Image, hull *picture.Hull, masks []art.Mask, palette *picture.Palette, place ebiten.GeoM, tint, baseTint ebiten.ColorScale) {
	f, exact := &c.fan, pixelForPixel(&place)
	f.vertices, f.indices = f.vertices[:0], f.indices[:0]
	add := func(hull *picture.Hull, shift gmath.Vec, tint ebiten.ColorScale) {
		if r := hull.Bounds(); exact {
			f.add([]gmath.Vec{r.Min, xy(r.Max.X, r.Min.Y), xy(r.Min.X, r.Max.Y), r.Max}, art.Quad, shift, &place, tint)
		} else {
			corners := hull.Corners()
			f.add(corners[:], octagon, shift, &place, tint)
		}
	}
	add(hull, gmath.Vec{}, baseTint)
	for i := range masks {
		if dye := palette[masks[i].Dye]; dye.A > 0 {
			dyed := tint
			dyed.ScaleWithColorScale(shade(dye, 1))
			add(&masks[i].Hull, masks[i].Shift, dyed)
		}
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: c.blend}
	if exact {
		c.tinted++
	} else {
		options.Filter, options.DisableMipmaps = ebiten.FilterLinear, true
	}
	c.dst.DrawTriangles(f.vertices, f.indices, img, &options)
}
