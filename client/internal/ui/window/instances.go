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
	advice := "Copies of " + v.Map.Name
	if v.Status.InCombat {
		advice = "Finish your fight before you move."
	}
	col := kit.NewColumn(besideScrollbar(c, gmath.Rect{Max: size}), 8)
	c.Text(col, advice, kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted})
	footer := kit.NewRow(col.Last(c.Target(30)), 8)
	c.Page("list", col.Rest(), entryGap, &l.scroll, func(c kit.Canvas, col *kit.Column) {
		for _, in := range open {
			drawInstance(c.Named("list").Named(strconv.Itoa(in.Number)), col, in, v)
		}
	})

	button := footer.Last(74)
	entered := c.TextField("friend", footer.Rest(), &l.friend)
	order := &game.JoinInstance{Player: strings.TrimSpace(l.friend.Text())}
	ready := order.Player != "" && !desk.Awaited(order, v)
	clicked := desk.OrderButton(c, "joinFriend", "Join", button, desk.Enabled(ready && !v.Status.InCombat, kit.Main), order, v)
	if ready && (clicked || entered) {
		v.Do.Send(order)
		c.Blur()
	}
}

func drawInstance(c kit.Canvas, col *kit.Column, in game.Instance, v *desk.View) {
	button := entry{title: fmt.Sprint("Instance ", in.Number), note: fmt.Sprint(in.Players, " playing"), cells: []float64{74}}.draw(c, col).cells[0]
	switch {
	case in.Number == v.Instances.Current:
		c.Label("Here", button, kit.Style{Bold: true, Color: kit.Leaf, Align: kit.Centre})
	case in.Full && !v.Session.Role.Builds():
		c.Label("Full", button, kit.Style{Bold: true, Color: kit.Muted, Align: kit.Centre})
	default:
		desk.SendButton(c, "join", "Join", button, desk.Enabled(!v.Status.InCombat, kit.Ordinary), &game.JoinInstance{Number: in.Number}, v)
	}
}
