package worldmap

import (
	"cmp"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestMain(m *testing.M) { kittest.Main(m) }

func TestTheMapFitsEveryScreen(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		b := newBench(t)
		b.PlayOn(on)
		for id := range b.Game.Catalog.Directions.Names {
			if m := b.Bundled().Maps[id]; cmp.Or(len(m.Rooms)-len(b.Game.Map.Rooms), cmp.Compare(id, b.Game.Map.ID)) > 0 { // the most crowded
				b.Game.Map, b.Game.You.Pos = m, m.Rooms[0].Area.Center()
			}
		}
		b.WantFit("map.", "whole")
		if on.Fingers {
			b.Click("map.land")
			b.WantFit("map.", "marked")
		}
		b.Push(keymap.PadRB)
		b.SteerTo("map.", "land")
		b.Push(keymap.PadA)
		b.WantFit("map.", "roaming")
		if b.Pad = false; has(b, "map.back") {
			b.Click("map.back")
			b.WantFit("map.", "list")
		}
	})
}

// spotOf returns where a place in the meadow is while all of it is in view.
func spotOf(b *desktest.Bench, place gmath.Vec) gmath.Vec {
	land := b.Area("map.land")
	return land.Center().Add(place.Sub(gmath.Vec{X: 30, Y: 30}).Mulf(min(land.Width(), land.Height()) / 60))
}

func TestFingersPinchDragAndChoose(t *testing.T) {
	b := newBench(t)
	b.Use(kittest.Screens[0])
	you, portal := spotOf(b, b.Game.You.Pos), spotOf(b, gmath.Vec{X: 51, Y: 11})
	pinch := func(from, to float64) {
		for i, state := range []input.Button{{Pressed: true, Down: true}, {Down: true}, {Released: true}} {
			half := gmath.Vec{X: []float64{from, to, to}[i]}
			b.Frame(input.Frame{Touches: []input.Touch{{ID: 1, At: you.Sub(half), Button: state}, {ID: 2, At: you.Add(half), Button: state}}})
		}
	}
	pinch(30, 120)
	testutil.Equal(t, []bool{shows(b, "To Dark Wood"), shows(b, "You are here.")}, []bool{false, false})
	way := gmath.Vec{X: 60, Y: -90}
	b.Swipe(you, you.Add(way))
	b.Frame(kittest.TapAt(you))
	testutil.Equal(t, shows(b, "You are here."), false)
	b.Frame(kittest.TapAt(you.Add(way)))
	testutil.Equal(t, shows(b, "You are here."), true)

	pinch(120, 30)
	b.Frame(kittest.TapAt(portal.Add(gmath.Vec{X: 15})))
	b.Click("map.look")
	testutil.Equal(t, shows(b, "Dark Wood"), true)
	b.Click("map.back")
	b.Click("map.maps.meadow")
	testutil.Equal(t, shows(b, "The Green"), true)
}

func TestAGamepadOrTheKeysRoamZoomAndChoose(t *testing.T) {
	for _, keys := range [][6]keymap.Key{
		{keymap.PadA, keymap.PadB, keymap.PadRight, keymap.PadUp, keymap.PadRB, keymap.PadLB}, {"Enter", "Escape", "ArrowRight", "ArrowUp", "Equal", "Minus"},
	} {
		choose, back, right, up, in, out := keys[0], keys[1], keys[2], keys[3], keys[4], keys[5]
		b := newBench(t)
		b.SteerTo("map.", "land")
		b.Pad = choose == keymap.PadA
		b.UI.Navigate(true)
		press := func(keys ...keymap.Key) {
			for _, key := range keys {
				b.Frame(input.Frame{Strokes: []input.Stroke{{Chord: keymap.Chord{Key: key}, Pad: b.Pad}}})
			}
		}
		press(choose, in, in)
		testutil.Equal(t, []bool{shows(b, "You are here."), shows(b, "To Dark Wood")}, []bool{true, false})
		press(out, out, back)
		b.WantText("to move over the map")
		press(choose)
		press(slices.Repeat([]keymap.Key{right, up}, 7)...)
		b.WantText("to look there")
		press(choose)
		b.Frame(input.Frame{})
		testutil.Equal(t, slices.Contains(b.UI.Texts()[:2], "Dark Wood"), true, "the title")
	}
}

func TestTheRightStickMovesOverTheMap(t *testing.T) {
	b := newBench(t)
	b.Push()
	for range 3 {
		b.Frame(input.Frame{Pad: input.Pad{Right: gmath.Vec{X: -0.7, Y: -0.7}}})
	}
	b.WantText("The Green")
	testutil.Equal(t, shows(b, "You are here."), false)
	for range 3 {
		b.Frame(input.Frame{Pad: input.Pad{Right: gmath.Vec{X: 0.7, Y: 0.7}}})
	}
	b.WantText("You are here.")
}
