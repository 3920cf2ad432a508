//go:build uitest

package uitest

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/shared/protocol"
)

var (
	altT = keymap.Chord{Key: "T", Alt: true}
	altP = keymap.Chord{Key: "P", Alt: true}
)

func TestKeysWithTheChatOpenAndClosed(t *testing.T) {
	onBoth(t, func(t *testing.T, on platform) {
		p := on.sit(t, "keys", startServer(t, sureTaming).url(), smallWindow)
		p.register("Ash")
		p.holdUntil("D", "the pasture", func(s probe.State) bool { return s.You.Pos.X > pastureX })
		p.tabToAGoatAndWalkThere()

		before := p.state()
		p.typeText("/")
		p.waitForTyped("/")
		p.chord(altT)
		p.typeText("sa")
		p.press("Tab")
		p.waitForTyped("/say ")
		p.typeText("wasd fct/1")
		p.press("Enter")
		after := p.waitForChat("Ash: wasd fct/1")
		if after.You.Pos != before.You.Pos || after.You.Altitude != 0 || after.Target.ID != before.Target.ID || after.Channel.Total != 0 || len(after.Roster.Pets) != 0 {
			t.Fatalf("typing played the game:\nbefore %+v\nafter %+v", before, after)
		}

		p.chord(altT)
		pet := p.waitForPet()
		p.shoot("pet")

		p.openChat()
		p.chord(altP)
		p.press("ArrowUp")
		p.waitForTyped("/say wasd fct/1")
		p.press("Escape")
		p.waitForFocus("")
		p.say("still here")
		if s := p.waitForChat("Ash: still here"); s.Roster.Active != pet.ID {
			t.Fatal("Alt+P dismissed the pet from the open chat")
		}

		p.chord(altP)
		p.waitFor("the pet dismissed", func(s probe.State) bool { return s.Roster.Active == "" && s.Focus == "" && s.Typed == "" })
		p.typeText("/pet spawn ")
		p.press("Tab")
		p.waitFor("the pet's name completed", func(s probe.State) bool { return len(s.Typed) > len("/pet spawn ")+len(pet.Name) })
		p.press("Enter")
		p.waitForPet()
	})
}

// tabToAGoatAndWalkThere selects with Tab, and then clicks on the ground beside the target.
func (p *player) tabToAGoatAndWalkThere() {
	p.t.Helper()
	p.waitFor("the walk end", func(s probe.State) bool { return s.Settled })
	var goat probe.Entity
	for tries := 0; goat.Appear.Entity != "goat" || !goat.Velocity.IsZero(); tries++ {
		if tries == 20 {
			p.t.Fatal("Tab never reached a goat")
		}
		last := goat.ID
		p.press("Tab")
		s := p.waitFor("another target", func(s probe.State) bool { return s.Target.ID != last })
		goat, _ = find(s, withID(s.Target.ID))
	}
	const nearEnough = 3
	p.waitFor("the goat in reach", func(s probe.State) bool {
		goat, _ = find(s, withID(goat.ID))
		way := goat.Pos.Sub(s.You.Pos)
		if s.Settled && way.Len() > nearEnough {
			// Short steps stay clear of the HUD, and of the goat itself.
			step := way.Normalized().Mulf(s.You.Bounds.Height())
			must(p.t, p.device.click(s.You.Bounds.Center().Add(step), leftButton))
			p.waitForFrames(2)
		}
		return s.Settled && way.Len() <= nearEnough && s.Target.ID == goat.ID && goat.Kind == protocol.KindMob
	})
}

func (p *player) waitForTyped(line string) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf("%q typed", line), func(s probe.State) bool { return s.Typed == line && s.Focus == "chat.input" })
}

func TestClipboardAndInputMethodsOnADenseDisplay(t *testing.T) {
	t.Parallel()
	b := launchChromium(t, tinyWindow)
	must(t, b.do(chromedp.EmulateViewport(640, 480, chromedp.EmulateScale(2)), chromedp.Navigate(startServer(t, nil).url())))
	p := &player{t: t, label: "browser-dense", device: b}
	p.register("Ash")
	// The HUD of a window 640 wide is shrunk to four fifths.
	if width := p.waitForControl("player.panel").Width(); math.Abs(width-2*256*0.8) > 1 {
		t.Errorf("the player widget is %g device pixels wide at scale 2", width)
	}

	p.click("chat.input")
	p.waitForFocus("chat.input")
	p.typeText("Émile ")
	must(t, b.compose("kozá", "κατσίκα коза"))
	const line = "Émile κατσίκα коза"
	p.waitForTyped(line)
	p.chord(keymap.Chord{Key: "A", Ctrl: true})
	p.chord(keymap.Chord{Key: "X", Ctrl: true})
	p.waitForTyped("")
	p.chord(keymap.Chord{Key: "V", Ctrl: true})
	p.waitForTyped(line)
	p.press("Enter")
	p.waitForChat("Ash: " + line)
	p.shoot("chat")
}
