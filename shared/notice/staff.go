package notice

// Notices about builders' commands. english.go has their wording.
var (
	WordMob         = phrase("wordMob")
	WordItem        = phrase("wordItem")
	WordCount       = phrase("wordCount")
	SelectToPurge   = refusal("selectToPurge")
	CannotPurge     = refusal("cannotPurge")
	WordX           = phrase("wordX")
	WordY           = phrase("wordY")
	WordLevel       = phrase("wordLevel")
	WordTamingLevel = phrase("wordTamingLevel")
	WordGold        = phrase("wordGold")
	WordPercentage  = phrase("wordPercentage")
)

func UnknownIDNear(kind *Notice, typed, near string) *Notice {
	return refusal("unknownIDNear", kind, typed, near)
}
func UnknownID(kind *Notice, typed string) *Notice { return refusal("unknownID", kind, typed) }
func NotWhole(what *Notice, least, most int, typed string) *Notice {
	return refusal("notWhole", what, least, most, typed)
}
func NotNumber(what *Notice, most float64, typed string) *Notice {
	return refusal("notNumber", what, most, typed)
}
func LoadedMob(mob string) *Notice              { return info("loadedMob", mob) }
func NoSpaceFor(goods Goods) *Notice            { return refusal("noSpaceFor", goods) }
func Loaded(goods Goods) *Notice                { return info("loaded", goods) }
func Purged(name string) *Notice                { return info("purged", name) }
func Position(x, y float64) *Notice             { return info("position", x, y) }
func NumberSet(what *Notice, n int) *Notice     { return info("numberSet", what, n) }
func HaveNo(typed string) *Notice               { return refusal("haveNo", typed) }
func HealthSet(name string, hp, of int) *Notice { return info("healthSet", name, hp, of) }
func GoldChanged(by int64) *Notice              { return info("goldChanged", Gold(by)) }
