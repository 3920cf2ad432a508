package chat

import (
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// partyOfTwo is Ash's game, with Bea in the party, Ben in view, Bo a friend and Cal asking.
func partyOfTwo() *replica.Snapshot {
	g := &replica.Snapshot{
		Party:       replica.Party{Members: []replica.Member{{Member: game.Member{Name: "Ash"}}, {Member: game.Member{Name: "Bea"}}}},
		Entities:    []replica.Entity{{Appear: protocol.Appear{Kind: protocol.KindPlayer, Name: "Ben"}}, {Appear: protocol.Appear{Name: "Boar"}}},
		Friends:     game.Friends{List: []game.Friend{{Name: "Bo"}}},
		Invitations: []replica.Invitation{{Activity: game.ActivityParty, From: "Cal"}},
	}
	g.You.Name = "Ash"
	return g
}

func TestPlainLinesGoToThePartyWhileThatIsChosen(t *testing.T) {
	var said []string
	chat, g := New(), partyOfTwo()
	d := kittest.New(t, func(c kit.Canvas) {
		chat.Draw(c.Named(ID), gmath.Vec{X: 340, Y: 170}, Game{Snapshot: g, Say: func(line string) { said = append(said, line) }})
	})
	write := func(text string) {
		d.Click("chat.input")
		d.Frame(input.Frame{Strokes: []input.Stroke{{Text: text}}})
	}
	say := func(text string) {
		write(text)
		d.Press(keymap.Chord{Key: "Enter"})
	}
	say("aloud")
	d.Click("chat.channel")
	say("hello")
	say("/who")
	write("a secret")
	g.Party = replica.Party{}
	d.Press(keymap.Chord{Key: "Enter"})
	say("alone")
	testutil.Equal(t, said, []string{"aloud", "/p hello", "/who", "/p a secret", "alone"})
}

func TestPartyChatHasItsOwnColourAndALinkedName(t *testing.T) {
	chat := New()
	chat.Add(game.PartyLine("Party", "[Party] Party: hi"))
	testutil.Equal(t, chat.lines[0].text, "[Party] Party: [Party] Party: hi")
	testutil.Equal(t, []string{chat.lines[0].lead, chat.lines[0].player}, []string{"[Party] ", "Party"})
	testutil.Equal(t, chat.lines[0].color, kit.Cyan)
}

func TestTabCompletesPartyOrdersAndPlayers(t *testing.T) {
	for typed, want := range map[string]string{
		"/party le":       "/party lead |/party leave ",
		"/party invite b": "/party invite Ben |/party invite Bo |/party invite Ben ",
		"/party kick ":    "/party kick Bea ",
		"/party accept ":  "/party accept Cal ",
		"/friend ":        "/friend Bea |/friend Ben |/friend Bo |/friend Cal ",
	} {
		c, line := completion{game: partyOfTwo()}, typed
		for step := range strings.SplitSeq(want, "|") {
			line = c.next(line, nil)
			testutil.Equal(t, line, step, typed)
		}
	}
}
