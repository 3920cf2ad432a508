package kit

import (
	"cmp"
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

// maxDot is the side, in device pixels, up to which a square shape has a picture of its own size.
const maxDot = 24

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
	// dot is the side of a small square one, which is not stretched, or else 0.
	dot int
}

// Draw paints the last frame that was described.
func (u *UI) Draw(dst *ebiten.Image) {
	for i := range u.marks {
		switch m := &u.marks[i]; m.kind {
		case shapeMark:
			u.paintShape(dst, m)
		case pictureMark:
			paintPicture(dst, m.image, m.centred(m.image), m)
		case sweepMark:
			paintSweep(dst, m)
		case textMark, outlinedTextMark:
			paintText(dst, m)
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

// centred returns the top left of a picture that lies in the middle of the mark.
func (m *mark) centred(picture *ebiten.Image) gmath.Vec {
	return m.area.Center().Sub(gmath.VecFromStd(picture.Bounds().Size()).Mulf(0.5)).Rounded()
}

// paintPicture draws pixel for pixel, with a mark's tint and clip.
func paintPicture(dst, picture *ebiten.Image, corner gmath.Vec, m *mark) {
	shift := image.Pt(int(math.Round(corner.X)), int(math.Round(corner.Y))).Sub(picture.Bounds().Min)
	shown := picture.Bounds().Intersect(m.clip.ToStd().Sub(shift))
	if shown.Empty() {
		return
	}
	if shown != picture.Bounds() {
		picture = picture.SubImage(shown).(*ebiten.Image)
	}
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(float64(shown.Min.X+shift.X), float64(shown.Min.Y+shift.Y))
	op.ColorScale.ScaleWithColor(m.tint)
	dst.DrawImage(picture, &op)
}

// paintShape stretches the middle row and column of the shape's picture.
func (u *UI) paintShape(dst *ebiten.Image, m *mark) {
	source, ok := u.shapes[m.shape]
	if !ok {
		if len(u.shapes) >= maxShapes {
			clear(u.shapes)
		}
		source = art.Upload(m.shape.render())
		u.shapes[m.shape] = source
	}
	if m.shape.dot > 0 {
		paintPicture(dst, source, m.area.Min, m)
		return
	}
	corner := float64(m.shape.corner())
	cuts := [4]float64{0, corner, corner + 1, 2*corner + 1}
	across, down := min(corner, m.area.Width()/2), min(corner, m.area.Height()/2)
	xs, columns := clipStretch([4]float64{m.area.Min.X, m.area.Min.X + across, m.area.Max.X - across, m.area.Max.X}, cuts, m.clip.Min.X, m.clip.Max.X)
	ys, rows := clipStretch([4]float64{m.area.Min.Y, m.area.Min.Y + down, m.area.Max.Y - down, m.area.Max.Y}, cuts, m.clip.Min.Y, m.clip.Max.Y)

	var vertices [16]ebiten.Vertex
	for i := range vertices {
		vertices[i] = tinted(gmath.Vec{X: xs[i%4], Y: ys[i/4]}, gmath.Vec{X: columns[i%4], Y: rows[i/4]}, m.tint)
	}
	indices := make([]uint16, 0, 9*6)
	for cell := range uint16(9) {
		if hollow := cell == 4 && m.shape.line > 0; !hollow && xs[cell%3] < xs[cell%3+1] && ys[cell/3] < ys[cell/3+1] {
			i := cell/3*4 + cell%3
			indices = append(indices, i, i+1, i+4, i+1, i+5, i+4)
		}
	}
	dst.DrawTriangles(vertices[:], indices, source, nil)
}

func (s shape) corner() int { return max(s.radius, int(math.Ceil(s.line))) }

// render draws a dot, or else the smallest such rectangle, white and antialiased.
func (s shape) render() image.Image {
	side, radius := cmp.Or(s.dot, 2*s.corner()+1), float64(s.radius)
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
