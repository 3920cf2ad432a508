package hudlayout

import (
	"maps"
	"slices"

	"github.com/quasilyte/gmath"
)

const (
	// leastWidth and leastHeight are the smallest screen that holds every widget of a preset.
	leastWidth, leastHeight = 800, 600
	// roomyWidth is the screen width from which no widget makes way for another.
	roomyWidth = 1280
	// clearance is the gap that a widget leaves when it makes way.
	clearance = 8
)

// Spot is where a widget lies on one screen.
type Spot struct {
	// Area is in logical pixels.
	Area gmath.Rect
	// Scale is the placement's, or less on a screen that is too small for that.
	Scale float64
}

// Room returns the size that widgets are laid out in on a screen. That is the
// screen's own, unless it is under 800×600: then it is the same shape made that large.
func Room(screen gmath.Vec) gmath.Vec {
	screen = gmath.Vec{X: max(1, screen.X), Y: max(1, screen.Y)}
	return screen.Mulf(max(1, leastWidth/screen.X, leastHeight/screen.Y))
}

// Zoom returns how large the HUD is drawn on a screen: 1, or less if the screen is smaller than its Room.
func Zoom(screen gmath.Vec) float64 { return screen.X / Room(screen).X }

// Place returns where each widget lies on a screen of some size in logical
// pixels. Every widget is wholly on it. On a narrow screen, one that is anchored
// to the middle slides clear of those at the sides. On one that is smaller than
// its Room, they all shrink together. Neither happens in a Handheld layout, whose
// upright placements are returned under their widgets' ids. The layout is not changed.
func (l Layout) Place(screen gmath.Vec) map[WidgetID]Spot {
	spots, zoom := l.placeIn(l.Room(screen)), l.Zoom(screen)
	for id, spot := range spots {
		spots[id] = Spot{gmath.Rect{Min: spot.Area.Min.Mulf(zoom), Max: spot.Area.Max.Mulf(zoom)}, spot.Scale * zoom}
	}
	return spots
}

func (l Layout) placeIn(screen gmath.Vec) map[WidgetID]Spot {
	spots := make(map[WidgetID]Spot, len(l.Widgets))
	for key, p := range l.Widgets {
		if id := key.Widget(); l.Key(id, screen) == key {
			spots[id] = p.place(screen)
		}
	}
	if screen.X >= roomyWidth || l.Handheld() {
		return spots
	}
	roomy := gmath.Vec{X: roomyWidth, Y: screen.Y}
	ids := slices.Sorted(maps.Keys(l.Widgets))
	for _, id := range ids {
		p, spot := l.Widgets[id], spots[id]
		if p.Anchor.Share().X != 0.5 {
			continue
		}
		for _, otherID := range ids {
			other, obstacle := l.Widgets[otherID], spots[otherID].Area
			side := other.Anchor.Share().X
			// An overlap that is there on a roomy screen too is the player's choice.
			if side == 0.5 || other.Hidden || p.place(roomy).Area.Intersects(other.place(roomy).Area) {
				continue
			}
			spot.Area = onScreen(clearOf(spot.Area, obstacle, side == 0), screen)
		}
		spots[id] = spot
	}
	return spots
}

func (p Placement) place(screen gmath.Vec) Spot {
	scale := min(p.Scale, screen.X/p.Width, screen.Y/p.Height)
	size := gmath.Vec{X: p.Width, Y: p.Height}.Mulf(scale)
	corner := screen.Sub(size).Mul(p.Anchor.Share()).Add(gmath.Vec{X: p.X, Y: p.Y})
	return Spot{onScreen(gmath.Rect{Min: corner, Max: corner.Add(size)}, screen), scale}
}

// Share returns how far across and down a rectangle the anchor is, from 0 to 1.
func (a Anchor) Share() gmath.Vec {
	i := max(0, slices.Index(Anchors(), a))
	return gmath.Vec{X: float64(i%3) / 2, Y: float64(i/3) / 2}
}

func clearOf(r, obstacle gmath.Rect, rightwards bool) gmath.Rect {
	obstacle.Min.X, obstacle.Max.X = obstacle.Min.X-clearance, obstacle.Max.X+clearance
	switch {
	case !r.Intersects(obstacle):
		return r
	case rightwards:
		return r.Add(gmath.Vec{X: obstacle.Max.X - r.Min.X})
	default:
		return r.Add(gmath.Vec{X: obstacle.Min.X - r.Max.X})
	}
}

func onScreen(r gmath.Rect, screen gmath.Vec) gmath.Rect {
	size := r.Size()
	corner := gmath.Vec{X: max(0, min(r.Min.X, screen.X-size.X)), Y: max(0, min(r.Min.Y, screen.Y-size.Y))}
	return gmath.Rect{Min: corner, Max: corner.Add(size)}
}
