package kittest

import (
	"encoding/json"
	"fmt"
	"sync"

	"github.com/wildbond/wildbond/assets/resources"
	"github.com/wildbond/wildbond/client/internal/ui/art"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load"
)

// Bundle is the bundled world, as a server publishes it. Tests share it, and must not change it.
type Bundle struct {
	Public *content.Public
	Maps   map[content.MapID]*content.Map
	files  map[content.Hash][]byte
}

var loadBundle = sync.OnceValues(func() (*Bundle, error) {
	catalog, problems := load.Catalog(resources.FS, nil, "")
	if catalog == nil {
		return nil, fmt.Errorf("loading the bundled content: %v", problems)
	}
	root, files, err := catalog.Publish()
	if err != nil {
		return nil, err
	}
	b := &Bundle{Maps: catalog.Maps, files: files}
	return b, json.Unmarshal(files[root], &b.Public)
})

// Fetch returns a published file.
func (b *Bundle) Fetch(hash content.Hash) ([]byte, error) { return b.files[hash], nil }

// Bundled returns the bundled world, whose pictures the interface draws from then on.
func (d *Driver) Bundled() *Bundle {
	d.T.Helper()
	b, err := loadBundle()
	testutil.Must(d.T, err)
	d.UI.Art = art.NewLibrary(b.Fetch)
	return b
}
