package item

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/wildbond/wildbond/internal/departed"
	"github.com/wildbond/wildbond/shared/command"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
	"github.com/wildbond/wildbond/shared/words"
)

// subjectText is how many characters of a letter's text its subject repeats.
const subjectText = 60

// Letter is a piece of mail. Letters never expire.
type Letter struct {
	ID      game.LetterID `json:"id"`
	Subject string        `json:"subject"`
	Holds   Stack         `json:"holds"`
	// From is the player who sent it. A letter from the game has none, and only holds an item.
	From   string       `json:"from,omitempty"`
	Text   string       `json:"text,omitempty"`
	Gold   int64        `json:"gold,omitempty"`
	Sent   world.Moment `json:"sent,omitempty"`
	Unread bool         `json:"unread,omitempty"`
}

func (l Letter) empty() bool { return l.Holds.Count == 0 && l.Gold == 0 }

// ReadLetter reads the document of a letter on its way. It reports false for one that would damage a save.
func ReadLetter(document []byte) (letter Letter, ok bool) {
	err := json.Unmarshal(document, &letter)
	return letter, err == nil && letter.ID != "" && (&Belongings{Mail: []Letter{letter}}).check() == nil
}

// CountLetters counts those in a character's document.
func CountLetters(document []byte) int {
	var saved struct{ Mail []struct{} }
	_ = json.Unmarshal(document, &saved) // it has been read before
	return len(saved.Mail)
}

// MailHasSpace reports whether the game can send a player another letter.
// Players' letters do not count, so nobody can leave another's pet with nowhere to go.
func (it *Items) MailHasSpace(player *world.Entity) bool {
	space := it.world.Tuning().Player.MailLetters
	for _, letter := range it.Of(player).Mail {
		if letter.From == "" {
			space--
		}
	}
	return space > 0
}

// Post sends a player a letter from the game that holds s.
func (it *Items) Post(player *world.Entity, s Stack, subject *notice.Notice) error {
	if !it.MailHasSpace(player) {
		return notice.MailFull
	}
	b := it.Of(player)
	b.Mail = append(b.Mail, Letter{ID: game.LetterID(it.world.NewID()), Subject: subject.Text(), Holds: s, Sent: it.world.Now})
	return nil
}

// Deliver puts another player's letter in the mail, however full that is: it has been paid for.
func (it *Items) Deliver(player *world.Entity, letter Letter) {
	letter.Subject, letter.Unread = it.subject(letter), true
	it.Of(player).Mail = append(it.Of(player).Mail, letter)
}

// Forget takes deleted players' names and words out of a player's mail, and reports whether they had sent any.
func (it *Items) Forget(player *world.Entity, gone departed.Names) (changed bool) {
	letters := it.Of(player).Mail
	for i := range letters {
		if letter := &letters[i]; gone.Has(letter.From) {
			if letter.Text != "" {
				letter.Text = departed.Words
			}
			letter.From, letter.Subject, changed = departed.Name, departed.Subject, true
		}
	}
	return changed
}

// subject is all that a released client's window shows of a letter, beside its item.
func (it *Items) subject(letter Letter) string {
	if text := []rune(letter.Text); len(text) > subjectText {
		letter.Text = string(text[:subjectText]) + "…"
	}
	if letter.Gold > 0 || letter.Text != "" {
		letter.Holds = Stack{}
	}
	return notice.SubjectOf(letter.From, it.Contents(letter)).Text()
}

// Contents lists a letter's gold, item and text.
func (it *Items) Contents(letter Letter) *notice.Notice {
	var parts []*notice.Notice
	if letter.Gold > 0 {
		parts = append(parts, notice.SackOfGold(notice.Gold(letter.Gold)))
	}
	if letter.Holds.Count > 0 {
		parts = append(parts, notice.LetterGoods(it.Goods(letter.Holds)))
	}
	if letter.Text != "" {
		parts = append(parts, notice.LetterText(letter.Text))
	}
	return notice.Joined(parts)
}

// takeMail empties a letter, or with no id all of them, as far as there is room.
// An empty letter is removed, and its text shown, unless that is to be kept.
func (it *Items) takeMail(player *world.Entity, order *game.TakeMail) error {
	b := it.Of(player)
	var (
		found, taken bool
		noRoom       *notice.Notice
		kept         = make([]Letter, 0, len(b.Mail))
	)
	for _, letter := range b.Mail {
		wanted, keep := order.Letter == "" || order.Letter == letter.ID, order.KeepText && letter.Text != ""
		found = found || wanted
		if wanted && it.takeFrom(player, &letter) {
			taken = true
		}
		switch {
		case wanted && letter.Holds.loosePet():
			noRoom = notice.Of(it.Pets.CheckSpace(player))
		case wanted && letter.Holds.Count > 0:
			noRoom = notice.BagFull
		case wanted && letter.Gold > 0:
			noRoom = cmp.Or(noRoom, notice.PurseFull)
		case wanted && !keep:
			if taken = true; letter.Text != "" {
				it.world.Tell(player, notice.LetterReads(letter.From, letter.Text))
			}
			continue
		}
		kept = append(kept, letter)
	}
	switch {
	case !found && order.Letter == "":
		return notice.NoMailToTake
	case !found:
		return notice.LetterGone
	case !taken:
		return cmp.Or(noRoom, notice.NothingToTake)
	case noRoom == notice.BagFull:
		it.world.Tell(player, notice.MailLeft)
	case noRoom != nil:
		it.world.Tell(player, noRoom)
	}
	b.Mail = kept
	it.commits.Together(player)
	return nil
}

