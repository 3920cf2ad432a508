package app

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

var dialogTitle = kit.Style{Size: 20, Bold: true, Align: kit.Centre}

func (w *world) drawMenu(c kit.Canvas) screen {
	const height, inset = 312, 80
	c = c.Named("menu")
	c.Modal()
	c = centred(c, height, height)
	c.Panel("panel", kit.Box(inset, 0, cardWidth-2*inset, height))
	col := column{14}
	row := func(height float64) gmath.Rect {
		r := col.next(height, 10)
		r.Min.X, r.Max.X = r.Min.X+inset, r.Max.X-inset
		return r
	}

	c.Label("Menu", row(42), dialogTitle)
	closed := c.Button("resume", "Resume", row(48), kit.Main) || c.Struck("Escape")
	if c.Button("settings", "Settings", row(48), kit.Ordinary) {
		closed = w.windows.Open(keymap.Settings)
	}
	if c.Button("layout", "Edit the HUD layout", row(48), kit.Ordinary) {
		w.layouts.Open()
		closed = true
	}
	if c.Button("controls", "Show the controls", row(48), kit.Ordinary) {
		w.hintOpen, closed = true, true
	}
	if c.Button("logOut", "Log out", row(48), kit.Ordinary) {
		return w.logOut()
	}
	if closed {
		w.menuOpen = false
		c.Blur()
	}
	return w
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
	textHeight := c.ParagraphHeight(session.Problem, cardWidth-2*cardMargin, style)
	height := textHeight + 140
	c = centred(c, height, height)
	c.Panel("panel", kit.Box(0, 0, cardWidth, height))
	col := column{16}
	c.Label(e.title, col.next(42, 10), dialogTitle)
	text := col.next(textHeight+18, 18)
	c.Paragraph(session.Problem, text.Min, text.Width(), style)
	c.Focus("back")
	if c.Button("back", "Back to log-in", col.next(42, 0), kit.Main) {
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
