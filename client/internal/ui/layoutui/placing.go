package layoutui

import (
	"math"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

// The heights of a tab's page, and of the rest of the panel.
const (
	fullPage, compactPage, compactWidgetsPage = 330, 240, 156

	chromeHeight = headerHeight + tabsHeight + statusHeight + footerHeight + 3*gap + padding
)

// mostCovered is the share of the screen above which the panel is compact.
const mostCovered = 1.0 / 6

// panel is the editor's window.
type panel struct {
	// at is its corner, which was chosen for placedFor unless it has been moved.
	at, grip  gmath.Vec
	placedFor surroundings
	// dodged is the selected widget that it last kept clear of.
	dodged                 hudlayout.WidgetID
	moved, folded, compact bool
	// sheet is set while it is unfolded on a touchscreen, where it begins as a toolbar.
	sheet bool
	// focused is set while keys or a gamepad work the panel, and not the selected widget.
	focused bool
	tab     tab
	// page scrolls what showing names.
	list, page kit.Scroll
	showing    contents
	// revealed is the layout that the list has been scrolled to, and drawn the one that it last marked.
	revealed, drawn string
}

// contents is what a page shows.
type contents struct {
	tab      tab
	selected hudlayout.WidgetID
}

// surroundings is what the panel's place depends on, the widgets aside.
type surroundings struct {
	bounds          gmath.Rect
	preview         preview
	folded, toolbar bool
}

// panelScale makes the panel smaller on a screen under 900 by 675.
func panelScale(screen gmath.Vec) float64 { return min(1, screen.X/900, screen.Y/675) }

func (p *panel) pageHeight() float64 {
	switch {
	case !p.compact:
		return fullPage
	case p.tab == widgetsTab:
		return compactWidgetsPage
	default:
		return compactPage
	}
}

// size is before panelScale.
func (p *panel) size() gmath.Vec {
	if p.folded {
		const foldedWidth = 232 // it fits the one gap that the smallest window has
		return gmath.Vec{X: foldedWidth, Y: headerHeight}
	}
	return gmath.Vec{X: panelWidth, Y: chromeHeight + p.pageHeight()}
}

// placePanel keeps a floating panel of some size within bounds. Until the player moves it, it also
// leaves a widget that is selected or dropped under it.
func (v *View) placePanel(s stage, bounds gmath.Rect, size gmath.Vec) {
	p, inTheWay, toolbar := &v.panel, false, usesSheet(s.Canvas)
	if toolbar && p.placedFor.bounds != bounds { // the phone has been turned
		p.moved = false
	}
	if v.editor.Draft.Dragging() || len(s.Input.Held) > 0 && !p.focused {
		p.dodged = ""
	} else if p.dodged != v.selected && !s.Input.Left.Down {
		p.dodged = v.selected
		inTheWay = s.rect(v.editor.Draft.Spots()[v.selected].Area).Intersects(gmath.Rect{Min: p.at, Max: p.at.Add(size)})
	}
	if now := (surroundings{bounds, v.preview, p.folded, toolbar}); !p.moved && (p.placedFor != now || inTheWay) {
		p.at, p.placedFor = v.clearestPlace(s, bounds, size), now
	}
	last := bounds.Max.Sub(size)
	p.at = gmath.Vec{X: max(bounds.Min.X, min(p.at.X, last.X)), Y: max(bounds.Min.Y, min(p.at.Y, last.Y))}
}

// clearestPlace returns where a panel gets in the way of the fewest widgets, and of such places the most central.
// A folded one takes the nearest instead, to stay by the pointer that folded it.
func (v *View) clearestPlace(s stage, bounds gmath.Rect, size gmath.Vec) (best gmath.Vec) {
	const steps, margin, selectedWeight = 64, 8, 100
	room := bounds.Size().Sub(size)
	wanted := bounds.Min.Add(room.Mulf(0.5))
	if v.panel.folded {
		wanted = v.panel.at
	}
	if v.preview != (preview{}) && !usesSheet(s.Canvas) {
		return gmath.Vec{X: room.X - 2*margin, Y: wanted.Y}
	}
	least, spots := math.Inf(1), v.editor.Draft.Spots()
	widgets := v.shown(s)
	areas := make([]gmath.Rect, len(widgets))
	for i, id := range widgets {
		areas[i] = kit.Inset(s.rect(spots[id].Area), -margin)
	}
	for i := range (steps + 1) * (steps + 1) {
		at := bounds.Min.Add(room.Mul(gmath.Vec{X: float64(i % (steps + 1)), Y: float64(i / (steps + 1))}).Divf(steps))
		cost := at.DistanceTo(wanted) / s.Size().X / 100
		frame := gmath.Rect{Min: at, Max: at.Add(size)}
		for j, area := range areas {
			if !area.Intersects(frame) {
				continue
			}
			shared := editor.Intersection(area, frame)
			covered := math.Sqrt(shared.Width() * shared.Height() / (area.Width() * area.Height()))
			if widgets[j] == v.selected {
				covered *= selectedWeight
			}
			// It is folded to uncover the widgets, so it gives up its margins first.
			if v.panel.folded && kit.Inset(area, margin).Intersects(frame) {
				covered++
			}
			cost += covered
		}
		if cost < least {
			best, least = at, cost
		}
	}
	return best
}
