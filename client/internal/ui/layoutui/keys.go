package layoutui

import (
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

var arrows = map[keymap.Key]gmath.Vec{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

func (v *View) handleKeys(c kit.Canvas, keys keymap.Map) {
	if c.Focused() != "" {
		if c.TabThroughControls(); c.Struck("Escape") {
			c.Blur()
		}
		return
	}
	defer c.UseUpStrokes()
	for _, s := range c.Input.Strokes {
		draft := v.editor.Draft
		switch step, isArrow := arrows[s.Key]; {
		case draft == nil || v.dialog != nil:
			return
		case s.Text == "/":
			v.hud.Chat.Open(c.Root(), "/")
		case s.Ctrl && (s.Key == "Y" || s.Key == "Z" && s.Shift):
			draft.Redo()
		case s.Ctrl && s.Key == "Z":
			draft.Undo()
		case isArrow:
			if !s.Repeat { // holding a key down is one step
				draft.Release()
			}
			if draft.Hold(); s.Shift {
				step = step.Mulf(draft.Snap.GridSize)
			}
			draft.Nudge(v.selected, step)
		case s.Key == "Tab":
			v.selectNext(s.Shift)
		case s.Repeat:
		case s.Key == "Delete" || s.Key == "Backspace":
			v.toggleHidden(v.selected)
		case s.Key == "Escape" && draft.Dragging():
			draft.Cancel()
		case s.Key == "Escape" || bound(keys, s.Chord, keymap.Layout):
			v.leaveDraft(v.editor.Close)
		case bound(keys, s.Chord, keymap.Chat):
			v.hud.Chat.Open(c.Root(), "")
		}
	}
}

func bound(keys keymap.Map, chord keymap.Chord, action keymap.Action) bool {
	return slices.Contains(keys.Actions(chord), action)
}

func (v *View) selectNext(backwards bool) {
	order := slices.Clone(v.widgets)
	if backwards {
		slices.Reverse(order)
	}
	v.selected, v.panel.tab = order[(slices.Index(order, v.selected)+1)%len(order)], widgetsTab
}

func (v *View) toggleHidden(id hudlayout.WidgetID) {
	v.editor.Draft.Set(id, func(p *hudlayout.Placement) { p.Hidden = !p.Hidden })
}

func isShift(key keymap.Key) bool { return strings.HasPrefix(string(key), "Shift") }
