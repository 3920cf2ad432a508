package hud

import (
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/terrain"
)

func meadow(side int) *content.Map {
	return &content.Map{
		Name: "Meadow", Width: side, Height: side, Grounds: []content.Ground{{Color: "#7ab75c"}},
		Tiles: make([]uint8, side*side), Obstacles: make([]terrain.Obstacle, side*side),
		Rooms: []content.Room{{Title: "Old Well", Area: kit.Box(90, 90, 20, 20)}},
	}
}

func TestTheMinimapNamesTheRoomAndAClickWalksThere(t *testing.T) {
	tb := newTable(t)
	tb.game.Map, tb.game.You.Pos = meadow(200), gmath.Vec{X: 100, Y: 100}
	tb.expectShown("Old Well")
	controls := tb.UI.Controls()
	face := controls[slices.IndexFunc(controls, func(c kit.Control) bool { return c.Name == "minimap.map" })].Area
	tb.Frame(kittest.ClickAt(face.Center().Add(gmath.Vec{X: 30, Y: -15})))
	if want := (gmath.Vec{X: 110, Y: 95}); len(tb.goals) != 1 || tb.goals[0].DistanceTo(want) > 0.3 {
		t.Errorf("walked to %v, want %v", tb.goals, want)
	}
	tb.game.You.Pos.X = 20
	tb.expectShown("Meadow")
}

func TestTheChartIsPaintedAgainOnlyWhenThePlayerLeavesIt(t *testing.T) {
	var ch nearChart
	m := meadow(200)
	first, _ := ch.around(m, kit.Box(50, 50, 40, 40), 3)
	if near, _ := ch.around(m, kit.Box(60, 45, 40, 40), 3); near != first {
		t.Error("a few steps painted it again")
	}
	view := kit.Box(160, 160, 40, 40)
	if _, covers := ch.around(m, view, 3); !view.ToStd().In(covers.ToStd()) {
		t.Errorf("it covers %v of the view %v", covers, view)
	}
}

func TestTheAltimeterShowsOnlyInFlight(t *testing.T) {
	tb := newTable(t)
	if tb.shows("4 Trees") {
		t.Error("it shows on the ground")
	}
	tb.game.You.Altitude = 2.5
	tb.expectShown("2.5", "4 Trees")
}
