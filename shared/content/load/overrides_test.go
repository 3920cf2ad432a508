package load_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
)

func TestKeysLeftOutGetTheirDefaults(t *testing.T) {
	c := mustLoad(t, files{"entities/kit/kit.yaml": "name: Kit\nloadItems: [{item: pelt}]", "entities/kit/kit.svg": svg})
	want := &content.Entity{
		ID: "kit", Name: "Kit", Level: 1, Class: formula.Classless, Aggression: content.Passive,
		File: "data/entities/kit/kit.yaml", Gender: content.Neuter,
		Merchant: content.Merchant{Profit: 2}, Crafter: content.Crafter{CostMultiplier: 3, EnchantedChance: 0.5},
		Upgrader:   content.Upgrader{CostMultiplier: 1, SuccessChance: 0.5},
		HitMessage: content.HitMessage{First: "hit", Third: "hits"},
		Art:        content.Art{Size: 1, File: content.HashOf([]byte(svg))},
		Bond:       content.Bond{Seconds: 120, PetSize: 1.1},
		Mount:      content.Mount{Speed: 1.8, FlySpeed: 1.15, Size: 1.7},
		FightsBack: true, UseDefaultStats: true, RegenRate: 0.04, Speed: 2, RoamChance: 0.2, PetStrength: 1, TameBaseChance: 0.5,
		LoadItems: []content.LoadItem{{Item: "pelt", Chance: 1, Count: 1}},
	}
	testutil.Equal(t, c.Entities["kit"], want)
}

func TestOverridesMergeMappingsAndReplaceLists(t *testing.T) {
	c := mustLoad(t, files{
		"world.yml": "taming: {range: 9}\nplayer:\n  healthMultipliers: [5]\n  weapons:\n",
		foxFile:     "keywords:\nart: {tint: '#F80'}\n",
	})
	w, e := c.World, c.Entities["fox"]
	if w.Name != "Test" || w.Taming.Range != 9 || w.Taming.SkillCap != 0.25 || w.Player.Weapons.Warrior != "sword" {
		t.Errorf("world = %+v, want only the range changed", w)
	}
	testutil.Equal(t, w.Player.HealthMultipliers, content.PerLevel{5})
	if e.Level != 4 || e.Keywords != nil || e.Art.Size != 0.8 || e.Art.Tint != "#ff8800" {
		t.Errorf("fox = %+v, want a tint, no keywords and the rest kept", e)
	}
}

func TestDisabledRemovesADefinition(t *testing.T) {
	c := mustLoad(t, files{"wild_spawns/fox.yaml": "disabled: yes", "items/pelt.yaml": "disabled: false"})
	if len(c.Rules) != 0 || c.Items["pelt"] == nil {
		t.Errorf("rules = %v, pelt = %v; want no rules and the pelt", c.Rules, c.Items["pelt"])
	}
}

func TestDisablingAMapClosesThePortalsToIt(t *testing.T) {
	c, problems := loadWith(files{"maps/cave.yaml": "disabled: true"})
	if c == nil || len(problems) != 1 || !strings.Contains(problems[0].Message, "portal is closed") {
		t.Fatalf("want one warning, got:\n%s", lines(problems))
	}
	if c.Maps["cave"] != nil || len(c.Maps["field"].Portals) != 0 {
		t.Errorf("cave = %v, portals = %v; want neither", c.Maps["cave"], c.Maps["field"].Portals)
	}
}

func TestAnOverridesArtReplacesBundledArtOfEitherFormat(t *testing.T) {
	mob, prop := pngOf(t, 8, 8), pngOf(t, 9, 9)
	c := mustLoad(t, files{
		"entities/fox/fox.PNG": mob, "props/hut.png": prop,
		"entities/kit/kit.yaml": "name: Kit\nart: {from: fox}",
	})
	for _, id := range []content.EntityID{"fox", "kit"} {
		if string(c.Files[c.Entities[id].Art.File]) != mob {
			t.Errorf("%s does not have the override's picture", id)
		}
	}
	if string(c.Files[c.Maps["field"].Props[0].Art]) != prop || len(c.Files) != 2 {
		t.Errorf("want the prop's new picture and no other of %d", len(c.Files))
	}
}

