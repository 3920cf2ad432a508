package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/notice"
)

func makeFriends(a, b *simtest.Player) {
	a.Type("/friend %s", b.Name)
	b.Type("/friend %s", a.Name)
}

func wantFriendsShown(t *testing.T, p *simtest.Player, list string) {
	t.Helper()
	want(t, p.Name+"'s friends", fmt.Sprint(p.Friends.List), list)
}

func TestOneCommandAsksAcceptsAndEndsAFriendship(t *testing.T) {
	g, ash, wren := withWren(t)
	ash.Type("/friends")
	wantToldOnce(t, ash, notice.NoFriends)
	ash.Type("/friend wren")
	wantToldOnce(t, wren, notice.Invited(game.ActivityFriend, "Ash"))
	wantTurnedDown(t, ash, say("/friend wren"), notice.AskedAlready("Wren"))
	wantFriendsShown(t, ash, "[]")

	wren.Type("/friend ASH")
	wantToldOnce(t, ash, notice.NowFriends("Wren"))
	want(t, "Wren's cards", len(wren.Invitations), 0)
	g.Crash()
	g.Step()
	wantFriendsShown(t, ash, "[{Wren {field Field 1}}]")
	wantFriendsShown(t, wren, "[{Ash {field Field 1}}]")

	wren.LogOut()
	g.Step()
	ash.Type("/friend Wren")
	wantToldOnce(t, ash, notice.NoLongerFriends("Wren"))
	wren.LogIn()
	wantFriendsShown(t, ash, "[]")
	wantFriendsShown(t, wren, "[]")
}

func TestADoubledClickNeitherEndsNorRenewsAFriendship(t *testing.T) {
	_, ash, wren := withWren(t)
	ash.Do(&game.Invite{Activity: game.ActivityFriend, Name: "Wren"})
	yes, add := &game.Reply{Activity: game.ActivityFriend, From: "Ash", Accept: true}, &game.Invite{Activity: game.ActivityFriend, Name: "Ash"}
	wren.Do(yes, yes, add, add)
	want(t, "refusals", [...]int{wren.Told(notice.InvitationGone), wren.Told(notice.FriendsAlready("Ash"))}, [...]int{1, 2})
	wantFriendsShown(t, wren, "[{Ash {field Field 1}}]")

	wren.Do(&game.Unfriend{Name: "Ash"}, &game.Unfriend{Name: "Ash"})
	wantToldOnce(t, wren, notice.NotYourFriend("Ash"))
	wantFriendsShown(t, ash, "[]")
	want(t, "Ash's cards", len(ash.Invitations), 0)
}

func TestFriendsAreShownWithTheirMapAndInstance(t *testing.T) {
	g, all := gathering(t, "Ash Dee Cal Bea", fieldOf(2))
	ash, dee, cal, bea := all[0], all[1], all[2], all[3]
	for _, friend := range all[1:] {
		makeFriends(ash, friend)
	}
	walkIntoTheCave(g, dee)
	bea.LogOut()
	g.Wait(2 * motion.Tick)
	wantFriendsShown(t, ash, "[{Bea {  0}} {Cal {field Field 2}} {Dee {cave Cave 1}}]")
	wantFriendsShown(t, cal, "[{Ash {field Field 1}}]")
	ash.Type("/friends")
	wantToldOnce(t, ash, notice.FriendCount(2, 3))
	wantToldOnce(t, ash, notice.FriendAt("Cal", notice.Whereabouts(game.Place{Map: "field", MapName: "Field", Instance: 2})))
	wantToldOnce(t, ash, notice.FriendsOffline("Bea"))
}

func TestFriendsHearOfComingAndGoingButNotOfAReconnect(t *testing.T) {
	g, ash, wren := withWren(t, files{"world.yaml": "social: {reconnectSeconds: 3}"})
	makeFriends(ash, wren)
	ash.Forget()
	for range 3 {
		wren.Relog()
		g.Wait(2 * time.Second)
	}
	want(t, "lines for three reconnects", len(ash.Lines), 0)

	wren.LogOut()
	g.Wait(5 * time.Second)
	wantToldOnce(t, ash, notice.FriendWent("Wren"))
	wren.LogIn()
	wantToldOnce(t, ash, notice.FriendCame("Wren"))
	wantToldOnce(t, wren, notice.FriendsOnline("Ash"))

	ash.Type("/ignore Wren")
	wren.LogOut()
	g.Wait(5 * time.Second)
	want(t, "lines about one who is ignored", ash.Told(notice.FriendWent("Wren")), 0)
}

func TestTheLimitOnFriendsHoldsForBothSides(t *testing.T) {
	_, all := gathering(t, "Ash Bea Cal Dee", files{"world.yaml": "social: {maxFriends: 1}"})
	ash, bea, cal, dee := all[0], all[1], all[2], all[3]
	ash.Type("/friend Cal")
	dee.Type("/friend Ash")
	makeFriends(ash, bea)
	wantTurnedDown(t, cal, say("/friend Ash"), notice.TheirFriendsFull("Ash"))
	wantTurnedDown(t, ash, say("/friend Dee"), notice.FriendListFull(1))
	wantTurnedDown(t, bea, say("/friend Dee"), notice.FriendListFull(1))
	wantTurnedDown(t, dee, say("/friend Bea"), notice.TheirFriendsFull("Bea"))
	wantFriendsShown(t, ash, "[{Bea {field Field 1}}]")
}
