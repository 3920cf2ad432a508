package looks

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

func TestMain(m *testing.M) { kittest.Main(m) }

func inspect(b *desktest.Bench) {
	pet := b.WordyPet()
	b.Game.Inspection = &game.Inspection{Name: desktest.LongPlayerName, Class: "cleric", Level: 20, Pet: game.InspectedPet{
		Name: pet.Name, SpeciesName: pet.SpeciesName, Entity: pet.Entity, Level: pet.Level, Quirks: pet.Quirks, Shimmering: true,
	}}
	for i, stack := range b.WordyStacks(len(content.Slots())) {
		stack.Count, stack.Gear = 1, game.Gear{Slot: content.Slots()[i], Name: "Masterwork " + b.Game.Catalog.Items[stack.Item].Name + " +5", Level: 20, WeaponDamage: 12}
		b.Game.Inspection.Worn = append(b.Game.Inspection.Worn, stack)
	}
}

func TestLooksFitEveryScreen(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		b := newBench(t)
		b.PlayOn(on)
		b.Open(Appearance)
		b.WantFit("appearance.", "appearance")
		b.Close(Appearance)
		b.Game.Inspection = &game.Inspection{Name: "Wren", Class: "mage", Level: 1}
		b.WantFit("inspect.", "bare")
		inspect(b)
		b.WantFit("inspect.", "full")
		if b.Click("inspect.worn.weapon"); on.Fingers {
			b.WantText("12.0 weapon damage")
			b.WantFit("card.", "details")
		}
	})
}

func TestLooksByGamepad(t *testing.T) {
	b := newBench(t)
	b.Open(Appearance)
	for _, name := range []string{"choices.skin.tan", "apply"} {
		b.SteerTo("appearance.", name)
		b.Push(keymap.PadA)
	}
	b.WantSent(&game.ChangeAppearance{To: content.Appearance{Skin: "tan"}})
	b.Push(keymap.PadB)

	b.PlayOn(kittest.Screens[1])
	inspect(b)
	b.SteerTo("inspect.", "pet")
	b.Push(keymap.PadA)
	b.WantText("Shimmering: a rare colour")
	b.Push(keymap.PadA)
	testutil.Equal(t, b.UI.Focused(), "inspect.pet")
}
