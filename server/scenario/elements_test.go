package scenario_test

import (
	"testing"
	"time"
)

// elemental makes hounds fire, and the dummy whatever is given.
func elemental(dummy string) files {
	return files{
		"world.yaml":                "pets: {damageMultipliers: [20]}\nplayer: {damageMultipliers: [0.01]}",
		"elements/fire.yaml":        "name: Fire\nstrongAgainst: [leaf]",
		"elements/leaf.yaml":        "name: Leaf",
		"elements/water.yaml":       "name: Water\nstrongAgainst: [fire]",
		"entities/hound/hound.yaml": "element: fire",
		"entities/dummy/dummy.yaml": "element: " + dummy,
	}
}

func TestElementsMultiplyAPetsDamage(t *testing.T) {
	damage := func(element string) float64 {
		g, ash := withBolt(t, elemental(element))
		dummy := ash.Load("dummy")
		ash.Type("/kill")
		g.Wait(8 * time.Second)
		return float64(plainDamage(t, blows(ash, ash.Pet(), dummy)))
	}
	even := damage("fire")
	wantNear(t, "against a weaker element", damage("leaf")/even, 1.5, 0.02)
	wantNear(t, "against a stronger one", damage("water")/even, 0.67, 0.02)
	want(t, "against none", damage("null"), even)
}

func TestLookingAtACreatureSaysWhichPetIsStrong(t *testing.T) {
	_, ash := withBolt(t, elemental("leaf"))
	ash.Load("dummy")
	ash.Type("/look dummy")
	want(t, "its element", ash.Heard("Its element is Leaf, which is weak to Fire."), 1)
	want(t, "the pet that is out", ash.Heard("Bolt is strong against it."), 1)
	ash.Type("/pet dismiss")
	ash.Type("/look dummy")
	want(t, "a resting pet", ash.Heard("Strong against it in your roster: Bolt."), 1)
	ash.Type("/look")
	want(t, "looking around", ash.Heard("element"), 0)
}
