//go:build uitest

package uitest

import (
	"math"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// pastureX is a little inside the goat pasture, which lies due east of the spawn point.
const pastureX = 37

func TestTamingAGoatInTheBrowser(t *testing.T) {
	t.Parallel()
	playStory(t, browser, desktop, func(hero *player) {
		hero.click("target.tame")
		hero.click("tamingPrompt.confirm")
	})
}

func TestTamingAGoatOnTheDesktop(t *testing.T) {
	t.Parallel()
	playStory(t, desktop, browser, func(hero *player) { hero.press("T") })
}

func playStory(t *testing.T, heroOn, watcherOn platform, tame func(hero *player)) {
	world := startServer(t, sureTaming)
	watcher := watcherOn.sit(t, "watcher", world.url(), tinyWindow)
	watcher.register("Wren")
	watcher.click("hint.close")

	hero := heroOn.sit(t, "hero", world.url(), fullWindow)
	hero.fillIn("tab.new", "Ash", password)
	hero.click("class.cleric")
	hero.waitForText("Heals")
	hero.shoot("1-form")
	hero.click("submit")
	testutil.Equal(t, hero.waitForWorld().You.Class, formula.Cleric)
	watcher.say("Goats are to the east")
	hero.waitForChat("Wren: Goats are to the east")
	hero.shoot("2-village")
	hero.click("hint.close")

	watcher.holdUntil("ArrowRight", "the pasture", func(s probe.State) bool { return s.You.Pos.X > pastureX-2 })
	goat := hero.woundAGoat()
	watcher.waitFor("the wounded goat", func(s probe.State) bool {
		seen, ok := find(s, withID(goat))
		return ok && seen.HP < seen.MaxHP
	})

	tame(hero)
	watcher.waitFor("the taming, or its result", func(s probe.State) bool {
		seen, wild := find(s, withID(goat))
		return !wild || seen.Tamer != 0
	})
	hero.shoot("3-taming")
	pet := hero.waitForPet()
	if _, wild := find(hero.state(), withID(goat)); wild {
		t.Error("the wild goat is still there after the tame")
	}

	hero.waitForText("Take off [F]")
	hero.shoot("3-tamed")
	hero.press("F")
	hero.waitFor("the goat in the air beside Ash", goatFliesWithAsh)
	from := hero.state().You.Pos
	hero.holdUntil("A", "some way flown", func(s probe.State) bool { return s.You.Pos.X < from.X-1 })
	hero.waitFor("the goat keeping up", goatFliesWithAsh)
	watcher.waitFor("the goat in the air beside Ash", goatFliesWithAsh)
	hero.shoot("4-flying")
	hero.wantHeightShown()
	watcher.shoot("4-flying")

	world.stop()
	for _, p := range []*player{hero, watcher} {
		p.waitFor("the connection drop", func(s probe.State) bool { return s.Phase == replica.Reconnecting })
	}
	hero.waitForText("Reconnecting")
	hero.shoot("5-reconnecting")
	world.start()
	hero.waitForWorld()
	watcher.waitForWorld()
	testutil.Equal(t, hero.waitForPet().ID, pet.ID, "after the restart")
	watcher.waitFor("Ash's goat again", func(s probe.State) bool { return slices.ContainsFunc(s.Entities, isAshsGoat) })
}

// wantHeightShown holds that a white line runs down to the ground from Ash and from the goat.
func (p *player) wantHeightShown() {
	p.t.Helper()
	s := p.waitFor("a hover", func(s probe.State) bool { return s.Settled && goatFliesWithAsh(s) })
	picture := p.picture()
	goat, _ := find(s, isAshsGoat)
	for _, flier := range []probe.Entity{s.You, goat} {
		const drop = 100 // pixels; the ground is 118 below at four blocks
		lit, box := 0, flier.Bounds
		for y := int(box.Max.Y); y < int(box.Max.Y)+drop; y++ {
			for x := int(box.Min.X); x < int(box.Max.X); x++ {
				if r, g, b, _ := picture.At(x, y).RGBA(); min(r, g, b) > 0xc800 {
					lit++
					break
				}
			}
		}
		if lit < drop*3/4 {
			p.t.Errorf("only %d of the %d rows under %s join it to the ground", lit, drop, flier.Name)
		}
	}
}

// woundAGoat walks to the pasture, selects a goat, and attacks it until it is at about half health.
func (p *player) woundAGoat() protocol.ID {
	p.t.Helper()
	id := p.walkToAGoat()
	s := p.clickOn(id, leftButton, "the goat selected", func(s probe.State) bool { return s.Target.ID == id && s.Target.Tameable })
	p.waitForText("Mountain Goat")

	p.clickOn(id, rightButton, "the attack begin", func(s probe.State) bool { return s.Status.Attacking == id })
	p.waitFor("the goat at about half health", func(s probe.State) bool {
		goat, ok := find(s, withID(id))
		return ok && float64(goat.HP) <= 0.6*float64(goat.MaxHP)
	})
	p.press("Escape")
	after := p.waitFor("the attack stopped, with the goat still selected", func(s probe.State) bool { return s.Status.Attacking == 0 && s.Target.ID == id })
	if before, now := s.Target.Offer.Catch.Wounds, after.Target.Offer.Catch.Wounds; now <= before {
		p.t.Errorf("wounds add %g to the chance, and added %g before the fight", now, before)
	}
	return id
}

// walkToAGoat returns the nearest goat that stands still and in the clear.
func (p *player) walkToAGoat() protocol.ID {
	p.t.Helper()
	p.holdUntil("D", "the pasture", func(s probe.State) bool { return s.You.Pos.X > pastureX })
	var goat probe.Entity
	p.waitFor("a goat to click on", func(s probe.State) bool {
		goat = probe.Entity{}
		for _, e := range s.Entities {
			nearer := goat.ID == 0 || e.Pos.DistanceTo(s.You.Pos) < goat.Pos.DistanceTo(s.You.Pos)
			if e.Appear.Entity == "goat" && e.Velocity.IsZero() && nearer && inTheClear(s, e) {
				goat = e
			}
		}
		return s.Settled && goat.ID != 0
	})
	return goat.ID
}

// clickOn clicks on a creature until that has its effect. One click can miss,
// because creatures wander and the camera glides.
func (p *player) clickOn(id protocol.ID, button mouseButton, what string, done func(probe.State) bool) probe.State {
	p.t.Helper()
	return p.waitFor(what, func(s probe.State) bool {
		if e, _ := find(s, withID(id)); !done(s) && inTheClear(s, e) {
			must(p.t, p.device.click(e.Bounds.Center(), button))
			p.waitForFrames(2)
		}
		return done(s)
	})
}

// inTheClear reports whether an entity's middle is on the screen, with no control or other mob over it.
func inTheClear(s probe.State, e probe.Entity) bool {
	at := e.Bounds.Center()
	_, crowded := find(s, func(o probe.Entity) bool { return o.ID != e.ID && o.Kind == protocol.KindMob && o.Bounds.Contains(at) })
	return !e.Bounds.IsEmpty() && s.Window.Contains(at) && !crowded && !covered(s, at)
}

func covered(s probe.State, at gmath.Vec) bool {
	for _, area := range s.Controls {
		if area.Contains(at) {
			return true
		}
	}
	return false
}

// waitForPet waits until the player's one pet is a goat that is out and in the HUD.
func (p *player) waitForPet() protocol.Pet {
	p.t.Helper()
	return p.waitFor("their own goat", func(s probe.State) bool {
		pets := s.Roster.Pets
		return len(pets) == 1 && pets[0].Entity == "goat" && pets[0].Status == protocol.PetActive &&
			slices.ContainsFunc(s.Entities, isAshsGoat) && !s.Controls["pet.panel"].IsEmpty()
	}).Roster.Pets[0]
}

func withID(id protocol.ID) func(probe.Entity) bool {
	return func(e probe.Entity) bool { return e.ID == id }
}

func isAshsGoat(e probe.Entity) bool {
	return e.Kind == protocol.KindPet && e.Appear.Entity == "goat" && e.OwnerName == "Ash"
}

func goatFliesWithAsh(s probe.State) bool {
	ash, _ := find(s, func(e probe.Entity) bool { return e.Kind == protocol.KindPlayer && e.Name == "Ash" })
	goat, _ := find(s, isAshsGoat)
	return ash.Altitude > 3.9 && math.Abs(goat.Altitude-ash.Altitude) < 0.05 && goat.Pos.DistanceTo(ash.Pos) < 1.5
}
