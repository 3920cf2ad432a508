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

// Entry is a layout that can be chosen. It places every widget.
type Entry struct {
	hudlayout.Layout
	// Preset is set unless it is the player's own.
	Preset bool
	// digest tells one save of the player's own layout from another.
	digest string
	// starts is the kind of device that starts with this preset, if any.
	starts Kind
}

// library is the default preset, the other presets, and then the player's own layouts, the latest saved last.
type library []Entry

// newLibrary reads the bundled presets and what the server has sent, which may
// be nil. Of two layouts with one name, the later in that order counts. The
// widgets that one leaves out are placed as by its origin, which may be the host's.
func newLibrary(sent *protocol.Layouts, widgets []hudlayout.WidgetID) (library, error) {
	var l library
	var problems []error
	add := func(stored protocol.StoredLayout, preset bool) {
		layout, err := hudlayout.Parse(stored.Name, []byte(stored.Document))
		if err != nil {
			problems = append(problems, fmt.Errorf("a layout could not be read: %w", err))
			return
		}
		entry := Entry{Layout: layout, Preset: preset, digest: stored.Digest()}
		if kind := Kind(hudlayout.NameKey(layout.Name)); preset && slices.Contains([]Kind{Desktop, Phone, Tablet}, kind) {
			entry.starts = kind
		}
		switch i := l.index(layout.Name); {
		case i == 0 && preset:
			l[0].Layout = completed(layout, l[0].Layout)
		case i > 0 && preset && entry.starts != "":
			l[i].Layout = l.origins(widgets).complete(layout)
		case i > 0 && preset:
			l[i] = entry
		case i > 0 && l[i].starts != "":
			// The player had the name before there was such a preset, which a device still needs.
			l[i].Name = l.freeName(l[i].Name + " preset")
			l = append(l, entry)
		case i > 0:
			l = append(slices.Delete(l, i, i+1), entry)
		default:
			l = append(l, entry)
		}
	}
	files, err := fs.Glob(layouts.FS, "*.yaml")
	problems = append(problems, err)
	const first = string(Desktop) + ".yaml"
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
	origins := l.origins(widgets)
	for i := range l {
		l[i].Layout = origins.complete(l[i].Layout)
	}
	return l, errors.Join(problems...)
}

// origins leaves out any unknown widget, which would spread to every layout.
func (l library) origins(widgets []hudlayout.WidgetID) (o origins) {
	for _, entry := range l {
		if entry.starts != "" {
			o = append(o, only(entry.Layout, widgets))
		}
	}
	return o
}

// preset returns the one that a kind of device starts with.
func (l library) preset(kind Kind) Entry {
	return l[max(0, slices.IndexFunc(l, func(e Entry) bool { return e.starts == kind }))]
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

// first returns what a device uses until the player chooses: their latest layout of the same origin as its preset, or else that.
func (l library) first(kind Kind, origins origins) Entry {
	preset := l.preset(kind)
	for _, entry := range slices.Backward(l) {
		if !entry.Preset && origins.of(entry.Layout).Name == origins.of(preset.Layout).Name {
			return entry
		}
	}
	return preset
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
