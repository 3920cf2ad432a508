//go:build uitest

package uitest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
)

// front is a host's proxy. It serves a game under /game/ with a strict content
// policy, and forbids the browser's ordinary cache, so that only the page's own can help.
type front struct {
	*httptest.Server
	// instead, once set, answers in the game's place.
	instead atomic.Pointer[http.HandlerFunc]
	// release is added to the program's address, which is all that a new one changes.
	release atomic.Int32

	mu      sync.Mutex
	fetched []string
	// dead is closed for the sockets to the game that were open at the last kill.
	dead chan struct{}
}

func startFront(t *testing.T, world *server) *front {
	t.Helper()
	f := &front{dead: make(chan struct{})}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: world.address})
	proxy.Transport = &http.Transport{DisableKeepAlives: true, DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		f.mu.Lock()
		defer f.mu.Unlock()
		return mortal{conn, f.dead}, err
	}}
	proxy.ModifyResponse = func(r *http.Response) error {
		r.Header.Set("Cache-Control", "no-store")
		r.Header.Set("Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; media-src 'self' blob:")
		if r.Request.URL.Path != "/" {
			return nil
		}
		text, err := io.ReadAll(r.Body)
		r.Body = io.NopCloser(strings.NewReader(strings.Replace(string(text), `.wasm"`, fmt.Sprintf(`.wasm?%d"`, f.release.Load()), 1)))
		r.Header.Del("Content-Length")
		return err
	}
	f.Server = httptest.NewServer(http.StripPrefix("/game", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if other := f.instead.Load(); other != nil {
			(*other)(w, r)
			return
		}
		f.mu.Lock()
		f.fetched = append(f.fetched, r.URL.Path)
		f.mu.Unlock()
		if r.URL.Path == "/" {
			r.Header.Del("Accept-Encoding")
		}
		proxy.ServeHTTP(w, r)
	})))
	t.Cleanup(f.Close)
	return f
}

func (f *front) home() string { return f.URL + "/game/" }

// count returns how many of the paths fetched since its last call have a part.
func (f *front) count(part string) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	n := strings.Count(strings.Join(f.fetched, " "), part)
	f.fetched = nil
	return n
}

// killSockets leaves those that are open half-open: they carry nothing more, and neither end is told.
func (f *front) killSockets() {
	f.mu.Lock()
	defer f.mu.Unlock()
	close(f.dead)
	f.dead = make(chan struct{})
}

type mortal struct {
	net.Conn
	dead <-chan struct{}
}

func (m mortal) isDead() bool {
	select {
	case <-m.dead:
		return true
	default:
		return false
	}
}

func (m mortal) Read(p []byte) (n int, err error) {
	for n, err = m.Conn.Read(p); err == nil && m.isDead(); {
		n, err = m.Conn.Read(p)
	}
	return n, err
}

func (m mortal) Write(p []byte) (int, error) {
	if m.isDead() {
		return len(p), nil
	}
	return m.Conn.Write(p)
}

// await waits until a script, which may await, yields a text. A page that is loading yields nothing.
func (b *chromium) await(t *testing.T, script, want string) {
	t.Helper()
	var got string
	var err error
	if !eventually(func() bool {
		got, err = run(b, chromedp.Evaluate[string]("(async () => String("+script+"))()", chromedp.EvalAwaitPromise))
		return got == want
	}) {
		t.Fatalf("%s is %q (%v), want %q", script, got, err, want)
	}
}

// prepare has a script run before those of each page from now on.
func (b *chromium) prepare(script string) error {
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	return err
}

func TestThePageInstallsStartsFromItsCacheAndFollowsTheServer(t *testing.T) {
	t.Parallel()
	world := startServer(t, map[string]string{"world.yaml": "name: Emberfall\n"})
	site := startFront(t, world)
	_, adminCode, _ := strings.Cut(world.adminLink(), "#")
	p := handheld.sit(t, "page", site.home()+"#"+adminCode, phoneUpright)
	tab := p.screen().chromium
	const (
		workers = `(await navigator.serviceWorker.getRegistrations()).filter(r => r.active?.state === "activated").length`
		kept    = `(await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url.replace(/.*\/|\.[0-9a-f]{16}/g, "")).sort()`
	)
	tab.await(t, workers, "1")
	testutil.Equal(t, site.count(".wasm"), 1, "downloads of the program")

	app, err := chromedp.Call(tab.ctx, page.GetAppManifest, page.GetAppManifestParams{})
	must(t, err)
	testutil.Equal(t, []string{app.Manifest.Name, app.Manifest.StartURL, app.Manifest.Scope}, []string{"Emberfall", site.home(), site.home()})
	tab.await(t, `(await createImageBitmap(await (await fetch("`+app.Manifest.Icons[0].URL+`")).blob())).width`, "192")
	var verdict struct{ InstallabilityErrors []struct{ ErrorID string } }
	answer, err := chromedp.Call(tab.ctx, page.GetInstallabilityErrors, struct{}{})
	must(t, err)
	doc, err := json.Marshal(answer)
	must(t, errors.Join(err, json.Unmarshal(doc, &verdict)))
	for _, obstacle := range verdict.InstallabilityErrors {
		testutil.Equal(t, obstacle.ErrorID, "in-incognito") // as every test's profile is
	}

	tab.await(t, `(await fetch("builder/")).status`, "401")
	must(t, tab.reopen())
	p.waitForControl("submit")
	testutil.Equal(t, site.count("/static/"), 0, "files fetched again")

	for _, down := range []http.HandlerFunc{
		func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) },
		func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "Bad Gateway", http.StatusBadGateway) },
	} {
		site.instead.Store(&down)
		must(t, tab.reopen())
		tab.await(t, `document.querySelector("h1").innerText + ": " + document.querySelector(".problem[role=status]").innerText`,
			"Emberfall: The game's server cannot be reached. Check your connection, or try again later.")
	}
	p.capture("unreachable")

	site.instead.Store(nil)
	site.release.Add(1)
	tab.await(t, `dispatchEvent(new Event("online"))`, "true")
	p.waitForControl("submit")
	tab.await(t, kept, ",loader.js,logo.svg,page.css,wasm_exec.js,wildbond.wasm?1")

	site.instead.Store(new(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html><title>Older</title>") })))
	must(t, tab.reopen())
	tab.await(t, `[document.title, `+workers+`, (await caches.keys()).length]`, "Older,0,0")
}

// leave hides the page. Freezing it, as a phone does, also closes its sockets.
func (b *chromium) leave(freeze bool) (err error) {
	if freeze {
		_, err = chromedp.Call(b.ctx, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "frozen"})
	}
	_, focusErr := chromedp.Call(b.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: false})
	return errors.Join(err, focusErr)
}

