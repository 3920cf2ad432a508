package evolve

import (
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTheWindowComparesFormsAndEvolvesOnlyAPetThatIsReady(t *testing.T) {
	d := &desk.Desk{}
	d.Add(Window())
	b := desktest.New(t, d)
	c := b.Game.Catalog
	c.Abilities = map[content.AbilityID]*content.Ability{"butt": {Name: "Butt"}, "crash": {Name: "Crash", Level: 9}}
	c.Items = map[content.ItemID]*content.Item{"salt": {Name: "Salt"}}
	c.Entities = map[content.EntityID]content.PublicEntity{"miner": {Name: "Miner"}, "ram": {Rideable: true}}
	c.Directions.Sources = map[content.ItemID][]content.EntityID{"salt": {"miner"}}
	c.Forms = content.Forms{
		"goat": {Strength: 1, Abilities: []content.AbilityID{"butt"}, Evolves: []content.Evolution{{Into: "ibex", Item: "salt", Hint: "At night"}, {Into: "ram", Level: 5}}},
		"ram":  {Name: "Ram", Strength: 1.12, Abilities: []content.AbilityID{"crash"}}, "ibex": {Name: "Ibex", Strength: 1},
	}
	b.Game.Roster.Pets = []protocol.Pet{{ID: "p", Name: "Goat 2", SpeciesName: "Goat", Entity: "goat", Level: 5, MaxHP: 50, Status: protocol.PetResting}}
	b.Game.Evolutions = []game.Evolution{
		{Pet: "p", Into: "ibex", MaxHP: 50, HasLevel: true}, {Pet: "p", Into: "ram", MaxHP: 56, HasLevel: true, HasItem: true, HasCondition: true},
	}
	d.OpenFor(action, "p")
	b.ExpectShown(gmath.Vec{}, "Health 56, from 50", "Damage +12%", "Learns Crash at level 9", "Forgets Butt", "Can be ridden", "Level 5")

	b.Click("evolve.into.ibex")
	b.ExpectShown(gmath.Vec{}, "Salt, which it uses up", "From Miner", "At night")
	b.Click("evolve.confirm")
	b.WantSent()
	b.Click("evolve.into.ram")
	b.Click("evolve.confirm")
	b.WantSent(&game.Evolve{Pet: "p", Into: "ram"})

	b.Game.Roster.Pets[0].Entity, b.Game.Roster.Pets[0].SpeciesName, b.Game.Evolutions = "ram", "Ram", nil
	b.ExpectShown(gmath.Vec{}, "Goat 2 is evolving…")
	b.ExpectShown(gmath.Vec{})
	b.ExpectShown(gmath.Vec{}, "Goat 2 has evolved into Ram!")
	b.Click("evolve.rename")
	b.WantSent(&protocol.PetOrder{Verb: protocol.PetRename, Pets: []protocol.PetID{"p"}, Name: "Ram"})
	b.Click("evolve.done")
	if d.IsOpen(action) {
		t.Error("the window is still open")
	}
}
