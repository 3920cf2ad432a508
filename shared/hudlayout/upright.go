package hudlayout

import (
	"strings"

	"github.com/quasilyte/gmath"
)

// uprightSuffix makes an upright placement look like a widget of its own. Every release keeps
// a widget that it does not know, while it refuses a whole layout for an unknown key.
const uprightSuffix = ".upright"

// Upright returns the key in Layout.Widgets of the widget's placement on a screen that is higher than it is wide.
func (id WidgetID) Upright() WidgetID { return id.Widget() + uprightSuffix }

// Widget returns the widget that a key of Layout.Widgets places.
func (id WidgetID) Widget() WidgetID { return WidgetID(strings.TrimSuffix(string(id), uprightSuffix)) }

// Handheld reports whether the layout has an upright placement, and so is made for a phone
// or a tablet. Such a layout does not shrink on a small screen, and no widget makes way in it.
func (l Layout) Handheld() bool {
	for id := range l.Widgets {
		if id != id.Widget() {
			return true
		}
	}
	return false
}

// Key returns the key in Widgets of the placement that a widget has on a screen:
// its upright one, if it has one and the screen is upright, and else its id.
func (l Layout) Key(id WidgetID, screen gmath.Vec) WidgetID {
	if screen.Y > screen.X {
		if _, ok := l.Widgets[id.Upright()]; ok {
			return id.Upright()
		}
	}
	return id
}

// Room returns the size that this layout's widgets are laid out in on a screen: the screen's own if it is Handheld.
func (l Layout) Room(screen gmath.Vec) gmath.Vec {
	if l.Handheld() {
		return gmath.Vec{X: max(1, screen.X), Y: max(1, screen.Y)}
	}
	return Room(screen)
}

// Zoom returns how large this layout is drawn on a screen.
func (l Layout) Zoom(screen gmath.Vec) float64 { return screen.X / l.Room(screen).X }
