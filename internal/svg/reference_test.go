package svg_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/testutil"
)

var update = flag.Bool("update", false, "remake the reference pictures with rsvg-convert and chromium")

func cases(t testing.TB) []string {
	paths, _ := filepath.Glob("testdata/*/*.svg")
	if len(paths) < 60 {
		t.Fatalf("found only %d cases", len(paths))
	}
	return paths
}

// Each case has its reference beside it. Those under chromium use what rsvg-convert 2.54 lacks or gets wrong.
func TestBothClientsDrawEachCaseAsItsReference(t *testing.T) {
	for _, path := range cases(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			reference := strings.TrimSuffix(path, ".svg") + ".png"
			wantDrawnAs(t, []byte(testutil.ReadFile(t, path)), func(p *picture.Picture) []byte {
				if *update && filepath.Base(filepath.Dir(path)) == "chromium" {
					screenshot(t, path, reference)
				} else if *update {
					testutil.Must(t, os.WriteFile(reference, rsvg(t, path, p), 0o644))
				}
				return []byte(testutil.ReadFile(t, reference))
			})
		})
	}
}

// screenshot draws a square picture at the top left of a larger page.
func screenshot(t *testing.T, path, to string) {
	dir := t.TempDir()
	page := filepath.Join(dir, "page.html")
	testutil.Must(t, os.WriteFile(filepath.Join(dir, "case.svg"), []byte(testutil.ReadFile(t, path)), 0o644))
	testutil.Must(t, os.WriteFile(page, fmt.Appendf(nil, `<body style="margin:0"><img src="case.svg" width="%d">`, side), 0o644))
	testutil.Must(t, exec.Command("chromium", "--headless", "--no-sandbox", "--user-data-dir="+dir, "--force-color-profile=srgb",
		"--default-background-color=00000000", "--hide-scrollbars", "--window-size=256,320", "--screenshot="+to, "file://"+page).Run())
}
