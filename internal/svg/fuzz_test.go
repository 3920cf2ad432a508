package svg

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/internal/svg/internal/released"
	"github.com/wildbond/wildbond/internal/svg/plain"
)

func addCases(f *testing.F, prepare func([]byte) []byte) {
	paths, _ := filepath.Glob("testdata/*/*.svg")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(prepare(data))
	}
}

// wantReleasedReads allows the first release only to find that nothing is painted.
func wantReleasedReads(t *testing.T, data []byte) {
	if _, err := released.Parse(data); err != nil && err.Error() != "reading a picture: it paints nothing" {
		t.Fatalf("the first release cannot read it: %v\n%s", err, data)
	}
}

// FuzzResolve covers XML, entities, CSS and every kind of value. It goes past the guard against panics.
func FuzzResolve(f *testing.F) {
	addCases(f, func(data []byte) []byte { return data })
	f.Fuzz(func(t *testing.T, data []byte) {
		resolved, _, err := resolve(data)
		if err != nil {
			return
		}
		if _, err := plain.Read(resolved); err != nil {
			t.Fatalf("%v\n%s", err, resolved)
		}
		wantReleasedReads(t, resolved)
	})
}

func FuzzPlain(f *testing.F) {
	addCases(f, func(data []byte) []byte {
		resolved, _, _ := Resolve(data)
		return resolved
	})
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := plain.Read(data); err == nil {
			wantReleasedReads(t, data)
		}
	})
}
