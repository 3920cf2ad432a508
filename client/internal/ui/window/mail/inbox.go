package mail

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	rowHeight = 54
	slotSide  = 46
)

var small = kit.Style{Size: kit.SmallSize, Color: kit.Muted}

func take(id protocol.LetterID) protocol.Message {
	return &protocol.TakeMail{Letter: id, KeepText: true}
}

func removable(letter protocol.Letter) bool { return letter.Empty() && !letter.Unread }

// sentAt is empty for a letter from before they had dates.
func sentAt(letter protocol.Letter, layout string) string {
	if letter.Sent == 0 {
		return ""
	}
	return time.Unix(letter.Sent, 0).Format(layout)
}

// drawInbox has the newest letter on top. The oldest is "letter.0".
func (w *window) drawInbox(c kit.Canvas, col *kit.Column, v *desk.View) {
	if len(v.Mail) == 0 {
		desk.DrawEmpty(c, col.Rest(), "icons/mail.svg", "No mail",
			"Letters from other players wait here for as long as you like, and so does a pet that finds your bag full.")
		return
	}
	foot, view := kit.NewRow(col.Last(c.Target(buttonHeight)), gap), col.Rest()
	c.Page("letter", view, 4, &w.list, func(c kit.Canvas, col *kit.Column) {
		for i, letter := range slices.Backward(v.Mail) {
			c, row := c.Named("letter").Named(strconv.Itoa(i)).About(string(letter.ID)), col.Next(rowHeight)
			// Every row has its controls, for the focus to move to, but only those in view have words.
			if text := w.drawRow(c, row, letter, v); row.Max.Y > w.list.Offset && row.Min.Y < w.list.Offset+view.Height() {
				drawSummary(c, text, letter, v)
			}
		}
	})

	takeAll, removeRead := foot.Last(96), foot.Last(116)
	count := kit.TipLine{Text: fmt.Sprintf("%d of %d letters", len(v.Mail), v.Catalog.Rules.MailLetters), Style: kit.Style{Color: kit.Muted}}
	if len(v.Mail) >= v.Catalog.Rules.MailLetters {
		count.Text, count.Style.Color = "Full: nobody can write to you", kit.Amber
	}
	desk.Lines{count}.Draw(c, foot.Rest())
	removeAll := &game.RemoveLetter{}
	if desk.OrderButton(c, "removeRead", "Remove read", removeRead, desk.Enabled(slices.ContainsFunc(v.Mail, removable), kit.Ordinary), removeAll, v) {
		v.Desk.Ask(desk.Prompt{
			Title: "Remove the letters that you have read?", Text: "Those that still hold gold or an item stay.", Verb: "Remove", Grave: true,
			Confirm: func() { v.Do.Send(removeAll) },
		})
	}
	holds := slices.ContainsFunc(v.Mail, func(l protocol.Letter) bool { return !l.Empty() })
	desk.SendButton(c, "takeAll", "Take all", takeAll, desk.Enabled(holds, kit.Main), take(""), v)
}

// drawRow returns the place for its words.
func (w *window) drawRow(c kit.Canvas, r gmath.Rect, letter protocol.Letter, v *desk.View) (text gmath.Rect) {
	row, height := kit.NewRow(kit.Inset(r, 4), gap), c.Target(26)
	slot, button := row.Next(slotSide), kit.Middle(row.Last(64), 62, height)
	response := c.Clickable("read", r)
	if desk.DrawWell(c, r); response.Hovered {
		c.Fill(r, 8, kit.Alpha(kit.White, 0.06))
	}
	if letter.Unread {
		c.Outline(r, 8, 1.5, kit.Alpha(kit.Teal, 0.7))
	}
	switch {
	case letter.Holds.Count > 0:
		if desk.ItemSlot(c, "item", slot, letter.Holds, "", v).Clicked {
			response.Clicked = true
		}
	case letter.Gold > 0:
		desk.DrawCoin(c, kit.Inset(slot, 10))
	case letter.Unread:
		c.Icon("icons/mail.svg", kit.Inset(slot, 9), kit.Paper)
	default:
		c.Icon("icons/mail.svg", kit.Inset(slot, 9), kit.Edge)
	}
	if response.Clicked {
		w.open(letter, v)
	}
	switch {
	case !letter.Empty():
		desk.SendButton(c, "take", "Take", button, kit.Ordinary, take(letter.ID), v)
	case letter.Unread:
		if c.Button("open", "Read", button, kit.Ordinary) {
			w.open(letter, v)
		}
	case c.IconButton("remove", "icons/close.svg", "Remove this letter", kit.NewRow(button, 0).Last(height)):
		remove(letter, v)
	}
	return kit.Pad(row.Rest(), 0, 4)
}

func drawSummary(c kit.Canvas, r gmath.Rect, letter protocol.Letter, v *desk.View) {
	col := kit.NewColumn(r, 0)
	first, second := col.Next(19), col.Rest()
	if letter.Unread {
		row := kit.NewRow(first, 6)
		c.Fill(kit.Middle(row.Next(8), 8, 8), 4, kit.Teal)
		first = row.Rest()
	}
	title, style, text := typeset.Isolate(letter.From), kit.Style{Bold: true}, cmp.Or(letter.Text, goodsName(letter.Holds, v))
	if letter.From == "" {
		title, style.Color, text = desk.ItemName(letter.Holds, v), desk.QualityColor(desk.QualityOf(letter.Holds, v)), letter.Subject
	}
	// The date gives way to a long title. The open letter has it.
	first.Min.X += c.Label(opening(c, title, first.Width(), style), first, style) + gap
	if date := sentAt(letter, "2 Jan"); c.Measure(date, small) <= first.Width() {
		c.Label(date, first, kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Right})
	}
	if letter.Gold > 0 {
		second.Min.X += c.Label(fmt.Sprint(letter.Gold, " gold"), second, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold}) + gap
	}
	c.Label(typeset.Isolate(opening(c, text, second.Width(), small)), second, small)
}

