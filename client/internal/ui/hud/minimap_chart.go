package hud

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/chart"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
)

// chartMargin is how far the player goes before the chart is painted again, in blocks.
const chartMargin = 16

// nearChart is a picture of the part of a map around the player, so that a large map costs no more than a small one.
type nearChart struct {
	area  *content.Map
	block int
	// tiles is what picture shows.
	tiles   image.Rectangle
	picture *ebiten.Image
}

// around returns a picture, of block device pixels a block, that has all of
// the map that is in view, and what it covers in blocks. It is nil if there is none.
func (ch *nearChart) around(m *content.Map, view gmath.Rect, block int) (*ebiten.Image, gmath.Rect) {
	whole := image.Rect(0, 0, m.Width, m.Height)
	needed := view.ToStd().Inset(-1).Intersect(whole)
	if needed.Empty() {
		return nil, gmath.Rect{}
	}
	if ch.area != m || ch.block != block || !needed.In(ch.tiles) {
		ch.area, ch.block, ch.tiles = m, block, needed.Inset(-chartMargin).Intersect(whole)
		ch.picture = art.Upload(chart.Paint(m, image.Rectangle{Min: ch.tiles.Min.Mul(block), Max: ch.tiles.Max.Mul(block)}, float64(block), true))
	}
	return ch.picture, gmath.RectFromStd(ch.tiles)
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
