package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
)

// examplePack makes the zip that a release has.
func examplePack(t *testing.T) string {
	author, file := newHost(t), filepath.Join(t.TempDir(), "lantern_isle.zip")
	must(t, os.CopyFS(author.data, os.DirFS("../../../examples/lantern_isle")))
	testutil.Lacks(t, author.run("pack create "+file, 0), "warning", "left out")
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
