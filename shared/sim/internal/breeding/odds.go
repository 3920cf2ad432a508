package breeding

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// odds is what players are shown, and all that a roll is made from.
type odds struct {
	// quirks is the likeliest first. Their chances add up to the number that a hatchling has.
	quirks  []game.QuirkChance
	shimmer float64
}

func oddsOf(catalog *content.Catalog, first, second world.Nature) odds {
	tuning := &catalog.World
	o := odds{quirks: chancesOf(weightsOf(catalog, slices.Concat(first.Quirks, second.Quirks)), tuning.Quirks.PerCreature)}
	o.shimmer = tuning.Shimmer.Chance()
	for _, parent := range [...]world.Nature{first, second} {
		if parent.Shimmering {
			o.shimmer = min(1, o.shimmer*tuning.Breeding.ShimmerBonus)
		}
	}
	return o
}

// weightsOf shares the inheritance between the parents' quirks, of which one that both have
// counts twice, and the rest between those of the wild. Parents with none leave it all to the wild.
func weightsOf(catalog *content.Catalog, parents []content.QuirkID) map[content.QuirkID]float64 {
	weights, inherited := map[content.QuirkID]float64{}, float64(catalog.World.Breeding.Inheritance)
	parents = slices.DeleteFunc(parents, func(id content.QuirkID) bool { return catalog.Quirks[id] == nil || catalog.Quirks[id].Weight == 0 })
	if len(parents) == 0 {
		inherited = 0
	}
	for _, id := range parents {
		weights[id] += inherited / float64(len(parents))
	}
	wild, total := catalog.Quirks.Rollable(nil)
	for _, quirk := range wild {
		weights[quirk.ID] += (1 - inherited) * float64(quirk.Weight) / float64(total)
	}
	maps.DeleteFunc(weights, func(_ content.QuirkID, weight float64) bool { return weight == 0 })
	return weights
}

// chancesOf scales weights to chances that add up to count. What one would have above 1 goes to the others.
func chancesOf(weights map[content.QuirkID]float64, count int) []game.QuirkChance {
	if count == 0 {
		return nil
	}
	var chances []game.QuirkChance
	for id, weight := range weights {
		chances = append(chances, game.QuirkChance{Quirk: id, Chance: weight})
	}
	slices.SortFunc(chances, func(a, b game.QuirkChance) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(a.Quirk, b.Quirk))
	})
	for rest := chances; len(rest) > 0; rest, count = rest[1:], count-1 {
		var total float64
		for _, q := range rest {
			total += q.Chance
		}
		if scale := float64(count) / total; count == 1 || rest[0].Chance*scale < 1 {
			for i := range rest {
				rest[i].Chance *= scale
			}
			break
		}
		rest[0].Chance = 1
	}
	return chances
}

// roll lays the chances end to end in a random order, and takes the quirks that lie under marks one apart
// from a random start. No chance is longer than 1, so each quirk is taken at most once, and by exactly its chance.
func (o odds) roll(dice *rand.Rand) (nature world.Nature) {
	mark, end := dice.Float64(), 0.0
	for _, i := range dice.Perm(len(o.quirks)) {
		if end += o.quirks[i].Chance; mark < end {
			nature.Quirks = append(nature.Quirks, o.quirks[i].Quirk)
			mark++
		}
	}
	slices.Sort(nature.Quirks)
	nature.Shimmering = world.Roll(dice, o.shimmer)
	return nature
}
