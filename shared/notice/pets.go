package notice

// Notices about pets and taming. english.go has their wording.
var (
	PetInBag           = info("petInBag")
	PetInMail          = info("petInMail")
	NoPets             = info("noPets")
	ChooseOnePet       = refusal("chooseOnePet")
	UnknownOrder       = refusal("unknownOrder")
	PetNameUnprintable = refusal("petNameUnprintable")
	NamelessPet        = phrase("namelessPet")
	NotInRoster        = refusal("notInRoster")
	PetsOff            = refusal("petsOff")
	NoPetOut           = refusal("noPetOut")
	UnknownStance      = refusal("unknownStance")
	TamingInterrupted  = taming("tamingInterrupted")
	Departing          = refusal("departing")
	NothingToTame      = refusal("nothingToTame")
	Untameable         = refusal("untameable")
	TooHighToTame      = refusal("tooHighToTame")
	SubjectBagFull     = phrase("subjectBagFull")
	AlreadyTaming      = refusal("alreadyTaming")
	BagAndMailFull     = refusal("bagAndMailFull")
)

func FallenPetRow(pet string, level int, kind string, wait int) *Notice {
	return info("fallenPetRow", pet, level, kind, wait)
}
func PetRow(pet string, level int, kind, status string) *Notice {
	return info("petRow", pet, level, kind, status)
}
func ConfirmRelease(pet, typed string) *Notice         { return info("confirmRelease", pet, typed) }
func ReleaseInWindow(pet string) *Notice               { return info("releaseInWindow", pet) }
func PetFell(pet string, seconds float64) *Notice      { return info("petFell", pet, seconds) }
func PetLevelled(pet string, level int) *Notice        { return reward("petLevelled", pet, level) }
func PetNameLength(limit int) *Notice                  { return refusal("petNameLength", limit) }
func NoPetNamed(typed string) *Notice                  { return refusal("noPetNamed", typed) }
func RosterFull(limit int) *Notice                     { return refusal("rosterFull", Count(limit)) }
func HoldsNoPet(item string) *Notice                   { return refusal("holdsNoPet", item) }
func PetJoined(pet string) *Notice                     { return reward("petJoined", pet) }
func AlreadyOut(pet string) *Notice                    { return refusal("alreadyOut", pet) }
func ResurrectFirst(pet string) *Notice                { return refusal("resurrectFirst", pet) }
func Summoned(pet string) *Notice                      { return info("summoned", pet) }
func Dormant(pet string) *Notice                       { return refusal("dormant", pet) }
func Dismissed(pet string) *Notice                     { return info("dismissed", pet) }
func NotFallen(pet string) *Notice                     { return refusal("notFallen", pet) }
func ResurrectLater(pet string, seconds int) *Notice   { return refusal("resurrectLater", pet, seconds) }
func Resurrected(pet string) *Notice                   { return reward("resurrected", pet) }
func PetNameTaken(name string) *Notice                 { return refusal("petNameTaken", name) }
func Renamed(old, name string) *Notice                 { return info("renamed", old, name) }
func Released(pet string) *Notice                      { return info("released", pet) }
func StanceSet(pet, stance string) *Notice             { return info("stanceSet", pet, stance) }
func CreatureGone(mob string) *Notice                  { return taming("creatureGone", mob) }
func TamingLabel(mob string) *Notice                   { return phrase("tamingLabel", mob) }
func TamingBegun(mob string, percent float64) *Notice  { return taming("tamingBegun", mob, percent) }
func TooFarToTame(mob string, blocks float64) *Notice  { return refusal("tooFarToTame", mob, blocks) }
func BaitUsed(goods Goods) *Notice                     { return taming("baitUsed", goods) }
func BoosterUsed(goods Goods, percent float64) *Notice { return taming("boosterUsed", goods, percent) }
func TamingFailed(why *Notice) *Notice                 { return taming("tamingFailed", why) }
func BrokeFree(mob string) *Notice                     { return taming("brokeFree", mob) }
func Tamed(mob string) *Notice                         { return reward("tamed", mob) }
func TamedToBag(mob string, goods Goods) *Notice       { return reward("tamedToBag", mob, goods) }
func TamedToMail(mob string, goods Goods) *Notice      { return reward("tamedToMail", mob, goods) }
func TamingCooldown(seconds int) *Notice               { return refusal("tamingCooldown", seconds) }
func BeingTamed(mob, tamer string) *Notice             { return refusal("beingTamed", mob, tamer) }
func GoingHomeUntamed(mob string) *Notice              { return refusal("goingHomeUntamed", mob) }
func TamingLevelNeeded(level int, mob string) *Notice {
	return refusal("tamingLevelNeeded", level, mob)
}
func BaitNeeded(bait, mob string) *Notice        { return refusal("baitNeeded", bait, mob) }
func LevelToTame(level int, mob string) *Notice  { return refusal("levelToTame", level, mob) }
func Unpacked(goods Goods, madePet bool) *Notice { return info("unpacked", goods, madePet) }
