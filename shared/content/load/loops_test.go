package load_test

import (
	"fmt"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/oggfile/oggtest"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

func heardOn(c *content.Catalog, id content.MapID) string {
	return fmt.Sprint(c.Audio.Maps[id], "/", c.Audio.Day.Maps[id], "/", c.Audio.Night.Maps[id])
}

func TestAmbienceGoesByPlaceAndByNight(t *testing.T) {
	game := field(
		`infinite="0">`, `infinite="0"><properties><property name="music" value="day"/>`+
			`<property name="ambience" type="file" value="../ambience/birds.ogg"/><property name="nightAmbience" value="owls"/></properties>`,
		`width="128" height="256"/>`, `width="128" height="256"><properties><property name="ambience" value="none"/></properties></object>`,
	).and(files{"music/day.ogg": oggtest.Long, "ambience/birds.ogg": oggtest.Low, "ambience/owls.ogg": oggtest.High})
	c := mustLoad(t, game)
	testutil.Equal(t, heardOn(c, "field"), "day/birds/owls")
	testutil.Equal(t, []content.MusicID{c.Audio.Rooms["east"], c.Audio.Day.Rooms["east"], c.Audio.Night.Rooms["east"]}, []content.MusicID{"", "none", "none"})
	testutil.Equal(t, string(c.Files[c.Audio.Night.Tunes["owls"].File]) == oggtest.High, true)

	setting := func(entries string) files { return game.and(files{"world.yaml": "audio: {maps: [" + entries + "]}"}) }
	for keys, want := range map[string]string{
		"music: none": "none/birds/owls", "ambience: none": "day/none/none", "nightAmbience: birds": "day/birds/birds",
		"ambience: owls, nightAmbience: none": "day/owls/none",
	} {
		testutil.Equal(t, heardOn(mustLoad(t, setting("{map: field, "+keys+"}")), "field"), want, keys)
	}
	expectEach(t, []mistake{
		{"a typo", setting("{map: field, nightAmbience: owl}"), "data/world.yaml:1:29: warning:", `did you mean "owls"`},
		{"a tune for ambience", setting("{map: field, ambience: day}"), "data/world.yaml:1:29: warning:", "there is no ambience/day.ogg"},
		{"no such map", setting("{map: feld}"), "data/world.yaml:1:", `did you mean "field"`},
		{"twice", setting("{map: field}, {map: field}"), "data/world.yaml:1:", "in the list twice"},
		{"renamed", game.and(files{"ambience/owls.ogg": "ID3\x04"}), "data/ambience/owls.ogg:1:1: warning:", "MP3"},
	})
}

func TestEveryBundledMapIsHeardUnlessTheHostSaysOtherwise(t *testing.T) {
	cache := load.NewCache(resources.FS)
	with := func(own files) *content.Catalog {
		c, problems := cache.Catalog(own.fs(), "data")
		if c == nil || len(problems) > 0 {
			t.Fatal(lines(problems))
		}
		return c
	}
	c := with(files{"world.yaml": "audio: {maps: [{map: meadow, music: mine, ambience: fireside}]}", "music/mine.ogg": oggtest.Low, "music/glacier.ogg": oggtest.High})
	testutil.Equal(t, heardOn(c, "meadow"), "mine/fireside/fireside")
	testutil.Equal(t, c.Audio.Tunes[c.Audio.Maps["glacier"]].File, hashOf(oggtest.High))
	for id := range c.Maps {
		for _, channel := range []content.Loops{c.Audio.Loops, c.Audio.Day, c.Audio.Night} {
			if channel.Tunes[channel.Maps[id]].File == "" {
				t.Errorf("%s has only %s", id, heardOn(c, id))
			}
		}
	}

	c = with(files{"world.yaml": "bundled: false", "maps/meadow.tmx": blankMeadow})
	testutil.Equal(t, fmt.Sprint(c.Audio), fmt.Sprint(content.Audio{}))
}

const blankMeadow = `<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="64" tileheight="64" infinite="0">
<tileset firstgid="1" source="ground.tsx"/>
<layer id="1" name="ground" width="2" height="1"><data encoding="csv">1,1</data></layer>
<objectgroup id="2" name="places"><object id="1" type="spawn" x="32" y="32"><point/></object></objectgroup>
</map>`
