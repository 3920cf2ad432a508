package scene

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/client/internal/ui/scene/light"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
)

// void is behind a map of image tiles that names no colour of its own.
var void = rgb(0x14111c)

// tiles draws what a map shows of image tilesets.
type tiles struct {
	art      *tilemap.Art
	arranger *tilemap.Arranger
	images   *art.Tiles
	// raised lists the stamps of this frame that are drawn among the characters, or over them.
	raised []*tilemap.Stamp
}

// drawFlat draws what lies under everybody. On a map that is not painted, it covers the screen.
func (t *tiles) drawFlat(c *canvas, m *content.Map) {
	t.raised = t.raised[:0]
	if m.Art == nil {
		return
	}
	if t.images == nil {
		t.images = c.library.NewTiles()
	}
	if t.art != m.Art {
		t.art, t.arranger = m.Art, tilemap.NewArranger(m.Art)
	}
	if !m.Painted() {
		c.dst.Fill(dimmed(over(m.Art.Background, void), c.skyLight()))
	}
	screen := image.Rectangle{Max: c.camera.Size.ToStd()}
	t.images.Begin(m.Art, screen.Dx()*screen.Dy())
	stamps := t.arranger.Arrange(screen.Add(c.camera.Corner.ToStd()), xy(c.block, c.block), int64(1000*c.drift()))
	for i := range stamps {
		if stamps[i].Depth == tilemap.Flat {
			t.draw(c, &stamps[i])
		} else {
			t.raised = append(t.raised, &stamps[i])
		}
	}
}

func (t *tiles) draw(c *canvas, s *tilemap.Stamp) {
	if img := t.images.Image(s.Piece); img != nil {
		var place ebiten.GeoM
		place.Translate(float64(s.At.X)-c.camera.Corner.X, float64(s.At.Y)-c.camera.Corner.Y)
		c.pasteLit(img, place, shade(color.RGBA(s.Tint), float64(s.Tint.A)/255), ebiten.BlendSourceOver)
	}
}

func dimmed(c color.RGBA, by light.Tint) color.RGBA {
	dim := func(value uint8, share float32) uint8 { return uint8(min(float32(value)*share, 255)) }
	return color.RGBA{R: dim(c.R, by.R), G: dim(c.G, by.G), B: dim(c.B, by.B), A: c.A}
}

func over(top color.NRGBA, under color.RGBA) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*int(top.A) + int(b)*(255-int(top.A))) / 255) }
	return color.RGBA{R: mix(top.R, under.R), G: mix(top.G, under.G), B: mix(top.B, under.B), A: 255}
}
