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
	labelWidth = 36
	// leastBeside is the width in which what is enclosed lies beside the message.
	leastBeside = 560
)

func (d *draft) draw(c kit.Canvas, col *kit.Column, v *desk.View) {
	if slices.ContainsFunc([]string{"to", "text", "gold", "count"}, c.HasFocus) && c.Input.Left.Pressed && len(c.Input.Touches) == 0 {
		c.Blur() // a field that is clicked takes the keyboard back
	}
	if d.focusText {
		d.focusText = false
		c.Focus("text")
	}
	if c.HasFocus("to") && c.Struck("Tab") {
		d.focusText = true
	}
	foot := col.Last(c.Target(buttonHeight + 2))
	page, beside := col.Rest(), col.Width() >= leastBeside
	if beside {
		parts := kit.NewRow(page, 12).Split(46, 54)
		d.drawMessage(c, parts[0])
		page = parts[1]
	}
	c.Page("page", page, 6, &d.page, func(c kit.Canvas, col *kit.Column) {
		if !beside {
			d.drawMessage(c, col.Next(c.Target(buttonHeight)+144))
		}
		d.drawGold(c, col, v)
		d.drawItem(c, col, v)
		d.drawBag(c.Named("bag"), col, v)
	})
	d.drawFoot(c, foot, v)
}

// captioned takes a row from a column, and returns what is left of it after its caption.
func captioned(c kit.Canvas, col *kit.Column, caption string, height float64) *kit.Row {
	row := col.Row(c.Target(height), 4)
	desk.DrawCaption(c, caption, row.Next(labelWidth))
	return row
}

func (d *draft) drawMessage(c kit.Canvas, r gmath.Rect) {
	col := kit.NewColumn(r, 6)
	row, written := captioned(c, col, "To", buttonHeight), fmt.Sprint(utf8.RuneCountInString(d.text.Text()), " / ", game.MaxChat)
	c.Label(written, row.Last(56), kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Right})
	if c.TextField("to", row.Rest(), &d.to) {
		d.focusText = true
	}
	c.TextArea("text", col.Rest(), &d.text)
}

func (d *draft) drawGold(c kit.Canvas, col *kit.Column, v *desk.View) {
	row, owned := captioned(c, col, "Gold", buttonHeight), fmt.Sprint("of ", v.Status.Gold)
	style := kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold, Align: kit.Right}
	c.Label(owned, row.Last(c.Measure(owned, style)+6), style)
	var buttons *kit.Row
	if c.Input.Fingers || row.Rest().Width() < 280 {
		buttons = captioned(c, col, "", 24)
	} else {
		buttons = kit.NewRow(kit.Pad(row.Last(180), 0, 3), 3)
	}
	c.TextField("gold", row.Rest(), &d.gold)
	now := number(&d.gold)
	steps := [...]struct {
		name, label string
		gold        int64
	}{{"add1", "+1", now + 1}, {"add10", "+10", now + 10}, {"add100", "+100", now + 100}, {"noGold", "None", 0}}
	for i, r := range buttons.Split(36, 40, 46, 48) {
		if gold := min(steps[i].gold, spare(v)); c.Button(steps[i].name, steps[i].label, r, desk.Enabled(gold != now, kit.Ordinary)) {
			setNumber(&d.gold, gold)
		}
	}
}

func (d *draft) drawItem(c kit.Canvas, col *kit.Column, v *desk.View) {
	row, shown := captioned(c, col, "Item", 38), d.item
	shown.Count = int32(max(1, number(&d.count)))
	if desk.ItemSlot(c, "item", row.Next(c.Target(38)), shown, c.ClickWord()+" to take it out.", v).Clicked {
		d.item = protocol.Stack{}
	}
	row.Next(0)
	name := kit.TipLine{Text: c.ClickWord() + " something in your bag, below.", Style: kit.Style{Color: kit.Alpha(kit.Muted, 0.7)}}
	if d.item.Item != "" {
		name = kit.TipLine{Text: desk.ItemName(d.item, v), Style: kit.Style{Bold: true, Color: desk.QualityColor(desk.QualityOf(d.item, v))}}
	}
	_, held := d.held(v)
	switch {
	case d.item.Item == "" || held <= 1 && number(&d.count) == 1:
	case c.Input.Fingers || row.Rest().Width() < 300:
		d.drawCount(c, captioned(c, col, "", 28), held)
	default:
		d.drawCount(c, kit.NewRow(kit.Pad(row.Last(160), 0, 6), 3), held)
	}
	desk.Lines{name}.Draw(c, row.Rest())
}

func (d *draft) drawCount(c kit.Canvas, row *kit.Row, held int64) {
	now, cells := number(&d.count), row.Split(30, 50, 30, 37)
	step := func(name, label string, cell gmath.Rect, to int64) {
		if c.Button(name, label, cell, desk.Enabled(to >= 1 && to <= held && to != now, kit.Ordinary)) {
			setNumber(&d.count, to)
		}
	}
	step("fewer", "−", cells[0], now-1)
	c.TextField("count", cells[1], &d.count)
	step("more", "+", cells[2], now+1)
	step("all", "All", cells[3], held)
}

// drawBag shows the slots that are in use. Slot 2 is "bag.2".
func (d *draft) drawBag(c kit.Canvas, col *kit.Column, v *desk.View) {
	var slots []int
	for slot, s := range v.Bag {
		if s.Count > 0 {
			slots = append(slots, slot)
		}
	}
	if len(slots) == 0 {
		well := col.Next(48)
		desk.DrawWell(c, well)
		c.Label("Your bag is empty.", well, kit.Style{Color: kit.Muted, Align: kit.Centre})
		return
	}
	for i, box := range col.Squares(len(slots), c.Target(38), 3) {
		s, name := v.Bag[slots[i]], strconv.Itoa(slots[i])
		if desk.ItemOf(s, v).Type == content.ItemQuest {
			desk.ItemSlot(c.Faded(0.35), name, box, s, "This is for a quest, and cannot be sent.", v)
			continue
		}
		if desk.ItemSlot(c, name, box, s, c.ClickWord()+" to enclose it.", v).Clicked {
			d.item = s
			setNumber(&d.count, int64(s.Count))
		}
		if s.GoodsID() == d.item.GoodsID() {
			c.Outline(box, 7, 2, kit.Teal)
		}
	}
}

func (d *draft) drawFoot(c kit.Canvas, r gmath.Rect, v *desk.View) {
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
	row := kit.NewRow(r, gap)
	button := row.Last(96)
	desk.Lines{{Text: note, Style: style}}.Draw(c, row.Rest())
	if c.Button("send", label, button, desk.Enabled(why == "" && !sending(v), kit.Main)) {
		d.sent, d.news = order, ""
		v.Do.Send(&order)
	}
}
