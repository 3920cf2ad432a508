package kit

import (
	"cmp"
	"image"
	"image/color"
	"iter"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art"
)

// maxShapes bounds the cache while something is being scaled.
const maxShapes = 256

// maxDot is the side, in device pixels, up to which a square shape has a picture of its own size.
const maxDot = 24

// minCover is the side, in device pixels, below which a cover saves less than it costs to draw round it.
const minCover = 32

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

// patch is a tinted part of a picture, stretched over an area. Every mark is painted as some of these.
type patch struct {
	image    *ebiten.Image
	to, from gmath.Rect
	// bounds holds every pixel that it touches.
	bounds image.Rectangle
	// share is set for a sweep.
	share float64
	tint  color.NRGBA
}

// Draw paints the last frame that was described.
func (u *UI) Draw(dst *ebiten.Image) {
	u.cutPatches()
	u.paintPatches(dst)
}

func (u *UI) cutPatches() {
	clear(u.patches) // so that no picture is held for ever
	u.patches = u.patches[:0]
	for i := range u.marks {
		switch m := &u.marks[i]; m.kind {
		case shapeMark:
			u.cutShape(m)
		case pictureMark, sweepMark:
			u.cutPicture(m.image, m.centred(m.image), m)
		case textMark, outlinedTextMark:
			u.cutText(m)
		}
	}
}

// cut adds what shows of a patch within a mark's clip.
func (u *UI) cut(picture *ebiten.Image, to, from, clip gmath.Rect, m *mark) {
	if to, from = clipPatch(to, from, clip); !to.IsEmpty() {
		bounds := gmath.Rect{Min: to.Min.Floored(), Max: to.Max.Ceiled()}.ToStd()
		u.patches = append(u.patches, patch{picture, to, from, bounds, m.share, m.tint})
	}
}

// paintPatches draws those that touch dst, with one call for each run that shares a picture.
func (u *UI) paintPatches(dst *ebiten.Image) {
	var picture *ebiten.Image
	flush := func() {
		if len(u.indices) > 0 {
			dst.DrawTriangles32(u.vertices, u.indices, picture, nil)
		}
		u.vertices, u.indices = u.vertices[:0], u.indices[:0]
	}
	area := dst.Bounds()
	for i := range u.patches {
		p := &u.patches[i]
		if !p.bounds.Overlaps(area) {
			continue
		}
		if p.image != picture {
			flush()
			picture = p.image
		}
		if p.share > 0 {
			u.addSweep(p)
		} else {
			u.addQuad(p)
		}
	}
	flush()
}

func (u *UI) addQuad(p *patch) {
	for _, i := range art.Quad {
		u.indices = append(u.indices, uint32(len(u.vertices))+uint32(i))
	}
	u.vertices = append(u.vertices, tinted(p.to.Min, p.from.Min, p.tint),
		tinted(gmath.Vec{X: p.to.Max.X, Y: p.to.Min.Y}, gmath.Vec{X: p.from.Max.X, Y: p.from.Min.Y}, p.tint),
		tinted(gmath.Vec{X: p.to.Min.X, Y: p.to.Max.Y}, gmath.Vec{X: p.from.Min.X, Y: p.from.Max.Y}, p.tint),
		tinted(p.to.Max, p.from.Max, p.tint))
}

// AppendCovers adds the large areas in which Draw will hide whatever is below.
func (u *UI) AppendCovers(covers []image.Rectangle) []image.Rectangle {
	for i := range u.marks {
		m := &u.marks[i]
		if m.kind != shapeMark || m.shape.line > 0 || m.tint.A < 255 {
			continue
		}
		// A rounded corner cuts in by 0.29 of its radius, and its edge is smoothed.
		solid := m.area.ToStd().Inset(m.shape.radius/3 + 2).Intersect(m.clip.ToStd())
		if min(solid.Dx(), solid.Dy()) >= minCover && !slices.ContainsFunc(covers, solid.In) {
			covers = append(covers, solid)
		}
	}
	return covers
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

// cutPicture places one pixel for pixel, with a mark's tint and clip.
func (u *UI) cutPicture(picture *ebiten.Image, corner gmath.Vec, m *mark) {
	from := gmath.RectFromStd(picture.Bounds())
	u.cut(picture, from.Add(corner.Rounded().Sub(from.Min)), from, gmath.RectFromStd(m.clip.ToStd()), m)
}

// cutShape mirrors the shape's picture into each corner, and stretches its last row and column between them.
func (u *UI) cutShape(m *mark) {
	source, ok := u.shapes[m.shape]
	if !ok {
		if len(u.shapes) >= maxShapes {
			clear(u.shapes)
		}
		source = art.Upload(m.shape.render())
		u.shapes[m.shape] = source
	}
	if m.shape.dot > 0 {
		u.cutPicture(source, m.area.Min, m)
		return
	}
	for to, from := range m.shape.patches(m.area) {
		u.cut(source, to, from, m.clip, m)
	}
}

// patches yields the parts of an area that the shape paints, each with the part of
// its picture to stretch there, which runs backwards where it is mirrored. A line's sides are only as thick as the line.
func (s shape) patches(area gmath.Rect) iter.Seq2[gmath.Rect, gmath.Rect] {
	corner := float64(s.corner())
	across, down := min(corner, area.Width()/2), min(corner, area.Height()/2)
	xs := [4]float64{area.Min.X, area.Min.X + across, area.Max.X - across, area.Max.X}
	ys := [4]float64{area.Min.Y, area.Min.Y + down, area.Max.Y - down, area.Max.Y}
	cuts := [3][2]float64{{0, corner}, {corner, corner + 1}, {corner, 0}}
	return func(yield func(to, from gmath.Rect) bool) {
		for cell := range 9 {
			x, y := cell%3, cell/3
			to := Box(xs[x], ys[y], xs[x+1]-xs[x], ys[y+1]-ys[y])
			from := gmath.Rect{Min: gmath.Vec{X: cuts[x][0], Y: cuts[y][0]}, Max: gmath.Vec{X: cuts[x][1], Y: cuts[y][1]}}
			if isCorner := x != 1 && y != 1; s.line > 0 && !isCorner {
				inked := area
				switch thickness := math.Ceil(s.line); cell {
				case 1:
					inked.Max.Y = area.Min.Y + thickness
				case 3:
					inked.Max.X = area.Min.X + thickness
				case 5:
					inked.Min.X = area.Max.X - thickness
				case 7:
					inked.Min.Y = area.Max.Y - thickness
				default:
					continue
				}
				to, from = clipPatch(to, from, inked)
			}
			if !yield(to, from) {
				return
			}
		}
	}
}

func (s shape) corner() int { return max(s.radius, int(math.Ceil(s.line))) }

// render draws a dot, or else the top left quarter of the smallest such rectangle, white and antialiased.
func (s shape) render() image.Image {
	side, radius := cmp.Or(s.dot, s.corner()+1), float64(s.radius)
	half := float64(cmp.Or(s.dot, 2*s.corner()+1)) / 2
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
