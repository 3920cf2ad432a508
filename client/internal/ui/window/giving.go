package window

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

// recipient returns the selected mob, or 0 unless it would take a gift.
func recipient(v *desk.View) protocol.ID {
	if e, ok := v.Entity(v.Target.ID); ok && e.Kind == protocol.KindMob && e.Attitude != protocol.Hostile {
		return e.ID
	}
	return 0
}

// drawGive draws a button while there is a recipient, and reports whether the cursor is over it.
func (b *bag) drawGive(c kit.Canvas, r gmath.Rect, v *desk.View) bool {
	to := recipient(v)
	if to == 0 {
		b.giving = false
		return false
	}
	label, emphasis, style := "Give to "+mobName(to, v)+"…", kit.Ordinary, kit.Style{Bold: true, Align: kit.Centre}
	if b.giving {
		label, emphasis = c.ClickWord()+" the item", kit.Main
	} else if c.Measure(label, style) > r.Width()-8 {
		label = "Give an item…"
	}
	response := c.ButtonFace("give", r, emphasis)
	c.Label(label, r, style)
	if response.Clicked {
		b.giving, b.dropping = !b.giving, false
	}
	return response.Hovered
}

// askToGive offers the recipient one item of a stack.
func askToGive(s protocol.Stack, slot int, v *desk.View) {
	order, do, reach := &protocol.Give{Mob: recipient(v), From: s.Ref(slot), Count: 1}, v.Do, v.Catalog.Rules.TalkRange
	held := desk.StillIn(order.From)
	v.Desk.Ask(desk.Prompt{
		Title: "Give " + desk.ItemName(s, v) + "?", Text: "You offer one to " + mobName(order.Mob, v) + ". If it is not wanted, you keep it.", Verb: "Give",
		Confirm: func() { do.Approach(order.Mob, reach, order) },
		Stands:  func(v *desk.View) bool { return held(v) && recipient(v) == order.Mob },
	})
}
