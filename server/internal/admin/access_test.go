package admin_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/account"
	"github.com/wildbond/wildbond/server/internal/admin"
	"github.com/wildbond/wildbond/server/internal/store"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (s *server) wantNoDeeds() {
	s.t.Helper()
	deeds, err := s.store.Deeds(s.t.Context(), store.DeedQuery{Page: store.Page{Limit: 1}})
	testutil.Must(s.t, err)
	testutil.Equal(s.t, deeds, nil)
}

func TestBuildersPlayersAndStrangersAreRefusedOnEveryRoute(t *testing.T) {
	s := start(t)
	target := s.addAccount("Moss", protocol.RolePlayer)
	visitors := map[*browser]int{s.stranger(): http.StatusUnauthorized}
	for name, role := range map[string]protocol.Role{"Pip": protocol.RolePlayer, "Bea": protocol.RoleBuilder} {
		s.addAccount(name, role)
		grant, err := s.accounts.Login(t.Context(), account.Credentials{Name: name, Password: password})
		testutil.Must(t, err)
		b := s.stranger()
		b.header.Set("Cookie", "wildbond_builder="+grant.Token)
		visitors[b] = http.StatusForbidden
	}
	for b, status := range visitors {
		for _, r := range admin.Routes() {
			p := b.send(r.Method, r.Address+"?id="+strconv.Itoa(int(target.ID)), "name", "Moss").want(status)
			testutil.Lacks(t, p.source, "Moss")
		}
	}
	s.wantNoDeeds()
}

func TestPostsFromOtherSitesAreRefusedOnEveryRoute(t *testing.T) {
	s := start(t)
	b := s.admin("Ada")
	for _, header := range []http.Header{{"Sec-Fetch-Site": {"cross-site"}}, {"Sec-Fetch-Site": {"same-site"}}, {"Origin": {"http://example.com"}}} {
		b.header = header
		for _, r := range admin.Routes() {
			b.post(r.Address, "name", "Ada").want(http.StatusForbidden)
		}
	}
	s.wantNoDeeds()
}

func TestOneLogInOpensBothSitesUntilTheRoleGoes(t *testing.T) {
	s := start(t)
	ada, b := s.addAccount("Ada", protocol.RoleAdmin), s.stranger()
	b.get("audit?by=Ada").want(http.StatusUnauthorized).submit("form", "name", "Ada", "password", password).want(http.StatusOK, "Audit Log")
	b.get("../").want(http.StatusOK).follow(`a[href="admin/"]`).want(http.StatusOK, "Overview")
	b.get("/admin").want(http.StatusOK, "Overview")
	b.get("/admin/").want(http.StatusOK, "Overview")

	testutil.Must(t, s.accounts.SetRole(t.Context(), ada.ID, protocol.RoleBuilder))
	b.get("").want(http.StatusForbidden, "Ada is not one")
	testutil.Lacks(t, b.get("../").want(http.StatusOK).source, `href="admin/"`)
}

func TestThePagesWorkUnderAProxysPrefix(t *testing.T) {
	s := start(t)
	s.addAccount("Ada", protocol.RoleAdmin)
	proxy := httptest.NewServer(http.StripPrefix("/games/wild", httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: s.Address})))
	defer proxy.Close()
	b := s.stranger()
	b.base = proxy.URL + "/games/wild/builder/admin/"
	p := b.get("../../admin").want(http.StatusUnauthorized).submit("form", "name", "Ada", "password", password).want(http.StatusOK, "Overview")
	for _, absolute := range []string{`href="/`, `src="/`, `action="/`} {
		testutil.Lacks(t, p.source, absolute)
	}
}
