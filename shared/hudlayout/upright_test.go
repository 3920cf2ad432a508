package hudlayout

import (
	"testing"

	"github.com/quasilyte/gmath"
)

const turning = `version: 1
name: Turning
widgets:
  player: {anchor: topLeft, x: 6, y: 6, width: 200, height: 50}
  target: {anchor: top, y: 6, width: 220, height: 50}
  target.upright: {anchor: topLeft, x: 6, y: 60, width: 180, height: 50}
`

func TestUprightPlacements(t *testing.T) {
	layout, err := Parse("turning", []byte(turning))
	if err != nil {
		t.Fatal(err)
	}
	for screen, want := range map[gmath.Vec]Spot{
		{X: 600, Y: 360}: {gmath.Rect{Min: gmath.Vec{X: 190, Y: 6}, Max: gmath.Vec{X: 410, Y: 56}}, 1},
		{X: 360, Y: 600}: {gmath.Rect{Min: gmath.Vec{X: 6, Y: 60}, Max: gmath.Vec{X: 186, Y: 110}}, 1},
	} {
		if spots := layout.Place(screen); len(spots) != 2 || spots["target"] != want || spots["player"].Area.Width() != 200 {
			t.Errorf("on %v the widgets lie at %v, want the target at %v", screen, spots, want)
		}
	}
	if shared, err := Import("shared", []byte(layout.ShareString())); err != nil || !shared.Equal(layout) {
		t.Errorf("shared, it is %v, %v", shared, err)
	}

	desktop := Layout{Widgets: map[WidgetID]Placement{"player": layout.Widgets["player"]}}.WithDefaults(layout)
	if desktop.Handheld() || len(desktop.Widgets) != 2 {
		t.Errorf("a handheld default made a desktop's layout %v", desktop.Widgets)
	}
	if warnings := UnknownWidgets("turning", []byte(turning), desktop); len(warnings) != 0 {
		t.Errorf("warnings: %q", warnings)
	}
}
