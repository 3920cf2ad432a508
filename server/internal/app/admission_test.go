package app_test

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/peer"
	"github.com/wildbond/wildbond/shared/protocol"
)

// behind returns the server as it is seen through a proxy that speaks HTTP/1.1 and adds only the given headers.
func (s *server) behind(added http.Header) *server {
	proxy := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(&url.URL{Scheme: "http", Host: s.Address})
		maps.Copy(r.Out.Header, added)
	}})
	s.t.Cleanup(proxy.Close)
	return at(s.t, proxy.URL)
}

// through is behind a proxy that says its clients are at an address.
func (s *server) through(client string) *server {
	return s.behind(http.Header{"X-Forwarded-For": {"198.51.100.1, " + client}, "X-Forwarded-Proto": {"https"}})
}

// builderLogIn posts the builder's form, and returns the status and the cookie that it sets.
func (s *server) builderLogIn(name, password string) (status int, cookie string) {
	s.t.Helper()
	form := url.Values{"name": {name}, "password": {password}}
	got := s.request(http.MethodPost, "builder/login", form.Encode(), "Content-Type", "application/x-www-form-urlencoded")
	return got.status, got.header.Get("Set-Cookie")
}

func TestLimitsGoByTheAddressThatATrustedProxyGives(t *testing.T) {
	s := start(t, func(c *app.Config) { c.Proxies = peer.Proxies{peer.Proxy(netip.MustParsePrefix("127.0.0.1/32"))} })
	s.joinAsAdmin("Ada")
	guesser, neighbour := s.through("192.0.2.1"), s.through("192.0.2.2")
	for _, from := range []*server{guesser, s} {
		c, tries := from.greeted(), 0
		for cause := protocol.CauseBadToken; cause != protocol.CauseBusy; tries++ {
			if tries == 100 {
				t.Fatal("100 guesses were let through")
			}
			c.send(&protocol.Resume{Token: "guess"})
			cause = await[*protocol.Refused](c).Cause
		}
	}
	// One attempt comes back every 2 s.
	limited := false
	for _, name := range []string{"Ann", "Ben", "Cal", "Dee", "Eve"} {
		status, _ := guesser.builderLogIn(name, "guess")
		limited = limited || status == http.StatusTooManyRequests
	}
	if !limited {
		t.Error("the builder's log-in does not share the limit")
	}
	_, cookie := neighbour.builderLogIn("Ada", "pw")
	wantText(t, cookie, "Secure")
	neighbour.join(login("Ada"))
	s.awaitLog("from=192.0.2.2")
}

func TestAFullServerStillTakesAdminsAndThoseWhoHaveAPlace(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) { c.MaxPlayers = 1 })
	logOut(s.join(registration("Bea")))
	s.join(registration("Ash"))
	s.greeted(login("Bea")).wantRefused(protocol.CauseBusy, "full")
	s.greeted(registration("Cal")).wantRefused(protocol.CauseBusy, "full")
	s.join(login("Ash"))
	s.joinAsAdmin("Cal")
}

func logOut(c *client) {
	c.t.Helper()
	c.send(&protocol.Logout{})
	c.wantGoodbye(protocol.CauseLoggedOut)
}

func TestClosedRegistrationAdmitsOnlyTheFirstAdmin(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) { c.RegistrationClosed = true })
	s.greeted(registration("Ash")).wantRefused(protocol.CauseInvalid, "closed")
	s.joinAsAdmin("Ada")
	late := registration("Ash")
	late.AdminCode = s.AdminCode
	s.greeted(late).wantRefused(protocol.CauseInvalid, "admin link")
}

func TestARenewedCertificateIsServedOnceItIsWhole(t *testing.T) {
	t.Parallel()
	certFile, keyFile := filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	old, renewed := testutil.NewCertificate(t), testutil.NewCertificate(t)
	testutil.WriteFile(t, certFile, old.CertPEM)
	testutil.WriteFile(t, keyFile, old.KeyPEM)
	must(t, os.Chtimes(certFile, time.Time{}, time.Now().Add(-time.Hour)))
	s := start(t, func(c *app.Config) { c.TLSCert, c.TLSKey = certFile, keyFile })
	wantServed := func(c testutil.Certificate) {
		t.Helper()
		response, err := (&http.Client{Transport: c.Transport()}).Get(s.URL + "healthz")
		must(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		must(t, err)
		wantText(t, string(body), "ok")
	}
	wantServed(old)

	testutil.WriteFile(t, certFile, renewed.CertPEM)
	wantServed(old)
	s.awaitLog("the old one stays in use")
	testutil.WriteFile(t, keyFile, renewed.KeyPEM)
	wantServed(renewed)
}
