package window

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestATrialIsPlayedByMouse(t *testing.T) {
	b := newBench(t)
	b.Game.Catalog.Trials = map[content.TrialID]*content.Trial{"six": {ID: "six", Name: "Sixfold", Room: "ring", Keeper: "sage"}}
	b.Game.Catalog.Elements = content.Elements{"fire": {ID: "fire", Name: "Fire"}, "water": {ID: "water", Name: "Water", StrongAgainst: []content.ElementID{"fire"}}}
	b.Game.Trial.Shown = &game.TrialShown{Trial: "six"}
	b.Frame(input.Frame{})
	b.WantSent(&game.TrialOrder{Verb: game.TrialTop, Trial: "six"})
	b.Game.Trial.Table = &game.TrialTable{Trial: "six", Top: []game.TrialRank{{Rank: 1, Name: "Bea"}}, Own: game.TrialRank{Rank: 4321, Name: "Ash"}}
	b.Click("trial.enter")
	b.WantText("Bea", "4321")
	b.WantSent() // no keeper is near

	b.Game.Roster.Pets = nil
	for _, name := range []string{"A", "B", "C", "Duck"} {
		b.Game.Roster.Pets = append(b.Game.Roster.Pets, protocol.Pet{ID: protocol.PetID(name), Name: name, Status: protocol.PetResting})
	}
	b.Game.Roster.Pets[3].Element = "water"
	b.Game.Trial.Run = game.TrialRun{Trial: "six", Wave: 1, Element: "fire"}
	b.Frame(input.Frame{})
	b.WantText("Weak to Water.")
	b.Click("wave.pet.Duck")
	b.Click("wave.ready")
	b.WantSent(&protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{"Duck"}}, &game.TrialOrder{Verb: game.TrialStart})
}
