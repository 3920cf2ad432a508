package app_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/app"
	"github.com/wildbond/wildbond/shared/protocol"
)

func (s *server) awaitPage(path string, status int, pattern string) {
	s.t.Helper()
	wanted := regexp.MustCompile(pattern)
	for end := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		got := s.get(path, "identity")
		if got.status == status && wanted.MatchString(got.body) {
			return
		} else if time.Now().After(end) {
			s.t.Fatalf("/%s never gave %d and %q, but %d:\n%s", path, status, pattern, got.status, got.body)
		}
	}
}

func TestHealthFailsWhileTicksOrSavesAreStalled(t *testing.T) {
	gate := make(chan struct{})
	release := sync.OnceFunc(func() { close(gate) })
	defer release()
	s := start(t, onLine("hang", func() { <-gate }), func(c *app.Config) { c.Limits.Stall = 300 * time.Millisecond })
	ash := s.join(registration("Ash"))

	ash.send(&protocol.Say{Text: "hang"})
	s.awaitPage("healthz", http.StatusServiceUnavailable, "the map "+string(ash.on)+" has not ticked")
	release()
	s.awaitPage("healthz", http.StatusOK, "ok")

	resume := s.disk.stall(t)
	ash.conn.Abort()
	s.awaitPage("healthz", http.StatusServiceUnavailable, "saves have waited")
	resume()
	s.awaitPage("healthz", http.StatusOK, "ok")
	s.awaitPage("metrics", http.StatusOK, `wildbond_save_delay_seconds_count [1-9]`)
}

func TestMetricsFollowTheGameAndStayOnThisMachine(t *testing.T) {
	t.Parallel()
	s := start(t, func(c *app.Config) { c.Pprof = true })
	ada := s.joinAsAdmin("Ada")
	ada.say("/reload")
	must(t, os.WriteFile(filepath.Join(s.config.Data, "resources", "world.yaml"), []byte("bogus: x\n"), 0o600))
	here := `\{map="` + string(ada.on) + `"\}`
	for _, series := range []string{
		"players" + here, "mobs" + here, "tick_seconds_count" + here, "received_bytes_total", "sent_bytes_total",
		`reloads_total\{result="ok"\}`, `reloads_total\{result="failed"\}`,
	} {
		s.awaitPage("metrics", http.StatusOK, "wildbond_"+series+" [1-9]")
	}
	s.awaitPage("debug/pprof/goroutine?debug=1", http.StatusOK, "goroutine profile")

	outside := s.through("192.0.2.1")
	outside.awaitPage("metrics", http.StatusForbidden, "own machine")
	outside.awaitPage("debug/pprof/", http.StatusForbidden, "own machine")
	s.awaitLog("--trusted-proxy 127.0.0.1")

	public := start(t, func(c *app.Config) { c.PublicMetrics = true })
	public.through("192.0.2.1").awaitPage("metrics", http.StatusOK, `wildbond_queue_drops_total\{queue="views"\} 0`)
	public.awaitPage("debug/pprof/", http.StatusNotFound, "")
}

func at(t *testing.T, address string) *server {
	parsed, err := url.Parse(address)
	must(t, err)
	return &server{t: t, Server: &app.Server{Address: parsed.Host, URL: "http://" + parsed.Host + "/"}}
}

func TestMetricsWithAnAddressOfTheirOwnAreServedNowhereElse(t *testing.T) {
	t.Parallel()
	for _, public := range []bool{false, true} {
		s := start(t, func(c *app.Config) { c.MetricsListen, c.Pprof, c.PublicMetrics = "127.0.0.1:0", true, public })
		game, own := s.behind(nil), at(t, s.MetricsURL)
		for path, text := range map[string]string{"metrics": "wildbond_players", "debug/pprof/": "goroutine"} {
			game.awaitPage(path, http.StatusNotFound, "")
			own.awaitPage(path, http.StatusOK, text)
		}
		game.awaitPage("healthz", http.StatusOK, "ok")
		own.awaitPage("healthz", http.StatusOK, "ok")
		own.awaitPage("builder/", http.StatusNotFound, "")

		outside := own.through("192.0.2.1")
		outside.awaitPage("metrics", map[bool]int{false: http.StatusForbidden, true: http.StatusOK}[public], "")
		outside.awaitPage("debug/pprof/", http.StatusForbidden, "own machine")
	}
}

func TestNoSecretReachesTheLog(t *testing.T) {
	t.Parallel()
	const first, second, wrong, whisper = "first-secret", "second-secret", "wrong-secret", "/w Ada whispered-secret"
	s := start(t, onLine("/say "+whisper, func() { panic("injected") }))
	m := registration("Ada")
	m.Password, m.AdminCode = first, s.AdminCode
	ada := s.join(m)
	s.greeted(&protocol.Login{Name: "Ada", Password: wrong, AdminCode: s.AdminCode}).wantRefused(protocol.CauseWrongPassword)
	s.greeted(&protocol.Resume{Token: wrong}).wantRefused(protocol.CauseBadToken)
	s.builderLogIn("Ada", wrong)
	_, header := s.builderLogIn("Ada", first)
	cookie, err := http.ParseSetCookie(header)
	must(t, err)
	s.builderStatus(header)
	ada.send(&protocol.ChangePassword{Old: first, New: second})
	renewed := await[*protocol.PasswordChanged](ada).Token
	ada.send(&protocol.Say{Text: whisper}, &protocol.Say{Text: "/say " + whisper})
	ada.wantGoodbye(protocol.CauseServerError)

	_, err = s.database().Exec(`DROP TABLE tokens`)
	must(t, err)
	s.greeted(&protocol.Resume{Token: renewed}).wantRefused(protocol.CauseServerError)
	s.greeted(&protocol.Login{Name: "Ada", Password: second}).wantRefused(protocol.CauseServerError)
	s.builderLogIn("Ada", second)
	must(t, s.Stop())

	log := s.log.String()
	wantText(t, log, "player joined", "password changed", "panicked", "a log-in failed", "a builder page failed")
	for _, secret := range []string{"-secret", "$argon2id", s.AdminCode, ada.welcome.Token, renewed, cookie.Value} {
		testutil.Lacks(t, log, secret)
	}
}
