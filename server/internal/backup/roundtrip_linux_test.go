package backup

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
)

var must = testutil.Must

// folder is a data folder under test.
type folder struct {
	t    *testing.T
	root string
}

func newFolder(t *testing.T) folder {
	f := folder{t, t.TempDir()}
	// Without this, only root could remove a read-only folder's files.
	t.Cleanup(func() { _ = os.Chmod(f.path("resources/read-only"), 0o700) })
	return f
}

func (f folder) path(name string) string { return filepath.Join(f.root, name) }

func (f folder) write(name, text string) { testutil.WriteFile(f.t, f.path(name), text) }

func (f folder) link(name, target string) { must(f.t, os.Symlink(target, f.path(name))) }

func (f folder) backUp() (file string, notes []string) {
	db, err := datadir.Dir(f.root).CreateStore(f.t.Context())
	must(f.t, err)
	must(f.t, db.Close())
	file = filepath.Join(f.t.TempDir(), "backup.zip")
	notes, err = Create(f.t.Context(), datadir.Dir(f.root), file)
	must(f.t, err)
	return file, notes
}

func restored(t *testing.T, file string) folder {
	f := newFolder(t)
	outcome, err := Restore(t.Context(), datadir.Dir(f.root), file, false)
	must(t, err)
	testutil.Empty(t, outcome.Missed)
	return f
}

// describe gives each of the host's files with its link's target, or its mode, time and bytes.
func (f folder) describe() map[string]string {
	all := map[string]string{}
	must(f.t, filepath.Walk(f.root, func(full string, info fs.FileInfo, err error) error {
		name := strings.TrimPrefix(full, f.root+"/")
		if err != nil || !isHostsFile(name) {
			return err
		}
		if target, err := os.Readlink(full); err == nil {
			all[name] = "link to " + target
		} else {
			text, _ := os.ReadFile(full) // none for a folder
			all[name] = fmt.Sprintf("%v %d %x", info.Mode(), info.ModTime().Unix(), sha256.Sum256(text))
		}
		return nil
	}))
	return all
}

func TestARestorePutsBackWhateverWasBackedUpAsItWas(t *testing.T) {
	f := newFolder(t)
	for _, name := range []string{
		"caf\xe9.txt", "d\xe9j\xe0/vu.txt", "caf\u00e9.txt", "cafe\u0301.txt", `back\slash`, `back/slash`, `..\up`, `ends\`, "C:", "a:b",
		"Goat.yaml", "goat.yaml", "Items/a", "items/a", "NUL", "dot.", " space ", "line\nbreak", `*?"<>|%`, "..two", ".git/HEAD",
		strings.Repeat("n", 255), strings.Repeat("deep/", 40) + "down", "read-only/file", "run.sh", "shared/file",
	} {
		f.write("resources/"+name, name)
	}
	f.write("resources/empty.yaml", "")
	f.write("resources/large.png", strings.Repeat("0123456789abcdef", 1<<17))
	f.write("server.yaml", "registration: closed")
	for _, name := range []string{"layouts", "draft/empty/inside"} {
		must(t, os.MkdirAll(f.path(name), 0o750))
	}
	f.link("resources/kid.yaml", "goat.yaml")
	f.link("resources/items/chain", "../kid.yaml")
	f.link("resources/wares", "items")
	f.link("resources/items/loop", "..")
	f.link("draft/settings", "../server.yaml")
	for name, mode := range map[string]fs.FileMode{
		"run.sh": 0o755, "goat.yaml": 0o600, "read-only/file": 0o444, "read-only": 0o555, "shared": 0o775 | fs.ModeSetgid,
	} {
		must(t, os.Chmod(f.path("resources/"+name), mode))
		must(t, os.Chtimes(f.path("resources/"+name), time.Time{}, time.Unix(1_000_000_001, 0)))
	}

	file, notes := f.backUp()
	again := restored(t, file)
	if diff := cmp.Diff(f.describe(), again.describe()); diff != "" || len(notes) > 0 {
		t.Errorf("noted %q, and the restored folder differs:\n%s", notes, diff)
	}
	if info, err := os.Stat(again.path(databaseName)); err != nil || info.Mode() != 0o600 {
		t.Errorf("the database is %v (%v)", info, err)
	}
}

