package load_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/formula"
)

const foxSheet, foxJSON = "entities/fox/fox.png", "entities/fox/fox.json"

// drawing is a sheet whose figures each hold their number, in their top left pixel.
type drawing struct{ *image.NRGBA }

func blankSheet(width, height int) drawing {
	return drawing{image.NewNRGBA(image.Rect(0, 0, width, height))}
}

func (d drawing) figure(r image.Rectangle, n int) {
	draw.Draw(d, r, image.NewUniform(color.NRGBA{R: 200, A: 255}), image.Point{}, draw.Src)
	d.SetNRGBA(r.Min.X, r.Min.Y, color.NRGBA{R: uint8(n >> 8), G: uint8(n), B: 255, A: 255})
}

func (d drawing) String() string {
	var b bytes.Buffer
	_ = png.Encode(&b, d.NRGBA)
	return b.String()
}

// figures has one in every cell, numbered in reading order.
func figures(columns, rows, width, height int) drawing {
	d := blankSheet(columns*width, rows*height)
	for n := range columns * rows {
		d.figure(image.Rect(width/8, height/8, width-width/8, height-1).Add(image.Pt(n%columns*width, n/columns*height)), n)
	}
	return d
}

func (d drawing) without(r image.Rectangle) drawing {
	draw.Draw(d, r, image.Transparent, image.Point{}, draw.Src)
	return d
}

func sheetOf(keys string, d drawing) files {
	return files{foxFile: "art:\n  size: 1\n  sheet: {" + keys + "}\n", foxSheet: d.String()}
}

func pixelsOf(t *testing.T, data []byte) image.Image {
	t.Helper()
	pixels, err := png.Decode(bytes.NewReader(data))
	testutil.Must(t, err)
	return pixels
}

// played reads the figures' numbers out of the atlas, for idle, walk and attack.
// The directions are down, left, right and up. A mirrored figure has a ' after it.
func played(t *testing.T, c *content.Catalog, a *content.Animation) (actions [3]string) {
	t.Helper()
	atlas := pixelsOf(t, c.Files[a.Atlas])
	for action, facing := range a.Clips {
		var ways []string
		for _, clip := range facing {
			var numbers []string
			for _, step := range clip {
				f := a.Frames[step.Frame]
				for x, mark := range map[int]string{f.X: "", f.X + f.W - 1: "'"} {
					if r, g, b, _ := atlas.At(x, f.Y).RGBA(); b > 0 {
						numbers = append(numbers, fmt.Sprint(r>>8<<8|g>>8, mark))
					}
				}
			}
			ways = append(ways, strings.Join(numbers, " "))
		}
		actions[action] = strings.Join(ways, "|")
	}
	return actions
}

func publicOf(t *testing.T, c *content.Catalog) (public content.Public) {
	t.Helper()
	root, all, err := c.Publish()
	testutil.Must(t, err)
	testutil.Must(t, json.Unmarshal(all[root], &public))
	return public
}

// tileOf returns how many of a sheet's pixels a client draws to a block.
func tileOf(t *testing.T, c *content.Catalog, art content.Art) float64 {
	t.Helper()
	return math.Round(float64(pixelsOf(t, c.Files[art.File]).Bounds().Dx())/(1.35*art.Size)*100) / 100
}

// aseprite exports a row of frames, 16 px a side. A tag is "name,from,to" and perhaps ",direction".
func aseprite(keys string, frames int, tags ...string) files {
	var listed, tagged []string
	for n := range frames {
		// In this order 10 comes before 2, so a reader that sorts the names goes wrong.
		listed = append(listed, fmt.Sprintf(`"fox %d.aseprite": {"frame": {"x": %d, "y": 0, "w": 16, "h": 16}, "rotated": false, "trimmed": false,
"spriteSourceSize": {"x": 0, "y": 0, "w": 16, "h": 16}, "sourceSize": {"w": 16, "h": 16}, "duration": %d}`, n, 16*n, 100+n))
	}
	for _, tag := range tags {
		p := strings.Split(tag+",forward", ",")
		tagged = append(tagged, fmt.Sprintf(`{"name": %q, "from": %s, "to": %s, "direction": %q, "color": "#000000ff"}`, p[0], p[1], p[2], p[3]))
	}
	f := sheetOf("layout: aseprite, "+keys, figures(frames, 1, 16, 16))
	f[foxJSON] = fmt.Sprintf(`{"frames": {%s}, "meta": {"size": {"w": %d, "h": 16}, "scale": "1", "frameTags": [%s]}}`, strings.Join(listed, ",\n"), 16*frames, strings.Join(tagged, ","))
	return f
}

