package layoutui

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

// stage is where the screen that is being laid out lies on the real one: all
// of it, or a frame within it for a preview or beside the sheet.
type stage struct {
	kit.Canvas
	area gmath.Rect
	zoom float64
	// screen is its size in its own logical pixels, and fingers is set if it is a touchscreen.
	screen  gmath.Vec
	fingers bool
}

func (s stage) point(p gmath.Vec) gmath.Vec { return s.area.Min.Add(p.Mulf(s.zoom)) }
func (s stage) rect(r gmath.Rect) gmath.Rect {
	return gmath.Rect{Min: s.point(r.Min), Max: s.point(r.Max)}
}
func (s stage) mouse() gmath.Vec { return s.Cursor().Sub(s.area.Min).Divf(s.zoom) }

// line draws along one axis.
func (s stage) line(a, b gmath.Vec, tint color.NRGBA) {
	s.Fill(kit.Box(min(a.X, b.X)-0.5, min(a.Y, b.Y)-0.5, math.Abs(a.X-b.X)+1, math.Abs(a.Y-b.Y)+1), 0, tint)
}

// tag draws a small label from its left end, kept on the screen. For a mouse it shrinks with the HUD.
func (s stage) tag(text string, at gmath.Vec, fill, ink color.NRGBA) {
	scale := hudlayout.Zoom(s.Size())
	if s.Input.Fingers {
		scale = 1
	}
	style := kit.Style{Size: 10.5 * scale, Bold: true, Color: ink, Align: kit.Centre}
	width, height := math.Ceil(s.Measure(text, style))+12*scale, 14*scale
	r := kit.Box(gmath.Clamp(at.X, 0, s.Size().X-width), gmath.Clamp(at.Y-height/2, 0, s.Size().Y-height), width, height)
	s.Fill(r, height/2, fill)
	s.Root().Named("tag").Label(text, r, style)
}

// setStage fits the screen that is being laid out into what the panel leaves.
func (v *View) setStage(c kit.Canvas) stage {
	window, draft := gmath.Rect{Max: c.Size()}, v.editor.Draft
	s := stage{Canvas: c, area: window, screen: window.Max, fingers: c.Input.Fingers}
	lifeSize, caption, uiScale := window.Max, "", 1.0
	if v.preview != (preview{}) {
		// A handheld has settings of its own.
		if s.fingers = v.preview.kind != editor.Desktop; !s.fingers {
			uiScale = v.device.UIScaleIn(v.preview.size)
		}
		// This window's own UI scale does not magnify the other screen.
		s.screen, lifeSize = v.preview.size.Divf(uiScale), v.preview.size.Mulf(window.Width()/v.device.Window().X)
		caption = fmt.Sprintf("Preview of %s with UI scale %.0f%%", sizeLabel(v.preview.size), 100*uiScale)
	}
	if room := draft.Layout().Room(s.screen); room != draft.Screen {
		draft.Release() // a drag cannot go on in another room
		draft.Screen = room
	}
	if caption == "" && !v.sheetIsOpen(c) {
		c.Fill(c.Glass(), 0, kit.Alpha(kit.Night, 0.3))
		s.zoom = window.Width() / draft.Screen.X
		return s
	}
	room := v.roomForStage(c)
	shown := min(1, room.Width()/lifeSize.X, room.Height()/lifeSize.Y)
	size := lifeSize.Mulf(shown)
	corner := room.Center().Sub(size.Mulf(0.5)).Rounded()
	s.area, s.zoom = gmath.Rect{Min: corner, Max: corner.Add(size)}, size.X/draft.Screen.X
	c.Fill(c.Glass(), 0, kit.Alpha(kit.Night, 0.88))
	c.Fill(s.area, 0, kit.Alpha(kit.Jade, 0.45))
	c.Outline(kit.Inset(s.area, -2), 3, 2, kit.Paper)
	if caption != "" {
		s.tag(fmt.Sprintf("%s, shown at %.0f%%", caption, 100*shown), gmath.Vec{X: min(s.area.Min.X, room.Center().X-150), Y: s.area.Min.Y - 13}, kit.Paper, kit.Night)
	}
	return s
}

func (v *View) roomForStage(c kit.Canvas) gmath.Rect {
	room := kit.Inset(gmath.Rect{Max: c.Size()}, 24)
	if v.sheetIsOpen(c) {
		_, rest := splitForSheet(c.Size())
		return kit.Pad(rest, 12, 22)
	}
	if beside := panelWidth*panelScale(c.Size()) + 16; !usesSheet(c) && !v.panel.folded && room.Width() > 2*beside {
		room.Max.X -= beside
	}
	return room
}

