package worldmap

import (
	"image"
	"math"
	"slices"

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
	// centre is in blocks.
	centre gmath.Vec
	hand   hand
	// mark is the place, in blocks, that a finger or the keys have chosen, if marked is set.
	mark   gmath.Vec
	marked bool
	// roaming is set while the arrows move the mark and not the focus.
	roaming bool

	land   land
	places places
	goals  goals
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

// draw returns the map that the player has asked for at a portal, if they have. A mouse asks about
// places by hovering. A finger or the keys put a mark on one, and a card tells of it.
func (p *page) draw(c kit.Canvas, size gmath.Vec, v *desk.View) (to content.MapID) {
	face := gmath.Rect{Max: size}
	p.whole = min(size.X/float64(max(p.area.Width, 1)), size.Y/float64(max(p.area.Height, 1)), largestBlock)
	p.level, p.roaming = min(p.level, p.deepest()), p.roaming && c.Navigating() && c.HasFocus("land")
	byMouse := !c.Navigating() && !c.Input.Fingers
	var land kit.Response
	switch {
	case byMouse:
		land, p.marked = c.Region("land", face), false
		p.followMouse(c, face, land)
	case c.Navigating():
		land = c.Clickable("land", kit.Inset(face, 3))
		p.followKeys(c, land, v)
	default:
		p.followFingers(c.Grips("land", face), face)
	}
	p.followWheel(c, face)
	l := p.focus(c, size)
	p.land.draw(c, p.area, l)

	pins := slices.Concat(p.places.pins(c, p.area, l, v), p.goals.pins(c, p.area, l, v), people(c, p.area, l, v))
	pins = slices.DeleteFunc(pins, func(pin pin) bool { return !face.Contains(pin.at.Center()) })
	over := kit.NewRow(kit.Inset(face, 6), 6)
	buttons := kit.NewColumn(over.Last(c.Target(28)), 0).Last(3*c.Target(28) + 8)
	told := p.cardAt(c, l.spot(p.mark), over.Rest(), pins, land.Focused)
	if room := p.places.roomAt(c.Cursor()); byMouse && room != nil && land.Hovered && !land.Held {
		told.room = room
		c.StyledTooltip(land, func() []kit.TipLine { return tip(room.Title, room.Description) })
	}
	p.places.draw(c, told.room, []gmath.Rect{buttons, told.at})
	for _, pin := range pins {
		if pin.at.Intersects(told.at) {
			continue
		}
		if pin.draw(); byMouse && pin.hover(c, face) {
			to = pin.to
		}
	}
	if p.marked {
		drawMark(c, l.spot(p.mark))
	}
	if told.draw(c) || land.Clicked && p.roaming && told.to != "" {
		to = told.to
	}
	if c.Navigating() && land.Clicked {
		p.roaming = !p.roaming
	}
	if land.Focused { // the land has covered the kit's ring
		c.Outline(face, 0, 2, kit.Gold)
	}
	p.drawButtons(c, kit.NewColumn(buttons, 4), v)
	return to
}

// hover gives a pin its tooltip, and reports whether it is a portal that was clicked.
func (p pin) hover(c kit.Canvas, face gmath.Rect) bool {
	if p.tip == nil {
		return false
	}
	response := c.Region(p.name, gmath.RectFromStd(p.at.ToStd().Intersect(face.ToStd())))
	if p.to == "" {
		c.StyledTooltip(response, p.tip)
		return false
	}
	if response.Hovered {
		c.SetCursor(ebiten.CursorShapePointer)
	}
	c.StyledTooltip(response, func() []kit.TipLine { return append(p.tip(), kit.TipLine{Text: "Click to look there."}) })
	return response.Clicked
}

// focus holds the view on the map, and returns its lens.
func (p *page) focus(c kit.Canvas, size gmath.Vec) lens {
	hold := func(at, span float64, whole int) float64 {
		half := min(span/p.block(), float64(whole)) / 2
		return gmath.Clamp(at, half, float64(whole)-half)
	}
	p.centre = gmath.Vec{X: hold(p.centre.X, size.X, p.area.Width), Y: hold(p.centre.Y, size.Y, p.area.Height)}
	pixel := c.Logical(kit.Box(0, 0, 1, 1)).Width()
	corner := p.centre.Mulf(p.block()).Sub(size.Mulf(0.5)).Divf(pixel).Rounded().ToStd()
	return lens{view: image.Rectangle{Max: size.Divf(pixel).Ceiled().ToStd()}.Add(corner), block: p.block() / pixel, pixel: pixel}
}

func (p *page) drawButtons(c kit.Canvas, col *kit.Column, v *desk.View) {
	side := col.Width()
	if c.Button("out", "−", col.Last(side), desk.Enabled(p.level > 0, kit.Ordinary)) {
		p.zoom(-1, gmath.Vec{})
	}
	if c.Button("in", "+", col.Last(side), desk.Enabled(p.level < p.deepest(), kit.Ordinary)) {
		p.closeIn(v)
	}
	if p.area == v.Map && c.IconButton("find", "marks/star.svg", "Close in on yourself", col.Last(side)) {
		p.level, p.centre, p.marked = max(p.level, p.deepest()-1), v.You.Pos, false
	}
}

// closeIn zooms in on the mark, or from the whole map on the player.
func (p *page) closeIn(v *desk.View) {
	if p.marked {
		p.centre = p.mark
	} else if p.level == 0 && p.area == v.Map {
		p.centre = v.You.Pos
	}
	p.zoom(1, gmath.Vec{})
}

func around(centre gmath.Vec, side float64) gmath.Rect {
	return kit.Box(centre.X-side/2, centre.Y-side/2, side, side)
}
