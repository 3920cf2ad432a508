package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/scaffold"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

// packOf writes a zip with the files, each a name and then its text, and returns its path.
func packOf(t *testing.T, manifest string, files ...string) string {
	name := filepath.Join(t.TempDir(), "made.zip")
	testutil.WriteFile(t, name, string(testutil.Zip(t, append(files, "pack.yaml", manifest)...)))
	return name
}

func (h *host) catalog() *content.Catalog {
	h.t.Helper()
	catalog, problems := datadir.Dir(h.data).Content(resources.FS)
	if len(problems) > 0 {
		h.t.Fatal(problems)
	}
	return catalog
}

func TestAPackTurnsABlankWorldIntoItsOwnGame(t *testing.T) {
	t.Parallel()
	author, h, file := newHost(t), newHost(t), filepath.Join(t.TempDir(), "town.zip")
	author.run("init", 0)
	author.write("resources/maps/town.tmx", author.read(scaffold.MapTemplate))
	author.write("resources/world.yaml", "bundled: false\nname: Town Life\n")
	author.write("resources/pack.yaml", "id: town\nname: Town\nversion: 1.0\nlicence: CC0\ncredits: [Maps by the town]\n")
	author.write("resources/maps/town.psd", "")
	author.run("pack create "+file, 0, "left out maps/town.psd")

	h.run("init --blank", 0)
	h.run("pack install --dry-run "+file, 0, `name becomes "Town Life"`, "dry run")
	h.run("pack list", 0, "No packs")
	if output := h.run("pack install "+file, 0, "Installed Town 1.0"); strings.Contains(output, "props") {
		t.Errorf("the pack has the author's copies:\n%s", output)
	}
	c := h.catalog()
	testutil.Equal(t, []string{c.World.Name, string(c.World.StartMap)}, []string{"Town Life", "town"})
	testutil.Equal(t, c.Credits, []content.Credit{{Name: "Town", Version: "1.0", Licence: "CC0", Lines: []string{"Maps by the town"}}})
	testutil.Equal(t, []int{len(c.Maps), len(c.Entities)}, []int{1, 0})
	h.write("resources/loaders/mine.yaml", "rules: [{mob: starter_sprout, count: 1, room: new_room}]\n")
	c = h.catalog()
	testutil.Equal(t, []int{len(c.Maps), len(c.Entities)}, []int{2, 2})
	testutil.Equal(t, c.World.StartMap, "town")
	must(t, os.Remove(filepath.Join(h.data, "resources/loaders/mine.yaml")))
	h.run("pack remove town", 0, "loses 1 map")
	testutil.Equal(t, h.catalog().World.StartMap, "start")
}

func TestAPacksDetailsDoNotHideItsMainKeys(t *testing.T) {
	t.Parallel()
	world := "startMap: frostpass\nplayer:\n  classes:\n"
	for _, class := range []string{"warrior", "assassin", "mage", "cleric"} {
		world += "    " + class + ": {name: A, description: B, art: {size: 2, tint: '#ff0000'}}\n"
	}
	newHost(t).run("pack install --dry-run "+packOf(t, "id: far", "world.yaml", world), 0, "of the bundled game: startMap, player.", "and 5 more")
}

func TestPacksStackAndEveryChangeCanBeUndone(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	gem := func() string { return h.catalog().Items["gem"].Name }
	extra := packOf(t, "id: extra\nrequires: [base >= 1]", "items/gem.yaml", "name: Extra")
	h.run("pack install "+extra, 1, `requires "base >= 1", which is not installed`)
	h.write("resources/world.yaml", "taming: {range: 5}\n")
	h.run("pack install "+packOf(t, "id: base\nversion: 1", "items/gem.yaml", "name: One", "world.yaml", "taming: {range: 9, xp: 1}"), 0,
		"overrides world.yaml of the bundled game: taming.range, taming.xp\n", "hidden    world.yaml by your own files: taming.range\n")

	h.run("pack install "+packOf(t, "id: base\nversion: 2", "items/gem.yaml", "naame: Two"), 1, "base.zip/items/gem.yaml:1:1", "not installed")
	testutil.Equal(t, gem(), "One")
	h.run("pack install "+packOf(t, "id: base\nversion: 2", "items/gem.yaml", "name: Two"), 0, "in the place of base 1")
	testutil.Equal(t, gem(), "Two")
	h.run("pack revert base", 0)
	testutil.Equal(t, gem(), "One")

	h.run("pack install "+extra, 0, "overrides items/gem.yaml of the pack base: name")
	h.run("pack install "+extra, 0, "installed already")
	h.run("pack install "+packOf(t, "id: another", "items/gem.yaml", "name: Another"), 0)
	testutil.Equal(t, gem(), "Another")
	h.run("pack order extra base another", 1, "has to lie above")
	h.run("pack order another base extra", 0)
	testutil.Equal(t, gem(), "Extra")
	h.run("pack remove base", 1, `"extra" requires "base"`)
	h.run("pack remove extra", 0)
	h.run("pack remove base", 0)
	h.write("resources/entities/goat/goat.yaml", "loadItems: [{item: gem}]\n")
	h.run("pack remove another", 1, "goat.yaml:1:", `unknown item "gem"`)
	h.run("pack revert base", 0)
	testutil.Equal(t, gem(), "One")

	h.write("packs/torn.zip", "PK")
	h.run("check", 1, "torn.zip", "damaged")
	h.run("pack remove torn", 0)
	h.checksCleanly()
}

func TestARunningServerFollowsItsPacksAndABackupHoldsThem(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	conn := h.connect(h.serve("--listen 127.0.0.1:0"), &protocol.Register{Name: "Ash", Password: "long enough", Class: "warrior"})
	await[*protocol.Enter](h, conn)
	h.run("pack install "+packOf(t, "id: gems", "items/gem.yaml", "name: Gem"), 0)
	await[*protocol.Content](h, conn)

	restored, file := newHost(t), filepath.Join(t.TempDir(), "backup.zip")
	h.run("backup "+file, 0)
	restored.run("restore "+file, 0)
	testutil.Equal(t, restored.catalog().Items["gem"].Name, "Gem")

	before, err := os.ReadFile(file)
	must(t, err)
	h.run("pack create "+file, 1, "is not a pack")
	testutil.Equal(t, testutil.ReadFile(t, file), string(before))
}