// shown returns the widgets that are on the stage, the selected one last.
func (v *View) shown(s stage) (shown []hudlayout.WidgetID) {
	s.Pretend(s.screen, s.fingers, func() {
		shown = slices.DeleteFunc(slices.Clone(v.widgets), func(id hudlayout.WidgetID) bool {
			return id == v.selected || v.editor.Draft.Placement(id).Hidden && !v.showcase.Needs(s.Canvas, id)
		})
	})
	if v.selected != "" {
		shown = append(shown, v.selected)
	}
	return shown
}

func (v *View) drawStage(s stage) {
	draft := v.editor.Draft
	if draft.Snap.Grid {
		s.drawGrid(draft.Snap.GridSize, draft.Screen)
	}
	spots, shown := draft.Spots(), v.shown(s)
	s.Pretend(s.screen, s.fingers, func() {
		for _, id := range shown {
			p, area := draft.Placement(id), s.rect(spots[id].Area)
			if p.Hidden && !v.showcase.Needs(s.Canvas, id) {
				p.Opacity = 0.3
			}
			s.Fill(area, 8, kit.Alpha(kit.Sky, 0.13))
			v.showcase.Draw(s.Root().Named("sample").At(area.Min, spots[id].Scale*s.zoom).Faded(p.Opacity), id, gmath.Vec{X: p.Width, Y: p.Height})
		}
	})
	// This covers the samples' own buttons. A finger that comes down here may be the first of a pinch.
	if response := s.Region("stage", gmath.Rect{Max: s.Size()}); response.Held && s.Input.Left.Pressed && !s.Navigating() {
		v.gesture.by = byPointer
	}
	if v.gesture.by == byPointer && !v.gesture.grabbed && (!s.Input.Fingers || s.Tapped()) {
		v.selected = ""
	}

	// A small widget takes the mouse before a large one that covers it.
	size := func(id hudlayout.WidgetID) float64 { return spots[id].Area.Width() * spots[id].Area.Height() }
	shown = slices.DeleteFunc(shown, func(id hudlayout.WidgetID) bool { return id == v.selected })
	slices.SortStableFunc(shown, func(a, b hudlayout.WidgetID) int { return cmp.Compare(size(b), size(a)) })
	for _, overlap := range draft.Overlaps() {
		s.drawOverlap(s.rect(overlap.Area))
	}
	if s.Input.Fingers { // one that just misses a thin widget still takes it, under the same name
		for _, id := range shown {
			v.grabBy(s, s.Region("widget."+string(id), s.target(s.rect(spots[id].Area))), id, editor.Handle{})
		}
	}
	selected := v.selected
	for _, id := range shown {
		v.drawFrame(s, id, s.rect(spots[id].Area))
	}
	if spot, ok := spots[selected]; ok {
		v.drawSelection(s, selected, s.rect(spot.Area))
	}
	for _, guide := range draft.Guides() {
		s.line(s.point(guide.From), s.point(guide.To), kit.Rose)
	}
}

// target returns an area, made large enough for a finger if need be.
func (s stage) target(area gmath.Rect) gmath.Rect {
	return kit.Middle(area, s.Target(area.Width()), s.Target(area.Height()))
}

func (s stage) drawGrid(step float64, screen gmath.Vec) {
	for step*s.zoom < 24 {
		step *= 2
	}
	faint := kit.Alpha(kit.White, 0.07)
	for x := step; x < screen.X; x += step {
		s.line(s.point(gmath.Vec{X: x}), s.point(gmath.Vec{X: x, Y: screen.Y}), faint)
	}
	for y := step; y < screen.Y; y += step {
		s.line(s.point(gmath.Vec{Y: y}), s.point(gmath.Vec{X: screen.X, Y: y}), faint)
	}
}

func (s stage) drawOverlap(area gmath.Rect) {
	s.Fill(area, 0, kit.Alpha(kit.Wound, 0.45))
	s.Outline(area, 0, 1.5, kit.Danger)
	if !s.Compact() || s.zoom > 0.55 { // or the tags would hide the widgets
		s.tag("Overlap", area.Center().Sub(gmath.Vec{X: 26}), kit.Wound, kit.White)
	}
}

var showTags = map[hudlayout.When]string{hudlayout.InCombat: " · in combat", hudlayout.WithTarget: " · with a target"}

