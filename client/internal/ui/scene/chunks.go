package scene

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/internal/ground"
	"github.com/wildbond/wildbond/shared/content"
)

// All are in device pixels, so the ground costs the same at any zoom.
const (
	chunkSide = 256
	// pageSide is that of a texture of chunks. They are kept out of Ebitengine's atlas, which grows by doubling and never shrinks.
	pageSide = 4 * chunkSide
	// paintedAhead is how far beyond the screen the ground is made ready.
	paintedAhead = 96
)

// chunks holds the painted ground on screen and just around it.
type chunks struct {
	area    *content.Map
	block   float64
	painter *ground.Painter
	slots   map[image.Point]slot
	spare   []slot
	pages   int
	pixels  *image.RGBA
}

// slot is a chunk's place in a page.
type slot struct {
	image *ebiten.Image
	page  int
}

func (k *chunks) draw(c *canvas, m *content.Map) {
	if k.area != m || k.block != c.block {
		k.keep(image.Rectangle{})
		k.area, k.block, k.painter = m, c.block, ground.NewPainter(m, c.block)
	}
	corner, margin := c.camera.Corner, xy(paintedAhead, paintedAhead)
	far := corner.Add(c.camera.Size)
	visible := cellsUnder(gmath.Rect{Min: corner, Max: far}, chunkSide)
	near := cellsUnder(gmath.Rect{Min: corner.Sub(margin), Max: far.Add(margin)}, chunkSide)
	for cell := range cells(visible) {
		k.ready(cell, near)
	}
	// Painting a little ahead each frame keeps a whole row from falling due at once.
	ahead := 1 + visible.Dy()/6
	for cell := range cells(near) {
		if ahead > 0 && k.ready(cell, near) {
			ahead--
		}
	}
	// Each page takes one call to the graphics card.
	for page := range k.pages {
		for cell := range cells(visible) {
			if s := k.slots[cell]; s.page == page {
				var place ebiten.GeoM
				place.Translate(float64(cell.X*chunkSide)-corner.X, float64(cell.Y*chunkSide)-corner.Y)
				c.pasteLit(s.image, place, ebiten.ColorScale{}, ebiten.BlendCopy)
			}
		}
	}
	c.veilBeyond(m)
}

// keep frees the chunks outside an area for reuse.
func (k *chunks) keep(area image.Rectangle) {
	for cell, s := range k.slots {
		if !cell.In(area) {
			k.spare = append(k.spare, s)
			delete(k.slots, cell)
		}
	}
}

// ready paints a chunk that is missing, and reports whether it was. Those that are not near may give way to it.
func (k *chunks) ready(cell image.Point, near image.Rectangle) bool {
	if _, ok := k.slots[cell]; ok {
		return false
	}
	if k.pixels == nil {
		k.pixels, k.slots = image.NewRGBA(image.Rect(0, 0, chunkSide, chunkSide)), map[image.Point]slot{}
	}
	if len(k.spare) == 0 {
		k.keep(near)
	}
	if len(k.spare) == 0 {
		k.addPage()
	}
	k.pixels.Rect = chunkArea(cell)
	k.painter.Paint(k.pixels)
	last := len(k.spare) - 1
	k.slots[cell], k.spare = k.spare[last], k.spare[:last]
	art.Write(k.slots[cell].image, k.pixels.Pix)
	return true
}

func (k *chunks) addPage() {
	page := ebiten.NewImageWithOptions(image.Rect(0, 0, pageSide, pageSide), &ebiten.NewImageOptions{Unmanaged: true})
	for cell := range cells(image.Rect(0, 0, pageSide/chunkSide, pageSide/chunkSide)) {
		k.spare = append(k.spare, slot{page.SubImage(chunkArea(cell)).(*ebiten.Image), k.pages})
	}
	k.pages++
}

func chunkArea(cell image.Point) image.Rectangle {
	return image.Rect(0, 0, chunkSide, chunkSide).Add(cell.Mul(chunkSide))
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