func TestLeftoverFilesArePassedOver(t *testing.T) {
	junk := files{}
	for _, name := range []string{
		"items/.pelt.yaml.swp", "items/pelt.yaml~", "items/#pelt.yaml#", "items/.#pelt.yaml", "items/._pelt.yaml",
		"items/pelt.yaml.bak", "items/pelt.bak.yaml", "items/pelt.yaml.orig", "items/4913", "items/~$pelt.yaml",
		".git/x.yaml", "__MACOSX/items/pelt.yaml", "Thumbs.db", "README.md", "maps/field.tmx.Hx1a2b",
	} {
		junk[name] = "\x00{{{"
	}
	mustLoad(t, junk)
}

func TestOverridesOnDisk(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "resources")
	if _, problems := load.Catalog(smallGame().fs(), os.DirFS(dir), dir); len(problems) > 0 {
		t.Fatalf("with no folder:\n%s", lines(problems))
	}
	testutil.Must(t, os.CopyFS(dir, fox("level: 7").fs()))
	if c, problems := load.Catalog(smallGame().fs(), os.DirFS(dir), dir); c == nil || c.Entities["fox"].Level != 7 {
		t.Fatalf("the override was not applied:\n%s", lines(problems))
	}
}

func TestMisplacedFilesAreToldWhereTheyBelong(t *testing.T) {
	expectEach(t, []mistake{
		{"mob without its folder", files{"entities/fox.yaml": "level: 2"}, "data/entities/fox.yaml:1:1", "belongs at entities/fox/fox.yaml"},
		{"mob under another name", files{"entities/fox/mob.yaml": "level: 2"}, "data/entities/fox/mob.yaml", "belongs at entities/fox/fox.yaml"},
		{"item in a folder", files{"items/bait/fish.yaml": "name: x"}, "data/items/bait", "belongs at items/fish.yaml"},
		{"misspelt folder", files{"wildspawn/fox.yaml": "mob: fox"}, "data/wildspawn", "belongs at wild_spawns/fox.yaml"},
		{"singular folder", files{"entity/fox/fox.yaml": "level: 2"}, "data/entity", "belongs at entities/fox/fox.yaml"},
		{"folder copied whole", files{"resources/items/pelt.yaml": "name: x"}, "data/resources", "belongs at items/pelt.yaml"},
		{"unknown folder", files{"mobs/fox.yaml": "level: 2"}, "data/mobs", "entities/fox/fox.yaml"},
		{"world in capitals", files{"World.yaml": "name: x"}, "data/World.yaml", "belongs at world.yaml"},
		{"bad id", files{"items/Big Pelt.yaml": "name: x"}, "data/items/Big Pelt.yaml", `"big_pelt"`},
		{"txt added", files{"items/pelt.yaml.txt": "name: x"}, "data/items/pelt.yaml.txt", "rename it to pelt.yaml"},
		{"two extensions", files{"items/pelt.yml.yaml": "name: x"}, "data/items/pelt.yml.yaml", "rename it to pelt.yaml"},
		{"yaml and yml", files{"items/pelt.yaml": "name: a", "items/pelt.yml": "name: b"}, "data/items/pelt.yml", "pelt.yaml is here too"},
		{"map outside maps", files{"field.tmx": fieldMap}, "data/field.tmx", "belongs at maps/field.tmx"},
		{"switch for no map", files{"maps/caves.yaml": "disabled: true"}, "data/maps/caves.yaml", `did you mean "cave"`},
		{"keys for a map", files{"maps/cave.yaml": "name: Cave"}, "data/maps/cave.yaml:1:1", `only "disabled"`},
		{"stray art", files{"entities/fox.svg": svg}, "data/entities/fox.svg:1:1: warning:", "entities/fox/fox.svg"},
		{"jpeg art", files{"items/pelt.jpg": "x"}, "data/items/pelt.jpg:1:1: warning:", "items/pelt.svg or .png"},
		{"line break in a name", files{"items/a\nb.yaml": "name: x"}, `data/items/a\nb.yaml`, "not a valid id"},
	})
}
