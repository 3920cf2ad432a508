package mail

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	// labelWidth is that of the column of captions.
	labelWidth = 44
	bagPitch   = 41
)

func (d *draft) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	if slices.ContainsFunc([]string{"to", "text", "gold", "count"}, c.HasFocus) && c.Input.Left.Pressed {
		c.Blur() // a field that is clicked takes the keyboard back
	}
	if d.focusText {
		d.focusText = false
		c.Focus("text")
	}
	if c.HasFocus("to") && c.Struck("Tab") {
		d.focusText = true
	}
	desk.DrawCaption(c, "To", kit.Box(2, 0, labelWidth, buttonHeight))
	if c.TextField("to", kit.Box(labelWidth, 0, 210, buttonHeight), &d.to) {
		d.focusText = true
	}
	written := fmt.Sprint(utf8.RuneCountInString(d.text.Text()), " / ", game.MaxChat)
	c.Label(written, kit.Box(size.X-100, 10, 98, 22), kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Right})
	c.TextArea("text", kit.Box(0, 38, size.X, 144), &d.text)
	d.drawGold(c.At(gmath.Vec{Y: 190}, 1), size.X, v)
	d.drawItem(c.At(gmath.Vec{Y: 226}, 1), size.X, v)
	d.drawBag(c, kit.Box(0, 270, size.X, 2*bagPitch+7), v)
	d.drawFoot(c.At(gmath.Vec{Y: size.Y - buttonHeight}, 1), size.X, v)
}

func (d *draft) drawGold(c kit.Canvas, width float64, v *desk.View) {
	desk.DrawCaption(c, "Gold", kit.Box(2, 0, labelWidth, buttonHeight))
	c.TextField("gold", kit.Box(labelWidth, 0, 92, buttonHeight), &d.gold)
	now, x := number(&d.gold), labelWidth+96.0
	for _, step := range [...]struct {
		name, label string
		gold        int64
	}{{"add1", "+1", now + 1}, {"add10", "+10", now + 10}, {"add100", "+100", now + 100}, {"noGold", "None", 0}} {
		gold, button := min(step.gold, spare(v)), kit.Box(x, 3, 22+6*float64(len(step.label)), 24)
		if x = button.Max.X + 3; c.Button(step.name, step.label, button, desk.Enabled(gold != now, kit.Ordinary)) {
			setNumber(&d.gold, gold)
		}
	}
	c.Label(fmt.Sprint("of ", v.Status.Gold), kit.Box(x, 0, width-x-2, buttonHeight), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold, Align: kit.Right})
}

func (d *draft) drawItem(c kit.Canvas, width float64, v *desk.View) {
	const side = bagPitch - 3
	desk.DrawCaption(c, "Item", kit.Box(2, 0, labelWidth, side))
	shown, name := d.item, kit.Box(labelWidth+side+gap, 0, width-labelWidth-side-gap, side)
	shown.Count = int32(max(1, number(&d.count)))
	if desk.ItemSlot(c, "item", kit.Box(labelWidth, 0, side, side), shown, "Click to take it out.", v).Clicked {
		d.item = protocol.Stack{}
	}
	if d.item.Item == "" {
		c.Label("Click something in your bag, below.", name, kit.Style{Color: kit.Alpha(kit.Muted, 0.7)})
		return
	}
	if _, held := d.held(v); held > 1 || number(&d.count) != 1 {
		name.Max.X -= 160
		now, left := number(&d.count), width-154
		step := func(name, label string, x, width float64, to int64) {
			if c.Button(name, label, kit.Box(left+x, 7, width, 24), desk.Enabled(to >= 1 && to <= held && to != now, kit.Ordinary)) {
				setNumber(&d.count, to)
			}
		}
		step("fewer", "−", 0, 26, now-1)
		c.TextField("count", kit.Box(left+29, 5, 56, 28), &d.count)
		step("more", "+", 88, 26, now+1)
		step("all", "All", 117, 37, held)
	}
	c.Label(desk.ItemName(d.item, v), name, kit.Style{Bold: true, Color: desk.QualityColor(desk.QualityOf(d.item, v))})
}

// drawBag shows the slots that are in use. Slot 2 is "bag.2".
func (d *draft) drawBag(c kit.Canvas, r gmath.Rect, v *desk.View) {
	var slots []int
	for slot, s := range v.Bag {
		if s.Count > 0 {
			slots = append(slots, slot)
		}
	}
	if desk.DrawWell(c, r); len(slots) == 0 {
		c.Label("Your bag is empty.", r, kit.Style{Color: kit.Muted, Align: kit.Centre})
		return
	}
	r.Min, r.Max.Y = r.Min.Add(gmath.Vec{X: 4, Y: 5}), r.Max.Y-2
	columns := int((r.Width() - kit.ScrollbarWidth + 4) / bagPitch)
	grid := c.ScrollArea("bag", r, float64((len(slots)+columns-1)/columns*bagPitch), &d.bag)
	for i, slot := range slots {
		s, box := v.Bag[slot], kit.Box(float64(i%columns*bagPitch), float64(i/columns*bagPitch), bagPitch-3, bagPitch-3)
		if desk.ItemOf(s, v).Type == content.ItemQuest {
			desk.ItemSlot(grid.Faded(0.35), strconv.Itoa(slot), box, s, "This is for a quest, and cannot be sent.", v)
			continue
		}
		if desk.ItemSlot(grid, strconv.Itoa(slot), box, s, "Click to enclose it.", v).Clicked {
			d.item = s
			setNumber(&d.count, int64(s.Count))
		}
		if s.GoodsID() == d.item.GoodsID() {
			grid.Outline(box, 7, 2, kit.Teal)
		}
	}
}

func (d *draft) drawFoot(c kit.Canvas, width float64, v *desk.View) {
	order, label, style := d.order(v), "Send", small
	why, mistake := d.obstacle(v)
	note := why
	if postage := v.Catalog.Rules.Postage; note == "" && postage > 0 {
		note = fmt.Sprintf("Postage is %d gold.", postage)
	}
	switch current := d.news != "" && order == d.newsFor; {
	case sending(v):
		note, label = "", "Wait…"
	case current && !d.refused:
		note, style.Color = d.news, kit.Leaf
	case current:
		note, style.Color = d.news, kit.Danger
	case mistake:
		style.Color = kit.Danger
	}
	const buttonWidth = 96
	room := width - buttonWidth - gap - 2
	c.Paragraph(note, gmath.Vec{X: 2, Y: (buttonHeight - c.ParagraphHeight(note, room, style)) / 2}, room, style)
	if c.Button("send", label, kit.Box(width-buttonWidth, 0, buttonWidth, buttonHeight), desk.Enabled(why == "" && !sending(v), kit.Main)) {
		d.sent, d.news = order, ""
		v.Do.Send(&order)
	}
}
