package admin_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

// addTamer makes a player who has a character, and no password.
func (s *server) addTamer(name string) store.AccountID {
	s.t.Helper()
	id, err := s.store.CreateAccount(s.t.Context(), store.NewAccount{
		Account:   store.Account{Name: name, Key: account.Key(name), Role: protocol.RolePlayer},
		Character: &store.Save{Revision: 1, Document: fmt.Appendf(nil, tamerSave, name, markup)},
	})
	testutil.Must(s.t, err)
	return id
}

const tamerSave = `{"version":4,"revision":1,"name":%[1]q,"class":"mage","level":7,"gold":321,
	"stable":[{"id":"pet-of-%[1]s","name":%[2]q,"species":"goat","common":true,"level":3,"hp":1,"quirks":["lost_quirk"]}],
	"bag":[{},{"item":"lost_item","count":4}],
	"mail":[{"id":"l","from":"Pip","subject":"my secret","text":"my secret","gold":55,"holds":{}}]}`

func TestPlayersAreFoundByTheStartOfTheirNameAndByTheirStanding(t *testing.T) {
	s := start(t)
	b, ctx := s.admin("Ada"), t.Context()
	for i := range 60 {
		s.addTamer(fmt.Sprintf("Émile%02d", i))
	}
	testutil.Must(t, s.store.Ban(ctx, s.addTamer("Ban"), markup))
	testutil.Must(t, s.store.BanUntil(ctx, s.addTamer("Lapsed"), "", time.Now().Add(-time.Second)))
	testutil.Must(t, s.store.Mute(ctx, s.addTamer("Mum"), store.ForGood))
	for query, want := range map[string]string{
		"banned=on": "Ban", "muted=on": "Mum", "staff=on": "Ada", "online=on": "", "name=éMILE07": "Émile07", "name=%25": "", "name=%00%ff": "", "name=m&banned=on": "",
	} {
		testutil.Equal(t, b.get("players?"+query).want(http.StatusOK).text("#_players a"), want, query)
	}
	first := b.get("players?name=é")
	testutil.Equal(t, len(first.all("#_players a")), 50)
	second := first.follow("#_next")
	testutil.Equal(t, len(second.all("#_players a")), 10)
	second.follow("#_players a").want(http.StatusOK, "Émile50", "not known")
	b.get("player?name=ban").want(http.StatusOK, "Banned for good", markup)
	b.get("player?id=x").want(http.StatusNotFound)
	b.get("player?name=Nobody").want(http.StatusNotFound, "Nobody")
}

func TestAPlayersPageShowsWhatTheyOwnButNotWhatIsWrittenToThem(t *testing.T) {
	s := start(t)
	b := s.admin("Ada")
	s.addTamer("Moss")
	p := b.get("player?name=moss").want(http.StatusOK, "Level 7", "321", markup, "lost_quirk", "pet-of-Moss", "lost_item ×4", "Pip", "55 gold")
	testutil.Lacks(t, p.source, "secret")
	p.get(p.attribute("#_pets img", "src")).want(http.StatusOK)
	b.get("player?name=Ada").want(http.StatusOK, "no character yet")
}

func TestAGiftIsCheckedAndSentOnceForEachForm(t *testing.T) {
	s := start(t)
	b, id := s.admin("Ada"), s.addTamer("Moss")
	p := b.get("player?name=Moss")
	item := p.attribute("#_item option:nth-child(2)", "value")
	for range 2 {
		p.submit("#_gold", "gold", "-5").want(http.StatusUnprocessableEntity, "from 1 to")
		p.submit("#_gold", "gold", "5", "text", "a\nb").want(http.StatusUnprocessableEntity)
		p.submit("#_item", "item", markup, "count", "1").want(http.StatusUnprocessableEntity, "no item")
		p.submit("#_item", "item", item, "count", "1e9").want(http.StatusUnprocessableEntity, "count")
		p.submit("#_pet", "species", "mob:goat", "level", "99").want(http.StatusUnprocessableEntity, "level")
	}
	for _, result := range []string{"by letter", "only once"} {
		p.submit("#_item", "item", item, "count", "3").want(http.StatusOK, result, "on its way")
		p.submit("#_pet", "species", "mob:goat", "level", "4", "shimmering", "on").want(http.StatusOK, result, "Shimmering Mountain Goat")
	}
	letters, err := s.store.LettersTo(t.Context(), id)
	testutil.Must(t, err)
	testutil.Equal(t, len(letters), 2)
	testutil.Equal(t, len(b.get("audit?action=gift").want(http.StatusOK, "a level 4 shimmering Mountain Goat").all("#_deeds tbody tr")), 2)
}

