package hud

import (
	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/phrase"
	"github.com/wildbond/wildbond/client/internal/ui/depict"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/hud/barslot"
	"github.com/wildbond/wildbond/client/internal/ui/hud/chat"
	"github.com/wildbond/wildbond/client/internal/ui/hud/invitation"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/replica"
)

// A sheet is what a widget of a handheld layout opens over the whole screen: the chat, the menu's grid or the taming prompt.

// HasSheet reports whether one is open. It has the keys until it is closed.
func (h *HUD) HasSheet() bool {
	return h.Layout.Handheld() && (h.Chat.SheetOpen() || h.gridOpen || h.prompted != 0)
}

// CloseSheets makes way for something that has opened behind them.
func (h *HUD) CloseSheets(u *kit.UI) {
	if h.Layout.Handheld() {
		h.Chat.CloseSheet(u)
		h.gridOpen, h.prompted = false, 0
	}
}

// DrawSheets comes after the windows, from which a whisper can be begun.
func (h *HUD) DrawSheets(c kit.Canvas, v *gameview.View) {
	switch {
	case !h.Layout.Handheld():
		h.Chat.ForgetSheet()
		h.gridOpen = false
	case h.Chat.SheetOpen():
		h.Chat.DrawSheet(c.Named(chat.ID), h.chatGame(v))
	case h.gridOpen:
		h.drawMenuGrid(c.Named("menuButtons"), v)
	case h.promptIsOpen(v):
		h.drawTamingSheet(c.Named(string(tamingPromptID)), v)
	}
}

// Question returns the name under which lie the buttons of what waits for the player's answer, or "".
func (h *HUD) Question(s *replica.Snapshot) string {
	switch {
	case s.You.HasFallen():
		return "fallen"
	case h.ShowsDeath():
		return "death"
	case len(s.Invitations) > 0 && h.invited:
		return invitation.ID
	default:
		return ""
	}
}

// drawMenuOpener stands for all the menu buttons, and carries their badges.
func (h *HUD) drawMenuOpener(c kit.Canvas, size gmath.Vec, v *gameview.View) {
	s, count := barslot.ThumbSockets(size, 1)[0], 0
	tile{name: "more", icon: "icons/more.svg", key: v.Keys.Label(keymap.Focus), tip: "Bag, pets, quests and more", color: kit.Plum, use: func() { h.gridOpen = true }}.draw(c, s)
	for _, b := range menuButtons(v) {
		count += b.count
	}
	drawCount(c, kit.Inset(s.Rect, 4).Add(gmath.Vec{Y: s.Height() - 16}), count, kit.Gold)
}

func (h *HUD) drawMenuGrid(c kit.Canvas, v *gameview.View) {
	const height, gap = 72, 8
	buttons := menuButtons(v)
	if len(v.Instances.Open) > 1 {
		buttons = append(buttons, menuButton{action: keymap.Instances, icon: "icons/instances.svg", word: "Instances"})
	}
	h.gridOpen = !beginSheet(c)
	width := 340.0
	if c.Size().X > c.Size().Y {
		width = 480
	}
	c.Dialog(width, gap, &h.sheetScroll, func(c kit.Canvas, col *kit.Column) {
		head := col.Row(kit.TouchTarget, gap)
		if c.IconButton("close", "icons/close.svg", "Close", head.Last(kit.TouchTarget)) {
			h.gridOpen = false
		}
		c.FittedLabel(placeTitle(v), head.Rest(), kit.Style{Size: 17, Bold: true, Color: kit.Gold})
		for i, cell := range col.Grid(len(buttons), 80, height, gap) {
			b := buttons[i]
			response, inner := c.ButtonFace(b.name(), cell, kit.Ordinary), kit.NewColumn(kit.Pad(cell, 2, 9), 4)
			c.Label(b.word, inner.Last(16), kit.Style{Bold: true, Align: kit.Centre})
			c.Icon(b.icon, inner.Rest(), kit.White)
			if drawCount(c, kit.Inset(cell, 8), b.count, kit.Gold); response.Clicked {
				h.gridOpen = false
				v.Do.Perform(b.action)
			}
		}
	})
	h.drawCue(c.Root(), v)
}

// beginSheet shades the screen, and reports whether the player has backed out of the sheet or tapped beside it.
func beginSheet(c kit.Canvas) (dismissed bool) {
	c.Modal()
	return c.Region("beside", gmath.Rect{Max: c.Size()}).Clicked || c.TakeKey("Escape") > 0
}

// drawTamingMark stands for the prompt in the editor. The prompt itself opens around it.
func (h *HUD) drawTamingMark(c kit.Canvas, size gmath.Vec, _ *gameview.View) {
	if r := (gmath.Rect{Max: size}); h.posing {
		drawGlass(c, r)
		c.Label("Taming prompt", r, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Teal, Align: kit.Centre})
	}
}

// drawTamingSheet keeps the chance and the buttons in view, while the reasons scroll.
func (h *HUD) drawTamingSheet(c kit.Canvas, v *gameview.View) {
	const margin, gap, head = 14, 8, 26
	reasons := func(c kit.Canvas, col *kit.Column) {
		for _, note := range notesOn(v) {
			c.Text(col, note.Text, note.Style)
		}
		col.Skip(6)
		for _, t := range termsOf(v) {
			drawTitle(c, col.Next(19), t.name, kit.Style{Color: kit.Muted}, t.value, kit.Paper)
		}
		col.Skip(6)
		for _, line := range depict.NatureTip(v.Target.Quirks, false, v.Catalog) {
			c.Text(col, line.Text, line.Style)
		}
	}
	room := kit.Inset(gmath.Rect{Max: c.Size()}, 6)
	width := min(room.Width(), 380)
	size := gmath.Vec{X: width, Y: min(room.Height(), c.HeightOf(width-2*margin, 0, reasons)+head+kit.TouchTarget+2*gap+2*margin)}
	corner := h.Layout.Place(c.Size())[tamingPromptID].Area.Center().Sub(size.Mulf(0.5))
	panel := kit.Box(gmath.Clamp(corner.X, room.Min.X, room.Max.X-size.X), gmath.Clamp(corner.Y, room.Min.Y, room.Max.Y-size.Y), size.X, size.Y)
	dismissed := beginSheet(c)
	c.Panel("panel", panel)
	col := kit.NewColumn(kit.Inset(panel, margin), gap)
	title := col.Row(head, gap)
	title.Last(c.Label(phrase.Percent(v.Target.Offer.Catch.Chance()), title.Rest(), kit.Style{Size: 22, Bold: true, Color: kit.Teal, Align: kit.Right}))
	c.FittedLabel(tamingTitle(v), title.Rest(), kit.Style{Size: 17, Bold: true, Color: kit.Teal})
	buttons := col.Last(kit.TouchTarget)
	c.Page("page", col.Rest(), 0, &h.sheetScroll, reasons)
	if h.drawTamingButtons(c, buttons, v); dismissed {
		h.prompted = 0
	}
	h.drawCue(c.Root(), v)
}
