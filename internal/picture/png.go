package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/quasilyte/gmath"
	"golang.org/x/image/draw"

	"github.com/wildbond/wildbond/shared/content"
)

const maxBitmapSide = 4096

// A PNG is pixel art if what it paints is small, or is middling and has few colours and hard edges.
const (
	smallSide, middlingSide = 64, 512
	fewColors, fewAlphas    = 256, 8
)

// bitmap is the pixels of a PNG, or of one frame in it.
type bitmap struct {
	// data is decoded for each use, since a map can have more large pictures than fit in memory as pixels.
	data []byte
	// kept is set once frames are cut from it, as they are many.
	kept image.Image
	// area is what is drawn, at the top left of the part's bounds.
	area  image.Rectangle
	crisp bool
}

func parsePNG(data []byte) (*Picture, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if max(config.Width, config.Height) > maxBitmapSide {
		return nil, fmt.Errorf("the PNG is larger than %d pixels a side", maxBitmapSide)
	}
	pixels, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	b := &bitmap{data: data, area: pixels.Bounds()}
	if max(config.Width, config.Height) <= middlingSide {
		b.survey(pixels)
	}
	ink := gmath.RectFromStd(b.area)
	p := &Picture{Size: gmath.VecFromStd(pixels.Bounds().Max), Parts: []Part{{Bounds: ink, png: b}}}
	// An upright figure has its head at the top.
	if side := 0.6 * ink.Height(); b.crisp && ink.Height() > 1.3*ink.Width() {
		corner := gmath.Vec{X: middle(ink).X - side/2, Y: ink.Min.Y}
		p.framed = gmath.Rect{Min: corner, Max: corner.Add(gmath.Vec{X: side, Y: side})}
	}
	return p, nil
}

// survey tells whether it is pixel art, and then narrows the area to what is painted.
func (b *bitmap) survey(pixels image.Image) {
	var ink image.Rectangle
	colors, alphas := map[uint32]bool{}, map[uint32]bool{}
	for y := range b.area.Max.Y {
		for x := range b.area.Max.X {
			red, green, blue, alpha := pixels.At(x, y).RGBA()
			if alpha == 0 {
				continue
			}
			if ink = ink.Union(image.Rect(x, y, x+1, y+1)); len(colors) <= fewColors {
				colors[red>>8<<24|green>>8<<16|blue>>8<<8|alpha>>8], alphas[alpha] = true, true
			}
		}
	}
	b.crisp = max(ink.Dx(), ink.Dy()) <= smallSide || len(colors) <= fewColors && len(alphas) <= fewAlphas
	if b.crisp && !ink.Empty() {
		b.area = ink
	}
}

func (b *bitmap) pixels() image.Image {
	if b.kept != nil {
		return b.kept
	}
	pixels, _ := png.Decode(bytes.NewReader(b.data)) // Parse has tried it
	return pixels
}

// PixelArt reports whether the picture is enlarged without smoothing.
func (p *Picture) PixelArt() bool { return p.Parts[0].png != nil && p.Parts[0].png.crisp }

// Frame returns p's canvas with a frame of an atlas on it in place of p. Unless
// both are PNGs it returns p. It is not safe for concurrent use.
func (p *Picture) Frame(atlas *Picture, f content.AtlasFrame) *Picture {
	whole := atlas.Parts[0].png
	if whole == nil || p.Parts[0].png == nil {
		return p
	}
	whole.kept = whole.pixels()
	patch := &bitmap{kept: whole.kept, area: image.Rect(f.X, f.Y, f.X+f.W, f.Y+f.H), crisp: p.PixelArt()}
	bounds := gmath.RectFromStd(image.Rect(f.Left, f.Top, f.Left+f.W, f.Top+f.H))
	return &Picture{Size: p.Size, Bounds: bounds, Parts: []Part{{Bounds: bounds, png: patch}}}
}

func (p *Part) paintPNG(dst *image.RGBA, scale float64, shift gmath.Vec) {
	b, pixels := p.png, p.png.pixels()
	corner := shift.Add(p.Bounds.Min.Mulf(scale))
	// The nudge settles ties alike in every frame.
	edge := func(from float64, n int) int { return int(math.Floor(from + float64(n)*scale + 0.501)) }
	if !b.crisp || scale < 1 {
		from := image.Pt(edge(corner.X, 0), edge(corner.Y, 0))
		smooth(dst, image.Rect(from.X, from.Y, max(from.X+1, edge(corner.X, b.area.Dx())), max(from.Y+1, edge(corner.Y, b.area.Dy()))), pixels, b.area)
		return
	}
	// Each pixel becomes a block of whole ones.
	for y := range b.area.Dy() {
		for x := range b.area.Dx() {
			c := color.RGBAModel.Convert(pixels.At(b.area.Min.X+x, b.area.Min.Y+y)).(color.RGBA)
			block := image.Rect(edge(corner.X, x), edge(corner.Y, y), edge(corner.X, x+1), edge(corner.Y, y+1))
			for row := block.Min.Y; row < block.Max.Y && c.A > 0; row++ {
				for column := block.Min.X; column < block.Max.X; column++ {
					dst.SetRGBA(column, row, c)
				}
			}
		}
	}
}

// smooth scales across and then down, in strips: in one go Scale would take 32 bytes
// for each pixel. Transform takes none, but makes the client larger.
func smooth(dst *image.RGBA, to image.Rectangle, src image.Image, from image.Rectangle) {
	const strip = 64
	between := image.NewRGBA(image.Rect(to.Min.X, from.Min.Y, to.Max.X, from.Max.Y))
	for y := from.Min.Y; y < from.Max.Y; y += strip {
		end := min(y+strip, from.Max.Y)
		draw.CatmullRom.Scale(between, image.Rect(to.Min.X, y, to.Max.X, end), src, image.Rect(from.Min.X, y, from.Max.X, end), draw.Src, nil)
	}
	for x := to.Min.X; x < to.Max.X; x += strip {
		end := min(x+strip, to.Max.X)
		draw.CatmullRom.Scale(dst, image.Rect(x, to.Min.Y, end, to.Max.Y), between, image.Rect(x, from.Min.Y, end, from.Max.Y), draw.Over, nil)
	}
}