func TestAStaleTabChangesNothingAndTheLastAdminStays(t *testing.T) {
	s := start(t)
	b := s.admin("Ada")
	s.addTamer("Moss")
	stale := b.get("player?name=Moss").submit("#_ban", "span", "1h", "reason", markup).want(http.StatusOK, "Banned Moss for 1h")
	b.get("player?name=Moss").submit("#_ban", "span", "").want(http.StatusOK, "Banned for good")
	stale.submit("#_banned").want(http.StatusConflict, "has changed since")
	b.get("player?name=Moss").submit("#_mute", "span", "soon").want(http.StatusUnprocessableEntity, "not a time")
	b.get("player?name=Moss").submit("#_role", "role", "king").want(http.StatusUnprocessableEntity, "no role")
	b.get("player?name=Moss").submit("#_role", "role", "admin").want(http.StatusOK)
	b.get("player?name=Ada").submit("#_role", "role", "player").want(http.StatusUnprocessableEntity, "last admin")
	b.get("player?name=Moss").submit("#_banned").want(http.StatusOK, "Unbanned Moss", "for 1h: "+markup)
	b.get("player?name=Ada").submit("#_role", "role", "player").want(http.StatusForbidden, "Ada is not one")
}

func TestAnOldNameStaysWithItsAccount(t *testing.T) {
	s := start(t)
	b := s.admin("Ada")
	s.addTamer("Moss")
	rename := func(from, to string) *page { return b.get("player?name="+from).submit("#_rename", "to", to) }
	rename("Moss", "ADA").want(http.StatusUnprocessableEntity, "taken")
	rename("Moss", "a b").want(http.StatusUnprocessableEntity, "only letters")
	rename("Moss", "Moss").want(http.StatusUnprocessableEntity, "already")
	rename("Moss", "MOSS").want(http.StatusOK, "now called MOSS")
	rename("Moss", "Fern").want(http.StatusOK, "Formerly MOSS")
	rename("Ada", "moss").want(http.StatusUnprocessableEntity, "before a rename")
	rename("Moss", "Moss").want(http.StatusOK, "Fern is now called Moss", "Formerly Fern")
}

func TestAResetLinkWorksOnceForAStrangerBehindAProxysPrefix(t *testing.T) {
	s := start(t)
	b, moss, ctx := s.admin("Ada"), s.addAccount("Moss", protocol.RolePlayer), t.Context()
	old, err := s.accounts.Login(ctx, account.Credentials{Name: "Moss", Password: password})
	testutil.Must(t, err)
	link := func() string { return b.get("player?name=Moss").submit("#_reset").attribute("#_link", "value") }
	replaced, good := link(), link()
	_, token, _ := strings.Cut(good, "../../reset#")
	testutil.Lacks(t, b.get("player?name=Moss").source+b.get("audit").source, token)

	proxy := httptest.NewServer(http.StripPrefix("/wild", httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.Address})))
	defer proxy.Close()
	player := s.stranger()
	player.base = proxy.URL + "/wild/"
	door := player.get("reset").want(http.StatusOK)
	door.get(door.attribute("script", "src")).want(http.StatusOK)
	door.submit("form", "token", replaced).want(http.StatusUnprocessableEntity, "Ask an admin")
	form := door.submit("form", "token", good).want(http.StatusOK, "for Moss")
	form.submit("form", "password", "new", "again", "knew").want(http.StatusUnprocessableEntity, "differ")
	form.submit("form", "password", "", "again", "").want(http.StatusUnprocessableEntity, "empty")
	form.submit("form", "password", "new", "again", "new").want(http.StatusOK, "has been changed")
	form.submit("form", "password", "newer", "again", "newer").want(http.StatusUnprocessableEntity, "has been used")

	_, err = s.accounts.Resume(ctx, old.Token, peer.Peer{})
	testutil.ErrorContains(t, err, "has ended")
	_, err = s.accounts.Login(ctx, account.Credentials{Name: "Moss", Password: "new"})
	testutil.Must(t, err)

	yesterday := account.New(s.store, func() time.Time { return time.Now().Add(-account.ResetHours * time.Hour) })
	token, err = yesterday.OfferReset(ctx, moss.ID)
	testutil.Must(t, err)
	door.submit("form", "token", token).want(http.StatusUnprocessableEntity, "run out")
	for i := 0; err == nil || !strings.Contains(err.Error(), "Too many"); i++ {
		if _, err = s.accounts.CheckReset(ctx, "guess", peer.Peer{Addr: netip.MustParseAddr("192.0.2.1")}); i == 100 {
			t.Fatal("100 guesses were let through")
		}
	}
}
