package window

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/protocol"
)

func mailWindow() desk.Window {
	var scroll kit.Scroll
	return desk.Window{
		Action: keymap.Mail, Title: "Mail", Icon: "icons/mail.svg", Size: gmath.Vec{X: 380, Y: 272}, Home: gmath.Vec{X: -0.75, Y: 0.1},
		Draw: func(c kit.Canvas, size gmath.Vec, v *desk.View) { drawMail(c, size, &scroll, v) },
	}
}

func drawMail(c kit.Canvas, size gmath.Vec, scroll *kit.Scroll, v *desk.View) {
	if len(v.Mail) == 0 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/mail.svg", "No mail", "A pet that finds your bag full waits here for as long as you like.")
		return
	}
	const pitch, footer = 58, 40
	width := size.X - kit.ScrollbarWidth
	list := c.ScrollArea("letter", kit.Box(0, 0, size.X, size.Y-footer), float64(len(v.Mail))*pitch, scroll)
	for i, letter := range v.Mail {
		c := list.Named(fmt.Sprint(i)).About(string(letter.ID)).At(gmath.Vec{Y: float64(i) * pitch}, 1)
		desk.DrawWell(c, kit.Box(0, 0, width, pitch-4))
		desk.ItemSlot(c, "item", kit.Box(4, 4, slotSide, slotSide), letter.Holds, "", v)
		c.Label(desk.ItemName(letter.Holds, v), kit.Box(60, 8, width-140, 19), kit.Style{Bold: true, Color: desk.QualityColor(desk.QualityOf(letter.Holds, v))})
		c.Label(letter.Subject, kit.Box(60, 27, width-140, 19), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
		desk.SendButton(c, "take", "Take", kit.Box(width-72, 14, 62, 26), kit.Ordinary, &protocol.TakeMail{Letter: letter.ID}, v)
	}
	c.Label(fmt.Sprintf("%d of %d letters", len(v.Mail), v.Catalog.Rules.MailLetters), kit.Box(0, size.Y-30, width-120, 30), kit.Style{Color: kit.Muted})
	desk.SendButton(c, "takeAll", "Take all", kit.Box(width-110, size.Y-30, 110, 30), kit.Main, &protocol.TakeMail{}, v)
}
