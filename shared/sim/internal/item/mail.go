package item

import (
	"slices"

	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// MailHasRoom reports whether a player can be sent another letter.
func (it *Items) MailHasRoom(player *world.Entity) bool {
	return len(it.Of(player).Mail) < it.world.Tuning().Player.MailLetters
}

// Post sends a player a letter that holds s.
func (it *Items) Post(player *world.Entity, s Stack, subject string) error {
	if !it.MailHasRoom(player) {
		return world.Refusal("Your mail is full.")
	}
	b := it.Of(player)
	b.Mail = append(b.Mail, Letter{ID: protocol.LetterID(it.world.NewID()), Subject: subject, Holds: s})
	return nil
}

// TakeMail moves a letter's item into the bag. With no id it takes all that fit.
func (it *Items) TakeMail(player *world.Entity, id protocol.LetterID) error {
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
		if taken++; taken == 1 {
			it.world.Emit(world.Entrusted{Player: player})
		}
		it.world.Tell(player, protocol.VoiceReward, "You take %s from your mail.", it.Describe(letter.Holds))
		return true
	})
	switch {
	case wanted == 0 && id == "":
		return world.Refusal("You have no mail.")
	case wanted == 0:
		return world.Refusal("That letter is no longer there.")
	case taken == 0:
		return ErrBagFull
	case taken < wanted:
		it.world.Tell(player, protocol.VoiceSystem, "Your bag is full. The rest waits in your mail.")
	}
	return nil
}
