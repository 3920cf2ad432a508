package looks

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
)

func newBench(t *testing.T) *desktest.Bench {
	d := &desk.Desk{}
	d.Add(AppearanceWindow())
	d.Add(InspectWindow())
	b := desktest.New(t, d)
	b.Game.You.Class, b.Game.Catalog.PlayerArt = formula.Mage, map[formula.Class]content.Hash{formula.Mage: "on its way"}
	b.Game.Catalog.Wardrobe = content.Wardrobe{
		content.AspectSkin: {{ID: "peach", Name: "peach"}, {ID: "tan", Name: "tan"}}, content.AspectHair: {{ID: "bob", Name: "Bob"}},
	}
	b.Game.You.Appearance = b.Game.Catalog.Wardrobe.Encode(content.Appearance{Skin: "peach"})
	return b
}

func TestAnAppearanceIsSentOnlyWhenItIsAppliedAndDiffers(t *testing.T) {
	b := newBench(t)
	b.Open(Appearance)
	b.Prefix = "appearance."
	for _, control := range []string{"apply", "choices.skin.tan", "undo", "apply", "choices.hair.bob", "hat", "apply", "original", "apply"} {
		b.Click(control)
	}
	b.WantSent(&game.ChangeAppearance{To: content.Appearance{Skin: "peach", Hair: "bob", Bareheaded: true}}, &game.ChangeAppearance{})

	b.Click("surprise")
	b.WantText("Hair Bob")
	b.Click("close")
	b.Frame(input.Frame{})
	b.Open(Appearance)
	b.WantText("Skin Peach", "Hair Original")
}

func TestAChoiceThatTheHostTakesAwayLeavesTheWindow(t *testing.T) {
	b := newBench(t)
	b.Open(Appearance)
	b.Click("appearance.choices.hair.bob")
	delete(b.Game.Catalog.Wardrobe, content.AspectHair)
	b.Click("appearance.choices.skin.tan")
	b.Click("appearance.apply")
	b.WantSent(&game.ChangeAppearance{To: content.Appearance{Skin: "tan"}})
}

func TestAClassWhosePictureTakesNoColoursOffersNone(t *testing.T) {
	b := newBench(t)
	b.Game.Catalog.PlayerArt = nil
	b.Open(Appearance)
	b.WantText("every mage looks the same")
}

func TestEachInspectionOpensTheWindowOnce(t *testing.T) {
	b := newBench(t)
	sword := game.Stack{Item: "sword", Count: 1, Gear: game.Gear{Slot: content.SlotWeapon, Name: "Sword +2", Level: 3, Upgrades: 2, WeaponDamage: 12}}
	wren := game.Inspection{Name: "Wren", Class: formula.Cleric, Level: 7, Worn: []game.Stack{sword}, Pet: game.InspectedPet{Name: "Bolt", SpeciesName: "Wolf", Level: 5}}
	b.Game.Inspection = &wren
	b.ExpectShown(b.Area("inspect.worn.weapon").Center(), "Wren", "Level 7 cleric", "Sword +2", "12.0 weapon damage", "Bolt", "Lv 5 Wolf")
	b.Click("inspect.close")
	b.Frame(input.Frame{})
	testutil.Equal(t, b.IsOpen(Inspect), false)
	b.Game.Inspection = new(wren)
	b.WantText("Level 7 cleric")
}
