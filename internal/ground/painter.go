// Package ground paints a map's tiles as smooth shapes. It needs no display.
package ground

import (
	"image"
	"image/color"
	"math"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

// In blocks.
const (
	rimWidth    = 0.12
	cliffHeight = 0.95
	cliffShadow = 0.28
)

// Painter paints any part of one map at one scale. A pixel's colour depends on
// its place alone, so parts painted separately meet without seams.
type Painter struct {
	area     *content.Map
	block    float64 // pixels
	palettes []palette

	dst *image.RGBA
	// surfaces says for each pixel which ground's details may go on it.
	surfaces     []uint8
	edge, second []float32
}

// bare marks a pixel that takes no details.
const bare = math.MaxUint8

// palette's edge and inner are transparent when the ground has none.
type palette struct{ fill, edge, inner color.RGBA }

// NewPainter returns a painter for block pixels a block.
func NewPainter(m *content.Map, block float64) *Painter {
	p := &Painter{area: m, block: block}
	for _, g := range m.Grounds {
		p.palettes = append(p.palettes, palette{
			fill:  picture.ColorOf(g.Color, color.RGBA{R: 128, G: 128, B: 128, A: 255}),
			edge:  picture.ColorOf(g.EdgeColor, color.RGBA{}),
			inner: picture.ColorOf(g.InnerColor, color.RGBA{}),
		})
	}
	return p
}

// Paint fills dst, whose bounds are in pixels from the map's top left.
func (p *Painter) Paint(dst *image.RGBA) {
	p.dst = dst
	if w, n := dst.Rect.Dx(), dst.Rect.Dx()*dst.Rect.Dy(); len(p.surfaces) != n || len(p.edge) != w {
		p.surfaces, p.edge, p.second = make([]uint8, n), make([]float32, w), make([]float32, w)
	}
	tiles := p.tilesUnder(dst.Rect)
	var present [256]bool
	near := tiles.Inset(-len(depthBlur)/2 - 2)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			present[tileAt(p.area, x, y)] = true
		}
	}
	lowest := true
	for i := range min(len(p.palettes), len(present)) {
		if !present[i] {
			continue
		}
		if lowest {
			p.flood(uint8(i))
		}
		if !lowest || p.palettes[i].inner.A != 0 {
			p.layer(uint8(i), tiles.Inset(-4))
		}
		lowest = false
	}
	p.scatter(tiles)
}

func (p *Painter) tilesUnder(r image.Rectangle) image.Rectangle {
	tile := func(px int) int { return int(math.Floor(float64(px) / p.block)) }
	return image.Rect(tile(r.Min.X), tile(r.Min.Y), tile(r.Max.X)+1, tile(r.Max.Y)+1)
}

func (p *Painter) flood(g uint8) {
	c := p.palettes[g].fill
	copy(p.dst.Pix, []uint8{c.R, c.G, c.B, 255})
	for n := 4; n < len(p.dst.Pix); n *= 2 {
		copy(p.dst.Pix[n:], p.dst.Pix[:n])
	}
	for i := range p.surfaces {
		p.surfaces[i] = g
	}
}

// row is one line of pixels being painted.
type row struct {
	pix, surfaces []uint8
	left          int
	y             float64
}

func (p *Painter) layer(g uint8, window image.Rectangle) {
	depth, innerLevel := share(p.area, g, window, edgeBlur), 0.66
	shape := outline(p.area, g, depth)
	if p.area.Grounds[g].Surface == content.SurfaceWater {
		depth, innerLevel = share(p.area, g, window, depthBlur), 0.82
	}
	bounds := p.dst.Rect
	for y := range bounds.Dy() {
		r := row{p.dst.Pix[y*p.dst.Stride:], p.surfaces[y*bounds.Dx():], bounds.Min.X, float64(bounds.Min.Y+y) + 0.5}
		if p.area.Grounds[g].Obstacle == terrain.Cliff {
			p.cliffRow(r, g, shape)
		} else if shape.distances(p.edge, 0.5, p.block, r.left, r.y) {
			hasInner := p.palettes[g].inner.A != 0 && depth.distances(p.second, innerLevel, p.block, r.left, r.y)
			p.flatRow(r, g, hasInner)
		}
	}
}

