package protocol

import (
	"crypto/sha256"
	"encoding/hex"
)

// MaxLayouts is how many HUD layouts an account may keep, and how many presets a host may add.
const MaxLayouts = 32

// StoredLayout is a HUD layout. Document is its YAML, as package hudlayout reads it.
type StoredLayout struct{ Name, Document string }

// Digest returns a short text that changes whenever the Document does.
func (l StoredLayout) Digest() string {
	sum := sha256.Sum256([]byte(l.Document))
	return hex.EncodeToString(sum[:8])
}

// Layouts comes once at each log-in, before Enter.
type Layouts struct {
	// Own is the account's layouts, the latest saved last.
	Own []StoredLayout
	// Presets is the host's.
	Presets []StoredLayout
	// Problem says why Own could not be read, or is empty.
	Problem string
}

// SaveLayout stores a layout under the name in its Document. That name must be
// free, unless it belongs to the layout that this one Replaces.
type SaveLayout struct {
	N                  uint32
	Document, Replaces string
	// Base is the Digest of the replaced layout as the client knows it. If that
	// layout has changed since, the save is refused. Empty replaces any version.
	Base string
}

// DeleteLayout deletes one of the account's layouts.
type DeleteLayout struct {
	N    uint32
	Name string
}

// LayoutChanged answers the SaveLayout or DeleteLayout with the same N. Without
// a Refusal, the change is on disk.
type LayoutChanged struct {
	N       uint32
	Refusal string
	// Removed names a layout that has gone, and Saved is one that has come. Either may be empty.
	Removed string
	Saved   StoredLayout
	// Newer comes with the Refusal of a save whose Base is out of date. It is the layout as it is stored.
	Newer StoredLayout
}

func (*Layouts) IsMessage()       {}
func (*SaveLayout) IsMessage()    {}
func (*DeleteLayout) IsMessage()  {}
func (*LayoutChanged) IsMessage() {}
