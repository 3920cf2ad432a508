//go:build uitest

package uitest

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestTheGameAndTheBuilderBehindNginxWithTLS(t *testing.T) {
	t.Parallel()
	flags, site := documentedProxy(t)
	world := startServer(t, nil, append(flags, "--pprof")...)
	proxy := startNginx(t, site, world)
	proxy.wantMonitoringHidden(world)

	// Two addresses run into their limits, and everybody else still gets in.
	proxy.wantAddressesLimited()
	_, code, _ := strings.Cut(world.adminLink(), "#")
	ada := proxy.browser().sit(t, "nginx", proxy.url+"#"+code, tinyWindow)
	testutil.Equal(t, ada.register("Ada").Role, protocol.RoleAdmin)
	bea := proxy.desktop().sit(t, "nginx", proxy.url, tinyWindow)
	bea.register("Bea")
	bea.say("Hello through TLS")
	ada.waitForChat("Bea: Hello through TLS")

	pages := builderPages{t, proxy.chromium(t, proxy.url+"builder", window{1280, 800})}
	pages.fill("name", "Ada"+kb.Tab+password+kb.Enter)
	pages.awaitText("Add a creature to catch")
	must(t, pages.do(chromedp.Navigate(proxy.url+"builder/mobs?new")))
	pages.awaitText("New Mob")
	pages.fill("name", "Dusk Lynx")
	pages.fill("art.from", "Grey")
	pages.follow(`[value=load]`, "A fresh copy is next to you")
	for _, p := range []*player{ada, bea} {
		p.waitFor("the new mob", func(s probe.State) bool {
			lynx, _ := find(s, func(e probe.Entity) bool { return e.Appear.Entity == "dusk_lynx" })
			return !lynx.Bounds.IsEmpty()
		})
	}
	ada.shoot("new-mob")
	proxy.wantBuilderUsable("Ada")

	// The host locks Bea's client out, and guesses at her name then run into its limit.
	world.account("another", "password", "Bea", "--password-stdin")
	bea.waitForText("Your password has been changed")
	bea.shoot("password-changed")
	bea.press("Enter")
	bea.fillIn("tab.logIn", "Bea", password)
	guesser := proxy.visitorFrom("127.0.0.3")
	bea.waitFor("the limit on a name", func(s probe.State) bool {
		if s.Cause != protocol.CauseBusy {
			proxy.guessUntilLimited(guesser, func(int) string { return "Bea" })
			bea.press("Enter")
			bea.waitForFrames(10)
		}
		return s.Cause == protocol.CauseBusy
	})
	bea.waitForText("Too many log-in attempts for that name")
	bea.shoot("limited")

	for _, setting := range []string{"--trusted-proxy", "--origin", "--metrics-listen"} {
		testutil.Lacks(t, world.output.String(), setting)
	}
}

func (n *nginx) wantMonitoringHidden(behind *server) {
	v, own := n.visitorFrom("127.0.0.1"), behind.printed(`Metrics are at (\S+)metrics\n`)
	for base, want := range map[string]int{n.url: http.StatusNotFound, n.bareURL: http.StatusNotFound, own: http.StatusOK} {
		for path, want := range map[string]int{"metrics": want, "debug/pprof/": want, "healthz": http.StatusOK} {
			status, _ := v.ask(base+path, "", nil)
			testutil.Equal(n.t, status, want, base+path)
		}
	}
}

func logInForm(name, password string) string {
	return url.Values{"name": {name}, "password": {password}}.Encode()
}

// guessUntilLimited returns how many log-ins were heard. Each claims to come from another address.
func (n *nginx) guessUntilLimited(v visitor, name func(try int) string) int {
	n.t.Helper()
	for try := range 100 {
		claim := http.Header{"X-Forwarded-For": {fmt.Sprint("127.0.1.", try)}}
		if status, _ := v.ask(n.url+"builder/login", logInForm(name(try), "guess"), claim); status == http.StatusTooManyRequests {
			return try
		}
	}
	n.t.Fatal("100 guesses were let through")
	return 0
}

func (n *nginx) wantAddressesLimited() {
	const burst = 30
	for _, from := range []string{"127.0.0.2", "127.0.0.4"} { // each has an allowance of its own
		if heard := n.guessUntilLimited(n.visitorFrom(from), func(try int) string { return fmt.Sprint("Nobody", try) }); heard < burst {
			n.t.Errorf("%s was limited after %d log-ins, want %d", from, heard, burst)
		}
	}
}

// wantBuilderUsable checks what a page does not show: the cookie, and room for a large picture.
func (n *nginx) wantBuilderUsable(name string) {
	v := n.visitorFrom("127.0.0.1")
	_, answer := v.ask(n.url+"builder/login", logInForm(name, password), nil)
	if cookie, err := http.ParseSetCookie(answer.Get("Set-Cookie")); err != nil || !cookie.Secure {
		n.t.Errorf("the builder's cookie is not Secure (%v)", err)
	}
	const pastNginxsDefault = 1<<20 + 1
	if status, _ := v.ask(n.url+"builder/mobs", strings.Repeat("x", pastNginxsDefault), nil); status == http.StatusRequestEntityTooLarge {
		n.t.Error("nginx refuses a large upload")
	}
}
