package editor_test

import (
	"bytes"
	"iter"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/layouts"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

type vec = gmath.Vec

func parse(t *testing.T, doc []byte) hudlayout.Layout {
	t.Helper()
	layout, err := hudlayout.Parse("test", doc)
	testutil.Must(t, err)
	return layout
}

func bundled(t *testing.T) (hudlayout.Layout, []hudlayout.WidgetID) {
	t.Helper()
	doc, err := layouts.FS.ReadFile("default.yaml")
	testutil.Must(t, err)
	layout := parse(t, doc)
	return layout, slices.Sorted(maps.Keys(layout.Widgets))
}

// pair has a at (400, 200) and b at (16, 16), both 100 by 50, on 1280 by 720.
func pair(t *testing.T) *editor.Draft {
	layout := parse(t, []byte(`{version: 1, name: pair, widgets: {
  a: {anchor: topLeft, x: 400, y: 200, width: 100, height: 50},
  b: {anchor: topLeft, x: 16, y: 16, width: 100, height: 50}}}`))
	d := editor.NewDraft(layout, layout, []hudlayout.WidgetID{"a", "b"})
	d.Screen = vec{X: 1280, Y: 720}
	return d
}

// carry drags a widget's corner to a place, and does not let go.
func carry(d *editor.Draft, id hudlayout.WidgetID, to vec) {
	d.Grab(id, editor.Handle{}, d.Spots()[id].Area.Min)
	d.DragTo(to.Add(vec{X: 50}), false)
	d.DragTo(to, false)
}

func TestADragSnapsAndPicksTheNearestAnchor(t *testing.T) {
	for name, c := range map[string]struct {
		snap     editor.Snapping
		to, want vec
		anchor   hudlayout.Anchor
		guides   int
	}{
		"nothing":           {editor.Snapping{}, vec{X: 203, Y: 333}, vec{X: 203, Y: 333}, hudlayout.Left, 0},
		"the grid":          {editor.Snapping{Grid: true, GridSize: 16}, vec{X: 203, Y: 603}, vec{X: 208, Y: 608}, hudlayout.BottomLeft, 0},
		"the centre":        {editor.Snapping{Screen: true}, vec{X: 594, Y: 331}, vec{X: 590, Y: 335}, hudlayout.Center, 2},
		"the edge":          {editor.Snapping{Screen: true}, vec{X: 1177, Y: 100}, vec{X: 1180, Y: 100}, hudlayout.TopRight, 1},
		"a widget":          {editor.Snapping{Widgets: true, Grid: true, GridSize: 32}, vec{X: 19, Y: 76}, vec{X: 16, Y: 74}, hudlayout.TopLeft, 4},
		"beyond the screen": {editor.Snapping{}, vec{X: 5000, Y: 5000}, vec{X: 1180, Y: 670}, hudlayout.BottomRight, 0},
	} {
		d := pair(t)
		d.Snap = c.snap
		carry(d, "a", c.to)
		if at, anchor := d.Spots()["a"].Area.Min, d.Layout().Widgets["a"].Anchor; at != c.want || anchor != c.anchor || len(d.Guides()) != c.guides {
			t.Errorf("%s: at %v on %s with guides %v, want %+v", name, at, anchor, d.Guides(), c)
		}
	}
}

func TestAChosenAnchorMovesNothingAndOutlastsADrag(t *testing.T) {
	d := pair(t)
	before := d.Spots()["a"]
	d.Anchor("a", hudlayout.BottomRight)
	testutil.Equal(t, d.Spots()["a"], before)
	carry(d, "a", vec{X: 200, Y: 104})
	testutil.Equal(t, d.Layout().Widgets["a"].Anchor, hudlayout.BottomRight)
}

func TestResizingHoldsTheOppositeCornerAndStopsAtAUsableSize(t *testing.T) {
	d := pair(t)
	d.Anchor("a", hudlayout.Center)
	d.Set("a", func(p *hudlayout.Placement) { p.Scale = 2 })
	d.Snap = editor.Snapping{}
	before := d.Spots()["a"].Area
	d.Grab("a", editor.Handle{X: -1, Y: -1}, before.Min)
	d.DragTo(before.Min.Add(vec{X: -40, Y: 500}), false)
	if p := d.Layout().Widgets["a"]; d.Spots()["a"].Area.Max != before.Max || p.Width != 120 || p.Height != 30 {
		t.Errorf("got %+v at %v, from %v", p, d.Spots()["a"].Area, before)
	}
}

func TestAClickOrACancelledDragIsNoStep(t *testing.T) {
	d := pair(t)
	before := d.Layout()
	d.Grab("a", editor.Handle{}, vec{X: 410, Y: 210})
	d.DragTo(vec{X: 411, Y: 211}, false)
	d.Release()
	carry(d, "a", vec{X: 900, Y: 500})
	if d.Cancel(); d.CanUndo() || !d.Layout().Equal(before) {
		t.Errorf("got %+v", d.Layout())
	}
}

func TestOverlapsAreFoundUnlessHidden(t *testing.T) {
	d := pair(t)
	d.Nudge("a", vec{X: -294, Y: -144})
	want := []editor.Overlap{{A: "a", B: "b", Area: gmath.Rect{Min: vec{X: 106, Y: 56}, Max: vec{X: 116, Y: 66}}}}
	testutil.Equal(t, d.Overlaps(), want)
	d.Set("b", func(p *hudlayout.Placement) { p.Hidden = true })
	testutil.Empty(t, d.Overlaps(), "with one hidden")
	if d.Reset("a"); d.Spots()["a"].Area.Min.X != 400 || !d.Layout().Widgets["b"].Hidden {
		t.Errorf("resetting a gave %+v", d.Layout())
	}
	if d.ResetAll(); !d.Layout().Equal(pair(t).Layout()) {
		t.Errorf("resetting all gave %+v", d.Layout())
	}
}

func TestNeighboursDraggedIntoACornerKeepTheirGap(t *testing.T) {
	d := pair(t)
	d.Screen = vec{X: 800, Y: 600}
	d.Set("a", func(p *hudlayout.Placement) { p.Width = 300 })
	carry(d, "a", vec{X: 484, Y: 534})
	carry(d, "b", vec{X: 376, Y: 534}) // by itself, nearest to the bottom's middle
	for _, d.Screen = range []vec{{X: 800, Y: 600}, {X: 1280, Y: 720}, {X: 1921, Y: 1081}, {X: 3840, Y: 2160}} {
		if a, b := d.Spots()["a"].Area, d.Spots()["b"].Area; a.Min.X-b.Max.X != 8 || a.Min.Y != b.Min.Y {
			t.Errorf("on %v they are at %v and %v", d.Screen, a, b)
		}
	}
}

func TestAWidgetStaysUnderTheMouseOnANarrowScreen(t *testing.T) {
	defaults, widgets := bundled(t)
	d := editor.NewDraft(defaults, defaults, widgets)
	d.Screen, d.Snap = vec{X: 800, Y: 600}, editor.Snapping{}
	d.Grab("pet", editor.Handle{}, d.Spots()["pet"].Area.Min)
	for x := 0.0; x < 560; x += 8 {
		for y := 0.0; y < 390; y += 32 {
			if d.DragTo(vec{X: x, Y: y}, false); d.Spots()["pet"].Area.Min != (vec{X: x, Y: y}) {
				t.Fatalf("dragged to %g, %g, it is at %v", x, y, d.Spots()["pet"].Area)
			}
		}
	}
}

func TestAnEditAlongOneAxisLeavesTheOtherAsItWasWritten(t *testing.T) {
	const id = "actionBar"
	pull := func(d *editor.Draft, handle editor.Handle) {
		d.Grab(id, handle, vec{})
		d.DragTo(vec{X: 30, Y: -30}, true)
		d.DragTo(vec{Y: -5}, true)
		d.Release()
	}
	for name, c := range map[string]struct {
		edit   func(*editor.Draft)
		change func(*hudlayout.Placement)
	}{
		"a nudge":        {func(d *editor.Draft) { d.Nudge(id, vec{Y: -1}) }, func(p *hudlayout.Placement) { p.Y-- }},
		"a barred nudge": {func(d *editor.Draft) { d.Nudge(id, vec{X: -1}) }, func(*hudlayout.Placement) {}},
		"a drag":         {func(d *editor.Draft) { pull(d, editor.Handle{}) }, func(p *hudlayout.Placement) { p.Y -= 5 }},
		"a resize":       {func(d *editor.Draft) { pull(d, editor.Handle{Y: -1}) }, func(p *hudlayout.Placement) { p.Height += 5 }},
		"an anchor": {func(d *editor.Draft) { d.Anchor(id, hudlayout.Top) }, func(p *hudlayout.Placement) {
			p.Anchor, p.KeepAnchor, p.Y = hudlayout.Top, true, 640+p.Y-p.Height
		}},
	} {
		defaults, widgets := bundled(t)
		d, want := editor.NewDraft(defaults, defaults, widgets), defaults.Widgets[id]
		if d.Screen = (vec{X: 1024, Y: 640}); d.Spots()[id].Area.Center().X == 512 {
			t.Fatal("the action bar has not made way for the chat")
		}
		c.edit(d)
		c.change(&want)
		testutil.Equal(t, d.Layout().Widgets[id], want, name)
	}
}

// wantReachable checks that every widget is wholly on the screen, and moves when it is grabbed.
func wantReachable(t *testing.T, d *editor.Draft, widgets []hudlayout.WidgetID) {
	t.Helper()
	const slack = 1e-6
	for _, id := range widgets {
		a := d.Spots()[id].Area
		if a.IsEmpty() || a.Min.X < 0 || a.Min.Y < 0 || a.Max.X > d.Screen.X+slack || a.Max.Y > d.Screen.Y+slack {
			t.Fatalf("%s lies at %v on %v", id, a, d.Screen)
		}
		d.Grab(id, editor.Handle{}, a.Center())
		if d.DragTo(vec{X: -1e4, Y: -1e4}, true); d.Spots()[id].Area.Min.Y > 0.01 {
			t.Fatalf("%s was dragged to the top of %v, and is at %v", id, d.Screen, d.Spots()[id].Area)
		}
		d.Cancel()
	}
}

func TestALayoutForAHugeScreenSurvivesATinyOne(t *testing.T) {
	defaults, widgets := bundled(t)
	d := editor.NewDraft(defaults, defaults, widgets)
	huge := vec{X: 3840, Y: 2160}
	d.Screen = huge
	for i, id := range widgets {
		carry(d, id, vec{X: 900 + 170*float64(i), Y: 400 + 120*float64(i)})
		d.Set(id, func(p *hudlayout.Placement) { p.Scale = 2 })
	}
	d.Release()
	spots, saved := d.Spots(), d.Layout().YAML()
	for _, d.Screen = range []vec{{X: 800, Y: 600}, hudlayout.Room(vec{X: 853, Y: 480})} {
		wantReachable(t, d, widgets)
	}
	if d.Screen = huge; !maps.Equal(d.Spots(), spots) || !bytes.Equal(d.Layout().YAML(), saved) {
		t.Errorf("it was\n%s\nand is\n%s", saved, d.Layout().YAML())
	}
}

func TestAnyEditsOnAnyWindowCanBeReachedUndoneAndExported(t *testing.T) {
	defaults, widgets := bundled(t)
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 4))
		between := func(low, high float64) float64 { return low + random.Float64()*(high-low) }
		anywhere := func() vec { return vec{X: between(-500, 4300), Y: between(-500, 2600)} }
		d := editor.NewDraft(defaults, defaults, widgets)
		history := [][]byte{d.Layout().YAML()}
		for range 40 {
			d.Screen = hudlayout.Room(vec{X: math.Round(between(800, 3840)), Y: math.Round(between(600, 2160))}.Divf(1 + float64(random.IntN(5))/4))
			d.Snap = editor.Snapping{Grid: random.IntN(2) == 0, Screen: random.IntN(2) == 0, Widgets: random.IntN(2) == 0, GridSize: 8}
			switch id := widgets[random.IntN(len(widgets))]; random.IntN(9) {
			case 0, 1, 2:
				d.Grab(id, editor.Handle{X: random.IntN(3) - 1, Y: random.IntN(3) - 1}, d.Spots()[id].Area.Center())
				for range 3 {
					d.DragTo(anywhere(), random.IntN(4) == 0)
				}
				d.Release()
			case 3:
				d.Nudge(id, vec{X: between(-9, 9), Y: between(-9, 9)})
			case 4:
				d.Anchor(id, hudlayout.Anchors()[random.IntN(9)])
			case 5:
				d.Set(id, func(p *hudlayout.Placement) {
					p.Scale, p.Opacity, p.Hidden, p.Show = between(-1, 5), between(-1, 2), !p.Hidden, hudlayout.WithTarget
				})
			case 6, 7:
				typed := func() float64 {
					return []float64{0, math.NaN(), math.Inf(1), -1e300, between(-9000, 9000)}[random.IntN(5)]
				}
				d.Set(id, func(p *hudlayout.Placement) { p.X, p.Y, p.Width, p.Height = typed(), typed(), typed(), typed() })
			case 8:
				d.Reset(id)
			}
			wantReachable(t, d, widgets)
			if now := d.Layout().YAML(); !bytes.Equal(now, history[len(history)-1]) {
				history = append(history, now)
			}
		}
		for _, exported := range [][]byte{d.Layout().YAML(), []byte(d.Layout().ShareString())} {
			if got, err := hudlayout.Import("export", exported); err != nil || !got.Equal(d.Layout()) {
				t.Fatalf("seed %d: exported %+v, imported %+v, %v", seed, d.Layout(), got, err)
			}
		}
		walk := func(steps iter.Seq2[int, []byte], step func()) {
			for i, want := range steps {
				if got := d.Layout().YAML(); !bytes.Equal(got, want) {
					t.Fatalf("seed %d, step %d: got\n%s\nwant\n%s", seed, i, got, want)
				}
				step()
			}
		}
		walk(slices.Backward(history), d.Undo)
		walk(slices.All(history), d.Redo)
	}
}
