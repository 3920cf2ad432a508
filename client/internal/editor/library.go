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
}

// library is the default preset, the other presets, and then the player's own layouts, the latest saved last.
type library []Entry

// newLibrary reads the bundled presets and what the server has sent, which may
// be nil. Of two layouts with one name, the later in that order counts.
func newLibrary(sent *protocol.Layouts) (library, error) {
	var l library
	var problems []error
	add := func(source string, doc []byte, preset bool) {
		layout, err := hudlayout.Parse(source, doc)
		if err != nil {
			problems = append(problems, fmt.Errorf("a layout could not be read: %w", err))
			return
		}
		if len(l) > 0 {
			layout = layout.WithDefaults(l[0].Layout)
		}
		if i := l.index(layout.Name); i >= 0 && preset {
			l[i].Layout = layout
		} else if i > 0 {
			l = append(slices.Delete(l, i, i+1), Entry{Layout: layout})
		} else {
			l = append(l, Entry{layout, preset})
		}
	}
	files, err := fs.Glob(layouts.FS, "*.yaml")
	problems = append(problems, err)
	const first = defaultName + ".yaml"
	for _, file := range slices.Insert(slices.DeleteFunc(files, func(f string) bool { return f == first }), 0, first) {
		doc, err := fs.ReadFile(layouts.FS, file)
		problems = append(problems, err)
		add(file, doc, true)
	}
	if sent != nil {
		for _, stored := range sent.Presets {
			add(stored.Name, []byte(stored.Document), true)
		}
		for _, stored := range sent.Own {
			add(stored.Name, []byte(stored.Document), false)
		}
		if sent.Problem != "" {
			problems = append(problems, errors.New("your layouts could not be loaded: "+sent.Problem))
		}
	}
	return l, errors.Join(problems...)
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
