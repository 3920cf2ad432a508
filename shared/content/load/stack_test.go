package load_test

import (
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/copies"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

const islandMap = `<map width="2" height="2" tilewidth="64" tileheight="64"><tileset firstgid="1" source="ground.tsx"/>
<layer name="ground" width="2" height="2"><data encoding="csv">1,1,1,1</data></layer>
<objectgroup><object name="old_orchard" type="room" x="0" y="0" width="128" height="128"/><object type="spawn" x="32" y="32"/></objectgroup></map>`

func stackOf(own files, packs ...files) load.Stack {
	stack := load.Stack{Own: own.fs(), Label: "own"}
	for i, pack := range packs {
		name := "pack" + strconv.Itoa(i+1)
		stack.Packs = append(stack.Packs, load.Pack{Files: pack.fs(), Label: name, Credit: content.Credit{Name: name}})
	}
	return stack
}

func loadStack(t *testing.T, base fs.FS, own files, packs ...files) *content.Catalog {
	t.Helper()
	c, problems := load.NewCache(base).Load(stackOf(own, packs...))
	if len(problems) > 0 {
		t.Fatalf("problems:\n%s", lines(problems))
	}
	return c
}

// asCopies adds the record that init would write.
func asCopies(written files) files {
	record, all := copies.Record{}, maps.Clone(written)
	for name, text := range written {
		record.Add(name, []byte(text))
	}
	all[copies.File] = string(record.Encode())
	return all
}

func TestABlankWorldKeepsOnlyTheTuningAndThePlayersPictures(t *testing.T) {
	c := loadStack(t, resources.FS, files{
		"world.yaml": "bundled: false\n", "maps/meadow.tmx": islandMap,
		"entities/fox/fox.yaml": "name: Red\n", "entities/fox/fox.svg": svg, "items/training_sword.yaml": "name: Toy\n",
		"items/training_mace.yaml": "name: Club\ntype: weapon\n",
	})
	whole := bundled(t)
	testutil.Equal(t, []int{len(c.Maps), len(c.Entities), len(c.Items)}, []int{1, 1, 2})
	testutil.Equal(t, len(c.Species)+len(c.Rules)+len(c.Abilities)+len(c.Factions)+len(c.Loaders)+len(c.Paths)+len(c.Profiles)+len(c.Quests), 0)
	testutil.Equal(t, c.Entities["fox"].LookDescription, "")
	testutil.Equal(t, c.World.StartMap, "meadow")
	testutil.Equal(t, c.World.Player.Weapons, content.ClassWeapons{Cleric: "training_mace"})
	testutil.Equal(t, c.World.Taming, whole.World.Taming)
	testutil.Equal(t, c.PlayerArt, whole.PlayerArt)
	testutil.Equal(t, len(c.Hairstyles), len(whole.Hairstyles))
	root, published, err := c.Publish()
	testutil.Must(t, err)
	if text := string(published[root]) + c.World.Welcome; strings.Contains(text, "Wildbond") {
		t.Errorf("the bundled game is still named in %s", text)
	}
}

func TestABlankWorldSaysWhereItCannotStart(t *testing.T) {
	second := strings.Replace(islandMap, "old_orchard", "shore", 1)
	for want, own := range map[string]files{
		"the game has no map":  {},
		"startMap has to name": {"maps/a.tmx": islandMap, "maps/b.tmx": second},
	} {
		own["world.yaml"] = "name: Mine\nbundled: no\n"
		_, problems := load.Catalog(resources.FS, own.fs(), "own")
		testutil.Equal(t, len(problems), 1)
		testutil.Contains(t, lines(problems), "own/world.yaml:2:", want)
	}
	c := loadStack(t, resources.FS, files{"world.yaml": "bundled: false\n", "maps/a.tmx": islandMap, "maps/start.tmx": second})
	testutil.Equal(t, c.World.StartMap, "start")
}

func TestTheHighestLayerSaysWhetherTheBundledWorldIsThere(t *testing.T) {
	pack := files{"world.yaml": "bundled: false\nname: Isle\n", "maps/isle.tmx": strings.Replace(islandMap, "old_orchard", "shore", 1)}
	c := loadStack(t, resources.FS, nil, pack)
	testutil.Equal(t, slices.Collect(maps.Keys(c.Maps)), []content.MapID{"isle"})
	c = loadStack(t, resources.FS, files{"world.yaml": "bundled: true\n"}, pack)
	testutil.Equal(t, []string{c.World.Name, string(c.World.StartMap)}, []string{"Isle", "meadow"})
}

func TestLayersMergeInOrderUnlessOneStandsAlone(t *testing.T) {
	const name = "items/gem.yaml"
	low, high := files{name: "name: Low\ndescription: Shiny\n", "items/gem.svg": svg}, files{name: "name: High\n"}
	c := loadStack(t, smallGame().fs(), nil, low, high)
	testutil.Equal(t, []string{c.Items["gem"].Name, c.Items["gem"].Description}, []string{"High", "Shiny"})
	testutil.Equal(t, c.Credits, []content.Credit{{Name: "pack1"}, {Name: "pack2"}})

	c = loadStack(t, smallGame().fs(), files{name: "override: true\ndescription: Mine\n"}, high, low)
	testutil.Equal(t, []string{c.Items["gem"].Name, c.Items["gem"].Description}, []string{"Low", "Mine"})

	c = loadStack(t, smallGame().fs(), files{name: "override: false\nname: Mine\n"}, low, high)
	testutil.Equal(t, []string{c.Items["gem"].Description, string(c.Items["gem"].Icon)}, []string{"", ""})
}

func TestACacheTellsTheLayersOfOneFileApart(t *testing.T) {
	cache := load.NewCache(smallGame().fs())
	for _, name := range []string{"One", "Two"} {
		c, _ := cache.Load(stackOf(files{"world.yaml": "welcome: " + name}, files{"world.yaml": "name: Pack"}))
		testutil.Equal(t, []string{c.World.Name, c.World.Welcome}, []string{"Pack", name})
	}
}

func TestAnUnchangedCopyGivesWay(t *testing.T) {
	// The bundled maps need tiles that this older tileset lacks.
	own := asCopies(files{"maps/props.tsx": "<tileset name=\"props\"/>\n", "items/training_sword.yaml": "name: Old Sword\n"})
	own["maps/props.tsx"] = strings.ReplaceAll(own["maps/props.tsx"], "\n", "\r\n")
	testutil.Equal(t, published(t, loadStack(t, resources.FS, own)), published(t, bundled(t)))

	own["items/training_sword.yaml"] = "name: My Sword\n"
	testutil.Equal(t, loadStack(t, resources.FS, own).Items["training_sword"].Name, "My Sword")

	own = asCopies(files{"items/gem.yaml": "name: Starter\ndescription: Dull\n"})
	testutil.Equal(t, loadStack(t, smallGame().fs(), own).Items["gem"].Name, "Starter")
	gem := loadStack(t, smallGame().fs(), own, files{"items/gem.yaml": "name: Packed\n"}).Items["gem"]
	testutil.Equal(t, []string{gem.Name, gem.Description}, []string{"Packed", ""})
}
