package item

import (
	"slices"

	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// MailHasSpace reports whether a player can be sent another letter.
func (it *Items) MailHasSpace(player *world.Entity) bool {
	return len(it.Of(player).Mail) < it.world.Tuning().Player.MailLetters
}

// Post sends a player a letter that holds s.
func (it *Items) Post(player *world.Entity, s Stack, subject *notice.Notice) error {
	if !it.MailHasSpace(player) {
		return notice.MailFull
	}
	b := it.Of(player)
	b.Mail = append(b.Mail, Letter{ID: game.LetterID(it.world.NewID()), Subject: subject.Text(), Holds: s})
	return nil
}

// TakeMail moves a letter's item into the bag. With no id it takes all that fit.
func (it *Items) TakeMail(player *world.Entity, id game.LetterID) error {
	b := it.Of(player)
	wanted, taken := 0, 0
	b.Mail = slices.DeleteFunc(b.Mail, func(letter Letter) bool {
		if id != "" && letter.ID != id {
			return false
		}
		wanted++
		if it.Give(player, letter.Holds) != nil {
			return false
		}
		taken++
		if taken == 1 {
			it.commits.Together(player)
		}
		it.world.Tell(player, notice.TookMail(it.Goods(letter.Holds)))
		return true
	})
	switch {
	case wanted == 0 && id == "":
		return notice.NoMailToTake
	case wanted == 0:
		return notice.LetterGone
	case taken == 0:
		return notice.BagFull
	case taken < wanted:
		it.world.Tell(player, notice.MailLeft)
	}
	return nil
}
