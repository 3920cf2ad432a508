package load_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/terrain"
)

const caveInJSON = `{"type": "map", "width": 2, "height": 2, "tilewidth": 64, "tileheight": 64,
"tilesets": [{"firstgid": 1, "source": "ground.tsx"}], "layers": [{"type": "objectgroup", "objects": [
{"name": "grotto", "type": "room", "x": 0, "y": 0, "width": 128, "height": 128}, {"type": "spawn", "x": 32, "y": 32}]}]}`

func TestWhatTheFirstReleasePassedOverDoesNotStopAServer(t *testing.T) {
	const end, hut = "</map>", `<object gid="3" x="128" y="256" width="128" height="192"/>`
	want := mustLoad(t, files{}).Maps["field"]
	brokenLayer := field(end, `<imagelayer><image source="sketch.svg"/></imagelayer>`+end)
	brokenLayer["maps/sketch.svg"] = "<svg"
	shutRoom := field(end, `<objectgroup name="Collision"><object x="256" y="0" width="128" height="256"/></objectgroup>`+end)
	shutRoom["loaders/foxes.yaml"] = "rules: [{mob: fox, room: east}]"
	for name, c := range map[string]struct {
		own  files
		says string
	}{
		"shapes over the spawn point":  {field(end, `<objectgroup name="Collisions"><object x="0" y="0" width="64" height="64"/></objectgroup>`+end), "in an obstacle"},
		"a layer's property":           {field(fieldData, `<properties><property name="obstacle" value="low"/></properties>`+fieldData), "in an obstacle"},
		"shapes over a loader's room":  {shutRoom, "nowhere to stand"},
		"a prop that leads nowhere":    {field(hut, `<object gid="3" type="portal" x="128" y="256" width="128" height="192"><properties><property name="to" value="moon"/></properties></object>`), `"moon"`},
		"a broken image layer":         {brokenLayer, "not valid XML"},
		"a broken export":              {files{"maps/old.tmj": "{"}, "data/maps/old.tmj is left out"},
		"an export over a bundled map": {files{"maps/field.tmj": "{"}, "data/maps/field.tmj is left out"},
		"an export under another name": {files{"maps/a_copy.tmj": caveInJSON}, "data/maps/a_copy.tmj is left out"},
	} {
		t.Run(name, func(t *testing.T) {
			got, problems := loadWith(c.own)
			if got == nil || !slices.ContainsFunc(problems, load.Problem.Excused) {
				t.Fatalf("want it loaded with an excuse, got:\n%s", lines(problems))
			}
			testutil.Contains(t, lines(problems), c.says)
			testutil.Equal(t, len(got.Maps), 2)
			testutil.Equal(t, got.Maps["field"].Obstacles, want.Obstacles)
			testutil.Equal(t, got.Maps["field"].Portals, want.Portals)

			if packed, _ := load.NewCache(smallGame().fs()).Load(load.Stack{Packs: []load.Pack{{Files: c.own.fs(), Label: "pack"}}}); packed != nil {
				t.Error("it loaded as a pack")
			}
		})
	}
}

func TestASpawnPointOnATileThatCollidesIsExcused(t *testing.T) {
	own := files{"maps/sheet.png": pngOf(t, 8, 8), "maps/yard.tmx": `<map width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="8" tileheight="8" tilecount="1"><image source="sheet.png"/>
<tile id="0"><properties><property name="collides" value="true"/></properties></tile></tileset>
<layer><data encoding="csv">1</data></layer><objectgroup><object type="spawn" x="4" y="4"/></objectgroup></map>`}
	c, problems := loadWith(own)
	testutil.Contains(t, lines(problems), "warning: the spawn point", "data/maps/yard.tmx is read without collides")
	testutil.Equal(t, c.Maps["yard"].Obstacles, []terrain.Obstacle{terrain.None})
	testutil.Equal(t, len(c.Maps["yard"].Art.Sprites), 1)
}

