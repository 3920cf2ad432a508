package load_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/terrain"
)

func TestAMapIsReadInBlocks(t *testing.T) {
	const o, l, T = terrain.None, terrain.Low, terrain.Tall
	rect := func(x0, y0, x1, y1 float64) gmath.Rect {
		return gmath.Rect{Min: gmath.Vec{X: x0, Y: y0}, Max: gmath.Vec{X: x1, Y: y1}}
	}
	want := &content.Map{
		ID: "field", Name: "Field", Width: 6, Height: 4,
		Grounds: []content.Ground{
			{Name: "grass", Color: "#00aa00", Surface: content.SurfaceGrass},
			{Name: "water", Color: "#0000ff", Surface: content.SurfacePlain, Obstacle: l},
		},
		Tiles: slices.Repeat([]uint8{0, 0, 0, 1, 0, 0}, 4),
		Obstacles: []terrain.Obstacle{
			o, o, o, l, o, o,
			o, o, o, l, o, o,
			o, o, o, l, o, o,
			o, T, T, l, o, o,
		},
		Props: []content.Prop{{Art: content.HashOf([]byte(svg + "\n")), At: gmath.Vec{X: 2, Y: 4}, Size: gmath.Vec{X: 2, Y: 3}}},
		Rooms: []content.Room{
			{ID: "west", Title: "West", Zone: "farm", Area: rect(0, 0, 3, 4)},
			{ID: "river", Title: "River", Area: rect(3, 0, 4, 4)},
			{ID: "east", Title: "East", Area: rect(4, 0, 6, 4)},
		},
		Portals: []content.Portal{{Area: rect(0, 3, 1, 4), To: "grotto"}},
		Spawn:   gmath.Vec{X: 0.5, Y: 0.5},
	}
	testutil.Equal(t, mustLoad(t, nil).Maps["field"], want)
}

func packed(t testing.TB, compression string, gids []uint32) string {
	t.Helper()
	var b bytes.Buffer
	encoder := base64.NewEncoder(base64.StdEncoding, &b)
	writers := []io.WriteCloser{encoder}
	switch compression {
	case "zlib":
		writers = []io.WriteCloser{zlib.NewWriter(encoder), encoder}
	case "gzip":
		writers = []io.WriteCloser{gzip.NewWriter(encoder), encoder}
	}
	testutil.Must(t, binary.Write(writers[0], binary.LittleEndian, gids))
	for _, w := range writers {
		testutil.Must(t, w.Close())
	}
	return fmt.Sprintf("<data encoding=\"base64\" compression=%q>\n   %s\n  </data>", compression, &b)
}

func TestMapsLoadHoweverTiledSavedThem(t *testing.T) {
	gids := slices.Repeat([]uint32{1, 1, 1, 2, 1, 1}, 4)
	layer := func(gid uint32) string {
		return `<layer name="under">` + packed(t, "", slices.Repeat([]uint32{gid}, 24)) + `</layer>`
	}
	bottomLeft := field(`gid="3" x="128"`, `gid="3" x="64"`)
	bottomLeft["maps/props.tsx"] = strings.Replace(propsTileset, ` objectalignment="bottom"`, "", 1)
	want := mustLoad(t, nil).Maps["field"]
	for name, overrides := range map[string]files{
		"base64":       field(fieldData, packed(t, "", gids)),
		"zlib":         field(fieldData, packed(t, "zlib", gids)),
		"gzip":         field(fieldData, packed(t, "gzip", gids)),
		"flipped gids": field(fieldData, packed(t, "", slices.Repeat([]uint32{1, 1 | 1<<31, 1 | 1<<30, 2 | 7<<29, 1, 1}, 4))),
		"empty tiles":  field("1,1,1,2,", "0,0,0,2,"),
		"embedded tilesets": field(
			`source="ground.tsx"/>`, `tilecount="2">`+groundTiles+`</tileset>`,
			`<tileset firstgid="3" source="props.tsx"/>`, strings.Replace(propsTileset, `name=`, `firstgid="3" name=`, 1)),
		"class":                    field(`type="room"`, `class="Room"`, `type="spawn"`, `class="spawn"`),
		"groups":                   field("<layer", "<group><group><layer", "</objectgroup>", "</objectgroup></group></group>"),
		"layer over a group":       field("<layer", "<group>"+layer(2)+"</group><layer"),
		"group over a layer":       field("<layer", layer(2)+"<group><layer", "</layer>", "</layer></group>"+layer(0)),
		"hidden layers":            field("<objectgroup", `<objectgroup visible="0"`),
		"offsets that cancel":      field("<objectgroup>", `<group offsetx="8.5"><objectgroup offsetx="-8.5">`, "</objectgroup>", "</objectgroup></group>"),
		"16 px tiles":              field(`"32"`, `"8"`, `"64"`, `"16"`, `"128"`, `"32"`, `"192"`, `"48"`, `"256"`, `"64"`),
		"room over the map's edge": field(`x="256" y="0" width="128"`, `x="256" y="0" width="999"`),
		"backslashes":              field(`"ground.tsx"`, `"..\maps\ground.tsx"`),
		"UTF-16":                   {"maps/field.tmx": utf16Of(binary.LittleEndian, "\ufeff"+strings.Replace(fieldMap, "UTF-8", "UTF-16", 1))},
		"default prop alignment":   bottomLeft,
	} {
		t.Run(name, func(t *testing.T) {
			testutil.Equal(t, mustLoad(t, overrides).Maps["field"], want)
		})
	}
}

