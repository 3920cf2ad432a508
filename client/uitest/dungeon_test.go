//go:build uitest

package uitest

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/probe"
)

func TestABossWarnsAndIsTamedByMouse(t *testing.T) {
	t.Parallel()
	s := startServer(t, map[string]string{
		"world.yaml":                          "taming: {maxChance: 1, channelSeconds: 1}\n",
		"entities/wellkeeper/wellkeeper.yaml": "override: true\nbond: {chance: 1}\ncombatScript: [cast ripple, wait 60]\n",
	})
	p := desktop.sit(t, "dungeon", s.adminLink(), smallWindow)
	p.register("Ash")
	p.say("/set level 20")
	p.say("/goto burrow_pool")
	p.waitForControl("altimeter.grounded")
	p.say("/kill lantern")
	p.waitForChat("prepares Ripple")
	p.shoot("warning")
	p.waitFor("a wound", func(s probe.State) bool {
		boss, _ := find(s, func(e probe.Entity) bool { return e.ID == s.Target.ID })
		return boss.HP < boss.MaxHP
	})
	p.say("/set hp 0 target")
	p.waitForChat("You have one try")
	p.click("target.tame")
	p.shoot("beaten")
	p.click("tamingPrompt.confirm")
	p.waitFor("the pet", func(s probe.State) bool { return s.Roster.Active != "" })
	p.shoot("tamed")
}
