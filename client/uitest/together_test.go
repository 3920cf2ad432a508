//go:build uitest

package uitest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// twoFriends is a world in which Ash has a hare out and a fox at rest, and Bea has 500 gold.
// They are at the Rootdeep's gate, and Ash has logged out.
func twoFriends(t *testing.T) (world *server, bea companion) {
	world = startServer(t, map[string]string{"world.yaml": "duels: {damageMultiplier: 3}\n"})
	ash, bea := world.companion("Ash", formula.Warrior), world.companion("Bea", formula.Cleric)
	ash.types("/set level 8", "/set gold 0", "/load item hare_charm", "/use hare_charm", "/load item fox_charm", "/use fox_charm", "/goto burrow_gate", "/goto 29 29")
	bea.types("/set level 8", "/set gold 500", "/goto burrow_gate")
	ash.Close()
	return world, bea
}

func twoPets(s probe.State) bool { return len(s.Roster.Pets) == 2 }

func (on platform) join(t *testing.T, label, url, name string, size window) *player {
	t.Helper()
	p := on.sit(t, label, url, size)
	p.logIn(name)
	p.click("hint.close")
	return p
}

func playerNamed(name string) func(probe.Entity) bool {
	return func(e probe.Entity) bool { return e.Kind == protocol.KindPlayer && e.Name == name }
}

func shows(control string) func(probe.State) bool {
	return func(s probe.State) bool { return !s.Controls[control].IsEmpty() }
}

// openMenuOf right-clicks a player in the world.
func (p *player) openMenuOf(name string) {
	p.t.Helper()
	other, _ := find(p.waitFor(name, func(s probe.State) bool { return slices.ContainsFunc(s.Entities, playerNamed(name)) }), playerNamed(name))
	p.clickOn(other.ID, rightButton, name+"'s menu", shows("playerMenu.panel"))
}

// accept clicks an invitation's card once it takes an answer.
func (p *player) accept(card string) {
	p.t.Helper()
	button := "invitations." + card + ".accept"
	p.waitForControl(button)
	time.Sleep(750 * time.Millisecond)
	p.waitForFrames(2)
	p.shoot("card-" + card)
	p.click(button)
	p.waitForNoControl(button)
}

// waitForUnlock waits until an offer that shows some text can be accepted.
func (p *player) waitForUnlock(text string) {
	p.t.Helper()
	p.waitFor("an offer with "+text+" to accept", func(s probe.State) bool {
		return slices.Contains(s.Texts, "Accept") && strings.Contains(strings.Join(s.Texts, " "), text)
	})
}

// walkIntoTheBurrow clicks on the stump's door, once no duel is shown over it.
func (p *player) walkIntoTheBurrow() {
	p.t.Helper()
	p.waitForNoControl("duel.close")
	const block = 56 // pixels
	portal := gmath.Vec{X: 31, Y: 26.5}
	s := p.waitFor("the gate", func(s probe.State) bool { return s.You.Pos.DistanceTo(portal) < 6 && s.Settled })
	feet := gmath.Vec{X: s.You.Bounds.Center().X, Y: s.You.Bounds.Max.Y}
	p.shoot("8-gate")
	must(p.t, p.device.click(feet.Add(portal.Sub(s.You.Pos).Mulf(block)), leftButton))
	p.waitForControl("altimeter.grounded")
}

