//go:build uitest

package uitest

import (
	"fmt"
	"slices"
	"strings"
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

// thumbs play on a touchscreen.
type thumbs struct {
	*player
	// grip is where the left thumb came down, while it is.
	grip gmath.Vec
}

const leftThumb = 1

func (h *thumbs) register(name string) {
	h.registerByTouch(name)
	h.shoot("0-hint")
	h.touch("hint.close")
}

func (h *thumbs) steer(way gmath.Vec) {
	switch {
	case way.IsZero() && !h.grip.IsZero():
		must(h.t, h.screen().lift(leftThumb))
		h.grip = gmath.Vec{}
	case way.IsZero():
	case h.grip.IsZero():
		h.grip = h.waitForControl("stick.area").Center()
		must(h.t, h.screen().put(leftThumb, h.grip))
		fallthrough
	default:
		must(h.t, h.screen().put(leftThumb, h.grip.Add(way.Mulf(40))))
	}
}

func (h *thumbs) interrupt() {
	must(h.t, h.screen().cancel())
	h.grip = gmath.Vec{}
}

func (h *thumbs) nextTarget()           { h.touch("targeting.next") }
func (h *thumbs) act()                  { h.touch("actButton.act") }
func (h *thumbs) fly()                  { h.touch("flight.fly") }
func (h *thumbs) use(control string)    { h.touch(control) }
func (h *thumbs) answer(control string) { h.touch(control) }

func (h *thumbs) climbAndSteer() {
	const rightThumb = 2
	h.steer(gmath.Vec{X: -1})
	must(h.t, h.screen().put(rightThumb, h.waitForControl("flight.climb").Center()))
	h.nextTarget()
	h.waitFor("all three at once", climbsWestWithATarget)
	must(h.t, h.screen().lift(rightThumb))
	h.steer(gmath.Vec{})
}

func climbsWestWithATarget(s probe.State) bool {
	return s.You.Velocity.X < 0 && s.You.Altitude > 4.3 && s.Target.ID != 0
}

// talkTo taps the mob to select it, and the big button does the rest.
func (h *thumbs) talkTo(mob string) {
	id := h.waitFor("the "+mob+" in reach of a finger", func(s probe.State) bool {
		e, _ := find(s, func(e probe.Entity) bool { return string(e.Appear.Entity) == mob })
		if way := wayTo(s, mob); s.Target.ID != e.ID && (!inTheClear(s, e) || way.Len() > 5) {
			h.steer(way.Normalized())
			return false
		}
		if h.steer(gmath.Vec{}); s.Target.ID != e.ID && s.You.Velocity.IsZero() {
			must(h.t, h.device.click(e.Bounds.Center(), leftButton))
			h.waitForFrames(4)
		}
		return s.Target.ID == e.ID
	}).Target.ID
	if s := h.state(); !shows("dialog.close")(s) && s.Target.ID == id && s.Settled {
		h.act()
	}
	h.waitForControl("dialog.close")
}

func (h *thumbs) tame() {
	h.touch("targeting.tame")
	h.waitForControl("tamingPrompt.confirm")
	h.shoot("2-prompt")
	h.touch("tamingPrompt.confirm")
}

func (h *thumbs) chat(line string) {
	h.touch("chat.open")
	h.write("chat.input", line)
	h.waitFor("the line typed", func(s probe.State) bool { return s.Typed == line })
	h.touch("chat.send")
	h.waitFor("the line gone", func(s probe.State) bool { return s.Typed == "" })
	if !strings.HasPrefix(line, "/") {
		h.shoot("7-chat")
	}
	if h.waitForFrames(2); shows("chat.close")(h.state()) {
		h.touch("chat.close")
	}
	h.waitForNoControl("chat.close")
}

// open uses a menu button, which on a phone is in the menu's grid.
func (h *thumbs) open(button string) {
	if !shows("menuButtons." + button)(h.state()) {
		h.touch("menuButtons.more")
	}
	h.touch("menuButtons." + button)
}

func (h *thumbs) lowerWidget() {
	h.open("layout")
	from := h.waitForControl("layout.widget.player").Center()
	h.swipe(from, from.Add(gmath.Vec{Y: 120}))
	h.shoot("8-editor")
	h.touch("layout.save")
	h.waitFor("the layout saved", saved)
}

func saved(s probe.State) bool {
	return slices.ContainsFunc(slices.Concat(s.Texts, s.Chat), func(text string) bool { return strings.Contains(text, "Saved") })
}

// padHands play on a gamepad, with its default bindings.
type padHands struct{ *player }

func (h padHands) register(name string) {
	h.waitForFocus("name")
	h.push(padA)
	h.spell(name)
	h.waitForFocus("password")
	h.shoot("0-keyboard")
	h.spell("Sweet clover 7")
	h.choose("class.warrior")
	h.choose("submit")
	h.waitForWorld()
	h.waitForText("Walk east (left stick)")
}

func (h padHands) steer(way gmath.Vec) { h.play(padState{Axes: [4]float64{way.X, way.Y}}) }
func (h padHands) interrupt()          { h.play(padState{Axes: [4]float64{1}, Unplugged: true}) }
func (h padHands) nextTarget()         { h.push(padRB) }
func (h padHands) act()                { h.push(padA) }
func (h padHands) tame()               { h.push(padX) }
func (h padHands) fly()                { h.push(padY) }
func (h padHands) use(control string)  { h.choose(control) }

func (h padHands) climbAndSteer() {
	h.play(padState{Axes: [4]float64{-1, 0, 0, -1}, Down: []int{padRB}})
	h.waitFor("all three at once", climbsWestWithATarget)
	h.steer(gmath.Vec{})
}

// talkTo edges up to the mob, so that slow frames cannot carry the player past it.
func (h padHands) talkTo(mob string) {
	h.waitFor("the "+mob+" at hand", func(s probe.State) bool {
		way := wayTo(s, mob)
		if way.Len() > 1.5 {
			lean := padState{Axes: [4]float64{way.Normalized().X, way.Normalized().Y}}
			h.play(lean, lean, padState{})
		}
		return way.Len() <= 1.5 && s.You.Velocity.IsZero()
	})
	h.act()
	h.waitForControl("dialog.close")
}

func (h padHands) answer(control string) {
	h.push(padBack)
	h.choose(control)
}

func (h padHands) chat(line string) {
	h.push(padLT, padLeft)
	h.spell(line)
	h.waitForFocus("")
}

func (h padHands) lowerWidget() {
	h.push(padLT, padStart)
	from := h.waitForControl("layout.widget.player")
	h.waitFor("the frame's handles", func(s probe.State) bool {
		if s.Controls["layout.handle.bottomRight"].Center().DistanceTo(from.Max) < 12 {
			return true
		}
		h.push(padRB)
		return false
	})
	h.steer(gmath.Vec{Y: 1})
	h.waitFor("the frame lower", func(s probe.State) bool { return s.Controls["layout.widget.player"].Min.Y > from.Min.Y+20 })
	h.steer(gmath.Vec{})
	h.shoot("8-editor")
	h.push(padStart)
	h.waitFor("the layout saved", saved)
}
