package editor

import (
	"fmt"
	"strings"

	"github.com/wildbond/wildbond/shared/hudlayout"
)

// request is a change that the server has yet to answer. The Draft stays as it
// is until then, so a refusal loses nothing.
type request struct {
	answer <-chan error
	// failure starts the notice of a refusal.
	failure string
	done    func()
}

// Busy reports whether the server has yet to answer. Until it has, no other change is sent.
func (e *Editor) Busy() bool { return e.pending != nil }

// takeAnswer returns what to do about an answer, once the library has caught up with it.
func (e *Editor) takeAnswer() (finish func()) {
	if r := e.pending; r != nil {
		select {
		case err := <-r.answer:
			if e.pending = nil; err == nil {
				return r.done
			}
			e.fail("%s: %v.", r.failure, err)
		default:
		}
	}
	return func() {}
}

// CheckName says why a new layout cannot have a name, or returns nil.
func (e *Editor) CheckName(name string) error {
	if taken, ok := e.library.find(name); ok {
		return fmt.Errorf("there is a layout named %q already", taken.Name)
	}
	return hudlayout.CheckName(name)
}

// FreeName returns a name like wish that no layout has.
func (e *Editor) FreeName(wish string) string { return e.library.freeName(wish) }

// Stale reports whether saving could lose another device's work: the stored
// layout is not known to be the one that the Draft was begun from.
func (e *Editor) Stale() bool {
	if !e.Dirty() || !e.Own() {
		return false
	}
	stored, _ := e.library.find(e.Draft.layout.Name)
	return stored.digest != e.bases[hudlayout.NameKey(stored.Name)]
}

// Overwrite saves the Draft even if it is Stale.
func (e *Editor) Overwrite() {
	if stored, _ := e.library.find(e.Draft.layout.Name); e.Own() {
		e.store(e.Draft.layout, e.Draft.layout.Name, stored.Name)
	}
}

// Save stores the Draft. A preset or a newer save is never changed: its Draft is saved as a copy.
func (e *Editor) Save() {
	layout := e.Draft.layout
	switch stored, ok := e.library.find(layout.Name); {
	case !ok:
		e.store(layout, layout.Name, "")
	case !e.Dirty():
		e.Use(layout.Name)
	case stored.Preset:
		e.store(layout, e.library.freeName("My "+layout.Name), "")
	case e.Stale():
		e.Copy(e.library.freeName(layout.Name))
	default:
		e.Overwrite()
	}
}

// Copy stores the Draft under a new name, and goes on with that layout.
func (e *Editor) Copy(name string) { e.store(e.Draft.layout, name, "") }

// Rename gives the Draft's stored layout another name. Unsaved changes stay unsaved.
func (e *Editor) Rename(name string) {
	if stored, _ := e.library.find(e.Draft.layout.Name); e.Own() {
		draft, stale := e.Draft, e.Stale()
		e.send(stored.Layout, name, stored.Name, func(name string) {
			if draft.rename(stored.Name, name); stale {
				delete(e.bases, hudlayout.NameKey(name))
			}
		})
	}
}

func (e *Editor) store(layout hudlayout.Layout, name, replaces string) {
	draft, was := e.Draft, layout.Name
	e.send(layout, name, replaces, func(name string) { draft.rename(was, name) })
}

// Create stores a new layout that is like this device's preset, and starts a Draft of it.
func (e *Editor) Create(name string) {
	e.visiting = false
	e.send(only(e.library.preset(e.kind).Layout, e.widgets), name, "", func(name string) {
		if e.Draft != nil {
			e.start(e.pick(name))
		}
	})
}

func (e *Editor) send(layout hudlayout.Layout, name, replaces string, then func(name string)) {
	if e.Busy() {
		return
	}
	layout.Name = strings.TrimSpace(name)
	e.pending = &request{e.server.SaveLayout(layout, replaces), "Not saved", func() {
		saved, _ := e.library.find(layout.Name)
		if e.bases[hudlayout.NameKey(layout.Name)] = saved.digest; !e.visiting {
			e.memory.Using = layout.Name
		}
		then(layout.Name)
		e.tell("Saved as %q.", layout.Name)
	}}
}

// Delete deletes the Draft's stored layout, and goes on with this device's preset.
func (e *Editor) Delete() {
	if e.Busy() || !e.Own() {
		return
	}
	name := e.Draft.layout.Name
	e.pending = &request{e.server.DeleteLayout(name), "Not deleted", func() {
		if !e.visiting {
			e.memory.Using = e.library.preset(e.kind).Name
		}
		if e.Draft != nil && e.Draft.layout.Name == name {
			e.start(e.pick(e.memory.Using))
		}
		e.tell("Deleted %q.", name)
	}}
}
