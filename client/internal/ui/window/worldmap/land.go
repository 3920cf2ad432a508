package worldmap

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/chart"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// sheetSide is in device pixels, and sheetsAFrame keeps a change of zoom from stalling the game.
	sheetSide, sheetsAFrame = 254, 4
	// With more props or blocks of image tiles in view than these, the chart stands in for them.
	maxProps, maxTileBlocks = 1500, 5000
	// leastProp and largestProp bound the side of one that is drawn, in device pixels.
	leastProp, largestProp = 6, 512
	// maxPropPixels bounds the different pictures in view, so that the library can keep them all.
	maxPropPixels = 2 << 20
)

// land is the picture of a map. It holds only what is in view, so a large map costs no more than a small one.
type land struct {
	lens   lens
	sheets map[image.Point]*ebiten.Image
	// footprints is set if the sheets show where props stand.
	footprints bool
	// props are those in view, from back to front.
	props []*content.Prop

	tiles    *art.Tiles
	arranger *tilemap.Arranger
}

func (d *land) draw(c kit.Canvas, m *content.Map, l lens) {
	if d.lens != l {
		zoomed := d.lens.block != l.block
		d.lens = l
		d.findProps(m)
		// Once on, footprints stay until the zoom changes, so that a drag never paints all again and again.
		if footprints := len(d.props) == 0 || m.Art != nil; zoomed || footprints && !d.footprints {
			d.sheets, d.footprints = map[image.Point]*ebiten.Image{}, footprints
		}
	}
	whole := image.Rect(0, 0, int(float64(m.Width)*l.block), int(float64(m.Height)*l.block))
	shown := l.view.Intersect(whole)
	c = c.Clipped(l.pixels(shown))
	d.drawSheets(c, m, shown)
	if m.Art != nil && float64(shown.Dx()*shown.Dy()) <= maxTileBlocks*l.block*l.block {
		d.drawTiles(c, m.Art, shown)
	}
	for _, p := range d.props {
		c.Picture(c.Art.Icon(p.Art, d.side(p)), l.box(boundsOf(p)), kit.White)
	}
}

func (d *land) drawSheets(c kit.Canvas, m *content.Map, shown image.Rectangle) {
	areaOf := func(cell image.Point) image.Rectangle {
		return image.Rect(0, 0, sheetSide, sheetSide).Add(cell.Mul(sheetSide))
	}
	for cell, img := range d.sheets {
		if !areaOf(cell).Overlaps(shown.Inset(-sheetSide / 2)) {
			img.Deallocate()
			delete(d.sheets, cell)
		}
	}
	allowed := sheetsAFrame
	for y := shown.Min.Y / sheetSide; y*sheetSide < shown.Max.Y; y++ {
		for x := shown.Min.X / sheetSide; x*sheetSide < shown.Max.X; x++ {
			cell := image.Pt(x, y)
			if d.sheets[cell] == nil && allowed > 0 {
				d.sheets[cell] = art.UploadApart(chart.Paint(m, areaOf(cell), d.lens.block, d.footprints))
				allowed--
			}
			c.Picture(d.sheets[cell], d.lens.pixels(areaOf(cell)), kit.White)
		}
	}
}

func (d *land) drawTiles(c kit.Canvas, tiles *tilemap.Art, shown image.Rectangle) {
	if d.tiles == nil {
		d.tiles, d.arranger = c.Art.NewTiles(), tilemap.NewArranger(tiles)
	}
	d.tiles.Begin(tiles, d.lens.view.Dx()*d.lens.view.Dy())
	for _, s := range d.arranger.Arrange(shown, gmath.Vec{X: d.lens.block, Y: d.lens.block}, 0) {
		c.Picture(d.tiles.Image(s.Piece), d.lens.pixels(image.Rectangle{Max: s.Size()}.Add(s.At)), s.Tint)
	}
}

func (d *land) side(p *content.Prop) int {
	return int(math.Round(max(p.Size.X, p.Size.Y) * d.lens.block))
}

func boundsOf(p *content.Prop) gmath.Rect {
	return kit.Box(p.At.X-p.Size.X/2, p.At.Y-p.Size.Y, p.Size.X, p.Size.Y)
}

func (d *land) findProps(m *content.Map) {
	type sized struct {
		art  content.Hash
		side int
	}
	seen, pictures, pixels := d.lens.seen(), map[sized]bool{}, 0
	d.props = d.props[:0]
	for i := range m.Props {
		p := &m.Props[i]
		if !boundsOf(p).Intersects(seen) {
			continue
		}
		side := d.side(p)
		if side < leastProp || side > largestProp {
			continue
		}
		if key := (sized{p.Art, side}); !pictures[key] {
			pictures[key], pixels = true, pixels+side*side
		}
		if d.props = append(d.props, p); len(d.props) > maxProps || pixels > maxPropPixels {
			d.props = nil
			return
		}
	}
	depth := func(p *content.Prop) float64 {
		if p.Flat {
			return math.Inf(-1)
		}
		return p.At.Y
	}
	slices.SortStableFunc(d.props, func(a, b *content.Prop) int { return cmp.Compare(depth(a), depth(b)) })
}
