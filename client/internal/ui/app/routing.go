package app

import (
	"slices"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// handleInput gives the keys and the mouse to the game, unless the interface has them.
func (w *world) handleInput(c kit.Canvas) {
	if c.Struck("Escape") && w.players.Close() {
		c.UseUpStrokes()
	}
	w.toggleFocus(c)
	in := c.Input
	if in.Problem != "" {
		w.hud.Hear(protocol.Line{Voice: protocol.VoiceRefusal, Text: in.Problem})
	}
	if w.menuOpen || w.layouts.IsOpen() || w.hudFocused || c.Focused() != "" || w.windows.Asking() {
		w.controls.releaseKeys()
	} else {
		// In a fight Esc stops the attack first: that cannot wait.
		if (c.Struck("Escape") || c.Struck(string(keymap.PadB))) && w.snapshot.Status.Attacking == 0 && (w.hud.CloseDeath() || w.windows.CloseTop() || w.hud.CloseTamingPrompt()) {
			in.Strokes = nil
		}
		in.Strokes = w.windows.Offer(in.Strokes)
		switch w.controls.press(in, c.Now) {
		case wantsChat:
			w.hud.Chat.Open(c, "")
		case wantsCommand:
			w.hud.Chat.Open(c, "/")
		case wantsMenu:
			w.menuOpen = true
			c.Focus("menu.resume")
		}
		c.UseUpStrokes()
	}
	pointer := pointer{left: in.Left, right: in.Right, overWorld: !c.HasMouse()}
	if pointer.overWorld && (in.Left.Pressed || in.Right.Pressed) {
		c.Blur()
		pointer.entity = w.scene.EntityAt(in.Cursor)
	}
	if e, ok := w.snapshot.Entity(pointer.entity); ok && in.Right.Pressed && e.Kind == protocol.KindPlayer && !w.snapshot.Status.InCombat {
		w.players.Open(e.Name) // in a fight the click was meant for a foe
	}
	pointer.ground = w.scene.GroundAt(in.Cursor)
	w.controls.point(pointer, c.Now)
}

// toggleFocus moves the focus between the game and the top window, or else the HUD.
func (w *world) toggleFocus(c kit.Canvas) {
	asks := func(s input.Stroke) bool {
		// A key that types is text to a field.
		return !s.Repeat && (s.Pad || len(s.Key) > 1 && s.Key[0] == 'F' || c.Focused() == "") && slices.Contains(w.controls.actionsOf(s), keymap.Focus)
	}
	if w.menuOpen || w.layouts.IsOpen() || w.windows.Asking() || c.AwaitedKey() || !slices.ContainsFunc(c.Input.Strokes, asks) {
		return
	}
	if c.UseUpStrokes(); w.hudFocused || !w.windows.ToggleFocus(c.UI) {
		w.hudFocused = !w.hudFocused
		c.Navigate(w.hudFocused)
	}
}

// holdHUD keeps the focus among the widgets, until the player leaves them or opens something.
func (w *world) holdHUD(c kit.Canvas) {
	if !w.hudFocused {
		return
	}
	switch {
	case c.Struck("Escape"):
		w.hudFocused = false
		c.Navigate(false)
	case !c.Navigating() || w.windows.OpenCount() > 0 || w.menuOpen || w.layouts.IsOpen():
		w.hudFocused = false
		c.HoldFocus() // for this frame still, so that what has opened takes it over
	default:
		c.HoldFocus()
	}
}
