// Package social is the window of the player's party and friends.
package social

import (
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
)

const (
	icon                 = "icons/social.svg"
	partyTab, friendsTab = "party", "friends"

	// In logical pixels.
	rowHeight, rowGap = 46, 4
	buttonHeight      = 28
	entryHeight       = 30
	// leastText is the room that a row keeps for its text. Buttons that leave less go below it.
	leastText = 150
)

type window struct {
	whisper func(name string)
	tab     string
	name    kit.Field
	// members and friends are where each tab's list is scrolled to.
	members, friends kit.Scroll
}

// Window returns the window. whisper starts a line of chat to a player.
func Window(whisper func(name string)) desk.Window {
	w := &window{whisper: whisper, name: kit.Field{Placeholder: "A player's name", Limit: 40}}
	return desk.Window{
		Action: keymap.Social, Title: "Party and friends", Icon: icon, Size: gmath.Vec{X: 452, Y: 330}, Home: gmath.Vec{X: 0.3, Y: -0.2}, Draw: w.draw,
	}
}

func (w *window) draw(c kit.Canvas, size gmath.Vec, v *desk.View) {
	col := kit.NewColumn(gmath.Rect{Max: size}, 10)
	head := col.Row(c.Target(desk.TabHeight), 0)
	count, style := head.Last(104), kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted, Align: kit.Right}
	c.Fill(kit.NewColumn(count, 0).Last(1), 0, kit.Edge)
	desk.DrawTabs(c, kit.NewColumn(head.Rest(), 0), []string{partyTab, friendsTab}, &w.tab)
	entry := col.Last(c.Target(entryHeight))
	if w.tab == partyTab {
		c.Label(partyCount(v), count, style)
		w.drawParty(c, col.Rest(), entry, v)
	} else {
		c.Label(friendCount(v), count, style)
		w.drawFriends(c, col.Rest(), entry, v)
	}
}

// drawEntry draws the field for a name, and a button that invites that player. The button is named for the activity.
func (w *window) drawEntry(c kit.Canvas, r gmath.Rect, activity game.Activity, label string, v *desk.View) {
	row := kit.NewRow(r, 8)
	button := row.Last(100)
	entered := c.TextField("name", row.Rest(), &w.name)
	order := &game.Invite{Activity: activity, Name: strings.TrimSpace(w.name.Text())}
	ready := order.Name != "" && !desk.Awaited(order, v)
	clicked := desk.OrderButton(c, "ask."+string(activity), label, button, desk.Enabled(ready, kit.Main), order, v)
	if ready && (clicked || entered) {
		v.Do.Send(order)
		w.name.SetText("")
		c.Blur()
	}
}
