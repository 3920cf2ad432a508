package load_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// files maps paths to their text.
type files map[string]string

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

const (
	svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="9"/></svg>`

	groundTiles = `<tile id="0" type="grass"><properties><property name="color" type="color" value="#ff00aa00"/><property name="surface" value="grass"/></properties></tile>
<tile id="1" type="water"><properties><property name="color" type="color" value="#ff0000ff"/><property name="obstacle" value="low"/></properties></tile>
`
	propsTileset = `<tileset name="props" tilewidth="64" tileheight="128" tilecount="1" objectalignment="bottom">
<tile id="0" type="hut"><properties><property name="obstacle" value="tall"/><property name="footprintWidth" type="int" value="2"/></properties>
<image width="64" height="128" source="../props/hut.svg"/></tile>
</tileset>`

	// A river parts the west room from the east one.
	fieldData = `<data encoding="csv">1,1,1,2,1,1,
1,1,1,2,1,1,
1,1,1,2,1,1,
1,1,1,2,1,1</data>`

	fieldMap = `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="6" height="4" tilewidth="64" tileheight="64" infinite="0">
<tileset firstgid="1" source="ground.tsx"/>
<tileset firstgid="3" source="props.tsx"/>
<layer name="ground" width="6" height="4">` + fieldData + `</layer>
<objectgroup>
<object name="west" type="room" x="0" y="0" width="192" height="256"><properties><property name="zone" value="farm"/></properties></object>
<object name="river" type="room" x="192" y="0" width="64" height="256"/>
<object name="east" type="room" x="256" y="0" width="128" height="256"/>
<object type="spawn" x="32" y="32"><point/></object>
<object type="portal" x="0" y="192" width="64" height="64"><properties><property name="to" value="grotto"/></properties></object>
<object gid="3" x="128" y="256" width="128" height="192"/>
</objectgroup>
</map>`

	caveMap = `<map width="2" height="2" tilewidth="64" tileheight="64">
<tileset firstgid="1" source="ground.tsx"/>
<objectgroup>
<object name="grotto" type="room" x="0" y="0" width="128" height="128"/>
<object type="spawn" x="32" y="32"/>
</objectgroup>
</map>`
)

// smallGame loads with no problems.
func smallGame() files {
	return files{
		"world.yaml": `name: Test
startMap: field
levelXp: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]
taming: {range: 4, skillCap: 0.25}
player: {weapons: {warrior: sword}, healthMultipliers: [1, 2, 3]}
`,
		"entities/fox/fox.yaml":  "name: Fox\nlevel: 4\nkeywords: [fox, red]\nart: {size: 0.8}\n",
		"entities/fox/fox.svg":   svg,
		"species/ember_fox.yaml": "name: Ember Fox\nentity: fox\n",
		"wild_spawns/fox.yaml":   "mob: fox\nspecies: ember_fox\nmaxLevel: 10\n",
		"items/fox_charm.yaml":   "name: Charm\ntype: pet\npetDefinition: ember_fox\n",
		"items/sword.yaml":       "name: Sword\ntype: weapon\n",
		"items/pelt.yaml":        "name: Pelt\n",
		"loaders/foxes.yaml":     "rules:\n  - {mob: fox, zone: farm}\n",
		"maps/field.tmx":         fieldMap,
		"maps/cave.tmx":          caveMap,
		"maps/ground.tsx":        `<tileset name="ground" tilewidth="64" tileheight="64" tilecount="2">` + "\n" + groundTiles + `</tileset>`,
		"maps/props.tsx":         propsTileset,
		"props/hut.svg":          svg + "\n",
	}
}

func loadWith(overrides files) (*content.Catalog, load.Problems) {
	return load.Catalog(smallGame().fs(), overrides.fs(), "data")
}

// mustLoad allows no warnings either.
func mustLoad(t *testing.T, overrides files) *content.Catalog {
	t.Helper()
	c, problems := loadWith(overrides)
	if len(problems) > 0 {
		t.Fatalf("unexpected problems:\n%s", lines(problems))
	}
	return c
}

func lines(problems load.Problems) string {
	var b strings.Builder
	for _, p := range problems {
		fmt.Fprintln(&b, p)
	}
	return b.String()
}

// mistake is an override that causes exactly one problem.
type mistake struct {
	name      string
	overrides files
	// at starts the problem's line, and says is in it.
	at, says string
}

func expectEach(t *testing.T, mistakes []mistake) {
	t.Helper()
	for _, m := range mistakes {
		t.Run(m.name, func(t *testing.T) {
			c, problems := loadWith(m.overrides)
			if got := lines(problems); len(problems) != 1 || !strings.HasPrefix(got, m.at) || !strings.Contains(got, m.says) {
				t.Fatalf("want one problem at %q that says %q, got:\n%s", m.at, m.says, got)
			}
			if wantLoaded := strings.Contains(m.at, "warning:"); (c != nil) != wantLoaded {
				t.Errorf("loaded = %t, want %t: %s", c != nil, wantLoaded, problems[0])
			}
		})
	}
}

const foxFile = "entities/fox/fox.yaml"

func fox(text string) files { return files{foxFile: text} }

// field overrides the field map with each old text replaced by the new one after it.
func field(oldNew ...string) files {
	return files{"maps/field.tmx": strings.NewReplacer(oldNew...).Replace(fieldMap)}
}

func pngOf(t *testing.T, width, height int) string {
	t.Helper()
	var b bytes.Buffer
	testutil.Must(t, png.Encode(&b, image.NewGray(image.Rect(0, 0, width, height))))
	return b.String()
}
