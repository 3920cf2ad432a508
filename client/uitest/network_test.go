//go:build uitest

package uitest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

const waitingBanner = "Waiting for the server…"

func TestASilentNetworkCut(t *testing.T) {
	onBoth(t, func(t *testing.T, on platform) {
		world := startServer(t, nil)
		line := testutil.NewProxy(t, world.address, 0)
		p := on.sit(t, "cut", "http://"+line.Address+"/", smallWindow)
		start := p.register("Ash").You.Pos

		line.Silent.Store(true)
		cut := p.state()
		must(t, p.device.key(keymap.Chord{Key: "D"}, true))
		noticed := p.waitFor("the banner", func(s probe.State) bool { return slices.Contains(s.Texts, waitingBanner) })
		took, frames := noticed.Time.Sub(cut.Time), noticed.Frame-cut.Frame
		t.Logf("the banner took %v and %d frames", took, frames)
		// A machine that draws under ten frames a second is too busy to be timed.
		if took > 3*time.Second && took/time.Duration(frames) < 100*time.Millisecond {
			t.Errorf("the banner took %v", took)
		}
		p.waitForFrames(5)
		if at := p.state().You.Pos; at.DistanceTo(noticed.You.Pos) > 0.01 || at.DistanceTo(start) > 6 {
			t.Errorf("the walk from %v went on by %v to %v", start, noticed.You.Pos, at)
		}
		must(t, p.device.key(keymap.Chord{Key: "D"}, false))
		p.say("anybody?")
		p.waitForChat("Not sent, as there is no connection: anybody?")
		p.press("T")
		p.waitForText("Not done")
		p.shoot("1-waiting")

		line.Silent.Store(false)
		p.waitFor("the banner gone", func(s probe.State) bool { return !slices.Contains(s.Texts, waitingBanner) })
		p.openChat()
		p.press("ArrowUp")
		p.press("Enter")
		p.waitForChat("Ash: anybody?")

		// This line leaves before the cut is noticed, unless the machine is very slow.
		p.openChat()
		p.typeText("last words")
		line.Silent.Store(true)
		p.press("Enter")
		p.waitForText(waitingBanner)
		line.Lead(world.address)
		p.waitForText("Reconnecting…")
		p.waitForChat(": last words")
		p.say("hello?")
		p.waitForChat("Not sent, as there is no connection: hello?")
		p.shoot("2-reconnecting")

		token := p.rememberedToken()
		p.press("Escape")
		p.click("menu.logOut")
		p.waitForText("has yet to confirm")
		p.shoot("3-logged-out")
		testutil.Equal(t, p.rememberedToken(), "")
		// The desktop client is closed before it can tell the server, and does so when it next runs.
		world.stop()
		line.Lead(world.address)
		line.Silent.Store(false)
		if on.name == desktop.name {
			must(t, p.device.reopen())
			p.waitForText("has yet to confirm")
		}
		world.start()
		if !eventually(func() bool { return len(p.storedPrefs().Logouts) == 0 }) {
			t.Fatal("the log-out was never confirmed")
		}
		testutil.Equal(t, resume(t, world.url(), token).Cause, protocol.CauseBadToken)
	})
}

// resume returns how a log-in with a token turns out.
func resume(t *testing.T, url, token string) replica.Session {
	address, err := replica.ParseAddress(url)
	must(t, err)
	client := replica.Connect(address, replica.Credentials{Token: token})
	defer client.Close()
	eventually(func() bool { return client.Session().Phase != replica.Connecting })
	return client.Session()
}

func (p *player) rememberedToken() string {
	stored := p.storedPrefs()
	return stored.Logins[stored.Server].Token
}

func (p *player) storedPrefs() (stored prefs.Prefs) {
	p.t.Helper()
	var doc []byte
	var err error
	switch device := p.device.(type) {
	case *xWindow:
		doc, err = os.ReadFile(filepath.Join(device.dir, ".config", "wildbond", "prefs.json"))
	case *chromium:
		var text string
		text, err = run(device, chromedp.Evaluate[string](`localStorage.getItem("wildbond.prefs")`))
		doc = []byte(text)
	}
	must(p.t, err)
	must(p.t, json.Unmarshal(doc, &stored))
	return stored
}
