package hud

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/layouts"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

var presetNames = []string{"default", "compact", "classic", "streamer"}

// crowded is a table with a preset, at which every widget is as full as it gets.
func crowded(t *testing.T, preset string) *table {
	tb, showcase := newTable(t), NewShowcase()
	doc, err := layouts.FS.ReadFile(preset + ".yaml")
	if err == nil {
		tb.Layout, err = hudlayout.Parse(preset, doc)
	}
	testutil.Must(t, err)
	game := &tb.game
	game.You.Name, game.You.Class, game.You.Level, game.Map.Name = "Bartholomew", "warrior", 20, "The Switchbacks"
	game.Status.Attacking = sampleTarget
	game.Catalog.Entities = map[content.EntityID]content.PublicEntity{"goat": {Name: "Walking Toadstool", MobType: "plant"}}
	game.Catalog.Abilities = map[content.AbilityID]*content.Ability{}
	for i := range keymap.AbilitySlots {
		id := content.AbilityID(fmt.Sprint("a", i+1))
		game.Catalog.Abilities[id], game.Abilities = &content.Ability{Cost: 1}, append(game.Abilities, replica.Cooldown{Ability: id})
	}
	game.Roster.Pets = []protocol.Pet{
		{Name: "Walking Toadstool 2", Level: 20, Status: protocol.PetActive, Stance: protocol.StancePassive},
		{Name: "Mountain Goat", Level: 20, Status: protocol.PetDead},
		{Name: "Mountain Goat 2", Level: 20, Status: protocol.PetDead, ReviveIn: 42},
	}
	showcase.Fill(&gameview.View{Snapshot: game})
	tb.game = showcase.snapshot
	return tb
}

// buried returns the first control that is off the screen or under another widget.
func buried(controls []kit.Control) string {
	widgetOf := func(c kit.Control) string { return c.Name[:strings.IndexByte(c.Name, '.')] }
	for i, control := range controls {
		if control.Area.IsEmpty() {
			return control.Name + " is off the screen"
		}
		for _, above := range controls[i+1:] {
			if widgetOf(above) != widgetOf(control) && above.Area.Intersects(control.Area) {
				return control.Name + " is under " + above.Name
			}
		}
	}
	return ""
}

// displays yields windows from the smallest to the largest, each at every UI scale that the settings offer.
func displays(yield func(window gmath.Vec, scale float64) bool) {
	for _, window := range []gmath.Vec{
		{X: 640, Y: 480}, {X: 800, Y: 600}, {X: 800, Y: 1280}, {X: 960, Y: 1080}, {X: 1024, Y: 640}, {X: 1024, Y: 768}, {X: 1280, Y: 720},
		{X: 1280, Y: 1024}, {X: 1366, Y: 768}, {X: 1920, Y: 600}, {X: 1920, Y: 1080}, {X: 2560, Y: 1440}, {X: 3440, Y: 1440}, {X: 3840, Y: 2160},
	} {
		for _, setting := range []float64{prefs.MinUIScale, 0.9, 1, 1.25, 1.5, 1.75, prefs.MaxUIScale} {
			if !yield(window, prefs.Options{UIScale: setting}.UIScaleIn(window.X, window.Y)) {
				return
			}
		}
	}
}

func TestEveryPresetsControlsCanBeClickedAtEverySizeAndScale(t *testing.T) {
	for _, preset := range presetNames {
		tb := crowded(t, preset)
		for window, scale := range displays {
			tb.Screen, tb.Scale = window, scale
			tb.Click("actionBar.cast.a1")
			tb.Click("target.tame")
			if problem := buried(tb.UI.Controls()); problem != "" {
				t.Fatalf("%s in %v at %g: %s", preset, window, scale, problem)
			}
			tb.Click("tamingPrompt.confirm")
			if tb.WantSent(&protocol.Cast{Ability: "a1"}, &protocol.Tame{Target: sampleTarget}); t.Failed() {
				t.Fatalf("that was %s in %v at %g", preset, window, scale)
			}
		}
	}
}

func TestTheHintCoversNoneOfANewcomersControls(t *testing.T) {
	for _, preset := range presetNames {
		tb := crowded(t, preset)
		tb.game.Roster.Pets, tb.game.Abilities, tb.game.You.Altitude = nil, tb.game.Abilities[:1], 0
		tb.game.PetBar.Pet = 0
		for window, scale := range displays {
			c := tb.UI.Begin(input.Frame{}, window, scale, time.Unix(0, 0))
			tb.Draw(c, tb.view())
			tb.DrawHint(c, keymap.Default())
			tb.UI.End()
			testutil.Equal(t, buried(tb.UI.Controls()), "", preset, window, scale)
		}
	}
}

func TestASmallWidgetShrinksAndCutsNoLabelShort(t *testing.T) {
	const least = 0.6 // of the default size, as far as a drag goes
	tb := crowded(t, "default")
	draw := func(id hudlayout.WidgetID, size gmath.Vec) {
		tb.prompted = sampleTarget
		c := tb.UI.Begin(input.Frame{}, gmath.Vec{X: 1280, Y: 720}, 1, time.Unix(0, 0))
		tb.fill(c, tb.widget(id), size, tb.view())
		tb.UI.End()
	}
	for id, p := range tb.Layout.Widgets {
		for _, share := range []gmath.Vec{{X: 1, Y: 1}, {X: least, Y: 1}, {X: 1, Y: least}, {X: least, Y: least}} {
			size := gmath.Vec{X: p.Width, Y: p.Height}.Mul(share)
			draw(id, size)
			for _, text := range tb.UI.Texts() {
				if strings.HasSuffix(text, "…") {
					t.Errorf("%s at %v shows %q", id, size, text)
				}
			}
			for _, control := range tb.UI.Controls() {
				if corner := control.Area.Max; control.Area.IsEmpty() || corner.X > size.X+1 || corner.Y > size.Y+1 {
					t.Errorf("at %v, %s lies at %v", size, control.Name, control.Area)
				}
			}
		}
	}
}

func TestARestingPetsWholeNameShowsInEveryPreset(t *testing.T) {
	for _, preset := range presetNames {
		tb := crowded(t, preset)
		if tb.game.Roster.Pets = []protocol.Pet{{Name: "Mountain Goat", Level: 20, Status: protocol.PetResting}}; !tb.shows("Mountain Goat") {
			t.Errorf("%s shows %q", preset, tb.UI.Texts())
		}
	}
}