func (f files) replacing(name, old, by string) files {
	return f.with(name, strings.Replace(f[name], old, by, 1))
}

func run(from, n int) string {
	var numbers []string
	for i := range n {
		numbers = append(numbers, fmt.Sprint(from+i))
	}
	return strings.Join(numbers, " ")
}

// lpcRows is what the rows up, left, down and right play.
func lpcRows(columns, row, from, n int) string {
	of := func(i int) string { return run((row+i)*columns+from, n) }
	return of(2) + "|" + of(1) + "|" + of(3) + "|" + of(0)
}

func TestEachLayoutPlaysTheRightFrames(t *testing.T) {
	const none = "|||"
	single := [3]string{"1|4|7|10", "0 1 2 1|3 4 5 4|6 7 8 7|9 10 11 10", none}
	xp := [3]string{"0|4|8|12", "0 1 2 3|4 5 6 7|8 9 10 11|12 13 14 15", none}
	sixth := [3]string{"52|64|76|88", "51 52 53 52|63 64 65 64|75 76 77 76|87 88 89 88", none}
	stands, walks, slashes := lpcRows(13, 8, 0, 1), lpcRows(13, 8, 1, 8), lpcRows(13, 12, 0, 6)

	keyed := blankSheet(288, 256)
	draw.Draw(keyed, keyed.Rect, image.NewUniform(color.NRGBA{G: 150, A: 255}), image.Point{}, draw.Src)
	draw.Draw(keyed, keyed.Rect, figures(12, 8, 24, 32), image.Point{}, draw.Over)
	undressed := figures(13, 54, 64, 64).without(image.Rect(0, 24*64+30, 64, 25*64))
	oversize := blankSheet(1152, 3456+768)
	draw.Draw(oversize, oversize.Rect, figures(13, 21, 64, 64), image.Point{}, draw.Src)
	draw.Draw(oversize, oversize.Rect.Add(image.Pt(0, 3456)), figures(6, 4, 192, 192), image.Point{}, draw.Src)
	spaced := blankSheet(2+16+3+16+2, 20)
	spaced.figure(image.Rect(2, 2, 18, 18), 0)
	spaced.figure(image.Rect(21, 2, 37, 18), 1)

	for name, test := range map[string]struct {
		files files
		want  [3]string
		tile  float64
	}{
		"RPG Maker MV, one":       {sheetOf("layout: rpgmaker", figures(3, 4, 48, 48)), single, 48},
		"RPG Maker VX, one":       {sheetOf("layout: rpgmaker", figures(3, 4, 32, 32)), single, 32},
		"RPG Maker, 16 px":        {sheetOf("layout: rpgmaker", figures(3, 4, 16, 16)), single, 16},
		"one as large as eight":   {sheetOf("layout: rpgmaker", figures(3, 4, 192, 96)), single, 48},
		"one as large as XP's":    {sheetOf("layout: rpgmaker", figures(3, 4, 64, 48)), single, 48},
		"XP":                      {sheetOf("layout: rpgmaker", figures(4, 4, 32, 48)), xp, 32},
		"XP, square":              {sheetOf("layout: rpgmaker", figures(4, 4, 48, 48)), xp, 32},
		"XP, 3 square frames too": {sheetOf("layout: rpgmaker", figures(4, 4, 48, 64)), xp, 32},
		"eight":                   {sheetOf("layout: rpgmaker, index: 5", figures(12, 8, 48, 48)), sixth, 48},
		"eight, the first":        {sheetOf("layout: rpgmaker, tile: 24", figures(12, 8, 32, 32)), [3]string{"1|13|25|37", "0 1 2 1|12 13 14 13|24 25 26 25|36 37 38 37", none}, 24},
		"eight on a flat colour":  {sheetOf("layout: rpgmaker, index: 5", keyed), sixth, 16},

		"LPC":                   {sheetOf("layout: lpc", figures(13, 21, 64, 64)), [3]string{stands, walks, slashes}, 32},
		"LPC, a bow":            {sheetOf("layout: lpc, attack: shoot", figures(13, 21, 64, 64)), [3]string{stands, walks, lpcRows(13, 16, 0, 13)}, 32},
		"LPC, expanded":         {sheetOf("layout: lpc, walk: run", figures(13, 54, 64, 64)), [3]string{lpcRows(13, 22, 0, 2), lpcRows(13, 38, 0, 8), slashes}, 32},
		"LPC, undressed idling": {sheetOf("layout: lpc", undressed), [3]string{stands, walks, slashes}, 32},
		"LPC, a long weapon":    {sheetOf("layout: lpc", oversize), [3]string{stands, walks, lpcRows(6, 0, 0, 6)}, 32},
		"LPC, walking alone":    {sheetOf("layout: lpc", figures(9, 4, 64, 64)), [3]string{lpcRows(9, 0, 0, 1), lpcRows(9, 0, 1, 8), none}, 32},

		"a strip":               {sheetOf("layout: grid", figures(3, 1, 16, 16)), [3]string{"|0'|0|", "|0' 1' 2'|0 1 2|", none}, 16},
		"four rows":             {sheetOf("layout: grid, width: 32", figures(4, 4, 32, 32)), xp, 32},
		"actions side by side":  {sheetOf("layout: grid, width: 16, directions: [up, left], idle: 0, walk: [1, 2], attack: 4-3", figures(5, 2, 16, 16)), [3]string{"|5|5'|0", "|6 7|6' 7'|1 2", "|9 8|9' 8'|4 3"}, 16},
		"actions in rows":       {sheetOf("layout: grid, width: 16, directions: right, idle: row 0, walk: row 1", figures(3, 2, 16, 16).without(image.Rect(32, 0, 48, 16))), [3]string{"|0' 1'|0 1|", "|3' 4' 5'|3 4 5|", none}, 16},
		"directions in columns": {sheetOf("layout: grid, width: 16, directions: down up left right, stride: 1", figures(4, 2, 16, 16)), [3]string{"0|2|3|1", "0 4|2 6|3 7|1 5", none}, 16},
		"margin and spacing":    {sheetOf("layout: grid, width: 16, margin: 2, spacing: 3", spaced), [3]string{"|0'|0|", "|0' 1'|0 1|", none}, 16},

		"tags as people write them": {
			aseprite("", 12, "Death,0,11", "run_down,0,0", "walk_down,1,2", "Walk Left,3,5,pingpong", "walkUp,6,7,reverse", "walk-up-left,0,0", "ATTACK_E,8,11,pingpong_reverse"),
			[3]string{"1|3|3'|7", "1 2|3 4 5 4|3' 4' 5' 4'|7 6", "|11' 10' 9' 8' 9' 10'|11 10 9 8 9 10|"}, 16,
		},
		"a side view":      {aseprite("", 4, "Idle,0,1", "Run,2,3"), [3]string{"|0' 1'|0 1|", "|2' 3'|2 3|", none}, 16},
		"facing left":      {aseprite("directions: left, walk: scuttle", 3, "idle,0,0", "walk,1,1", "Scuttle,2,2"), [3]string{"|0|0'|", "|2|2'|", none}, 16},
		"only directions":  {aseprite("", 3, "front,0,0", "back,1,1", "side,2,2"), [3]string{"0|2'|2|1", "0|2'|2|1", none}, 16},
		"one idle for all": {aseprite("", 3, "idle,0,0", "walk_down,1,1", "walkright,2,2"), [3]string{"0|0'|0|0", "1|2'|2|", none}, 16},
		"no tags":          {aseprite("", 2), [3]string{"|0' 1'|0 1|", "|0' 1'|0 1|", none}, 16},
	} {
		t.Run(name, func(t *testing.T) {
			c := mustLoad(t, test.files)
			art := publicOf(t, c).Entities["fox"].Art
			testutil.Equal(t, played(t, c, art.Animation), test.want)
			testutil.Equal(t, tileOf(t, c, art), test.tile, "pixels a block")
		})
	}
}

