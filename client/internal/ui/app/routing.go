package app

import (
	"slices"

	"github.com/quasilyte/gmath"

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
	// The thumbs are those of the last frame, and a walk must not outlast them by another.
	if !in.Left.Down && !slices.ContainsFunc(in.Touches, func(t input.Touch) bool { return t.Down }) {
		w.controls.stick, w.controls.climb = gmath.Vec{}, 0
	}
	if in.Problem != "" {
		w.hud.Hear(protocol.Line{Voice: protocol.VoiceRefusal, Text: in.Problem})
	}
	if w.menuOpen || w.layouts.IsOpen() || w.hudFocused && c.Navigating() || w.hud.HasSheet() || c.Focused() != "" || w.windows.Asking() {
		w.controls.releaseKeys()
	} else {
		// In a fight Esc stops the attack first: that cannot wait.
		if backsOut(c) && w.snapshot.Status.Attacking == 0 && (w.hud.CloseDeath() || w.windows.CloseTop() || w.hud.CloseTamingPrompt()) {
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
	if len(in.Touches) > 0 { // a press may yet turn out to be a long one
		if c.Tapped() && !c.HasMouse() {
			c.Blur()
			w.tap(w.scene.EntityNear(in.Cursor), in.Cursor)
		}
		return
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

// backsOut reports whether Esc or a gamepad's B has been struck. With the trigger held, B is an action of the second set.
func backsOut(c kit.Canvas) bool {
	return c.Struck("Escape") || slices.ContainsFunc(c.Input.Strokes, func(s input.Stroke) bool { return s.Chord == keymap.Chord{Key: keymap.PadB} })
}

// tap handles a tap on the world, at a device pixel.
func (w *world) tap(id protocol.ID, at gmath.Vec) {
	if e, ok := w.snapshot.Entity(id); ok && e.Kind == protocol.KindPlayer && id == w.snapshot.Target.ID && !w.snapshot.Status.InCombat {
		w.players.Open(e.Name)
		return
	}
	w.controls.tap(id, w.scene.GroundAt(at))
}

// followThumbs ends a frame. A tap on the stick is for somebody who stands under it, and never for the ground.
func (w *world) followThumbs(c kit.Canvas) {
	thumbs := w.hud.Thumbs(c.UI)
	w.controls.stick, w.controls.climb = thumbs.Stick, thumbs.Climb
	if !thumbs.Stick.IsZero() || thumbs.Climb != 0 {
		c.Blur() // a field keeps the focus when the system puts its keyboard away
	}
	if thumbs.Tapped {
		if id := w.scene.EntityNear(thumbs.TapAt); id != 0 {
			w.tap(id, thumbs.TapAt)
		}
	}
}

// toggleFocus moves the focus from the game to what waits for an answer, then to the top window or else the HUD, and back.
func (w *world) toggleFocus(c kit.Canvas) {
	if w.answering && c.Struck("Escape") {
		c.UseUpStrokes()
		w.stopAnswering(c)
	}
	asks := func(s input.Stroke) bool {
		// A key that types is text to a field.
		return !s.Repeat && (s.Pad || len(s.Key) > 1 && s.Key[0] == 'F' || c.Focused() == "") && slices.Contains(w.controls.actionsOf(s), keymap.Focus)
	}
	if w.menuOpen || w.layouts.IsOpen() || w.windows.Asking() || w.hud.HasSheet() || c.AwaitedKey() || !slices.ContainsFunc(c.Input.Strokes, asks) {
		return
	}
	c.UseUpStrokes()
	if w.answering {
		if w.stopAnswering(c); w.windows.OpenCount() > 0 {
			return
		}
	} else if !w.hudFocused && w.hud.Question(&w.snapshot) != "" {
		w.answering = true
		c.Navigate(true)
		return
	}
	if w.hudFocused || !w.windows.ToggleFocus(c.UI) {
		w.hudFocused = !w.hudFocused
		c.Navigate(w.hudFocused)
	}
}

func (w *world) stopAnswering(c kit.Canvas) {
	w.answering = false
	c.Navigate(false)
}

// holdQuestion keeps the focus on what waits for an answer, once the player has moved it there. It comes after the windows, and so overrules them.
func (w *world) holdQuestion(c kit.Canvas) {
	question := w.hud.Question(&w.snapshot)
	if w.answering = w.answering && question != "" && c.Navigating(); w.answering {
		c.Named(question).HoldFocus()
	}
}

// holdHUD keeps the focus among the widgets, until the player leaves them or opens something.
func (w *world) holdHUD(c kit.Canvas) {
	if w.hud.HoldPrompt(c) || !w.hudFocused {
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
