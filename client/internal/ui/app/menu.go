package app

import (
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

var dialogTitle = kit.Style{Size: 20, Bold: true, Align: kit.Centre}

// menuEntry is a button of the menu. use returns the screen to go on with.
type menuEntry struct {
	name, label string
	use         func() screen
}

func (w *world) menuEntries() []menuEntry {
	stay := func(do func()) func() screen { return func() screen { do(); return w } }
	return []menuEntry{
		{"resume", "Resume", stay(func() {})},
		{"settings", "Settings", stay(func() { w.windows.Open(keymap.Settings) })},
		{"layout", "Edit the HUD layout", stay(w.layouts.Open)},
		{"controls", "Show the controls", stay(func() { w.hintOpen = true })},
		{"logOut", "Log out", w.logOut},
	}
}

func (w *world) drawMenu(c kit.Canvas) screen {
	c = c.Named("menu")
	c.Modal()
	entries, chosen := w.menuEntries(), -1
	c.Dialog(260, 10, &w.dialogScroll, func(c kit.Canvas, col *kit.Column) {
		c.Label("Menu", col.Next(26), dialogTitle)
		for i, entry := range entries {
			emphasis := kit.Ordinary
			if i == 0 {
				emphasis = kit.Main
			}
			if c.Button(entry.name, entry.label, col.Next(c.Target(38)), emphasis) {
				chosen = i
			}
		}
	})
	if chosen < 0 && !c.Struck("Escape") {
		return w
	}
	w.menuOpen = false
	c.Blur()
	return entries[max(0, chosen)].use()
}

// ended says why a session is over, in front of the world as it last was.
type ended struct {
	*world
	title string
	// fault is why a deleted account could not be taken off this device.
	fault error
}

func (w *world) end() screen {
	if w.snapshot.Session.Cause == protocol.CauseDeleted {
		return &ended{world: w, title: "Goodbye", fault: w.forgetAccount()}
	}
	return &ended{world: w, title: "Disconnected"}
}

func (e *ended) update(c kit.Canvas) screen {
	session, style := e.snapshot.Session, kit.Style{Size: kit.HeadingSize, Align: kit.Centre}
	c = c.Named("ended")
	c.Modal()
	c.Focus("back")
	back := false
	c.Dialog(cardWidth, 16, &e.dialogScroll, func(c kit.Canvas, col *kit.Column) {
		c.Label(e.title, col.Next(28), dialogTitle)
		c.Text(col, session.Problem, style)
		back = c.Button("back", "Back to log-in", col.Next(c.Target(42)), kit.Main)
	})
	if back {
		if e.fault != nil {
			return newLogIn(e.app, e.server.String(), false, e.fault)
		}
		return e.leave(session.Cause == protocol.CauseBadToken)
	}
	return e
}

func (e *ended) report(s *probe.State) {
	e.world.report(s)
	s.Screen = probe.Ended
}
