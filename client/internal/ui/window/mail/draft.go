package mail

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/client/internal/ui/art/typeset"
	"github.com/wildbond/wildbond/client/internal/ui/desk"
	"github.com/wildbond/wildbond/client/internal/ui/kit"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// draft is the letter being written. It lasts until the server says that it is sent.
type draft struct {
	to, text, gold, count kit.Field
	// item is what is enclosed, wherever it moves in the bag, or the zero Stack.
	item protocol.Stack
	// page is where the form is scrolled to.
	page kit.Scroll
	// focusText gives the text the keyboard in the next frame.
	focusText bool

	// sent is the last order, and answers is how many answers have been dealt with.
	sent    game.SendLetter
	answers int
	// news is the last answer in words. It shows while the draft makes the order newsFor.
	news    string
	refused bool
	newsFor game.SendLetter
}

func newDraft() draft {
	return draft{
		to:    kit.Field{Placeholder: "A player's name", Limit: 40},
		text:  kit.Field{Placeholder: "Write a message. They need not be online.", Limit: game.MaxChat},
		gold:  kit.Field{Placeholder: "0", Limit: 16},
		count: kit.Field{Placeholder: "0", Limit: 7},
	}
}

// address keeps the text, but nothing that was enclosed for somebody else.
func (d *draft) address(name string) {
	if !strings.EqualFold(name, strings.TrimSpace(d.to.Text())) {
		d.unpack()
	}
	d.to.SetText(name)
	d.focusText = true
}

func (d *draft) unpack() {
	d.item = protocol.Stack{}
	d.gold.SetText("")
}

// number takes an empty field as 0, and is negative for anything that is no number.
func number(f *kit.Field) int64 {
	n, err := strconv.ParseInt(cmp.Or(strings.TrimSpace(f.Text()), "0"), 10, 64)
	if err != nil {
		return -1
	}
	return n
}

func setNumber(f *kit.Field, n int64) { f.SetText(strings.TrimLeft(strconv.FormatInt(n, 10), "0")) }

// held returns a slot that has the enclosed item, and how many of it the whole bag has.
func (d *draft) held(v *desk.View) (ref protocol.SlotRef, count int64) {
	for slot, s := range v.Bag {
		if s.Count > 0 && s.GoodsID() == d.item.GoodsID() {
			ref, count = s.Ref(slot), count+int64(s.Count)
		}
	}
	return ref, count
}

func (d *draft) order(v *desk.View) game.SendLetter {
	order := game.SendLetter{To: strings.TrimSpace(d.to.Text()), Text: strings.TrimSpace(d.text.Text()), Gold: number(&d.gold)}
	if d.item.Item != "" {
		order.From, _ = d.held(v)
		order.Count = int32(number(&d.count))
	}
	return order
}

// spare is the most gold that a letter can hold.
func spare(v *desk.View) int64 { return max(0, v.Status.Gold-v.Catalog.Rules.Postage) }

// obstacle returns why the draft cannot be sent, or "". mistake is not set for what is merely still to do.
func (d *draft) obstacle(v *desk.View) (why string, mistake bool) {
	order := d.order(v)
	switch _, held := d.held(v); {
	case order.Gold < 0:
		return "The gold must be a whole number.", true
	case v.Status.Gold < v.Catalog.Rules.Postage:
		return "You have too little gold for the postage.", true
	case order.Gold > spare(v):
		return fmt.Sprintf("You can send at most %d gold.", spare(v)), true
	case d.item.Item != "" && held == 0:
		return desk.ItemName(d.item, v) + " is no longer in your bag.", true
	case d.item.Item != "" && (order.Count < 1 || int64(order.Count) > held):
		return fmt.Sprintf("The count is from 1 to %d.", held), true
	case order.To == "":
		return "Say who it is for.", false
	case order.Text == "" && order.Gold == 0 && order.Count == 0:
		return "Write something, or enclose gold or an item.", false
	}
	return "", false
}

// sending reports whether any letter is unanswered, so that an edit cannot send its goods twice.
func sending(v *desk.View) bool {
	return slices.ContainsFunc(v.Unanswered, func(m protocol.Message) bool { _, ok := m.(*game.SendLetter); return ok })
}

// watch takes the server's answer, even if the window has been closed since.
func (d *draft) watch(v *desk.View) {
	if v.LetterAnswers == d.answers {
		return
	}
	d.answers, d.news, d.refused = v.LetterAnswers, v.LetterRefusal, v.LetterRefusal != ""
	if !d.refused {
		d.news = "Your letter to " + typeset.Isolate(d.sent.To) + " is sent."
		if d.unpack(); d.order(v).Text == d.sent.Text {
			d.text.SetText("")
		}
	}
	d.newsFor = d.order(v)
}
