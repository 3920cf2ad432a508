package window

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	slotSide, slotGap = 46, 4
	// dragSlack is how far a press may wander and still be a click, in logical pixels. A finger's tap wanders further.
	dragSlack, tapSlack = 6, 10
)

// bag is the window of the bag and the equipment.
type bag struct {
	scroll, wornScroll kit.Scroll
	held               *heldStack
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
		Action: keymap.Bag, Title: "Bag and equipment", Icon: "icons/bag.svg", Size: gmath.Vec{X: 530, Y: 270}, Home: gmath.Vec{X: 0.6, Y: 0.2},
		Draw: b.draw, Closed: func(*desk.View) { *b = bag{} },
	}
}

func (b *bag) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	const wornWidth, leastBag = 210, 290
	landing := b.followDrag(c)
	equipment := func(c kit.Canvas, col *kit.Column) {
		if drawEquipment(c, col, v) && landing != nil && landing.stack.Gear.Slot != "" {
			v.Do.Send(&protocol.UseItem{From: landing.stack.Ref(landing.slot)})
		}
	}
	row, beside := kit.NewRow(besideScrollbar(c, gmath.Rect{Max: size}), 14), size.X >= wornWidth+leastBag
	if beside {
		c.Page("equipment", row.Next(wornWidth), slotGap, &b.wornScroll, equipment)
	}
	col := kit.NewColumn(row.Rest(), 8)
	buttons := kit.NewRow(col.Last(c.Target(30)), 8).Even(2)
	c.Page("slot", col.Rest(), slotGap, &b.scroll, func(c kit.Canvas, col *kit.Column) {
		if !beside {
			equipment(c, col)
			col.Skip(12)
		}
		b.drawSlots(c.Named("slot"), col, landing, v)
	})
	if b.drawGive(c, buttons[0], v) && landing != nil {
		askToGive(landing.stack, landing.slot, v)
	}
	if overBin := b.drawBin(c, buttons[1]); landing != nil && (overBin || !c.HasMouse() && !v.NearBar()) {
		askToDrop(landing.stack, landing.slot, v)
	}

	if !c.Input.Left.Down {
		b.held = nil
	} else if b.held != nil && b.held.dragged {
		desk.DrawStack(c.Faded(0.85), kit.Middle(gmath.Rect{Min: c.Cursor(), Max: c.Cursor()}, slotSide, slotSide), b.held.stack, v)
	}
}

// followDrag returns the stack that is let go in this frame, or nil.
func (b *bag) followDrag(c kit.Canvas) *heldStack {
	h, slack := b.held, float64(dragSlack)
	if h == nil {
		return nil
	}
	if c.Input.Fingers {
		slack = tapSlack
	}
	if h.dragged = h.dragged || c.Root().Cursor().DistanceTo(h.from) > slack; h.dragged && c.Input.Left.Released {
		return h
	}
	return nil
}

func (b *bag) drawSlots(c kit.Canvas, col *kit.Column, landing *heldStack, v *desk.View) {
	head, used := col.Row(18, 8), 0
	for slot, r := range col.Squares(max(v.Catalog.Rules.BagSlots, len(v.Bag)), slotSide, slotGap) {
		if desk.StackAt(slot, v).Item != "" {
			used++
		}
		if b.drawSlot(c, r, slot, v).Hovered && landing != nil && landing.slot != slot {
			v.Do.Send(&protocol.MoveItem{From: landing.stack.Ref(landing.slot), To: uint16(slot)})
		}
	}
	desk.DrawGold(c, head.Last(desk.GoldWidth(c, v.Status.Gold)), v.Status.Gold)
	desk.DrawCaption(c, fmt.Sprintf("Bag · %d of %d", used, v.Catalog.Rules.BagSlots), head.Rest())
}

func (b *bag) drawSlot(c kit.Canvas, r gmath.Rect, slot int, v *desk.View) kit.Response {
	stack, dragging := desk.StackAt(slot, v), b.held != nil && b.held.dragged
	if dragging && b.held.slot == slot {
		c = c.Faded(0.4)
	}
	response := desk.ItemSlot(c, fmt.Sprint(slot), r, stack, b.hintFor(c, stack, v), v)
	if desk.ItemOf(stack, v).Type == content.ItemConsumable {
		barslot.DrawItemWait(c, r, stack.Item, v.View)
		v.OfferToBar(c, r, response, game.Shortcut{Item: stack.Item}, gameview.FromBag)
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
	case response.Clicked && desk.WantsCard(c):
		v.Desk.Show(bagCard(stack, slot, v))
	case response.Clicked || response.RightClicked:
		use(stack, slot, v)
	case response.Held && c.Input.Left.Pressed:
		b.held = &heldStack{stack: stack, slot: slot, from: c.Root().Cursor()}
	}
	return response
}

// useOf returns the label of the button that uses a stack, and the end of a hint. Both are empty if it has no known use.
func useOf(s protocol.Stack, v *desk.View) (label, hint string) {
	switch {
	case s.Pet.ID != "" || desk.ItemOf(s, v).Type == content.ItemPet:
		return "Add to pets", "add it to your pets"
	case s.Gear.Slot != "":
		return "Put on", "put on"
	case desk.ItemOf(s, v).Type == content.ItemConsumable:
		return "Use", "use"
	}
	return "", ""
}

func (b *bag) hintFor(c kit.Canvas, s protocol.Stack, v *desk.View) string {
	_, use := useOf(s, v)
	switch {
	case b.giving:
		return c.ClickWord() + " to give."
	case b.dropping:
		return c.ClickWord() + " to drop."
	case c.Navigating():
		return c.ByDevice("Enter for choices. Insert to move.", "", "A for choices. Y to move.")
	case c.Peeking():
		return "Tap for choices. Drag to move."
	case use == "":
		return "Drag to move."
	case desk.ItemOf(s, v).Type == content.ItemConsumable:
		return "Click to use. Drag to move, or to the action bar."
	default:
		return "Click to " + use + ". Drag to move."
	}
}

// bagCard offers all that can be done with a stack.
func bagCard(s protocol.Stack, slot int, v *desk.View) desk.Card {
	card := desk.ItemCard(s, "", v)
	card.Stands = desk.StillIn(s.Ref(slot))
	add := func(name, label string, emphasis kit.Emphasis, do func(protocol.Stack, int, *desk.View)) {
		card.Choices = append(card.Choices, desk.Choice{Name: name, Label: label, Emphasis: emphasis, Do: func(v *desk.View) { do(desk.StackAt(slot, v), slot, v) }})
	}
	if label, _ := useOf(s, v); label != "" {
		add("use", label, kit.Main, use)
	}
	if recipient(v) != 0 {
		add("give", "Give", kit.Ordinary, askToGive)
	}
	add("drop", "Drop", kit.Ordinary, askToDrop)
	if desk.ItemOf(s, v).Type == content.ItemConsumable {
		card.Shortcut = game.Shortcut{Item: s.Item}
	}
	return card
}

// drawBin reports whether the cursor is over it.
func (b *bag) drawBin(c kit.Canvas, r gmath.Rect) bool {
	label, emphasis := "Drop an item…", kit.Ordinary
	switch {
	case b.held != nil && b.held.dragged:
		label, emphasis = "Drop it here", kit.Grave
	case b.dropping:
		label, emphasis = c.ClickWord()+" the item", kit.Grave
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
