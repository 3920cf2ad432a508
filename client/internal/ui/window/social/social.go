// Package social is the window of the player's party and friends.
package social

import (
	"slices"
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
	rowPitch, rowHeight = 50, 46
	buttonHeight        = 28
	entryHeight         = 30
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
	tabs := kit.Box(0, 0, size.X, desk.TabHeight)
	desk.DrawTabs(c, kit.NewColumn(tabs, 0), []string{partyTab, friendsTab}, &w.tab)
	entry := kit.Box(0, size.Y-entryHeight, size.X-kit.ScrollbarWidth, entryHeight)
	list := kit.Box(0, tabs.Max.Y+10, size.X, entry.Min.Y-tabs.Max.Y-20)
	count := kit.Style{Size: kit.SmallSize, Bold: true, Color: kit.Muted, Align: kit.Right}
	tabs.Max.X = entry.Max.X
	if w.tab == partyTab {
		c.Label(partyCount(v), tabs, count)
		w.drawParty(c, list, entry, v)
	} else {
		c.Label(friendCount(v), tabs, count)
		w.drawFriends(c, list, entry, v)
	}
}

// drawEntry draws the field for a name, and a button that invites that player. The button is named for the activity.
func (w *window) drawEntry(c kit.Canvas, r gmath.Rect, activity game.Activity, label string, v *desk.View) {
	const width = 96
	entered := c.TextField("name", kit.Box(r.Min.X, r.Min.Y, r.Width()-width-8, r.Height()), &w.name)
	order := &game.Invite{Activity: activity, Name: strings.TrimSpace(w.name.Text())}
	ready := order.Name != "" && !desk.Awaited(order, v)
	clicked := desk.OrderButton(c, "ask."+string(activity), label, kit.Box(r.Max.X-width, r.Min.Y, width, r.Height()), desk.Enabled(ready, kit.Main), order, v)
	if ready && (clicked || entered) {
		v.Do.Send(order)
		w.name.SetText("")
		c.Blur()
	}
}

// row is a line of a list. Its buttons are laid from the right, and its text gets what they leave.
type row struct {
	kit.Canvas
	player string
	right  float64
}

func newRow(list kit.Canvas, i int, width float64, player string) *row {
	c := list.Named(player).At(gmath.Vec{Y: float64(i) * rowPitch}, 1)
	desk.DrawWell(c, kit.Box(0, 0, width, rowHeight))
	return &row{c, player, width - 4}
}

// next returns the place of another button.
func (r *row) next(width float64) gmath.Rect {
	r.right -= width + 5
	return kit.Box(r.right, (rowHeight-buttonHeight)/2, width, buttonHeight)
}

// describe writes the player's name, which opens their menu, and a note below it.
func (r *row) describe(left float64, note string, online bool, v *desk.View) {
	name := kit.Style{Bold: true}
	if !online {
		name.Color = kit.Muted
	}
	r.Label(r.player, kit.Box(left, 5, r.right-left-6, 19), name)
	r.Label(note, kit.Box(left, 24, r.right-left-6, 17), kit.Style{Size: kit.SmallSize, Color: kit.Muted})
	if response := r.Clickable("menu", kit.Box(0, 0, r.right-6, rowHeight)); response.Clicked || response.RightClicked {
		v.OpenPlayerMenu(r.player)
	}
}

// drawContact offers the ways to reach a player who is online: a whisper, and their instance if it is another of this map.
func (w *window) drawContact(r *row, at game.Place, v *desk.View) {
	if r.IconButton("whisper", "icons/talk.svg", "Whisper", r.next(buttonHeight)) {
		w.whisper(r.player)
	}
	// Another party's run of a dungeon is not listed.
	listed := slices.ContainsFunc(v.Instances.Open, func(in game.Instance) bool { return in.Number == at.Instance })
	if at.Map == v.Map.ID && listed && at.Instance != v.Instances.Current {
		desk.SendButton(r.Canvas, "join", "Join", r.next(54), desk.Enabled(!v.Status.InCombat, kit.Ordinary), &game.JoinInstance{Player: r.player}, v)
	}
}
