package gameview

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
)

const (
	// dragSlack is how far the hand may slip, in logical pixels, before a press is a drag. It must leave its button too.
	dragSlack = 8
	// removeMargin is how far from a bar a shortcut must be let go to leave it, so that a near miss loses nothing.
	removeMargin = 16
)

// Origin says where a drag began.
type Origin uint8

// The origins.
const (
	FromBar Origin = iota
	FromList
	FromBag // which draws what is dragged itself
)

// Drag is a shortcut that the mouse is pressed on, or is taking to a slot. A nil drag does nothing.
type Drag struct {
	shortcut game.Shortcut
	origin   Origin
	// pressedAt and button are in the screen's logical pixels.
	pressedAt gmath.Vec
	button    gmath.Rect
	moved     bool
	// nearBar is this frame's, and wasNearBar the last's, for the windows, which are drawn before the bars.
	nearBar, wasNearBar bool
}

// Follow begins a frame.
func (d *Drag) Follow(c kit.Canvas, v *View) {
	if left := c.Input.Left; left.Pressed || !left.Down && !left.Released || v.Bar == nil {
		*d = Drag{}
	}
	at := c.Root().Cursor()
	d.moved = d.moved || !d.shortcut.Empty() && !d.button.Contains(at) && at.DistanceTo(d.pressedAt) > dragSlack
	d.nearBar, d.wasNearBar, v.Drag = false, d.nearBar, d
}

// UnderWay reports whether the press has become a drag.
func (d *Drag) UnderWay() bool { return d != nil && d.moved }

// Dragging reports whether a shortcut is on its way to a slot. Letting go of it is no click.
func (v *View) Dragging() bool { return v.Drag.UnderWay() }

// NearBar reports whether a shortcut is being dragged over a bar or just beside it.
func (v *View) NearBar() bool { return v.Dragging() && v.Drag.wasNearBar }

// OfferToBar lets the control at r be dragged to the action bar.
func (v *View) OfferToBar(c kit.Canvas, r gmath.Rect, control kit.Response, shortcut game.Shortcut, origin Origin) {
	begins := c.Input.Left.Pressed
	if origin == FromBar && len(c.Input.Touches) > 0 { // a thumb that slips in a fight must not empty the slot
		begins = c.Peeking() && control.Hovered
	}
	if d := v.Drag; d != nil && control.Held && begins {
		*d = Drag{shortcut: shortcut, origin: origin, pressedAt: c.Root().Cursor(), button: c.OnScreen(r)}
	}
}

// Shelter notes whether the cursor is near a bar's panel.
func (d *Drag) Shelter(c kit.Canvas, panel gmath.Rect) {
	if d.UnderWay() && kit.Inset(c.OnScreen(panel), -removeMargin).Contains(c.Root().Cursor()) {
		d.nearBar = true
	}
}

// Catch lets a slot take what is dropped on it, and reports whether something is held over it.
func (d *Drag) Catch(c kit.Canvas, control kit.Response, slot int, v *View) bool {
	if !d.UnderWay() || !control.Hovered {
		return false
	}
	if d.nearBar = true; c.Input.Left.Released && v.Slots()[slot] != d.shortcut {
		v.Do.Send(&game.ArrangeBar{Verb: game.BarPlace, Shortcut: d.shortcut, Slot: uint8(slot)})
	}
	return true
}

// Draw shows what is being dragged, after the bars. What is let go far from them comes off its bar.
func (d *Drag) Draw(c kit.Canvas, v *View) {
	const side = 36
	if d.origin == FromBag && !d.nearBar {
		return
	}
	r := kit.Box(c.Cursor().X-side/2, c.Cursor().Y-side/2, side, side)
	if item := v.Catalog.Items[d.shortcut.Item]; item != nil {
		c.Picture(c.Art.Icon(item.Icon, c.Pixels(side)), r, kit.White)
	} else if ability := v.Catalog.Abilities[d.shortcut.Ability]; ability != nil {
		c.Picture(c.Art.Icon(ability.Icon, c.Pixels(side)), r, kit.White)
	}
	if d.origin != FromBar || d.nearBar {
		return
	}
	c.Label("Remove", kit.Box(r.Min.X-30, r.Min.Y-18, side+60, 16), kit.Style{Bold: true, Outlined: true, Color: kit.Danger, Align: kit.Centre})
	if c.Input.Left.Released {
		v.Do.Send(&game.ArrangeBar{Verb: game.BarRemove, Shortcut: d.shortcut})
	}
}
