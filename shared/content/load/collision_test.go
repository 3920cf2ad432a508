package load_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/internal/tilemap"
	"github.com/wildbond/wildbond/shared/content"
)

const (
	// yardTiles has the tiles 1 plain, 2 a wall, 3 water, 4 a bridge, 5 a shape on its left half, 6 another tool's, and 9 a post.
	yardTiles = `<tileset firstgid="1" tilewidth="16" tileheight="16" margin="2" spacing="1"><image source="art/sheet.png"/>
<tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
<tile id="2"><properties><property name="Obstacle" value="low"/></properties></tile>
<tile id="3"><properties><property name="obstacle" value="none"/></properties></tile>
<tile id="4"><objectgroup><object x="0" y="0" width="8" height="16"/></objectgroup></tile>
<tile id="5"><properties><property name="collides" type="bool" value="false"/></properties></tile>
</tileset>
<tileset firstgid="9"><tile id="0"><image width="20" height="30" source="art/post.png"/></tile>
<tile id="1"><image width="40" height="12" source="art/bench.png"/><objectgroup><object x="0" y="8" width="20" height="3"/></objectgroup></tile></tileset>
<tileset firstgid="20" source="ground.tsx"/>`

	shapesMap = `<map width="6" height="3" tilewidth="16" tileheight="16">` + yardTiles + `
<layer><data encoding="csv">1,2,3,4,5,6,1,1,1,1,9,10,20,21,1,1,1,1</data></layer>
<objectgroup name="collision"><object x="40" y="20"><polygon points="0,0 30,0 0,16"/></object><object template="a.tx" x="60" y="40"/></objectgroup>
<objectgroup><object type="spawn" x="8" y="8"/></objectgroup></map>`
)

// yard returns files with a map of 6 × 2 tiles, whose top left must stay open.
func yard(t *testing.T, layers ...string) files {
	t.Helper()
	all := tiledFiles(t)
	return files{
		"maps/art/sheet.png": all["maps/art/sheet.png"], "maps/art/post.png": all["maps/art/post.png"], "maps/art/bench.png": all["maps/art/bench.png"],
		"maps/yard.tmx": `<map width="6" height="2" tilewidth="16" tileheight="16">` + yardTiles + "\n" + strings.Join(layers, "\n") +
			"\n" + `<objectgroup><object type="spawn" x="8" y="8"/></objectgroup></map>`,
	}
}

// southRow returns a tile layer with tiles on its second row only. inner follows its name.
func southRow(inner string, gids ...uint32) string {
	row := strings.Trim(strings.Join(strings.Fields(fmt.Sprint(append(gids, make([]uint32, 6-len(gids))...))), ","), "[]")
	return "<layer " + inner + `<data encoding="csv">0,0,0,0,0,0,` + row + "</data></layer>"
}

func with(name, value string) string {
	return fmt.Sprintf(`<properties><property name=%q value=%q/></properties>`, name, value)
}

// chart writes obstacles as . for none, ~ low, # tall and X cliff.
func chart(m *content.Map) string {
	var b strings.Builder
	for i, o := range m.Obstacles {
		if i > 0 && i%m.Width == 0 {
			b.WriteByte(' ')
		}
		b.WriteByte(".~#X"[o])
	}
	return b.String()
}