func (v *View) drawFrame(s stage, id hudlayout.WidgetID, area gmath.Rect) {
	response := s.Region("widget."+string(id), area)
	if v.grabBy(s, response, id, editor.Handle{}); response.Hovered {
		s.SetCursor(moveCursor)
	}
	tint, width := kit.Sky, 1.0
	switch {
	case id == v.selected:
		tint, width = kit.Gold, 2
	case response.Hovered || id == v.pointedAt:
		tint, width = kit.White, 2
	}
	s.Outline(kit.Inset(area, -1), 8, width, tint)
	p := v.editor.Draft.Placement(id)
	note := showTags[p.Show]
	if p.Hidden {
		note = " · hidden"
	}
	// A tag would hide much of a thin or distant widget, which has one only while it is picked out.
	const thin = 24
	at := area.Min.Add(gmath.Vec{X: min(10, area.Width()/10), Y: -1})
	if s.Input.Fingers && id == v.selected { // clear of the handles
		at.Y += 9
	} else if area.Height() < thin {
		if at.Y -= 9; at.Y < 8 {
			at.Y = area.Max.Y + 10
		}
	}
	if s.Compact() && v.sheetIsOpen(s.Canvas) { // the sheet names it, and it is drawn small
		return
	}
	if s.zoom > 0.55 && !s.Compact() && area.Height() >= thin || tint != kit.Sky {
		s.tag(title(id)+note, at, tint, kit.Night)
	}
}

// drawSelection draws the selected widget's frame, the tether to its anchor, and its handles.
func (v *View) drawSelection(s stage, id hudlayout.WidgetID, area gmath.Rect) {
	draft := v.editor.Draft
	p := draft.Placement(id)
	post, end := s.area.Min.Add(s.area.Size().Mul(p.Anchor.Share())), area.Min.Add(area.Size().Mul(p.Anchor.Share()))
	elbow := gmath.Vec{X: end.X, Y: post.Y}
	s.line(post, elbow, kit.Alpha(kit.Gold, 0.7))
	s.line(elbow, end, kit.Alpha(kit.Gold, 0.7))
	s.Fill(around(post, 14), 7, kit.Gold)
	v.drawFrame(s, id, area)
	v.drawHandles(s, id, s.target(area))
	if s.Input.Fingers { // the handles reach into it, and must leave it something to be moved by
		v.grabBy(s, s.Region("widget."+string(id), s.target(area)), id, editor.Handle{})
	}
	if draft.Dragging() {
		text := fmt.Sprintf("%s  %.0f, %.0f   %.0f × %.0f", title(hudlayout.WidgetID(p.Anchor)), p.X, p.Y, p.Width, p.Height)
		at := gmath.Vec{X: area.Min.X, Y: area.Max.Y + 20}
		if p.Scale != 1 {
			text += fmt.Sprintf("   %.0f%%", 100*p.Scale)
		}
		if s.Input.Fingers && area.Min.Y > 40 { // the hand is below
			at.Y = area.Min.Y - 30
		}
		s.tag(text, at, kit.Night, kit.Paper)
	}
}

func (v *View) drawHandles(s stage, id hudlayout.WidgetID, area gmath.Rect) {
	side, radius := 8.0, 2.0
	if s.Input.Fingers {
		side, radius = 16, 8
	}
	// They stand outside, so that a thin widget can still be taken by its middle.
	outside, onScreen := kit.Inset(area, -side/2), kit.Inset(gmath.Rect{Max: s.Size()}, side/2)
	for i, anchor := range hudlayout.Anchors() {
		handle := editor.Handle{X: i%3 - 1, Y: i/3 - 1}
		at := clamped(outside.Min.Add(outside.Size().Mul(anchor.Share())), onScreen)
		crowded := handle.X == 0 && outside.Width() < 2*kit.TouchTarget || handle.Y == 0 && outside.Height() < 2*kit.TouchTarget
		if handle == (editor.Handle{}) || s.Input.Fingers && (crowded || kit.Inset(area, -1).Contains(at)) {
			continue
		}
		reach := s.Target(14)
		response := s.Region("handle."+string(anchor), around(clamped(at, kit.Inset(gmath.Rect{Max: s.Size()}, reach/2)), reach))
		if v.grabBy(s, response, id, handle); response.Hovered || response.Held {
			s.SetCursor(resizeCursor(handle))
		}
		s.Fill(around(at, side+2), radius+1, kit.Night)
		if s.Fill(around(at, side), radius, kit.Gold); s.Input.Fingers {
			s.Fill(around(at, side/2), radius/2, kit.White)
		}
	}
}

func clamped(p gmath.Vec, within gmath.Rect) gmath.Vec {
	return gmath.Vec{X: gmath.Clamp(p.X, within.Min.X, within.Max.X), Y: gmath.Clamp(p.Y, within.Min.Y, within.Max.Y)}
}

func around(centre gmath.Vec, side float64) gmath.Rect {
	return kit.Box(centre.X-side/2, centre.Y-side/2, side, side)
}
