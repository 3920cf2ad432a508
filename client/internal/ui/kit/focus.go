package kit

import (
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
)

// navigation is the state of moving the focus by keys or a gamepad.
type navigation struct {
	// steering is set from when keys begin to move the focus until the mouse or a finger takes over, or nothing holds it.
	steering bool
	// holder is the prefix that keeps the focus, if held. They and tabs are set anew in each frame.
	holder     string
	held, tabs bool
	// refocused is set once something has asked for the focus in this frame.
	refocused bool
	// last is the control that had the focus most recently, for each holder.
	last map[string]Control
	// shown is the control that was last scrolled into view for having the focus.
	shown string
}

var arrows = map[keymap.Key]gmath.Vec{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: -1}, "ArrowDown": {Y: 1}}

// Focus gives a control the keyboard.
func (c Canvas) Focus(name string) { c.focus, c.refocused = c.prefix+name, true }

// HasFocus reports whether a control has the keyboard.
func (c Canvas) HasFocus(name string) bool { return c.focus == c.prefix+name }

// FocusedWithin reports whether a control that is named under this canvas has the keyboard.
func (c Canvas) FocusedWithin() bool { return c.focus != "" && strings.HasPrefix(c.focus, c.prefix) }

// Focused returns the full name of the control that has the keyboard.
func (u *UI) Focused() string { return u.focus }

// Blur takes the keyboard from every control.
func (u *UI) Blur() { u.focus = "" }

// Navigating reports whether the player works the interface by moving its focus, and not by pointing.
func (u *UI) Navigating() bool { return u.steering || u.Input.Device == input.Gamepad }

// Navigate begins or ends that, for a keyboard. A gamepad has no other way.
func (u *UI) Navigate(on bool) {
	if u.steering = on && u.Input.Device != input.Gamepad; !on {
		u.Blur()
	}
}

// handOver lets the focus go when another device takes over from the one that moved it, so that the game
// hears the new one. It stays for typing, and for a key that works it. This needs the state that the last frame ended in.
func (u *UI) handOver() {
	worksFocus := func(s input.Stroke) bool {
		_, isArrow := arrows[s.Key]
		return isArrow || slices.Contains([]keymap.Key{"Enter", "Space", "Tab", "Escape", "ShiftLeft", "ShiftRight"}, s.Key)
	}
	if slices.ContainsFunc(u.Input.Strokes, worksFocus) {
		u.steering = u.held
	} else if !u.typing.Active && !u.typing.AnyKey {
		u.Blur()
	}
}

// HoldFocus lets Tab, the arrows and a gamepad move the focus among the controls under this canvas, in this
// frame. While the player is Navigating, one of them always has it. Of several calls, the last counts.
func (c Canvas) HoldFocus() { c.holder, c.held, c.tabs = c.prefix, true, true }

// TabThroughControls lets Tab and Shift+Tab move the focus in this frame.
func (u *UI) TabThroughControls() { u.tabs = true }

// Spot is a Region that the arrows can move the focus to, though it cannot be clicked: a place to drop things.
func (c Canvas) Spot(name string, r gmath.Rect) Response {
	response := c.Region(name, r)
	c.controls[response.index-1].stop = true
	return response
}

// TakeKey counts how often a key has gone down or repeated in this frame, and hides it from what comes after.
// A control that has its own use for an arrow takes it, so that the focus stays.
func (u *UI) TakeKey(key keymap.Key) int {
	before := len(u.Input.Strokes)
	u.Input.Strokes = slices.DeleteFunc(slices.Clone(u.Input.Strokes), func(s input.Stroke) bool { return s.Key == key })
	return before - len(u.Input.Strokes)
}

// Stops returns the names of the controls under a prefix that the arrows can reach, in the order of their description.
func (u *UI) Stops(prefix string) (names []string) {
	for _, c := range u.stops(prefix) {
		names = append(names, c.Name)
	}
	return names
}

// stops leaves out what lies under another window or widget.
func (u *UI) stops(prefix string) (stops []Control) {
	group := func(c *Control) string { name, _, _ := strings.Cut(c.Name, "."); return name }
	var above []*Control // the panels that were described later
	for i := range slices.Backward(u.controls) {
		c := &u.controls[i]
		covers := func(panel *Control) bool { return panel.Area.Contains(c.Area.Center()) && group(panel) != group(c) }
		reachable := (c.focusable || c.stop) && strings.HasPrefix(c.Name, prefix) && (!c.Area.IsEmpty() || c.scroll != nil)
		if reachable && !slices.ContainsFunc(above, covers) {
			stops = append(stops, *c)
		}
		if strings.HasSuffix(c.Name, ".panel") {
			above = append(above, c)
		}
	}
	slices.Reverse(stops)
	return stops
}

// Neighbour returns the control under a prefix to which an arrow leads from another, or "".
func (u *UI) Neighbour(prefix, from string, arrow keymap.Key) string {
	stops, way := u.stops(prefix), arrows[arrow]
	i := indexOf(stops, from)
	if i < 0 {
		return ""
	}
	here, best, least := stops[i], "", math.Inf(1)
	for _, c := range stops {
		cost := costOfStep(here.whole, c.whole, way)
		switch {
		case c.scroll != here.scroll && c.Area.IsEmpty():
			continue
		case c.scroll != here.scroll:
			cost = costOfStep(here.inView(), c.Area, way)
		case c.scroll != nil && way.Y != 0: // a list is left only at its ends
			cost -= 1e6
		}
		if cost < least {
			best, least = c.Name, cost
		}
	}
	return best
}

