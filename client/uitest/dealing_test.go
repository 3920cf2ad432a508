//go:build uitest

package uitest

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/quasilyte/gmath"
	_ "modernc.org/sqlite" // the driver

	"github.com/wildbond/wildbond/client/internal/keymap"
	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/internal/testutil"
)

// doubleClick clicks twice in one place, some time apart, whatever the client is doing meanwhile.
func (p *player) doubleClick(control string, gap time.Duration) {
	p.t.Helper()
	p.waitForFrames(3) // earlier clicks are dealt one a frame, and may yet move the control
	at := p.waitForControl(control).Center()
	switch device := p.device.(type) {
	case *xWindow:
		must(p.t, device.deliver("mousemove", "--window", device.id, strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)),
			"click", "--repeat", "2", "--delay", strconv.Itoa(int(max(1, gap.Milliseconds()))), "1"))
	case *chromium:
		must(p.t, device.doubleClick(at, gap))
	}
	p.waitForFrames(3)
}

// doubleClick is timed by the page, because the browser's own protocol waits for a frame after each event.
func (b *chromium) doubleClick(at gmath.Vec, gap time.Duration) error {
	script := fmt.Sprintf(`{
		const click = () => ["mousedown", "mouseup"].forEach(type =>
			document.querySelector("canvas").dispatchEvent(new MouseEvent(type, {clientX: %g, clientY: %g, bubbles: true})));
		const gap = %d, second = () => { click(); window.clicked = true };
		window.clicked = false;
		click();
		gap ? setTimeout(second, gap) : second();
		true
	}`, at.X, at.Y, gap.Milliseconds())
	_, err := run(b, chromedp.Evaluate[bool](script))
	for done := false; err == nil && !done; time.Sleep(pollInterval) {
		done, err = run(b, chromedp.Evaluate[bool]("window.clicked"))
	}
	return err
}

// atTheTinkers is an admin with 100 gold, in a dialog with a tinker who sells nails and teaches two skills.
func atTheTinkers(t *testing.T, on platform, label string) (*player, *server) {
	files := maps.Clone(aTinker)
	files["entities/tinker/tinker.yaml"] = `name: Tinker
level: 1
aggression: friendly
merchant: {profit: 2, inventory: [{item: nail}]}
teacher: {skills: [{ability: whistle, cost: 7}, {ability: hum, cost: 9}]}
`
	files["abilities/hum.svg"], files["abilities/hum.yaml"] = plainPicture, "name: Hum\neffects: [{type: sneak, seconds: 5}]\n"
	files["items/sabre.svg"], files["items/sabre.yaml"] = plainPicture, "name: Sabre\ntype: weapon\nquality: imbued\nweaponDamage: 3\nvalue: 30\n"
	for _, id := range []string{"tack", "rivet", "bolt"} {
		files["items/"+id+".svg"], files["items/"+id+".yaml"] = plainPicture, "name: "+id+"\nvalue: 5\n"
	}
	world := startServer(t, files)
	p := on.sit(t, label, world.adminLink(), smallWindow)
	p.register("Ash")
	p.say("/set gold 100")
	p.say("/load mob tinker")
	p.click("target.talk")
	p.waitForControl("dialog.tab.sell")
	return p, world
}

// goldOnceAnswered returns the gold after all that has been clicked has been carried out.
func (p *player) goldOnceAnswered() int64 {
	p.t.Helper()
	mark := "mark " + strconv.Itoa(p.state().Frame)
	p.say(mark)
	p.waitForChat(mark)
	return p.waitFor("every answer", func(s probe.State) bool { return !slices.Contains(s.Texts, "Wait…") }).Status.Gold
}

func TestDoubleClicksDoNoHarm(t *testing.T) {
	onBoth(t, func(t *testing.T, on platform) {
		p, _ := atTheTinkers(t, on, "clicks")
		wantGold := func(after string, want int64) {
			t.Helper()
			if got := p.goldOnceAnswered(); got != want {
				t.Fatalf("%d gold after %s, want %d", got, after, want)
			}
		}
		for _, id := range []string{"tack", "rivet", "bolt"} {
			p.say("/load item " + id)
		}
		p.click("dialog.tab.sell")
		p.doubleClick("dialog.sell.list.0.slot0.one", 0)
		wantGold("a double click on Sell within one frame", 105)
		p.click("dialog.tab.sell") // a click elsewhere, so that the next is a first click
		p.doubleClick("dialog.sell.list.0.slot1.one", 250*time.Millisecond)
		wantGold("a double click on Sell over several frames", 110)

		p.click("dialog.tab.buyback")
		p.shoot("1-buyback")
		p.doubleClick("dialog.buyback.list.0.buy", 250*time.Millisecond)
		wantGold("a double click on Buy back", 105)
		p.click("dialog.tab.learn")
		p.doubleClick("dialog.learn.list.0.whistle", 250*time.Millisecond)
		wantGold("a double click on Learn", 98)

		p.say("/load item sabre")
		p.waitForChat("Sabre")
		p.openChat()
		p.typeText("/sell sabre")
		p.press("Enter")
		p.waitForText("Sell Sabre?")
		p.shoot("2-question")
		p.click("confirm.yes")
		p.waitForGold(128)

		p.click("dialog.close")
		p.click("menuButtons.menu")
		p.click("menu.settings")
		p.rebind(keymap.Fly, "G")
		for _, gap := range []time.Duration{0, 250 * time.Millisecond} {
			p.click("settings.tab.general")
			p.click("settings.tab.keys")
			p.doubleClick("settings.keys.reset", gap)
			if s := p.state(); !slices.Contains(s.Texts, "Yes, reset") || !slices.Contains(s.Texts, "Alt+G") {
				t.Errorf("after two clicks on Reset all, %v apart, the window shows %q", gap, s.Texts)
			}
			p.click("settings.keys.list.move.fly.1") // this takes the question back
			p.press("Escape")
		}
	})
}

func TestBuyingWhileTheDatabaseIsLocked(t *testing.T) {
	t.Parallel()
	p, world := atTheTinkers(t, desktop, "locked")
	p.click("dialog.tab.buy")
	db, err := sql.Open("sqlite", filepath.Join(world.data, "wildbond.db")+"?_pragma=busy_timeout(60000)&_txlock=immediate")
	must(t, err)
	lock, err := db.BeginTx(t.Context(), nil)
	must(t, err)

	const buy = "dialog.buy.list.0.buy"
	p.click(buy)
	p.waitForText("Wait…")
	p.click(buy)
	p.waitForText("Saving is delayed")
	p.click(buy)
	p.shoot("waiting")
	// Text is listed in the order that it is painted.
	if texts := p.state().Texts; slices.Index(texts, "Saving is delayed") < slices.Index(texts, "Wait…") {
		t.Errorf("the window is over the banner: %q", texts)
	}

	must(t, errors.Join(lock.Rollback(), db.Close()))
	p.waitFor("the banner gone", func(s probe.State) bool { return !slices.Contains(s.Texts, "Saving is delayed") })
	testutil.Equal(t, p.goldOnceAnswered(), 100-4, "three clicks buy one nail")
	p.click(buy)
	p.waitForGold(100 - 8)
}
