// Package protocol defines the messages between client and server, and their
// msgpack form.
//
// A frame is an array of messages. A message is an array of its kind and then
// its fields in the order declared here; a nested struct is an array of its
// fields. Trailing zero fields may be left out, and a reader skips the kinds
// and trailing fields that it does not know. So kinds and fields are only ever
// appended, never reordered or reused.
package protocol

import (
	"reflect"

	"github.com/wildbond/wildbond/shared/game"
)

// Version is raised when a client needs something that older servers lack. A
// server accepts every version up to its own.
const Version = 1

// MaxClientFrame is the most bytes that a client may send in one frame.
const MaxClientFrame = 16 << 10

// kinds gives each message its number on the wire.
var kinds = [...]Message{
	// From a client.
	1: &Hello{}, 2: &Register{}, 3: &Login{}, 4: &Resume{}, 5: &CreateCharacter{}, 6: &Logout{},
	7: &Ping{}, 8: &Sync{}, 9: &Move{}, 10: &Say{}, 11: &Select{}, 12: &Attack{}, 13: &Tame{},
	14: &Cast{}, 15: &Loot{}, 16: &UseItem{}, 17: &MoveItem{}, 18: &DropItem{}, 19: &TakeMail{}, 20: &PetOrder{},
	21: &Talk{}, 22: &Buy{}, 23: &Sell{}, 24: &Craft{}, 25: &Upgrade{}, 26: &Learn{}, 27: &Unlearn{}, 28: &QuestOrder{}, 29: &Give{},
	30: &SaveLayout{}, 31: &DeleteLayout{},
	32: &game.Invite{}, 33: &game.Reply{},
	34: &game.GiveOrder{},
	35: &ChangePassword{}, 36: &EditedLayout{}, 37: &BuyBack{}, 38: &Revoke{},
	39: &Ride{},
	40: &game.Ignore{},
	41: &game.Respawn{},
	42: &game.Evolve{}, 43: &game.ClaimMilestone{},
	44: &game.StableOrder{}, 48: &game.Breed{},
	45: &game.JoinInstance{}, 46: &game.PartyOrder{}, 47: &game.Unfriend{},
	49: &game.TrialOrder{},
	50: &game.SendLetter{}, 51: &game.ReadLetter{}, 52: &game.RemoveLetter{},
	53: &game.OfferGoods{}, 54: &game.OfferGold{}, 55: &game.AcceptTrade{}, 56: &game.CancelTrade{}, 57: &game.YieldDuel{},
	58: &game.ChangeAppearance{}, 59: &game.Inspect{},
	60: &game.ArrangeBar{}, 61: &game.Consume{},
	62:  &game.Answer{},
	157: &RequestData{}, 159: &DeleteAccount{},

	// From the server.
	64: &Greeting{}, 65: &Refused{}, 66: &Welcome{}, 67: &Goodbye{}, 68: &Pong{}, 69: &Synced{},
	70: &Content{}, 71: &Enter{}, 72: &Tick{}, 73: &Appear{}, 74: &Vanish{}, 75: &Course{}, 76: &Vitals{},
	77: &Happening{}, 78: &Moved{}, 79: &Status{}, 80: &Target{}, 81: &Channel{}, 82: &Line{},
	83: &Roster{}, 84: &Bag{}, 85: &Mail{}, 86: &Abilities{}, 87: &Saving{}, 88: &Dialog{}, 89: &Sheet{}, 90: &Quests{},
	91: &Layouts{}, 92: &LayoutChanged{},
	93: &game.Invitation{},
	95: &PasswordChanged{}, 96: &Guide{}, 97: &Revoked{},
	98:  &game.Warnings{},
	100: &Death{}, 101: &Changes{}, 102: &game.Ignored{}, 103: &game.Inspection{},
	107: &game.Fallen{},
	110: &game.Instances{}, 111: &game.Party{}, 112: &game.Member{}, 113: &game.Friends{}, 114: &game.Friend{},
	115: &game.LetterAnswer{},
	158: &DataPart{}, 160: &AccountKept{},
	120: &Queued{},
	121: &game.Trade{}, 122: &game.Duel{},
	123: &game.Clock{}, 124: &game.Occasions{},
	125: &game.Bar{}, 126: &game.ItemCooldowns{},
	127: &game.Sound{},
	129: &game.Things{}, 130: &game.Trail{},
	131: &game.PetBar{},
	133: &game.ShimmerOdds{},
	137: &game.Evolutions{}, 138: &game.Collection{},
	144: &game.TrialRun{}, 145: &game.TrialShown{}, 146: &game.TrialTable{},
	140: &game.Stable{}, 141: &game.Eggs{}, 142: &game.Pairing{}, 143: &game.Hatched{},
}

var kindOf = func() map[reflect.Type]uint64 {
	numbers := map[reflect.Type]uint64{}
	for kind, m := range kinds {
		if m != nil {
			numbers[reflect.TypeOf(m)] = uint64(kind)
		}
	}
	return numbers
}()
