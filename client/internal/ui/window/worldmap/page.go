package worldmap

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// zoomStep is how much larger each level of zoom is. Levels spare painting the land again for every turn of the wheel.
	zoomStep = 1.6
	// largestBlock is in logical pixels.
	largestBlock = 32
)

// page is one map, and the part of it that is in view.
type page struct {
	area *content.Map
	// whole is the side of a block at level 0, where all of the map is in view, in logical pixels.
	whole float64
	level int
	// centre and grip are in blocks. The grip is what the cursor holds.
	centre, grip gmath.Vec
	// wheel is how far it has turned towards the next level.
	wheel float64

	land   land
	places places
	goals  goals
}

func newPage(m *content.Map, size gmath.Vec) *page {
	return &page{area: m, whole: min(size.X/float64(max(m.Width, 1)), size.Y/float64(max(m.Height, 1)), largestBlock)}
}

// lens maps blocks to a canvas.
type lens struct {
	// view is in device pixels from the map's corner, of which a block has block.
	view  image.Rectangle
	block float64
	// pixel is the side of a device pixel on the canvas.
	pixel float64
}

func (l lens) spot(place gmath.Vec) gmath.Vec {
	return place.Mulf(l.block).Sub(gmath.VecFromStd(l.view.Min)).Mulf(l.pixel)
}

func (l lens) box(area gmath.Rect) gmath.Rect {
	return gmath.Rect{Min: l.spot(area.Min), Max: l.spot(area.Max)}
}

// pixels is box for an area in device pixels from the map's corner.
func (l lens) pixels(area image.Rectangle) gmath.Rect {
	return scaled(area.Sub(l.view.Min), l.pixel)
}

// seen is in blocks.
func (l lens) seen() gmath.Rect { return scaled(l.view, 1/l.block) }

func scaled(r image.Rectangle, by float64) gmath.Rect {
	return gmath.Rect{Min: gmath.VecFromStd(r.Min).Mulf(by), Max: gmath.VecFromStd(r.Max).Mulf(by)}
}

func (p *page) block() float64 { return p.whole * math.Pow(zoomStep, float64(p.level)) }

func (p *page) deepest() int { return int(math.Log(largestBlock/p.whole) / math.Log(zoomStep)) }

// zoom keeps still what is some logical pixels from the middle.
func (p *page) zoom(levels int, about gmath.Vec) {
	held := p.centre.Add(about.Divf(p.block()))
	p.level = gmath.Clamp(p.level+levels, 0, p.deepest())
	p.centre = held.Sub(about.Divf(p.block()))
}

// draw returns the map that the player has asked for by clicking a portal, if they have.
func (p *page) draw(c kit.Canvas, size gmath.Vec, v *desk.View) (to content.MapID) {
	response := c.Region("land", gmath.Rect{Max: size})
	p.steer(c, size, response)
	pixel := c.Logical(kit.Box(0, 0, 1, 1)).Width()
	corner := p.centre.Mulf(p.block()).Sub(size.Mulf(0.5)).Divf(pixel).Rounded().ToStd()
	l := lens{view: image.Rectangle{Max: size.Divf(pixel).Ceiled().ToStd()}.Add(corner), block: p.block() / pixel, pixel: pixel}

	p.land.draw(c, p.area, l)
	to = p.places.draw(c, p.area, l, response, v)
	p.goals.draw(c, p.area, l, v)
	drawPeople(c, p.area, l, v)
	p.drawButtons(c, size, v)
	return to
}

// steer follows the mouse, and holds the view on the map.
func (p *page) steer(c kit.Canvas, size gmath.Vec, land kit.Response) {
	cursor := c.Cursor().Sub(size.Mulf(0.5))
	if land.Held {
		if c.Input.Left.Pressed {
			p.grip = p.centre.Add(cursor.Divf(p.block()))
		}
		p.centre = p.grip.Sub(cursor.Divf(p.block()))
		c.SetCursor(ebiten.CursorShapeMove)
	}
	if c.HoveredWithin() && (gmath.Rect{Max: size}).Contains(c.Cursor()) {
		p.wheel += c.Input.Wheel
		levels := math.Trunc(p.wheel)
		p.wheel -= levels
		p.zoom(int(levels), cursor)
	}
	hold := func(at, span float64, whole int) float64 {
		half := min(span/p.block(), float64(whole)) / 2
		return gmath.Clamp(at, half, float64(whole)-half)
	}
	p.centre = gmath.Vec{X: hold(p.centre.X, size.X, p.area.Width), Y: hold(p.centre.Y, size.Y, p.area.Height)}
}

func (p *page) drawButtons(c kit.Canvas, size gmath.Vec, v *desk.View) {
	slot := func(n float64) gmath.Rect { return kit.Box(size.X-34, size.Y-34-32*n, 28, 28) }
	if c.Button("out", "−", slot(0), desk.Enabled(p.level > 0, kit.Ordinary)) {
		p.zoom(-1, gmath.Vec{})
	}
	if c.Button("in", "+", slot(1), desk.Enabled(p.level < p.deepest(), kit.Ordinary)) {
		if p.level == 0 && p.area == v.Map {
			p.centre = v.You.Pos
		}
		p.zoom(1, gmath.Vec{})
	}
	if p.area == v.Map && c.IconButton("find", "marks/star.svg", "Close in on yourself", slot(2)) {
		p.level, p.centre = max(p.level, p.deepest()-1), v.You.Pos
	}
}

func around(centre gmath.Vec, side float64) gmath.Rect {
	return kit.Box(centre.X-side/2, centre.Y-side/2, side, side)
}
