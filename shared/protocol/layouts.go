package protocol

// MaxLayouts is how many HUD layouts an account may keep, and how many presets a host may add.
const MaxLayouts = 32

// StoredLayout is a HUD layout. Document is its YAML, as package hudlayout reads it.
type StoredLayout struct{ Name, Document string }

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
}

func (*Layouts) message()       {}
func (*SaveLayout) message()    {}
func (*DeleteLayout) message()  {}
func (*LayoutChanged) message() {}
