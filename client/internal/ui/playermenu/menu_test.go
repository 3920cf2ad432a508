package playermenu

import (
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/ui/gameview"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// bench is Ash's menu, with Wren standing by.
type bench struct {
	Menu
	*kittest.Driver
	game   replica.Snapshot
	opened []string
}

type actions struct {
	gameview.Actions
	driver *kittest.Driver
}

func (a actions) Send(m protocol.Message) { a.driver.Send(m) }

func newBench(t *testing.T) *bench {
	person := func(id protocol.ID, name string) replica.Entity {
		return replica.Entity{Appear: protocol.Appear{ID: id, Kind: protocol.KindPlayer, Name: name, Class: "mage", Level: 3}}
	}
	b := &bench{game: replica.Snapshot{
		Session: replica.Session{Phase: replica.Playing}, You: person(1, "Ash"), Entities: []replica.Entity{person(1, "Ash"), person(2, "Wren"), {Appear: protocol.Appear{ID: 3, Kind: protocol.KindPet, Owner: 2}}},
		Catalog: &content.Public{Rules: content.PublicRules{Pets: true, TradeRange: 10, DuelRange: 12}, Emotes: []content.Emote{{Name: "wave"}, {Name: "bow"}, {Name: "nod"}}},
		Roster:  protocol.Roster{Active: "bolt"},
	}}
	b.Whisper = func(name string) { b.opened = append(b.opened, "whisper "+name) }
	b.Unfriend = func(name string, _ *gameview.View) { b.opened = append(b.opened, "unfriend "+name) }
	b.Write = func(name string) { b.opened = append(b.opened, "letter "+name) }
	b.Driver = kittest.New(t, func(c kit.Canvas) { b.Draw(c, &gameview.View{Snapshot: &b.game, Do: actions{driver: b.Driver}}) })
	b.Prefix, b.FrameTime = "playerMenu.", time.Second
	return b
}

func (b *bench) choose(name string, entries ...string) {
	b.T.Helper()
	for _, entry := range entries {
		b.Open(name)
		b.Click(entry)
	}
}

func TestEachEntryDoesWhatItSays(t *testing.T) {
	b := newBench(t)
	b.choose("wren", "whisper", "party", "trade", "duel", "friend", "letter", "inspect", "ignore")
	invite := func(to game.Activity) protocol.Message { return &game.Invite{Activity: to, Name: "Wren"} }
	b.WantSent(invite(game.ActivityParty), invite(game.ActivityTrade), invite(game.ActivityDuel), invite(game.ActivityFriend),
		&game.Inspect{Name: "Wren"}, &game.Ignore{Name: "Wren"})
	testutil.Equal(t, b.opened, []string{"whisper Wren", "letter Wren"})

	b.choose("Ash", "emote.bow", "emote.nod")
	b.WantSent(&protocol.Say{Text: "/emote bow"}, &protocol.Say{Text: "/emote nod"})
}

func TestAnEntryThatCannotWorkSaysWhyAndDoesNothing(t *testing.T) {
	b := newBench(t)
	b.choose("Juniper", "trade", "duel", "inspect")
	b.WantText("Not nearby")
	b.game.Entities[1].Pos.X, b.game.Entities = 11, b.game.Entities[:2]
	b.choose("Wren", "trade", "duel")
	b.WantText("Trade Go closer", "They have no pet out")
	b.game.Roster.Active = ""
	b.choose("Wren", "duel")
	b.WantText("You have no pet out")
	b.game.Ignored = []string{"WREN"}
	b.choose("Wren", "party")
	b.WantText("Ignored", "Stop ignoring")
	b.game.Stalled = true
	b.choose("Wren", "ignore")
	b.WantText("No connection")
	b.WantSent()
}

func TestTheEntriesFollowThePartyAndTheFriends(t *testing.T) {
	b := newBench(t)
	member := func(name string, in content.MapID) replica.Member {
		return replica.Member{Member: game.Member{Name: name, Place: game.Place{Map: in}}}
	}
	b.game.Party = replica.Party{Leader: "Ash", Size: 3, Members: []replica.Member{member("Ash", "meadow"), member("Wren", "meadow"), member("Cy", "")}}
	b.game.Friends.List = []game.Friend{{Name: "Wren", Place: game.Place{Map: "meadow"}}}
	b.choose("Wren", "lead", "kick", "unfriend")
	b.choose("Cy", "lead", "whisper", "kick")
	b.choose("Ash", "leave")
	b.WantSent(&game.PartyOrder{Verb: game.PartyLead, Name: "Wren"}, &game.PartyOrder{Verb: game.PartyKick, Name: "Wren"},
		&game.PartyOrder{Verb: game.PartyKick, Name: "Cy"}, &game.PartyOrder{Verb: game.PartyLeave})
	testutil.Equal(t, b.opened, []string{"unfriend Wren"})

	b.choose("Juniper", "party")
	b.WantText("Party is full")
	b.game.Party.Leader = "Wren"
	b.WantText("Leader only")
	b.WantSent()
}

func TestADoubleClickIgnoresOnceAndAClickElsewhereCloses(t *testing.T) {
	b := newBench(t)
	b.FrameTime = 20 * time.Millisecond
	b.Open("Wren")
	at := b.Area("ignore").Center()
	b.Frame(kittest.ClickAt(at))
	b.Frame(kittest.ClickAt(at))
	b.WantSent(&game.Ignore{Name: "Wren"})

	b.Open("Wren")
	b.Frame(input.Frame{})
	b.Frame(kittest.ClickAt(gmath.Vec{X: 900, Y: 600}))
	testutil.Equal(t, b.Close(), false)
}

func TestTheMenuStaysOnASmallScreenAndOffTheCursor(t *testing.T) {
	b := newBench(t)
	for _, b.Screen = range []gmath.Vec{{X: 640, Y: 480}, {X: 1280, Y: 720}} {
		for _, share := range []gmath.Vec{{}, {X: 0.99}, {Y: 0.99}, {X: 0.5, Y: 0.5}, {X: 0.99, Y: 0.99}} {
			cursor := b.Screen.Mul(share)
			b.Open("Wren")
			b.Frame(input.Frame{Cursor: cursor})
			if slices.ContainsFunc(b.UI.Controls(), func(c kit.Control) bool {
				return c.Area.Height() < 15 || c.Area.Width() < 120 || c.Area.Contains(cursor)
			}) {
				t.Errorf("opened at %v on %v: %v", cursor, b.Screen, b.UI.Controls())
			}
		}
	}
}
