package main

import (
	"archive/zip"
	"database/sql"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

// withAPet returns a stopped server's host, whose builder Ash has a pet and an override.
func withAPet(t *testing.T) *host {
	h := newHost(t)
	h.write("resources/world.yaml", "name: Mine # my world")
	h.stdin = "secret"
	h.run("account add Ash --role builder --password-stdin", 0)
	server := h.serve("--listen 127.0.0.1:0")
	conn := h.connect(server, &protocol.Login{Name: "Ash", Password: "secret"}, &protocol.CreateCharacter{Class: "mage"})
	await[*protocol.Enter](h, conn)
	must(t, conn.Write(h.patience(), protocol.Encode(
		&protocol.Say{Text: "/load item hare_charm"}, &protocol.Say{Text: "/use hare_charm"}, &protocol.Sync{N: 1})))
	await[*protocol.Synced](h, conn)
	must(t, server.Process.Kill())
	_ = server.Wait() // it was killed, so its last saves are still in the write-ahead log
	return h
}

func TestABackupRestoresIntoAnEmptyFolderAndOverDataOnlyByForce(t *testing.T) {
	t.Parallel()
	h, file := withAPet(t), filepath.Join(t.TempDir(), "backup.zip")
	h.run("backup "+file, 0)
	h.run("backup "+file, 0) // a backup may replace a backup
	export := h.run("player export Ash", 0, "glimmer_hare")

	other := newHost(t)
	other.run("restore "+file, 0)
	if got := other.run("player export Ash", 0); got != export || testutil.ReadFile(t, other.data, "resources/world.yaml") != "name: Mine # my world" {
		t.Errorf("restored %s, want %s and the override", got, export)
	}

	other.stdin = "secret"
	other.run("account add Wren --password-stdin", 0)
	other.run("restore "+file, 1, "already has", "--force")
	other.run("account list", 0, "Wren")
	other.run("restore --force "+file, 0, "What was there is now in")
	other.run("player export Wren", 1, "no account")
	aside, _ := filepath.Glob(filepath.Join(other.data, "replaced-*"))
	other.data = aside[0]
	other.run("account list", 0, "Wren")

	h.serve("--listen 127.0.0.1:0")
	h.run("restore --force "+file, 1, "already running")
	h.run("backup "+filepath.Join(h.data, "wildbond.db"), 1, "not a Wildbond backup")
}

func zipOf(t *testing.T, files map[string]string) string {
	t.Helper()
	out, err := os.Create(filepath.Join(t.TempDir(), "made.zip"))
	must(t, err)
	archive := zip.NewWriter(out)
	for name, text := range files {
		entry, err := archive.Create(name)
		must(t, err)
		_, err = entry.Write([]byte(text))
		must(t, err)
	}
	must(t, archive.Close())
	must(t, out.Close())
	return out.Name()
}

func TestABadBackupIsRefusedByNameAndChangesNothing(t *testing.T) {
	t.Parallel()
	h, good := withAPet(t), filepath.Join(t.TempDir(), "good.zip")
	h.run("backup "+good, 0)
	export := h.run("player export Ash", 0)

	archive, err := zip.OpenReader(good)
	must(t, err)
	defer archive.Close()
	database, err := fs.ReadFile(archive, "wildbond.db")
	must(t, err)
	newer, cut := filepath.Join(t.TempDir(), "newer.db"), filepath.Join(t.TempDir(), "cut.zip")
	must(t, os.WriteFile(newer, database, 0o600))
	must(t, os.WriteFile(cut, []byte(testutil.ReadFile(t, good)[:200]), 0o600))
	db, err := sql.Open("sqlite", newer)
	must(t, err)
	_, err = db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
	must(t, err)
	must(t, db.Close())

	const manifest = "wildbond-backup.json"
	for file, cause := range map[string]string{
		cut:               "cut short",
		good + ".missing": "cannot read",
		zipOf(t, map[string]string{"photo.png": ""}):                                                      "not a Wildbond backup",
		zipOf(t, map[string]string{manifest: `{"format":99}`}):                                            "newer Wildbond",
		zipOf(t, map[string]string{manifest: `{"format":1}`}):                                             "no database",
		zipOf(t, map[string]string{manifest: `{"format":1}`, "wildbond.db": testutil.ReadFile(t, newer)}): "newer Wildbond",
		zipOf(t, map[string]string{manifest: `{"format":1}`, "wildbond.db": "not a database file"}):       "damaged",
		zipOf(t, map[string]string{manifest: `{"format":1}`, "resources/../../out": "x"}):                 "no part of a data folder",
	} {
		h.run("restore --force "+file, 1, cause)
	}
	testutil.Equal(t, h.run("player export Ash", 0), export)
}

func TestANameThatThisSystemCannotHoldCostsOnlyItsOwnFile(t *testing.T) {
	h, long := newHost(t), "resources/"+strings.Repeat("n", 300)
	file := zipOf(t, map[string]string{"wildbond-backup.json": `{"format":1}`, "wildbond.db": "", long: "", "resources/world.yaml": "name: Mine"})
	h.run("restore "+file, 1, "except for these", long, "does not allow the name")
	testutil.Equal(t, testutil.ReadFile(t, h.data, "resources/world.yaml"), "name: Mine")
}

func TestAnExportImportsOverItsAccountOrIntoANewOne(t *testing.T) {
	t.Parallel()
	h, file := withAPet(t), filepath.Join(t.TempDir(), "ash.json")
	export := h.run("player export Ash", 0)
	pets := func(export string) string {
		var save struct{ Pets json.RawMessage }
		must(t, json.Unmarshal([]byte(export), &save))
		return string(save.Pets)
	}

	// As PowerShell's > would write it.
	var wide []byte
	for _, unit := range utf16.Encode([]rune("\uFEFF" + strings.Replace(export, `"gold":0`, `"gold":77`, 1))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	must(t, os.WriteFile(file, wide, 0o600))
	h.run("player import "+file, 0, "The save that Ash had is in")
	other := newHost(t)
	other.run("player import "+file, 0, "Added the account Ash")
	for _, where := range []*host{h, other} {
		testutil.Equal(t, pets(where.run("player export Ash", 0, `"gold":77`)), pets(export))
	}

	other.serve("--listen 127.0.0.1:0")
	other.run("player import "+file, 1, "already running")
	must(t, os.WriteFile(file, []byte(strings.Replace(export, `"version":`, `"version":9`, 1)), 0o600))
	h.run("player import "+file, 1, "newer version")
	h.run("player export Ash", 0, `"gold":77`)
}

func TestVersion(t *testing.T) { newHost(t).run("--version", 0, "wildbond-server ") }
