package notice

import "github.com/wildbond/wildbond/shared/game"

// Notices about dealing with mobs.
var (
	NobodyThere      = plain(refusal, "nobodyThere", "There is nobody there to deal with.")
	WrongTrade       = with2[string, *Notice](refusal, "wrongTrade", "%s is no %s.")
	TooFarToTalk     = with1[string](refusal, "tooFarToTalk", "%s is too far away.")
	WillNotDeal      = with1[string](refusal, "willNotDeal", "%s will not deal with you.")
	NoSuchTradeHere  = with1[*Notice](refusal, "noSuchTradeHere", "There is no %s here.")
	NothingToSay     = with1[string](refusal, "nothingToSay", "%s has nothing to say.")
	PriceRow         = with2[Goods, Gold](info, "priceRow", "%s: %d gold")
	NoSuchWare       = with2[string, string](refusal, "noSuchWare", "%s has no %q for sale.")
	NoSuchSale       = with1[string](refusal, "noSuchSale", "You have sold no %q lately.")
	NoSales          = plain(info, "noSales", "You have sold nothing lately.")
	CraftRow         = with3[string, string, Gold](info, "craftRow", "%s (%s): %d gold")
	DoesNotMake      = with2[string, string](refusal, "doesNotMake", "%s does not make %q.")
	UpgradeChance    = with2[string, float64](info, "upgradeChance", "%s succeeds %g%% of the time.")
	NothingToTeach   = with1[string](info, "nothingToTeach", "%s has nothing more to teach you.")
	LessonRow        = with4[string, string, Gold, *Notice](info, "lessonRow", "%s (%s): %d gold. %s")
	StillSaving      = plain(refusal, "stillSaving", "The server is still saving your last change, so nothing was bought, sold or charged. Try again once it has.")
	NotForSale       = with1[string](refusal, "notForSale", "%s does not have that for sale.")
	OnlyOne          = with1[string](refusal, "onlyOne", "%s has only one of those.")
	Bought           = with2[Goods, Gold](reward, "bought", "You buy %s for %d gold.")
	PetNotSold       = with1[Goods](refusal, "petNotSold", "%s holds a pet, and no merchant buys one.")
	Worthless        = with2[string, string](refusal, "worthless", "%s has no use for %s.")
	Sold             = with2[Goods, Gold](reward, "sold", "You sell %s for %d gold.")
	SaleForgotten    = plain(refusal, "saleForgotten", "That can no longer be bought back.")
	BoughtBack       = with2[Goods, Gold](reward, "boughtBack", "You buy back %s for %d gold.")
	DoesNotMakeThat  = with1[string](refusal, "doesNotMakeThat", "%s does not make that.")
	Crafted          = with3[string, Goods, Gold](reward, "crafted", "%s makes you %s for %d gold.")
	NotGear          = with1[string](refusal, "notGear", "%s is not gear, so it cannot be upgraded.")
	FullyUpgraded    = with2[string, Count](refusal, "fullyUpgraded", "%s cannot be upgraded more than %d times.")
	UpgradeWorked    = with2[Gold, Goods](reward, "upgradeWorked", "The upgrade succeeds, for %d gold: you have %s.")
	UpgradeFailed    = with2[Gold, Goods](info, "upgradeFailed", "The upgrade fails, for %d gold. %s is unharmed.")
	LevelToLearn     = with2[int, string](refusal, "levelToLearn", "You need to be level %d to learn %s.")
	WillNotTeach     = with2[string, string](refusal, "willNotTeach", "%s will not teach you %s yet.")
	AlreadyKnown     = with1[string](refusal, "alreadyKnown", "You already know %s.")
	DoesNotTeach     = with1[string](refusal, "doesNotTeach", "%s does not teach that.")
	Learned          = with2[string, Gold](reward, "learned", "You learn %s for %d gold.")
	NothingToUnlearn = with1[string](refusal, "nothingToUnlearn", "You have no such skill that %s takes back.")
	Unlearned        = with2[string, Gold](info, "unlearned", "You unlearn %s for %d gold.")
)

// Trade names the mob that offers a service.
func Trade(service game.Services) *Notice { return trades[service] }

var trades = map[game.Services]*Notice{
	game.ServiceMerchant: plain(phrase, "merchant", "merchant"),
	game.ServiceCrafter:  plain(phrase, "crafter", "crafter"),
	game.ServiceUpgrader: plain(phrase, "upgrader", "upgrader"),
	game.ServiceTeacher:  plain(phrase, "teacher", "teacher"),
	game.ServiceQuests:   plain(phrase, "questGiver", "quest giver"),
	game.ServiceKeeper:   plain(phrase, "keeper", "stable keeper"),
}
