package e2e

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// This is the bundled meadow, and a player with no builder's commands.
func TestAGoatIsWoundedTamedFlownAndKept(t *testing.T) {
	h := newHost(t)
	h.override("world.yaml", "taming: {maxChance: 1, channelSeconds: 0.2}")
	// The health outlasts any delay between the first wound and /stop.
	h.override("entities/goat/goat.yaml", "tameBaseChance: 1\nuseDefaultStats: false\nstats: {health: 200}")
	h.serve()

	ash := startBot(t, h.address, "Ash")
	state := ash.after("/kill goat")
	if state.Target == nil {
		t.Fatalf("no goat to attack:\n%s", ash.heard())
	}
	ash.until("a wound", func(s output) bool { return s.Target != nil && s.Target.HP < s.Target.MaxHP })
	state = ash.after("/stop", "/tame", "expect You tamed")
	if len(state.Pets) != 1 || state.Pets[0].Species != "goat" || state.Player.TamingXP != 50 {
		t.Fatalf("after the tame: %s", state.raw)
	}
	goat := state.Pets[0]

	misty := startBot(t, h.address, "Misty", "--class", "mage")
	start := misty.after().Player
	ash.after("fly 6", fmt.Sprintf("walk %g %g", start.X, start.Y))
	misty.until("the goat beside Ash at altitude 6", func(s output) bool {
		i, pets := slices.IndexFunc(s.Nearby, func(n neighbour) bool { return n.Name == "Ash" }), s.petsOf("Ash")
		if i < 0 || len(pets) != 1 {
			return false
		}
		owner, pet := s.Nearby[i], pets[0]
		return pet.Entity == "goat" && owner.Z == 6 && pet.Z == 6 && math.Abs(math.Hypot(pet.X-owner.X, pet.Y-owner.Y)-1.3) < 0.05
	})
	misty.end(0)
	ash.end(0)

	h.stop()
	h.serve()
	state = startBot(t, h.address, "Ash").after()
	if len(state.Pets) != 1 || state.Pets[0] != goat || state.ActivePetID != goat.ID || len(state.petsOf("Ash")) != 1 {
		t.Errorf("after the restart, want %+v out: %s", goat, state.raw)
	}
}