func TestTrimmedFramesKeepTheirPlacesAndTimes(t *testing.T) {
	d := blankSheet(20, 12)
	d.figure(image.Rect(0, 0, 10, 12), 0)
	d.figure(image.Rect(10, 0, 20, 9), 1)
	f := sheetOf("layout: aseprite", d).with(foxJSON, "\ufeff"+`{"frames": [
{"filename": "a", "frame": {"x": 0, "y": 0, "w": 10, "h": 12}, "trimmed": true, "spriteSourceSize": {"x": 11, "y": 18, "w": 10, "h": 12}, "sourceSize": {"w": 32, "h": 32}, "duration": 250},
{"filename": "b", "frame": {"x": 10, "y": 0, "w": 10, "h": 9}, "trimmed": true, "spriteSourceSize": {"x": 13, "y": 15, "w": 10, "h": 9}, "sourceSize": {"w": 32, "h": 32}, "duration": 40}]}`)
	a := mustLoad(t, f).Entities["fox"].Art.Animation
	for way, want := range map[content.Direction]image.Point{content.FacingRight: {2, -3}, content.FacingLeft: {-2, -3}} {
		clip := a.Clips[content.ActionIdle][way]
		first, second := a.Frames[clip[0].Frame], a.Frames[clip[1].Frame]
		testutil.Equal(t, image.Pt(second.Left-first.Left, second.Top-first.Top), want)
		testutil.Equal(t, []int{clip[0].Millis, clip[1].Millis}, []int{250, 40})
	}
	a = mustLoad(t, f.replacing(foxFile, "aseprite", "aseprite, fps: 4")).Entities["fox"].Art.Animation
	testutil.Equal(t, a.Clips[content.ActionIdle][content.FacingRight][1].Millis, 250)
}

