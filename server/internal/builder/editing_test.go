package builder_test

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content/load"
)

func TestEveryBundledFormSubmittedUnchangedWritesNothing(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	addresses := []string{"taming", "features", "crowds", "dungeons", "appearance", "settings", "mage", "clock", "audio"}
	singles := len(addresses)
	for _, list := range []string{"mobs", "items", "item_profiles", "abilities", "factions", "quests", "loaders", "paths", "species", "wild_spawns", "things", "hairstyles",
		"dialogues", "room_reactions", "events", "elements", "quirks", "milestones", "trials"} {
		addresses = append(addresses, regexp.MustCompile(list+`\?id=[\w-]+`).FindAllString(b.get(list).source, -1)...)
	}
	flat, _ := fs.Glob(resources.FS, "*/*.yaml")
	nested, _ := fs.Glob(resources.FS, "entities/*/*.yaml")
	if got, want := len(addresses)-singles, len(flat)+len(nested); got != want {
		t.Errorf("the lists have %d definitions of %d", got, want)
	}
	for _, address := range addresses {
		b.get(address).want(http.StatusOK).press("save").want(http.StatusOK, "nothing was written")
	}
	s.wantFiles(nil)
}

func TestEveryFieldIsOnAPage(t *testing.T) {
	b := start(t, datadir.PublishLive, nil).builder("Ada")
	for _, kind := range load.Kinds() {
		source := ""
		if kind.Name == "world" {
			source = b.get("taming").source + b.get("features").source + b.get("crowds").source + b.get("appearance").source +
				b.get("dungeons").source + b.get("settings").source + b.get("clock").source + b.get("audio").source +
				b.get("warrior").source + b.get("assassin").source + b.get("mage").source + b.get("cleric").source
		} else {
			source = b.get(strings.Replace(kind.Name, "entities", "mobs", 1) + "?new").source
		}
		var check func(f load.Field, name string)
		check = func(f load.Field, name string) {
			switch {
			case f.Item != nil:
				check(*f.Item, name+"[new-"+strconv.Itoa(strings.Count(name, "["))+"-]")
			case f.Fields == nil && strings.Count(source, ` id="`+name[1:]+`"`) != 1:
				t.Errorf("%s%s is not there exactly once", kind.Name, name)
			}
			for _, inner := range f.Fields {
				check(inner, name+"."+inner.Key)
			}
		}
		check(kind.Root, "")
		b.get("schema/"+kind.Name+".schema.json").want(http.StatusOK, `"`+kind.Root.Fields[0].Key+`": {`)
		b.get("reference").want(http.StatusOK, kind.Root.Fields[0].Doc)
	}
}

func TestASaveWritesOnlyWhatChangedAndKeepsComments(t *testing.T) {
	const path = "entities/wolf/wolf.yml"
	s := start(t, datadir.PublishLive, files{path: "# Ours are big.\nlevel: 9 # really\nelite: yes\n"})
	p := s.builder("Ada").get("mobs?id=wolf").press("save", "tameBaseChance", "7").want(http.StatusOK, "keep the old template")
	s.wantFiles(files{path: "# Ours are big.\nlevel: 9 # really\nelite: yes\ntameBaseChance: 7%\n"})
	testutil.Equal(t, p.value("tameBaseChance"), "7")
	p = p.press("save", "tameBaseChance", "25,0", "elite", "false", "tameable", "false")
	s.wantFiles(files{path: "# Ours are big.\nlevel: 9 # really\ntameable: false\n"})
	p.press("revert").want(http.StatusOK, "bundled")
	s.wantFiles(nil)
}

func TestRowsAreAddedMovedAndRemoved(t *testing.T) {
	s := start(t, datadir.PublishLive, files{"entities/imp/imp.yaml": "name: Imp\nkeywords: [a, b, c]\n"})
	s.builder("Ada").get("mobs?id=imp").press("save",
		"keywords[]", "", "keywords[]", "2", "keywords[]", "x", "keywords[]", "0", "keywords[x]", "null",
		"reactions[]", "", "reactions[]", "x", "reactions[x].event", "death", "reactions[x].commands", "say Oh: no\r\nemote sighs.",
		"traits", "keen").want(http.StatusOK, "Saved")
	imp := s.Workshop.Working().Catalog.Entities["imp"]
	if !slices.Equal(imp.Keywords, []string{"c", "null", "a"}) || len(imp.Reactions[0].Commands.Commands) != 2 || !imp.Traits.Keen {
		t.Errorf("the file is\n%s", s.files())
	}
}

