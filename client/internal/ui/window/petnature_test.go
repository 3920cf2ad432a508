package window

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
)

func TestThePetsWindowSpellsOutANatureAndTheOdds(t *testing.T) {
	b := withPets(t)
	b.Game.Catalog.Quirks = content.Quirks{"bold": {
		Name: "Bold", Description: "Fears nothing.", Raises: content.QuirkStats{Damage: 0.1}, Lowers: content.QuirkStats{Health: 0.05},
	}}
	b.Game.Roster.Pets[0].Quirks, b.Game.Roster.Pets[0].Shimmering = "bold gone", true
	b.Game.Shimmer = game.ShimmerOdds{OneIn: 250, Met: 306, LongWait: 300, BestOneIn: 32}
	b.Click("pets.list.0.row")
	b.ExpectShown(gmath.Vec{}, "Bold, gone", "+10% damage, −5% health", "It does nothing in this world now.", "Shimmering: 1 in 250")
	for control, text := range map[string]string{"pets.quirks.0.quirk0": "Fears nothing.", "pets.shimmer": "You have met 306"} {
		b.ExpectShown(b.Area(control).Center())
		b.ExpectShown(b.Area(control).Center(), text)
	}
}
