package editor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

// Server keeps the account's layouts. replica.Client is one.
type Server interface {
	Layouts() *protocol.Layouts
	SaveLayout(layout hudlayout.Layout, replaces string) <-chan error
	DeleteLayout(name string) <-chan error
}

// Memory is what a device remembers for one account.
type Memory struct {
	// Using names the chosen layout. With none, the latest saved is used.
	Using string
	// Unsaved is the YAML of a draft that was neither saved nor discarded.
	Unsaved string
	// Base is the digest of the stored layout that Unsaved was begun from, if that is known.
	Base string
}

// Notice is something to tell the player.
type Notice struct {
	Text   string
	Failed bool
}

// Editor knows which layout the HUD uses, and holds a Draft while the player edits it.
type Editor struct {
	// Draft is nil while the editor is closed.
	Draft *Draft

	server  Server
	widgets []hudlayout.WidgetID
	memory  Memory
	snap    Snapping
	sent    *protocol.Layouts
	library library
	// bases holds, by NameKey, the digest of each stored layout as the Draft has known it.
	bases   map[string]string
	notices []Notice
	pending *request
}

// New returns a closed editor for a client that draws widgets.
func New(server Server, widgets []hudlayout.WidgetID, memory Memory) *Editor {
	e := &Editor{server: server, widgets: widgets, memory: memory, snap: defaultSnapping}
	e.read(server.Layouts())
	return e
}

// Update takes in what the server has said, and returns what there is to tell the player.
func (e *Editor) Update() []Notice {
	untouched := e.Draft != nil && !e.Busy() && !e.Dirty()
	finish := e.takeAnswer()
	if sent := e.server.Layouts(); sent != e.sent {
		e.read(sent)
	}
	finish()
	if untouched && e.Dirty() { // another device has changed the layout
		e.start(e.library.pick(e.Draft.layout.Name))
	}
	notices := e.notices
	e.notices = nil
	return notices
}

func (e *Editor) read(sent *protocol.Layouts) {
	var err error
	e.sent = sent
	if e.library, err = newLibrary(sent, e.widgets); err != nil {
		e.fail("%v", err)
	}
}

func (e *Editor) tell(format string, args ...any) {
	e.notices = append(e.notices, Notice{Text: strings.TrimSpace(fmt.Sprintf(format, args...))})
}

func (e *Editor) fail(format string, args ...any) {
	first, rest, more := strings.Cut(fmt.Sprintf(format, args...), "\n")
	if more {
		first += fmt.Sprintf(" (and %d more)", strings.Count(rest, "\n")+1)
	}
	e.notices = append(e.notices, Notice{first, true})
}

// InUse returns the layout to draw the HUD by while the editor is closed.
func (e *Editor) InUse() hudlayout.Layout {
	return only(e.library.pick(e.memory.Using).Layout, e.widgets)
}

// Entries lists the presets and then the player's own layouts.
func (e *Editor) Entries() []Entry { return e.library.sorted() }

// Has reports whether there is a layout with a name.
func (e *Editor) Has(name string) bool { return e.library.index(name) >= 0 }

// Memory returns what the device should remember now.
func (e *Editor) Memory() Memory {
	memory := e.memory
	if e.Dirty() {
		memory.Unsaved, memory.Base = string(e.Draft.layout.YAML()), e.bases[hudlayout.NameKey(e.Draft.layout.Name)]
	}
	return memory
}

// Open starts a Draft of the layout in use, or takes up one that was left unsaved.
func (e *Editor) Open() {
	if e.Draft != nil {
		return
	}
	left := e.memory
	e.memory = Memory{Using: left.Using}
	e.start(e.library.pick(e.memory.Using))
	if note := e.unknownIn(e.Draft.layout); note != "" {
		e.tell("%s", note)
	}
	if layout, err := hudlayout.Parse("unsaved", []byte(left.Unsaved)); err == nil {
		e.takeUp(completed(layout, e.Draft.defaults), left.Base)
	}
}

func (e *Editor) takeUp(unsaved hudlayout.Layout, base string) {
	if stored, _ := e.library.find(unsaved.Name); stored.Equal(unsaved) {
		return
	}
	e.Draft.Replace(unsaved)
	if e.bases[hudlayout.NameKey(unsaved.Name)] = base; e.Stale() {
		e.fail("Here are the changes to %q that you had not saved. It may have been saved on another device since.", unsaved.Name)
	} else {
		e.tell("Here are the changes to %q that you had not saved.", unsaved.Name)
	}
}

