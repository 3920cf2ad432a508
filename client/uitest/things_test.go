//go:build uitest

package uitest

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
	"github.com/wildbond/wildbond/shared/content"
)

func TestALeverByKeyAndItsChestByMouse(t *testing.T) {
	t.Parallel()
	p := desktop.sit(t, "things", startServer(t, map[string]string{
		"things/switch.yaml": "{name: Lever, type: lever, art: {from: lever}, places: [{room: old_orchard, at: {x: 22.5, y: 14.5}}]}",
		"things/prize.yaml": `{name: Chest, type: chest, art: {from: chest}, condition: 'thingUsed("switch")', gold: {min: 9},
		  places: [{room: old_orchard, at: {x: 25.5, y: 15.5}}]}`,
	}).adminLink(), smallWindow)
	p.register("Ash")
	p.say("/goto 23.5 15.5")
	// The bundled things further off are in view too.
	near := func(s probe.State, kind content.ThingType) (probe.Entity, bool) {
		return find(s, func(e probe.Entity) bool { return e.Thing == kind && e.Pos.DistanceTo(s.You.Pos) < 5 })
	}
	ofType := func(kind content.ThingType, used bool) func(probe.State) bool {
		return func(s probe.State) bool {
			e, ok := near(s, kind)
			return ok && e.Used == used
		}
	}
	s := p.waitFor("the lever", ofType(content.ThingLever, false))
	p.shoot("1-hint")
	p.press("E")
	p.waitFor("the lever on", ofType(content.ThingLever, true))
	chest, _ := near(s, content.ThingChest)
	s = p.clickOn(chest.ID, leftButton, "the chest open", ofType(content.ThingChest, true))
	p.waitForChat("You find 9 gold.")
	if s.Target.ID != 0 {
		t.Error("using a thing has selected it")
	}
	p.shoot("2-open")
}
