package notice

// Notices about mobs' scripts, and gifts. english.go has their wording.
var (
	Somebody     = phrase("somebody")
	PetNotGiven  = refusal("petNotGiven")
	ReactionLoop = phrase("reactionLoop")
)

func RoomElsewhere(room, mapID string) *Notice        { return phrase("roomElsewhere", room, mapID) }
func NothingToEquip(item string) *Notice              { return phrase("nothingToEquip", item) }
func TooManySummons(limit int) *Notice                { return phrase("tooManySummons", limit) }
func NeededForQuest(goods Goods) *Notice              { return refusal("neededForQuest", goods) }
func WantsAllAtOnce(mob string, goods Goods) *Notice  { return refusal("wantsAllAtOnce", mob, goods) }
func Unwanted(mob string, goods Goods) *Notice        { return refusal("unwanted", mob, goods) }
func MobBusy(mob string) *Notice                      { return refusal("mobBusy", mob) }
func Gave(goods Goods, mob string) *Notice            { return info("gave", goods, mob) }
func MobTakes(mob string, goods Goods) *Notice        { return info("mobTakes", mob, goods) }
func TooFewItems(item, verb string) *Notice           { return phrase("tooFewItems", item, verb) }
func MobGives(mob string, goods Goods) *Notice        { return reward("mobGives", mob, goods) }
func SubjectFrom(mob string) *Notice                  { return phrase("subjectFrom", mob) }
func MobMails(mob string, goods Goods) *Notice        { return reward("mobMails", mob, goods) }
func MobLeaves(mob string, goods Goods) *Notice       { return reward("mobLeaves", mob, goods) }
func TooManyReactions(limit int) *Notice              { return phrase("tooManyReactions", limit) }
func FaultIn(file, mob string, fault *Notice) *Notice { return phrase("faultIn", file, mob, fault) }
