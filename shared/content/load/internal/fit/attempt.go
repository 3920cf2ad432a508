package fit

import (
	"bytes"
	"path"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// Attempt is one choice of editions, and what it loads as. An error in a file
// that has a fallback makes the next attempt use that.
type Attempt struct {
	source.Report
	Files source.Tree
	// Fallbacks holds the edition to which a bundled file can be set back, and
	// Withheld today's edition of those that have been. Both are by slot.
	Fallbacks, Withheld map[string]Edition
	// Edited holds the slots of the maps that a host has changed from today's bundled edition.
	Edited map[string]bool
	// Catalog is whole only if there are no errors.
	Catalog *content.Catalog
}

// Gains reports whether at is in a bundled file whose earlier edition does not name id.
func (a *Attempt) Gains(at yamlfile.Position, id string) bool {
	earlier, ok := a.Fallbacks[at.File]
	return ok && !earlier.Names(id)
}

// IsNew reports whether setting a bundled file back would leave it out.
func (a *Attempt) IsNew(slot string) bool {
	earlier, ok := a.Fallbacks[slot]
	return ok && earlier.Data == nil
}

// WithheldMapWith returns the id of a map that is set back, and today has a room or a zone.
func (a *Attempt) WithheldMapWith(id string) string {
	for _, slot := range source.SortedKeys(a.Withheld) {
		stem, ext := source.SplitExt(slot)
		if today := a.Withheld[slot].Data; ext == ".tmx" && (bytes.Contains(today, []byte(`name="`+id+`"`)) || bytes.Contains(today, []byte(`"zone" value="`+id+`"`))) {
			return path.Base(stem)
		}
	}
	return ""
}

// BundleNames reports whether any of today's bundled definitions in a folder names an id.
func (a *Attempt) BundleNames(folder, id string) bool {
	inFolder := func(slot string) bool { return strings.HasPrefix(slot, folder+"/") && path.Ext(slot) == ".yaml" }
	for slot, today := range a.Withheld {
		if inFolder(slot) && today.Names(id) {
			return true
		}
	}
	for slot, files := range a.Files {
		if inFolder(slot) && !files[0].Override && editionsOf(files[0], nil)[0].Names(id) {
			return true
		}
	}
	return false
}
