package mail

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

const (
	rowPitch = 58
	slotSide = 46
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
func (w *window) drawInbox(c kit.Canvas, size gmath.Vec, v *desk.View) {
	if len(v.Mail) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/mail.svg", "No mail",
			"Letters from other players wait here for as long as you like, and so does a pet that finds your bag full.")
		return
	}
	area := kit.Box(0, 0, size.X, size.Y-buttonHeight-gap)
	height, width := float64(len(v.Mail))*rowPitch, size.X
	if height > area.Height() {
		width -= kit.ScrollbarWidth
	}
	list := c.ScrollArea("letter", area, height, &w.list)
	for i, letter := range v.Mail {
		if top := float64(len(v.Mail)-1-i) * rowPitch; top+rowPitch > w.list.Offset && top < w.list.Offset+area.Height() {
			w.drawRow(list.Named(strconv.Itoa(i)).About(string(letter.ID)).At(gmath.Vec{Y: top}, 1), width, letter, v)
		}
	}

	top, style := size.Y-buttonHeight, kit.Style{Color: kit.Muted}
	count := fmt.Sprintf("%d of %d letters", len(v.Mail), v.Catalog.Rules.MailLetters)
	if len(v.Mail) >= v.Catalog.Rules.MailLetters {
		count, style.Color = "Full: nobody can write to you", kit.Amber
	}
	c.Label(count, kit.Box(0, top, size.X-226, buttonHeight), style)
	removeAll := &game.RemoveLetter{}
	emphasis := desk.Enabled(slices.ContainsFunc(v.Mail, removable), kit.Ordinary)
	if desk.OrderButton(c, "removeRead", "Remove read", kit.Box(size.X-220, top, 116, buttonHeight), emphasis, removeAll, v) {
		v.Desk.Ask(desk.Prompt{
			Title: "Remove the letters that you have read?", Text: "Those that still hold gold or an item stay.", Verb: "Remove", Grave: true,
			Confirm: func() { v.Do.Send(removeAll) },
		})
	}
	holds := slices.ContainsFunc(v.Mail, func(l protocol.Letter) bool { return !l.Empty() })
	desk.SendButton(c, "takeAll", "Take all", kit.Box(size.X-96, top, 96, buttonHeight), desk.Enabled(holds, kit.Main), take(""), v)
}

func (w *window) drawRow(c kit.Canvas, width float64, letter protocol.Letter, v *desk.View) {
	row, slot := kit.Box(0, 0, width, rowPitch-4), kit.Box(4, 4, slotSide, slotSide)
	response := c.Clickable("read", row)
	desk.DrawWell(c, row)
	if response.Hovered {
		c.Fill(row, 8, kit.Alpha(kit.White, 0.06))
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

	first, second := kit.Box(60, 8, width-140, 19), kit.Box(60, 27, width-140, 19)
	if letter.Unread {
		c.Outline(row, 8, 1.5, kit.Alpha(kit.Teal, 0.7))
		c.Fill(kit.Box(first.Min.X, first.Center().Y-4, 8, 8), 4, kit.Teal)
		first.Min.X += 14
	}
	first.Max.X -= c.Label(sentAt(letter, "2 Jan"), first, kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Right}) + gap
	if letter.From == "" {
		c.Label(desk.ItemName(letter.Holds, v), first, kit.Style{Bold: true, Color: desk.QualityColor(desk.QualityOf(letter.Holds, v))})
		c.Label(letter.Subject, second, small)
	} else {
		c.Label(typeset.Isolate(letter.From), first, kit.Style{Bold: true})
		if letter.Gold > 0 {
			second.Min.X += c.Label(fmt.Sprint(letter.Gold, " gold"), second, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Gold}) + gap
		}
		c.Label(cmp.Or(typeset.Isolate(letter.Text), goodsName(letter.Holds, v)), second, small)
	}

	switch button := kit.Box(width-72, 14, 62, 26); {
	case !letter.Empty():
		desk.SendButton(c, "take", "Take", button, kit.Ordinary, take(letter.ID), v)
	case letter.Unread:
		if c.Button("open", "Read", button, kit.Ordinary) {
			w.open(letter, v)
		}
	case c.IconButton("remove", "icons/close.svg", "Remove this letter", kit.Box(width-36, 14, 26, 26)):
		remove(letter, v)
	}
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

