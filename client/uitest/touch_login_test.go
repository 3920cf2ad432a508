//go:build uitest

package uitest

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/probe"
)

// keyboardOpens stands in for the one thing that Chromium's emulation lacks: a keyboard that takes
// the lower 200 pixels while a field has the focus. It also notes whether a tap itself opened it.
const keyboardOpens = `
Object.defineProperty(visualViewport, "height", {get: () => innerHeight - (document.activeElement.tagName === "INPUT" ? 200 : 0)});
document.querySelector("canvas").addEventListener("pointerup", () => window.openedInTap = document.activeElement.type);`

func TestAPhonesKeyboardNotchesAndTurning(t *testing.T) {
	t.Parallel()
	p := handheld.sit(t, "login", startServer(t, nil).url(), phoneUpright)
	s := p.screen()
	p.waitForText("Wildbond")
	p.wantFit("")
	p.shoot("1-upright")
	p.touch("class.mage")
	p.waitForFocus("")
	must(t, s.do(chromedp.Evaluate[chromedp.Void](keyboardOpens)))

	p.write("password", "secret")
	if kind, err := run(s.chromium, chromedp.Evaluate[string]("openedInTap")); err != nil || kind != "password" {
		t.Errorf("the tap opened a keyboard for %q, %v", kind, err)
	}
	p.write("name", "Asx")
	must(t, s.do(chromedp.Evaluate[chromedp.Void](`void document.execCommand("delete")`)))
	_, err := chromedp.Call(s.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ha"})
	must(t, err)
	p.waitForText("Asha")
	p.touch("password") // before the keyboard has committed its word
	p.waitForFocus("password")
	p.typeText(" garden")

	must(t, s.turn(phoneSideways))
	_, err = chromedp.Call(s.ctx, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{Left: new(int64(44)), Bottom: new(int64(20))},
	})
	must(t, err)
	p.waitFor("the field above the keyboard and clear of the notch, with the name kept", func(s probe.State) bool {
		field := s.Controls["password"]
		return s.Window.Width() == 667 && field.Height() >= 44 && field.Max.Y <= 375-200 && s.Controls["card"].Min.X >= 44 && slices.Contains(s.Texts, "Asha")
	})
	p.shoot("2-keyboard")
	p.touch("class.warrior")
	p.waitForFocus("")
	p.wantFit("")
	p.touch("submit")
	if you := p.waitForWorld().You; you.Name != "Asha" {
		t.Errorf("the name is %q", you.Name)
	}
	p.shoot("3-world")
}
