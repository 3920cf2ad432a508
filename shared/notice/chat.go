package notice

// Notices about typed lines, chat and looking. english.go has their wording.
var (
	LineUnprintable = refusal("lineUnprintable")
	Muted           = refusal("muted")
	IgnoringNobody  = info("ignoringNobody")
	IgnoreSelf      = refusal("ignoreSelf")
)

func Usage(synopsis string) *Notice       { return refusal("usage", synopsis) }
func LineTooLong(limit int) *Notice       { return refusal("lineTooLong", Count(limit)) }
func AdminsOnly(command string) *Notice   { return refusal("adminsOnly", command) }
func BuildersOnly(command string) *Notice { return refusal("buildersOnly", command) }
func UnknownCommandNear(typed, near string) *Notice {
	return refusal("unknownCommandNear", typed, near)
}
func UnknownCommand(typed string) *Notice  { return refusal("unknownCommand", typed) }
func MutedFor(minutes int) *Notice         { return refusal("mutedFor", minutes) }
func NeedsHUD(command string) *Notice      { return refusal("needsHUD", command) }
func Help(synopsis, help string) *Notice   { return info("help", synopsis, help) }
func ContentWarning(fault *Notice) *Notice { return info("contentWarning", fault) }
func IgnoredList(names string) *Notice     { return info("ignoredList", names) }
func NoLongerIgnoring(name string) *Notice { return info("noLongerIgnoring", name) }
func IgnoreListFull(limit int) *Notice     { return refusal("ignoreListFull", Count(limit)) }
func Ignoring(name string) *Notice         { return info("ignoring", name) }
func LookAtPet(pet, owner string, level int, kind string) *Notice {
	return info("lookAtPet", pet, owner, level, kind)
}
func LookAtPlayer(name string, level int, class string) *Notice {
	return info("lookAtPlayer", name, level, class)
}
func Place(title string) *Notice                      { return info("place", title) }
func DescribedPlace(title string, text Prose) *Notice { return info("describedPlace", title, text) }
func IsHere(name string) *Notice                      { return info("isHere", name) }
func NotSeen(typed string) *Notice                    { return refusal("notSeen", typed) }
func Targeted(name string) *Notice                    { return info("targeted", name) }
