package mail_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/kit/kittest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestMain(m *testing.M) { kittest.Main(m) }

func TestMailFitsEveryScreen(t *testing.T) {
	kittest.OnEveryScreen(t, func(t *testing.T, on kittest.Screen) {
		b := newBench(t)
		b.PlayOn(on)
		b.Game.Bag = nil
		b.WantFit("mail.", "empty")
		b.Click("tab.write")
		b.WantFit("mail.", "blank")

		b.Game.Bag, b.Game.Status.Gold = b.WordyStacks(24), 9999999
		write(b, "to", desktest.LongPlayerName)
		write(b, "text", strings.Repeat("Many thanks. ", 38))
		b.Click("write.bag.0")
		b.WantFit("mail.", "written")

		for i := range b.Game.Catalog.Rules.MailLetters {
			letter := []protocol.Letter{
				{From: desktest.LongPlayerName, Text: strings.Repeat("Many thanks. ", 38), Gold: 1234567, Holds: b.Game.Bag[0], Unread: true},
				{Subject: "Your bag was full when this came for you", Holds: protocol.Stack{Count: 1, Pet: b.WordyPet()}},
				{From: "Wren", Text: "Hello", Unread: true}, {From: "Moss"},
			}[i%4]
			letter.ID, letter.Sent = protocol.LetterID(fmt.Sprint(i)), 1916000000
			b.Game.Mail = append(b.Game.Mail, letter)
		}
		b.Click("tab.inbox")
		b.WantFit("mail.", "full")
		for _, n := range []string{"96", "97", "99"} {
			b.Click("letter." + n + ".read")
			b.WantFit("mail.", "letter"+n)
			b.Click("open.back")
		}
	})
}

func TestALetterIsReadAndAnsweredByFingerAndByGamepad(t *testing.T) {
	for _, pad := range []bool{false, true} {
		b := newBench(t)
		b.Use(kittest.Screens[1])
		use := func(names ...string) {
			for _, name := range names {
				if !pad {
					b.Click(name)
					continue
				}
				b.SteerTo("mail.", name)
				b.Push(keymap.PadA)
			}
		}
		b.Game.Mail = append([]protocol.Letter{{ID: "x", From: "Wren", Holds: fish}}, slices.Repeat([]protocol.Letter{{ID: "y", From: "Moss"}}, 9)...)
		b.WantText("Moss")
		use("letter.0.read", "open.item")
		b.WantFit("card.", "item")
		b.Strike("Escape")
		use("open.take", "open.reply", "write.bag.2", "write.fewer", "write.add10", "write.send")
		b.WantSent(&protocol.TakeMail{Letter: "x", KeepText: true}, &game.SendLetter{To: "Wren", Gold: 10, From: fish.Ref(2), Count: 4})
	}
}
