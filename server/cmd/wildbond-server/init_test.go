package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/scaffold"
)

func (h *host) read(name string) string { return testutil.ReadFile(h.t, h.data, name) }

// checksCleanly returns the line with the counts.
func (h *host) checksCleanly() string {
	h.t.Helper()
	output := h.run("check", 0, "No errors")
	testutil.Lacks(h.t, output, "warning")
	return output[max(0, strings.Index(output, "No errors")):]
}

func TestAMapFromTheTemplateFindsEveryFileThatItNames(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.write("resources/props/oak.png", "not read by this test")
	h.run("init", 0, "kept", "oak.png")
	must(t, os.Remove(filepath.Join(h.data, "resources/props/oak.png")))
	h.run("init", 0)
	h.write("resources/maps/mine.tmx", h.read(scaffold.MapTemplate))
	testutil.Contains(t, h.checksCleanly(), "8 maps")
	source := regexp.MustCompile(`source="(.*?)"`)
	named := 0
	for queue := []string{"mine.tmx"}; len(queue) > 0; queue, named = queue[1:], named+1 {
		for _, match := range source.FindAllStringSubmatch(h.read("resources/maps/"+queue[0]), -1) {
			queue = append(queue, match[1])
		}
	}
	if named < 70 {
		t.Errorf("the map leads to only %d files", named)
	}
}

func TestInitBlankLosesNothing(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.run("init --blank", 0)
	testutil.Contains(t, h.checksCleanly(), "1 maps, 2 creatures")
	edited := map[string]string{"resources/world.yaml": "bundled: false\nname: Mine\n", "resources/props/oak.svg": h.read("resources/props/pine.svg"), scaffold.TiledProject: "{}"}
	for name, text := range edited {
		h.write(name, text)
	}
	must(t, os.Remove(filepath.Join(h.data, "resources/loaders/starter_creatures.yaml")))
	h.run("init --blank", 0, "Wrote 0 files")
	for name, text := range edited {
		testutil.Equal(t, h.read(name), text)
	}

	for name, text := range map[string]string{"world.yml": "name: Mine\n", "loaders/goats.yaml": "rules: [{mob: goat, count: 1, room: old_orchard}]\n"} {
		used := newHost(t)
		used.write("resources/"+name, text)
		used.run("init --blank", 1, "nothing was written", filepath.Base(name))
		entries, err := os.ReadDir(filepath.Join(used.data, "resources"))
		must(t, err)
		testutil.Equal(t, len(entries), 1)
	}
}

func TestAnExportChangesNothingUntilItIsEdited(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	export, bundled := "export "+filepath.Join(h.data, "resources"), h.checksCleanly()
	h.run(export, 0)
	testutil.Equal(t, h.checksCleanly(), bundled)

	// The first release did not have this one, and a copy of it still means the bundled one.
	const newer = "resources/entities/walrus_abbot/walrus_abbot.yaml"
	mine := h.read(newer) + "# mine\n"
	h.write(newer, mine)
	h.write("resources/world.yaml", strings.Replace(h.read("resources/world.yaml"), "bundled: true", "bundled: false", 1))
	testutil.Equal(t, h.checksCleanly(), bundled)
	h.run(export, 1, "kept", "walrus_abbot.yaml", "--force")
	testutil.Equal(t, h.read(newer), mine)
	h.run(export+" --force", 0, "Wrote 2 files")
	h.write(newer, mine)
	testutil.Equal(t, h.checksCleanly(), bundled)
}
