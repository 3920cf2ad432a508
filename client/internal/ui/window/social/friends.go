package social

import (
	"fmt"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/hud"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
)

// byPresence returns the player's friends who are online, and those who are not.
func byPresence(v *desk.View) (online, offline []game.Friend) {
	for _, friend := range v.Friends.List {
		if friend.Place.Online() {
			online = append(online, friend)
		} else {
			offline = append(offline, friend)
		}
	}
	return online, offline
}

func friendCount(v *desk.View) string {
	if len(v.Friends.List) == 0 {
		return ""
	}
	online, _ := byPresence(v)
	return fmt.Sprintf("%d of %d online", len(online), len(v.Friends.List))
}

func (w *window) drawFriends(c kit.Canvas, list, entry gmath.Rect, v *desk.View) {
	friends := slices.Concat(byPresence(v))
	if len(friends) == 0 {
		desk.DrawEmpty(c, list, icon, "Nobody on your list yet", "Friends see when the other is online, and where. Both must agree.")
	} else {
		c.Page("friends", list, rowGap, &w.friends, func(c kit.Canvas, col *kit.Column) {
			for _, friend := range friends {
				w.drawFriend(c.Named("friends"), col, friend, v)
			}
		})
	}
	if len(friends) < v.Friends.Limit {
		w.drawEntry(c, entry, game.ActivityFriend, "Add friend", v)
	} else {
		c.Label(fmt.Sprintf("Your list is full: it holds %d.", v.Friends.Limit), entry, kit.Style{Color: kit.Muted, Align: kit.Centre})
	}
}

func (w *window) drawFriend(c kit.Canvas, col *kit.Column, friend game.Friend, v *desk.View) {
	r := row{player: friend.Name, note: "Offline", online: friend.Place.Online(), buttons: []button{
		{name: "end", label: "Remove", icon: "icons/close.svg", tip: "End the friendship", do: func() { AskToEnd(friend.Name, v) }},
	}}
	if r.online {
		r.note, r.buttons = hud.Whereabouts(friend.Place, v.View), append(r.buttons, w.contacts(c, friend.Name, friend.Place, v)...)
		if v.Party.Open(v.You.Name) && !v.Party.Has(friend.Name) {
			r.buttons = append(r.buttons, button{name: "invite", label: "Invite", order: &game.Invite{Activity: game.ActivityParty, Name: friend.Name}})
		}
	}
	if dot := kit.Middle(r.draw(c, col, 30, v), 12, 12); r.online {
		c.Fill(dot, 6, kit.Health)
	} else {
		c.Outline(dot, 6, 2, kit.Edge)
	}
}

// Guard asks before a typed /friend ends a friendship, and reports whether it
// has taken the line over. Any other is sent as an intent that can end none.
func Guard(name string, v *desk.View) bool {
	if name == "" {
		return false
	}
	if friend, is := friendNamed(name, v); is {
		AskToEnd(friend.Name, v)
	} else {
		v.Do.Send(&game.Invite{Activity: game.ActivityFriend, Name: name})
	}
	return true
}

func friendNamed(name string, v *desk.View) (game.Friend, bool) {
	for _, friend := range v.Friends.List {
		if strings.EqualFold(friend.Name, name) {
			return friend, true
		}
	}
	return game.Friend{}, false
}

// AskToEnd ends a friendship, if the player confirms it.
func AskToEnd(name string, v *desk.View) {
	do := v.Do
	v.Desk.Ask(desk.Prompt{
		Title: "End the friendship?", Text: "You and " + typeset.Isolate(name) + " will be taken off each other's lists.", Verb: "End it", Grave: true,
		Confirm: func() { do.Send(&game.Unfriend{Name: name}) },
		Stands:  func(v *desk.View) bool { _, is := friendNamed(name, v); return is },
	})
}
