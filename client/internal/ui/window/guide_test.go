package window

import (
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/shared/content"
)

func TestTheFieldGuideTellsMoreOnceACreatureIsSeen(t *testing.T) {
	b := newBench(t, keymap.Pets)
	b.Game.Catalog.Items = map[content.ItemID]*content.Item{"berry": {Name: "Berry"}}
	b.Game.Catalog.Abilities = map[content.AbilityID]*content.Ability{"hoot": {Name: "Hoot", Level: 4}}
	b.Game.Catalog.Guide = []content.GuideEntry{{Mob: "goat", Name: "Goat"}, {
		Mob: "owl", Name: "Owl", Level: 9, Rare: true, Bait: "berry", TamingLevel: 3, Note: "Wise.",
		Abilities: []content.AbilityID{"hoot"}, Homes: []content.Home{{Map: "Wood", Rooms: []string{"Grove", "Oak"}}},
	}}
	b.Game.Guide.Tamed = []content.EntityID{"goat"}
	b.Click("pets.tab.guide")
	b.Click("pets.guide.grid.owl")
	b.ExpectShown(gmath.Vec{}, "Seen 1 of 2", "Tamed 1 of 2", "Not seen yet", "Level 9 · rare", "Wood: Grove, Oak")
	if texts := b.UI.Texts(); slices.Contains(texts, "Owl") || slices.Contains(texts, "Wise.") {
		t.Errorf("an unseen creature is given away: %q", texts)
	}
	b.Game.Guide.Seen = []content.EntityID{"owl"}
	b.ExpectShown(gmath.Vec{}, "Seen 2 of 2", "Tamed 1 of 2", "Owl", "Wise.", "Berry as bait", "Taming level 3", "Hoot · level 4")
}
