package workshop

import (
	"io/fs"

	"github.com/wildbond/wildbond/shared/content/load"
)

// InUse returns a function that gives the bytes of the highest file under a path,
// whether bundled, a pack's or the host's. They are nil if there is none.
func (v View) InUse() func(path string) []byte {
	all := v.files.Stack().Sources(v.Bundled)
	return func(path string) []byte {
		for _, sources := range all {
			if top := sources[len(sources)-1]; load.SameSlot(top.Path, path) {
				data, _ := fs.ReadFile(top.Files, top.Path) // the loader reports one that cannot be read
				return data
			}
		}
		return nil
	}
}