func (e *Editor) start(entry Entry) {
	e.bases = map[string]string{}
	for _, stored := range e.library {
		e.bases[hudlayout.NameKey(stored.Name)] = stored.digest
	}
	next := NewDraft(entry.Layout, e.library.defaults(e.widgets), e.widgets)
	if next.Snap = e.snap; e.Draft != nil {
		next.Snap, next.Screen = e.Draft.Snap, e.Draft.Screen
	}
	e.Draft = next
}

// Close discards the Draft. If an import or an undo has made it another stored layout, that one is used.
func (e *Editor) Close() {
	if e.Draft == nil {
		return
	}
	if name := e.Draft.layout.Name; !e.Dirty() && name != e.InUse().Name {
		e.memory.Using = name
	}
	e.snap, e.Draft = e.Draft.Snap, nil
}

// Dirty reports whether closing would lose anything.
func (e *Editor) Dirty() bool {
	if e.Draft == nil {
		return false
	}
	stored, _ := e.library.find(e.Draft.layout.Name)
	return !stored.Equal(e.Draft.layout)
}

// Own reports whether the Draft is of a layout that the account has.
func (e *Editor) Own() bool {
	stored, ok := e.library.find(e.Draft.layout.Name)
	return ok && !stored.Preset
}

// Use makes this device use a layout. A Draft starts again from it.
func (e *Editor) Use(name string) {
	entry, ok := e.library.find(name)
	if !ok {
		var names []string
		for _, entry := range e.Entries() {
			names = append(names, entry.Name)
		}
		e.fail("There is no layout named %q. There are: %s.", name, strings.Join(names, ", "))
		return
	}
	e.memory.Using = entry.Name
	e.tell("Using the layout %q. %s", entry.Name, e.unknownIn(entry.Layout))
	if e.Draft != nil {
		e.start(entry)
	}
}

// Reset goes back to the default layout. No saved layout changes, and a Draft can undo it.
func (e *Editor) Reset() {
	e.memory.Using = defaultName
	if e.Draft != nil {
		e.Draft.Release()
		e.Draft.Replace(e.library[0].Layout)
	}
	e.tell("Using the default layout. Your saved layouts are kept.")
}

// Import puts a share string or a YAML file in the Draft, as a step that can be
// undone and under a name that overwrites nothing. It reports whether it could.
func (e *Editor) Import(source string, text []byte) bool {
	read, err := hudlayout.Import(source, text)
	if err != nil {
		e.fail("Not imported: %v", err)
		return false
	}
	layout := completed(read, e.Draft.defaults)
	if layout.Equal(e.Draft.layout) {
		e.tell("That is the layout that you have here.")
		return true
	}
	if stored, _ := e.library.find(layout.Name); !stored.Equal(layout) {
		layout.Name = e.library.freeName(layout.Name)
	}
	e.Draft.Release()
	e.Draft.Replace(layout)
	missing := slices.DeleteFunc(slices.Clone(e.widgets), func(id hudlayout.WidgetID) bool { _, ok := read.Widgets[id]; return ok })
	e.tell("Imported %q. %s", layout.Name, cmp.Or(e.unknownIn(read)+listed("Placed as by default: ", missing), "Save to keep it."))
	return true
}

func (e *Editor) unknownIn(layout hudlayout.Layout) string {
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(layout.Widgets)), func(id hudlayout.WidgetID) bool { return slices.Contains(e.widgets, id.Widget()) })
	return listed("Kept, but unknown to this version: ", unknown)
}

func listed(heading string, ids []hudlayout.WidgetID) string {
	const most = 4
	var names []string
	for _, id := range ids[:min(len(ids), most)] {
		names = append(names, string(id))
	}
	switch {
	case len(ids) == 0:
		return ""
	case len(ids) > most:
		return fmt.Sprintf("%s%s and %d more. ", heading, strings.Join(names, ", "), len(ids)-most)
	default:
		return heading + strings.Join(names, ", ") + ". "
	}
}

// Discard takes the Draft back to the layout in use, as it is stored. That is a
// step to undo, unless undoing would bring back a Stale draft.
func (e *Editor) Discard() {
	inUse := e.library.pick(e.memory.Using)
	if e.Stale() {
		e.start(inUse)
		return
	}
	e.Draft.Release()
	e.Draft.Replace(inUse.Layout)
}
