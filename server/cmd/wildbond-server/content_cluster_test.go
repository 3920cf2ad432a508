//go:build cluster

package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/edition"
	"github.com/wildbond/wildbond/server/internal/store"
)

const (
	shellFile  = "resources/items/shell.yaml"
	pebbleFile = "resources/items/pebble.yaml"
	guildFile  = "layouts/guild.yaml"
	guild      = "version: 1\nname: guild\nwidgets:\n  pet: {anchor: topLeft, width: 9, height: 9}"
	// pebbleDraft changes the pebble from "name: Pebble" to "name: Slate".
	pebbleDraft = `{"draft":[{"path":"items/pebble.yaml","old":"bmFtZTogUGViYmxl","new":"bmFtZTogU2xhdGU="}]}`
)

// pushed returns a host who has pushed some content.
func pushed(t *testing.T) (*host, *store.Postgres) {
	t.Parallel()
	h, url := onPostgres(t)
	h.write(shellFile, "name: Shell")
	h.write(pebbleFile, "name: Pebble")
	h.write(guildFile, guild)
	h.write("resources/notes.txt", "mine")
	testutil.Lacks(t, h.run("content push", 0, "added    "+shellFile, "added    "+guildFile, "Pushed"), "added    resources/notes")
	return h, connectTo(t, url)
}

// colleague has the same database, and an empty folder.
func (h *host) colleague() *host {
	other := newHost(h.t)
	other.env = h.env
	return other
}

func (h *host) wantFile(name, text string) {
	h.t.Helper()
	testutil.Equal(h.t, testutil.ReadFile(h.t, h.data, name), text)
}

func newest(t *testing.T, db *store.Postgres) *edition.Edition {
	e, err := edition.Read(t.Context(), db, nil)
	must(t, err)
	return e
}

// saveAsBuilder writes what a node would.
func saveAsBuilder(t *testing.T, db *store.Postgres, name, text string) {
	base := newest(t, db)
	_, err := edition.Write(t.Context(), db, base, "Ada", base.Files.With(name, []byte(text)))
	must(t, err)
}

func TestPushRefusesErrorsAndWhatWouldUndoOthersWork(t *testing.T) {
	h, db := pushed(t)
	h.run("content push", 0, "Nothing has changed")
	h.write(shellFile, "name: [")
	h.run("content push --force", 1, "shell.yaml:1:", "nothing was pushed")
	h.write(shellFile, "name: Conch")
	h.write(guildFile, "version: [")
	h.run("content push", 1, "guild.yaml:1:", "nothing was pushed")
	must(t, os.Remove(filepath.Join(h.data, guildFile)))
	h.colleague().run("content push", 1, "has no content", "--force")

	saveAsBuilder(t, db, "resources/items/oats.yaml", "name: Oats")
	h.run("content push", 1, "has not pulled", "resources/items/oats.yaml", "content pull", "--force")
	h.run("content pull", 0, "added    resources/items/oats.yaml", "unpushed "+shellFile, "unpushed "+guildFile)
	h.run("content push", 0, "changed  "+shellFile, "removed  "+guildFile)

	saveAsBuilder(t, db, edition.Draft, pebbleDraft)
	h.write(pebbleFile, "name: Flint")
	h.run("content push", 1, "draft changes these files too", pebbleFile, "--force")
	saveAsBuilder(t, db, shellFile, "name: Whelk")
	h.run("content push --force", 0, "changed  "+pebbleFile, "changed  "+shellFile, "drafted  "+pebbleFile)
	files := newest(t, db).Files
	testutil.Equal(t, string(files[shellFile].Data)+string(files[edition.Draft].Data), "name: Conch"+pebbleDraft)

	must(t, db.Join(t.Context(), store.Node{ID: "1", Name: "solo", Alone: true}, time.Hour))
	h.run("content push", 1, "without --nats")
	h.env = nil
	h.run("content push", 1, "--database")
}

