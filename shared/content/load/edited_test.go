package load_test

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content/load"
)

func TestAHostCanEditACopyOfAnyBundledMap(t *testing.T) {
	names, err := fs.Glob(resources.FS, "maps/*.tmx")
	testutil.Must(t, err)
	cache := load.NewCache(resources.FS)
	for _, name := range names {
		data, err := fs.ReadFile(resources.FS, name)
		testutil.Must(t, err)
		c, problems := cache.Catalog(files{name: strings.Replace(string(data), "</map>", "<!-- mine --></map>", 1)}.fs(), "data")
		if c == nil || len(problems) > 0 {
			t.Errorf("with a copy of %s:\n%s", path.Base(name), lines(problems))
		}
	}
}
