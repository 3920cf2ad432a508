// Package hudlayout is the format that says where the HUD's widgets go.
package hudlayout

import "maps"

// Version is the newest format that this package reads, and the one it writes.
const Version = 1

// WidgetID names a widget, in lower camel case.
type WidgetID string

// Layout places widgets. It may name widgets that a client does not have; they
// are kept and not drawn. A widget may have a second placement, under its id's Upright.
type Layout struct {
	Name    string
	Widgets map[WidgetID]Placement
}

// Placement is where and when one widget shows. Lengths are logical pixels.
type Placement struct {
	// Anchor is the point of the screen that the same point of the widget is held to.
	Anchor Anchor `yaml:"anchor" required:"true"`
	// X and Y are the offset from there, rightwards and downwards.
	X float64 `yaml:"x" min:"-8192" max:"8192"`
	Y float64 `yaml:"y" min:"-8192" max:"8192"`
	// Width and Height are the size before Scale.
	Width   float64 `yaml:"width" required:"true" min:"4" max:"8192"`
	Height  float64 `yaml:"height" required:"true" min:"4" max:"8192"`
	Scale   float64 `yaml:"scale" default:"1" min:"0.5" max:"3"`
	Opacity float64 `yaml:"opacity" default:"1" min:"0.1" max:"1"`
	Hidden  bool    `yaml:"hidden"`
	Show    When    `yaml:"show" default:"always"`
	// KeepAnchor stops the editor from choosing another anchor when the widget is dragged.
	KeepAnchor bool `yaml:"keepAnchor"`
}

// The bounds of a Placement's numbers.
const (
	MinSize, MaxLength = 4, 8192
	MinScale, MaxScale = 0.5, 3
	MinOpacity         = 0.1
)

// Equal reports whether two layouts have the same name and placements.
func (l Layout) Equal(other Layout) bool {
	return l.Name == other.Name && maps.Equal(l.Widgets, other.Widgets)
}

// Anchor is one of nine points of a rectangle.
type Anchor string

// The anchors.
const (
	TopLeft     Anchor = "topLeft"
	Top         Anchor = "top"
	TopRight    Anchor = "topRight"
	Left        Anchor = "left"
	Center      Anchor = "center"
	Right       Anchor = "right"
	BottomLeft  Anchor = "bottomLeft"
	Bottom      Anchor = "bottom"
	BottomRight Anchor = "bottomRight"
)

// Anchors lists the anchors row by row.
func Anchors() []Anchor {
	return []Anchor{TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight}
}

// When says when a widget shows.
type When string

// The occasions.
const (
	Always     When = "always"
	InCombat   When = "inCombat"
	WithTarget When = "withTarget"
)

// Situation is what When depends on.
type Situation struct{ InCombat, HasTarget bool }

// Shows reports whether the widget is on the screen in a situation.
func (p Placement) Shows(s Situation) bool {
	return !p.Hidden && (p.Show != InCombat || s.InCombat) && (p.Show != WithTarget || s.HasTarget)
}

// WithDefaults returns a copy of l in which the widgets that it leaves out are
// placed as in defaults. Their upright placements come too, but only into a layout that is Handheld.
func (l Layout) WithDefaults(defaults Layout) Layout {
	widgets := map[WidgetID]Placement{}
	handheld := l.Handheld()
	for key, p := range defaults.Widgets {
		if _, placed := l.Widgets[key.Widget()]; !placed && (handheld || key == key.Widget()) {
			widgets[key] = p
		}
	}
	maps.Copy(widgets, l.Widgets)
	return Layout{Name: l.Name, Widgets: widgets}
}
