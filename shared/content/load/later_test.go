package load_test

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

const off = "disabled: true\n"

func filesOf(t *testing.T, fsys fs.FS) files {
	t.Helper()
	all := files{}
	err := fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		all[name] = string(data)
		return err
	})
	testutil.Must(t, err)
	return all
}

func (f files) plus(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

// edited returns a file with its first old text replaced.
func (f files) edited(t *testing.T, name, old, text string) string {
	t.Helper()
	if !strings.Contains(f[name], old) {
		t.Fatalf("%s has no %q", name, old)
	}
	return strings.Replace(f[name], old, text, 1)
}

// oneRoomMap has a room in a zone, and any other objects.
func oneRoomMap(room, zone, objects string) string {
	return fmt.Sprintf(`<map width="8" height="8" tilewidth="64" tileheight="64">
<tileset firstgid="1" source="ground.tsx"/>
<objectgroup>
<object name=%q type="room" x="0" y="0" width="512" height="512"><properties><property name="zone" value=%q/></properties></object>
<object type="spawn" x="32" y="32"/>%s
</objectgroup>
</map>`, room, zone, objects)
}

func portalTo(room string) string {
	return `<object type="portal" x="448" y="0" width="64" height="64"><properties><property name="to" value="` + room + `"/></properties></object>`
}

// laterBundle makes up a release after the first: a harbour with a new prop, a
// gull and what goes with it, and released files that have come to name them.
func laterBundle(t *testing.T) files {
	first := firstRelease(t)
	harbour := oneRoomMap("quay", "docks", portalTo("goat_pasture")+`<object gid="1000" x="256" y="448"/>`)
	return first.plus(files{
		"releases/001-first.zip": zipOf(t, first),

		"maps/harbour.tmx":          strings.Replace(harbour, "<objectgroup>", `<tileset firstgid="100" source="props.tsx"/><objectgroup>`, 1),
		"maps/props.tsx":            first.edited(t, "maps/props.tsx", "</tileset>", `<tile id="900"><image width="64" height="64" source="../props/buoy.svg"/></tile></tileset>`),
		"props/buoy.svg":            svg,
		"entities/gull/gull.yaml":   "name: Gull\nlevel: 7\ntameable: true\nloadItems: [{item: quill}]\n",
		"entities/gull/gull.svg":    svg,
		"entities/kid/kid.yaml":     "name: Kid\nart: {from: goat}\nreactions: [{event: receive, match: quill, commands: say Baa}]\n",
		"items/quill.yaml":          "name: Quill\n",
		"items/cutlass.yaml":        "name: Cutlass\ntype: weapon\nrandomBase: true\n",
		"abilities/lunge.yaml":      "name: Lunge\nclass: warrior\neffects: [{type: damage}]\n",
		"wild_spawns/duck.yaml":     "mob: duck\nspecies: moon_owl\n",
		"loaders/gulls.yaml":        "rules: [{mob: gull, room: quay}]\n",
		"loaders/kids.yaml":         "rules: [{mob: kid, room: goat_pasture}]\n",
		"quests/quills.yaml":        "name: Quills\ngiver: elder\nobjectives: [{type: collect, item: quill}]\n",
		"quests/more_quills.yaml":   "name: More\ngiver: elder\ncondition: questDone(\"quills\")\nobjectives: [{type: fly}]\n",
		"maps/meadow.tmx":           first.edited(t, "maps/meadow.tmx", "</objectgroup>", portalTo("quay")+"</objectgroup>"),
		"quests/fox_fire.yaml":      first.edited(t, "quests/fox_fire.yaml", "objectives:\n", "objectives:\n  - {type: kill, mob: gull}\n"),
		"entities/crab/crab.yaml":   first.edited(t, "entities/crab/crab.yaml", "tameable: true", "tameable: false"),
		"entities/guard/guard.yaml": first["entities/guard/guard.yaml"] + "# Only a comment is new.\n",
	})
}

// blankHost disables a whole bundle file by file, and has one map of its own.
func blankHost(bundle files) files {
	host := files{
		"world.yaml":    "startMap: home\nplayer:\n  coreFaction:\n  weapons: {warrior: , assassin: , mage: , cleric: }\n",
		"maps/home.tmx": oneRoomMap("hearth", "house", ""),
	}
	for name := range bundle {
		if stem, isMap := strings.CutSuffix(name, ".tmx"); isMap {
			host[stem+".yaml"] = off
		} else if strings.HasSuffix(name, ".yaml") && name != "world.yaml" {
			host[name] = off
		}
	}
	return host
}

func mustLoadOver(t *testing.T, bundle, host files) (*content.Catalog, load.Problems) {
	t.Helper()
	c, problems := load.Catalog(bundle.fs(), host.fs(), "data")
	if c == nil {
		t.Fatalf("the folder does not load:\n%s", lines(problems))
	}
	return c, problems
}

var setBack = regexp.MustCompile(`(?m)^(\S+?)\.\w+:1:1: warning: (left out|kept)`)

// setbacksIn lists the files that were left out, and with a ~ those kept as they were.
func setbacksIn(problems load.Problems) string {
	var names []string
	for _, match := range setBack.FindAllStringSubmatch(lines(problems), -1) {
		names = append(names, map[string]string{"kept": "~"}[match[2]]+match[1][strings.LastIndexByte(match[1], '/')+1:])
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// wantAsBefore compares each definition that a host had with what it has now.
func wantAsBefore[ID ~string, T any](t *testing.T, before, now map[ID]*T) {
	t.Helper()
	for id, old := range before {
		if diff := cmp.Diff(old, now[id], cmp.Comparer(func(a, b content.Condition) bool { return a.Source == b.Source })); diff != "" {
			t.Errorf("%s has changed (-before +now):\n%s", id, diff)
		}
	}
}

func TestALaterBundleGivesWayToAHostsFolder(t *testing.T) {
	first, later := firstRelease(t), laterBundle(t)
	const noHarbour = "gulls harbour more_quills quills ~fox_fire ~meadow"
	for _, c := range []struct {
		name     string
		host     files
		setbacks string
		says     []string
		// same is set if all that the host had must be exactly as it was.
		same bool
	}{
		{name: "a small override", host: files{"entities/goat/goat.yaml": "name: Ibex\n"}},
		{
			name: "everything disabled", host: blankHost(first), same: true,
			setbacks: "cutlass duck gulls harbour kid kids lunge more_quills quills",
			says: []string{
				`entities/kid/kid.yaml:1:1: warning: left out, because it does not fit your content: art.from: the mob "goat" is disabled at data/entities/goat/goat.yaml:1:11` + "\n",
				`the room "quay" is left out with today's map "harbour"`, "all other bundled abilities with class: warrior are disabled",
			},
		},
		{
			name: "props.tsx replaced", host: files{"maps/props.tsx": first["maps/props.tsx"]}, same: true, setbacks: noHarbour,
			says: []string{`the tileset "maps/props.tsx" is replaced by data/maps/props.tsx`, `no loader loads the mob "gull"`, `the quest "quills" is left out`},
		},
		{
			name: "props.tsx with another prop at the new number", same: true, setbacks: noHarbour,
			host: files{"maps/props.tsx": strings.ReplaceAll(later["maps/props.tsx"], "buoy.svg", "oak.svg")},
		},
		{
			name: "a map replaced", host: files{"maps/meadow.tmx": first["maps/meadow.tmx"]}, same: true,
			setbacks: "gulls harbour kids more_quills quills ~fox_fire",
			says:     []string{`the room "goat_pasture" is on your own map data/maps/meadow.tmx`},
		},
		{name: "a map of the same id", host: files{"maps/harbour.tmx": oneRoomMap("quay", "docks", "")}, same: true, setbacks: "gulls more_quills quills ~fox_fire ~meadow"},
		{name: "a room of the same id", host: files{"maps/zoo.tmx": oneRoomMap("quay", "zoo", "")}, same: true, setbacks: noHarbour},
		{name: "a zone of the same id", host: files{"maps/zoo.tmx": oneRoomMap("cage", "docks", "")}, same: true, setbacks: noHarbour},
		{
			name: "a closed portal to a room of the same id", same: true, setbacks: noHarbour,
			host: files{"maps/zoo.tmx": oneRoomMap("quay", "zoo", ""), "maps/zoo.yaml": off, "maps/inn.tmx": oneRoomMap("bar", "inn", portalTo("quay"))},
		},
		{
			name: "a mob of the same id", host: files{"entities/gull/gull.yaml": "name: Gull the Pirate\n"},
			setbacks: "gulls more_quills quills ~fox_fire",
			says:     []string{`the mob "gull" is replaced by data/entities/gull/gull.yaml`, "data/entities/gull/gull.yaml:1:1: warning: the bundled game has this id too"},
		},
		{name: "an item of the same id", host: files{"items/quill.yaml": "name: Pen\n"}, setbacks: "gull gulls kid kids more_quills quills ~fox_fire"},
		{name: "a rule for the same mob", host: files{"wild_spawns/pond.yaml": "mob: duck\nspecies: ember_fox\n"}, setbacks: "duck"},
		{
			name: "a quest that a changed mob would break", setbacks: "~crab",
			host: files{"quests/pinch.yaml": "name: Pinch\ngiver: elder\nobjectives: [{type: tame, mob: crab}]\n"},
			says: []string{`kept as it was in release first, because the newer one does not fit your content: data/quests/pinch.yaml:3: objectives[0]: the mob "crab" cannot be tamed`},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			before, _ := mustLoadOver(t, first, c.host)
			now, problems := mustLoadOver(t, later, c.host)
			testutil.Equal(t, setbacksIn(problems), c.setbacks, lines(problems))
			for _, text := range c.says {
				testutil.Contains(t, lines(problems), text)
			}
			if own := before.Entities["gull"]; own != nil {
				wantAsBefore(t, map[content.EntityID]*content.Entity{"gull": own}, now.Entities)
			}
			if c.same {
				wantAsBefore(t, before.Maps, now.Maps)
				wantAsBefore(t, before.Quests, now.Quests)
				wantAsBefore(t, before.Loaders, now.Loaders)
			}
		})
	}
}

func TestAHostChangesANewerDefinitionOnPurpose(t *testing.T) {
	later := laterBundle(t)
	const gull = "entities/gull/gull.yaml"
	c, problems := mustLoadOver(t, later, files{gull: "override: true\nname: Tern\n"})
	if e := c.Entities["gull"]; e.Name != "Tern" || e.Level != 7 || e.Art.File == "" || len(problems) > 0 {
		t.Errorf("the override made %+v:\n%s", e, lines(problems))
	}
	c, problems = mustLoadOver(t, later, files{gull: off})
	if got := lines(problems); c.Entities["gull"] != nil || setbacksIn(problems) != "gulls more_quills quills ~fox_fire" || strings.Contains(got, "this id too") {
		t.Errorf("disabling it says:\n%s", got)
	}
	_, problems = mustLoadOver(t, later, files{gull: "override: false\nname: Mine\n"})
	testutil.Lacks(t, lines(problems), "this id too")
	keepers := files{"maps/props.tsx": later["maps/props.tsx"], "maps/harbour.yaml": "override: true\n"}
	if c, problems = mustLoadOver(t, later, keepers); c.Maps["harbour"] == nil || c.Quests["quills"] == nil {
		t.Errorf("the map was not kept:\n%s", lines(problems))
	}
}

func TestAHostsOwnMistakesAreStillErrors(t *testing.T) {
	later := laterBundle(t)
	for says, host := range map[string]files{
		`data/items/quil.yaml:1:11: the bundled game has no items/quil.yaml to override`: {"items/quil.yaml": "override: true\nname: Pen\n"},
		`data/items/quill.yaml:1:11: override: `:                                         {"items/quill.yaml": "override: perhaps\nname: Pen\n"},
		`or override: true to change the bundled one`:                                    {"entities/gull/gull.yaml": "level: 3\n"},
		`loaders/gulls.yaml:1:15: rules[0].mob: the mob "gull" is disabled`:              {"entities/gull/gull.yaml": off, "loaders/gulls.yaml": "override: true\n"},
		`data/loaders/mine.yaml:1:15: rules[0].mob: the mob "gull" is left out`:          {"items/quill.yaml": off, "loaders/mine.yaml": "rules: [{mob: gull, room: quay}]\n"},
		`quests/fox_fire.yaml:4:8: giver: the mob "hermit" is disabled`:                  {"entities/hermit/hermit.yaml": off},
	} {
		if c, problems := load.Catalog(later.fs(), host.fs(), "data"); c != nil || !strings.Contains(lines(problems), says) {
			t.Errorf("want an error, and %q, got:\n%s", says, lines(problems))
		}
	}
}

func TestTheInnGivesWayToAHostsCopyOfAReleasedMapOrTileset(t *testing.T) {
	today, first := filesOf(t, resources.FS), firstRelease(t)
	for _, name := range []string{"maps/meadow.tmx", "maps/props.tsx"} {
		c, problems := mustLoadOver(t, today, files{name: first[name]})
		if c.Maps["inn"] != nil || len(c.Maps["meadow"].Portals) != 1 || c.Entities["elder"].Dialogue == "" {
			t.Errorf("with the released %s, want no inn, no door to it, and an Elder who still talks:\n%s", name, lines(problems))
		}
	}
}

func TestAFileGoesBackOnlyAsFarAsItMust(t *testing.T) {
	const loader = "loaders/foxes.yaml"
	first := smallGame()
	second := first.plus(files{loader: "rules: [{mob: fox, zone: farm, count: 2}]\n", "items/bone.yaml": "name: Bone\n", "entities/dog/dog.yaml": "name: Dog\n"})
	third := second.plus(files{
		"releases/001-one.zip": zipOf(t, first), "releases/002-two.zip": zipOf(t, second),
		loader:                  "rules: [{mob: fox, room: grotto, count: 3}]\n",
		"entities/dog/dog.yaml": "name: Hound\nloadItems: [{item: pelt}]\n",
		"world.yaml":            first.edited(t, "world.yaml", "warrior: sword}", "warrior: axe}, bagSlots: 7"),
		"items/axe.yaml":        "name: Axe\ntype: weapon\n",
	})
	c, problems := mustLoadOver(t, third, files{"maps/cave.yaml": off, "items/pelt.yaml": off, "items/bone.yaml": "name: Mine\n", "items/axe.yaml": "name: Toy\n"})
	got := fmt.Sprint(c.Loaders["foxes"].Rules[0].Count, c.Entities["dog"].Name, c.World.Player.Weapons.Warrior, c.World.Player.BagSlots)
	if got != "2Dogsword7" || strings.Count(lines(problems), "kept as it was in release two") != 3 {
		t.Errorf("loaded %s:\n%s", got, lines(problems))
	}
}

// In the first release, any creature would do for the first quest.
func TestTheFirstQuestCanBeDoneWithoutGoats(t *testing.T) {
	today := filesOf(t, resources.FS)
	for _, host := range []files{
		{"loaders/goats.yaml": off},
		{"loaders/goats.yaml": off, "entities/goat/goat.yaml": off},
		{"entities/goat/goat.yaml": "tameable: false\n"},
	} {
		mustLoadOver(t, firstRelease(t), host)
		c, problems := mustLoadOver(t, today, host)
		if o := c.Quests["first_friend"].Objectives[1]; o.Type != content.ObjectiveTame || o.Mob != "" {
			t.Errorf("with %v the objective is %+v:\n%s", host, o, lines(problems))
		}
	}
}