func TestErrorsAppearBesideTheirFieldAndNothingTypedIsLost(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	p := s.builder("Ada").get("mobs?new").press("save", "_picture", square,
		"lookDescription", "Long in the making.", "level", "twelve", "tameBaseChance", "150", "aggression", "friendly", "tameable", "true",
		"loadItems[]", "", "loadItems[]", "x", "loadItems[x].item", "wolf_pelt", "loadItems[x].count", "0", "combatScript", "dance",
	).want(http.StatusUnprocessableEntity, "Nothing was saved")
	for name, want := range map[string]string{
		"name": "required", "level": "not a number", "tameBaseChance": "outside", "tameable": "friendly mob cannot",
		"loadItems[0].count": "out of range", "combatScript": "dance",
	} {
		testutil.Contains(t, p.text(name+"-help"), want)
	}
	s.wantFiles(nil)
	p.press("save", "name", "Dusk Lynx!", "level", "12", "tameBaseChance", "15", "aggression", "passive", "loadItems[0].count", "2", "combatScript", "").want(http.StatusOK)
	lynx := s.Workshop.Working().Catalog.Entities["dusk_lynx"]
	if lynx.LookDescription != "Long in the making." || lynx.LoadItems[0].Item != "wolf_pelt" || s.files()["entities/dusk_lynx/dusk_lynx.svg"] != square {
		t.Errorf("the files are %s", s.files())
	}
}

func TestTwoBuildersSavingOneDefinitionGetAConflict(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	ada, bo := s.builder("Ada"), s.builder("Bob")
	first, second := ada.get("mobs?id=wolf"), bo.get("mobs?id=wolf")
	first.press("save", "name", "Ada Wolf").want(http.StatusOK)
	second.press("delete").want(http.StatusConflict)
	conflict := second.press("save", "name", "Bob Wolf").want(http.StatusConflict, "Saved now: Ada Wolf")
	s.wantFiles(files{"entities/wolf/wolf.yaml": "name: Ada Wolf\n"})
	conflict.press("save").want(http.StatusOK)
	s.wantFiles(files{"entities/wolf/wolf.yaml": "name: Bob Wolf\n"})

	first, second = ada.get("factions?new"), bo.get("factions?new")
	first.press("save", "_id", "elves", "name", "Elves").want(http.StatusOK)
	second.press("save", "_id", "elves", "name", "Others").want(http.StatusUnprocessableEntity, "is taken")
}

func TestDeletingRestoringAndCopying(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	b.get("mobs?id=wolf").press("delete").want(http.StatusUnprocessableEntity, "Loader wolves")
	gone := b.get("loaders?id=wolves").press("delete").want(http.StatusOK, "deleted")
	s.wantFiles(files{"loaders/wolves.yaml": "disabled: true\n"})
	count := gone.value("rules[0].count")
	gone = gone.press("save", "rules[0].count", "9").want(http.StatusOK, "it is deleted").press("save", "rules[0].count", count)
	gone.press("restore").want(http.StatusOK, "The game has it now")
	s.wantFiles(nil)

	item := b.get("items?new&copy=wolf_pelt").press("save").want(http.StatusOK)
	mob := b.get("mobs?new&copy=bandit_chief").press("save").want(http.StatusOK)
	c := s.Workshop.Working().Catalog
	chief, second := c.Entities["bandit_chief"], c.Entities["bandit_chief_copy"]
	if c.Items["wolf_pelt_copy"].Icon != c.Items["wolf_pelt"].Icon || second.Art.File != chief.Art.File || !reflect.DeepEqual(second.CombatScript, chief.CombatScript) {
		t.Errorf("the copies differ: %s", s.files())
	}
	item.press("delete").want(http.StatusOK, "Deleted")
	mob.press("delete").want(http.StatusOK)
	s.wantFiles(nil)

	b.get("item_profiles?new").press("save").want(http.StatusOK, "Saved")
}

func TestRevertingOnePageOfTheWorldLeavesTheOthers(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	b.get("features").press("save", "features.pets", "false").want(http.StatusOK)
	b.get("taming").press("save", "taming.range", "9").want(http.StatusOK, "Bundled: 4").press("revert").want(http.StatusOK)
	s.wantFiles(files{"world.yaml": "features:\n  pets: false\n"})
}

func TestUploadsAreCheckedAndReplaceEachOther(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	p := s.builder("Ada").get("items?id=wolf_pelt")
	testutil.Contains(t, p.press("save", "_picture", "<html>").want(http.StatusUnprocessableEntity).text("_alert"), "Picture:")
	if got := p.press("save", "_picture", strings.Repeat("x", 5<<20), "name", "Kept").want(http.StatusRequestEntityTooLarge, "4 MiB").value("name"); got != "Kept" {
		t.Errorf("the name became %q", got)
	}
	s.wantFiles(nil)
	var drawn bytes.Buffer
	must(t, png.Encode(&drawn, image.NewGray(image.Rect(0, 0, 8, 8))))
	p = p.press("save", "_picture", square).press("save", "_picture", drawn.String()).want(http.StatusOK)
	s.wantFiles(files{"items/wolf_pelt.png": drawn.String()})
	p.press("remove-picture")
	s.wantFiles(nil)
}

