package social

import (
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
)

var (
	here      = game.Place{Map: "meadow", MapName: "Meadow", Instance: 1}
	nextDoor  = game.Place{Map: "meadow", MapName: "Meadow", Instance: 2}
	elsewhere = game.Place{Map: "wood", MapName: "Wood", Instance: 1}
)

type bench struct {
	*desktest.Bench
	whispered []string
}

// newBench shows Ash the window, with no party and no friends.
func newBench(t *testing.T) *bench {
	b, d := &bench{}, &desk.Desk{}
	d.Add(Window(func(name string) { b.whispered = append(b.whispered, name) }))
	b.Bench = desktest.New(t, d, keymap.Social)
	b.Game.You.Name, b.Game.Map.ID, b.Game.Instances.Current, b.Game.Friends.Limit = "Ash", here.Map, 1, 4
	b.Game.Instances.Open = []game.Instance{{Number: 1}, {Number: 2}}
	return b
}

func (b *bench) joinParty(leader string) {
	b.Game.Party = replica.Party{Leader: leader, Size: 4, Members: []replica.Member{
		{Member: game.Member{Name: "Ash", Place: here, Class: "mage", Level: 3, HP: 1}},
		{Member: game.Member{Name: "Bea", Place: nextDoor, Class: "cleric", Level: 5, HP: 1}},
		{Member: game.Member{Name: "Cal"}},
	}}
}

func (b *bench) wantControls(prefix string, want ...string) {
	b.T.Helper()
	b.Frame(input.Frame{})
	var got []string
	for _, control := range b.UI.Controls() {
		if name, under := strings.CutPrefix(control.Name, prefix); under && name != "menu" {
			got = append(got, name)
		}
	}
	testutil.Equal(b.T, got, want, prefix)
}

func (b *bench) enter(name string) {
	b.Click("social.name")
	b.Frame(input.Frame{Strokes: []input.Stroke{{Text: name}}})
}

func TestALeaderManagesThePartyByMouse(t *testing.T) {
	b := newBench(t)
	b.WantText("No party")
	b.enter(" Bea ")
	b.Click("social.ask.party")
	b.Click("social.ask.party")
	b.WantSent(&game.Invite{Activity: game.ActivityParty, Name: "Bea"})

	b.joinParty("Ash")
	b.WantText("3 of 4", "Cleric 5 · Meadow 2", "Offline")
	b.wantControls("social.members.Cal.", "kick")
	for _, control := range []string{"Bea.join", "Bea.whisper", "Bea.lead", "Cal.kick"} {
		b.Click("social.members." + control)
	}
	b.WantSent(&game.JoinInstance{Player: "Bea"}, &game.PartyOrder{Verb: game.PartyLead, Name: "Bea"})
	testutil.Equal(t, b.whispered, []string{"Bea"})
	b.Click("confirm.yes")
	b.Click("social.members.Ash.leave")
	b.Click("confirm.yes")
	b.WantSent(&game.PartyOrder{Verb: game.PartyKick, Name: "Cal"}, &game.PartyOrder{Verb: game.PartyLeave})

	b.Game.Party.Size = 3
	b.WantText("The party is full.")
}

func TestLosingTheLeadTakesAwayItsButtonsAndQuestions(t *testing.T) {
	b := newBench(t)
	b.joinParty("Ash")
	b.Click("social.members.Bea.kick")
	b.joinParty("Bea")
	b.wantControls("confirm.")
	b.wantControls("social.members.Bea.", "whisper", "join")
	b.wantControls("social.ask.")
}

func TestFriendsAreAddedReachedAndEndedByMouse(t *testing.T) {
	b := newBench(t)
	b.Click("social.tab.friends")
	b.enter("Bea")
	b.Strike("Enter")
	b.WantSent(&game.Invite{Activity: game.ActivityFriend, Name: "Bea"})

	b.Game.Friends.List = []game.Friend{{Name: "Abe"}, {Name: "Bea", Place: nextDoor}, {Name: "Cal", Place: elsewhere}}
	b.WantText("2 of 3 online", "Bea Meadow 2", "Cal Wood Abe Offline")
	b.wantControls("social.friends.Cal.", "end", "whisper", "invite")
	for _, control := range []string{"Bea.join", "Cal.invite", "Abe.end"} {
		b.Click("social.friends." + control)
	}
	b.Strike("Enter")
	b.WantSent(&game.JoinInstance{Player: "Bea"}, &game.Invite{Activity: game.ActivityParty, Name: "Cal"})
	b.Click("social.friends.Abe.end")
	b.Click("confirm.yes")
	b.WantSent(&game.Unfriend{Name: "Abe"})
}

func TestATypedCommandEndsAFriendshipOnlyAfterAQuestion(t *testing.T) {
	b := newBench(t)
	v := &desk.View{View: &gameview.View{Snapshot: &b.Game, Do: b.Bench}, Desk: b.Desk}
	Guard("bea", v)
	b.WantSent(&game.Invite{Activity: game.ActivityFriend, Name: "bea"})
	b.Game.Friends.List = []game.Friend{{Name: "Bea"}}
	Guard("bea", v)
	b.WantSent()
	b.Click("confirm.yes")
	b.WantSent(&game.Unfriend{Name: "Bea"})
}
