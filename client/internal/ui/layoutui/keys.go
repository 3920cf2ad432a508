package layoutui

import (
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/editor"
	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/hudlayout"
)

var arrows = map[keymap.Key]gmath.Vec{
	"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1},
	keymap.PadLeft: {X: -1}, keymap.PadRight: {X: 1}, keymap.PadUp: {Y: -1}, keymap.PadDown: {Y: 1},
}

// handleKeys hears the keyboard and a gamepad's buttons. They work either the panel or the selected widget.
func (v *View) handleKeys(c kit.Canvas, keys keymap.Map) {
	switch {
	case v.panel.focused:
		v.handlePanelKeys(c, keys)
	case c.Focused() != "":
		if c.TabThroughControls(); c.Struck("Escape") {
			c.Blur()
		}
	default:
		strokes := c.Input.Strokes
		c.UseUpStrokes()
		for _, s := range strokes {
			if v.IsOpen() && v.dialog == nil && s.Text == "/" {
				v.hud.Chat.Open(c.Root(), "/")
			} else if v.IsOpen() && v.dialog == nil {
				v.handleStroke(c, s, keys)
			}
		}
	}
}

func (v *View) handlePanelKeys(c kit.Canvas, keys keymap.Map) {
	// A key that types is text to a field.
	leaves := func(s input.Stroke) bool {
		return !s.Repeat && (s.Key == "Escape" || (s.Pad || len(s.Key) > 1 && s.Key[0] == 'F') && bound(keys, s.Chord, keymap.Focus))
	}
	if slices.ContainsFunc(c.Input.Strokes, leaves) {
		c.UseUpStrokes()
		v.panel.focused, v.panel.sheet = false, false
		c.Navigate(false)
	} else if step := c.TakeKey(keymap.PadRB) - c.TakeKey(keymap.PadLB); step != 0 {
		v.panel.tab = (v.panel.tab + tab(step+len(tabNames))) % tab(len(tabNames))
		c.Focus(v.panel.tab.control())
	}
}

func (v *View) handleStroke(c kit.Canvas, s input.Stroke, keys keymap.Map) {
	draft := v.editor.Draft
	is := func(keys ...keymap.Key) bool { return slices.Contains(keys, s.Key) }
	switch way, isArrow := arrows[s.Key]; {
	case isArrow && s.Pad && !c.Input.Pad.Left.IsZero(): // it is the stick's, which drags
	case isArrow:
		if !s.Repeat { // holding a key down is one step
			draft.Release()
		}
		if draft.Hold(); s.Shift {
			way = way.Mulf(draft.Snap.GridSize)
		}
		v.nudge(way)
	case s.Ctrl && is("Y") || s.Shift && (s.Ctrl && is("Z") || is(keymap.PadY)):
		v.travel(draft.Redo)
	case s.Ctrl && is("Z") || is(keymap.PadY):
		v.travel(draft.Undo)
	case is("Equal", "NumpadAdd") || s.Shift && is(keymap.PadRB):
		v.rescale(1)
	case is("Minus", "NumpadSubtract") || s.Shift && is(keymap.PadLB):
		v.rescale(-1)
	case is("Tab", keymap.PadLB, keymap.PadRB):
		v.selectNext(s.Shift || is(keymap.PadLB))
	case s.Repeat:
	case is("Delete", "Backspace", keymap.PadX):
		v.toggleHidden(v.selected)
	case is("Escape", keymap.PadB) && draft.Dragging():
		draft.Cancel()
	case is("Escape", keymap.PadB) || bound(keys, s.Chord, keymap.Layout):
		v.leaveDraft(v.editor.Close)
	case is("Space", keymap.PadA) || bound(keys, s.Chord, keymap.Focus):
		v.focusPanel(c)
	case !s.Pad && bound(keys, s.Chord, keymap.Chat):
		v.hud.Chat.Open(c.Root(), "")
	case is("R", keymap.PadRT):
		v.sizing = !v.sizing
	case is("S", keymap.PadStart):
		if v.canSave() {
			v.save(nil)
		}
	default:
		return
	}
	v.keyed = true
}

func (v *View) focusPanel(c kit.Canvas) {
	v.fold(c, false)
	v.panel.focused = true
	c.Navigate(true)
	c.Focus(v.panel.tab.control())
}

func (v *View) nudge(by gmath.Vec) {
	if v.sizing {
		v.editor.Draft.Grow(v.selected, by)
	} else {
		v.editor.Draft.Nudge(v.selected, by)
	}
}

func (v *View) rescale(steps int) {
	v.editor.Draft.Release()
	v.editor.Draft.Set(v.selected, func(p *hudlayout.Placement) { p.Scale = stepped(p.Scale, steps) })
}

// travel undoes or redoes, which outdates the notice.
func (v *View) travel(step func()) {
	step()
	v.notice = editor.Notice{}
}

func bound(keys keymap.Map, chord keymap.Chord, action keymap.Action) bool {
	return slices.Contains(keys.Actions(chord), action)
}

func (v *View) selectNext(backwards bool) {
	v.editor.Draft.Release()
	order := v.editor.Draft.Listed()
	if backwards {
		slices.Reverse(order)
	}
	v.selected, v.panel.tab = order[(slices.Index(order, v.selected)+1)%len(order)], widgetsTab
}

func (v *View) toggleHidden(id hudlayout.WidgetID) {
	v.editor.Draft.Release()
	v.editor.Draft.Set(id, func(p *hudlayout.Placement) { p.Hidden = !p.Hidden })
}

func isShift(key keymap.Key) bool { return strings.HasPrefix(string(key), "Shift") }
