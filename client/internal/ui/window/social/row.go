package social

import (
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// row is a player in a list.
type row struct {
	player, note string
	online       bool
	// buttons are laid from the right.
	buttons []button
}

// button shows its icon, if it has one, where there is no room for its label.
type button struct {
	name, label, icon, tip string
	// order is awaited once it is sent. The button sends it, unless it has a do.
	order         protocol.Message
	do            func()
	disabled      bool
	opensKeyboard bool
}

func (b button) width(c kit.Canvas) float64 {
	if b.icon != "" {
		return c.Target(buttonHeight)
	}
	return c.ButtonWidth(b.label)
}

func (b button) draw(c kit.Canvas, r gmath.Rect, labelled bool, v *desk.View) {
	var used bool
	if b.icon != "" && !labelled {
		used = c.IconButton(b.name, b.icon, b.tip, r)
	} else {
		used = desk.OrderButton(c, b.name, b.label, r, desk.Enabled(!b.disabled, kit.Ordinary), b.order, v)
	}
	if b.opensKeyboard {
		c.OpensKeyboard(r, false)
	}
	switch {
	case !used:
	case b.do != nil:
		b.do()
	default:
		v.Do.Send(b.order)
	}
}

// draw takes a row from a list, and returns the place for a picture of some width. The name opens the player's menu.
func (r row) draw(c kit.Canvas, col *kit.Column, pictureWidth float64, v *desk.View) (picture gmath.Rect) {
	const gap = 5
	c = c.Named(r.player)
	lines := desk.Lines{{Text: r.player, Style: kit.Style{Bold: true}}, {Text: r.note, Style: kit.Style{Size: kit.SmallSize, Color: kit.Muted}}}
	if !r.online {
		lines[0].Style.Color = kit.Muted
	}
	height, room, beside := c.Target(buttonHeight), col.Width()-pictureWidth-2*gap, 0.0
	for _, b := range r.buttons {
		beside += b.width(c) + gap
	}
	below := 0.0
	if room-beside < max(leastText, c.Measure(r.player, lines[0].Style)+1) {
		beside, below = 0, height+gap
	}
	whole := col.Next(max(rowHeight, height+8, lines.Height(c, room-beside)+8) + below)
	desk.DrawWell(c, whole)
	parts := kit.NewColumn(kit.Pad(whole, gap, 0), 0)
	under := kit.NewRow(kit.NewColumn(parts.Last(below), 0).Next(height), gap)
	top, each := kit.NewRow(parts.Rest(), gap), (under.Rest().Width()+gap)/float64(max(1, len(r.buttons)))-gap
	cells := make([]gmath.Rect, len(r.buttons))
	for i, b := range r.buttons {
		if below > 0 {
			cells[i] = under.Last(each)
		} else {
			cells[i] = kit.Middle(top.Last(b.width(c)), b.width(c), height)
		}
	}
	if response := c.Clickable("menu", top.Rest()); response.Clicked || response.RightClicked {
		v.OpenPlayerMenu(r.player)
	}
	for i, b := range r.buttons {
		b.draw(c, cells[i], below > 0, v)
	}
	picture = top.Next(pictureWidth - gap)
	lines.Draw(c, top.Rest())
	return picture
}

// contacts returns the ways to reach a player who is online: a whisper, and their instance if it is another of this map.
func (w *window) contacts(c kit.Canvas, player string, at game.Place, v *desk.View) []button {
	buttons := []button{{name: "whisper", label: "Whisper", icon: "icons/talk.svg", tip: "Whisper", opensKeyboard: true, do: func() {
		if c.Compact() { // the window would cover the chat
			v.Desk.Close(keymap.Social)
		}
		w.whisper(player)
	}}}
	// Another party's run of a dungeon is not listed.
	listed := slices.ContainsFunc(v.Instances.Open, func(in game.Instance) bool { return in.Number == at.Instance })
	if at.Map == v.Map.ID && listed && at.Instance != v.Instances.Current {
		buttons = append(buttons, button{name: "join", label: "Join", order: &game.JoinInstance{Player: player}, disabled: v.Status.InCombat})
	}
	return buttons
}
