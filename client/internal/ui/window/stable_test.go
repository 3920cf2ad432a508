package window

import (
	"fmt"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// atTheKeepers has the goat Bolt in the roster, and 199 goats and the bold fox Cinder in the stable.
func atTheKeepers(t *testing.T) *desktest.Bench {
	b := atTheTinkers(t, protocol.Dialog{Services: protocol.ServiceKeeper})
	b.Game.Catalog.Rules.StableCapacity, b.Game.Catalog.Rules.Eggs = 201, 3
	b.Game.Catalog.Quirks = content.Quirks{"bold": {ID: "bold", Name: "Bold"}}
	goat := func(id, name string) protocol.Pet {
		return protocol.Pet{ID: protocol.PetID(id), Name: name, SpeciesName: "Goat", Line: "goat", Level: 2, Fertility: 3}
	}
	b.Game.Roster.Pets = []protocol.Pet{goat("bolt", "Bolt")}
	b.Game.Stable.Pets = []protocol.Pet{{ID: "cinder", Name: "Cinder", SpeciesName: "Fox", Line: "fox", Level: 9, Quirks: "bold", Fertility: 1}}
	for n := range 199 {
		b.Game.Stable.Pets = append(b.Game.Stable.Pets, goat(fmt.Sprint("g", n), fmt.Sprint("Goat ", n)))
	}
	b.Frame(input.Frame{})
	return b
}

func TestTheStableIsSortedSearchedAndOrderedByMouse(t *testing.T) {
	b := atTheKeepers(t)
	order := func(verb game.StableVerb, id protocol.PetID) *game.StableOrder {
		return &game.StableOrder{Mob: tinker, Verb: verb, Pet: id}
	}
	b.Click("dialog.stable.roster.list.0.store")
	b.Click("dialog.stable.list.0.fetch")
	b.Click("dialog.stable.sort")
	b.Click("dialog.stable.list.3.fetch")
	b.Click("dialog.stable.search")
	b.Frame(input.Frame{Strokes: []input.Stroke{{Text: "BOLD f"}}})
	b.Click("dialog.stable.list.0.release")
	b.ExpectShown(gmath.Vec{}, "Release Cinder?")
	b.Click("confirm.yes")
	b.WantSent(order(game.StableStore, "bolt"), order(game.StableFetch, "g198"), order(game.StableFetch, "g2"), order(game.StableRelease, "cinder"))
}

func TestBreedingShowsTheOddsFirstAndADoubleClickLaysOneEgg(t *testing.T) {
	b := atTheKeepers(t)
	b.Click("dialog.tab.breed")
	b.Click("dialog.breed.list.0.choose")
	b.Click("dialog.breed.list.0.choose")
	b.Frame(input.Frame{})
	ask := &game.Breed{First: "bolt", Second: "g198"}
	answer := game.Pairing{First: "bolt", Second: "g198", Entity: "goat", SpeciesName: "Goat", Shimmer: 1.0 / 256, Quirks: []game.QuirkChance{{Quirk: "bold", Chance: 0.417}}}
	b.Game.Stable.Pairing = new(answer)
	b.ExpectShown(gmath.Vec{}, "Goat egg", "0.391%", "41.7%")
	b.DoubleClick("dialog.breed.breed", func() {
		b.Game.Roster.Pets[0].Fertility--
		b.FrameAfter(0, input.Frame{})
		b.Game.Stable.Pairing = new(answer)
	})
	b.WantSent(ask, &game.Breed{Mob: tinker, First: "bolt", Second: "g198", Fertility: 3}, ask)
}

func TestEggsAreShownAwayFromTheKeeperAndEachHatchingInTurn(t *testing.T) {
	b := desktest.New(t, NewDesk(), keymap.Pets)
	b.Game.Stable.Eggs = []game.Egg{{SpeciesName: "Goat", Travelled: 40, Needed: 1000}}
	b.Click("pets.tab.eggs")
	b.ExpectShown(gmath.Vec{}, "Goat egg", "40 / 1000 blocks")
	b.Game.Stable.Hatched = []*game.Hatched{{Pet: protocol.Pet{Name: "Goat 2"}}, {Pet: protocol.Pet{Name: "Goat 3"}, Stabled: true}}
	for _, shown := range [][]string{{"Goat 2", "joined your roster"}, {"Goat 3", "in your stable"}} {
		for range 3 {
			b.Frame(input.Frame{})
		}
		b.ExpectShown(gmath.Vec{}, shown...)
		b.Click("hatch.done")
	}
	b.Frame(input.Frame{})
	testutil.Equal(t, b.IsOpen("window.hatch"), false)
}
