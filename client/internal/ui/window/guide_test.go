package window

import (
	"fmt"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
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
	b.ExpectShown(gmath.Vec{}, "Seen 1 of 2", "Owned 1 of 2", "Not seen yet", "No. 2 · level 9 · rare", "Wood: Grove, Oak")
	if texts := b.UI.Texts(); slices.Contains(texts, "Owl") || slices.Contains(texts, "Wise.") {
		t.Errorf("an unseen creature is given away: %q", texts)
	}
	b.Game.Guide.Seen = []content.EntityID{"owl"}
	b.ExpectShown(gmath.Vec{}, "Seen 2 of 2", "Owned 1 of 2", "Owl", "Wise.", "Berry as bait", "Taming level 3", "Hoot · level 4")
}

func TestALargeFieldGuideIsSearchedFollowedAlongItsLinesAndPaysRewards(t *testing.T) {
	b := newBench(t, keymap.Pets)
	c := b.Game.Catalog
	c.Elements = content.Elements{"fire": {Name: "Fire"}}
	c.Entities = map[content.EntityID]content.PublicEntity{"mob199": {Element: "fire"}}
	for i := range 200 {
		c.Guide = append(c.Guide, content.GuideEntry{Mob: content.EntityID(fmt.Sprint("mob", i)), Name: fmt.Sprint("Kind ", i), Hours: content.HoursNight})
	}
	c.Forms = content.Forms{"mob199": {Evolves: []content.Evolution{{Into: "blaze", Level: 7, Hint: "At noon"}}}, "blaze": {Name: "Blaze"}}
	c.Milestones = map[content.MilestoneID]*content.Milestone{"one": {ID: "one", Name: "First", Count: 1, Gold: 5}, "all": {ID: "all", Name: "Last", Gold: 9}}
	b.Game.Collection = game.Collection{
		Shimmering: []content.EntityID{"mob199"}, Milestones: []game.MilestoneProgress{{ID: "all", Have: 1, Need: 201}, {ID: "one", Have: 1, Need: 1}},
	}
	b.Click("pets.tab.guide")
	b.ExpectShown(gmath.Vec{}, "Owned 1 of 201", "Shimmering 1 of 201", "Rewards (1)")
	if n := len(b.UI.Controls()); n > 60 {
		t.Errorf("%d controls: the grid draws what is out of view", n)
	}
	b.Click("pets.guide.element.fire")
	b.Click("pets.guide.grid.mob199")
	b.ExpectShown(gmath.Vec{}, "Kind 199", "Only at night.", "Level 7 · At noon")
	b.Click("pets.guide.page.into.blaze")
	b.ExpectShown(gmath.Vec{}, "No. 201 · evolved form", "Not seen yet", "Evolves from")
	b.Click("pets.guide.missing")
	b.ExpectShown(gmath.Vec{}, "No species fits.")

	b.Click("pets.guide.rewards")
	b.ExpectShown(gmath.Vec{}, "Own all 201 species", "1 of 201")
	b.Click("pets.guide.page.one.claim")
	b.WantSent(&game.ClaimMilestone{Milestone: "one"})
}