func TestABackupNamesWhatWillNotComeBackAsItIs(t *testing.T) {
	f, elsewhere := newFolder(t), newFolder(t)
	elsewhere.write("game/world.yaml", "name: Mine")
	elsewhere.write("layouts/mine.yaml", "not the data folder's")
	f.write("layouts/mine.yaml", "the data folder's")
	f.link("resources", elsewhere.path("game"))
	f.link("resources/mine.yaml", "../layouts/mine.yaml")
	f.link("resources/broken", "gone")
	f.link("resources/itself", "itself")
	f.link("resources/loop", elsewhere.path("game"))
	must(t, syscall.Mkfifo(f.path("resources/pipe"), 0o600))

	file, notes := f.backUp()
	for _, want := range []string{
		`"resources" is a link`, `mine.yaml" is a link`, `broken" is left out`, `itself" is left out`, `loop" is left out`, `pipe" is left out`,
	} {
		testutil.Contains(t, strings.Join(notes, "\n"), want)
	}
	must(t, os.RemoveAll(elsewhere.root))
	again := restored(t, file)
	for name, want := range map[string]string{"resources/world.yaml": "name: Mine", "resources/mine.yaml": "not the data folder's"} {
		if got, err := os.ReadFile(again.path(name)); string(got) != want {
			t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
		}
	}
}

// unpackOn unpacks entries that hold their own names, as goos would.
func unpackOn(t *testing.T, goos string, entries ...zip.FileHeader) (into folder, missed []string) {
	var packed strings.Builder
	writer := zip.NewWriter(&packed)
	for _, header := range entries {
		entry, err := writer.CreateHeader(&header)
		must(t, err)
		fmt.Fprint(entry, header.Name)
	}
	must(t, writer.Close())
	archive, err := zip.NewReader(strings.NewReader(packed.String()), int64(packed.Len()))
	must(t, err)
	u, into := unpacker{goos: goos}, newFolder(t)
	must(t, u.unpack(t.Context(), archive, into.root))
	u.restoreAttributes(into.root)
	return into, u.missed
}

func TestOtherSystemsLeaveOutAndNameWhatTheyCannotHold(t *testing.T) {
	for goos, names := range map[string][]string{
		"windows": {"caf\xe9", "caf\xe9/inside", `..\up`, "a:b", "what?", "dot.", "space /inside", "line\nbreak"},
		"darwin":  {"caf\xe9"},
		// A second entry of one name is what Goat and goat are where case does not count.
		"linux": {"world.yaml"},
	} {
		entries := []zip.FileHeader{{Name: "resources/world.yaml"}}
		for _, name := range names {
			entries = append(entries, zip.FileHeader{Name: "resources/" + name})
		}
		into, missed := unpackOn(t, goos, entries...)
		all := into.describe()
		if len(missed) != len(names) || len(all) != 2 || !strings.HasPrefix(all["resources/world.yaml"], "-rw------- ") {
			t.Errorf("%s: missed %q, and wrote %q", goos, missed, all)
		}
	}
}

func TestNoRestoredLinkLeavesTheHostsFiles(t *testing.T) {
	for _, target := range []string{"../wildbond.db", "../..", "/resources/a", "a/../../resources/a", "missing"} {
		into, _ := unpackOn(t, "linux", zip.FileHeader{Name: databaseName}, zip.FileHeader{Name: "resources/a"},
			zip.FileHeader{Name: "resources/link", Comment: linkComment + target})
		if got := into.describe()["resources/link"]; !strings.HasPrefix(got, "-") {
			t.Errorf("%s: made a %s, want the copy", target, got)
		}
	}
}
