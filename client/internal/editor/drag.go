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

// Grabbed reports whether a drag has been started and not ended.
func (d *Draft) Grabbed() bool { return d.drag != nil }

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
	others := d.others(g.id)
	standard, _ := d.standard(g.id)
	across, down := snap.ruler(d.Screen.X, others, horizontal), snap.ruler(d.Screen.Y, others, vertical)
	x, y, by := horizontal(g.spot.Area), vertical(g.spot.Area), at.Sub(g.from)
	if g.handle == (Handle{}) {
		x, y = across.move(x, by.X), down.move(y, by.Y)
	} else {
		x = across.stretch(x, g.handle.X, by.X, standard.Width*leastShare*g.spot.Scale)
		y = down.stretch(y, g.handle.Y, by.Y, standard.Height*leastShare*g.spot.Scale)
	}
	area := gmath.Rect{Min: gmath.Vec{X: x.from, Y: y.from}, Max: gmath.Vec{X: x.to, Y: y.to}}
	d.layout = *d.held // each place is worked out from where the drag began
	if g.handle == (Handle{}) {
		d.move(g.id, area, others)
	} else {
		d.resize(g.id, g.handle, area)
	}
	g.guides = snap.guides(d.Spots()[g.id].Area, d.Screen, others)
}

func (d *Draft) move(id hudlayout.WidgetID, area gmath.Rect, others []neighbour) {
	p := d.Placement(id)
	if !p.KeepAnchor {
		p.Anchor = d.anchorFor(area, others)
	}
	d.put(id, p, area)
	// Held to the middle of a narrow screen, it may have slid away from the mouse. Held to a side it cannot.
	if !p.KeepAnchor && !near(d.Spots()[id].Area.Min.X, area.Min.X) {
		row, column := int(2*p.Anchor.Share().Y), 0
		if area.Center().X > d.Screen.X/2 {
			column = 2
		}
		p.Anchor = hudlayout.Anchors()[3*row+column]
		d.put(id, p, area)
	}
}

func (d *Draft) resize(id hudlayout.WidgetID, handle Handle, area gmath.Rect) {
	p, scale := d.Placement(id), d.Spots()[id].Scale
	if handle.X != 0 {
		p.Width = area.Width() / scale
	}
	if handle.Y != 0 {
		p.Height = area.Height() / scale
	}
	// A widget that was shrunk to fit would grow back, away from the mouse.
	if !near(d.spotOf(id, p).Area.Width(), area.Width()) {
		p.Scale = scale
	}
	d.put(id, p, area)
}

// Nudge moves a widget from where it is seen, as far as the edge of the Screen.
// The offset changes only along the way that it moves.
func (d *Draft) Nudge(id hudlayout.WidgetID, by gmath.Vec) {
	p, area := d.Placement(id), d.Spots()[id].Area
	by.X = gmath.Clamp(by.X, -area.Min.X, max(0, d.Screen.X-area.Max.X))
	by.Y = gmath.Clamp(by.Y, -area.Min.Y, max(0, d.Screen.Y-area.Max.Y))
	offset := d.offset(p.Anchor, area.Add(by))
	if by.X != 0 {
		p.X = offset.X
	}
	if by.Y != 0 {
		p.Y = offset.Y
	}
	// One that has made way for another cannot be nudged back into it.
	if !near(d.spotOf(id, p).Area.Min.DistanceTo(area.Min), 0) {
		d.Set(id, func(old *hudlayout.Placement) { *old = p })
	}
}

// Grow widens and heightens a widget about its anchor, within the same bounds as dragging a handle.
func (d *Draft) Grow(id hudlayout.WidgetID, by gmath.Vec) {
	standard, _ := d.standard(id)
	grown := func(length, by, usual, room float64) float64 {
		return gmath.Clamp(length+by, min(length, math.Ceil(usual*leastShare)), max(length, math.Floor(room)))
	}
	d.Set(id, func(p *hudlayout.Placement) {
		p.Width = grown(p.Width, by.X, standard.Width, d.Screen.X/p.Scale)
		p.Height = grown(p.Height, by.Y, standard.Height, d.Screen.Y/p.Scale)
	})
}

// Pinch scales the grabbed widget about its middle, by a factor of its scale when it was grabbed, in steps of 5%.
func (d *Draft) Pinch(factor float64) {
	g := d.drag
	if g == nil {
		return
	}
	d.layout, g.moved, g.guides = *d.held, true, nil
	p := d.Placement(g.id)
	if scale := gmath.Clamp(math.Round(p.Scale*factor*20)/20, hudlayout.MinScale, hudlayout.MaxScale); scale != p.Scale {
		p.Scale = scale
		size := d.spotOf(g.id, p).Area.Size()
		corner, room := g.spot.Area.Center().Sub(size.Mulf(0.5)), d.Screen.Sub(size)
		corner = gmath.Vec{X: gmath.Clamp(corner.X, 0, room.X), Y: gmath.Clamp(corner.Y, 0, room.Y)}
		d.put(g.id, p, gmath.Rect{Min: corner, Max: corner.Add(size)})
	}
}

// Anchor holds a widget to an anchor without moving it. Dragging then keeps that anchor.
func (d *Draft) Anchor(id hudlayout.WidgetID, anchor hudlayout.Anchor) {
	p := d.Placement(id)
	p.Anchor, p.KeepAnchor = anchor, true
	d.put(id, p, d.Spots()[id].Area)
}

// put gives a widget the placement p, with the offset at which it lies in area.
// Along an axis where nothing changes the offset stays, since what is seen there
// may be only the fitting to this Screen.
func (d *Draft) put(id hudlayout.WidgetID, p hudlayout.Placement, area gmath.Rect) {
	was, seen, offset := d.Placement(id), d.Spots()[id].Area, d.offset(p.Anchor, area)
	p.X, p.Y = was.X, was.Y
	if p.Anchor.Share().Y != was.Anchor.Share().Y || !vertical(area).near(vertical(seen)) || !vertical(area).near(vertical(d.spotOf(id, p).Area)) {
		p.Y = offset.Y
	}
	if p.Anchor.Share().X != was.Anchor.Share().X || !horizontal(area).near(horizontal(seen)) || !horizontal(area).near(horizontal(d.spotOf(id, p).Area)) {
		p.X = offset.X
	}
	d.Set(id, func(old *hudlayout.Placement) { *old = p })
}

// offset returns how far area is from an anchor.
func (d *Draft) offset(anchor hudlayout.Anchor, area gmath.Rect) gmath.Vec {
	return area.Min.Sub(d.Screen.Sub(area.Size()).Mul(anchor.Share()))
}

// spotOf returns where a widget would lie with another placement.
func (d *Draft) spotOf(id hudlayout.WidgetID, p hudlayout.Placement) hudlayout.Spot {
	trial := only(d.layout, d.widgets)
	trial.Widgets[d.key(id)] = p
	return trial.Place(d.Screen)[id]
}

type neighbour struct {
	area   gmath.Rect
	anchor hudlayout.Anchor
}

// others returns the widgets that show, except one.
func (d *Draft) others(except hudlayout.WidgetID) (others []neighbour) {
	spots := d.Spots()
	for _, id := range d.widgets {
		if p := d.Placement(id); id != except && !p.Hidden {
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
