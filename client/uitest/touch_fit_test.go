//go:build uitest

package uitest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/shared/formula"
)

// inspect turns the screen through every size while a window stays open, and checks each of its tabs at each.
func (p *player) inspect(name string) {
	p.t.Helper()
	p.waitForControl(name + ".panel")
	for _, size := range []window{tabletWindow, phoneSideways, phoneUpright} {
		must(p.t, p.screen().turn(size))
		p.waitFor("the new size", func(s probe.State) bool { return s.Window.Width() == float64(size.width) })
		tabs := slices.DeleteFunc(slices.Sorted(maps.Keys(p.state().Controls)), func(c string) bool { return !strings.HasPrefix(c, name+".tab.") })
		if len(tabs) == 0 {
			tabs = []string{""}
		}
		for _, tab := range tabs {
			if tab != "" {
				p.touch(tab)
			}
			p.wantFit(name + ".")
			p.capture(fmt.Sprint(size.width, "-", name, strings.TrimPrefix(tab, name+".tab")))
		}
	}
}

// The windows' own packages try fuller contents, and notches.
func TestEveryWindowFitsPhonesAndTablets(t *testing.T) {
	t.Parallel()
	overrides := maps.Clone(quickRaising)
	overrides["world.yaml"] += "instances: {capacities: [{map: meadow, capacity: 2}], overflow: 1}\n"
	overrides["trials/sixfold.yaml"] = "{override: true, pauseSeconds: 120}\n"
	world := startServer(t, overrides)
	ash, bea := world.companion("Ash", formula.Cleric), world.companion("Bea", formula.Warrior)
	ash.types("/set level 20", "/set gold 5000", "/load item honey_treat 5", "/load item leather_cap", "/goto 33 27")
	for i, load := range []string{"/load mob goat hearty fleet", "/load mob goat shimmering"} {
		ash.types(load, "/tame")
		ash.waitFor("a tamed goat", func(s *replica.Snapshot) bool { return len(s.Roster.Pets) == i+1 })
	}
	ash.types(`/pet breed "Mountain Goat" "Mountain Goat 2"`)
	ash.Close()
	bea.types("/load item hare_charm", "/use hare_charm", "/goto 34 28", "/mail send Ash Meet me by the well.")
	p := handheld.sit(t, "window", world.url(), phoneUpright)
	h := p.logInByTouch("Ash")
	visit := func(name string) {
		t.Helper()
		p.inspect(name)
		p.touch(name + ".close")
		p.waitForNoControl(name + ".panel")
	}

	for _, name := range []string{"bag", "mail", "quests", "map", "skills", "social", "help", "pets"} {
		h.open(name)
		visit(name)
	}
	h.open("pets")
	p.touch("pets.list.0.row")
	p.touch("pets.evolve")
	visit("evolve")
	p.touch("pets.close")
	h.open("menu")
	p.inspect("menu")
	p.touch("menu.settings")
	visit("settings")
	p.touch("player.portrait")
	p.inspect("playerMenu")
	p.touch("playerMenu.appearance")
	visit("appearance")
	h.chat("/inspect Bea")
	visit("inspect")

	bea.types("/trade Ash")
	h.chat("/trade Bea")
	visit("trade")
	bea.types("/duel Ash")
	h.chat("/duel Bea")
	p.inspect("duel")
	p.touch("duel.close")

	world.companion("Cy", formula.Mage)
	h.open("instances")
	visit("instances")
	h.open("layout")
	visit("layout")
	p.touch("chat.open")
	visit("chat")
	h.chat("/enquire stable_keeper")
	visit("dialog")

	h.steer(gmath.Vec{X: 1})
	p.waitForControl("hatch.panel")
	h.steer(gmath.Vec{})
	visit("hatch")
	h.chat("/load mob pedlar")
	h.chat("/enquire pedlar")
	visit("dialog")
	h.chat("/goto pass_camp")
	h.chat("/goto 23 62")
	h.chat("/trial")
	p.inspect("trial")
	p.touch("trial.enter")
	p.touch("trial.start")
	p.inspect("wave")
}
