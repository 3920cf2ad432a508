//go:build uitest

package uitest

import (
	"math"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// pastureX is a little inside the goat pasture, which lies due east of the spawn point.
const pastureX = 37

func TestTamingAGoatInTheBrowser(t *testing.T) {
	playStory(t, browser, desktop, func(hero *player) { hero.click("target.tame") })
}

func TestTamingAGoatOnTheDesktop(t *testing.T) {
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
	if class := hero.waitForWorld().You.Class; class != formula.Cleric {
		t.Errorf("Ash is a %s, want a cleric", class)
	}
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

	hero.press("F")
	hero.waitFor("the goat in the air beside Ash", goatFliesWithAsh)
	from := hero.state().You.Pos
	hero.holdUntil("A", "some way flown", func(s probe.State) bool { return s.You.Pos.X < from.X-1 })
	hero.waitFor("the goat keeping up", goatFliesWithAsh)
	watcher.waitFor("the goat in the air beside Ash", goatFliesWithAsh)
	hero.shoot("4-flying")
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
	if again := hero.waitForPet(); again.ID != pet.ID {
		t.Errorf("after the restart the pet is %+v, want %+v", again, pet)
	}
	watcher.waitFor("Ash's goat again", func(s probe.State) bool { return slices.ContainsFunc(s.Entities, isAshsGoat) })
}

// woundAGoat walks to the pasture, selects a goat, and attacks it until it is at about half health.
func (p *player) woundAGoat() protocol.ID {
	p.t.Helper()
	goat := p.walkToAGoat()
	must(p.t, p.device.click(goat.Bounds.Center(), leftButton))
	s := p.waitFor("a goat selected", func(s probe.State) bool { return s.Target.Tameable })
	p.waitForText("Mountain Goat")

	must(p.t, p.device.click(goat.Bounds.Center(), rightButton))
	id := s.Target.ID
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
func (p *player) walkToAGoat() (goat probe.Entity) {
	p.t.Helper()
	p.holdUntil("D", "the pasture", func(s probe.State) bool { return s.You.Pos.X > pastureX })
	var lastSeen probe.State
	p.waitFor("a goat to click on", func(s probe.State) bool {
		if s.Frame == lastSeen.Frame {
			return false
		}
		before := lastSeen
		lastSeen, goat = s, probe.Entity{}
		for _, e := range s.Entities {
			was, _ := find(before, withID(e.ID))
			still := s.Settled && e.Velocity.IsZero() && was.Bounds.Center().DistanceTo(e.Bounds.Center()) < 3
			nearer := goat.ID == 0 || e.Pos.DistanceTo(s.You.Pos) < goat.Pos.DistanceTo(s.You.Pos)
			if e.Kind == protocol.KindMob && e.Appear.Entity == "goat" && !e.Bounds.IsEmpty() && still && nearer && !covered(s, e.Bounds.Center()) {
				goat = e
			}
		}
		return goat.ID != 0
	})
	return goat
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
