package hud

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/internal/ground"
	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

// chartMargin is how far the player goes before the chart is painted again, in blocks.
const chartMargin = 16

// chart is a picture of the part of a map around the player, so that a large map costs no more than a small one.
type chart struct {
	area  *content.Map
	block int
	// tiles is what picture shows.
	tiles   image.Rectangle
	picture *ebiten.Image
}

// around returns a picture, of block device pixels a block, that has all of
// the map that is in view, and what it covers in blocks. It is nil if there is none.
func (ch *chart) around(m *content.Map, view gmath.Rect, block int) (*ebiten.Image, gmath.Rect) {
	whole := image.Rect(0, 0, m.Width, m.Height)
	needed := view.ToStd().Inset(-1).Intersect(whole)
	if needed.Empty() {
		return nil, gmath.Rect{}
	}
	if ch.area != m || ch.block != block || !needed.In(ch.tiles) {
		ch.area, ch.block, ch.tiles = m, block, needed.Inset(-chartMargin).Intersect(whole)
		ch.picture = art.Upload(paintChart(m, ch.tiles, block))
	}
	return ch.picture, gmath.RectFromStd(ch.tiles)
}

func paintChart(m *content.Map, tiles image.Rectangle, block int) *image.RGBA {
	pixels := image.NewRGBA(image.Rectangle{Min: tiles.Min.Mul(block), Max: tiles.Max.Mul(block)})
	if !m.Painted() {
		paintSquares(pixels, m, tiles, block)
		return pixels
	}
	// Tufts and pebbles are only noise at this size.
	plain := *m
	plain.Grounds = slices.Clone(m.Grounds)
	for i := range plain.Grounds {
		plain.Grounds[i].Surface = content.SurfacePlain
	}
	ground.NewPainter(&plain, float64(block)).Paint(pixels)
	shades := map[terrain.Obstacle]image.Image{
		terrain.Low:  image.NewUniform(color.NRGBA{R: 40, G: 45, B: 30, A: 70}),
		terrain.Tall: image.NewUniform(color.NRGBA{R: 20, G: 50, B: 40, A: 140}),
	}
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			// What the ground does not explain is a prop.
			if i := y*m.Width + x; shades[m.Obstacles[i]] != nil && m.Obstacles[i] > m.Grounds[m.Tiles[i]].Obstacle {
				draw.Draw(pixels, image.Rect(x*block, y*block, (x+1)*block, (y+1)*block), shades[m.Obstacles[i]], image.Point{}, draw.Over)
			}
		}
	}
	return pixels
}

// paintSquares keeps the walls of a map of image tiles, which smooth shapes would round away.
func paintSquares(pixels *image.RGBA, m *content.Map, tiles image.Rectangle, block int) {
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			g := &m.Grounds[m.Tiles[y*m.Width+x]]
			c := picture.ColorOf(g.Color, picture.Ink)
			if g.Obstacle != terrain.None {
				c.R, c.G, c.B = c.R/4*3, c.G/4*3, c.B/4*3
			}
			draw.Draw(pixels, image.Rect(x*block, y*block, (x+1)*block, (y+1)*block), image.NewUniform(c), image.Point{}, draw.Src)
		}
	}
}

const needleSVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
<path d="M60 32L14 52L23 32L14 12Z" transform="rotate(%g 32 32)" fill="#ffffff" stroke="#14111c" stroke-width="6" stroke-linejoin="round"/></svg>`

// needle is the player's arrow, rasterised once for each direction.
type needle struct {
	px       int
	pictures [16]*ebiten.Image
}

func (n *needle) pointing(facing motion.Heading, px int) *ebiten.Image {
	if n.px != px {
		*n = needle{px: px}
	}
	count := len(n.pictures)
	i := int(math.Round(float64(facing)*float64(count)/256)) % count
	if n.pictures[i] == nil {
		if picture, err := art.Rasterise(fmt.Appendf(nil, needleSVG, float64(i)*360/float64(count)), px); err == nil {
			n.pictures[i] = art.Upload(picture)
		}
	}
	return n.pictures[i]
}
