package game

import "github.com/wildbond/wildbond/shared/content"

// Services is a set of things that a mob does for players.
type Services uint8

// The services.
const (
	ServiceMerchant Services = 1 << iota
	ServiceCrafter
	ServiceUpgrader
	ServiceTeacher
	ServiceQuests // it gives or rewards a quest, or is somebody to talk or deliver to
	// ServiceTalk is a conversation or a reaction to talking. It is never among a
	// Dialog's Services, where a released client would look for its tab.
	ServiceTalk
	ServiceKeeper
)

// Talk opens a Dialog with a mob in reach. 0 closes it.
type Talk struct{ Mob ID }

// Dialog is what the mob that the player is dealing with offers them now. The
// zero Dialog closes it, as walking away does.
type Dialog struct {
	Mob      ID
	Services Services
	// Shows is the service that the player asked for by command, or 0.
	Shows    Services
	Greeting string
	Quests   []QuestOffer
	Wares    []Ware
	Crafts   []CraftOffer
	// EnchantedChance is the crafter's, and UpgradeChance the upgrader's.
	EnchantedChance float64
	Upgrades        []UpgradeOffer
	UpgradeChance   float64
	Lessons         []Lesson
	// Unlearnable is the player's skills that the teacher takes back, each for UnlearnPrice.
	Unlearnable  []content.AbilityID
	UnlearnPrice int64
	// Sold is the player's last few sales, newest first. Each is bought back
	// whole, and its Price is what was paid for all of it.
	Sold []Ware
	// KeyedGreeting is to Greeting what a Line's Keyed is to its Text.
	KeyedGreeting string
	// Page is zero unless a conversation is open.
	Page Page
}

// QuestOffer is a quest that the mob has a part in.
type QuestOffer struct {
	Quest content.QuestID
	State QuestState
}

// Ware is one of something for sale.
type Ware struct {
	Stack Stack
	Price int64
}

// CraftOffer is a kind of gear that a crafter makes.
type CraftOffer struct {
	Base  content.ItemID
	Price int64
}

// UpgradeOffer is a piece of the player's gear that can be upgraded.
type UpgradeOffer struct {
	Ref SlotRef
	// Now is the piece, and Next what a success makes of it.
	Now   Stack
	Next  Gear
	Price int64
}

// Lesson is a skill that a teacher offers and the player does not know.
type Lesson struct {
	Ability content.AbilityID
	Price   int64
	// Refusal is why the player cannot learn it, gold aside, or empty.
	Refusal string
	// KeyedRefusal is to Refusal what a Line's Keyed is to its Text.
	KeyedRefusal string
}

// Buy buys Count of a Ware, named by its Stack's Item and Gear.ID.
type Buy struct {
	Mob   ID
	Item  content.ItemID
	Gear  GearID
	Count int32
}

// Sell sells Count from a slot of the bag, and then from others with the same item.
type Sell struct {
	Mob   ID
	From  SlotRef
	Count int32
}

// BuyBack undoes the newest sale in Dialog.Sold with this item, gear and count.
type BuyBack struct {
	Mob   ID
	Item  content.ItemID
	Gear  GearID
	Count int32
}

// Craft has a piece of gear made.
type Craft struct {
	Mob  ID
	Base content.ItemID
}

// Upgrade tries to improve a piece of gear.
type Upgrade struct {
	Mob  ID
	Item SlotRef
}

// Learn learns a skill.
type Learn struct {
	Mob     ID
	Ability content.AbilityID
}

// Unlearn gives skills back, or with All every one that the teacher takes.
type Unlearn struct {
	Mob       ID
	Abilities []content.AbilityID
	All       bool
}

// Give hands a mob Count from a slot of the bag. One that has no use for it refuses.
type Give struct {
	Mob   ID
	From  SlotRef
	Count int32
}

func (*Talk) IsMessage()    {}
func (*Dialog) IsMessage()  {}
func (*Buy) IsMessage()     {}
func (*Sell) IsMessage()    {}
func (*BuyBack) IsMessage() {}
func (*Craft) IsMessage()   {}
func (*Upgrade) IsMessage() {}
func (*Learn) IsMessage()   {}
func (*Unlearn) IsMessage() {}
func (*Give) IsMessage()    {}
