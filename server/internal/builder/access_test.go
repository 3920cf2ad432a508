package builder_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/datadir"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestStrangersAndPlayersGetOnlyTheLogInPage(t *testing.T) {
	s := start(t, datadir.PublishLive, files{"entities/goat/goat.svg": square})
	form := s.builder("Ada").get("mobs?id=wolf")
	s.addAccount("Pip", protocol.RolePlayer)

	player := s.stranger()
	player.logIn("Pip", password).want(http.StatusForbidden, "for builders and admins")
	guesser := s.stranger()
	guesser.logIn("Ada", "not the password").want(http.StatusUnauthorized, "Wrong password")
	withGameToken := s.stranger()
	grant, err := s.accounts.Login(t.Context(), account.Credentials{Name: "Pip", Password: password})
	must(t, err)
	withGameToken.header.Set("Cookie", "wildbond_builder="+grant.Token)

	for _, b := range []*browser{s.stranger(), player, guesser, withGameToken} {
		for _, address := range []string{
			"", "mobs", "mobs?id=wolf", "mobs?new", "settings", "publish", "reference", "nothing", "chart", "maps", "stats?level=1&class=mage",
			"draft-picture", "schema/entities.schema.json", "map/meadow", "art/" + string(content.HashOf([]byte(square))),
		} {
			testutil.Lacks(t, b.get(address).want(http.StatusUnauthorized, "Log in").source, "Wolf")
		}
		form.browser = b
		form.press("save", "name", "Mine").want(http.StatusUnauthorized)
		b.post("publish", url.Values{"do": {"published"}}).want(http.StatusUnauthorized)
	}
	s.wantFiles(files{"entities/goat/goat.svg": square})
}

func TestAccessEndsWithTheRoleOrALogOut(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	ada, b := s.addAccount("Ada", protocol.RoleAdmin), s.stranger()
	b.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	answer := b.post("login", url.Values{"name": {"ada"}, "password": {password}, "next": {"//example.com/"}})
	cookie, err := http.ParseSetCookie(answer.headers.Get("Set-Cookie"))
	must(t, err)
	if !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode || answer.headers.Get("Location") != "./" {
		t.Errorf("the log-in answered %v", answer.headers)
	}

	must(t, s.accounts.SetRole(t.Context(), ada.ID, protocol.RolePlayer))
	b.get("mobs").want(http.StatusUnauthorized)
	must(t, s.accounts.SetRole(t.Context(), ada.ID, protocol.RoleBuilder))
	b.get("mobs").want(http.StatusOK)

	b.post("logout", nil)
	b.header.Set("Cookie", cookie.Name+"="+cookie.Value)
	b.get("mobs").want(http.StatusUnauthorized)
}

func TestCrossSitePostsAreRefused(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	form := b.get("mobs?id=wolf")
	for _, header := range []http.Header{{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}}, {"Origin": {"http://example.com"}}, {"Origin": {"null"}}} {
		b.header = header
		form.press("save", "name", "Mine").want(http.StatusForbidden)
		b.logIn("Ada", password).want(http.StatusForbidden)
		b.post("logout", nil).want(http.StatusForbidden)
	}
	s.wantFiles(nil)
	b.header = http.Header{"Origin": {"http://" + s.Address}}
	form.press("save", "name", "Mine").want(http.StatusOK, "Saved")
}

func TestAnIdCannotLeaveTheContentFolder(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	b := s.builder("Ada")
	form := b.get("factions?new")
	for _, id := range []string{"../world", "../../outside", `..\outside`, "/outside", "a/b", "a.b", "C:x", "a\x00", "..", strings.Repeat("a", 65)} {
		testutil.Contains(t, form.press("save", "_id", id, "name", "Out").want(http.StatusUnprocessableEntity).text("_id-help"), "not a valid id")
		b.get("factions?id=" + url.QueryEscape(id)).want(http.StatusBadRequest)
		b.get("factions?new&copy=" + url.QueryEscape(id)).want(http.StatusNotFound)
	}
	b.get("static/..%2Ftemplates%2Fedit.html").want(http.StatusNotFound)
	s.wantFiles(nil)
	if _, err := os.Stat(filepath.Join(s.data, "outside.yaml")); err == nil {
		t.Error("a file was written outside")
	}
}

func TestAuthorsTextStaysText(t *testing.T) {
	s := start(t, datadir.PublishManual, nil)
	b := s.builder("Ada")
	const text = `"'></textarea></title></option><marquee onstart=alert(1)>`
	pages := []*page{
		b.get("settings").press("save", "name", text),
		b.get("mobs?new").press("save", "_id", "imp", "name", text, "lookDescription", text, "keywords[]", "", "keywords[]", "a", "keywords[a]", text),
		b.get("mobs?id=imp").press("save", "level", text, "class", text, "_count", text),
		b.get("mobs?q=" + url.QueryEscape(text)), b.get("wild_spawns?new"), b.get("publish"), b.get(""),
	}
	for _, p := range pages {
		if policy := p.headers.Get("Content-Security-Policy"); !strings.Contains(policy, "script-src 'self';") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", p.url, policy)
		}
		if strings.Contains(p.source, "<marquee") || !strings.Contains(textIn(p.root), text) {
			t.Errorf("%s does not show the text as text", p.url)
		}
	}
	testutil.Equal(t, b.get("mobs?id=imp").value("lookDescription"), text)
}

func TestAnUploadedPictureIsSandboxed(t *testing.T) {
	s := start(t, datadir.PublishManual, nil)
	b := s.builder("Ada")
	picture := strings.Replace(square, "<rect", "<script>alert(1)</script><rect", 1)
	saved := b.get("mobs?id=wolf").press("save", "_picture", picture).want(http.StatusOK, "Saved")
	source, _ := attribute(saved.element("_preview"), "src")
	for _, address := range []string{source, "draft-picture?side=new&path=entities/wolf/wolf.svg"} {
		p := b.get(address).want(http.StatusOK)
		if !strings.Contains(p.source, "<path") || strings.Contains(p.source, "alert") || !strings.HasPrefix(p.headers.Get("Content-Security-Policy"), "sandbox; default-src 'none'") {
			t.Errorf("%s is served with %v", address, p.headers)
		}
	}
	for _, p := range []*page{saved, b.get("publish"), b.get("mobs")} {
		testutil.Lacks(t, p.source, "alert(1)")
	}
}

func TestThePagesWorkUnderAProxysPrefix(t *testing.T) {
	s := start(t, datadir.PublishLive, nil)
	s.addAccount("Ada", protocol.RoleBuilder)
	proxy := httptest.NewServer(http.StripPrefix("/games/wild", httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.Address})))
	defer proxy.Close()
	b := s.stranger()
	b.base = proxy.URL + "/games/wild/builder"
	b.get("").want(http.StatusUnauthorized, "Log in")
	b.base += "/"
	p := b.post("login", url.Values{"name": {"Ada"}, "password": {password}, "next": {b.get("mobs?id=wolf").value("next")}})
	p = p.press("save", "level", "4").want(http.StatusOK, "Saved")
	for _, absolute := range []string{`href="/`, `src="/`, `action="/`} {
		testutil.Lacks(t, p.source, absolute)
	}
}
