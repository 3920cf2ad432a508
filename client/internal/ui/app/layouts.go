package app

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/ui/layoutui"
)

// newLayoutEditor needs a session that has logged in.
func (w *world) newLayoutEditor() *layoutui.View {
	account := w.client.Session().Name + "@" + w.server.String()
	remember := func(memory editor.Memory) {
		w.complain(w.remember(func(p *prefs.Prefs) {
			if p.Layouts == nil {
				p.Layouts = map[string]prefs.Layout{}
			}
			p.Layouts[account] = prefs.Layout(memory)
		}))
	}
	return layoutui.New(w.client, w.hud, layoutui.Device{
		Memory: editor.Memory(w.prefs.Layouts[account]), Remember: remember, Copy: w.source.Copy, Window: w.windowSize,
		UIScaleIn: func(window gmath.Vec) float64 { return w.prefs.UIScaleIn(window.X, window.Y) },
	})
}
