package load_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/oggfile/oggtest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

func hashOf(text string) content.Hash { return content.HashOf([]byte(text)) }

func (f files) and(more files) files {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func TestTheBrandComesFromKeysOrFromTheUIFolder(t *testing.T) {
	wide, small := pngOf(t, 30, 10), pngOf(t, 4, 4)
	c := mustLoad(t, files{"ui/logo.png": wide})
	testutil.Equal(t, c.Brand, content.Brand{Logo: hashOf(wide), Icon: hashOf(wide)})
	c = mustLoad(t, files{"world.yaml": "tagline: Hi\nicon: art/i.png\nbackdrop: ./sky.png", "art/i.png": small, "sky.png": wide})
	testutil.Equal(t, c.Brand, content.Brand{Tagline: "Hi", Logo: hashOf(small), Icon: hashOf(small), Backdrop: hashOf(wide)})
	testutil.Equal(t, string(c.Files[c.Brand.Backdrop]), wide)

	const at = "data/world.yaml:1:"
	expectEach(t, []mistake{
		{"missing", files{"world.yaml": "logo: ui/lgo.png", "ui/logo.png": wide}, at, `did you mean "ui/logo.png"`},
		{"outside", files{"world.yaml": "icon: ../icon.png"}, at, "outside the content folder"},
		{"a JPEG", files{"world.yaml": "backdrop: sky.jpg", "sky.jpg": ""}, at, "not an .svg or .png"},
		{"named and broken", files{"world.yaml": "logo: ui/logo.png", "ui/logo.png": "no"}, "data/ui/logo.png:1:1: this", "PNG"},
		{"only broken", files{"ui/logo.png": "no"}, "data/ui/logo.png:1:1: warning:", "PNG"},
		{"passed over", files{"world.yaml": "logo: a.png", "a.png": wide, "ui/logo.png": small}, "data/ui/logo.png:1:1: warning:", "the key logo"},
	})
}

func TestOnlyTheBundledWorldHasItsTagline(t *testing.T) {
	bundled := smallGame()
	bundled["world.yaml"] += "tagline: Ours\n"
	own := files{"maps/field.tmx": fieldMap, "maps/cave.tmx": caveMap}
	for world, want := range map[string]string{"name: A": "Ours", `tagline: ""`: "", "bundled: false\nstartMap: field": ""} {
		c, problems := load.Catalog(bundled.fs(), own.and(files{"world.yaml": world}).fs(), "data")
		if c == nil || c.Brand.Tagline != want {
			t.Errorf("%q does not give %q: %s", world, want, lines(problems))
		}
	}
}

func TestTheBundledWelcomeTakesTheHostsName(t *testing.T) {
	for world, want := range map[string]string{"name: Emberfall": "Welcome to Emberfall.", "name: Emberfall\nwelcome: Not Wildbond": "Not Wildbond"} {
		c, problems := load.Catalog(resources.FS, files{"world.yaml": world}.fs(), "data")
		if c == nil || !strings.HasPrefix(c.World.Welcome, want) {
			t.Errorf("%q does not give %q: %s", world, want, lines(problems))
		}
	}
}

// fieldPlaying sets the music of the field, and of its east room.
func fieldPlaying(onMap, inRoom string) files {
	property := func(value string) string {
		return `<properties><property name="music" value="` + value + `"/></properties>`
	}
	return field(`infinite="0">`, `infinite="0">`+property(onMap), `width="128" height="256"/>`, `width="128" height="256">`+property(inRoom)+`</object>`)
}

func TestMapsAndRoomsNameTunes(t *testing.T) {
	c := mustLoad(t, fieldPlaying("../music/day.ogg", "none").and(files{"music/day.ogg": oggtest.Long, "sounds/hit.ogg": oggtest.Low}))
	testutil.Equal(t, fmt.Sprint(c.Audio), fmt.Sprint(content.Audio{Loops: content.Loops{
		Tunes: map[content.MusicID]content.Tune{"day": {File: hashOf(oggtest.Long), Seconds: 11}},
		Maps:  map[content.MapID]content.MusicID{"field": "day"}, Rooms: map[content.RoomID]content.MusicID{"east": "none"},
	}, Sounds: map[content.SoundID]content.Hash{"hit": hashOf(oggtest.Low)}}))
	_, published, err := c.Publish()
	testutil.Must(t, err)
	testutil.Equal(t, string(published[hashOf(oggtest.Long)]) == oggtest.Long, true)

	day := files{"music/day.ogg": oggtest.Low}
	expectEach(t, []mistake{
		{"a typo", fieldPlaying("day", "dya").and(day), "data/maps/field.tmx:12:1: warning:", `did you mean "day"`},
		{"missing twice", fieldPlaying("day", "day"), "data/maps/field.tmx:2:1: warning:", "there is no music/day.ogg"},
		{"another game's", fieldPlaying("", "Town Theme.mp3"), "data/maps/field.tmx:12:1: warning:", "not a valid id"},
		{"renamed", fieldPlaying("day", "").and(files{"music/day.ogg": "ID3\x04"}), "data/music/day.ogg:1:1: warning:", "MP3"},
		{"a long effect", files{"sounds/hit.ogg": oggtest.Long}, "data/sounds/hit.ogg:1:1: warning:", "limit is 10 s"},
	})
}

func TestAFileThatNothingReadsGetsAWarning(t *testing.T) {
	many := files{}
	for i := range 200 {
		many[fmt.Sprintf("art/%03d.png", i)] = "x"
	}
	stray := func(name, text, says string) mistake {
		return mistake{name, files{name: text}, "data/" + name + ":1:1: warning: nothing uses", says}
	}
	expectEach(t, []mistake{
		stray("music/x.ogg", oggtest.Low, "the custom property music"),
		stray("ambience/x.ogg", oggtest.Low, "the custom property ambience"),
		stray("music/My Song.ogg", oggtest.Low, "lower-case"),
		stray("music/none.ogg", oggtest.Low, "silence"),
		stray("music/x.mp3", "", "only Ogg Vorbis"),
		stray("audio/x.ogg", oggtest.Low, "belongs at music/<id>.ogg"),
		stray("sounds/hitt.ogg", oggtest.Low, "rename it to sounds/hit.ogg"),
		stray("sounds/explosion.ogg", oggtest.Low, "hit, crit"),
		stray("logo.png", "", "ui/logo.svg or .png"),
		stray("ui/favicon.ico", "", "ui/icon.svg or .png"),
		stray("items/sword.jpg", "", "items/sword.svg or .png"),
		stray("items/note.png", "", "the name of the definition"),
		stray("maps/town.json", "{}", "maps/<id>.tmj"),
		stray("items/gem.json", "{}", ".yaml"),
		stray("game.exe", "", "the game reads"),
		{"one line for a cause", many, "data/art/000.png:1:1: warning:", "art/001.png or 198 more"},
	})
}

func TestWhatPeopleRightlyKeepGetsNoWarning(t *testing.T) {
	kept := fieldPlaying("day", "").and(files{
		"README.md": "", "LICENSE": "", "art/CREDITS.csv": "", "game.tiled-project": "", "game.tiled-session": "", "entities/fox/fox.aseprite": "",
		"ui/logo.xcf": "", "schemas/items.json": "", "music/day.ogg": oggtest.Low, "music/day.wav": "", ".drafts/a.png": "",
		"maps/later.tsx": `<tileset><image source="../art/a &amp; b.png"/></tileset>`, "art/a & b.png": "",
		"maps/later.tsj": `{"image": "..\/art\/c.png"}`, "art/c.png": "",
		"items/pelt.yaml": "disabled: true", "items/pelt.svg": svg, "props/spare.svg": svg,
		"maps/props.tsx": strings.Replace(propsTileset, "hut.svg", "shed.svg", 1), "props/shed.svg": svg,
	})
	cache := load.NewCache(smallGame().and(files{"props/spare.svg": svg}).fs())
	for _, reading := range []string{"cold", "cached"} {
		_, problems := cache.Catalog(kept.fs(), "data")
		testutil.Equal(t, lines(problems), "", reading)
	}
}