func (p *Painter) flatRow(r row, g uint8, hasInner bool) {
	colors, rim := p.palettes[g], float32(0)
	if colors.edge.A != 0 {
		rim = float32(rimWidth / 2 * p.block)
	}
	for x, d := range p.edge {
		if d < -rim-0.5 {
			continue
		}
		pixel := r.pix[4*x : 4*x+3]
		r.surfaces[x] = g
		if d < rim+0.5 {
			r.surfaces[x] = bare
			if rim > 0 {
				blend(pixel, colors.edge, d+rim+0.5)
			}
		}
		blend(pixel, colors.fill, d-rim+0.5)
		if hasInner {
			blend(pixel, colors.inner, min(p.second[x], d-2*rim)+0.5)
		}
	}
}

// cliffRow paints within the cliff's own tiles: the strip along a southern edge
// is the face, and the rest is the top.
func (p *Painter) cliffRow(r row, g uint8, shape field) {
	if shape.distances(p.second, 0.5, p.block, r.left, r.y-cliffShadow*p.block) {
		for x, d := range p.second {
			blend(r.pix[4*x:], picture.Ink, 0.2*min(d+0.5, 1))
		}
	}
	if !shape.distances(p.edge, 0.5, p.block, r.left, r.y) {
		return
	}
	shape.distances(p.second, 0.5, p.block, r.left, r.y+cliffHeight*p.block)
	colors, rim := p.palettes[g], float32(0.03*p.block)
	if colors.edge.A == 0 {
		colors.edge = picture.Ink
	}
	if colors.inner.A == 0 {
		colors.inner = colors.fill
	}
	for x, d := range p.edge {
		if d < -rim-0.5 {
			continue
		}
		pixel, top := r.pix[4*x:4*x+3], min(d, p.second[x])
		r.surfaces[x] = bare
		blend(pixel, colors.edge, d+rim+0.5)
		if top < rim+0.5 {
			blend(pixel, colors.fill, d-rim+0.5)
			blend(pixel, colors.edge, p.facet(r.left+x, r.y)*min(d-rim+0.5, 1))
			blend(pixel, colors.edge, top+rim+0.5)
		} else if top > 4*rim {
			r.surfaces[x] = g
		}
		blend(pixel, colors.inner, top-rim+0.5)
		blend(pixel, white, 0.22*min(top-rim+0.5, 4*rim-top, 1))
	}
}

// facet returns how dark a cliff's face is: it is cut into leaning columns of rock.
func (p *Painter) facet(x int, y float64) float32 {
	const width = 0.5 // blocks
	u := float64(x) / p.block
	u = (u + 0.13*math.Sin(u*2.3) + 0.05*math.Sin(y/p.block*3.1+u*1.7)) / width
	column := math.Floor(u)
	dice := DiceAt(int(column), 0, saltFacet)
	crack := 0.035*p.block - min(u-column, column+1-u)*width*p.block
	return float32(max(0.15+0.35*dice.Roll(), 0.75*min(crack, 1)))
}

var white = color.RGBA{R: 255, G: 255, B: 255, A: 255}

// blend moves a pixel towards c. cover is cut to between 0 and 1.
func blend(pixel []uint8, c color.RGBA, cover float32) {
	if cover <= 0 {
		return
	}
	a := int32(256)
	if cover < 1 {
		a = int32(cover * 256)
	}
	pixel[2] += uint8((int32(c.B) - int32(pixel[2])) * a >> 8)
	pixel[1] += uint8((int32(c.G) - int32(pixel[1])) * a >> 8)
	pixel[0] += uint8((int32(c.R) - int32(pixel[0])) * a >> 8)
}