func TestAFileBrokenByHandIsMendedOrRemovedButNeverOverwritten(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	s.write("entities/wolf/wolf.yaml", "tameBaseChance: 30\n")
	b.get("").want(http.StatusOK, "Mob wolf")
	b.get("mobs?id=wolf").want(http.StatusOK, "did you mean").press("save").want(http.StatusOK)
	s.wantFiles(files{"entities/wolf/wolf.yaml": "tameBaseChance: 30%\n"})

	s.write("entities/wolf/wolf.yaml", "name: [unclosed\n")
	p := b.get("mobs?id=wolf").press("save", "level", "5").want(http.StatusUnprocessableEntity, "text editor")
	s.wantFiles(files{"entities/wolf/wolf.yaml": "name: [unclosed\n"})
	p.press("revert")
	s.wantFiles(nil)
}

func TestARuleMakesItsSpeciesAndPetItemInOneSave(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	p := s.builder("Ada").get("mobs?id=goat").press("make-rare")
	p = p.press("save", "_speciesName", "Gold Goat", "minLevel", "9", "maxLevel", "3").want(http.StatusUnprocessableEntity, "below minLevel")
	s.wantFiles(nil)
	p.press("save", "maxLevel", "9").want(http.StatusOK, "Saved")
	want := []string{"items/gold_goat_charm.svg", "items/gold_goat_charm.yaml", "species/gold_goat.yaml", "wild_spawns/goat.yaml"}
	testutil.Equal(t, slices.Sorted(maps.Keys(s.files())), want)
}

func TestTheToolsOfTheMobAndRulePages(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	p := b.get("mobs?id=wolf").want(http.StatusOK, "Wolves at the Fence")
	p.press("place").want(http.StatusUnprocessableEntity, "select a room")
	p.press("place", "_room", "old_orchard", "_count", "3").want(http.StatusOK, "wolf_old_orchard: 3 in")
	p.press("load").want(http.StatusOK, "not in the game")
	b.get("stats?level=3&class=none").want(http.StatusOK, `"experience":40`)
	b.get("stats?level=99&class=none").want(http.StatusBadRequest)

	testutil.Contains(t, b.get("chart?captureChance=30&_tamingLevel=20").source, "55% at 50% health")
	b.get("chart?captureChance=lots").want(http.StatusOK, "The plot needs")
}

func TestTheCrowdsPageSetsAMapsCapacity(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	const list = "instances.capacities"
	s.builder("Ada").get("crowds").press("save", list+"[]", "", list+"[]", "x", list+"[x].map", "meadow", list+"[x].capacity", "80").want(http.StatusOK)
	testutil.Contains(t, s.files()["world.yaml"], "capacities:", "map: meadow", "capacity: 80")
}

func TestADungeonIsMadeInTheForms(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	const list = "dungeons.maps"
	b.get("dungeons").press("save", list+"[]", "", list+"[]", "x", list+"[x].map", "frostpass", list+"[x].instanced", "true").want(http.StatusOK)
	testutil.Contains(t, s.files()["world.yaml"], "map: frostpass", "instanced: true")

	b.get("abilities?id=ripple").want(http.StatusOK, "Ground warning").
		press("save", "warning.shape", "cone", "warning.innerRadius", "0", "warning.at", "everyone").want(http.StatusOK)
	testutil.Contains(t, s.files()["abilities/ripple.yaml"], "shape: cone", "at: everyone")

	b.get("mobs?id=boar").press("save", "boss", "true", "tameable", "false", "bond.chance", "30%").want(http.StatusOK)
	testutil.Contains(t, s.files()["entities/boar/boar.yaml"], "boss: true", "chance: 30%")
}

func TestAPotionIsMadeInTheItemForm(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	s.builder("Ada").get("items?new").want(http.StatusOK, "When used").press("save", "_id", "tea", "name", "Tea", "type", "consumable", "cooldownSeconds", "30",
		"effects[]", "", "effects[]", "x", "effects[x].type", "heal", "effects[x].amount", "40").want(http.StatusOK)
	testutil.Contains(t, s.files()["items/tea.yaml"], "type: consumable", "cooldownSeconds: 30", "type: heal", "amount: 40")
}

func TestAHairstyleIsMadeWithItsPicture(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	const svg = `<svg viewBox="0 0 64 64"><g id="top"><rect width="9" height="9"/></g></svg>`
	s.builder("Ada").get("hairstyles?new").press("save", "_id", "mop", "name", "Mop", "_picture", svg).want(http.StatusOK)
	s.wantFiles(files{"hairstyles/mop.yaml": "name: Mop\n", "hairstyles/mop.svg": svg})
}

func TestHelpingIsSetInTheForms(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	b.get("abilities?id=taunt").want(http.StatusOK, "moves no key", "for raise")
	b.get("settings").press("save", "sharing.range", "12").want(http.StatusOK)
	testutil.Contains(t, s.files()["world.yaml"], "range: 12")
}
