package scene

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
)

// maxTinted is how many tinted pictures a frame may have before it gives up
// art.Copy. Each change of shader takes a call to the graphics card.
const maxTinted = 32

func pixelForPixel(m *ebiten.GeoM) bool {
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-6 }
	x, y := m.Apply(0, 0)
	return near(math.Abs(m.Element(0, 0)), 1) && near(m.Element(1, 1), 1) && near(m.Element(0, 1), 0) && near(m.Element(1, 0), 0) &&
		near(x, math.Round(x)) && near(y, math.Round(y))
}

// paste draws an image that falls pixel for pixel, except where it will be covered.
func (c *canvas) paste(img *ebiten.Image, place ebiten.GeoM, tint ebiten.ColorScale, blend ebiten.Blend) {
	origin, facing := c.uncover(img, place)
	plain := tint == ebiten.ColorScale{}
	if !plain {
		c.tinted++
	}
	for _, r := range c.uncovered {
		var corners [4]ebiten.Vertex
		for i, p := range art.CornersOf(r) {
			to := gmath.VecFromStd(p)
			corners[i] = vertex(to, to.Sub(origin).Mul(facing), tint)
		}
		if plain && c.tinted <= maxTinted {
			art.Copy(c.dst, img, corners, blend)
		} else {
			c.dst.DrawTriangles(corners[:], art.Quad, img, &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: blend})
		}
	}
}

// uncover lists in c.uncovered where a pasted image shows. It returns the place of its pixel (0, 0), which a sub-image may not have, and which way the rest lie.
func (c *canvas) uncover(img *ebiten.Image, place ebiten.GeoM) (origin, facing gmath.Vec) {
	size := gmath.VecFromStd(img.Bounds().Size())
	origin, facing = xy(place.Apply(0, 0)).Rounded(), xy(math.Round(place.Element(0, 0)), 1)
	area := image.Rectangle{Min: origin.ToStd(), Max: origin.Add(size.Mul(facing)).ToStd()}.Canon()
	c.uncovered = view.AppendUncovered(c.uncovered[:0], area.Intersect(c.dst.Bounds()), c.covers)
	return origin.Sub(gmath.VecFromStd(img.Bounds().Min).Mul(facing)), facing
}
