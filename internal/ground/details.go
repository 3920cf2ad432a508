package ground

import (
	"image"
	"image/color"
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/shared/content"
)

// Dice gives the same run of numbers each time for the same place.
type Dice uint64

const (
	saltPatch = iota
	saltDetail
	saltFacet
	saltRipple
)

// DiceAt returns a tile's dice. Different salts give unrelated runs.
func DiceAt(x, y, salt int) Dice {
	return Dice(uint64(x)*0x9e3779b97f4a7c15 ^ uint64(y)*0xc2b2ae3d27d4eb4f ^ uint64(salt)*0x165667b19e3779f9)
}

// Roll returns a number from 0 up to 1.
func (d *Dice) Roll() float64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return float64((z^z>>31)>>11) / (1 << 53)
}

func (d *Dice) within(x, y int) gmath.Vec {
	return gmath.Vec{X: float64(x) + 0.2 + 0.6*d.Roll(), Y: float64(y) + 0.3 + 0.5*d.Roll()}
}

// Ripple returns where a tile of open water has a ripple, and its phase from 0 to 1.
func Ripple(m *content.Map, x, y int) (at gmath.Vec, phase float64, ok bool) {
	g := tileAt(m, x, y)
	if int(g) >= len(m.Grounds) || m.Grounds[g].Surface != content.SurfaceWater {
		return at, 0, false
	}
	dice := DiceAt(x, y, saltRipple)
	if dice.Roll() > 0.3 || (x+y)%2 != 0 || !surrounded(m, x, y) {
		return at, 0, false
	}
	return dice.within(x, y), dice.Roll(), true
}

func surrounded(m *content.Map, x, y int) bool {
	g := tileAt(m, x, y)
	return tileAt(m, x-1, y) == g && tileAt(m, x+1, y) == g && tileAt(m, x, y-1) == g && tileAt(m, x, y+1) == g
}

func (p *Painter) scatter(tiles image.Rectangle) {
	p.each(tiles.Inset(-3), saltPatch, p.patch)
	p.each(tiles.Inset(-1), saltDetail, p.detail)
}

func (p *Painter) each(tiles image.Rectangle, salt int, paint func(x, y int, g uint8, dice Dice)) {
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			if g := tileAt(p.area, x, y); int(g) < len(p.palettes) {
				paint(x, y, g, DiceAt(x, y, salt))
			}
		}
	}
}

var (
	sunlight = color.RGBA{R: 214, G: 240, B: 130, A: 255}
	leafDark = color.RGBA{R: 24, G: 92, B: 58, A: 255}
	frost    = color.RGBA{R: 140, G: 180, B: 214, A: 255}
)

func (p *Painter) patch(x, y int, g uint8, dice Dice) {
	if dice.Roll() > 0.085 {
		return
	}
	at, radii := dice.within(x, y), gmath.Vec{X: 0.9 + 1.4*dice.Roll(), Y: 0.4 + 0.5*dice.Roll()}
	switch surface := p.area.Grounds[g].Surface; {
	case surface == content.SurfaceGrass && dice.Roll() < 0.5:
		p.oval(g, at, radii, sunlight, 0.09)
	case surface == content.SurfaceGrass:
		p.oval(g, at, radii, leafDark, 0.065)
	case surface == content.SurfaceSnow:
		p.oval(g, at, radii, frost, 0.1)
	case surface == content.SurfaceRock:
		p.oval(g, at, radii.Mulf(0.7), picture.Ink, 0.05)
	}
}

func (p *Painter) detail(x, y int, g uint8, dice Dice) {
	roll, at, size := dice.Roll(), dice.within(x, y), 0.8+0.5*dice.Roll()
	offset := func(dx, dy float64) gmath.Vec { return at.Add(gmath.Vec{X: dx * size, Y: dy * size}) }
	switch surface := p.area.Grounds[g].Surface; {
	case surface == content.SurfaceGrass && roll < 0.17 && surrounded(p.area, x, y):
		p.stroke(g, offset(-0.05, 0), offset(-0.1, -0.12), leafDark, 0.36)
		p.stroke(g, at, offset(0, -0.17), leafDark, 0.36)
		p.stroke(g, offset(0.05, 0), offset(0.11, -0.12), leafDark, 0.36)
	case surface == content.SurfaceGrass && roll < 0.26:
		p.stroke(g, at, offset(-0.03, -0.09), sunlight, 0.35)
		p.stroke(g, offset(0.06, 0), offset(0.09, -0.07), sunlight, 0.35)
	case surface == content.SurfaceSnow && roll < 0.2:
		p.stroke(g, offset(-0.16, 0), offset(0.1, 0), frost, 0.35)
		p.stroke(g, offset(0, 0.08), offset(0.2, 0.08), frost, 0.25)
	case surface == content.SurfaceRock && roll < 0.4:
		radii := gmath.Vec{X: 0.15 * size, Y: 0.09 * size}
		p.oval(g, offset(0, 0.03), radii, picture.Ink, 0.16)
		p.oval(g, at, radii, white, 0.25)
	case surface == content.SurfacePlain && roll < 0.25:
		p.oval(g, at, gmath.Vec{X: 0.06 * size, Y: 0.04 * size}, picture.Ink, 0.1)
		p.oval(g, offset(0.14, 0.07), gmath.Vec{X: 0.035, Y: 0.025}, picture.Ink, 0.1)
	}
}

// oval and stroke take blocks, and paint only where ground g shows.
func (p *Painter) oval(g uint8, centre, radii gmath.Vec, c color.RGBA, opacity float32) {
	centre, radii = centre.Mulf(p.block), radii.Mulf(p.block)
	box := p.clip(centre.Sub(radii), centre.Add(radii))
	softness := max(1, radii.Y*0.12)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		v := (float64(y) + 0.5 - centre.Y) / radii.Y
		for x := box.Min.X; x < box.Max.X; x++ {
			u := (float64(x) + 0.5 - centre.X) / radii.X
			if inside := (1 - u*u - v*v) * radii.Y / 2 / softness; inside > 0 {
				p.dab(g, x, y, c, opacity, inside)
			}
		}
	}
}

func (p *Painter) stroke(g uint8, from, to gmath.Vec, c color.RGBA, opacity float32) {
	from, to = from.Mulf(p.block), to.Mulf(p.block)
	radius, line := 0.018*p.block, to.Sub(from)
	box := p.clip(
		gmath.Vec{X: min(from.X, to.X) - radius, Y: min(from.Y, to.Y) - radius},
		gmath.Vec{X: max(from.X, to.X) + radius, Y: max(from.Y, to.Y) + radius})
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			d := gmath.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Sub(from)
			along := gmath.Clamp(d.Dot(line)/line.Dot(line), 0, 1)
			p.dab(g, x, y, c, opacity, radius+0.5-d.DistanceTo(line.Mulf(along)))
		}
	}
}

func (p *Painter) clip(low, high gmath.Vec) image.Rectangle {
	return image.Rect(int(math.Floor(low.X))-1, int(math.Floor(low.Y))-1, int(high.X)+2, int(high.Y)+2).Intersect(p.dst.Rect)
}

func (p *Painter) dab(g uint8, x, y int, c color.RGBA, opacity float32, cover float64) {
	if i := (y-p.dst.Rect.Min.Y)*p.dst.Rect.Dx() + x - p.dst.Rect.Min.X; p.surfaces[i] == g {
		if cover < 1 {
			opacity *= float32(cover)
		}
		blend(p.dst.Pix[4*i:4*i+3], c, opacity)
	}
}
