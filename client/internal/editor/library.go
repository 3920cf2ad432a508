package editor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/layouts"
	"github.com/wildbond/wildbond/shared/hudlayout"
	"github.com/wildbond/wildbond/shared/protocol"
)

const defaultName = "default"

// Entry is a layout that can be chosen. It places every widget.
type Entry struct {
	hudlayout.Layout
	// Preset is set unless it is the player's own.
	Preset bool
	// digest tells one save of the player's own layout from another.
	digest string
}

// library is the default preset, the other presets, and then the player's own layouts, the latest saved last.
type library []Entry

// newLibrary reads the bundled presets and what the server has sent, which may
// be nil. Of two layouts with one name, the later in that order counts. The
// widgets that one leaves out are placed as by the default, which may be the host's.
func newLibrary(sent *protocol.Layouts, widgets []hudlayout.WidgetID) (library, error) {
	var l library
	var problems []error
	add := func(stored protocol.StoredLayout, preset bool) {
		layout, err := hudlayout.Parse(stored.Name, []byte(stored.Document))
		if err != nil {
			problems = append(problems, fmt.Errorf("a layout could not be read: %w", err))
			return
		}
		entry := Entry{layout, preset, stored.Digest()}
		switch i := l.index(layout.Name); {
		case i == 0 && preset:
			l[0].Layout = completed(layout, l[0].Layout)
		case i > 0 && preset:
			l[i] = entry
		case i > 0:
			l = append(slices.Delete(l, i, i+1), entry)
		default:
			l = append(l, entry)
		}
	}
	files, err := fs.Glob(layouts.FS, "*.yaml")
	problems = append(problems, err)
	const first = defaultName + ".yaml"
	for _, file := range slices.Insert(slices.DeleteFunc(files, func(f string) bool { return f == first }), 0, first) {
		doc, err := fs.ReadFile(layouts.FS, file)
		problems = append(problems, err)
		add(protocol.StoredLayout{Name: file, Document: string(doc)}, true)
	}
	if sent != nil {
		for _, stored := range sent.Presets {
			add(stored, true)
		}
		for _, stored := range sent.Own {
			add(stored, false)
		}
		if sent.Problem != "" {
			problems = append(problems, errors.New("your layouts could not be loaded: "+sent.Problem))
		}
	}
	defaults := l.defaults(widgets)
	for i := range l {
		l[i].Layout = completed(l[i].Layout, defaults)
	}
	return l, errors.Join(problems...)
}

// defaults is the default preset without any unknown widget, which would spread to every layout.
func (l library) defaults(widgets []hudlayout.WidgetID) hudlayout.Layout {
	return only(l[0].Layout, widgets)
}

func (l library) index(name string) int {
	return slices.IndexFunc(l, func(e Entry) bool { return hudlayout.NameKey(e.Name) == hudlayout.NameKey(name) })
}

func (l library) find(name string) (Entry, bool) {
	if i := l.index(name); i >= 0 {
		return l[i], true
	}
	return Entry{}, false
}

// pick returns the layout with a name, or else the player's latest, or else the default.
func (l library) pick(name string) Entry {
	if entry, ok := l.find(name); ok {
		return entry
	}
	if last := l[len(l)-1]; !last.Preset {
		return last
	}
	return l[0]
}

// freeName returns wish, shortened and numbered if need be.
func (l library) freeName(wish string) string {
	for n, suffix := 2, ""; ; n, suffix = n+1, " "+strconv.Itoa(n) {
		runes := []rune(wish)
		name := strings.TrimSpace(string(runes[:min(len(runes), hudlayout.MaxNameLength-len(suffix))])) + suffix
		if l.index(name) < 0 {
			return name
		}
	}
}

// sorted keeps the presets' order, and puts the player's own in order of name.
func (l library) sorted() []Entry {
	entries := slices.Clone(l)
	if own := slices.IndexFunc(entries, func(e Entry) bool { return !e.Preset }); own >= 0 {
		slices.SortFunc(entries[own:], func(a, b Entry) int { return cmp.Compare(hudlayout.NameKey(a.Name), hudlayout.NameKey(b.Name)) })
	}
	return entries
}