func TestOnlyTheMapAtFaultIsLeftOut(t *testing.T) {
	c, problems := loadWith(files{"maps/old.tmj": "{", "maps/cave.tmj": caveInJSON, "maps/field.TMX": fieldMap, "maps/field.tmj": "{"})
	testutil.Equal(t, len(problems), 2, lines(problems))
	testutil.Contains(t, lines(problems), "mended, data/maps/old.tmj is left out\n", "field.TMX is here too")
	testutil.Equal(t, len(c.Maps), 2)
}

func TestALayersNameAloneDoesNotBlockPaintedGroundThatShows(t *testing.T) {
	for layer, want := range map[string]terrain.Obstacle{
		`name="Collision">`:             terrain.None,
		`name="Collision" visible="0">`: terrain.Tall,
		`><properties><property name="collision" value="true"/></properties>`: terrain.Tall,
	} {
		bridge := `<layer ` + layer + `<data encoding="csv">0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>`
		testutil.Equal(t, mustLoad(t, field("</layer>", "</layer>"+bridge)).Maps["field"].Obstacles[3], want, layer)
	}
}

func TestAMapWhosePropertiesWouldTrapPlayersIsAnOrdinaryOne(t *testing.T) {
	with := func(name string) string {
		return `<properties><property name="` + name + `" value="true"/></properties></map>`
	}
	acrossTheRiver := func(name string) files {
		return field("</map>", with(name), `type="spawn" x="32"`, `type="spawn" x="352"`)
	}
	for says, own := range map[string]files{
		"no way out":            cave("", "instanced"),
		"is the startMap":       field("</map>", with("instanced")),
		"is grounded":           acrossTheRiver("grounded"),
		"from its spawn point;": acrossTheRiver("indoor"),
	} {
		got, problems := loadWith(own)
		if got == nil || len(problems) != 1 || !problems[0].Excused() {
			t.Fatalf("want it loaded with an excuse, got:\n%s", lines(problems))
		}
		testutil.Contains(t, lines(problems), says, ".tmx is neither instanced nor grounded")
		for id := range got.Maps {
			testutil.Equal(t, got.RulesOf(id), content.MapRules{Map: id}, says)
		}
		if packed, _ := load.NewCache(smallGame().fs()).Load(load.Stack{Packs: []load.Pack{{Files: own.fs(), Label: "pack"}}}); packed != nil {
			t.Errorf("%s: it loaded as a pack", says)
		}
	}

	// A sound dungeon stays one beside another map's fault.
	own := acrossTheRiver("grounded")
	maps.Copy(own, cave(caveExit, "instanced"))
	got, _ := loadWith(own)
	testutil.Equal(t, got.RulesOf("cave").Instanced, true)
}

func TestAnotherToolsValueInAMapsPropertyIsLeftOutWithAWarning(t *testing.T) {
	for _, c := range [][2]string{{"capacity", "many"}, {"capacity", "-1"}, {"grounded", "earth"}, {"instanced", "3"}} {
		got, problems := loadWith(field("</map>", `<properties><property name="`+c[0]+`" value="`+c[1]+`"/></properties></map>`))
		testutil.Contains(t, lines(problems), "warning:", c[0])
		testutil.Equal(t, got.Capacity("field"), 0, c)
		testutil.Equal(t, got.RulesOf("field"), content.MapRules{Map: "field"}, c)
	}
}

func TestATilesRectangleOutsideItsPictureShowsThePicture(t *testing.T) {
	got, problems := loadWith(files{"maps/props.tsx": strings.Replace(propsTileset, `type="hut"`, `type="hut" x="500" width="64" height="128"`, 1), "maps/field.tmx": fieldMap})
	testutil.Contains(t, lines(problems), "warning: this tile's rectangle lies outside")
	testutil.Equal(t, len(got.Maps["field"].Art.Sprites), 1)
	testutil.Equal(t, got.Maps["field"].Obstacles, mustLoad(t, nil).Maps["field"].Obstacles)
}
