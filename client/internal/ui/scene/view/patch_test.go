package view_test

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/scene/view"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/terrain"
)

func TestWhatIsDrawnIsWhatIsHit(t *testing.T) {
	at := terrain.Point{X: 900, Y: 700}
	for _, area := range []game.Area{
		{Shape: content.WarnCircle, At: at, Radius: 300},
		{Shape: content.WarnRing, At: at, Radius: 600, InnerRadius: 200},
		{Shape: content.WarnCone, At: at, Heading: 41, Radius: 600, Degrees: 70},
		{Shape: content.WarnCone, At: at, Heading: 200, Radius: 600, Degrees: 270},
		{Shape: content.WarnLine, At: at, Heading: 150, Radius: 900, Width: 160},
	} {
		patch := view.Patch(area)
		for _, c := range []struct {
			depth, breadth float64
			inside         bool
		}{
			{0.02, 0.5, true}, {0.98, 0.02, true}, {0.98, 0.98, true}, {1.02, 0.5, false},
			{0.9, -0.02, patch.Round()}, {0.9, 1.02, patch.Round()}, {-0.02, 0.5, area.Shape == content.WarnCircle},
		} {
			if got := area.Covers(terrain.PointAt(patch.Point(c.depth, c.breadth))); got != c.inside {
				t.Errorf("%+v covers %v = %t", area, c, got)
			}
		}
	}
}
