//go:build uitest

package uitest

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestLoggingInAndOut(t *testing.T) {
	onBoth(t, func(t *testing.T, on platform) {
		world := startServer(t, nil)
		world.addAccount("Ash", protocol.RolePlayer)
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
		testutil.Equal(t, p.waitForWorld().You.Class, formula.Assassin)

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

func (p *player) waitForRefusal(cause protocol.Cause, words string) {
	p.t.Helper()
	p.waitFor("a refusal for "+string(cause), func(s probe.State) bool { return s.Screen == probe.LogIn && s.Cause == cause })
	p.waitForText(words)
}

func TestTheAdminLinkAndASecondLogIn(t *testing.T) {
	t.Parallel()
	world := startServer(t, nil)
	first := browser.sit(t, "admin", world.adminLink(), tinyWindow)
	testutil.Equal(t, first.register("Ash").Role, protocol.RoleAdmin)

	second := desktop.sit(t, "second", world.url(), tinyWindow)
	second.logIn("Ash")
	first.waitFor("the session end", func(s probe.State) bool { return s.Screen == probe.Ended && s.Cause == protocol.CauseReplaced })
	first.shoot("ended")
	first.press("Enter")
	first.waitForText("Remembered")
}

func TestAPlayerCannotSpeakAsTheElder(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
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
	t.Parallel()
	b := launchChromium(t, tinyWindow, chromedp.Flag("disable-3d-apis", true))
	must(t, b.do(chromedp.Navigate(startServer(t, nil).url())))
	builderPages{t, b}.await("that there is no WebGL", `document.getElementById("status").textContent.includes("no WebGL")`)
	keepScreenshot(t, b, "browser-loader-no-webgl")
}