func TestWhatBlocksTheWay(t *testing.T) {
	const flipped = 1 << 31
	objects := func(inner string) string { return "<objectgroup " + inner + "</objectgroup>" }
	for name, c := range map[string]struct {
		layers []string
		want   string
	}{
		"properties and shapes":        {[]string{southRow(">", 1, 2, 3, 4, 5, 6)}, "...... .#~.#."},
		"a plain tile over a wall":     {[]string{southRow(">", 2, 2), southRow(">", 1, 6)}, "...... ##...."},
		"land and a lily over the sea": {[]string{southRow(">", 3, 3, 3), southRow(">", 0, 1, 7)}, "...... ~.~..."},
		"a bridge":                     {[]string{southRow(">", 3, 3, 3), southRow(">", 0, 4)}, "...... ~.~..."},
		"a bridge as a layer":          {[]string{southRow(">"+with("obstacle", "low"), 1, 1, 1), southRow(">"+with("obstacle", "none"), 0, 1)}, "...... ~.~..."},
		"a tile over painted water":    {[]string{southRow(">", 21, 21, 21), southRow(">", 0, 1, 7)}, "...... ~.~..."},
		"painted over a wall":          {[]string{southRow(">", 2, 2), southRow(">", 20)}, "...... .#...."},
		"a layer by its name":          {[]string{southRow(`name="Collisions" visible="0">`, 0, 1, 3), southRow(">", 4, 4, 4)}, "...... .#~..."},
		"a layer by its property":      {[]string{southRow(">"+with("collides", "true"), 1), southRow(`name="collision">`+with("collision", "false"), 0, 1)}, "...... #....."},
		"a layer in a group":           {[]string{"<group>" + with("obstacle", "cliff") + southRow(">", 0, 1) + "</group>"}, "...... .X...."},
		"a moved layer":                {[]string{southRow(`offsetx="15" offsety="-16">`, 0, 2)}, "..#... ......"},
		"a thin shape, flipped":        {[]string{southRow(">", 10, 0, 0, 10|flipped)}, "...... #...##"},
		"a rectangle":                  {[]string{objects(`name="Collision"><object x="30" y="2" width="36" height="13"/>`)}, "..##.. ......"},
		"a thin wall":                  {[]string{objects(`><object type="collision" x="16" y="20" width="64" height="2"/>`)}, "...... .####."},
		"a turned wall":                {[]string{objects(`><object type="collision" x="48" y="0" width="32" height="16" rotation="90"/>`)}, "..#... ..#..."},
		"an ellipse":                   {[]string{objects(`><object x="32" width="64" height="32">` + with("obstacle", "low") + `<ellipse/></object>`)}, "..~~~~ ..~~~~"},
		"a polygon":                    {[]string{objects(`name="collision"><object x="96" y="32"><polygon points="0,0 -64,0 0,-32"/></object>`)}, ".....# ...###"},
		"a line":                       {[]string{objects(`name="collision"><object x="24" y="24"><polyline points="0,0 32,0 32,-16"/></object>`)}, "...#.. .###.."},
		"a tile that collides":         {[]string{objects(`><object gid="2" x="32" y="32" width="32" height="32"/>`)}, "..##.. ..##.."},
		"a placed tile's property":     {[]string{objects(`><object gid="9" x="30" y="32">` + with("obstacle", "low") + `</object>`)}, "...... ..~..."},
	} {
		t.Run(name, func(t *testing.T) {
			loaded, problems := loadWith(yard(t, c.layers...))
			if loaded == nil {
				t.Fatal(lines(problems))
			}
			testutil.Equal(t, chart(loaded.Maps["yard"]), c.want)
		})
	}
}

func TestAnInfiniteMapStartsAtItsFirstChunkAndEndsWithItsTiles(t *testing.T) {
	all := tiledFiles(t)
	m := mustLoad(t, files{
		"maps/art/tiny.bmp": all["maps/art/tiny.bmp"],
		"maps/infinite.tmx": playable(all["maps/infinite.tmx"]),
	}).Maps["infinite"]
	testutil.Equal(t, []float64{float64(m.Width), float64(m.Height), m.Spawn.X, m.Spawn.Y}, []float64{32, 32, 17.5, 16.5})
	testutil.Equal(t, chart(m)[:32], "X....X....X....XXXXXXXXXXXXXXXXX")
}

func TestNobodyFliesIndoors(t *testing.T) {
	c := mustLoad(t, field(`infinite="0">`, `infinite="0">`+with("indoor", "true")))
	testutil.Equal(t, c.RulesOf("field").Grounded, true)
}

func TestWhichTilesHideACharacter(t *testing.T) {
	c, problems := loadWith(yard(t,
		southRow(">", 9), southRow(">", 1, 9), southRow(">"+with("flat", "true"), 0, 0, 9),
		southRow(`name="Above Player">`, 1), southRow(`name="roof">`+with("above", "false"), 1), "<group>"+with("above", "true")+southRow(">", 1)+"</group>"))
	if c == nil {
		t.Fatal(lines(problems))
	}
	var got []string
	art := c.Maps["yard"].Art
	for _, l := range art.Layers {
		got = append(got, placeOf(l, art.Sprites[l.Cells[len(l.Cells)-1]-1]))
	}
	testutil.Equal(t, got, []string{"flat", "stands", "flat", "above", "flat", "above"})
}

func placeOf(l tilemap.Layer, s tilemap.Sprite) string {
	switch {
	case l.Above:
		return "above"
	case s.Stands:
		return "stands"
	}
	return "flat"
}

