package mail_test

import (
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/desk/desktest"
	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/client/internal/ui/window/mail"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

var fish, seal = protocol.Stack{Item: "fish", Count: 5}, protocol.Stack{Item: "seal", Count: 1}

func newBench(t *testing.T) *desktest.Bench {
	d := &desk.Desk{}
	d.Add(mail.Window())
	b := desktest.New(t, d, keymap.Mail)
	b.Prefix, b.Game.Session.Phase = "mail.", replica.Playing
	b.Game.Catalog.Items = map[content.ItemID]*content.Item{"fish": {Name: "Fish"}, "seal": {Name: "Seal", Type: content.ItemQuest}}
	b.Game.Catalog.Rules.MailLetters, b.Game.Status.Gold, b.Game.Bag = 100, 50, []protocol.Stack{seal, {}, fish}
	return b
}

func write(b *desktest.Bench, field, text string) {
	b.Click("write." + field)
	b.Press(keymap.Chord{Key: "A", Ctrl: true})
	b.Frame(input.Frame{Strokes: []input.Stroke{{Text: text}}})
}

func answer(b *desktest.Bench, refusal string) {
	b.Game.LetterAnswers, b.Game.LetterRefusal, b.Game.Unanswered = b.Game.LetterAnswers+1, refusal, nil
}

func TestALetterIsReadTakenFromAnsweredAndRemoved(t *testing.T) {
	b, text := newBench(t), strings.Repeat("Many thanks. ", 30)+"The end."
	sent := time.Date(2030, time.March, 4, 15, 6, 0, 0, time.Local).Unix()
	b.Game.Mail = []protocol.Letter{{ID: "x", From: "Wren", Text: text, Gold: 7, Holds: fish, Sent: sent, Unread: true}}
	b.Click("letter.0.read")
	b.ExpectShown(gmath.Vec{}, "Wren", "4 March 2030, 15:06", text, "5 × Fish", "7 gold")
	b.Click("open.remove")
	b.Click("open.take")
	b.WantSent(&game.ReadLetter{Letter: "x"}, &protocol.TakeMail{Letter: "x", KeepText: true})

	b.Game.Mail[0] = protocol.Letter{ID: "x", From: "Wren", Text: text}
	b.Click("open.remove")
	b.Click("open.reply")
	b.Frame(input.Frame{Strokes: []input.Stroke{{Text: "Gladly"}}})
	b.Click("write.send")
	b.WantSent(&game.RemoveLetter{Letter: "x"}, &game.SendLetter{To: "Wren", Text: "Gladly"})
}

func TestADraftIsSentOnceAndKeptIfItIsRefused(t *testing.T) {
	b := newBench(t)
	b.OpenFor(keymap.Mail, "Wren")
	for _, control := range []string{"send", "bag.2", "bag.0", "fewer", "add10", "add1"} {
		b.Click("write." + control)
	}
	b.Game.Bag = []protocol.Stack{fish} // it is moved
	order := &game.SendLetter{To: "Wren", Gold: 11, From: fish.Ref(0), Count: 4}
	b.DoubleClick("write.send", func() { b.Game.Unanswered = []protocol.Message{order} })
	b.Click("write.send")
	b.WantSent(order)

	answer(b, "Wren's mailbox is full.")
	b.ExpectShown(gmath.Vec{}, "Wren's mailbox is full.")
	b.DoubleClick("write.send", func() { answer(b, "") })
	b.ExpectShown(gmath.Vec{}, "Your letter to Wren is sent.")
	b.Click("write.send")
	b.WantSent(order)
}

func TestADraftThatCannotBeSentSaysWhy(t *testing.T) {
	b := newBench(t)
	b.Game.Catalog.Rules.Postage = 3
	b.OpenFor(keymap.Mail, "Wren")
	refused := func(why string) {
		t.Helper()
		b.Click("write.send")
		b.ExpectShown(gmath.Vec{}, why)
		b.WantSent()
	}
	write(b, "gold", "lots")
	refused("whole number")
	write(b, "gold", "48")
	refused("at most 47 gold")
	write(b, "gold", "47")
	b.ExpectShown(gmath.Vec{}, "Postage is 3 gold")
	b.Click("write.bag.2")
	write(b, "count", "6")
	refused("from 1 to 5")
	b.Game.Bag = nil
	refused("Fish is no longer in your bag")
	b.OpenFor(keymap.Mail, "Moss")
	refused("Write something")
}

func TestALongTextIsEditedWhereItIsClicked(t *testing.T) {
	b, text := newBench(t), strings.Repeat("word  ", 60)+"end"
	b.OpenFor(keymap.Mail, "Wren")
	write(b, "text", text)
	b.ExpectShown(gmath.Vec{}, "end", "363 / 500")
	corner := b.Area("write.text").Min.Add(gmath.Vec{X: 3, Y: 12})
	b.Frame(input.Frame{Cursor: corner, Left: input.Button{Pressed: true, Down: true}})
	b.Frame(input.Frame{Cursor: corner, Left: input.Button{Released: true}})
	b.Strike("ArrowDown")
	b.Frame(input.Frame{Strokes: []input.Stroke{{Text: "|"}}})
	b.Click("write.send")
	before, after, _ := strings.Cut(b.Intents[0].(*game.SendLetter).Text, "|")
	if before+after != text || len(before) < 30 || len(before) > 120 || !strings.HasPrefix(after, "word") {
		t.Errorf("the mark is after %q, want it at the start of the second row", before)
	}
}