func (w *window) drawLetter(c kit.Canvas, size gmath.Vec, letter protocol.Letter, v *desk.View) {
	heading, style := kit.Box(2, 0, size.X-4, 30), kit.Style{Size: kit.HeadingSize, Bold: true}
	heading.Max.X -= c.Label(sentAt(letter, "2 January 2006, 15:04"), heading, kit.Style{Size: kit.SmallSize, Color: kit.Muted, Align: kit.Right}) + gap
	if letter.From == "" {
		c.Label(letter.Subject, heading, style)
	} else {
		heading.Min.X += c.Label("From", heading, kit.Style{Size: kit.HeadingSize, Color: kit.Muted}) + 6
		name := typeset.Isolate(letter.From)
		heading.Max.X = min(heading.Max.X, heading.Min.X+c.Measure(name, style)+1)
		response := c.Clickable("sender", heading)
		if response.Hovered {
			style.Color = kit.Gold
		}
		if c.Label(name, heading, style); response.Clicked || response.RightClicked {
			v.OpenPlayerMenu(letter.From)
		}
	}

	bottom := size.Y - buttonHeight
	page := kit.Box(0, 34, size.X, bottom-gap-34)
	if !letter.Empty() {
		page.Max.Y -= rowPitch + 4
		drawEnclosed(c.At(gmath.Vec{Y: page.Max.Y + gap}, 1), size.X, letter, v)
	}
	desk.DrawWell(c, page)
	text, style := typeset.Isolate(letter.Text), kit.Style{}
	if text == "" {
		text, style.Color = "There is no message.", kit.Muted
	}
	page = kit.Inset(page, 10)
	width := page.Width() - kit.ScrollbarWidth
	c.ScrollArea("text", page, c.ParagraphHeight(text, width, style), &w.text).Paragraph(text, gmath.Vec{}, width, style)

	if c.Button("back", "Back", kit.Box(0, bottom, 84, buttonHeight), kit.Ordinary) {
		w.reading = ""
	}
	if letter.From == "" {
		return
	}
	if c.Button("remove", "Remove", kit.Box(size.X-200, bottom, 96, buttonHeight), desk.Enabled(letter.Empty(), kit.Ordinary)) {
		remove(letter, v)
	}
	if c.Button("reply", "Reply", kit.Box(size.X-96, bottom, 96, buttonHeight), kit.Ordinary) {
		w.writeTo(letter.From)
	}
}

func drawEnclosed(c kit.Canvas, width float64, letter protocol.Letter, v *desk.View) {
	desk.DrawWell(c, kit.Box(0, 0, width, rowPitch-4))
	line := kit.Box(12, 0, width-112, rowPitch-4)
	if s := letter.Holds; s.Count > 0 {
		desk.ItemSlot(c, "item", kit.Box(4, 4, slotSide, slotSide), s, "", v)
		if line.Min.X = 60; letter.Gold > 0 || s.Pet.Quirks != "" {
			line.Min.Y, line.Max.Y = 5, 27
		}
		c.Label(goodsName(s, v), line, kit.Style{Bold: true, Color: desk.QualityColor(desk.QualityOf(s, v))})
		line = line.Add(gmath.Vec{Y: line.Height()})
	}
	if quirks := letter.Holds.Pet.Quirks; quirks != "" {
		line.Min.X += hud.DrawQuirks(c, kit.Box(line.Min.X, line.Min.Y, line.Width()*0.65, hud.ChipHeight), quirks, v.View) + 4
	}
	if letter.Gold > 0 {
		desk.DrawGold(c, line, letter.Gold)
	}
	desk.SendButton(c, "take", "Take", kit.Box(width-88, 12, 80, buttonHeight), kit.Main, take(letter.ID), v)
}
