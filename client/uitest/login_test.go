//go:build uitest

package uitest

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestLoggingInAndOut(t *testing.T) {
	for _, on := range []platform{browser, desktop} {
		t.Run(on.name, func(t *testing.T) {
			world := startServer(t, nil)
			world.addAccount("Ash")
			p := on.sit(t, "login", world.url(), smallWindow)

			p.fillIn("tab.new", "ash", password)
			p.press("Enter")
			p.waitForText("Choose a class first")
			p.waitForFocus("class.warrior")
			p.shoot("no-class")
			p.press("ArrowLeft")
			p.waitForText("Heals")
			p.press("Enter")
			p.waitForRefusal(protocol.CauseNameTaken, "taken")
			p.shoot("name-taken")

			p.fillIn("tab.logIn", "Ash", "not it")
			p.press("Enter")
			p.waitForRefusal(protocol.CauseWrongPassword, "Wrong password")

			p.waitForFocus("password")
			p.typeText(password)
			p.press("Enter")
			p.waitForText("Choose a class")
			p.waitForFocus("class.cleric")
			p.press("ArrowRight")
			p.press("ArrowRight")
			p.waitForFocus("class.assassin")
			p.press("Enter")
			if class := p.waitForWorld().You.Class; class != formula.Assassin {
				t.Errorf("Ash is a %s, want an assassin", class)
			}

			must(t, p.device.reopen())
			p.waitForWorld()

			p.press("Escape")
			p.waitForControl("menu.logOut")
			p.shoot("menu")
			p.click("menu.logOut")
			p.waitForFocus("password")
			p.press("Enter")
			p.waitForText("Type a password")

			world.stop()
			p.typeText(password)
			p.press("Enter")
			p.waitForRefusal(replica.CauseUnreachable, world.address)
			p.shoot("unreachable")
		})
	}
}

func (p *player) waitForRefusal(cause protocol.Cause, words string) {
	p.t.Helper()
	p.waitFor("a refusal for "+string(cause), func(s probe.State) bool { return s.Screen == probe.LogIn && s.Cause == cause })
	p.waitForText(words)
}

func TestTheAdminLinkAndASecondLogIn(t *testing.T) {
	world := startServer(t, nil)
	first := browser.sit(t, "admin", world.adminLink(), tinyWindow)
	if role := first.register("Ash").Role; role != protocol.RoleAdmin {
		t.Errorf("the admin link gave the role %q", role)
	}

	second := desktop.sit(t, "second", world.url(), tinyWindow)
	second.fillIn("tab.logIn", "Ash", password)
	second.press("Enter")
	second.waitForWorld()
	first.waitFor("the session end", func(s probe.State) bool { return s.Screen == probe.Ended && s.Cause == protocol.CauseReplaced })
	first.shoot("ended")
	first.press("Enter")
	first.waitForText("Remembered")
}

func TestAPlayerCannotSpeakAsTheElder(t *testing.T) {
	p := desktop.sit(t, "elder", startServer(t, nil).adminLink(), smallWindow)
	p.register("Elder")
	p.say("/load mob elder")
	p.say("hello")
	p.waitForChat("Elder says: Good day to you")
	p.say("Good day to you, Elder.")
	p.waitForChat("Elder: Good day to you")
	p.shoot("speech")
}

func TestNoDisplayIsAMessage(t *testing.T) {
	cmd := exec.Command(program("wildbond"), "--server", startServer(t, nil).url())
	cmd.Env = deviceEnv(t.TempDir())
	client := start(t, cmd)
	if !eventually(client.ended) {
		t.Fatal("the client kept running")
	}
	if output := client.output.String(); cmd.ProcessState.ExitCode() != 1 || !strings.Contains(output, "there is no display") {
		t.Errorf("%s, saying %q", cmd.ProcessState, output)
	}
}

func TestNoWebGLIsAMessage(t *testing.T) {
	b := launchChromium(t, tinyWindow, chromedp.Flag("disable-3d-apis", true))
	must(t, b.do(chromedp.Navigate(startServer(t, nil).url())))
	var status string
	said := eventually(func() bool {
		var err error
		status, err = run(b, chromedp.Evaluate[string](`document.getElementById("status").textContent`))
		must(t, err)
		return strings.Contains(status, "no WebGL")
	})
	if !said {
		t.Errorf("the page says %q", status)
	}
	(&player{t: t, label: "browser-loader", device: b}).capture("no-webgl")
}
