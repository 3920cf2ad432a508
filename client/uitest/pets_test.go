//go:build uitest

package uitest

import (
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/shared/protocol"
)

const tameRange = 4

// haresInThePasture is a host's override that brings the rare hares near, and makes them sure to be caught.
var haresInThePasture = map[string]string{
	"world.yaml":                    "taming: {maxChance: 1}\n",
	"wild_spawns/glimmer_hare.yaml": "captureChance: 1\n",
	"loaders/goats.yaml":            "disabled: true\n",
	"loaders/hares.yaml":            "rules: [{mob: glimmer_hare, count: 8, room: goat_pasture}]\n",
}

func TestCatchingAndKeepingARarePetByMouseAlone(t *testing.T) {
	t.Parallel()
	p := browser.sit(t, "mouse", startServer(t, haresInThePasture).url(), smallWindow)
	p.register("Ash")
	p.click("hint.close")

	hare := p.findAFarHare()
	p.clickOn(hare, leftButton, "the hare selected", func(s probe.State) bool { return s.Target.ID == hare && s.Target.Offer.Rare })
	p.click("target.tame")
	p.waitForText("It goes into your bag")
	p.shoot("1-prompt")
	if s := p.state(); distanceTo(s, hare) <= tameRange || s.Channel.Total != 0 {
		t.Fatalf("before confirming, the hare is %.1f blocks away and the channel is %+v", distanceTo(s, hare), s.Channel)
	}

	p.click("tamingPrompt.confirm")
	s := p.waitFor("the channel", func(s probe.State) bool { return !s.Controls["progressBar.panel"].IsEmpty() })
	if s.Channel.Label != "Taming Glimmer Hare" || distanceTo(s, hare) > tameRange || !s.Controls["tamingPrompt.panel"].IsEmpty() {
		t.Errorf("channelling %q from %.1f blocks, with %q on the screen", s.Channel.Label, distanceTo(s, hare), s.Texts)
	}
	s = p.waitForChat("You tamed Glimmer Hare")
	testutil.Empty(t, s.Roster.Pets, "before the item is used")

	p.click("menuButtons.bag")
	p.waitForText("Bag · 1 of 24")
	p.click("bag.slot.0")
	p.waitForText("Use Glimmer Hare Charm?")
	p.shoot("2-bag")
	p.click("confirm.yes")
	p.waitForText("Bag · 0 of 24")
	pet := p.waitForOnlyPet("the hare at Ash's side", "Glimmer Hare", protocol.PetActive)
	p.click("bag.close")

	p.click("menuButtons.pets")
	p.click("pets.suggest")
	p.waitForFrames(2)
	p.click("pets.rename")
	name := p.waitFor("a new name", func(s probe.State) bool { return s.Roster.Pets[0].Name != pet.Name }).Roster.Pets[0].Name
	p.waitForOnlyPet("the new name over the hare", name, protocol.PetActive)
	p.shoot("3-pets")

	p.click("pets.dismiss")
	p.waitForOnlyPet("the hare gone to rest", name, protocol.PetResting)
	p.click("pets.summon")
	testutil.Equal(t, p.waitForOnlyPet("the hare back", name, protocol.PetActive).ID, pet.ID)
}

// findAFarHare clicks its way east until a hare that is out of range can be clicked.
func (p *player) findAFarHare() protocol.ID {
	p.t.Helper()
	var hare probe.Entity
	step := gmath.Vec{X: 90, Y: 45}
	p.waitFor("a far hare", func(s probe.State) (found bool) {
		if !s.Settled {
			return false
		}
		hare, found = find(s, func(e probe.Entity) bool {
			return e.Appear.Entity == "glimmer_hare" && distanceTo(s, e.ID) > tameRange+1 && inTheClear(s, e)
		})
		if !found {
			// It zigzags, so that nothing that stands in one place can take every click.
			step.Y = -step.Y
			must(p.t, p.device.click(s.Window.Center().Add(step), leftButton))
			p.waitForFrames(3)
		}
		return found
	})
	return hare.ID
}

func distanceTo(s probe.State, id protocol.ID) float64 {
	e, _ := find(s, withID(id))
	return e.Pos.DistanceTo(s.You.Pos)
}

// waitForOnlyPet waits until the roster and the world agree on the player's one pet.
func (p *player) waitForOnlyPet(what, name string, status protocol.PetStatus) protocol.Pet {
	p.t.Helper()
	return p.waitFor(what, func(s probe.State) bool {
		pets := s.Roster.Pets
		out := slices.ContainsFunc(s.Entities, func(e probe.Entity) bool { return e.Kind == protocol.KindPet && e.Name == name })
		return len(pets) == 1 && pets[0].Name == name && pets[0].Status == status && out == (status == protocol.PetActive)
	}).Roster.Pets[0]
}
