// Package letter is the map's part in players' letters: parting with one, and
// taking one in. Each is a commit that holds the letter, so it is always in
// exactly one place. The server finds recipients, and item keeps the mail.
package letter

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/commit"
	"github.com/wildbond/wildbond/shared/sim/internal/feature"
	"github.com/wildbond/wildbond/shared/sim/internal/item"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// Record is what is saved.
type Record struct {
	// RestedAt is when the player may again send a minute's worth of letters at
	// once. Each letter moves it on, and neither a portal nor a log-in resets it.
	RestedAt world.Moment `json:"lettersRestedAt,omitempty"`
	// unstored holds the recipient of each letter whose commit has not ended.
	unstored []int64
}

// Feature is sending and receiving letters.
var Feature = feature.New(func(h *feature.Host) *Letters {
	l := &Letters{world: h.World, commits: h.Commits, items: feature.Get[item.Items](h)}
	h.World.Track(&l.records)
	feature.Keep(h, func(player *world.Entity, r *Record) { l.records.Set(player, r) }, l.records.Get)
	feature.Intent(h, func(player *world.Entity, m *game.AddressedLetter) error {
		err := l.send(player, m)
		if err != nil && !m.Typed {
			l.world.Send(player, &game.LetterAnswer{Refusal: notice.Of(err).Text()})
		}
		return err
	})
	feature.Intent(h, l.receive)
	return l
}).Saving(feature.RecordOf[Record]{})

// Letters holds the records of the players on a map.
type Letters struct {
	world   *world.World
	commits *commit.Commits
	items   *item.Items
	records world.Table[Record]
}

func (l *Letters) send(player *world.Entity, m *game.AddressedLetter) error {
	r, postage := l.records.Get(player), int64(l.world.Tuning().Mail.Postage)
	letter, slot, err := l.compose(player, m)
	if err != nil {
		return err
	}
	restedAt, err := l.checkPace(r)
	if err != nil {
		return err
	}
	switch gold := l.items.Of(player).Gold; {
	case letter.Gold > gold:
		return notice.NotEnoughGold(notice.Gold(letter.Gold), notice.Gold(gold))
	case postage > gold-letter.Gold:
		return notice.PostageTooDear(notice.Gold(postage), notice.Gold(gold-letter.Gold))
	case l.commits.Overdue(player):
		return notice.LettersDelayed
	case m.Space <= r.unstoredTo(m.Account):
		return notice.MailboxClosed(m.To)
	}

	_ = l.items.Pay(player, letter.Gold+postage) // it has been counted
	letter.ID = game.LetterID(l.world.NewID())
	posted := game.PostedLetter{ID: letter.ID, To: m.Account, Pet: letter.Holds.GoodsID().Pet}
	if letter.Holds.Count > 0 {
		l.items.TakeFrom(player, slot, letter.Holds.Count)
	}
	posted.Document, _ = json.Marshal(letter) // it holds only text and finite numbers
	r.RestedAt, r.unstored = restedAt, append(r.unstored, m.Account)
	if p := letter.Holds.Pet; p != nil {
		l.commits.NoteGone(player, game.EventMailed, p)
	}
	l.commits.Send(player, posted).Then(func() {
		if r.unstored = r.unstored[1:]; !m.Typed {
			l.world.Send(player, &game.LetterAnswer{})
		}
	})
	l.world.Tell(player, notice.Enclosed(l.items.Goods(letter.Holds), notice.Gold(letter.Gold), letter.Holds.GoodsID().Pet))
	l.world.Tell(player, notice.LetterSent(m.To, l.items.Contents(letter)))
	if postage > 0 {
		l.world.Tell(player, notice.PaidPostage(notice.Gold(postage)))
	}
	return nil
}

// unstoredTo counts the player's own letters that the server's look at a mailbox may have missed.
func (r *Record) unstoredTo(account int64) int {
	return len(slices.DeleteFunc(slices.Clone(r.unstored), func(to int64) bool { return to != account }))
}

// compose returns the letter that m asks for, and the slot of its item. It takes nothing.
func (l *Letters) compose(player *world.Entity, m *game.AddressedLetter) (letter item.Letter, slot int, err error) {
	letter = item.Letter{From: player.Name, Text: strings.TrimSpace(m.Text), Gold: m.Gold, Sent: l.world.Now}
	// Even with no text, a letter rings for its recipient and takes up their mailbox.
	if err = l.world.CheckMute(player); err == nil && letter.Text != "" {
		err = command.CheckLine(letter.Text)
	}
	ref := m.From
	if err == nil && m.ItemName != "" {
		ref, err = l.items.SlotNamed(player, m.ItemName)
	}
	switch {
	case err != nil:
	case letter.Gold < 0:
		err = notice.BadLetterGold(strconv.FormatInt(letter.Gold, 10))
	case ref != game.SlotRef{} || m.Count != 0:
		letter.Holds, err = l.enclose(player, ref, int(m.Count))
	case letter.Text == "" && letter.Gold == 0:
		err = notice.EmptyLetter
	}
	return letter, int(ref.Slot), err
}

func (l *Letters) enclose(player *world.Entity, ref game.SlotRef, count int) (item.Stack, error) {
	s, err := l.items.Part(player, ref, count)
	if err == nil && l.items.Bound(s.Item) {
		err = notice.QuestItemStays(l.items.Name(s.Item))
	}
	return s, err
}

// checkPace returns RestedAt as one more letter would leave it.
func (l *Letters) checkPace(r *Record) (world.Moment, error) {
	const minute world.Moment = 60_000
	most, now := l.world.Tuning().Mail.LettersPerMinute, l.world.Now
	if most == 0 {
		return 0, nil
	}
	// A clock that has been set back must not lock a player out.
	if r.RestedAt > now+minute {
		return now + minute, nil
	}
	restedAt := max(r.RestedAt, now) + minute/world.Moment(most)
	if restedAt > now+minute {
		return 0, notice.TooManyLetters(now.SecondsUntil(restedAt - minute))
	}
	return restedAt, nil
}

// receive takes letters in. The server hands each to a visit once.
func (l *Letters) receive(player *world.Entity, m *game.Delivery) error {
	for _, document := range m.Documents {
		letter, ok := item.ReadLetter(document)
		if !ok {
			l.world.Tell(player, notice.LetterUnusable)
			continue
		}
		l.items.Deliver(player, letter)
		l.commits.Receive(player, letter.ID)
		// The server has noted its own letters, whose pets are in no item.
		if p := letter.Holds.Pet; p != nil && letter.Holds.Item != "" {
			l.commits.Note(player, game.EventReceived, p)
		}
		l.world.Tell(player, notice.Delivered(l.items.Goods(letter.Holds), notice.Gold(letter.Gold), letter.Holds.GoodsID().Pet))
		if !m.LogIn {
			l.world.Tell(player, notice.LetterArrived(letter.From))
		}
	}
	unread := 0
	for _, letter := range l.items.Of(player).Mail {
		if letter.Unread {
			unread++
		}
	}
	if m.LogIn && unread > 0 {
		l.world.Tell(player, notice.UnreadLetters(notice.Count(unread)))
	}
	return nil
}
