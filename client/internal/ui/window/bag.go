package window

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	bagColumns = 6
	slotSide   = 46
	slotPitch  = 50
	// dragSlack is how far a press may wander and still be a click, in logical pixels.
	dragSlack = 6
)

// bag is the window of the bag and the equipment.
type bag struct {
	scroll kit.Scroll
	held   *heldStack
	// dropping makes the next click on an item a drop, for those who do not drag.
	dropping bool
	// giving makes it a gift to the target instead.
	giving bool
}

// heldStack is a slot that the mouse is pressed on.
type heldStack struct {
	stack   protocol.Stack
	slot    int
	from    gmath.Vec
	dragged bool
}

func bagWindow() desk.Window {
	b := &bag{}
	return desk.Window{
		Action: keymap.Bag, Title: "Bag and equipment", Icon: "icons/bag.svg", Size: gmath.Vec{X: 530, Y: 268}, Home: gmath.Vec{X: 0.6, Y: 0.2},
		Draw: b.draw, Closed: func(*desk.View) { *b = bag{} },
	}
}

func (b *bag) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const left, top = 224, 22
	if h := b.held; h != nil {
		h.dragged = h.dragged || c.Root().Cursor().DistanceTo(h.from) > dragSlack
	}
	var landing *heldStack
	if b.held != nil && b.held.dragged && c.Input.Left.Released {
		landing = b.held
	}

	if overEquipment := drawEquipment(c, left-14, v); overEquipment && landing != nil && landing.stack.Gear.Slot != "" {
		v.Do.Send(&protocol.UseItem{From: landing.stack.Ref(landing.slot)})
	}
	slots, used := max(v.Catalog.Rules.BagSlots, len(v.Bag)), 0
	rows := (slots + bagColumns - 1) / bagColumns
	grid := c.ScrollArea("slot", kit.Box(left, top, size.X-left, 4*slotPitch), float64(rows)*slotPitch, &b.scroll)
	for slot := range slots {
		if desk.StackAt(slot, v).Item != "" {
			used++
		}
		if b.drawSlot(grid, slot, v).Hovered && landing != nil && landing.slot != slot {
			v.Do.Send(&protocol.MoveItem{From: landing.stack.Ref(landing.slot), To: uint16(slot)})
		}
	}
	desk.DrawCaption(c, fmt.Sprintf("Bag · %d of %d", used, v.Catalog.Rules.BagSlots), kit.Box(left, 0, size.X-left, 18))
	if b.drawGive(c, kit.Box(size.X-kit.ScrollbarWidth-170, -5, 170, 23), v) && landing != nil {
		askToGive(landing.stack, landing.slot, v)
	}

	footer := kit.Box(left, size.Y-36, size.X-left-kit.ScrollbarWidth, 36)
	desk.DrawGold(c, kit.Box(left, footer.Min.Y, 150, footer.Height()), v.Status.Gold)
	overBin := b.drawBin(c, kit.Box(footer.Max.X-140, footer.Min.Y+3, 140, 30))
	if landing != nil && (overBin || !c.HasMouse() && !v.NearBar()) {
		askToDrop(landing.stack, landing.slot, v)
	}

	if !c.Input.Left.Down {
		b.held = nil
	} else if b.held != nil && b.held.dragged {
		at := c.Cursor()
		desk.DrawStack(c.Faded(0.85), kit.Box(at.X-slotSide/2, at.Y-slotSide/2, slotSide, slotSide), b.held.stack, v)
	}
}

func (b *bag) drawSlot(c kit.Canvas, slot int, v *desk.View) kit.Response {
	stack, dragging := desk.StackAt(slot, v), b.held != nil && b.held.dragged
	r := kit.Box(float64(slot%bagColumns)*slotPitch, float64(slot/bagColumns)*slotPitch, slotSide, slotSide)
	if dragging && b.held.slot == slot {
		c = c.Faded(0.4)
	}
	response := desk.ItemSlot(c, fmt.Sprint(slot), r, stack, b.hintFor(stack, v), v)
	if desk.ItemOf(stack, v).Type == content.ItemConsumable {
		hud.DrawItemWait(c, r, stack.Item, v.View)
		v.OfferToBar(c, r, response, game.Shortcut{Item: stack.Item}, hud.FromBag)
	}
	switch {
	case dragging:
		if response.Hovered {
			c.Outline(r, 7, 2, kit.Gold)
		}
	case stack.Item == "":
	case response.Clicked && b.giving:
		b.giving = false
		askToGive(stack, slot, v)
	case response.Clicked && b.dropping:
		b.dropping = false
		askToDrop(stack, slot, v)
	case response.Clicked || response.RightClicked:
		use(stack, slot, v)
	case response.Held && c.Input.Left.Pressed:
		b.held = &heldStack{stack: stack, slot: slot, from: c.Root().Cursor()}
	}
	return response
}

func (b *bag) hintFor(s protocol.Stack, v *desk.View) string {
	switch {
	case b.giving:
		return "Click to give."
	case b.dropping:
		return "Click to drop."
	case s.Pet.ID != "":
		return "Click to add it to your pets. Drag to move."
	case s.Gear.Slot != "":
		return "Click to put on. Drag to move."
	case desk.ItemOf(s, v).Type == content.ItemConsumable:
		return "Click to use. Drag to move, or to the action bar."
	default:
		return "Drag to move."
	}
}

// drawBin reports whether the cursor is over it.
func (b *bag) drawBin(c kit.Canvas, r gmath.Rect) bool {
	label, emphasis := "Drop an item…", kit.Ordinary
	switch {
	case b.held != nil && b.held.dragged:
		label, emphasis = "Drop it here", kit.Grave
	case b.dropping:
		label, emphasis = "Click the item", kit.Grave
	}
	response := c.ButtonFace("drop", r, emphasis)
	c.Label(label, r, kit.Style{Bold: true, Align: kit.Centre})
	if response.Clicked {
		b.dropping, b.giving = !b.dropping, false
	}
	return response.Hovered
}

func use(s protocol.Stack, slot int, v *desk.View) {
	ref, do := s.Ref(slot), v.Do
	order := &protocol.UseItem{From: ref}
	send := func() { do.Send(order) }
	if s.Pet.ID == "" {
		if !desk.Awaited(order, v) {
			send()
		}
		return
	}
	v.Desk.Ask(desk.Prompt{
		Title: "Use " + desk.ItemName(s, v) + "?", Verb: "Use", Confirm: send, Stands: desk.StillIn(ref),
		Text: fmt.Sprintf("%s, level %d, joins your pets, and the item is used up. Your roster holds %d of %d.",
			s.Pet.Name, s.Pet.Level, len(v.Roster.Pets), v.Catalog.Rules.RosterCap),
	})
}

func askToDrop(s protocol.Stack, slot int, v *desk.View) {
	ref, do := s.Ref(slot), v.Do
	prompt := desk.Prompt{
		Title: "Drop " + desk.ItemName(s, v) + "?", Text: "It will be gone for good.", Verb: "Drop", Grave: true, Stands: desk.StillIn(ref),
		Confirm: func() { do.Send(&protocol.DropItem{From: ref}) },
	}
	switch {
	case s.Pet.ID != "":
		prompt.Text, prompt.Verb, prompt.Grave = "A pet is never thrown away: the item goes to your mail, with the pet safe inside.", "Send to mail", false
	case s.Count > 1:
		prompt.Text = fmt.Sprintf("All %d will be gone for good.", s.Count)
	}
	v.Desk.Ask(prompt)
}
