package app_test

import (
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/server/internal/certs/certstest"
)

func certifiedBy(a *certstest.Authority) func(*app.Config) {
	return func(c *app.Config) { c.ACME, c.HTTPListen = a.Config, "127.0.0.1:0" }
}

// visit follows redirects from the server's plain address, and returns where it ended and what was there.
func (s *server) visit(a *certstest.Authority, path string) (url, body string) {
	s.t.Helper()
	response, err := (&http.Client{Transport: a.Transport()}).Get("http://" + s.HTTPAddress + path)
	must(s.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(s.t, err)
	return response.Request.URL.String(), string(text)
}

func TestACertificateIsHadWithoutPort80AndKeptOverARestart(t *testing.T) {
	t.Parallel()
	a := certstest.New(t, time.Hour)
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	s := start(t, certifiedBy(a), func(c *app.Config) { c.HTTPListen = taken.Addr().String() })
	a.Port443.Lead(s.Address)
	first := a.Served(t, s.Address, nil)
	wantText(t, s.log.String(), "without plain HTTP", "already in use", "accepts the authority's terms", "terms=data:")

	must(t, s.Stop())
	s.run()
	testutil.Equal(t, a.Served(t, s.Address, nil).Equal(first), true)
	must(t, s.Stop())
	testutil.Equal(t, a.Orders.Load(), 1)
	testutil.Lacks(t, s.log.String(), "PRIVATE KEY")

	files, err := filepath.Glob(filepath.Join(s.config.Data, "certificates", "*"))
	must(t, err)
	testutil.Equal(t, len(files), 1)
	if info, err := os.Stat(files[0]); err != nil || runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("the keys are in %v (%v)", info, err)
	}
	testutil.WriteFile(t, files[0], `{"pair": "cut sh`)
	s.run()
	a.Port443.Lead(s.Address)
	a.Served(t, s.Address, first)
	wantText(t, s.log.String(), "is damaged")
}

func TestACertificateIsRenewedEvenIfTheFirstTryFails(t *testing.T) {
	t.Parallel()
	a := certstest.New(t, 4*time.Second)
	s := start(t, certifiedBy(a), func(c *app.Config) { c.ACME.Email = "host@wildbond.test" })
	a.Port443.Lead(s.Address)
	a.Port80.Lead(s.HTTPAddress)
	first := a.Served(t, s.Address, nil)
	a.NoDNS.Store(true)
	s.awaitLog("DNS has no address")
	a.NoDNS.Store(false)
	if renewed := a.Served(t, s.Address, first); !renewed.NotAfter.After(first.NotAfter) {
		t.Errorf("the new certificate ends at %v, and the old at %v", renewed.NotAfter, first.NotAfter)
	}
	testutil.Lacks(t, s.log.String(), "did not take")
}

func TestEachFailureToGetACertificateIsExplainedUntilPort80Works(t *testing.T) {
	t.Parallel()
	a := certstest.New(t, time.Hour)
	a.NoDNS.Store(true)
	a.Port443.Lead("")
	a.Port80.Lead("")
	s := start(t, certifiedBy(a))
	s.awaitLog("DNS has no address for " + certstest.Domain)
	_, body := s.visit(a, "/")
	wantText(t, body, "waiting for its certificate")

	a.NoDNS.Store(false)
	s.awaitLog("let port 443 or 80 through")
	a.Port80.Lead(s.HTTPAddress)
	a.Served(t, s.Address, nil)
	url, body := s.visit(a, "/healthz?a=b")
	testutil.Equal(t, url, s.URL+"healthz?a=b")
	wantText(t, body, "ok")
	_, body = s.visit(a, "/.well-known/acme-challenge/guess")
	wantText(t, body, "not found")
}

func TestARestartAsksAgainAtOnceButNotPastARateLimit(t *testing.T) {
	t.Parallel()
	a := certstest.New(t, time.Hour)
	a.Limited.Store(true)
	s := start(t, certifiedBy(a), func(c *app.Config) { c.ACME.Root, c.ACME.Retry = "", 5*time.Second })
	s.awaitLog("with --acme-root")
	must(t, s.Stop())

	s.config.ACME = a.Config
	s.run()
	s.awaitLog("rate limit has been reached")
	must(t, s.Stop())
	s.run()
	time.Sleep(a.Config.Retry) // in which nothing must happen
	wantText(t, s.log.String(), `failed" domain=`+certstest.Domain+` problem="the authority's rate limit`)
	testutil.Equal(t, a.Orders.Load(), 1)
}