// opening returns the first words of a text, as many as fit. The open letter has the rest.
func opening(c kit.Canvas, text string, width float64, style kit.Style) string {
	if text == "" || c.Measure(text, style) <= width {
		return text
	}
	return c.Wrap(text, width-c.Measure("…", style)-2, style)[0] + "…"
}

func (w *window) open(letter protocol.Letter, v *desk.View) {
	if w.reading, w.text = letter.ID, (kit.Scroll{}); letter.Unread && !v.Offline() {
		v.Do.Send(&game.ReadLetter{Letter: letter.ID})
	}
}

func remove(letter protocol.Letter, v *desk.View) {
	if order := (&game.RemoveLetter{Letter: letter.ID}); !desk.Awaited(order, v) {
		v.Do.Send(order)
	}
}

// goodsName is empty for no item.
func goodsName(s protocol.Stack, v *desk.View) string {
	if s.Count > 1 {
		return fmt.Sprint(s.Count, " × ", desk.ItemName(s, v))
	}
	return desk.ItemName(s, v)
}

func (w *window) drawLetter(c kit.Canvas, col *kit.Column, letter protocol.Letter, v *desk.View) {
	buttons := kit.NewRow(col.Last(c.Target(buttonHeight)), gap)
	if !letter.Empty() {
		drawEnclosed(c, col, letter, v)
	}
	height := col.Rest().Height()
	c.Page("text", col.Rest(), 4, &w.text, func(c kit.Canvas, col *kit.Column) {
		drawHeading(c, col, letter, v)
		text, style := typeset.Isolate(letter.Text), kit.Style{}
		if text == "" {
			text, style.Color = "There is no message.", kit.Muted
		}
		well := col.Next(max(height-col.Used()-4, c.ParagraphHeight(text, col.Width()-20, style)+20))
		desk.DrawWell(c, well)
		c.Text(kit.NewColumn(kit.Inset(well, 10), 0), text, style)
	})

	if c.Button("back", "Back", buttons.Next(84), kit.Ordinary) {
		w.reading = ""
	}
	if letter.From == "" {
		return
	}
	reply := buttons.Last(96)
	if c.Button("remove", "Remove", buttons.Last(96), desk.Enabled(letter.Empty(), kit.Ordinary)) {
		remove(letter, v)
	}
	if c.Button("reply", "Reply", reply, kit.Ordinary) {
		w.writeTo(letter.From)
	}
	c.OpensKeyboard(reply, false)
}

func drawHeading(c kit.Canvas, col *kit.Column, letter protocol.Letter, v *desk.View) {
	date, style := sentAt(letter, "2 January 2006, 15:04"), kit.Style{Size: kit.HeadingSize, Bold: true}
	if letter.From == "" {
		c.Text(col, letter.Subject, style)
		c.Text(col, date, small)
		return
	}
	row, name := col.Row(c.Target(30), 6), typeset.Isolate(letter.From)
	c.Label("From", row.Next(40), kit.Style{Size: kit.HeadingSize, Color: kit.Muted})
	sender := row.Next(min(c.Target(c.Measure(name, style)+1), row.Rest().Width()))
	response := c.Clickable("sender", sender)
	if response.Hovered {
		style.Color = kit.Gold
	}
	if c.Label(name, sender, style); response.Clicked || response.RightClicked {
		v.OpenPlayerMenu(letter.From)
	}
	if c.Measure(date, small) <= row.Rest().Width() {
		c.Label(date, row.Rest(), kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Right})
	} else {
		c.Text(col, date, small)
	}
}

// drawEnclosed takes the bottom of a column.
func drawEnclosed(c kit.Canvas, col *kit.Column, letter protocol.Letter, v *desk.View) {
	const buttonWidth = 80
	var lines desk.Lines
	s := letter.Holds
	if s.Count > 0 {
		lines = desk.Lines{
			{Text: goodsName(s, v), Style: kit.Style{Bold: true, Color: desk.QualityColor(desk.QualityOf(s, v))}},
			{Text: depict.QuirkNames(s.Pet.Quirks, v.Catalog), Style: kit.Style{Size: kit.SmallSize, Color: kit.Lilac}},
		}
	}
	if letter.Gold > 0 {
		lines = append(lines, kit.TipLine{Text: fmt.Sprint(letter.Gold, " gold"), Style: kit.Style{Bold: true, Color: kit.Gold}})
	}
	well := col.Last(max(rowHeight, lines.Height(c, col.Width()-slotSide-buttonWidth-2*gap-12)+8))
	desk.DrawWell(c, well)
	row := kit.NewRow(kit.Pad(well, 6, 0), gap)
	if slot := kit.Middle(row.Next(slotSide), slotSide, slotSide); s.Count == 0 {
		desk.DrawCoin(c, kit.Inset(slot, 10))
	} else {
		desk.ItemOnShow(c, "item", slot, s, "", v)
	}
	desk.SendButton(c, "take", "Take", kit.Middle(row.Last(buttonWidth), buttonWidth, c.Target(buttonHeight)), kit.Main, take(letter.ID), v)
	lines.Draw(c, row.Rest())
}
