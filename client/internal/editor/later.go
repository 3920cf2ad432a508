package editor

import (
	"maps"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/vacancy"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

// laterWidgets came after the first release, so a layout that leaves one out may have given its place to another.
var laterWidgets = []hudlayout.WidgetID{"party", "invitations", "events", "extraBar", "petBar"}

// completed is layout.WithDefaults, except that a later widget moves to the
// nearest free place if the default's is taken.
func completed(layout, defaults hudlayout.Layout) hudlayout.Layout {
	const gap, margin = 8, 8
	screen := gmath.Vec{X: 1280, Y: 720}
	player := gmath.Rect{Min: gmath.Vec{X: 540, Y: 260}, Max: gmath.Vec{X: 740, Y: 460}}
	whole := layout.WithDefaults(defaults)
	if layout.Handheld() { // its screen has no free place
		return whole
	}
	for _, id := range laterWidgets {
		placement, known := defaults.Widgets[id]
		if _, placed := layout.Widgets[id]; placed || !known {
			continue
		}
		spots := whole.Place(screen)
		own, taken, covered := spots[id].Area, []vacancy.Obstacle{{Rect: player, Weight: 1}}, false
		for _, other := range slices.Sorted(maps.Keys(spots)) {
			if area := spots[other].Area; other != id && !whole.Widgets[other].Hidden {
				covered = covered || area.Intersects(own)
				area.Min, area.Max = area.Min.Sub(gmath.Vec{X: gap, Y: gap}), area.Max.Add(gmath.Vec{X: gap, Y: gap})
				taken = append(taken, vacancy.Obstacle{Rect: area, Weight: 1})
			}
		}
		if covered {
			shift := vacancy.Find(own.Size(), screen, own.Min, margin, taken).Sub(own.Min).Rounded()
			placement.X, placement.Y = placement.X+shift.X, placement.Y+shift.Y
			whole.Widgets[id] = placement
		}
	}
	return whole
}
