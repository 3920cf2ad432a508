package hudlayout_test

import (
	"io/fs"
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/layouts"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

func parse(t *testing.T, doc string) hudlayout.Layout {
	t.Helper()
	layout, err := hudlayout.Parse("test.yaml", []byte(doc))
	testutil.Must(t, err)
	return layout
}

const head = "version: 1\nname: mine\nwidgets:\n"

func TestABadLayoutSaysWhereAndWhy(t *testing.T) {
	for doc, want := range map[string][]string{
		head + "  pet: {anchor: topLetf, width: 9, height: 9}":           {"test.yaml:4:", "topLeft"},
		head + "  pet: {anchor: top, x: .nan, width: 9, height: 9}":      {"test.yaml:4:", "number"},
		head + "  pet: {anchor: top, width: 0, height: 9}":               {"test.yaml:4:", "width"},
		head + "  pet: {anchor: top, width: 9, height: 9, show: rarely}": {"test.yaml:4:", "rarely"},
		head + "  pet: {anchor: top, wid":                                {"test.yaml:4:"},
		head + "  pet:":                                                  {"test.yaml:4:", "anchor"},
		head:                                                             {"cut off"},
		"version: 2\nname: next\nshapes: []":                             {"version 2"},
		head + "#" + strings.Repeat("-", hudlayout.MaxBytes):             {"8192 bytes"},
	} {
		_, err := hudlayout.Parse("test.yaml", []byte(doc))
		for _, part := range want {
			testutil.ErrorContains(t, err, part)
		}
	}
}

func TestAnyValidLayoutIsOnScreenAndSurvivesItsFile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float64) float64 { return low + random.Float64()*(high-low) }
	for range 200 {
		layout := hudlayout.Layout{Name: `Émile's "wide" #2`, Widgets: map[hudlayout.WidgetID]hudlayout.Placement{}}
		for _, id := range []hudlayout.WidgetID{"player", "chat", "fromTheFuture"} {
			layout.Widgets[id] = hudlayout.Placement{
				Anchor: hudlayout.Anchors()[random.IntN(9)], X: between(-3000, 3000), Y: between(-2000, 2000),
				Width: between(4, 1200), Height: between(4, 900), Scale: between(0.5, 3), Opacity: between(0.1, 1), Show: hudlayout.InCombat,
			}
		}
		saved := layout.YAML()
		screen := gmath.Vec{X: between(400, 3840), Y: between(300, 2160)}
		for id, spot := range layout.Place(screen) {
			if a := spot.Area; a.IsEmpty() || a.Min.X < 0 || a.Min.Y < 0 || a.Max.X > screen.X+1e-6 || a.Max.Y > screen.Y+1e-6 {
				t.Fatalf("%s lies at %v on %v", id, a, screen)
			}
		}
		if again := parse(t, string(saved)); !reflect.DeepEqual(again, layout) {
			t.Fatalf("saved %+v, read %+v", layout, again)
		}
	}
}

func TestValidateRefusesWhatParseWould(t *testing.T) {
	layout := parse(t, head+"  pet: {anchor: top, width: 9, height: 9}")
	testutil.Must(t, layout.Validate())
	pet := layout.Widgets["pet"]
	pet.Scale = math.NaN()
	layout.Widgets["pet"] = pet
	testutil.ErrorContains(t, layout.Validate(), "scale")
}

func TestNeighboursInACornerKeepTheirGap(t *testing.T) {
	layout := parse(t, head+`
  a: {anchor: bottomRight, x: -10, y: -10, width: 100, height: 50}
  b: {anchor: bottomRight, x: -116, y: -10, width: 100, height: 50}`)
	for _, screen := range []gmath.Vec{{X: 800, Y: 600}, {X: 3840, Y: 2160}} {
		spots := layout.Place(screen)
		testutil.Equal(t, spots["a"].Area.Min.X-spots["b"].Area.Max.X, 6, screen)
	}
}

func TestAnOlderLayoutGetsDefaultsForNewWidgets(t *testing.T) {
	defaults := parse(t, head+"  a: {anchor: top, width: 9, height: 9}\n  b: {anchor: left, width: 9, height: 9}")
	got := parse(t, head+"  a: {anchor: bottom, width: 9, height: 9}").WithDefaults(defaults).Widgets
	if got["a"].Anchor != hudlayout.Bottom || got["b"].Anchor != hudlayout.Left {
		t.Errorf("got %+v", got)
	}
}

func TestNoPresetOverlapsItself(t *testing.T) {
	files, err := fs.Glob(layouts.FS, "*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatal("no presets:", err)
	}
	for _, file := range files {
		doc, err := fs.ReadFile(layouts.FS, file)
		testutil.Must(t, err)
		layout := parse(t, string(doc))
		if layout.Handheld() { // the HUD's tests have the screens that these are for
			continue
		}
		for _, forFingers := range []hudlayout.WidgetID{"stick", "actButton", "targeting", "flight"} {
			testutil.Equal(t, layout.Widgets[forFingers].Hidden, true, file, forFingers)
			delete(layout.Widgets, forFingers)
		}
		for screen := range rooms {
			spots := layout.Place(screen)
			for a := range spots {
				for b := range spots {
					if a < b && spots[a].Area.Intersects(spots[b].Area) {
						t.Fatalf("%s on %v: %s overlaps %s", file, screen, a, b)
					}
				}
			}
		}
	}
}

// rooms yields the room that any window and UI scale can leave, most finely where it is tight.
func rooms(yield func(gmath.Vec) bool) {
	next := func(length, tight float64) float64 {
		if length < tight {
			return length + 16
		}
		return length * 1.25
	}
	for x := 640.0; x <= 3840/0.75; x = next(x, 1400) {
		for y := 480.0; y <= 2160/0.75; y = next(y, 900) {
			if !yield(gmath.Vec{X: x, Y: y}) {
				return
			}
		}
	}
}
