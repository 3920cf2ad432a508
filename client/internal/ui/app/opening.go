package app

import (
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// drawHint gives way to windows and invitations. A newcomer who flies with a pet has outgrown it.
func (w *world) drawHint(c kit.Canvas) {
	if !w.hintOpen || w.windows.OpenCount() > 0 || len(w.snapshot.Invitations) > 0 {
		return
	}
	outgrown := !w.prefs.HintSeen && w.snapshot.Roster.Active != "" && w.snapshot.You.Altitude > 0
	if outgrown || w.hud.DrawHint(c, w.prompts()) {
		w.hintOpen = false
		w.complain(w.remember(func(p *prefs.Prefs) { p.HintSeen = true }))
	}
}

// noteEditing tells the server when the layout editor has opened, by whatever means. No sheet outlasts its opening or closing.
func (w *world) noteEditing() {
	if w.layouts.IsOpen() && !w.editing {
		w.client.Send(&protocol.EditedLayout{})
	}
	if w.layouts.IsOpen() != w.editing {
		w.hud.CloseSheets(w.ui)
	}
	w.editing = w.layouts.IsOpen()
}
