//go:build uitest

package uitest

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
)

// hands are a way to play with neither keys nor a mouse. Their drivers refuse both.
type hands interface {
	register(name string)
	// steer leans the stick, and with zero lets it go.
	steer(way gmath.Vec)
	// interrupt takes the stick away without a release, as a call or a pulled cable does.
	interrupt()
	nextTarget()
	act()
	tame()
	fly()
	// climbAndSteer does both at once, and presses a third thing meanwhile. It ends in the air, at rest.
	climbAndSteer()
	// talkTo opens the dialog of a mob that is near.
	talkTo(mob string)
	// use works a control of the top window.
	use(control string)
	// answer works a button of an invitation.
	answer(control string)
	chat(line string)
	// lowerWidget moves the player's frame down in the editor, saves and leaves.
	lowerWidget()
}

func TestANewcomerPlaysByTouchAlone(t *testing.T) {
	t.Parallel()
	for _, size := range []window{phoneUpright, phoneSideways, tabletWindow} {
		t.Run(fmt.Sprint(size.width, "x", size.height), func(t *testing.T) {
			t.Parallel()
			journey(t, handheld, size, func(p *player) hands { return &thumbs{player: p} })
		})
	}
}

func TestANewcomerPlaysByGamepadAlone(t *testing.T) {
	t.Parallel()
	journey(t, console, smallWindow, func(p *player) hands { return padHands{p} })
}

func journey(t *testing.T, on platform, size window, with func(*player) hands) {
	world := startServer(t, map[string]string{
		"world.yaml":              "taming: {maxChance: 1, channelSeconds: 1}\n",
		"entities/goat/goat.yaml": "tameBaseChance: 1\n",
	})
	bea := world.companion("Bea", formula.Cleric)
	p := on.sit(t, fmt.Sprint("journey", size.width), world.url(), size)
	h := with(p)
	h.register("Ash")
	p.shoot("1-arrived")

	h.steer(gmath.Vec{X: 1})
	p.waitFor("the first steps", func(s probe.State) bool { return s.You.Velocity.X > 0 })
	h.interrupt()
	p.waitFor("the walk stopped", func(s probe.State) bool { return s.You.Velocity.IsZero() })
	h.steer(gmath.Vec{X: 1})
	p.waitFor("the pasture", func(s probe.State) bool { return s.You.Pos.X > pastureX })
	h.steer(gmath.Vec{})
	p.tameAGoat(h)
	p.shoot("2-tamed")

	h.fly()
	p.waitFor("the goat in the air beside Ash", goatFliesWithAsh)
	p.shoot("3-flying")
	h.climbAndSteer()
	p.headFor(h, "elder")
	h.fly()
	p.waitFor("the ground", func(s probe.State) bool { return s.You.Altitude == 0 })
	h.talkTo("elder")
	h.use("dialog.quests.list.first_friend.handIn")
	p.waitForGold(15)
	h.use("dialog.close")
	p.waitForNoControl("dialog.close")

	h.talkTo("pedlar")
	h.use("dialog.tab.buy")
	h.use("dialog.buy.list.0.buy")
	left := p.waitFor("the price paid", func(s probe.State) bool { return s.Status.Gold < 15 }).Status.Gold
	p.shoot("4-bought")
	h.use("dialog.close")

	at := p.state().You.Pos
	bea.types("/set gold 50", fmt.Sprint("/goto ", at.X, " ", at.Y), "/trade Ash")
	p.waitForControl("invitations.trade.Bea.accept")
	time.Sleep(750 * time.Millisecond) // a card takes no answer at first
	p.shoot("5-invited")
	h.answer("invitations.trade.Bea.accept")
	p.waitForControl("trade.panel")
	bea.types("/trade gold 20")
	p.useIfShown(h, "trade.add")
	h.use("trade.bag.slot0")
	p.useIfShown(h, "trade.review")
	bea.waitFor("Ash's treats", func(s *replica.Snapshot) bool {
		return len(s.Trade.Theirs.Goods) == 1 && s.Tick > float64(s.Trade.Unlocks)
	})
	bea.types("/trade accept")
	p.waitForUnlock("Bea has accepted")
	p.shoot("6-trade")
	h.use("trade.accept")
	p.waitForGold(left + 20)
	p.waitForNoControl("trade.panel")

	h.chat("thanks Bea")
	p.waitForChat("Ash: thanks Bea")

	before := p.waitForControl("player.portrait")
	h.lowerWidget()
	must(t, p.device.reopen())
	p.waitFor("the frame lower, after a reload", func(s probe.State) bool { return s.Controls["player.portrait"].Min.Y > before.Min.Y+4 })
	p.shoot("9-moved")
}

// tameAGoat strikes one once, and tames it.
func (p *player) tameAGoat(h hands) {
	p.t.Helper()
	p.waitFor("a goat selected", func(s probe.State) bool {
		if e, _ := find(s, withID(s.Target.ID)); e.Appear.Entity == "goat" && s.Target.Tameable {
			return true
		}
		h.nextTarget()
		p.waitFor("another target", func(now probe.State) bool { return now.Target.ID != s.Target.ID })
		return false
	})
	goat := p.state().Target.ID
	h.act()
	p.waitFor("the goat wounded", func(s probe.State) bool { e, _ := find(s, withID(goat)); return e.HP < e.MaxHP })
	h.act()
	p.waitFor("the attack stopped", func(s probe.State) bool { return s.Status.Attacking == 0 })
	h.tame()
	p.waitFor("their own goat", func(s probe.State) bool { return slices.ContainsFunc(s.Entities, isAshsGoat) })
}

// wayTo returns the way from the player to a kind of mob, in blocks.
func wayTo(s probe.State, mob string) gmath.Vec {
	e, _ := find(s, func(e probe.Entity) bool { return string(e.Appear.Entity) == mob })
	return e.Pos.Sub(s.You.Pos)
}

// headFor steers until a mob is near, and stops.
func (p *player) headFor(h hands, mob string) {
	p.t.Helper()
	p.waitFor("the "+mob+" near", func(s probe.State) bool {
		way := wayTo(s, mob)
		if way.Len() < 6 {
			h.steer(gmath.Vec{})
			return s.You.Velocity.IsZero()
		}
		h.steer(way.Normalized())
		return false
	})
}

func (p *player) useIfShown(h hands, control string) {
	p.t.Helper()
	if p.waitForFrames(2); shows(control)(p.state()) {
		h.use(control)
	}
}
