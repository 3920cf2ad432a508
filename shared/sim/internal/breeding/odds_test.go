package breeding

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// catalogOf has the quirks "a" to "f", of rising weight, and "retired", of none.
func catalogOf(perCreature int, inheritance content.Share) *content.Catalog {
	c := &content.Catalog{Quirks: content.Quirks{"retired": {ID: "retired"}}}
	for i, id := range []content.QuirkID{"a", "b", "c", "d", "e", "f"} {
		c.Quirks[id] = &content.Quirk{ID: id, Weight: 1 + i}
	}
	c.World.Quirks.PerCreature, c.World.Shimmer.OneIn = perCreature, 256
	c.World.Breeding = content.BreedingTuning{Inheritance: inheritance, ShimmerBonus: 8}
	return c
}

func natureOf(shimmering bool, quirks ...content.QuirkID) world.Nature {
	return world.Nature{Quirks: quirks, Shimmering: shimmering}
}

func TestRolledOddsMatchTheShownOnes(t *testing.T) {
	const rolls = 20_000
	for i, c := range []struct {
		catalog       *content.Catalog
		first, second world.Nature
		quirks        int
		shimmer       float64
	}{
		{catalogOf(2, 0.8), natureOf(false), natureOf(false), 2, 1.0 / 256},
		{catalogOf(2, 0.8), natureOf(true, "a", "b"), natureOf(false, "c", "d"), 2, 1.0 / 32},
		{catalogOf(2, 0.8), natureOf(true, "a", "b"), natureOf(true, "a", "c"), 2, 1.0 / 4},
		{catalogOf(2, 0.8), natureOf(false, "a", "gone"), natureOf(false, "retired"), 2, 1.0 / 256},
		{catalogOf(4, 0.8), natureOf(false, "a", "b"), natureOf(false, "a", "b"), 4, 1.0 / 256},
		{catalogOf(3, 1), natureOf(false, "a", "b"), natureOf(false, "a"), 2, 1.0 / 256},
		{catalogOf(1, 0), natureOf(false, "a"), natureOf(false, "a"), 1, 1.0 / 256},
		{catalogOf(0, 0.8), natureOf(false, "a"), natureOf(false, "a"), 0, 1.0 / 256},
	} {
		t.Run(fmt.Sprint("case ", i), func(t *testing.T) {
			shown, dice := oddsOf(c.catalog, c.first, c.second), rand.New(rand.NewPCG(uint64(i), 9))
			had, shimmering := map[content.QuirkID]int{}, 0
			for range rolls {
				nature := shown.roll(dice)
				if len(nature.Quirks) != c.quirks || len(slices.Compact(slices.Clone(nature.Quirks))) != c.quirks {
					t.Fatalf("rolled %v, want %d different quirks", nature.Quirks, c.quirks)
				}
				for _, id := range nature.Quirks {
					had[id]++
				}
				if nature.Shimmering {
					shimmering++
				}
			}
			expect := func(what string, count int, chance float64) {
				if slack := 4 * math.Sqrt(rolls*chance*(1-chance)); chance > 1 || math.Abs(float64(count)-rolls*chance) > slack+1e-6 {
					t.Errorf("%s came %d times in %d, and is shown as %g", what, count, rolls, chance)
				}
			}
			for _, q := range shown.quirks {
				expect(string(q.Quirk), had[q.Quirk], q.Chance)
			}
			if expect("shimmering", shimmering, shown.shimmer); shown.shimmer != c.shimmer || had["gone"]+had["retired"] > 0 {
				t.Errorf("shimmering is shown as %g, want %g; the quirks were %v", shown.shimmer, c.shimmer, had)
			}
		})
	}
}

func TestAQuirkThatBothParentsHaveIsTwiceAsLikely(t *testing.T) {
	shown := oddsOf(catalogOf(1, 1), natureOf(false, "a", "b"), natureOf(false, "c", "a"))
	if got := fmt.Sprint(shown.quirks); got != "[{a 0.5} {b 0.25} {c 0.25}]" {
		t.Errorf("the chances are %s", got)
	}
}
