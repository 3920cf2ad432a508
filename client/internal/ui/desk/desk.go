// Package desk holds the windows that lie over the world, and the parts that they
// share: frames, prompts, buttons that send an order, and how items and pets are shown.
package desk

import (
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
)

// Window describes a window. The Desk draws its frame.
type Window struct {
	// Action toggles it, with or without a key. The names of the controls of
	// "window.bag" start with "bag.".
	Action keymap.Action
	// Icon is a picture of assets/ui.
	Title, Icon string
	// Size is that of the contents for a mouse, in logical pixels. Fingers get more, and a small
	// screen gives what it has: Draw must lay itself out in any size from 340 × 290 up.
	Size gmath.Vec
	// Home is where it first opens, from −1 (left, top) through 0 (the middle) to 1.
	Home gmath.Vec
	// Aside is for a window that opens in the middle of play: it takes the focus only when the player asks.
	Aside bool
	// Draw describes the contents from the canvas's origin. While one of its
	// controls has the focus, the game hears no keys.
	Draw func(c kit.Canvas, size gmath.Vec, v *View)

	// Watch, if set, runs in every frame, open or not, and may open or close it.
	Watch func(v *View)
	// Sized, if set, gives the size in place of Size. room is the most that the screen has.
	Sized func(c kit.Canvas, room gmath.Vec, v *View) gmath.Vec
	// Heading, if set, gives the title in place of Title.
	Heading func(v *View) string
	// Opened, if set, is told what OpenFor has opened it for.
	Opened func(subject string)
	// Hears, if set, is offered each key before the game while it is the top window, and reports whether it took it.
	Hears func(keymap.Chord) bool
	// Closed, if set, runs in the first frame after it was closed.
	Closed func(v *View)
}

// View is all that a window reads and does.
type View struct {
	*gameview.View
	Desk *Desk
}

// Desk is the windows, where they lie and which are open. The zero Desk has none.
type Desk struct {
	all []*frame
	// open has the top one last.
	open []*frame
	// top is the top window of the last frame.
	top          *frame
	prompt       *Prompt
	promptScroll kit.Scroll
	card         *shownCard
}

// Add registers a window.
func (d *Desk) Add(w Window) {
	d.all = append(d.all, &frame{Window: w, name: strings.TrimPrefix(string(w.Action), "window."), place: w.Home})
}

// IsOpen reports whether a window is open.
func (d *Desk) IsOpen(action keymap.Action) bool { return find(d.open, action) != nil }

// OpenCount returns how many windows are open.
func (d *Desk) OpenCount() int { return len(d.open) }

// Open puts a window on top, and reports whether there is such a window.
func (d *Desk) Open(action keymap.Action) bool {
	f := find(d.all, action)
	if f != nil && f != d.topFrame() {
		f.yielded = f.Aside
		d.Close(action)
		d.open = append(d.open, f)
	}
	return f != nil
}

// OpenFor is Open for a window that has an Opened.
func (d *Desk) OpenFor(action keymap.Action, subject string) {
	if d.Open(action) {
		find(d.all, action).Opened(subject)
	}
}

// Close closes a window if it is open.
func (d *Desk) Close(action keymap.Action) {
	d.open = slices.DeleteFunc(d.open, func(f *frame) bool { return f.Action == action })
}

// Toggle opens or closes a window, and reports whether there is such a window.
func (d *Desk) Toggle(action keymap.Action) bool {
	if d.IsOpen(action) {
		d.Close(action)
		return true
	}
	return d.Open(action)
}

// CloseTop closes the top window, and reports whether one was open.
func (d *Desk) CloseTop() bool {
	if len(d.open) == 0 {
		return false
	}
	d.open = d.open[:len(d.open)-1]
	return true
}

// Offer hands the top window the keys that it takes, and returns the rest.
func (d *Desk) Offer(strokes []input.Stroke) []input.Stroke {
	if len(d.open) == 0 || d.open[len(d.open)-1].Hears == nil {
		return strokes
	}
	return slices.DeleteFunc(slices.Clone(strokes), func(s input.Stroke) bool { return !s.Repeat && d.open[len(d.open)-1].Hears(s.Chord) })
}

func (d *Desk) hasFocus(u *kit.UI) bool {
	return slices.ContainsFunc(d.all, func(f *frame) bool { return strings.HasPrefix(u.Focused(), f.name+".") })
}

// Draw describes the open windows for this frame.
func (d *Desk) Draw(c kit.Canvas, game *gameview.View) {
	v := &View{View: game, Desk: d}
	for _, f := range d.all {
		if f.Watch != nil {
			f.Watch(v)
		}
		open := d.IsOpen(f.Action)
		if f.wasOpen && !open && f.Closed != nil {
			f.Closed(v)
		}
		if f.wasOpen = open; open && c.Named(f.name).PressedWithin() {
			d.Open(f.Action)
		}
	}
	shown := d.open
	if c.Compact() { // the rest wait behind the top one
		shown = shown[max(0, len(shown)-1):]
	}
	for _, f := range slices.Clone(shown) {
		f.draw(c.Named(f.name), v, len(d.open) > 0 && f == d.open[len(d.open)-1])
	}
	d.holdFocus(c)
	d.drawCard(c.Named("card"), v)
	d.drawPrompt(c.Named("confirm"), v)
}

// ToggleFocus moves the focus into the top window, or from it to the game. It reports whether a window is open.
func (d *Desk) ToggleFocus(u *kit.UI) bool {
	if len(d.open) == 0 {
		return false
	}
	leaving := d.hasFocus(u)
	for _, f := range d.open {
		f.yielded = leaving
	}
	u.Navigate(!leaving)
	return true
}

// holdFocus gives the top window the focus, for a player who goes by it. Esc then closes the window, unless it only leaves a field.
func (d *Desk) holdFocus(c kit.Canvas) {
	top := d.topFrame()
	if d.top != nil && !d.IsOpen(d.top.Action) {
		c.Named(d.top.name).ForgetFocus()
	}
	chatting := c.Typing() && !d.hasFocus(c.UI)
	if d.top = top; top == nil || d.Asking() || chatting {
		return
	}
	if !top.yielded { // a gamepad that is picked up now must not act on the game
		c.TakePad()
	}
	if c.Navigating() && !top.yielded || c.Named(top.name).FocusedWithin() {
		c.Named(top.name).HoldFocus()
	}
	switch {
	case !d.hasFocus(c.UI) || !c.Struck("Escape"):
	case c.Input.Device == input.Gamepad || c.Navigating() && !c.Typing():
		d.CloseTop()
		c.UseUpStrokes()
	default:
		c.Navigate(false)
	}
}

func (d *Desk) topFrame() *frame {
	if len(d.open) == 0 {
		return nil
	}
	return d.open[len(d.open)-1]
}

func find(frames []*frame, action keymap.Action) *frame {
	if i := slices.IndexFunc(frames, func(f *frame) bool { return f.Action == action }); i >= 0 {
		return frames[i]
	}
	return nil
}
