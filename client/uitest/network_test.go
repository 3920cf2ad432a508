//go:build uitest

package uitest

import (
	"encoding/json"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/prefs"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/protocol"
)

// cable is a proxy on loopback that can stop passing bytes and leave its sockets open.
type cable struct {
	address string

	mu      sync.Mutex
	changed sync.Cond
	silent  bool
	sockets []net.Conn
}

func newCable(t *testing.T, target string) *cable {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	c := &cable{address: listener.Addr().String()}
	c.changed.L = &c.mu
	t.Cleanup(func() {
		listener.Close()
		c.hangUp()
		c.setSilent(false)
	})
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := net.Dial("tcp", target)
			if err != nil {
				client.Close()
				continue
			}
			c.mu.Lock()
			c.sockets = append(c.sockets, client, server)
			c.mu.Unlock()
			go c.pass(server, client)
			go c.pass(client, server)
		}
	}()
	return c
}

func (c *cable) pass(to io.WriteCloser, from io.Reader) {
	defer to.Close()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		c.mu.Lock()
		for c.silent {
			c.changed.Wait()
		}
		c.mu.Unlock()
		if _, writeErr := to.Write(buffer[:n]); err != nil || writeErr != nil {
			return
		}
	}
}

func (c *cable) setSilent(silent bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.silent = silent
	c.changed.Broadcast()
}

// hangUp closes the sockets, and so loses what has not been passed on.
func (c *cable) hangUp() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, socket := range c.sockets {
		socket.Close()
	}
	c.sockets = nil
}

const waitingBanner = "Waiting for the server…"

func TestASilentNetworkCut(t *testing.T) {
	for _, on := range []platform{browser, desktop} {
		t.Run(on.name, func(t *testing.T) {
			world := startServer(t, nil)
			line := newCable(t, world.address)
			p := on.sit(t, "cut", "http://"+line.address+"/", smallWindow)
			start := p.register("Ash").You.Pos

			line.setSilent(true)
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

			line.setSilent(false)
			p.waitFor("the banner gone", func(s probe.State) bool { return !slices.Contains(s.Texts, waitingBanner) })
			p.press("Enter")
			p.waitForFocus("chat.input")
			p.press("ArrowUp")
			p.press("Enter")
			p.waitForChat("Ash: anybody?")

			// This line leaves before the cut is noticed, unless the machine is very slow.
			p.press("Enter")
			p.waitForFocus("chat.input")
			p.typeText("last words")
			line.setSilent(true)
			p.press("Enter")
			p.waitForText(waitingBanner)
			line.hangUp()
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
			if p.rememberedToken() != "" {
				t.Error("the device still has the token")
			}
			// The desktop client is closed before it can tell the server, and does so when it next runs.
			world.stop()
			line.hangUp()
			line.setSilent(false)
			if on.name == desktop.name {
				must(t, p.device.reopen())
				p.waitForText("has yet to confirm")
			}
			world.start()
			if !eventually(func() bool { return len(p.storedPrefs().Logouts) == 0 }) {
				t.Fatal("the log-out was never confirmed")
			}
			if cause := resume(t, world.url(), token).Cause; cause != protocol.CauseBadToken {
				t.Errorf("resuming after the log-out gives the cause %q", cause)
			}
		})
	}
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
