package pack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/server/internal/pack"
)

// entry is a file of a zip. One with a size only declares that.
type entry struct {
	name, text string
	mode       fs.FileMode
	size       uint64
}

var manifest = entry{name: "pack.yaml", text: "id: gems\n"}

func zipOf(t testing.TB, entries ...entry) []byte {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, e := range entries {
		header, create := &zip.FileHeader{Name: e.name, UncompressedSize64: e.size}, writer.CreateHeader
		if header.SetMode(e.mode | 0o644); e.size > 0 {
			header.CompressedSize64, create = uint64(len(e.text)), writer.CreateRaw
		}
		w, err := create(header)
		testutil.Must(t, err)
		_, err = w.Write([]byte(e.text))
		testutil.Must(t, err)
	}
	testutil.Must(t, writer.Close())
	return archive.Bytes()
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	for _, names := range [][]string{
		{"pack.yaml", "resources/items/gem.yaml", "README.md", "LICENSE", "preview.png"},
		{"pack.yaml", "items/gem.yaml", "LICENSE.txt"},
		{"resources/pack.yaml", "resources/", "resources/items/gem.yaml"},
		{"My Gems/pack.yml", "My Gems/resources/items/gem.yaml", "__MACOSX/My Gems/._pack.yml", "My Gems/.DS_Store", "My Gems/.git/hooks/run"},
		{`gems\pack.yaml`, `gems\resources\`, `gems\resources\items\gem.yaml`, `gems\resources\items\Thumbs.db`},
		{"./pack.yaml", "./", "./items/gem.yaml"},
	} {
		entries := []entry{{name: names[0], text: "\ufeffid: gems\r\nlicense: CC0\r\nversion: 1.10\r\n"}}
		for _, name := range names[1:] {
			entries = append(entries, entry{name: name})
		}
		p, err := pack.Read(zipOf(t, entries...), datadir.IsContent)
		if err != nil {
			t.Fatalf("%v: %v", names, err)
		}
		testutil.Equal(t, p.Manifest, pack.Manifest{ID: "gems", Name: "gems", Version: "1.10", Licence: "CC0"})
		testutil.Equal(t, slices.Collect(maps.Keys(p.Files)), []string{"items/gem.yaml"})
	}
}

func TestWhatAPackCannotHold(t *testing.T) {
	refused := func(archive []byte, want string) {
		t.Helper()
		_, err := pack.Read(archive, datadir.IsContent)
		testutil.Contains(t, fmt.Sprint(err), want)
	}
	for want, entries := range map[string][]entry{
		"leaves the pack's folder": {
			{name: "../a.yaml"}, {name: "items/../../a.yaml"}, {name: "/a.yaml"}, {name: `..\a.yaml`}, {name: `C:\a.yaml`}, {name: `\\host\a.yaml`},
			{name: "__MACOSX/../../a"}, {name: "../"},
		},
		"is a link":             {{name: "items/a.yaml", text: "../../server.yaml", mode: fs.ModeSymlink}},
		"not an ordinary file":  {{name: "items/a.yaml", mode: fs.ModeNamedPipe}},
		"in the zip twice":      {manifest, {name: "PACK.yaml"}, {name: "./pack.yaml"}, {name: "pack.yaml/a.yaml"}},
		"no code":               {{name: "run.sh"}, {name: "maps/tool.js"}, {name: "setup.exe"}, {name: "inner.zip"}, {name: "items/a.yaml.txt"}},
		"accounts or settings":  {{name: "wildbond.db"}, {name: "server.yaml"}},
		"cannot be printed":     {{name: "items/\x1b[2J.yaml"}},
		"the limit of 256 MiB":  {{name: "a.png", size: pack.MaxUnpackedBytes}, {name: "a.png", size: 1<<64 - 1}},
		`is damaged at "a.png"`: {{name: "a.png", text: "more than it says", size: 1}},
	} {
		for _, e := range entries {
			refused(zipOf(t, manifest, e), want)
		}
	}
	many := []entry{manifest}
	for i := range pack.MaxFiles {
		many = append(many, entry{name: fmt.Sprint(i, ".png")})
	}
	refused(zipOf(t, many...), "the limit of 10000 files")
	refused(zipOf(t, entry{name: "world.yaml"}), "no pack.yaml")
	refused(zipOf(t, manifest, entry{name: "resources/world.yaml"}, entry{name: "items/a.yaml"}), "lies outside resources/")
	refused(zipOf(t, manifest)[:40], "cut short")
	refused(bytes.Replace(zipOf(t, manifest), []byte("gems"), []byte("gums"), 1), "damaged")
	refused(make([]byte, pack.MaxBytes+1), "at most 64 MiB")
}

func TestManifests(t *testing.T) {
	for _, text := range []string{
		"credits: |\n  Art: Kim\n\n  A  tune\nrequires: base >= 1.2, more",
		"credits:\n  - Art: Kim\n  - \"A\\e\\ntune\"\nrequires: [base>=1.2, more]",
	} {
		m, err := pack.ParseManifest("pack.yaml", []byte("id: gems\n"+text))
		testutil.Must(t, err)
		testutil.Equal(t, m.Credits, []string{"Art: Kim", "A tune"})
		testutil.Equal(t, m.Requires, []pack.Requirement{{ID: "base", AtLeast: "1.2"}, {ID: "more"}})
	}
	for text, want := range map[string]string{
		"name: Gems":                    "id",
		"id: ../gems":                   `pack.yaml:1:1: "../gems" is not a valid id`,
		"id: nul":                       "Windows",
		"id: a\nliccence: MIT":          "did you mean",
		"id: a\nlicence: A\nlicense: B": "keep one",
		"id: a\nrequires: [a]":          "itself",
		"id: a\nrequires: [b < 2]":      "is not a pack's id",
		"id: a\ncredits: " + longText(): "credits has at most",
	} {
		_, err := pack.ParseManifest("pack.yaml", []byte(text))
		testutil.Contains(t, fmt.Sprint(err), want)
	}
}

func longText() string { return strings.Repeat("x", 401) }

func TestPacksLieAboveWhatTheyRequire(t *testing.T) {
	of := func(id string, requires ...pack.Requirement) *pack.Pack {
		return &pack.Pack{Manifest: pack.Manifest{ID: id, Version: "1.10", Requires: requires}}
	}
	a, b, c, d := of("a"), of("b", pack.Requirement{ID: "c", AtLeast: "1.9"}), of("c"), of("d")
	stacked, err := pack.Stack([]*pack.Pack{a, b, c, d}, []string{"d", "gone", "b", "c"})
	testutil.Must(t, err)
	testutil.Equal(t, stacked, []*pack.Pack{d, c, b, a})

	_, err = pack.Stack([]*pack.Pack{b, of("c", pack.Requirement{ID: "b", AtLeast: "2"}, pack.Requirement{ID: "e"})}, nil)
	testutil.Contains(t, fmt.Sprint(err), "in a circle: b → c → b", `requires "b >= 2", and that has the version "1.10"`, `"e", which is not installed`)
}

// FuzzRead holds that what is accepted has only plain paths, and is the same once it has been written again.
func FuzzRead(f *testing.F) {
	f.Add(zipOf(f, manifest, entry{name: "items/gem.yaml", text: "name: Gem"}, entry{name: "README"}))
	f.Add(zipOf(f, entry{name: `a\pack.yaml`, text: manifest.text}, entry{name: `a\resources\x.png`}, entry{name: "b.txt"}))
	f.Fuzz(func(t *testing.T, archive []byte) {
		p, err := pack.Read(archive, datadir.IsContent)
		if err != nil {
			return
		}
		for name := range p.Files {
			if !fs.ValidPath(name) || strings.ContainsAny(name, `\:`) {
				t.Fatalf("accepted the path %q", name)
			}
		}
		written, err := p.Zip()
		testutil.Must(t, err)
		if again, err := pack.Read(written, datadir.IsContent); err == nil {
			testutil.Equal(t, again.Files, p.Files)
		}
	})
}

func FuzzManifest(f *testing.F) {
	f.Add([]byte("id: a\nname: \"A é\"\nversion: 1.0\nlicence: MIT\ncredits: [b, {c: [d]}]\nrequires: [e >= 1]\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if m, err := pack.ParseManifest("pack.yaml", text); err == nil {
			again, err := pack.ParseManifest("pack.yaml", m.Encode())
			testutil.Must(t, err)
			testutil.Equal(t, again, m)
		}
	})
}
