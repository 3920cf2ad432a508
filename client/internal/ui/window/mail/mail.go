// Package mail is the mail window: the letters that have come, one of them in
// full, and writing one.
package mail

import (
	"slices"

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
		Action: keymap.Mail, Title: "Mail", Icon: "icons/mail.svg", Size: gmath.Vec{X: 420, Y: 470}, Home: gmath.Vec{X: -0.75, Y: 0.1},
		Draw: w.draw, Watch: w.draft.watch, Opened: w.writeTo,
		Closed: func(*desk.View) { w.tab, w.reading = inboxTab, "" },
	}
}

func (w *window) writeTo(name string) {
	w.tab, w.reading = writeTab, ""
	w.draft.address(name)
}

func (w *window) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	col := kit.NewColumn(gmath.Rect{Max: size}, gap)
	reading := slices.IndexFunc(v.Mail, func(l protocol.Letter) bool { return l.ID == w.reading })
	// On a phone an open letter needs the room of the tabs.
	if (reading < 0 || !c.Compact()) && desk.DrawTabs(c, col, []string{inboxTab, writeTab}, &w.tab) {
		w.reading, reading = "", -1
	}
	switch {
	case w.tab == writeTab:
		w.draft.draw(c.Named(writeTab), col, v)
	case reading >= 0:
		w.drawLetter(c.Named("open").About(string(w.reading)), col, v.Mail[reading], v)
	default:
		w.drawInbox(c, col, v)
	}
}