// inView returns where a control lies once it has been scrolled to.
func (c *Control) inView() gmath.Rect {
	if c.scroll == nil {
		return c.whole
	}
	return c.whole.Add(gmath.Vec{Y: c.scroll.pullToShow(c.whole)})
}

// costOfStep is infinite unless to lies that way. What is in line comes before what is near.
func costOfStep(from, to gmath.Rect, way gmath.Vec) float64 {
	across := gmath.Vec{X: math.Abs(way.Y), Y: math.Abs(way.X)}
	apart, reach := to.Center().Sub(from.Center()), from.Size().Add(to.Size()).Mulf(0.5)
	ahead, aside := apart.Dot(way), math.Abs(apart.Dot(across))
	gap, miss := ahead-math.Abs(reach.Dot(way)), aside-reach.Dot(across)
	if nested := gap < -2 && miss < -2; ahead < 1 || gap < -2 && !nested {
		return math.Inf(1)
	}
	cost := max(0, gap) + 0.05*(ahead+aside)
	if miss > -2 {
		cost += (1 + 2*across.Y) * (miss + 20)
	}
	return cost
}

// moveFocus ends a frame.
func (u *UI) moveFocus() {
	if u.tabs {
		u.followTab()
	}
	prefix := u.holder
	if u.carrying { // to the action bar, say
		prefix = ""
	}
	for _, s := range u.Input.Strokes {
		if _, isArrow := arrows[s.Key]; isArrow && u.held && !u.refocused {
			if next := u.Neighbour(prefix, u.focus, s.Key); next != "" {
				u.focus = next
			}
			u.steering = u.steering || !s.Pad
		}
	}
	if u.held && u.Navigating() && !u.refocused {
		u.settleFocus(prefix)
	}
	i := indexOf(u.controls, u.focus)
	// A control must not keep the keyboard from the game once it has gone, or once no key could move the focus off it.
	if i < 0 || !u.tabs && !u.refocused && !u.controls[i].field && !u.typing.AnyKey {
		if !u.refocused {
			u.focus = ""
		}
		u.steering = u.steering && (u.held || u.refocused)
		return
	}
	focused := u.controls[i]
	if u.last[u.holder] = focused; u.shown != u.focus {
		u.shown = u.focus
		u.Reveal(u.focus)
	}
	if !focused.focusable {
		u.root.ring(u.root.Logical(focused.Area))
	}
	u.scrollByKeys(focused)
}

// settleFocus gives the focus to a stop if none has it: the one that had it, or one near where that
// lay, or else the main button, or the first that is not a window's cross or a tab.
func (u *UI) settleFocus(prefix string) {
	stops := u.stops(prefix)
	if len(stops) == 0 || slices.ContainsFunc(stops, func(c Control) bool { return c.Name == u.focus }) {
		return
	}
	last, known := u.last[u.holder]
	rank := func(c Control) float64 {
		switch {
		case known && c.Name == last.Name:
			return -1
		case c.Area.IsEmpty() || strings.HasSuffix(c.Name, ".close"):
			return 1e7
		case !c.focusable || strings.Contains(c.Name, ".tab."):
			return 1e6
		case known:
			return c.Area.Center().DistanceTo(last.Area.Center())
		case c.main:
			return 0
		default:
			return 1
		}
	}
	best := stops[0]
	for _, c := range stops {
		if rank(c) < rank(best) {
			best = c
		}
	}
	u.focus = best.Name
}

// ForgetFocus makes the focus begin afresh when this canvas next holds it.
func (c Canvas) ForgetFocus() { delete(c.last, c.prefix) }

func (u *UI) followTab() {
	i := slices.IndexFunc(u.Input.Strokes, func(s input.Stroke) bool { return s.Key == "Tab" })
	if i < 0 {
		return
	}
	order := slices.DeleteFunc(u.stops(u.holder), func(c Control) bool { return !c.focusable && c.Name != u.focus })
	if u.Input.Strokes[i].Shift {
		slices.Reverse(order)
	}
	if len(order) > 0 {
		at := indexOf(order, u.focus)
		u.focus, u.steering = order[(at+1)%len(order)].Name, u.held && u.Input.Device != input.Gamepad
	}
}

// scrollByKeys lets the right stick and the page keys scroll: text that the focus cannot enter if there is any, and else the list that it is in.
func (u *UI) scrollByKeys(focused Control) {
	const pixelsASecond = 900
	if !u.held {
		return
	}
	s, stops := focused.scroll, u.stops(u.holder)
	for _, c := range u.controls {
		entered := func(stop Control) bool { return stop.scroll == c.scroll }
		if c.scroll != nil && strings.HasPrefix(c.Name, u.holder) && (s == nil || !slices.ContainsFunc(stops, entered)) {
			s = c.scroll
		}
	}
	if s != nil {
		pages := float64(u.TakeKey("PageDown") - u.TakeKey("PageUp"))
		s.pulled -= 0.8*pages*s.view.Height() + u.Input.Pad.Right.Y*pixelsASecond*u.root.scale*min(u.elapsed.Seconds(), 0.1)
	}
}

func (c Canvas) ring(r gmath.Rect) { c.Outline(Inset(r, -3), controlRadius+3, 2, Gold) }
