package mapimage

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/ground"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// viewBlocks is the side of the parts in which a map is drawn, which is about what a player sees.
	viewBlocks = 32
	// keptPixels bounds the pieces that are kept for use again.
	keptPixels = 32 << 20
)

// Whole draws a map at scale pixels a block, with the first frame of each animation.
// Where the map shows nothing it is transparent. files holds its pictures, and one that is missing is left out.
func Whole(m *content.Map, files map[content.Hash][]byte, scale gmath.Vec) *image.RGBA {
	size := gmath.Vec{X: float64(m.Width), Y: float64(m.Height)}.Mul(scale).Ceiled().ToStd()
	d := drawing{
		dst: image.NewRGBA(image.Rectangle{Max: size}), art: withProps(m), files: files,
		sources: map[int]*Source{}, pieces: map[tilemap.Piece]*image.RGBA{},
	}
	arranger, painter := tilemap.NewArranger(d.art), ground.NewPainter(m, scale.X)
	side := max(int(viewBlocks*scale.X), 1)
	for y := 0; y < size.Y; y += side {
		for x := 0; x < size.X; x += side {
			view := image.Rect(x, y, x+side, y+side).Intersect(d.dst.Rect)
			if m.Painted() {
				part := image.NewRGBA(view)
				painter.Paint(part)
				draw.Draw(d.dst, view, part, view.Min, draw.Src)
			}
			stamps := arranger.Arrange(view, scale, 0)
			slices.SortStableFunc(stamps, func(a, b tilemap.Stamp) int { return cmp.Compare(a.Depth, b.Depth) })
			for _, s := range stamps {
				d.stamp(s, view)
			}
		}
	}
	return d.dst
}

// withProps returns a map's art with its props as two more layers: the flat ones, and the rest from the back.
func withProps(m *content.Map) *tilemap.Art {
	var art tilemap.Art
	if m.Art != nil {
		art = tilemap.Art{Images: slices.Clone(m.Art.Images), Sprites: slices.Clone(m.Art.Sprites), Layers: slices.Clone(m.Art.Layers)}
	}
	white := color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	flat, standing := tilemap.Layer{Tint: white}, tilemap.Layer{Tint: white}
	sprites := map[content.Prop]int{}
	for _, p := range m.Props {
		at := p.At
		p.At = gmath.Vec{}
		if _, known := sprites[p]; !known {
			sprites[p] = addProp(&art, p)
		}
		if p.Flat {
			flat.Objects = append(flat.Objects, tilemap.Object{Sprite: sprites[p], At: at})
		} else {
			standing.Objects = append(standing.Objects, tilemap.Object{Sprite: sprites[p], At: at})
		}
	}
	slices.SortStableFunc(standing.Objects, func(a, b tilemap.Object) int { return cmp.Compare(a.At.Y, b.At.Y) })
	// Props stand under the layers that are drawn over characters.
	at := slices.IndexFunc(art.Layers, func(l tilemap.Layer) bool { return l.Above })
	if at < 0 {
		at = len(art.Layers)
	}
	art.Layers = slices.Insert(art.Layers, at, flat, standing)
	return &art
}

// addProp returns the index of a new sprite.
func addProp(art *tilemap.Art, p content.Prop) int {
	// The whole picture is shown, so any size of the same shape names it.
	const pixelsPerBlock = 64
	size := p.Size.Mulf(pixelsPerBlock).Ceiled().ToStd()
	quad := tilemap.Quad{Corner: gmath.Vec{X: -p.Size.X / 2, Y: -p.Size.Y}, Across: gmath.Vec{X: p.Size.X}, Down: gmath.Vec{Y: p.Size.Y}}
	if p.Flipped {
		quad = quad.Scaled(gmath.Vec{X: -1, Y: 1})
	}
	frame := tilemap.Frame{Cut: tilemap.Cut{Image: len(art.Images), Area: image.Rectangle{Max: size}}}
	art.Images = append(art.Images, tilemap.Image{Hash: string(p.Art), Size: size})
	art.Sprites = append(art.Sprites, tilemap.Sprite{Frames: []tilemap.Frame{frame}, Quad: quad, Stands: !p.Flat})
	return len(art.Sprites) - 1
}

type drawing struct {
	dst     *image.RGBA
	art     *tilemap.Art
	files   map[content.Hash][]byte
	sources map[int]*Source
	// kept is the pixels of pieces.
	pieces map[tilemap.Piece]*image.RGBA
	kept   int
}

func (d *drawing) stamp(s tilemap.Stamp, view image.Rectangle) {
	pixels := d.piece(s.Piece)
	if pixels == nil {
		return
	}
	area := pixels.Rect.Add(s.At).Intersect(view)
	tint := [4]int{int(s.Tint.R) * int(s.Tint.A), int(s.Tint.G) * int(s.Tint.A), int(s.Tint.B) * int(s.Tint.A), 255 * int(s.Tint.A)}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		from, to := pixels.Pix[pixels.PixOffset(area.Min.X-s.At.X, y-s.At.Y):], d.dst.Pix[d.dst.PixOffset(area.Min.X, y):]
		for i := 0; i < 4*area.Dx(); i += 4 {
			const one = 255 * 255
			left := one - int(from[i+3])*int(s.Tint.A)
			for c, by := range tint {
				to[i+c] = uint8((int(from[i+c])*by + int(to[i+c])*left + one/2) / one)
			}
		}
	}
}

func (d *drawing) piece(p tilemap.Piece) *image.RGBA {
	img := d.art.Images[p.Image]
	if _, read := d.sources[p.Image]; !read {
		d.sources[p.Image], _ = ReadSource(d.files[content.Hash(img.Hash)]) // the loader has reported a broken one
	}
	if d.pieces[p] == nil && d.sources[p.Image] != nil {
		if d.kept += p.Size().X * p.Size().Y; d.kept > keptPixels {
			d.pieces, d.kept = map[tilemap.Piece]*image.RGBA{}, 0
		}
		d.pieces[p] = d.sources[p.Image].Render(p, img)
	}
	return d.pieces[p]
}
