package desktest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// These are as long as a player's and a pet's name may be.
const (
	LongPlayerName = "MaximilianaWoodwards"
	LongPetName    = "Wandering Marshmallo"
)

// PlayOn moves the bench to a screen, and into the bundled world.
func (b *Bench) PlayOn(screen kittest.Screen) {
	b.Use(screen)
	b.Game.Catalog, b.Game.Session.Phase = b.Bundled().Public, replica.Playing
}

// WordyPet returns a pet of the catalog with a long name and all that can be told of one.
func (b *Bench) WordyPet() protocol.Pet {
	catalog := b.Game.Catalog
	kind := slices.MaxFunc(catalog.Guide, func(a, b content.GuideEntry) int { return cmp.Compare(len(a.Name), len(b.Name)) })
	return protocol.Pet{
		ID: "wordy", Name: LongPetName, SpeciesName: kind.Name, Entity: kind.Mob, Line: kind.Mob, Element: catalog.Entities[kind.Mob].Element,
		Level: 20, HP: 1200, MaxHP: 1450, Shimmering: true, Fertility: 3, Quirks: game.Quirks(slices.Sorted(maps.Keys(catalog.Quirks))[0]),
		Lineage: game.Lineage{Generation: 12, Breeder: LongPlayerName, Parent: LongPetName, OtherParent: LongPetName},
	}
}

// WordyStacks returns stacks of the n items of the catalog whose names are longest.
func (b *Bench) WordyStacks(n int) (stacks []protocol.Stack) {
	items := b.Game.Catalog.Items
	ids := slices.SortedFunc(maps.Keys(items), func(a, b content.ItemID) int {
		return cmp.Or(cmp.Compare(len(items[b].Name), len(items[a].Name)), cmp.Compare(a, b))
	})
	for _, id := range slices.DeleteFunc(ids, func(id content.ItemID) bool { return items[id].Type == content.ItemQuest })[:n] {
		stacks = append(stacks, protocol.Stack{Item: id, Count: 99, Value: 120})
	}
	return stacks
}
