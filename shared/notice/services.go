package notice

import "github.com/wildbond/wildbond/shared/game"

// Notices about dealing with mobs. english.go has their wording.
var (
	NobodyThere   = refusal("nobodyThere")
	NoSales       = info("noSales")
	StillSaving   = refusal("stillSaving")
	SaleForgotten = refusal("saleForgotten")
)

func WrongTrade(mob string, trade *Notice) *Notice { return refusal("wrongTrade", mob, trade) }
func TooFarToTalk(mob string) *Notice              { return refusal("tooFarToTalk", mob) }
func WillNotDeal(mob string) *Notice               { return refusal("willNotDeal", mob) }
func NoSuchTradeHere(trade *Notice) *Notice        { return refusal("noSuchTradeHere", trade) }
func NothingToSay(mob string) *Notice              { return refusal("nothingToSay", mob) }
func PriceRow(goods Goods, price int64) *Notice    { return info("priceRow", goods, Gold(price)) }
func NoSuchWare(mob, typed string) *Notice         { return refusal("noSuchWare", mob, typed) }
func NoSuchSale(typed string) *Notice              { return refusal("noSuchSale", typed) }
func CraftRow(item, slot string, price int64) *Notice {
	return info("craftRow", item, slot, Gold(price))
}
func DoesNotMake(mob, typed string) *Notice             { return refusal("doesNotMake", mob, typed) }
func UpgradeChance(mob string, percent float64) *Notice { return info("upgradeChance", mob, percent) }
func NothingToTeach(mob string) *Notice                 { return info("nothingToTeach", mob) }
func LessonRow(skill, code string, price int64, why *Notice) *Notice {
	return info("lessonRow", skill, code, Gold(price), why)
}
func NotForSale(mob string) *Notice               { return refusal("notForSale", mob) }
func OnlyOne(mob string) *Notice                  { return refusal("onlyOne", mob) }
func Bought(goods Goods, price int64) *Notice     { return reward("bought", goods, Gold(price)) }
func PetNotSold(goods Goods) *Notice              { return refusal("petNotSold", goods) }
func Worthless(mob, item string) *Notice          { return refusal("worthless", mob, item) }
func Sold(goods Goods, price int64) *Notice       { return reward("sold", goods, Gold(price)) }
func BoughtBack(goods Goods, price int64) *Notice { return reward("boughtBack", goods, Gold(price)) }
func DoesNotMakeThat(mob string) *Notice          { return refusal("doesNotMakeThat", mob) }
func Crafted(mob string, goods Goods, price int64) *Notice {
	return reward("crafted", mob, goods, Gold(price))
}
func NotGear(item string) *Notice { return refusal("notGear", item) }
func FullyUpgraded(item string, limit int) *Notice {
	return refusal("fullyUpgraded", item, Count(limit))
}
func UpgradeWorked(price int64, goods Goods) *Notice {
	return reward("upgradeWorked", Gold(price), goods)
}
func UpgradeFailed(price int64, goods Goods) *Notice {
	return info("upgradeFailed", Gold(price), goods)
}
func LevelToLearn(level int, skill string) *Notice { return refusal("levelToLearn", level, skill) }
func WillNotTeach(mob, skill string) *Notice       { return refusal("willNotTeach", mob, skill) }
func AlreadyKnown(skill string) *Notice            { return refusal("alreadyKnown", skill) }
func DoesNotTeach(mob string) *Notice              { return refusal("doesNotTeach", mob) }
func Learned(skill string, price int64) *Notice    { return reward("learned", skill, Gold(price)) }
func NothingToUnlearn(mob string) *Notice          { return refusal("nothingToUnlearn", mob) }
func Unlearned(skill string, price int64) *Notice  { return info("unlearned", skill, Gold(price)) }

// Trade names the mob that offers a service.
func Trade(service game.Services) *Notice { return trades[service] }

var trades = map[game.Services]*Notice{
	game.ServiceMerchant: phrase("merchant"), game.ServiceCrafter: phrase("crafter"), game.ServiceUpgrader: phrase("upgrader"),
	game.ServiceTeacher: phrase("teacher"), game.ServiceQuests: phrase("questGiver"),
}