func (b *chromium) comeBack() error {
	_, err := chromedp.Call(b.ctx, page.SetWebLifecycleState, page.SetWebLifecycleStateParams{State: "active"})
	_, focusErr := chromedp.Call(b.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return errors.Join(err, focusErr)
}

// watchSound keeps the page's AudioContext as speaker, and the states that it has had in heard.
const watchSound = `window.heard = []; window.AudioContext = class extends AudioContext {
	constructor() { super(); window.speaker = this; this.addEventListener("statechange", () => heard.push(this.state)); }
}`

func TestPlayAndSoundResumeAfterTheBackground(t *testing.T) {
	t.Parallel()
	site := startFront(t, startServer(t, nil))
	p := &player{t: t, label: "touch-background", device: handheld.open(t, "about:blank", phoneSideways)}
	tab := p.screen().chromium
	must(t, errors.Join(tab.prepare(watchSound), tab.do(chromedp.Navigate(site.home()))))
	p.touch("name")
	tab.await(t, "speaker.state", "running")
	p.registerByTouch("Ash")
	tunes := p.waitFor("music", func(s probe.State) bool { return len(s.Tunes) > 0 }).Tunes

	for _, freeze := range []bool{true, false} {
		// A key is still down when the page goes away, and its release is never seen.
		walk := keymap.Chord{Key: "D"}
		must(t, tab.key(walk, true))
		before := p.waitFor("a walk", func(s probe.State) bool { return !s.You.Velocity.IsZero() })
		site.count("")
		site.killSockets()
		must(t, tab.leave(freeze))
		tab.await(t, "document.hidden", "true")
		if !freeze {
			tab.await(t, "speaker.state", "suspended")
		}
		must(t, tab.comeBack())
		returned := p.state()
		p.waitFor("play on a new socket", func(s probe.State) bool {
			site.mu.Lock()
			defer site.mu.Unlock()
			return slices.Contains(site.fetched, "/ws") && s.Phase == replica.Playing && s.Frame > returned.Frame
		})
		back := p.waitFor("Ash standing", func(s probe.State) bool {
			return s.Phase == replica.Playing && s.You.ID != 0 && s.You.Velocity.IsZero()
		})
		tab.await(t, "heard.slice(-2)", "suspended,running")
		testutil.Equal(t, back.Tunes, tunes)
		took, frames := back.Time.Sub(returned.Time), back.Frame-returned.Frame
		t.Logf("frozen %t: play resumed in %v and %d frames, %.1f blocks on", freeze, took, frames, back.You.Pos.DistanceTo(before.You.Pos))
		// A machine that draws under ten frames a second is too busy to be timed.
		if took > 3*time.Second && took/time.Duration(frames) < 100*time.Millisecond {
			t.Errorf("play resumed only after %v", took)
		}
	}

	// The system takes the sound away, as for a call.
	tab.await(t, "(heard.length = 0, await speaker.suspend())", "undefined")
	tab.await(t, "speaker.state", "running")

	lost := time.Now()
	tab.await(t, `(document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(), window.old = true)`, "true")
	tab.await(t, "window.old", "undefined")
	p.waitForWorld()
	t.Logf("play resumed %v after the loss of the graphics", time.Since(lost))
}

func TestSavingTheBatteryHoldsTheFrameRateAndLosesNoTap(t *testing.T) {
	t.Parallel()
	p := &player{t: t, label: "touch-battery", device: handheld.open(t, "about:blank", phoneSideways)}
	tab := p.screen().chromium
	must(t, tab.prepare(`localStorage.setItem("wildbond.prefs", '{"version": 1, "savesBattery": true}')`))
	must(t, tab.do(chromedp.Navigate(startServer(t, nil).url())))
	p.touch("password") // the finger is down for less than a frame
	p.waitForFocus("password")
	first := p.state()
	last := p.waitFor("a second of frames", func(s probe.State) bool { return s.Frame >= first.Frame+30 })
	rate := float64(last.Frame-first.Frame) / last.Shows.Sub(first.Shows).Seconds()
	if t.Logf("%.1f frames a second", rate); rate > 32 {
		t.Error("that is more than 30")
	}
}
