package hud

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestEveryPresetListsEveryWidget(t *testing.T) {
	for _, name := range presetNames {
		tb := crowded(t, name)
		testutil.Equal(t, tb.Layout.Name, name)
		testutil.Equal(t, slices.Sorted(maps.Keys(tb.Layout.Widgets)), slices.Sorted(slices.Values(tb.Widgets())), name)
	}
}

func TestEveryWidgetShowsSomethingInTheEditor(t *testing.T) {
	tb, showcase := newTable(t), NewShowcase()
	tb.game.Target, tb.game.Catalog.Rules.Pets = protocol.Target{}, true
	showcase.Fill(&gameview.View{Snapshot: &tb.game, Keys: keymap.Default()})
	for _, id := range tb.Widgets() {
		p := tb.Layout.Widgets[id]
		showcase.Draw(tb.UI.Begin(input.Frame{}, gmath.Vec{X: 1280, Y: 720}, 1, time.Unix(0, 0)), id, gmath.Vec{X: p.Width, Y: p.Height})
		if tb.UI.End(); len(tb.UI.Texts())+len(tb.UI.Controls()) == 0 {
			t.Errorf("%s is empty: give it something to show in Showcase.Fill", id)
		}
	}
	if len(tb.game.Entities) != 1 || len(tb.game.Roster.Pets) != 0 || len(tb.game.Catalog.Quests) != 0 {
		t.Errorf("the samples got into the game: %+v", tb.game)
	}
}
