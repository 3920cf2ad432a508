package load_test

import (
	"image"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
	"github.com/wildbond/wildbond/shared/terrain"
)

// TestSmallMapsOnTheBundledTilesets loads each beside the bundled game.
func TestSmallMapsOnTheBundledTilesets(t *testing.T) {
	cache := load.NewCache(resources.FS)
	try := func(name string, others files, oldNew ...string) (*content.Map, string) {
		others["maps/"+name] = strings.NewReplacer(oldNew...).Replace(testutil.ReadFile(t, "testdata/mapcases", name))
		c, problems := cache.Catalog(others.fs(), "")
		if c == nil {
			return nil, lines(problems)
		}
		return c.Maps[content.MapID(strings.TrimSuffix(name, ".tmx"))], lines(problems)
	}
	clean := func(name string, others files, oldNew ...string) *content.Map {
		m, problems := try(name, others, oldNew...)
		if problems != "" {
			t.Fatalf("%s:\n%s", name, problems)
		}
		return m
	}
	blocked := func(m *content.Map) (blocks []image.Point) {
		for i, o := range m.Obstacles {
			if o != terrain.None {
				blocks = append(blocks, image.Pt(i%m.Width, i/m.Width))
			}
		}
		return blocks
	}

	m := clean("bit28.tmx", files{})
	testutil.Equal(t, m.Grounds[m.Tiles[0]].Name, "grass")

	testutil.Equal(t, blocked(clean("collision.tmx", files{})), []image.Point{{4, 3}})

	m = clean("tileoffset.tmx", files{})
	testutil.Equal(t, m.Props[0].At, gmath.Vec{X: 4.5, Y: 5})
	testutil.Equal(t, blocked(m), []image.Point{{4, 4}})

	m = clean("subrect.tmx", files{})
	testutil.Empty(t, m.Props)
	testutil.Equal(t, m.Art.Sprites[0].Frames[0].Area, image.Rect(0, 0, 104, 112))

	m = clean("no_tilecount.tmx", files{"maps/sheet.png": pngOf(t, 32, 16)})
	testutil.Equal(t, m.Art.Sprites[0].Frames[0].Area, image.Rect(16, 0, 32, 16))
	m, problems := try("no_tilecount.tmx", files{})
	testutil.Equal(t, len(m.Grounds), 2)
	testutil.Contains(t, problems, `warning: the picture "sheet.png" is missing`)

	m, problems = try("tint.tmx", files{})
	testutil.Equal(t, m.Grounds[m.Tiles[0]].Color, "#7a0000")
	testutil.Contains(t, problems, "parallax", "opacity")

	m, problems = try("other_tools_property.tmx", files{})
	testutil.Equal(t, []int{len(m.Rooms), strings.Count(problems, "warning: the game does not use the property")}, []int{1, 3})

	m, problems = try("tile_as_portal.tmx", files{})
	testutil.Equal(t, []int{len(m.Portals), len(m.Props)}, []int{1, 1})
	testutil.Contains(t, problems, `warning: this tile has the type portal but no property "to"`)
	m = clean("tile_as_portal.tmx", files{}, `height="224"/>`, `height="224">`+with("to", "wood_edge")+`</object>`)
	testutil.Equal(t, m.Portals[1], content.Portal{Area: gmath.Rect{Min: gmath.Vec{X: 2.875, Y: 0.5}, Max: gmath.Vec{X: 6.125, Y: 4}}, To: "wood_edge"})

	_, problems = try("json_map.tmj", files{})
	testutil.Contains(t, problems, "json_map.tmj:1:1: warning: the map is 0 × 0 tiles")
}