func TestAFreshCheckoutPushesUntilABuilderHasPublished(t *testing.T) {
	h, db := pushed(t)
	checkout := h.colleague()
	checkout.write(shellFile, "name: Conch")
	checkout.run("content push", 0, "changed  "+shellFile, "removed  "+pebbleFile)
	h.run("content push", 1, "has not pulled", shellFile)

	saveAsBuilder(t, db, shellFile, "name: Whelk")
	checkout = h.colleague()
	checkout.write(shellFile, "name: Conch")
	checkout.run("content push", 1, "has not pulled", shellFile)
	checkout.run("content pull", 0, "changed  "+shellFile)
}

func TestPullLosesNoEditOfTheFolders(t *testing.T) {
	h, db := pushed(t)
	other := h.colleague()
	other.run("content pull", 0, "added    "+shellFile, "Pulled")
	other.wantFile(guildFile, guild)
	other.run("content pull", 0, "Nothing has changed")
	must(t, os.RemoveAll(filepath.Join(other.data, "resources")))
	other.run("content pull", 0, "added    "+shellFile)
	must(t, os.Remove(filepath.Join(other.data, pebbleFile)))
	other.write(shellFile, "name: Whelk")
	other.run("content push", 0)

	h.write(shellFile, "name: Conch")
	h.run("content pull", 1, "nothing was pulled", shellFile, "--force")
	h.wantFile(pebbleFile, "name: Pebble")
	h.run("content pull --force", 0, "changed  "+shellFile, "removed  "+pebbleFile, "replaced-")
	h.wantFile(shellFile, "name: Whelk")
	h.wantFile("resources/notes.txt", "mine")
	aside, _ := filepath.Glob(filepath.Join(h.data, "replaced-*", shellFile))
	testutil.Equal(t, testutil.ReadFile(t, aside...), "name: Conch")

	// What was pushed to one world is an edit that another has never had.
	elsewhere, url := onPostgres(t)
	connectTo(t, url)
	elsewhere.run("content pull", 1, "no content to pull")
	elsewhere.run("content push", 0)
	elsewhere.data = h.data
	elsewhere.run("content pull", 0, "unpushed "+shellFile)

	saveAsBuilder(t, db, "resources/../escaped.yaml", "name: Out")
	other.run("content pull", 1, "escaped.yaml")
}

func TestABackupHoldsTheEditionAndTheDraftAndARestorePublishesThem(t *testing.T) {
	h, db := pushed(t)
	file := filepath.Join(t.TempDir(), "world.zip")
	saveAsBuilder(t, db, shellFile, "name: Whelk")
	saveAsBuilder(t, db, edition.Draft, pebbleDraft)
	h.write("resources/items/oats.yaml", "name: Oats")
	h.run("backup "+file, 0, `"resources/items/oats.yaml" has an edit`)

	alone := newHost(t)
	alone.run("restore "+file, 0)
	for name, text := range map[string]string{shellFile: "name: Whelk", guildFile: guild, edition.Draft: pebbleDraft, "resources/notes.txt": "mine"} {
		alone.wantFile(name, text)
	}

	before := newest(t, db).Files
	h.run("content push --force", 0, "added    resources/items/oats.yaml")
	h = h.colleague()
	h.run("restore "+file, 1, "holds a world already")
	h.run("restore --force "+file, 0)
	after := newest(t, db).Files
	testutil.Equal(t, after.With(edition.Mark, nil), before.With(edition.Mark, nil))
	h.run("content push", 0, "Nothing has changed")
}

func TestPacksArePushedPulledAndBackedUp(t *testing.T) {
	h, _ := pushed(t)
	h.run("pack install "+packOf(t, "id: gems", "items/gem.yaml", "name: Gem"), 0, "content push")
	h.run("content push", 0, "added    packs/gems.zip", "added    packs/order.txt")
	other, restored, file := h.colleague(), newHost(t), filepath.Join(t.TempDir(), "backup.zip")
	other.run("backup "+file, 0)
	restored.run("restore "+file, 0)
	other.run("content pull", 0, "added    packs/gems.zip")
	for _, each := range []*host{other, restored} {
		testutil.Equal(t, each.catalog().Items["gem"].Name, "Gem")
	}
	other.run("pack remove gems", 0)
	other.run("content push", 0, "removed  packs/gems.zip")
	h.run("content pull", 0)
	h.run("pack list", 0, "No packs")
}