func TestOtherToolsGetOneWarningForEachCause(t *testing.T) {
	var objects strings.Builder
	for i := range 197 {
		fmt.Fprintf(&objects, `<object name="o%d" x="1"/><object type="Trigger" x="1"/><object gid="1" y="16">%s</object>`+"\n", i, with("note", "x"))
	}
	own := yard(t, southRow(">"+with("collision", "walls"), 1), "<objectgroup>"+objects.String()+"</objectgroup>")
	own["maps/yard.tmx"] = strings.Replace(own["maps/yard.tmx"], `<tile id="1"><properties>`,
		`<tile id="0">`+with("color", "red")+`</tile><tile id="1"><properties>`, 1)
	c, problems := loadWith(own)
	got := lines(problems)
	if c == nil || strings.Count(got, "yard.tmx") != 5 || strings.Count(got, "(and 196 more like it)") != 3 {
		t.Errorf("want the map with five warnings, got:\n%s", got)
	}
	testutil.Contains(t, got, `"o0" has no type`, `the type "Trigger"`, `the property "note"`, `the property "color"`, `collision: `)
}

func TestAClientThatDrawsNoTilesGetsTheirColoursAndSeesTheWalls(t *testing.T) {
	c, _ := loadWith(yard(t, southRow(">", 1, 2)))
	m := c.Maps["yard"]
	open, wall := m.Grounds[m.Tiles[6]], m.Grounds[m.Tiles[7]]
	if m.Painted() || open.Color == wall.Color || open.Color == m.Grounds[m.Tiles[0]].Color || open.EdgeColor != "" || wall.EdgeColor == "" {
		t.Errorf("the grounds are %+v", m.Grounds)
	}
	c, _ = loadWith(yard(t, southRow(">", 20, 2)))
	text, _, err := c.Maps["yard"].JSON()
	testutil.Must(t, err)
	testutil.Contains(t, string(text), `"name":"footprint"`)
}

func TestAMissingSheetIsOneWarningAndGreyGround(t *testing.T) {
	own := yard(t, southRow(">", 1, 2, 3))
	own["maps/yard.tmx"] = strings.Replace(own["maps/yard.tmx"], `margin="2"`, `tilecount="8"`, 1)
	delete(own, "maps/art/sheet.png")
	c, problems := loadWith(own)
	testutil.Contains(t, lines(problems), `yard.tmx:1:`, `warning: the picture "art/sheet.png" is missing, so its tiles are drawn grey`)
	testutil.Equal(t, strings.Count(lines(problems), "yard.tmx"), 1)
	testutil.Equal(t, chart(c.Maps["yard"]), "...... .#~...")
}

func TestAMapInJSONOverridesOneInXMLButNotBesideIt(t *testing.T) {
	const cave = `{"type": "map", "width": 3, "height": 2, "tilewidth": 64, "tileheight": 64,
 "properties": [{"name": "name", "type": "string", "value": "Deep"}, {"name": "indoor", "type": "bool", "value": true}],
 "tilesets": [{"firstgid": 1, "source": "ground.tsx"}],
 "layers": [{"type": "objectgroup", "objects": [
  {"name": "grotto", "type": "room", "x": 0, "y": 0, "width": 128, "height": 128},
  {"type": "collision", "x": 128, "y": 0, "polygon": [{"x": 0, "y": 0}, {"x": 64, "y": 0}, {"x": 64, "y": 64}]},
  {"class": "spawn", "x": 32, "y": 32, "point": true}]}]}`
	m := mustLoad(t, files{"maps/cave.tmj": cave}).Maps["cave"]
	if m.Name != "Deep" || !m.Grounded || chart(m) != "..# ..." {
		t.Errorf("the map is %+v", m)
	}
	const at = "data/maps/cave.tmj:"
	expectEach(t, []mistake{
		{"both", files{"maps/cave.tmj": "{", "maps/cave.tmx": caveMap}, at + "1:1: warning:", "cave.tmx is here too"},
		{"cut short", files{"maps/cave.tmj": cave[:300]}, at + "4:46: warning:", "not valid JSON"},
		{"a tileset", files{"maps/cave.tmj": `{"type": "tileset"}`}, at + "1:1: warning:", "expected a map"},
		{"nested", files{"maps/cave.tmj": `{"a":` + strings.Repeat("[", 1e5)}, at + "1:69: warning:", "64 deep"},
		{"a mistake's line", files{"maps/cave.tmj": strings.Replace(cave, `"grotto"`, `"The Grotto"`, 1)}, at + "5:3: warning:", "the_grotto"},
		{"elsewhere", files{"maps/old/cave.tmj": cave}, "data/maps/old/cave.tmj:1:1: warning:", "belongs at maps/cave.tmj"},
	})
}
