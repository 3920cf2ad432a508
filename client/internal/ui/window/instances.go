package window

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
)

// instanceList shows the copies of the player's map, and moves them to another.
type instanceList struct {
	scroll kit.Scroll
	friend kit.Field
}

func instancesWindow() desk.Window {
	list := &instanceList{friend: kit.Field{Placeholder: "A friend's name", Limit: 40}}
	return desk.Window{
		Action: keymap.Instances, Title: "Instances", Icon: "icons/instances.svg", Size: gmath.Vec{X: 340, Y: 276}, Home: gmath.Vec{X: 0.45, Y: -0.4},
		Draw: list.draw,
	}
}

func (l *instanceList) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	open := v.Instances.Open
	if len(open) < 2 {
		desk.DrawEmpty(c, gmath.Rect{Max: size}, "icons/instances.svg", "One instance", "Everybody on this map is here with you.")
		return
	}
	const header, pitch, footer = 26, 42, 40
	advice := "Copies of " + v.Map.Name
	if v.Status.InCombat {
		advice = "Finish your fight before you move."
	}
	desk.DrawCaption(c, advice, kit.Box(0, 0, size.X, header-6))
	width := size.X - kit.ScrollbarWidth
	list := c.ScrollArea("list", kit.Box(0, header, size.X, size.Y-header-footer), float64(len(open))*pitch, &l.scroll)
	for i, in := range open {
		row := list.Named(strconv.Itoa(in.Number)).At(gmath.Vec{Y: float64(i) * pitch}, 1)
		drawInstance(row, kit.Box(0, 0, width, pitch-4), in, v)
	}

	entered := c.TextField("friend", kit.Box(0, size.Y-30, width-82, 30), &l.friend)
	order := &game.JoinInstance{Player: strings.TrimSpace(l.friend.Text())}
	ready := order.Player != "" && !desk.Awaited(order, v)
	clicked := desk.OrderButton(c, "joinFriend", "Join", kit.Box(width-74, size.Y-30, 74, 30), desk.Enabled(ready && !v.Status.InCombat, kit.Main), order, v)
	if ready && (clicked || entered) {
		v.Do.Send(order)
		c.Blur()
	}
}

func drawInstance(c kit.Canvas, r gmath.Rect, in game.Instance, v *desk.View) {
	desk.DrawWell(c, r)
	c.Label(fmt.Sprint("Instance ", in.Number), kit.Box(desk.Margin, 0, 110, r.Height()), kit.Style{Bold: true})
	c.Label(fmt.Sprint(in.Players, " playing"), kit.Box(126, 0, 110, r.Height()), kit.Style{Color: kit.Muted})
	button := kit.Box(r.Max.X-80, 6, 74, r.Height()-12)
	switch {
	case in.Number == v.Instances.Current:
		c.Label("Here", button, kit.Style{Bold: true, Color: kit.Leaf, Align: kit.Centre})
	case in.Full && !v.Session.Role.Builds():
		c.Label("Full", button, kit.Style{Bold: true, Color: kit.Muted, Align: kit.Centre})
	default:
		desk.SendButton(c, "join", "Join", button, desk.Enabled(!v.Status.InCombat, kit.Ordinary), &game.JoinInstance{Number: in.Number}, v)
	}
}
