package scenario_test

import "testing"

func TestLookingAtAPlayerGivesTheHostsNameForTheirClass(t *testing.T) {
	g, ash := newGame(t, files{"world.yaml": "player: {classes: {warrior: {name: Knight}}}"})
	g.Join("Wren")
	ash.Type("/look Wren")
	want(t, "the lines that call Wren a Knight", ash.Heard("Wren is a level 1 Knight."), 1)
}
