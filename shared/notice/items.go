package notice

// Notices about the bag, gear, loot and mail. english.go has their wording.
var (
	BagFull            = refusal("bagFull")
	ItemGone           = refusal("itemGone")
	NoSuchSlot         = refusal("noSuchSlot")
	SubjectSafeKeeping = phrase("subjectSafeKeeping")
	NoMail             = info("noMail")
	LootGone           = refusal("lootGone")
	NoLoot             = refusal("noLoot")
	LootLeft           = info("lootLeft")
	MailFull           = refusal("mailFull")
	NoMailToTake       = refusal("noMailToTake")
	LetterGone         = refusal("letterGone")
	MailLeft           = info("mailLeft")
)

func NeedGoods(goods Goods) *Notice                     { return refusal("needGoods", goods) }
func TakeOffFirst(goods Goods) *Notice                  { return refusal("takeOffFirst", goods) }
func BadCount(most, count int) *Notice                  { return refusal("badCount", most, count) }
func ThrewAway(goods Goods) *Notice                     { return info("threwAway", goods) }
func PetItemMailed(goods Goods) *Notice                 { return info("petItemMailed", goods) }
func TooExpensive(price, held int64) *Notice            { return refusal("tooExpensive", Gold(price), Gold(held)) }
func NotWorn(typed string) *Notice                      { return refusal("notWorn", typed) }
func NotInBag(typed string) *Notice                     { return refusal("notInBag", typed) }
func CountTooLarge(typed string) *Notice                { return refusal("countTooLarge", typed) }
func UsedWhenTaming(item string) *Notice                { return refusal("usedWhenTaming", item) }
func Unusable(item string) *Notice                      { return refusal("unusable", item) }
func Letter(n int, subject string, goods Goods) *Notice { return info("letter", n, subject, goods) }
func NoSuchLetter(n int) *Notice                        { return refusal("noSuchLetter", n) }
func Unwearable(item string) *Notice                    { return refusal("unwearable", item) }
func LevelToUse(level int, item string) *Notice         { return refusal("levelToUse", level, item) }
func Equipped(item string) *Notice                      { return info("equipped", item) }
func Unequipped(goods Goods) *Notice                    { return info("unequipped", goods) }
func BadStack(count int, item string) *Notice           { return refusal("badStack", count, item) }
func BadSale(item string) *Notice                       { return refusal("badSale", item) }
func Imbued(item string) *Notice                        { return phrase("imbued", item) }
func Enchanted(item string) *Notice                     { return phrase("enchanted", item) }
func Upgraded(item string, upgrades int) *Notice        { return phrase("upgraded", item, upgrades) }
func SackOfGold(gold int64) *Notice                     { return phrase("sackOfGold", Gold(gold)) }
func SackOfSeveral(goods Goods) *Notice                 { return phrase("sackOfSeveral", goods) }
func LootClaimed(owner string) *Notice                  { return refusal("lootClaimed", owner) }
func PickedUpGold(gold int64) *Notice                   { return reward("pickedUpGold", Gold(gold)) }
func PickedUp(goods Goods) *Notice                      { return reward("pickedUp", goods) }
func TookMail(goods Goods) *Notice                      { return reward("tookMail", goods) }