func TestTheOrdinaryPictureOfASheetIsOneStandingFrame(t *testing.T) {
	whole := figures(12, 8, 48, 48)
	c := mustLoad(t, sheetOf("layout: rpgmaker", whole))
	still, want := pixelsOf(t, c.Files[c.Entities["fox"].Art.File]), blankSheet(48, 48)
	want.figure(image.Rect(6, 3, 42, 44), 1)
	if !bytes.Equal(still.(*image.NRGBA).Pix, want.Pix) {
		t.Errorf("the picture, of %v, is not frame 1 alone with its feet 58/64 of the way down", still.Bounds())
	}
	if c.Files[content.HashOf([]byte(whole.String()))] != nil {
		t.Error("the whole sheet is published")
	}
}

func TestMobsAndClassesBorrowASheet(t *testing.T) {
	c := mustLoad(t, sheetOf("layout: rpgmaker, index: 1", figures(12, 8, 32, 32)).
		with("entities/kit/kit.yaml", "name: Kit\nart: {from: fox, size: 0.5, tint: '#ff0000'}").
		with("entities/vixen/vixen.yaml", "name: Vixen\nart: {from: kit, sheet: {index: 0}}").
		with("players/mage.png", figures(9, 4, 64, 64).String()).
		with("world.yaml", "player:\n  classes:\n    warrior: {name: Fox Knight, description: Bites., art: {from: fox}}\n    mage: {art: {sheet: {layout: lpc}}}"))
	public := publicOf(t, c)
	kit, knight, mage := public.Entities["kit"].Art, public.Classes[formula.Warrior], public.Classes[formula.Mage]
	testutil.Equal(t, played(t, c, kit.Animation)[0], "4|16|28|40")
	testutil.Equal(t, []any{kit.Tint, tileOf(t, c, kit)}, []any{content.Color("#ff0000"), 64.0})
	testutil.Equal(t, played(t, c, public.Entities["vixen"].Art.Animation)[0], "1|13|25|37")
	testutil.Equal(t, played(t, c, knight.Art.Animation)[0], "4|16|28|40")
	testutil.Equal(t, played(t, c, mage.Art.Animation)[0], "18|9|27|0")
	testutil.Equal(t, public.PlayerArt[formula.Mage], mage.Art.File)
	testutil.Equal(t, []string{knight.Name, knight.Description, mage.Name, c.ClassNoun(formula.Warrior), public.ClassNoun(formula.Mage)},
		[]string{"Fox Knight", "Bites.", "Mage", "Fox Knight", "mage"})
}

func TestAReloadFollowsASheetsKeysAndJSON(t *testing.T) {
	cache, f := load.NewCache(smallGame().fs()), aseprite("", 3, "idle,0,0", "nap,2,2")
	idle := func() string {
		c, problems := cache.Catalog(f.fs(), "data")
		testutil.Empty(t, problems)
		return played(t, c, c.Entities["fox"].Art.Animation)[0]
	}
	testutil.Equal(t, idle(), "|0'|0|")
	f.replacing(foxJSON, `"from": 0, "to": 0`, `"from": 1, "to": 1`)
	testutil.Equal(t, idle(), "|1'|1|")
	f.replacing(foxFile, "aseprite,", "aseprite, idle: nap")
	testutil.Equal(t, idle(), "|2'|2|")
}

