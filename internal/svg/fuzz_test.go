package svg

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/wildbond/wildbond/internal/svg/internal/released"
	"github.com/wildbond/wildbond/internal/svg/plain"
)

func seeds(f *testing.F) (all [][]byte) {
	paths, _ := filepath.Glob("testdata/*/*.svg")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		all = append(all, data)
	}
	return all
}

// wantReleasedReads allows the first release only to find that nothing is painted.
func wantReleasedReads(t *testing.T, data []byte) {
	if _, err := released.Parse(data); err != nil && err.Error() != "reading a picture: it paints nothing" {
		t.Fatalf("the first release cannot read it: %v\n%s", err, data)
	}
}

// wantPlainOrRefused goes past the guard against panics.
func wantPlainOrRefused(t *testing.T, data []byte) {
	resolved, _, err := resolve(data)
	if err != nil {
		return
	}
	if _, err := plain.Read(resolved); err != nil {
		t.Fatalf("%v\n%s\n%.2000s", err, data, resolved)
	}
	wantReleasedReads(t, resolved)
}

// FuzzResolve covers XML, entities, CSS and every kind of value.
func FuzzResolve(f *testing.F) {
	for _, data := range seeds(f) {
		f.Add(data)
	}
	f.Fuzz(wantPlainOrRefused)
}

// FuzzNumbers puts extreme numbers into whole files, which reaches the geometry far more often.
func FuzzNumbers(f *testing.F) {
	files, number := seeds(f), regexp.MustCompile(`[ "(,]-?[0-9.]+`)
	extremes := []string{"0", "-1", "1", "1e-3", "1e-7", "1e-300", "4096", "1e5", "-1e9", "1e14", "1e300", "1.7e308", "90", "0.5"}
	for seed := range uint64(len(files)) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		dice, data := rand.New(rand.NewPCG(seed, 0)), files[seed%uint64(len(files))]
		count := len(number.FindAllIndex(data, -1))
		wantPlainOrRefused(t, number.ReplaceAllFunc(data, func(written []byte) []byte {
			if dice.IntN(count) >= 3 {
				return written
			}
			return append([]byte{written[0]}, extremes[dice.IntN(len(extremes))]...)
		}))
	})
}

func FuzzPlain(f *testing.F) {
	for _, data := range seeds(f) {
		resolved, _, _ := Resolve(data)
		f.Add(resolved)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := plain.Read(data); err == nil {
			wantReleasedReads(t, data)
		}
	})
}
