package e2e

import "testing"

// In a cluster the two are on different nodes, and so is the map.
func TestTheTimeThatABuilderSetsReachesEverybody(t *testing.T) {
	h := newYard(t).serve()
	ash, wren := join(t, h.address, logIn("Ash")), join(t, h.address, register("Wren"))
	wren.until("a new world's morning", func() bool { return wren.Daytime.Hour() == 8 && !wren.Daytime.Night })
	ash.say("/set time 22:15")
	wren.until("night", func() bool { return wren.Daytime.Hour() == 22 && wren.Daytime.Night })
	wren.send("/clock")
	wren.hear("It is 22:")
}
