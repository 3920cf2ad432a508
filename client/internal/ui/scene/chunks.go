package scene

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/ground"
	"github.com/wildbond/wildbond/shared/content"
)

// chunkSide is in device pixels, so a chunk costs the same at any zoom. With the
// atlas's padding, a whole number of them fit in a texture.
const chunkSide = 254

// chunks holds the painted ground on screen and just around it.
type chunks struct {
	area    *content.Map
	block   float64
	painter *ground.Painter
	images  map[image.Point]*ebiten.Image
	spare   []*ebiten.Image
	pixels  *image.RGBA
}

func (k *chunks) draw(c *canvas, m *content.Map) {
	if k.area != m || k.block != c.block {
		k.keep(image.Rectangle{})
		k.area, k.block, k.painter = m, c.block, ground.NewPainter(m, c.block)
	}
	corner := c.camera.Corner
	visible := cellsUnder(gmath.Rect{Min: corner, Max: corner.Add(c.camera.Size)}, chunkSide)
	k.keep(visible.Inset(-2))
	for cell := range cells(visible) {
		if k.images[cell] == nil {
			k.paint(cell)
		}
	}
	// Painting a little ahead each frame keeps a whole row from falling due at once.
	ahead := 1 + visible.Dy()/6
	for cell := range cells(visible.Inset(-1)) {
		if ahead > 0 && k.images[cell] == nil {
			k.paint(cell)
			ahead--
		}
	}
	for cell := range cells(visible) {
		var place ebiten.GeoM
		place.Translate(float64(cell.X*chunkSide)-corner.X, float64(cell.Y*chunkSide)-corner.Y)
		c.pasteLit(k.images[cell], place, ebiten.ColorScale{}, ebiten.BlendCopy)
	}
	c.veilBeyond(m)
}

// keep frees the chunks outside an area for reuse.
func (k *chunks) keep(area image.Rectangle) {
	for cell, img := range k.images {
		if !cell.In(area) {
			k.spare = append(k.spare, img)
			delete(k.images, cell)
		}
	}
}

func (k *chunks) paint(cell image.Point) {
	if k.pixels == nil {
		k.pixels, k.images = image.NewRGBA(image.Rect(0, 0, chunkSide, chunkSide)), map[image.Point]*ebiten.Image{}
	}
	k.pixels.Rect = image.Rect(0, 0, chunkSide, chunkSide).Add(cell.Mul(chunkSide))
	k.painter.Paint(k.pixels)
	if last := len(k.spare) - 1; last >= 0 {
		k.images[cell], k.spare = k.spare[last], k.spare[:last]
	} else {
		k.images[cell] = ebiten.NewImage(chunkSide, chunkSide)
	}
	k.images[cell].WritePixels(k.pixels.Pix)
}

// veilBeyond dims what lies outside a map that does not fill the screen.
func (c *canvas) veilBeyond(m *content.Map) {
	low, high, screen := c.camera.Fixed(gmath.Vec{}), c.camera.Fixed(sizeOf(m)), c.camera.Size
	for _, r := range [4]gmath.Rect{
		{Max: xy(screen.X, low.Y)}, {Min: xy(0, high.Y), Max: screen},
		{Min: xy(0, low.Y), Max: xy(low.X, high.Y)}, {Min: xy(high.X, low.Y), Max: xy(screen.X, high.Y)},
	} {
		if !r.IsEmpty() {
			c.panel(r, 0, shade(ink, 0.45))
		}
	}
}

// cellsUnder returns the cells of a square grid that r touches.
func cellsUnder(r gmath.Rect, side float64) image.Rectangle {
	return image.Rect(int(math.Floor(r.Min.X/side)), int(math.Floor(r.Min.Y/side)), int(math.Ceil(r.Max.X/side)), int(math.Ceil(r.Max.Y/side)))
}

func cells(r image.Rectangle) func(yield func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
