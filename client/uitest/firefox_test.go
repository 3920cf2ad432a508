//go:build uitest

package uitest

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"
	"golang.org/x/net/websocket"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
)

func TestAFirstPetInFirefox(t *testing.T) {
	t.Parallel()
	p := platform{"firefox", openFirefox}.sit(t, "hero", startServer(t, sureTaming).url(), window{1024, 768})
	p.register("Ash")
	p.click("hint.close")
	p.woundAGoat()
	p.click("target.tame")
	p.click("tamingPrompt.confirm")
	p.waitForPet()
	p.press("F")
	from := p.waitFor("the goat in the air beside Ash", goatFliesWithAsh).You.Pos
	p.holdUntil("A", "some way flown", func(s probe.State) bool { return s.You.Pos.X < from.X-1 })
	p.waitFor("the goat keeping up", goatFliesWithAsh)
	p.shoot("flying")
}

// firefoxSettings allow WebGL without a graphics card, and keep Firefox off the
// network: its own services are off, and it looks up no names.
const firefoxSettings = `
user_pref("webgl.force-enabled", true);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.prefetch-next", false);
user_pref("app.normandy.enabled", false);
user_pref("app.update.disabledForTesting", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.downloads.enabled", false);
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("browser.search.update", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("browser.topsites.contile.enabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.getAddons.cache.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("signon.rememberSignons", false);
user_pref("toolkit.telemetry.server", "");
`

// firefox is a real window that gets keys and clicks from its X server. WebDriver BiDi reads its page.
type firefox struct {
	*xWindow
	socket *websocket.Conn
	calls  int
	tab    string
}

func openFirefox(t *testing.T, url string, size window) driver {
	t.Helper()
	f := &firefox{xWindow: startXvfb(t, size)}
	f.url = url
	profile := t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	const origin = "http://127.0.0.1"
	cmd := exec.Command(firefoxPath, "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--remote-allow-origins", origin, "about:blank")
	// Without the first of these, Firefox takes no other address for its remote settings.
	cmd.Env = append([]string{"MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_CRASHREPORTER_DISABLE=1"}, f.env...)
	f.client = start(t, cmd)

	var err error
	f.socket, err = websocket.Dial(f.client.printed(`BiDi listening on (ws://\S+)\n`)+"/session", "", origin)
	must(t, err)
	t.Cleanup(func() {
		_, _ = f.call("browser.close", `{}`) // if this fails, a signal follows
		f.socket.Close()
		eventually(f.client.ended)
	})
	_, err = f.call("session.new", `{"capabilities": {}}`)
	must(t, err)
	tree, err := f.call("browsingContext.getTree", `{}`)
	must(t, err)
	f.tab = tree.Contexts[0].Context

	f.id, err = f.xdotool("search", "--sync", "--onlyvisible", "--limit", "1", "--name", "Mozilla Firefox")
	must(t, err)
	// There is no window manager to do these.
	must(t, f.send("windowmove", f.id, "0", "0", "windowsize", f.id, strconv.Itoa(size.width), strconv.Itoa(size.height), "windowfocus", f.id))
	must(t, f.reopen())
	return f
}

// bidiResult has the fields of the few results that are read.
type bidiResult struct {
	Contexts         []struct{ Context string }
	Result           struct{ Value string }
	ExceptionDetails struct{ Text string }
}

// call takes its parameters as JSON. Nothing is subscribed to, so the next message is the answer.
func (f *firefox) call(method, params string) (bidiResult, error) {
	f.calls++
	var answer struct {
		Message string
		Result  bidiResult
	}
	err := f.socket.SetDeadline(time.Now().Add(patience))
	if err == nil {
		err = websocket.Message.Send(f.socket, fmt.Sprintf(`{"id": %d, "method": %q, "params": %s}`, f.calls, method, params))
	}
	if err == nil {
		err = websocket.JSON.Receive(f.socket, &answer)
	}
	if problem := answer.Message + answer.Result.ExceptionDetails.Text; problem != "" {
		err = errors.New(method + ": " + problem)
	}
	return answer.Result, err
}

// evaluate returns the string that an expression gives in the page.
func (f *firefox) evaluate(expression string) ([]byte, error) {
	result, err := f.call("script.evaluate", fmt.Sprintf(`{"expression": %q, "target": {"context": %q}, "awaitPromise": false}`, expression, f.tab))
	return []byte(result.Result.Value), err
}

func (f *firefox) probe() ([]byte, error) { return f.evaluate(`window.wildbondProbe?.() ?? ""`) }

func (f *firefox) reopen() error {
	_, err := f.call("browsingContext.navigate", fmt.Sprintf(`{"context": %q, "url": %q, "wait": "complete"}`, f.tab, f.url))
	return err
}

func (f *firefox) tap(chord keymap.Chord) error { return f.send("key", keysym(chord)) }

func (f *firefox) typeText(text string) error { return f.send("type", "--", text) }

func (f *firefox) click(at gmath.Vec, button mouseButton) error {
	var page struct{ X, Y float64 }
	doc, err := f.evaluate("JSON.stringify({X: mozInnerScreenX, Y: mozInnerScreenY})")
	if err = errors.Join(err, json.Unmarshal(doc, &page)); err != nil {
		return err
	}
	number := map[mouseButton]int{leftButton: 1, rightButton: 3}[button]
	return f.send(strings.Fields(fmt.Sprintf("mousemove %.0f %.0f click %d", page.X+at.X, page.Y+at.Y, number))...)
}
