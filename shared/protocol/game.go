package protocol

import "github.com/wildbond/wildbond/shared/game"

// The messages of play, and their parts. Package game describes each.
type (
	Abilities     = game.Abilities
	Attack        = game.Attack
	Bag           = game.Bag
	Buy           = game.Buy
	BuyBack       = game.BuyBack
	Cast          = game.Cast
	Channel       = game.Channel
	Craft         = game.Craft
	CraftOffer    = game.CraftOffer
	Death         = game.Death
	Deed          = game.Deed
	Dialog        = game.Dialog
	DropItem      = game.DropItem
	EditedLayout  = game.EditedLayout
	EntityKind    = game.EntityKind
	Gear          = game.Gear
	GearID        = game.GearID
	Give          = game.Give
	Guide         = game.Guide
	Happening     = game.Happening
	ID            = game.ID
	Learn         = game.Learn
	Lesson        = game.Lesson
	Letter        = game.Letter
	LetterID      = game.LetterID
	Line          = game.Line
	Loot          = game.Loot
	Mail          = game.Mail
	Marker        = game.Marker
	Message       = game.Message
	Move          = game.Move
	MoveItem      = game.MoveItem
	Moved         = game.Moved
	Offer         = game.Offer
	Pet           = game.Pet
	PetID         = game.PetID
	PetOrder      = game.PetOrder
	Ride          = game.Ride
	PetStatus     = game.PetStatus
	PetVerb       = game.PetVerb
	QuestOffer    = game.QuestOffer
	QuestOrder    = game.QuestOrder
	QuestProgress = game.QuestProgress
	QuestState    = game.QuestState
	QuestVerb     = game.QuestVerb
	Quests        = game.Quests
	Readiness     = game.Readiness
	Role          = game.Role
	Roster        = game.Roster
	Say           = game.Say
	Select        = game.Select
	Sell          = game.Sell
	Services      = game.Services
	Sheet         = game.Sheet
	SlotRef       = game.SlotRef
	Stack         = game.Stack
	Stance        = game.Stance
	Status        = game.Status
	TakeMail      = game.TakeMail
	Talk          = game.Talk
	Tame          = game.Tame
	Target        = game.Target
	Unlearn       = game.Unlearn
	Upgrade       = game.Upgrade
	UpgradeOffer  = game.UpgradeOffer
	UseItem       = game.UseItem
	Voice         = game.Voice
	Ware          = game.Ware
)

// Their constants.
const (
	MaxChat          = game.MaxChat
	ViewDistance     = game.ViewDistance
	RolePlayer       = game.RolePlayer
	RoleBuilder      = game.RoleBuilder
	RoleAdmin        = game.RoleAdmin
	PetSummon        = game.PetSummon
	PetDismiss       = game.PetDismiss
	PetResurrect     = game.PetResurrect
	PetRename        = game.PetRename
	PetRelease       = game.PetRelease
	PetSetStance     = game.PetSetStance
	VoiceSystem      = game.VoiceSystem
	VoiceRefusal     = game.VoiceRefusal
	VoiceReward      = game.VoiceReward
	VoiceTaming      = game.VoiceTaming
	VoiceCombat      = game.VoiceCombat
	VoiceSay         = game.VoiceSay
	VoiceWorld       = game.VoiceWorld
	VoiceWhisper     = game.VoiceWhisper
	VoiceWhisperSent = game.VoiceWhisperSent
	VoiceYell        = game.VoiceYell
	VoiceStory       = game.VoiceStory
	PetActive        = game.PetActive
	PetResting       = game.PetResting
	PetDead          = game.PetDead
	PetDormant       = game.PetDormant
	StanceAssist     = game.StanceAssist
	StanceDefend     = game.StanceDefend
	StancePassive    = game.StancePassive
	StanceGentle     = game.StanceGentle
	ServiceMerchant  = game.ServiceMerchant
	ServiceCrafter   = game.ServiceCrafter
	ServiceUpgrader  = game.ServiceUpgrader
	ServiceKeeper    = game.ServiceKeeper
	ServiceTeacher   = game.ServiceTeacher
	ServiceQuests    = game.ServiceQuests
	QuestUnderWay    = game.QuestUnderWay
	QuestAvailable   = game.QuestAvailable
	QuestReady       = game.QuestReady
	QuestAccept      = game.QuestAccept
	QuestHandIn      = game.QuestHandIn
	QuestAbandon     = game.QuestAbandon
	KindMob          = game.KindMob
	KindPlayer       = game.KindPlayer
	KindPet          = game.KindPet
	KindLoot         = game.KindLoot
	DeedHit          = game.DeedHit
	DeedDodge        = game.DeedDodge
	DeedHeal         = game.DeedHeal
	DeedDeath        = game.DeedDeath
	DeedLevel        = game.DeedLevel
	DeedTamed        = game.DeedTamed
	DeedTameFailed   = game.DeedTameFailed
	DeedCast         = game.DeedCast
	DeedXP           = game.DeedXP
	DeedSummon       = game.DeedSummon
)

// Stances lists the stances.
func Stances() []Stance { return game.Stances() }
