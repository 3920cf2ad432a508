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
	// Using names the chosen layout. With none, the device uses what suits it.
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
	origins origins
	kind    Kind
	// visiting is set while the Draft is of another device's layout.
	visiting bool
	// bases holds, by NameKey, the digest of each stored layout as the Draft has known it.
	bases   map[string]string
	notices []Notice
	pending *request
}

// New returns a closed editor for a client that draws widgets.
func New(server Server, widgets []hudlayout.WidgetID, memory Memory) *Editor {
	e := &Editor{server: server, widgets: widgets, memory: memory, kind: Desktop, snap: defaultSnapping}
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
		visiting := e.visiting
		e.start(e.pick(e.Draft.layout.Name))
		e.visiting = visiting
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
	e.origins = e.library.origins(e.widgets)
}

// Suit says what kind of device this is. While there is a Draft, the kind stays as it was.
func (e *Editor) Suit(kind Kind) {
	if e.Draft == nil {
		e.kind = kind
	}
}

// FirstOn returns the layout that a kind of device uses until the player chooses one there.
func (e *Editor) FirstOn(kind Kind) Entry { return e.library.first(kind, e.origins) }

// pick returns the layout with a name, or else the one that suits this device.
func (e *Editor) pick(name string) Entry {
	if entry, ok := e.library.find(name); ok {
		return entry
	}
	return e.FirstOn(e.kind)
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
	return only(e.pick(e.memory.Using).Layout, e.widgets)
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
	e.start(e.pick(e.memory.Using))
	if note := e.unknownIn(e.Draft.layout); note != "" {
		e.tell("%s", note)
	}
	if layout, err := hudlayout.Parse("unsaved", []byte(left.Unsaved)); err == nil {
		e.takeUp(e.origins.complete(layout), left.Base)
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
	e.bases, e.visiting = map[string]string{}, false
	for _, stored := range e.library {
		e.bases[hudlayout.NameKey(stored.Name)] = stored.digest
	}
	next := NewDraft(entry.Layout, e.origins.of(entry.Layout), e.widgets)
	next.origins = e.origins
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
	if name := e.Draft.layout.Name; !e.Dirty() && !e.visiting && name != e.InUse().Name {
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

// Visit starts the Draft again from a layout that is meant for another device.
// Saving it leaves this device with the layout that it has.
func (e *Editor) Visit(name string) {
	e.start(e.pick(name))
	e.visiting = true
	e.tell("Editing %q. This device keeps its own layout.", name)
}

// Reset goes back to the preset that suits the device. No saved layout changes, and a Draft can undo it.
func (e *Editor) Reset() {
	preset := e.library.preset(e.kind)
	e.memory.Using, e.visiting = preset.Name, false
	if e.Draft != nil {
		e.Draft.Release()
		e.Draft.Replace(preset.Layout)
	}
	e.tell("Using the %s layout. Your saved layouts are kept.", preset.starts)
}

// Import puts a share string or a YAML file in the Draft, as a step that can be
// undone and under a name that overwrites nothing. It reports whether it could.
func (e *Editor) Import(source string, text []byte) bool {
	read, err := hudlayout.Import(source, text)
	if err != nil {
		e.fail("Not imported: %v", err)
		return false
	}
	layout := e.origins.complete(read)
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
	inUse := e.pick(e.memory.Using)
	e.visiting = false
	if e.Stale() {
		e.start(inUse)
		return
	}
	e.Draft.Release()
	e.Draft.Replace(inUse.Layout)
}
