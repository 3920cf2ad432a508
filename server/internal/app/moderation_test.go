package app_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/shared/protocol"
)

// builderStatus opens the builder's front page with a cookie.
func (s *server) builderStatus(cookie string) int {
	cookie, _, _ = strings.Cut(cookie, ";")
	return s.request(http.MethodGet, "builder/", "", "Cookie", cookie).status
}

// answers types a line, and checks that its Sync waited for the answer.
func (c *client) answers(line, want string) {
	c.t.Helper()
	c.lines = nil
	if c.say(line); !c.heard(want) {
		c.t.Errorf("%s was answered %v, want %q", line, c.lines, want)
	}
}

func TestKicksAndBansAreForAdminsAndSayWhy(t *testing.T) {
	t.Parallel()
	s := start(t)
	ada := s.joinAsAdmin("Ada")
	logOut(s.join(registration("Ash")))
	_, err := s.database().Exec(`UPDATE accounts SET role = 'builder' WHERE name = 'Ash'`)
	must(t, err)
	ash := s.join(login("Ash"))
	_, cookie := s.builderLogIn("Ash", "pw")

	for _, command := range []string{"/kick", "/ban", "/unban", "/mute", "/unmute", "/announce"} {
		ash.answers(command+" Ada", "Only admins")
		ada.answers(command, "Usage: "+command)
	}
	if ash.say("/help"); ash.heard("/kick") {
		t.Error("a builder's /help has /kick")
	}
	ada.answers("/help", "/kick NAME")
	ada.answers("/ban Nobody", "no account named Nobody")
	ada.answers("/ban Ada", "is an admin")
	ash.say("/ignore Ada")
	ada.say("/announce Back in five")
	ash.hear("[Announcement] Back in five")

	ada.answers("/kick ash calm down", "Kicked Ash")
	ash.wantGoodbye(protocol.CauseKicked, "calm down")
	ash = s.join(&protocol.Resume{Token: ash.welcome.Token})

	before := s.builderStatus(cookie)
	ada.answers("/ban ASH spam", "Banned Ash")
	ash.wantGoodbye(protocol.CauseKicked, "banned", "spam")
	if after := s.builderStatus(cookie); before != http.StatusOK || after != http.StatusUnauthorized {
		t.Errorf("the builder's page was %d before the ban and %d after", before, after)
	}
	s.greeted(login("Ash")).wantRefused(protocol.CauseKicked, "banned", "spam")
	ada.answers("/unban Ash", "Unbanned Ash")
	s.greeted(&protocol.Resume{Token: ash.welcome.Token}).wantRefused(protocol.CauseBadToken)
	s.join(login("Ash"))
}

func TestAPasswordChangeEndsBuilderSessions(t *testing.T) {
	t.Parallel()
	s := start(t)
	ada := s.joinAsAdmin("Ada")
	_, cookie := s.builderLogIn("Ada", "pw")
	before := s.builderStatus(cookie)
	ada.send(&protocol.ChangePassword{Old: "pw", New: "other"})
	await[*protocol.PasswordChanged](ada)
	if after := s.builderStatus(cookie); before != http.StatusOK || after != http.StatusUnauthorized {
		t.Errorf("the builder's page was %d before the change and %d after", before, after)
	}
}

func TestAMuteCoversAllSpeechAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	s := start(t)
	ada, ash := s.joinAsAdmin("Ada"), s.join(registration("Ash"))
	ada.answers("/mute Ash soon", "not a time")
	ada.answers("/mute Ash 10m", "Muted Ash for 10m")
	ash.hear("muted you for 10m")
	for _, line := range []string{"boo", "/s boo", "/world boo", "/w Ada boo"} {
		ash.answers(line, "muted for another")
	}
	if ada.sync(); ada.heard("boo") {
		t.Errorf("a muted player was heard: %v", ada.lines)
	}
	ada.answers("/mute Ash", "until further notice")

	must(t, s.Stop())
	s.run()
	ada, ash = s.join(login("Ada")), s.join(login("Ash"))
	ash.answers("boo", "You are muted.")
	ada.answers("/unmute Ash", "Unmuted Ash")
	ash.say("/world thanks")
	ada.hear("Ash: thanks")

	ada.answers("/mute Ash 1s", "Muted Ash")
	for ash.lines = nil; !ash.heard("Ash: again"); {
		for range 5 { // ticks, to keep under the limit on chat
			ash.sync()
		}
		ash.say("again")
	}
}
