//go:build oracle

package svg_test

import (
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/wildbond/wildbond/internal/picture"
	"github.com/wildbond/wildbond/internal/testutil"
)

func TestOracleDrawsTheBundledArtAsBothClientsDo(t *testing.T) {
	count := 0
	for _, dir := range []string{"../../assets/resources", "../../assets/ui", "../../client/internal/ui/art/marks"} {
		testutil.Must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if filepath.Ext(path) == ".svg" {
				count++
				t.Run(filepath.Base(path), func(t *testing.T) {
					t.Parallel()
					wantDrawnAs(t, []byte(testutil.ReadFile(t, path)), func(p *picture.Picture) []byte { return rsvg(t, path, p) })
				})
			}
			return err
		}))
	}
	if count < 300 {
		t.Errorf("found only %d pictures", count)
	}
}