func TestAPropKeepsItsFlipAndTakesItsPicturesSize(t *testing.T) {
	prop := mustLoad(t, field(`gid="3" x="128" y="256" width="128" height="192"`, `gid="2147483651" x="128" y="256"`)).Maps["field"].Props[0]
	if !prop.Flipped || prop.Size != (gmath.Vec{X: 1, Y: 2}) {
		t.Errorf("prop = %+v, want it flipped and 1 × 2", prop)
	}
}

func TestUnsupportedMapsAreRefusedByName(t *testing.T) {
	const at = "data/maps/field.tmx:"
	props := func(old, replacement string) files {
		return files{"maps/props.tsx": strings.Replace(propsTileset, old, replacement, 1)}
	}
	expectEach(t, []mistake{
		{"isometric", field("orthogonal", "isometric"), at + "2:1", "isometric"},
		{"too large", field(`width="6" height="4" tile`, `width="2049" height="4" tile`), at + "2:1", "1 to 2048"},
		{"oblong tiles", field(`tileheight="64"`, `tileheight="32"`), at + "2:1", "square"},
		{"cut short", files{"maps/field.tmx": fieldMap[:400]}, at + "10:", "not valid XML"},
		{"unknown compression", field(fieldData, packed(t, "lzma", nil)), at + "5:1", "lzma"},
		{"damaged zstd", field(fieldData, packed(t, "zstd", make([]uint32, 24))), at + "5:1", "damaged"},
		{"data that unpacks to too much", field(fieldData, packed(t, "zlib", make([]uint32, 1<<20))), at + "5:1", "6 × 4 tiles"},
		{"too few tiles", field("1,1</data>", "1</data>"), at + "5:1", "6 × 4 tiles"},
		{"negative tile", field("1,1</data>", "1,-1</data>"), at + "5:1", "CSV"},
		{"unknown tile", field("1,1</data>", "1,99</data>"), at + "5:1", "tile at 5, 3"},
		{"ground as a prop", field(`<object gid="3"`, `<object gid="1"`), at + "15:1", "tile layer"},
		{"moved layer", field("<layer", `<layer offsetx="5"`), at + "5:1: warning:", "offset"},
		{"tileset outside", field(`"ground.tsx"`, `"../../ground.tsx"`), at + "3:1", "leaves the content folder"},
		{"absolute tileset", field(`"ground.tsx"`, `"C:/art/ground.tsx"`), at + "3:1", "leaves the content folder"},
		{"missing tileset", field(`"ground.tsx"`, `"grond.tsx"`), at + "3:1", `did you mean "maps/ground.tsx"?`},
		{"picture outside", props("../props/hut.svg", "/art/hut.svg"), "data/maps/props.tsx:3:1", "leaves the content folder"},
		{"missing picture", props("hut.svg", "shed.svg"), "data/maps/props.tsx:3:1", "is missing"},
		{"unknown obstacle", props("tall", "tal"), "data/maps/props.tsx:2:37", `did you mean "tall"?`},
		{"misspelt property", props(`"obstacle"`, `"obstacel"`), "data/maps/props.tsx:2:37: warning:", `did you mean "obstacle"?`},
		{"another tool's property", props(`"obstacle"`, `"author"`), "data/maps/props.tsx:2:37: warning:", "author"},
		{"misspelt type", field(`"river" type="room"`, `"river" type="rom"`), at + "11:1: warning:", `did you mean "room"?`},
		{"no type", field(`"river" type="room"`, `"river"`), at + "11:1: warning:", "no type"},
		{"bad room name", field(`"river"`, `"The River"`), at + "11:1", `"the_river"`},
		{"rotated room", field(`"river"`, `"river" rotation="45"`), at + "11:1", "not rotated"},
		{"template", field(`"river"`, `"river" template="a.tx"`), at + "11:1", `template "maps/a.tx" is missing`},
		{"NaN", field(`gid="3" x="128"`, `gid="3" x="NaN"`), at + "15:1", "outside the map"},
	})
}

func stripes(kinds int) files {
	gids := make([]string, kinds)
	for i := range gids {
		gids[i] = fmt.Sprint(i + 1)
	}
	return files{"maps/stripes.tmx": fmt.Sprintf(`<map width="%d" height="1" tilewidth="1" tileheight="1"><tileset firstgid="1" tilecount="999"/>
<layer><data encoding="csv">%s</data></layer><objectgroup><object type="spawn" x="0.5" y="0.5"/></objectgroup></map>`, kinds, strings.Join(gids, ","))}
}

func TestAMapHoldsAtMost256Grounds(t *testing.T) {
	c, problems := loadWith(stripes(256))
	if c == nil || c.Maps["stripes"].Tiles[255] != 255 {
		t.Fatalf("256 grounds did not load:\n%s", lines(problems))
	}
	_, problems = loadWith(stripes(257))
	testutil.Contains(t, lines(problems), "data/maps/stripes.tmx:1:1: the map uses 257 kinds of ground; the limit is 256")
}

func TestContentWithNoPicturesLoadsWithWarnings(t *testing.T) {
	bare := stripes(1)
	bare["world.yaml"] = strings.NewReplacer("field", "stripes", "warrior: sword", "").Replace(smallGame()["world.yaml"])
	bare[foxFile] = "name: Fox"
	if c, problems := load.Catalog(bare.fs(), nil, ""); c == nil || len(problems) != 2 {
		t.Errorf("want warnings for the fox's art and the ground's colour, got:\n%s", lines(problems))
	}
}
