// Package editor is the HUD layout editor without its graphics: a Draft is a
// layout being changed, and an Editor chooses, saves and imports layouts.
package editor

import (
	"maps"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/hudlayout"
)

const maxUndo = 500

// Draft is a layout that is being edited, and its history. Each call that
// changes it is one step to undo, unless it comes between Hold and Release.
type Draft struct {
	// Screen is the hudlayout.Room that is being laid out for. Changing it changes no layout.
	Screen gmath.Vec
	Snap   Snapping

	// A layout's map is never written to once it is here.
	layout     hudlayout.Layout
	origins    origins
	widgets    []hudlayout.WidgetID
	undo, redo []hudlayout.Layout
	// held is the layout as it was at Hold, or nil.
	held *hudlayout.Layout
	drag *drag
}

// NewDraft starts from layout. widgets are the ones that this client draws, and defaults places them all.
func NewDraft(layout, defaults hudlayout.Layout, widgets []hudlayout.WidgetID) *Draft {
	return &Draft{Snap: defaultSnapping, layout: layout.WithDefaults(defaults), origins: origins{defaults}, widgets: widgets}
}

// Placement returns the one that a widget has on the Screen, which may be its upright one.
func (d *Draft) Placement(id hudlayout.WidgetID) hudlayout.Placement {
	return d.layout.Widgets[d.layout.Key(id, d.Screen)]
}

// Upright reports whether changes go to the upright placements.
func (d *Draft) Upright() bool { return d.Screen.Y > d.Screen.X && d.layout.Handheld() }

// key returns the key in the layout that a change to a widget is written under.
func (d *Draft) key(id hudlayout.WidgetID) hudlayout.WidgetID {
	if d.Upright() {
		return id.Upright()
	}
	return id
}

// standard returns the placement that the layout's origin gives a widget on the Screen.
func (d *Draft) standard(id hudlayout.WidgetID) (p hudlayout.Placement, ok bool) {
	origin := d.origins.of(d.layout)
	p, ok = origin.Widgets[origin.Key(id, d.Screen)]
	return p, ok
}

// Layout returns the layout as it is now. The caller must not change it.
func (d *Draft) Layout() hudlayout.Layout { return d.layout }

// Listed returns the widgets in the order to offer them in. Those that the layout's origin hides come last, as the touch controls do on a desktop.
func (d *Draft) Listed() []hudlayout.WidgetID {
	var usual, spare []hudlayout.WidgetID
	origin := d.origins.of(d.layout)
	for _, id := range d.widgets {
		if origin.Widgets[id].Hidden {
			spare = append(spare, id)
		} else {
			usual = append(usual, id)
		}
	}
	return append(usual, spare...)
}

// Spots returns where each widget that this client draws lies on the Screen.
func (d *Draft) Spots() map[hudlayout.WidgetID]hudlayout.Spot {
	return only(d.layout, d.widgets).Place(d.Screen)
}

// only leaves out the other widgets, so that nothing makes way for what is not drawn.
func only(layout hudlayout.Layout, widgets []hudlayout.WidgetID) hudlayout.Layout {
	layout.Widgets = maps.Clone(layout.Widgets)
	maps.DeleteFunc(layout.Widgets, func(id hudlayout.WidgetID, _ hudlayout.Placement) bool { return !slices.Contains(widgets, id.Widget()) })
	return layout
}

// Hold makes all changes until Release one step.
func (d *Draft) Hold() {
	if d.held == nil {
		d.held = new(d.layout)
	}
}

// Release ends a Hold or a drag.
func (d *Draft) Release() {
	if d.held != nil {
		d.record(*d.held)
	}
	d.held, d.drag = nil, nil
}

// Cancel ends a Hold or a drag as if it had not begun.
func (d *Draft) Cancel() {
	if d.held != nil {
		d.layout = *d.held
	}
	d.held, d.drag = nil, nil
}

func (d *Draft) record(before hudlayout.Layout) {
	if !before.Equal(d.layout) {
		d.undo, d.redo = append(d.undo[max(0, len(d.undo)-maxUndo+1):], before), nil
	}
}

// Replace puts another layout in place of this one, name and all.
func (d *Draft) Replace(layout hudlayout.Layout) {
	before := d.layout
	if d.layout = layout.WithDefaults(d.origins.of(layout)); d.held == nil {
		d.record(before)
	}
}

