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
// of it, or a frame within it for a preview.
type stage struct {
	kit.Canvas
	area gmath.Rect
	zoom float64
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

// tag draws a small label from its left end, kept on the screen. It shrinks with the HUD.
func (s stage) tag(text string, at gmath.Vec, fill, ink color.NRGBA) {
	scale := hudlayout.Zoom(s.Size())
	style := kit.Style{Size: 10.5 * scale, Bold: true, Color: ink, Align: kit.Centre}
	width, height := math.Ceil(s.Measure(text, style))+12*scale, 14*scale
	r := kit.Box(gmath.Clamp(at.X, 0, s.Size().X-width), gmath.Clamp(at.Y-height/2, 0, s.Size().Y-height), width, height)
	s.Fill(r, height/2, fill)
	s.Label(text, r, style)
}

func (v *View) setStage(c kit.Canvas) stage {
	window := gmath.Rect{Max: c.Size()}
	if v.preview.IsZero() {
		v.editor.Draft.Screen = hudlayout.Room(window.Max)
		c.Fill(window, 0, kit.Alpha(kit.Night, 0.3))
		return stage{c, window, hudlayout.Zoom(window.Max)}
	}
	uiScale := v.device.UIScaleIn(v.preview)
	v.editor.Draft.Screen = hudlayout.Room(v.preview.Divf(uiScale))
	room := kit.Inset(window, 24)
	if beside := panelWidth*panelScale(window.Max) + 16; !v.panel.folded && room.Width() > 2*beside {
		room.Max.X -= beside
	}
	// This window's own UI scale does not magnify the other screen.
	lifeSize := v.preview.Mulf(window.Width() / v.device.Window().X)
	shown := min(1, room.Width()/lifeSize.X, room.Height()/lifeSize.Y)
	size := lifeSize.Mulf(shown)
	corner := room.Center().Sub(size.Mulf(0.5)).Rounded()
	s := stage{c, gmath.Rect{Min: corner, Max: corner.Add(size)}, size.X / v.editor.Draft.Screen.X}
	c.Fill(window, 0, kit.Alpha(kit.Night, 0.88))
	c.Fill(s.area, 0, kit.Alpha(kit.Jade, 0.45))
	c.Outline(kit.Inset(s.area, -2), 3, 2, kit.Paper)
	caption := fmt.Sprintf("Preview of %s with UI scale %.0f%%, shown at %.0f%%", sizeLabel(v.preview), 100*uiScale, 100*shown)
	s.tag(caption, s.area.Min.Sub(gmath.Vec{Y: 13}), kit.Paper, kit.Night)
	return s
}

func (v *View) drawStage(c kit.Canvas) stage {
	s, draft := v.setStage(c), v.editor.Draft
	draft.DragTo(s.mouse(), slices.ContainsFunc(c.Input.Held, isShift))
	if draft.Snap.Grid {
		s.drawGrid(draft.Snap.GridSize, draft.Screen)
	}
	placements, spots := draft.Layout().Widgets, draft.Spots()
	shown := slices.DeleteFunc(slices.Clone(v.widgets), func(id hudlayout.WidgetID) bool { return placements[id].Hidden || id == v.selected })
	unselected := len(shown)
	if v.selected != "" {
		shown = append(shown, v.selected)
	}
	for _, id := range shown {
		p, area := placements[id], s.rect(spots[id].Area)
		if p.Hidden {
			p.Opacity = 0.3
		}
		c.Fill(area, 8, kit.Alpha(kit.Sky, 0.13))
		v.showcase.Draw(c.Named("sample").At(area.Min, spots[id].Scale*s.zoom).Faded(p.Opacity), id, gmath.Vec{X: p.Width, Y: p.Height})
	}
	// This covers the samples' own buttons.
	if c.Region("stage", gmath.Rect{Max: c.Size()}).Held && c.Input.Left.Pressed {
		v.selected = ""
	}

	// A small widget takes the mouse before a large one that covers it.
	size := func(id hudlayout.WidgetID) float64 { return spots[id].Area.Width() * spots[id].Area.Height() }
	slices.SortStableFunc(shown[:unselected], func(a, b hudlayout.WidgetID) int { return cmp.Compare(size(b), size(a)) })
	for _, overlap := range draft.Overlaps() {
		s.drawOverlap(s.rect(overlap.Area))
	}
	for _, id := range shown {
		v.drawFrame(s, id, s.rect(spots[id].Area))
	}
	for _, guide := range draft.Guides() {
		s.line(s.point(guide.From), s.point(guide.To), kit.Rose)
	}
	if spot, ok := spots[v.selected]; ok {
		v.drawSelection(s, s.rect(spot.Area))
	}
	return s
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
	s.tag("Overlap", area.Center().Sub(gmath.Vec{X: 26}), kit.Wound, kit.White)
}

var showTags = map[hudlayout.When]string{hudlayout.InCombat: " · in combat", hudlayout.WithTarget: " · with a target"}

func (v *View) drawFrame(s stage, id hudlayout.WidgetID, area gmath.Rect) {
	response := s.Region("widget."+string(id), area)
	if response.Held && s.Input.Left.Pressed {
		v.selected, v.panel.tab = id, widgetsTab
		v.editor.Draft.Grab(id, editor.Handle{}, s.mouse())
	}
	if response.Hovered {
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
	p := v.editor.Draft.Layout().Widgets[id]
	note := showTags[p.Show]
	if p.Hidden {
		note = " · hidden"
	}
	// A tag would hide much of a thin or distant widget, which has one only while it is picked out.
	const thin = 24
	at := area.Min.Add(gmath.Vec{X: min(10, area.Width()/10), Y: -1})
	if area.Height() < thin {
		if at.Y -= 9; at.Y < 8 {
			at.Y = area.Max.Y + 10
		}
	}
	if s.zoom > 0.55 && area.Height() >= thin || tint != kit.Sky {
		s.tag(title(id)+note, at, tint, kit.Night)
	}
}

// drawSelection draws the tether to the anchor, and the handles.
func (v *View) drawSelection(s stage, area gmath.Rect) {
	const side, reach = 8, 14
	draft := v.editor.Draft
	p := draft.Layout().Widgets[v.selected]
	post, end := s.area.Min.Add(s.area.Size().Mul(p.Anchor.Share())), area.Min.Add(area.Size().Mul(p.Anchor.Share()))
	elbow := gmath.Vec{X: end.X, Y: post.Y}
	s.line(post, elbow, kit.Alpha(kit.Gold, 0.7))
	s.line(elbow, end, kit.Alpha(kit.Gold, 0.7))
	s.Fill(around(post, 14), 7, kit.Gold)

	onScreen := kit.Inset(gmath.Rect{Max: s.Size()}, side/2)
	for i, anchor := range hudlayout.Anchors() {
		handle := editor.Handle{X: i%3 - 1, Y: i/3 - 1}
		if handle == (editor.Handle{}) {
			continue
		}
		// They stand outside, so that a thin widget can still be taken by its middle.
		outside := kit.Inset(area, -side/2)
		at := outside.Min.Add(outside.Size().Mul(anchor.Share()))
		at = gmath.Vec{X: gmath.Clamp(at.X, onScreen.Min.X, onScreen.Max.X), Y: gmath.Clamp(at.Y, onScreen.Min.Y, onScreen.Max.Y)}
		response := s.Region("handle."+string(anchor), around(at, reach))
		if response.Held && s.Input.Left.Pressed {
			draft.Grab(v.selected, handle, s.mouse())
		}
		if response.Hovered || response.Held {
			s.SetCursor(resizeCursor(handle))
		}
		s.Fill(around(at, side+2), 3, kit.Night)
		s.Fill(around(at, side), 2, kit.Gold)
	}
	if draft.Dragging() {
		text := fmt.Sprintf("%s  %.0f, %.0f   %.0f × %.0f", title(hudlayout.WidgetID(p.Anchor)), p.X, p.Y, p.Width, p.Height)
		s.tag(text, gmath.Vec{X: area.Min.X, Y: area.Max.Y + 20}, kit.Night, kit.Paper)
	}
}

func around(centre gmath.Vec, side float64) gmath.Rect {
	return kit.Box(centre.X-side/2, centre.Y-side/2, side, side)
}
