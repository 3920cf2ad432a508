package notice

// Notices about quests. english.go has their wording.
var (
	NoQuests          = info("noQuests")
	AlreadyOnQuest    = refusal("alreadyOnQuest")
	QuestDoneBefore   = refusal("questDoneBefore")
	LevelTooLow       = refusal("levelTooLow")
	LevelTooHigh      = refusal("levelTooHigh")
	PrerequisiteFirst = refusal("prerequisiteFirst")
	QuestNotOpen      = refusal("questNotOpen")
	NotInLog          = refusal("notInLog")
)

func MobSays(mob string, text Prose) *Notice { return info("mobSays", mob, text) }
func NoQuestFor(mob string) *Notice          { return info("noQuestFor", mob) }
func QuestOffered(quest string, text Prose, id string) *Notice {
	return info("questOffered", quest, text, id)
}
func QuestReady(quest, id string) *Notice               { return info("questReady", quest, id) }
func QuestUnderWay(quest string) *Notice                { return info("questUnderWay", quest) }
func NoFinishedQuest(mob string) *Notice                { return refusal("noFinishedQuest", mob) }
func NoQuestOnOffer(mob string) *Notice                 { return refusal("noQuestOnOffer", mob) }
func Objective(text Prose, n, of int) *Notice           { return phrase("objective", text, n, of) }
func QuestRow(quest string, objectives *Notice) *Notice { return info("questRow", quest, objectives) }
func AskForAnother(giver, item string) *Notice          { return info("askForAnother", giver, item) }
func NoSuchQuest(mob string) *Notice                    { return refusal("noSuchQuest", mob) }
func QuestLogFull(limit int) *Notice                    { return refusal("questLogFull", Count(limit)) }
func QuestAccepted(quest string) *Notice                { return reward("questAccepted", quest) }
func Received(goods Goods) *Notice                      { return reward("received", goods) }
func WrongReceiver(quest, mob string) *Notice           { return refusal("wrongReceiver", quest, mob) }
func QuestUnfinished(quest string) *Notice              { return refusal("questUnfinished", quest) }
func QuestCompleted(quest string) *Notice               { return reward("questCompleted", quest) }
func ReceivedGold(gold int64) *Notice                   { return reward("receivedGold", Gold(gold)) }
func QuestAbandoned(quest string) *Notice               { return info("questAbandoned", quest) }
func QuestProgress(quest string, text Prose, n, of int) *Notice {
	return info("questProgress", quest, text, n, of)
}
func QuestItemLost(quest, giver, item string) *Notice {
	return info("questItemLost", quest, giver, item)
}
func ReplacementWaits(giver string, goods Goods) *Notice {
	return info("replacementWaits", giver, goods)
}
func Replaced(giver string, goods Goods) *Notice { return reward("replaced", giver, goods) }
func QuestTook(goods Goods) *Notice              { return info("questTook", goods) }
