//go:build uitest

package uitest

import (
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
)

// quickRaising spares the waits: a foe is always open, a goat evolves at once, and an egg hatches within sight of the keeper.
var quickRaising = map[string]string{
	"world.yaml": "taming: {maxChance: 1, channelSeconds: 0, cooldownSeconds: 0}\n" +
		"orders: {openingSeconds: 2, patienceSeconds: 600}\nbreeding: {hatchBlocks: 3}\n",
	"entities/goat/goat.yaml":   "tameBaseChance: 1\nevolves: [{into: crag_ram}]\n",
	"entities/brute/brute.yaml": "{name: Brute, element: star, art: {from: wolf}, useDefaultStats: false, stats: {health: 5000, attackPower: 0}}\n",
}

// The keyboard is used only for logging in, and for a builder's removing the foe.
func TestOrderingEvolvingRidingStoringAndBreedingAPetByMouse(t *testing.T) {
	t.Parallel()
	world := startServer(t, quickRaising)
	ash := world.companion("Ash", formula.Cleric)
	ash.types("/set level 10", "/goto 33 27")
	for i, load := range []string{"/load mob goat hearty fleet", "/load mob goat shimmering"} {
		ash.types(load, "/tame")
		ash.waitFor("a tamed goat", func(s *replica.Snapshot) bool { return len(s.Roster.Pets) == i+1 })
	}
	ash.types("/goto 36 28", "/load mob brute", "/goto 33 27")
	ash.Close()
	p := browser.join(t, "raising", world.url(), "Ash", smallWindow)
	goat := p.waitFor("two pets", twoPets).Roster.Pets[0]

	foe := p.mob("brute").ID
	p.clickOn(foe, leftButton, "the foe selected", func(s probe.State) bool { return s.Target.ID == foe })
	p.waitForText("Star · your pet is strong")
	p.click("petBar.attack")
	p.waitForText("Now!")
	p.shoot("1-open")
	p.click("petBar.ability")
	p.waitForChat("Perfect timing!")
	p.capture("2-perfect")
	p.click("petBar.come")
	p.waitForChat("comes back to your side")
	p.say("/purge")
	p.waitFor("peace", func(s probe.State) bool { return !s.Status.InCombat })

	p.click("menuButtons.pets")
	p.shoot("3-pets")
	p.click("pets.evolve")
	p.waitForControl("evolve.confirm")
	p.shoot("4-evolve")
	p.click("evolve.confirm")
	p.click("evolve.done")
	p.click("pets.close")
	ram := p.waitFor("a ram", func(s probe.State) bool { return s.Roster.Pets[0].Entity == "crag_ram" }).Roster.Pets[0]
	testutil.Equal(t, []any{ram.ID, ram.Name, ram.Quirks}, []any{goat.ID, goat.Name, goat.Quirks})

	p.clickOn(p.mob("stable_keeper").ID, rightButton, "the keeper's window", shows("dialog.close"))
	p.click("dialog.stable.roster.list.1.store")
	p.waitForText("Stable · 1 of 200")
	p.shoot("5-stable")
	p.click("dialog.tab.breed")
	p.click("dialog.breed.list.0.choose")
	p.waitForText("Choose a mate")
	p.click("dialog.breed.list.0.choose")
	p.waitForControl("dialog.breed.breed")
	p.shoot("6-odds")
	p.click("dialog.breed.breed")
	p.waitForText("Eggs · 1 of 3")
	p.click("dialog.close")

	p.click("petBar.ride")
	s := p.waitFor("the saddle", func(s probe.State) bool { return s.You.Riding() })
	p.shoot("7-riding")
	must(t, p.device.click(s.Window.Center().Add(gmath.Vec{X: 215, Y: 90}), leftButton))
	p.waitForText("It has joined your roster.")
	p.shoot("8-hatched")
	p.click("hatch.done")
	s = p.state()
	if !s.You.Riding() || !slices.ContainsFunc(s.Roster.Pets, func(pet protocol.Pet) bool { return pet.Entity == "goat" && pet.Level == 1 }) {
		t.Errorf("riding is %v, and the roster %+v", s.You.Riding(), s.Roster.Pets)
	}
}
