package notice

// Notices about mobs' scripts, and gifts.
var (
	RoomElsewhere    = with2[string, string](phrase, "roomElsewhere", "it cannot go to %s, which is not on the map %s")
	NothingToEquip   = with1[string](phrase, "nothingToEquip", "it has no %s to equip; load item makes one")
	Somebody         = plain(phrase, "somebody", "somebody")
	TooManySummons   = with1[int](phrase, "tooManySummons", "its commands already keep %d mobs on the map, so loading more was cut off")
	PetNotGiven      = plain(refusal, "petNotGiven", "A pet cannot be given away.")
	NeededForQuest   = with1[Goods](refusal, "neededForQuest", "You need %s for a quest.")
	WantsAllAtOnce   = with2[string, Goods](refusal, "wantsAllAtOnce", "%s wants %s, all at once.")
	Unwanted         = with2[string, Goods](refusal, "unwanted", "%s does not want %s.")
	MobBusy          = with1[string](refusal, "mobBusy", "%s is busy. Try again in a moment.")
	Gave             = with2[Goods, string](info, "gave", "You give %s to %s.")
	MobTakes         = with2[string, Goods](info, "mobTakes", "%s takes %s from you.")
	TooFewItems      = with2[string, string](phrase, "tooFewItems", "it has too few %s to %s; load item makes some")
	MobGives         = with2[string, Goods](reward, "mobGives", "%s gives you %s.")
	SubjectFrom      = with1[string](phrase, "subjectFrom", "From %s")
	MobMails         = with2[string, Goods](reward, "mobMails", "%s gives you %s. Your bag is full, so it waits in your mail.")
	MobLeaves        = with2[string, Goods](reward, "mobLeaves", "%s leaves %s at your feet.")
	ReactionLoop     = plain(phrase, "reactionLoop", "reactions kept setting each other off, and were cut off")
	TooManyReactions = with1[int](phrase, "tooManyReactions", "more than %d of its reactions were under way at once, so one was left out")
	FaultIn          = with3[string, string, *Notice](phrase, "faultIn", "%s: %s: %s")
)
