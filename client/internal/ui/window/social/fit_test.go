package social

import (
	"fmt"
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
)

func TestMain(m *testing.M) { kittest.Main(m) }

func TestPartyAndFriendsFitEveryScreen(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		b := newBench(t)
		b.PlayOn(on)
		fits := func(moment string) {
			for _, tab := range []string{partyTab, friendsTab} {
				b.Click("social.tab." + tab)
				b.WantFit("social.", moment+"-"+tab)
			}
		}
		fits("empty")
		b.joinParty("Ash")
		b.Game.Party.Members = append(b.Game.Party.Members, replica.Member{Member: game.Member{Name: desktest.LongPlayerName, Place: nextDoor, Class: "cleric", Level: 20}})
		b.Game.Party.Size, b.Game.Friends.Limit = 5, 50
		for i := range 50 {
			name := []string{"Wren", desktest.LongPlayerName[2:]}[i%2]
			b.Game.Friends.List = append(b.Game.Friends.List, game.Friend{Name: fmt.Sprint(name, i), Place: []game.Place{nextDoor, elsewhere, {}}[i%3]})
		}
		fits("full")
		b.Game.Party.Leader, b.Game.Friends.List = desktest.LongPlayerName, b.Game.Friends.List[:3]
		fits("led")
	})
}

func TestPartyAndFriendsByFingerAndByGamepad(t *testing.T) {
	b := newBench(t)
	b.Use(kittest.Screens[0])
	b.joinParty("Ash")
	b.Game.Friends.List = []game.Friend{{Name: "Dot", Place: elsewhere}}
	for _, name := range []string{"social.members.Bea.join", "social.members.Cal.kick", "confirm.yes", "social.members.Bea.whisper"} {
		b.Click(name)
	}
	b.WantSent(&game.JoinInstance{Player: "Bea"}, &game.PartyOrder{Verb: game.PartyKick, Name: "Cal"})
	testutil.Equal(t, b.whispered, []string{"Bea"})
	testutil.Equal(t, b.IsOpen(keymap.Social), false, "over a phone's chat")

	b.Open(keymap.Social)
	b.SteerTo("social.", "members.Bea.lead")
	b.Push(keymap.PadA, keymap.PadRB)
	b.SteerTo("social.", "friends.Dot.invite")
	b.Push(keymap.PadA)
	b.WantSent(&game.PartyOrder{Verb: game.PartyLead, Name: "Bea"}, &game.Invite{Activity: game.ActivityParty, Name: "Dot"})
}
