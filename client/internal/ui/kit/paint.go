package kit

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
)

// maxShapes bounds the cache while something is being scaled.
const maxShapes = 256

type markKind uint8

const (
	shapeMark markKind = iota
	pictureMark
	sweepMark
	textMark
	outlinedTextMark
)

// mark is one thing to paint, in device pixels.
type mark struct {
	kind       markKind
	area, clip gmath.Rect
	tint       color.NRGBA
	shape      shape
	image      *ebiten.Image
	share      float64
	text       string
	face       text.Face
}

// shape is a rounded rectangle of any size: filled, or a line of some width.
type shape struct {
	radius int
	line   float64
}

// Draw paints the last frame that was described.
func (u *UI) Draw(screen *ebiten.Image) {
	dst := screen
	for _, m := range u.marks {
		if clip := m.clip.ToStd(); clip != dst.Bounds() {
			dst = screen.SubImage(clip).(*ebiten.Image)
		}
		switch m.kind {
		case shapeMark:
			u.paintShape(dst, m)
		case pictureMark:
			corner := m.area.Center().Sub(gmath.VecFromStd(m.image.Bounds().Size()).Mulf(0.5))
			var op ebiten.DrawImageOptions
			op.GeoM.Translate(math.Round(corner.X), math.Round(corner.Y))
			op.ColorScale.ScaleWithColor(m.tint)
			dst.DrawImage(m.image, &op)
		case sweepMark:
			paintSweep(dst, m)
		case textMark:
			var op text.DrawOptions
			op.GeoM.Translate(m.area.Min.X, m.area.Min.Y)
			op.ColorScale.ScaleWithColor(m.tint)
			text.Draw(dst, m.text, m.face, &op)
		case outlinedTextMark:
			art.DrawOutlined(dst, m.text, m.face, m.area.Min.X, m.area.Min.Y, text.AlignStart, m.tint)
		}
	}
}

// Texts returns every piece of text in the last frame.
func (u *UI) Texts() []string {
	var texts []string
	for _, m := range u.marks {
		if m.text != "" {
			texts = append(texts, m.text)
		}
	}
	return texts
}

// paintShape stretches the middle row and column of the shape's picture.
func (u *UI) paintShape(dst *ebiten.Image, m mark) {
	source, ok := u.shapes[m.shape]
	if !ok {
		if len(u.shapes) >= maxShapes {
			clear(u.shapes)
		}
		source = art.Upload(m.shape.render())
		u.shapes[m.shape] = source
	}
	corner := float64(m.shape.corner())
	cuts := [4]float64{0, corner, corner + 1, 2*corner + 1}
	across, down := min(corner, m.area.Width()/2), min(corner, m.area.Height()/2)
	xs := [4]float64{m.area.Min.X, m.area.Min.X + across, m.area.Max.X - across, m.area.Max.X}
	ys := [4]float64{m.area.Min.Y, m.area.Min.Y + down, m.area.Max.Y - down, m.area.Max.Y}

	var vertices [16]ebiten.Vertex
	for i := range vertices {
		vertices[i] = tinted(gmath.Vec{X: xs[i%4], Y: ys[i/4]}, gmath.Vec{X: cuts[i%4], Y: cuts[i/4]}, m.tint)
	}
	indices := make([]uint16, 0, 9*6)
	for cell := range uint16(9) {
		if hollow := cell == 4 && m.shape.line > 0; !hollow {
			i := cell/3*4 + cell%3
			indices = append(indices, i, i+1, i+4, i+1, i+5, i+4)
		}
	}
	dst.DrawTriangles(vertices[:], indices, source, nil)
}

func (s shape) corner() int { return max(s.radius, int(math.Ceil(s.line))) }

// render draws the smallest such rectangle, white and antialiased.
func (s shape) render() image.Image {
	side, radius := 2*s.corner()+1, float64(s.radius)
	half := float64(side) / 2
	pixels := image.NewAlpha(image.Rect(0, 0, side, side))
	for i := range pixels.Pix {
		x := math.Abs(float64(i%side)+0.5-half) - (half - radius)
		y := math.Abs(float64(i/side)+0.5-half) - (half - radius)
		depth := radius - math.Hypot(max(x, 0), max(y, 0)) - min(max(x, y), 0)
		cover := gmath.Clamp(depth+0.5, 0, 1)
		if s.line > 0 {
			cover -= gmath.Clamp(depth-s.line+0.5, 0, 1)
		}
		pixels.Pix[i] = uint8(math.Round(cover * 255))
	}
	return pixels
}
