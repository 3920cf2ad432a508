package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

const example = "../../../examples/lantern_isle"

// examplePack makes the zip that a release has.
func examplePack(t *testing.T) string {
	author, file := newHost(t), filepath.Join(t.TempDir(), "lantern_isle.zip")
	must(t, os.CopyFS(author.data, os.DirFS(example)))
	testutil.Lacks(t, author.run("pack create "+file, 0), "warning")
	return file
}

func TestTheExamplePackFitsABlankWorldAndTheBundledOne(t *testing.T) {
	t.Parallel()
	file := examplePack(t)
	for _, start := range []string{"init --blank", "check"} {
		h := newHost(t)
		h.run(start, 0)
		h.run("pack install "+file, 0)
		h.checksCleanly()
		catalog := h.catalog()
		testutil.Equal(t, catalog.World.Name, "Lantern Isle")
		testutil.Equal(t, catalog.World.StartMap, "lantern_isle")
	}
}

func TestTheTutorialEndsInAPackThatAnotherHostCanPlay(t *testing.T) {
	t.Parallel()
	page := strings.ReplaceAll(testutil.ReadFile(t, "../../../docs/own-game.md"), "\r\n", "\n")
	all := func(pattern string) [][]string { return regexp.MustCompile(pattern).FindAllStringSubmatch(page, -1) }
	author, friend, file := newHost(t), newHost(t), filepath.Join(t.TempDir(), "foxglove.zip")
	author.run("init --blank", 0)
	for _, copied := range all(`cp isle/(\S+) data/(\S+)`) {
		from, to := copied[1], copied[2]
		if strings.HasSuffix(to, "/") {
			to += filepath.Base(from)
		}
		author.write(to, testutil.ReadFile(t, example, from))
	}
	for _, block := range all("(?s)```yaml\n# (Add to )?data/(\\S+)\n(.*?)```") {
		name, text := block[2], block[3]
		if block[1] != "" {
			text = author.read(name) + text
		}
		author.write(name, text)
	}
	// Tiled 1.8 saved these at the end of the page's steps.
	must(t, os.CopyFS(filepath.Join(author.data, "resources/maps"), os.DirFS("testdata/tutorial")))
	for pattern := range strings.FieldsSeq(all(`rm -r (.*)`)[0][1]) {
		names, err := filepath.Glob(filepath.Join(author.data, strings.TrimPrefix(pattern, "data/")))
		must(t, err)
		for _, name := range names {
			must(t, os.RemoveAll(name))
		}
	}
	author.run("pack create "+file, 0)

	friend.run("pack install "+file, 0, "Foxglove 1.0")
	friend.checksCleanly()
	catalog := friend.catalog()
	testutil.Equal(t, catalog.World.StartMap, "home")
	testutil.Equal(t, []int{len(catalog.Maps), len(catalog.Entities), len(catalog.Audio.Maps)}, []int{1, 1, 1})
}