func TestMistakesInSheets(t *testing.T) {
	const keys, picture, export = "data/" + foxFile + ":3:", "data/" + foxSheet + ":1:1: ", "data/" + foxJSON + ":1:1: "
	small, two := figures(4, 4, 16, 16), func() files { return aseprite("", 2, "idle,0,1") }
	noJSON := two()
	delete(noJSON, foxJSON)
	expectEach(t, []mistake{
		{"an SVG", fox("art:\n  size: 1\n  sheet: {layout: lpc}"), keys, "needs the sheet as a PNG; add entities/fox/fox.png"},
		{"no layout", sheetOf("width: 16", small), keys, "art.sheet needs a layout"},
		{"a misspelt layout", sheetOf("layout: rpgmakr, index: 1", small), keys, `"rpgmaker"`},
		{"another layout's key", sheetOf("layout: lpc, index: 1", small), keys, "art.sheet.index: the layout lpc does not use this key"},
		{"a broken PNG", sheetOf("layout: lpc", small).with(foxSheet, small.String()[:60]), picture, "not a whole PNG"},
		{"a huge PNG", sheetOf("layout: grid", blankSheet(20000, 1)), picture, "the limit is 16384 a side"},
		{"a blank sheet", sheetOf("layout: rpgmaker", blankSheet(96, 128)), keys, "is blank"},
		{"not RPG Maker's", sheetOf("layout: rpgmaker", figures(5, 1, 10, 50)), keys, "50 × 50 px, which does not divide"},
		{"no such character", sheetOf("layout: rpgmaker, index: 2", figures(3, 4, 32, 32)), keys, "holds one character"},
		{"not LPC's", sheetOf("layout: lpc", small), keys, "64 × 64 px, but an LPC sheet is 832 × 1344"},
		{"no such attack", sheetOf("layout: lpc, attack: halfslash", figures(13, 21, 64, 64)), keys, `no "halfslash"; it has slash, thrust, shoot, spellcast`},
		{"no frame size", sheetOf("layout: grid", figures(3, 4, 16, 16)), keys, "give a frame's width and height"},
		{"a size that does not divide", sheetOf("layout: grid, width: 16, height: 24", small), keys, "height of 64 px does not divide into frames of 24 px"},
		{"no directions", sheetOf("layout: grid, width: 32", small), keys, "2 rows of frames; list the directions"},
		{"not a direction", sheetOf("layout: grid, width: 16, directions: down sideways", small), keys, `"sideways" is not a direction`},
		{"a frame outside", sheetOf("layout: grid, width: 16, walk: 2-4", small), keys, "frame 16, facing up, is outside the picture"},
		{"not frames", sheetOf("layout: grid, width: 16, walk: fast", small), keys, `"fast" is not a list of frames`},
		{"too many frames", sheetOf("layout: grid, width: 16, walk: 0-99999", small), keys, "limit of 64 frames"},
		{"no JSON", noJSON, keys, "needs entities/fox/fox.json"},
		{"broken JSON", two().with(foxJSON, "{\n\n oops}"), "data/" + foxJSON + ":3:", "not the JSON that Aseprite exports"},
		{"other JSON", two().with(foxJSON, "{}"), export, "lists no frames"},
		{"text for a number", two().replacing(foxJSON, `"x": 16`, `"x": "16"`), export, "in frame 1, "},
		{"a stale JSON", two().replacing(foxJSON, `"w": 32`, `"w": 48`), export, "a picture of 48 × 16 px, but the PNG is 32 × 16"},
		{"an exported frame outside", two().replacing(foxJSON, `"x": 16`, `"x": 17`), export, "frame 1, 16 × 16 px at 17, 0, is outside"},
		{"a rotated frame", two().replacing(foxJSON, `"rotated": false`, `"rotated": true`), export, "frame 0 is rotated"},
		{"a tag past the end", aseprite("", 2, "idle,0,2"), export, `"idle" runs from frame 0 to 2`},
		{"no such tag", aseprite("attack: peck", 2, "idle,0,1"), keys, `no tag "peck"; it has "idle"`},
		{"no known tag", aseprite("", 2, "a,0,0", "b,1,1"), keys, `it has "a", "b"`},
		{"a sheet with no keys", files{foxSheet: figures(3, 4, 32, 32).String()}, picture + "warning:", "set art.sheet to {layout: rpgmaker}"},
		{"a class's sheet with no keys", files{"players/mage.png": figures(9, 4, 64, 64).String()}, "data/players/mage.png:1:1: warning:", "set player.classes.mage.art.sheet to {layout: lpc}"},
		{"a long class name", files{"world.yaml": "player: {classes: {mage: {name: " + strings.Repeat("m", 21) + "}}}"}, "data/world.yaml:1:", "at most 20 characters"},
	})
	mustLoad(t, files{foxSheet: figures(1, 1, 96, 96).String()})
}
