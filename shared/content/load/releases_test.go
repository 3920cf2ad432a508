package load_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/lafriks/go-tiled"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content/load"
)

func zipOf(t *testing.T, f files) string {
	t.Helper()
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for name, text := range f {
		entry, err := w.CreateHeader(&zip.FileHeader{Name: name})
		if err == nil {
			_, err = entry.Write([]byte(text))
		}
		testutil.Must(t, err)
	}
	testutil.Must(t, w.Close())
	return b.String()
}

func unzip(t *testing.T, data string) files {
	t.Helper()
	r, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	testutil.Must(t, err)
	return filesOf(t, r)
}

func firstRelease(t *testing.T) files {
	t.Helper()
	return unzip(t, filesOf(t, resources.FS)["releases/001-adce7cb.zip"])
}

// breaches lists what a bundle has done to a release's content that the loader
// cannot make up for, each with its remedy.
func breaches(t *testing.T, bundle, released files) (found []string) {
	breach := func(format string, args ...any) { found = append(found, fmt.Sprintf(format, args...)) }
	names := slices.Collect(maps.Keys(bundle))
	for name, text := range released {
		if !slices.ContainsFunc(names, func(other string) bool { return other == name || load.SameSlot(other, name) }) {
			breach("%s is gone, and hosts may name or override it: put it back, even if nothing bundled uses it", name)
		} else if path.Ext(name) == ".tsx" {
			now := tilesOf(t, bundle[name])
			for id, tile := range tilesOf(t, text) {
				if tile != now[id] {
					breach("tile %d of %s has changed, and hosts' maps use it: put it back, and add a tile with a new number", id, name)
				}
			}
		}
	}

	before, problems := load.Catalog(released.fs(), nil, "")
	now, _ := load.Catalog(bundle.fs(), nil, "")
	if before == nil || now == nil {
		breach("the release's content and today's must both load: make the new check a warning, or mend the bundle\n%s", lines(problems))
		return found
	}
	for _, m := range before.Maps {
		for _, old := range m.Rooms {
			if room, on := now.Room(old.ID); room == nil || on.ID != m.ID || room.Zone != old.Zone {
				breach("the room %q has left the map %q or the zone %q, and hosts may name it there: put it back", old.ID, m.ID, old.Zone)
			}
		}
	}

	// This host has disabled all that was released, and had a use for every later id.
	host := blankHost(bundle)
	for name, text := range host {
		if _, was := released[name]; text == off && !was && !strings.HasPrefix(name, "maps/") {
			host[name] = off + "name: Mine\n"
		}
	}
	if c, problems := load.Catalog(bundle.fs(), host.fs(), "data"); c == nil {
		breach("a host who has disabled everything could not start: a new key of world.yaml must not name a definition, so leave it blank\n%s", lines(problems))
	}
	return found
}

// tilesOf returns what the game reads of each tile.
func tilesOf(t *testing.T, tileset string) map[uint32]string {
	set, err := tiled.LoadTilesetReader("", strings.NewReader(tileset))
	testutil.Must(t, err)
	tiles := map[uint32]string{}
	for _, tile := range set.Tiles {
		parts := []string{regexp.MustCompile(`objectalignment="\w+"`).FindString(tileset), tile.Type + tile.Class} //nolint:staticcheck // the bundled tilesets are in the format that has Type
		if tile.Image != nil {
			parts = append(parts, fmt.Sprint(*tile.Image))
		}
		for _, p := range tile.Properties {
			// Colours and lights are art, which may be redrawn.
			if p.Type != "color" && !strings.HasPrefix(p.Name, "light") {
				parts = append(parts, p.Name+"="+p.Value)
			}
		}
		slices.Sort(parts)
		tiles[tile.ID] = strings.Join(parts, " ")
	}
	return tiles
}

func TestTheBundleKeepsWhatEachReleaseHad(t *testing.T) {
	today, releases := filesOf(t, resources.FS), 0
	for name, data := range today {
		if path.Dir(name) == "releases" {
			releases++
			for _, breach := range breaches(t, today, unzip(t, data)) {
				t.Errorf("since %s, %s", name, breach)
			}
		}
	}
	if releases == 0 {
		t.Error("the bundle has no record of releases")
	}
}

func TestABundleThatWouldBreakHostsIsFound(t *testing.T) {
	first := smallGame()
	first["releases/001-one.zip"] = zipOf(t, first)
	renamed := first.plus(files{"items/hide.yaml": first["items/pelt.yaml"]})
	delete(renamed, "items/pelt.yaml")
	for says, bundle := range map[string]files{
		"":                         first.plus(files{"items/bone.yaml": "name: Bone\n"}),
		"items/pelt.yaml is gone":  renamed,
		"tile 0 of maps/props.tsx": first.plus(files{"maps/props.tsx": first.edited(t, "maps/props.tsx", "tall", "low")}),
		`the room "east" has left`: first.plus(field(`"east"`, `"far_east"`)),
		"must both load":           first.plus(files{"items/bone.yaml": "nam: Bone\n"}),
	} {
		if got := strings.Join(breaches(t, bundle, smallGame()), "\n"); !strings.Contains(got, says) || says == "" && got != "" {
			t.Errorf("want %q, got %q", says, got)
		}
	}
}