// The keyboard is used only for logging in, the gold and the letter's text.
func TestTwoFriendsPlayTogetherByMouse(t *testing.T) {
	t.Parallel()
	world, withoutAScreen := twoFriends(t)
	withoutAScreen.Close()
	ash := browser.join(t, "together", world.url(), "Ash", smallWindow)
	bea := desktop.join(t, "together", world.url(), "Bea", fullWindow)
	shoot := func(moment string) { ash.shoot(moment); bea.shoot(moment) }
	fox := ash.waitFor("two pets", twoPets).Roster.Pets[1]

	ash.openMenuOf("Bea")
	ash.shoot("1-menu")
	ash.click("playerMenu.party")
	bea.accept("party.Ash")
	ash.waitForControl("party.Bea.portrait")

	bea.click("party.Ash.portrait")
	bea.shoot("1-menu")
	bea.click("playerMenu.trade")
	ash.accept("trade.Bea")
	ash.click("trade.tab.pets")
	ash.click("trade.pets." + fox.Name)
	bea.click("trade.mine.gold")
	bea.typeText("120")
	ash.waitForUnlock("Bea offers 120 gold")
	ash.click("trade.accept")
	bea.waitForText("Ash has accepted")
	bea.waitForUnlock(fox.SpeciesName)
	shoot("2-trade")
	bea.click("trade.accept")
	ash.waitForGold(120)
	bea.waitForGold(380)
	testutil.Equal(t, bea.waitFor("the fox", func(s probe.State) bool { return len(s.Roster.Pets) == 1 }).Roster.Pets[0].ID, fox.ID)
	ash.waitFor("only the hare", func(s probe.State) bool { return len(s.Roster.Pets) == 1 && s.Roster.Pets[0].ID != fox.ID })
	shoot("3-traded")

	ash.click("party.Bea.portrait")
	ash.click("playerMenu.letter")
	ash.waitForFocus("mail.write.text")
	ash.typeText("For her fish.")
	ash.click("mail.write.add10")
	ash.shoot("4-letter")
	ash.click("mail.write.send")
	ash.waitForGold(110)
	ash.click("mail.close")
	bea.waitForChat("A letter from Ash has arrived.")
	bea.click("menuButtons.mail")
	bea.click("mail.letter.0.read")
	bea.waitForControl("mail.open.take")
	bea.waitForText("For her fish.")
	bea.shoot("4-letter")
	bea.click("mail.open.take")
	bea.waitForGold(390)
	bea.click("mail.close")

	bea.waitFor("the fox out", func(s probe.State) bool { return s.Roster.Active == fox.ID })
	ash.waitForControl("party.Bea.pet")
	ash.click("party.Bea.portrait")
	ash.click("playerMenu.duel")
	bea.accept("duel.Ash")
	ash.waitForControl("duel.yield")
	shoot("5-countdown")
	bea.waitForChat("Fight!")
	shoot("6-duel")
	ash.waitForChat("wins the duel")
	bea.waitForChat("wins the duel")
	shoot("7-result")

	ash.walkIntoTheBurrow()
	bea.waitForChat("Ash has entered The Rootdeep")
	bea.walkIntoTheBurrow()
	ash.waitFor("Bea in the same run", func(s probe.State) bool { return slices.ContainsFunc(s.Entities, playerNamed("Bea")) })
	bea.waitFor("Ash in the same run", func(s probe.State) bool { return slices.ContainsFunc(s.Entities, playerNamed("Ash")) })
	shoot("9-dungeon")
}

func TestDoubleClicksAndACutConnectionAmidATrade(t *testing.T) {
	t.Parallel()
	const gap = 200 * time.Millisecond
	world, bea := twoFriends(t)
	line := testutil.NewProxy(t, world.address, 0)
	ash := desktop.join(t, "careless", "http://"+line.Address+"/", "Ash", smallWindow)
	start := ash.waitFor("two pets", twoPets)
	hare := start.Roster.Pets[0]
	offerTheHare := func() {
		ash.openMenuOf("Bea")
		ash.doubleClick("playerMenu.trade", gap)
		bea.waitFor("the request", func(s *replica.Snapshot) bool { return len(s.Invitations) == 1 })
		bea.types("/trade Ash", "/trade gold 100")
		ash.click("trade.tab.pets")
		ash.doubleClick("trade.pets."+hare.Name, gap)
		bea.waitFor("the hare", func(s *replica.Snapshot) bool {
			return len(s.Trade.Theirs.Goods) == 1 && s.Tick > float64(s.Trade.Unlocks)
		})
		bea.types("/trade accept")
		ash.waitForUnlock("Bea has accepted")
	}

	offerTheHare()
	line.Silent.Store(true)
	ash.doubleClick("trade.accept", gap)
	ash.waitForText(waitingBanner)
	ash.shoot("1-silent")
	line.Lead(world.address)
	bea.waitFor("the trade off, and her gold", func(s *replica.Snapshot) bool { return s.Trade.With == "" && s.Status.Gold == 500 })
	ash.waitForText("Reconnecting…")
	ash.waitForNoControl("trade.accept")
	ash.shoot("2-cut")
	line.Silent.Store(false)
	ash.waitForWorld()
	ash.waitFor("both pets still", twoPets)

	offerTheHare()
	ash.doubleClick("trade.accept", gap)
	ash.waitForGold(100)
	bea.waitFor("the hare, paid for once", func(s *replica.Snapshot) bool { return len(s.Roster.Pets) == 1 && s.Status.Gold == 400 })

	ash.openMenuOf("Bea")
	ash.click("playerMenu.letter")
	ash.click("mail.write.add10")
	ash.doubleClick("mail.write.send", gap)
	ash.waitForText("Your letter to Bea is sent.")
	ash.doubleClick("mail.close", gap)
	testutil.Equal(t, ash.goldOnceAnswered(), 90, "two clicks send one letter")
	testutil.Equal(t, ash.state().You.Pos, start.You.Pos, "no second click reaches the ground")
}
