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
		page := c.ScrollArea("friends", list, float64(len(friends))*rowPitch, &w.friends)
		for i, friend := range friends {
			w.drawFriend(newRow(page, i, list.Width()-kit.ScrollbarWidth, friend.Name), friend, v)
		}
	}
	if len(friends) < v.Friends.Limit {
		w.drawEntry(c, entry, game.ActivityFriend, "Add friend", v)
	} else {
		c.Label(fmt.Sprintf("Your list is full: it holds %d.", v.Friends.Limit), entry, kit.Style{Color: kit.Muted, Align: kit.Centre})
	}
}

func (w *window) drawFriend(r *row, friend game.Friend, v *desk.View) {
	if r.IconButton("end", "icons/close.svg", "End the friendship", r.next(buttonHeight)) {
		AskToEnd(friend.Name, v)
	}
	dot := kit.Box(12, rowHeight/2-6, 12, 12)
	if !friend.Place.Online() {
		r.Outline(dot, 6, 2, kit.Edge)
		r.describe(34, "Offline", false, v)
		return
	}
	w.drawContact(r, friend.Place, v)
	if v.Party.Open(v.You.Name) && !v.Party.Has(friend.Name) {
		desk.SendButton(r.Canvas, "invite", "Invite", r.next(62), kit.Ordinary, &game.Invite{Activity: game.ActivityParty, Name: friend.Name}, v)
	}
	r.Fill(dot, 6, kit.Health)
	r.describe(34, hud.Whereabouts(friend.Place, v.View), true, v)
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
