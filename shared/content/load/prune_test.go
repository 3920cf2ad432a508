package load_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

func overTheBundle(t *testing.T, host files) (*content.Catalog, string) {
	t.Helper()
	c, problems := load.Catalog(resources.FS, host.fs(), "data")
	if c == nil {
		t.Fatalf("the folder does not load:\n%s", lines(problems))
	}
	return c, lines(problems)
}

func TestWhatAHostTakesAwayCostsOnlyThePartsThatNameIt(t *testing.T) {
	t.Parallel()
	whole, _ := overTheBundle(t, nil)
	c, said := overTheBundle(t, files{
		"entities/crag_ram/crag_ram.yaml": off, "items/wildfire_seed.yaml": "name: My Own Seed", "elements/frost.yaml": off,
		"entities/moonfang/moonfang.yaml": "{name: Moonfang the Pirate, art: {from: wolf}}", "entities/herder/herder.yaml": "{name: Shepherd, art: {from: wolf}}",
		"entities/sky_jelly/sky_jelly.yaml": "{override: true, aggression: friendly, tameable: false}",
	})
	for _, id := range []content.EntityID{"goat", "wolf", "fox"} {
		testutil.Empty(t, c.Entities[id].Evolves)
		testutil.Equal(t, c.Entities[id].Element, whole.Entities[id].Element, id)
	}
	testutil.Equal(t, c.Entities["penguin"].Element, "")
	testutil.Equal(t, c.Entities["penguin"].Evolves[0].Into, "floe_admiral")
	testutil.Equal(t, c.Elements["fire"].StrongAgainst, []content.ElementID{"leaf"})
	testutil.Equal(t, c.Entities["herder"].Keeper.Enabled || c.Loaders["pass_stable"] != nil, false, "the host's herder is a keeper")
	trial := c.Trials["sixfold"]
	testutil.Equal(t, slices.ContainsFunc(trial.Waves, func(w content.Wave) bool { return slices.Contains(w.Mobs, "sky_jelly") }), false)
	testutil.Equal(t, len(trial.Prizes), len(whole.Trials["sixfold"].Prizes)-1)
	testutil.Contains(t, said, `evolves: this part is left out, because it does not fit your content: the mob "crag_ram" is disabled`)
}

func TestAReleasedFolderThatTookPetsOrTheirHomesAwayStillLoads(t *testing.T) {
	t.Parallel()
	first := firstRelease(t)
	host := files{"maps/frostpass.tmx": first["maps/frostpass.tmx"], "entities/wolf/wolf.yaml": "{name: Dire Rat, level: 9}", "entities/goat/goat.yaml": "tameable: false"}
	for name, text := range first {
		if strings.HasPrefix(name, "quests/") || strings.HasPrefix(name, "loaders/") && strings.Contains(text, "duck") {
			host[name] = off
		}
	}
	host["entities/duck/duck.yaml"] = off
	mustLoadOver(t, first, host)
	c, _ := overTheBundle(t, host)
	testutil.Equal(t, c.Entities["wolf"].Name, "Dire Rat")
	testutil.Equal(t, c.Entities["goat"].Tameable, false)
	testutil.Equal(t, c.Entities["cat"].Evolves[0].Into, "hearth_lion")
	testutil.Equal(t, c.Loaders["pass_stable"] == nil && c.Loaders["village_stable"] != nil, true, "a keeper stands only on the bundled maps")
}

func TestAHostsOtherFilesInElementsAreNoIcons(t *testing.T) {
	t.Parallel()
	whole, _ := overTheBundle(t, nil)
	c, said := overTheBundle(t, files{
		"elements/fire.svg": "a sketch", "elements/water.png": pngOf(t, 64, 64), "elements/leaf.png": pngOf(t, 32, 32), "quirks/ideas.csv": "shy,bold",
		"elements/pond.tsx": `<tileset name="pond" tilewidth="64" tileheight="64"><image source="water.png" width="64" height="64"/></tileset>`,
	})
	for id, kept := range map[content.ElementID]bool{"fire": true, "water": true, "leaf": false} {
		testutil.Equal(t, c.Elements[id].Icon == whole.Elements[id].Icon, kept, id)
		testutil.Equal(t, c.Files[c.Elements[id].Icon] != nil, true, id)
	}
	testutil.Contains(t, said, `the element "fire" keeps its bundled picture`)
}
