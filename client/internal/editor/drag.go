package editor

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/hudlayout"
)

const (
	// slack is how far the mouse moves before a click becomes a drag.
	slack = 3
	// neighbourGap is the widest gap at which a dragged widget takes its neighbour's anchor.
	neighbourGap = 12
	// leastShare is how much of its default width and height a widget can be dragged down to.
	leastShare = 0.6
)

// Handle is the part of a widget that is dragged: on each axis −1 for the near
// edge, 1 for the far one, or 0. The zero Handle moves the whole widget.
type Handle struct{ X, Y int }

type drag struct {
	id     hudlayout.WidgetID
	handle Handle
	from   gmath.Vec
	spot   hudlayout.Spot
	moved  bool
	guides []Guide
}

// Grab starts a drag, with the mouse at a place on the Screen. Release or Cancel ends it.
func (d *Draft) Grab(id hudlayout.WidgetID, handle Handle, at gmath.Vec) {
	d.Release()
	if spot, ok := d.Spots()[id]; ok {
		d.Hold()
		d.drag = &drag{id: id, handle: handle, from: at, spot: spot}
	}
}

// Dragging reports whether a grabbed widget has begun to move.
func (d *Draft) Dragging() bool { return d.drag != nil && d.drag.moved }

// Guides returns the lines that the drag has snapped to.
func (d *Draft) Guides() []Guide {
	if d.drag == nil {
		return nil
	}
	return d.drag.guides
}

// DragTo follows the mouse. If free is set, nothing snaps.
func (d *Draft) DragTo(at gmath.Vec, free bool) {
	g := d.drag
	if g == nil || !g.moved && at.DistanceTo(g.from) < slack {
		return
	}
	g.moved = true
	snap := d.Snap
	if free {
		snap = Snapping{}
	}
	others, standard := d.others(g.id), d.defaults.Widgets[g.id]
	across, down := snap.ruler(d.Screen.X, others, horizontal), snap.ruler(d.Screen.Y, others, vertical)
	x, y, by := horizontal(g.spot.Area), vertical(g.spot.Area), at.Sub(g.from)
	if g.handle == (Handle{}) {
		x, y = across.move(x, by.X), down.move(y, by.Y)
	} else {
		x = across.stretch(x, g.handle.X, by.X, standard.Width*leastShare*g.spot.Scale)
		y = down.stretch(y, g.handle.Y, by.Y, standard.Height*leastShare*g.spot.Scale)
	}
	area := gmath.Rect{Min: gmath.Vec{X: x.from, Y: y.from}, Max: gmath.Vec{X: x.to, Y: y.to}}
	d.Set(g.id, func(p *hudlayout.Placement) {
		if g.handle != (Handle{}) {
			p.Width, p.Height, p.Scale = area.Width()/g.spot.Scale, area.Height()/g.spot.Scale, g.spot.Scale
		} else if !p.KeepAnchor {
			p.Anchor = d.anchorFor(area, others)
		}
		d.put(p, area)
	})
	// Held to the middle of a narrow screen, it may have slid away from the mouse. Held to a side it cannot.
	if g.handle == (Handle{}) && !d.layout.Widgets[g.id].KeepAnchor && math.Abs(d.Spots()[g.id].Area.Min.X-x.from) > 0.1 {
		d.Set(g.id, func(p *hudlayout.Placement) {
			row, column := int(2*p.Anchor.Share().Y), 0
			if x.middle() > d.Screen.X/2 {
				column = 2
			}
			p.Anchor = hudlayout.Anchors()[3*row+column]
			d.put(p, area)
		})
	}
	g.guides = snap.guides(d.Spots()[g.id].Area, d.Screen, others)
}

// Nudge moves a widget from where it is seen, as far as the edge of the Screen.
func (d *Draft) Nudge(id hudlayout.WidgetID, by gmath.Vec) {
	area := d.Spots()[id].Area
	by.X = gmath.Clamp(by.X, -area.Min.X, max(0, d.Screen.X-area.Max.X))
	by.Y = gmath.Clamp(by.Y, -area.Min.Y, max(0, d.Screen.Y-area.Max.Y))
	if !by.IsZero() {
		d.Set(id, func(p *hudlayout.Placement) { d.put(p, area.Add(by)) })
	}
}

// Anchor holds a widget to an anchor without moving it. Dragging then keeps that anchor.
func (d *Draft) Anchor(id hudlayout.WidgetID, anchor hudlayout.Anchor) {
	area := d.Spots()[id].Area
	d.Set(id, func(p *hudlayout.Placement) {
		p.Anchor, p.KeepAnchor = anchor, true
		d.put(p, area)
	})
}

// put sets the offset at which p's anchor gives area.
func (d *Draft) put(p *hudlayout.Placement, area gmath.Rect) {
	offset := area.Min.Sub(d.Screen.Sub(area.Size()).Mul(p.Anchor.Share()))
	p.X, p.Y = offset.X, offset.Y
}

type neighbour struct {
	area   gmath.Rect
	anchor hudlayout.Anchor
}

// others returns the widgets that show, except one.
func (d *Draft) others(except hudlayout.WidgetID) (others []neighbour) {
	spots := d.Spots()
	for _, id := range d.widgets {
		if p := d.layout.Widgets[id]; id != except && !p.Hidden {
			others = append(others, neighbour{spots[id].Area, p.Anchor})
		}
	}
	return others
}

// anchorFor returns the nearest anchor. Right beside another widget it is that
// one's instead, so that the two keep their gap on any screen.
func (d *Draft) anchorFor(area gmath.Rect, others []neighbour) hudlayout.Anchor {
	room := d.Screen.Sub(area.Size())
	nearest := hudlayout.Anchors()[3*nearestThird(area.Min.Y, room.Y)+nearestThird(area.Min.X, room.X)]
	anchor, narrowest := nearest, math.Inf(1)
	for _, other := range others {
		shared := Intersection(area, other.area)
		gap := -min(shared.Width(), shared.Height())
		if gap < -0.5 || gap > neighbourGap || max(shared.Width(), shared.Height()) <= 0 {
			continue
		}
		if other.anchor == nearest {
			return nearest
		}
		if gap < narrowest {
			anchor, narrowest = other.anchor, gap
		}
	}
	return anchor
}

// nearestThird says in which third of its room to move a widget starts.
func nearestThird(start, room float64) int { return gmath.Clamp(int(3*start/max(room, 1)), 0, 2) }
