package worldmap

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// In logical pixels.
const (
	// markStep is how far an arrow moves the mark, and stickSpeed how far the right stick does in a second.
	markStep, stickSpeed = 24, 360
	// tapSlack is how far a finger may slip and still set the mark.
	tapSlack = 10
)

// hand is what the mouse, the fingers or a stick were doing in the last frame.
type hand struct {
	// grip is the place, in blocks, that is held.
	grip gmath.Vec
	// fingers is how many hold it. moved is set from a drag or a pinch until all have lifted.
	fingers int
	moved   bool
	// spread is how far apart two fingers would be if they had pinched to exactly this level.
	spread float64
	// wheel is how far it has turned towards the next level.
	wheel float64
	when  time.Time
}

// drag keeps a place under what is some logical pixels from the middle. To begin takes hold of the place that is there.
func (p *page) drag(at gmath.Vec, begin bool) {
	if begin {
		p.hand.grip = p.centre.Add(at.Divf(p.block()))
	}
	p.centre = p.hand.grip.Sub(at.Divf(p.block()))
}

func (p *page) followMouse(c kit.Canvas, face gmath.Rect, land kit.Response) {
	if land.Held {
		p.drag(c.Cursor().Sub(face.Center()), c.Input.Left.Pressed)
		c.SetCursor(ebiten.CursorShapeMove)
	}
}

func (p *page) followWheel(c kit.Canvas, face gmath.Rect) {
	if c.HoveredWithin() && face.Contains(c.Cursor()) {
		p.hand.wheel += c.Input.Wheel
		levels := math.Trunc(p.hand.wheel)
		p.hand.wheel -= levels
		p.zoom(int(levels), c.Cursor().Sub(face.Center()))
	}
}

// followFingers drags with one and pinches with two. A tap sets the mark.
func (p *page) followFingers(grips []kit.Grip, face gmath.Rect) {
	h := &p.hand
	grips = grips[:min(2, len(grips))]
	if len(grips) == 0 {
		h.fingers, h.moved = 0, false
		return
	}
	first, last := grips[0], grips[len(grips)-1]
	begin := len(grips) != h.fingers || last.Pressed
	at, spread := first.At.Add(last.At).Mulf(0.5).Sub(face.Center()), max(1, first.At.DistanceTo(last.At))
	if h.fingers = len(grips); begin {
		h.spread = spread
	}
	h.moved = h.moved && !first.Pressed || len(grips) > 1 || first.At.DistanceTo(first.From) > tapSlack
	levels := math.Round(math.Log(spread/h.spread) / math.Log(zoomStep))
	h.spread *= math.Pow(zoomStep, levels)
	p.zoom(int(levels), at)
	if p.drag(at, begin); first.Released && !h.moved {
		p.mark, p.marked = h.grip, true
	}
}

// followKeys zooms, and moves the mark, which the view follows: by the right stick, or by the arrows while roaming.
func (p *page) followKeys(c kit.Canvas, land kit.Response, v *desk.View) {
	elapsed := min(c.Now.Sub(p.hand.when).Seconds(), 0.1)
	if p.hand.when = c.Now; !c.FocusedWithin() {
		return
	}
	way := c.Input.Pad.Right.Mulf(stickSpeed * elapsed)
	if p.roaming {
		steps := func(less, more keymap.Key) float64 { return markStep * float64(c.TakeKey(more)-c.TakeKey(less)) }
		way = way.Add(gmath.Vec{X: steps("ArrowLeft", "ArrowRight"), Y: steps("ArrowUp", "ArrowDown")})
		p.roaming = c.TakeKey("Escape") == 0
	}
	if !p.marked && (land.Clicked || !way.IsZero()) {
		p.mark, p.marked = p.centre, true
	}
	if !way.IsZero() {
		moved := p.mark.Add(way.Divf(p.block()))
		p.mark = gmath.Vec{X: gmath.Clamp(moved.X, 0, float64(p.area.Width)), Y: gmath.Clamp(moved.Y, 0, float64(p.area.Height))}
		p.centre = p.mark
	}
	for range c.TakeKey(keymap.PadRB) + c.TakeKey("Equal") {
		p.closeIn(v)
	}
	p.zoom(-c.TakeKey(keymap.PadLB)-c.TakeKey("Minus"), gmath.Vec{})
}
