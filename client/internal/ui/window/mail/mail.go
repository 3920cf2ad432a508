// Package mail is the mail window: the letters that have come, one of them in
// full, and writing one.
package mail

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// The tabs.
const (
	inboxTab = "inbox"
	writeTab = "write"
)

const (
	buttonHeight = 30
	gap          = 8
)

type window struct {
	tab        string
	list, text kit.Scroll
	// reading is the letter that is open, if the mail still has it.
	reading protocol.LetterID
	draft   draft
}

// Window returns the mail window. Desk.OpenFor opens it on a letter to the named player.
func Window() desk.Window {
	w := &window{draft: newDraft()}
	return desk.Window{
		Action: keymap.Mail, Title: "Mail", Icon: "icons/mail.svg", Size: gmath.Vec{X: 420, Y: 436}, Home: gmath.Vec{X: -0.75, Y: 0.1},
		Draw: w.draw, Watch: w.draft.watch, Opened: w.writeTo,
		Closed: func(*desk.View) { w.tab, w.reading = inboxTab, "" },
	}
}

func (w *window) writeTo(name string) {
	w.tab = writeTab
	w.draft.address(name)
}

func (w *window) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	if desk.DrawTabs(c, kit.NewColumn(kit.Box(0, 0, size.X, desk.TabHeight), 0), []string{inboxTab, writeTab}, &w.tab) {
		w.reading = ""
	}
	const top = desk.TabHeight + gap
	c, size = c.At(gmath.Vec{Y: top}, 1), gmath.Vec{X: size.X, Y: size.Y - top}
	if w.tab == writeTab {
		w.draft.draw(c.Named(writeTab), size, v)
		return
	}
	for _, letter := range v.Mail {
		if letter.ID == w.reading {
			w.drawLetter(c.Named("open").About(string(letter.ID)), size, letter, v)
			return
		}
	}
	w.drawInbox(c, size, v)
}
