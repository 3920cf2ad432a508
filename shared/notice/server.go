package notice

// Notices about the commands that no map sees. english.go has their wording.
var (
	TooManyWaiting     = refusal("tooManyWaiting")
	DatabaseFailed     = refusal("databaseFailed")
	YouAreMutedForGood = info("youAreMutedForGood")
	YouAreUnmuted      = info("youAreUnmuted")
)

func Online(count int, names string) *Notice { return info("online", count, names) }
func OnlineAndMore(n int, names string, more int) *Notice {
	return info("onlineAndMore", n, names, more)
}
func NobodyNamed(typed string) *Notice       { return refusal("nobodyNamed", typed) }
func Announcement(text string) *Notice       { return info("announcement", text) }
func NoSuchAccount(typed string) *Notice     { return refusal("noSuchAccount", typed) }
func NotBanned(name string) *Notice          { return refusal("notBanned", name) }
func NotMuted(name string) *Notice           { return refusal("notMuted", name) }
func NotOnline(name string) *Notice          { return refusal("notOnline", name) }
func IsAdmin(name string) *Notice            { return refusal("isAdmin", name) }
func BadSpan(typed string) *Notice           { return refusal("badSpan", typed) }
func Kicked(name string) *Notice             { return info("kicked", name) }
func Banned(name string) *Notice             { return info("banned", name) }
func Unbanned(name string) *Notice           { return info("unbanned", name) }
func Unmuted(name string) *Notice            { return info("unmuted", name) }
func MutedForGood(name string) *Notice       { return info("mutedForGood", name) }
func MutedForSpan(name, span string) *Notice { return info("mutedForSpan", name, span) }
func YouAreMutedForSpan(span string) *Notice { return info("youAreMutedForSpan", span) }