// Set changes the Placement of one widget, keeping its numbers within the format's bounds.
func (d *Draft) Set(id hudlayout.WidgetID, change func(*hudlayout.Placement)) {
	was, ok := d.layout.Widgets[d.layout.Key(id, d.Screen)]
	if !ok {
		return
	}
	p := was
	change(&p)
	p.X = bounded(p.X, was.X, -hudlayout.MaxLength, hudlayout.MaxLength)
	p.Y = bounded(p.Y, was.Y, -hudlayout.MaxLength, hudlayout.MaxLength)
	p.Width = bounded(p.Width, was.Width, hudlayout.MinSize, hudlayout.MaxLength)
	p.Height = bounded(p.Height, was.Height, hudlayout.MinSize, hudlayout.MaxLength)
	p.Scale = bounded(p.Scale, was.Scale, hudlayout.MinScale, hudlayout.MaxScale)
	p.Opacity = bounded(p.Opacity, was.Opacity, hudlayout.MinOpacity, 1)
	if p == was {
		return
	}

	next := hudlayout.Layout{Name: d.layout.Name, Widgets: maps.Clone(d.layout.Widgets)}
	next.Widgets[d.key(id)] = p
	d.Replace(next)
}

// bounded rounds a changed number to hundredths, which keeps files readable.
func bounded(value, was, least, most float64) float64 {
	if value == was || math.IsNaN(value) {
		return was
	}
	if value = gmath.Clamp(math.Round(value*100)/100, least, most); value == 0 {
		return 0 // not −0
	}
	return value
}

// Reset puts one widget back as the layout's origin has it.
func (d *Draft) Reset(id hudlayout.WidgetID) {
	if standard, ok := d.standard(id); ok {
		d.Set(id, func(p *hudlayout.Placement) { *p = standard })
	}
}

// ResetAll resets every widget that the layout's origin has, for both ways up.
func (d *Draft) ResetAll() {
	next := d.origins.of(d.layout).WithDefaults(d.layout)
	next.Name = d.layout.Name
	d.Replace(next)
}

// CanUndo reports whether there is a step to take back.
func (d *Draft) CanUndo() bool { return len(d.undo) > 0 || d.held != nil && !d.held.Equal(d.layout) }

// CanRedo reports whether there is a step to take again.
func (d *Draft) CanRedo() bool { return len(d.redo) > 0 }

// Undo takes back the last step.
func (d *Draft) Undo() { d.travel(&d.undo, &d.redo) }

// Redo takes again the last step that was undone.
func (d *Draft) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Draft) travel(from, to *[]hudlayout.Layout) {
	d.Release()
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, d.layout)
		d.layout, *from = (*from)[last], (*from)[:last]
	}
}

// rename changes a name all through the history, so that undoing does not bring it back.
func (d *Draft) rename(from, to string) {
	layouts := []*hudlayout.Layout{&d.layout, d.held}
	for _, history := range [][]hudlayout.Layout{d.undo, d.redo} {
		for i := range history {
			layouts = append(layouts, &history[i])
		}
	}
	for _, layout := range layouts {
		if layout != nil && layout.Name == from {
			layout.Name = to
		}
	}
}

// Overlap is where two widgets cover each other.
type Overlap struct {
	A, B hudlayout.WidgetID
	Area gmath.Rect
}

// Overlaps returns where widgets that are not hidden cover each other on the Screen.
func (d *Draft) Overlaps() (found []Overlap) {
	spots := d.Spots()
	for i, a := range d.widgets {
		for _, b := range d.widgets[i+1:] {
			area := Intersection(spots[a].Area, spots[b].Area)
			if min(area.Width(), area.Height()) > 0.5 && !d.Placement(a).Hidden && !d.Placement(b).Hidden {
				found = append(found, Overlap{a, b, area})
			}
		}
	}
	return found
}

// Intersection returns what two rectangles share. Where they are apart, its
// width or height is less than zero by the gap.
func Intersection(a, b gmath.Rect) gmath.Rect {
	return gmath.Rect{
		Min: gmath.Vec{X: max(a.Min.X, b.Min.X), Y: max(a.Min.Y, b.Min.Y)},
		Max: gmath.Vec{X: min(a.Max.X, b.Max.X), Y: min(a.Max.Y, b.Max.Y)},
	}
}