// takeFrom moves what fits out of a letter, and reports whether anything did.
func (it *Items) takeFrom(player *world.Entity, letter *Letter) (taken bool) {
	if letter.Gold > 0 && letter.Gold <= MaxGold-it.Of(player).Gold {
		it.Earn(player, letter.Gold)
		it.world.Tell(player, notice.TookMailGold(notice.Gold(letter.Gold)))
		letter.Gold, taken = 0, true
	}
	part := letter.Holds
	if part.loosePet() {
		if it.Pets.CheckSpace(player) == nil {
			it.Pets.Adopt(player, part.Pet)
			it.world.Tell(player, notice.PetJoined(part.Pet.Name))
			letter.Holds, taken = Stack{}, true
		}
		part = Stack{}
	}
	if letter.From != "" {
		// A player can send a whole bag's worth, which must not jam the mailbox.
		part.Count = min(part.Count, it.Capacity(player, part))
	}
	if part.Count > 0 && it.Give(player, part) == nil {
		it.world.Tell(player, notice.TookMail(it.Goods(part)))
		if letter.Holds.Count -= part.Count; letter.Holds.Count == 0 {
			letter.Holds = Stack{}
		}
		taken = true
	}
	if taken && letter.From != "" {
		letter.Subject = it.subject(*letter)
	}
	return taken
}

func (it *Items) readLetter(player *world.Entity, m *game.ReadLetter) error {
	letters := it.Of(player).Mail
	i := slices.IndexFunc(letters, func(l Letter) bool { return l.ID == m.Letter })
	if i < 0 {
		return notice.LetterGone
	}
	letters[i].Unread = false
	return nil
}

func (it *Items) removeLetter(player *world.Entity, m *game.RemoveLetter) error {
	b := it.Of(player)
	before := len(b.Mail)
	b.Mail = slices.DeleteFunc(b.Mail, func(l Letter) bool { return l.empty() && (l.ID == m.Letter || m.Letter == "" && !l.Unread) })
	switch {
	case len(b.Mail) < before:
		// Senders go by the stored mailbox.
		it.commits.Together(player)
		it.world.Tell(player, notice.RemovedLetters(notice.Count(before-len(b.Mail))))
		return nil
	case m.Letter == "":
		return notice.NothingToRemove
	case slices.ContainsFunc(b.Mail, func(l Letter) bool { return l.ID == m.Letter }):
		return notice.LetterNotEmpty
	default:
		return notice.LetterGone
	}
}

// mail is /mail, but for sending, which starts outside the map.
func (it *Items) mail(player *world.Entity, args string) error {
	letters := it.Of(player).Mail
	verb, which := words.Cut(strings.ToLower(args))
	number, err := strconv.Atoi(which)
	var id game.LetterID
	switch {
	case verb == "":
		it.listMail(player)
		return nil
	case verb != "take" && verb != "remove" || which != "all" && err != nil:
		return command.ErrUsage
	case which == "all":
	case number < 1 || number > len(letters):
		return notice.NoSuchLetter(number)
	default:
		id = letters[number-1].ID
	}
	if verb == "remove" {
		return it.removeLetter(player, &game.RemoveLetter{Letter: id})
	}
	return it.takeMail(player, &game.TakeMail{Letter: id})
}

// listMail shows every letter whole, so all have then been read.
func (it *Items) listMail(player *world.Entity) {
	letters := it.Of(player).Mail
	if len(letters) == 0 {
		it.world.Tell(player, notice.NoMail)
	}
	for i, letter := range letters {
		if letter.From == "" {
			it.world.Tell(player, notice.Letter(i+1, letter.Subject, it.Goods(letter.Holds)))
		} else {
			it.world.Tell(player, notice.LetterFrom(i+1, letter.From, it.Contents(letter)))
		}
		letters[i].Unread = false
	}
}

func (it *Items) shownLetter(player *world.Entity, l Letter) game.Letter {
	return game.Letter{
		ID: l.ID, Subject: l.Subject, Holds: it.Shown(player, l.Holds),
		From: l.From, Text: l.Text, Gold: l.Gold, Sent: l.Sent.Time().Unix(), Unread: l.Unread,
	}
}
