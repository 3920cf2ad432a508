package app_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

var playerFields = regexp.MustCompile(`name="id" value="(\d+)".*?name="seen" value="(\w+)".*?name="once" value="(\w+)"`)

// playerDesk is an admin who is logged in to the pages.
type playerDesk struct {
	*server
	cookie string
}

func (d playerDesk) page(address string) string {
	return html.UnescapeString(d.request(http.MethodGet, "builder/admin/"+address, "", "Cookie", d.cookie).body)
}

// act posts a form of a player's page. query holds what is typed.
func (d playerDesk) act(name, action, query string) {
	d.t.Helper()
	hidden := playerFields.FindStringSubmatch(d.page("player?name=" + name))
	form := url.Values{"id": {hidden[1]}, "seen": {hidden[2]}, "once": {hidden[3]}}
	got := d.request(http.MethodPost, "builder/admin/"+action+"?"+form.Encode()+"&"+query, "", "Cookie", d.cookie)
	if got.status != http.StatusSeeOther {
		d.t.Fatalf("%s answered %d: %s", action, got.status, got.body)
	}
}

// lookAfterPlayers has Ada use the pages of one server on players who come in through others.
func lookAfterPlayers(t *testing.T, pages, near, far *server) {
	learn := func(what string, done func() bool) {
		for end := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
			if time.Now().After(end) {
				t.Fatalf("the pages never showed %s", what)
			}
		}
	}
	ada := pages.joinAsAdmin("Ada")
	_, cookie := pages.builderLogIn("Ada", "pw")
	cookie, _, _ = strings.Cut(cookie, ";")
	desk := playerDesk{pages, cookie}
	ash, bea, cal := near.join(registration("Ash")), far.join(registration("Bea")), far.join(registration("Cal"))
	learn("who is online", func() bool { return strings.Count(desk.page("players?online=on"), `href="player?id=`) == 4 })

	desk.act("Ash", "gift", "kind=pet&species=mob:lamb&level=2&text=Sorry")
	desk.act("Ash", "gift", "kind=gold&gold=700")
	ash.hear("A letter from the admins has arrived")
	learn("both letters", func() bool { return strings.Count(desk.page("player?name=Ash"), "<td>unread</td>") == 2 })
	ash.say("/mail take all")
	ash.hear("700 gold")
	testutil.Equal(t, len(ash.roster.Pets), 1)
	wantText(t, desk.page("player?name=Ash"), string(ash.roster.Pets[0].ID), "<td>roster</td>", "Now in")

	desk.act("Ash", "mute", "span=1h")
	ash.hear("muted you for 1h")
	ash.answers("boo", "muted for another")
	desk.act("Ash", "unmute", "")
	ash.hear("You may speak again")

	ash.say("/friend Bea")
	bea.hear("Ash")
	bea.say("/friend Ash")
	bea.lines = nil
	ash.say("/party invite Bea")
	bea.hear("party")
	bea.say("/party accept")
	bea.say("/ignore ash")
	cal.say("/ignore Ash")
	logOut(cal)
	desk.act("Ash", "rename", "to=Rowan")
	ash.wantGoodbye(protocol.CauseBusy, "changed your name to Rowan")
	for friends, party, ignored := false, false, false; !friends || !party || !ignored; {
		switch m := await[protocol.Message](bea).(type) {
		case *game.Friends:
			friends = len(m.List) == 1 && m.List[0].Name == "Rowan"
		case *game.Party:
			party = m.Leader == "Rowan"
		case *game.Ignored:
			ignored = m.Names[0] == "Rowan"
		}
	}
	ash = near.join(&protocol.Resume{Token: ash.welcome.Token})
	testutil.Equal(t, ash.welcome.Name, "Rowan")
	ash.say("new me")
	ada.hear("Rowan: new me")
	ash.answers("/mail send Cal boo", "Cal")
	testutil.Lacks(t, desk.page("player?name=Cal"), "Rowan")
	far.join(login("Cal")).answers("/ignore", "Rowan")
	far.greeted(registration("ash")).wantRefused(protocol.CauseNameTaken)
	far.greeted(login("Ash")).wantRefused(protocol.CauseInvalid, "Rowan")
	far.greeted(&protocol.Login{Name: "Ash", Password: "guess"}).wantRefused(protocol.CauseUnknownName)

	desk.act("Rowan", "role", "role=builder")
	ash.wantGoodbye(protocol.CauseBusy, "role to builder")
	ash = near.join(&protocol.Resume{Token: ash.welcome.Token})
	testutil.Equal(t, ash.welcome.Role, protocol.RoleBuilder)

	desk.act("Bea", "kick", "reason=calm+down")
	bea.wantGoodbye(protocol.CauseKicked, "calm down")
	desk.act("Rowan", "ban", "span=7d&reason=spam")
	ash.wantGoodbye(protocol.CauseKicked, "banned from this server until", "UTC: spam")
	near.greeted(login("Rowan")).wantRefused(protocol.CauseKicked, "until")

	ada.answers("/ban Bea --for", "Usage: /ban")
	ada.answers("/ban Bea --for soon", "not a time")
	ada.answers("/ban Bea --for 2h too loud", "Banned Bea for 2h")
	ada.answers("/ban Bea 7d of spam", "That ban is for good")
	wantText(t, desk.page("player?name=Bea"), "calm down", "for 2h: too loud", "Banned for good: <bdi>7d of spam")
}

func TestWhatAnAdminDoesOnAPlayersPageIsSeenInTheGame(t *testing.T) {
	t.Parallel()
	s := start(t)
	lookAfterPlayers(t, s, s, s)
	must(t, s.Stop())
	var unknown int
	must(t, s.database().QueryRow(`SELECT count(*) FROM accounts WHERE last_login = 0`).Scan(&unknown))
	testutil.Equal(t, unknown, 0)
}
