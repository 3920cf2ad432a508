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
	tab                    tab
	widgets, stored        kit.Scroll
}

// surroundings is what the panel's place depends on, the widgets aside.
type surroundings struct {
	screen, preview gmath.Vec
	folded          bool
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

// placePanel keeps the panel on the screen. Until the player moves it, it also
// leaves a widget that is selected or dropped under it.
func (v *View) placePanel(s stage) {
	p, screen := &v.panel, s.Size()
	p.compact = panelWidth*(chromeHeight+fullPage) > mostCovered*screen.X*screen.Y
	size, inTheWay := p.size().Mulf(panelScale(screen)), false
	if v.editor.Draft.Dragging() {
		p.dodged = ""
	} else if p.dodged != v.selected && !s.Input.Left.Down {
		p.dodged = v.selected
		inTheWay = s.rect(v.editor.Draft.Spots()[v.selected].Area).Intersects(gmath.Rect{Min: p.at, Max: p.at.Add(size)})
	}
	if now := (surroundings{screen, v.preview, p.folded}); !p.moved && (p.placedFor != now || inTheWay) {
		p.at, p.placedFor = v.clearestPlace(s, size), now
	}
	room := screen.Sub(size)
	p.at = gmath.Vec{X: max(0, min(p.at.X, room.X)), Y: max(0, min(p.at.Y, room.Y))}
}

// clearestPlace returns where a panel gets in the way of the fewest widgets, and of such places the most central.
// A folded one takes the nearest instead, to stay by the pointer that folded it.
func (v *View) clearestPlace(s stage, size gmath.Vec) (best gmath.Vec) {
	const steps, margin, selectedWeight = 64, 8, 100
	room := s.Size().Sub(size)
	wanted := room.Mulf(0.5)
	if v.panel.folded {
		wanted = v.panel.at
	}
	if !v.preview.IsZero() {
		return gmath.Vec{X: room.X - 2*margin, Y: wanted.Y}
	}
	least, spots := math.Inf(1), v.editor.Draft.Spots()
	for i := range (steps + 1) * (steps + 1) {
		at := room.Mul(gmath.Vec{X: float64(i % (steps + 1)), Y: float64(i / (steps + 1))}).Divf(steps)
		cost := at.DistanceTo(wanted) / s.Size().X / 100
		for _, id := range v.widgets {
			area := kit.Inset(s.rect(spots[id].Area), -margin)
			shared := editor.Intersection(area, gmath.Rect{Min: at, Max: at.Add(size)})
			covered := math.Sqrt(max(0, shared.Width()) * max(0, shared.Height()) / (area.Width() * area.Height()))
			if id == v.selected {
				covered *= selectedWeight
			}
			// It is folded to uncover the widgets, so it gives up its margins first.
			if v.panel.folded && s.rect(spots[id].Area).Intersects(gmath.Rect{Min: at, Max: at.Add(size)}) {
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
