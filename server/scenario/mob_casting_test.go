package scenario_test

import (
	"fmt"
	"testing"
	"time"
)

var slowSpells = files{
	"abilities/ward.yaml": "{name: Ward, castSeconds: 2, effects: [{type: buff, seconds: 1}]}",
	"abilities/bolt.yaml": "{name: Bolt, castSeconds: 1, range: 8, spell: yes, effects: [{type: damage, power: 0.1}]}",
}

func TestACommandedCastRunsItsTime(t *testing.T) {
	for _, c := range []struct{ name, reaction, line, cast string }{
		{"at peace", onGo("cast ward"), "go", "ward"},
		{"as a fight begins", "{event: combatEnter, commands: [cast ward]}", "/kill", "ward"},
		{"starting a fight", onGo("cast bolt"), "go", "bolt"},
	} {
		g, ash := newGame(t, slowSpells, reacting(sturdy+"useAbilities: yes, ", c.reaction))
		ash.Load("m")
		ash.Type("%s", c.line)
		g.Wait(3 * time.Second)
		want(t, "casts "+c.name, fmt.Sprint(casts(ash)), "["+c.cast+"]")
	}
}

func TestAMobThatOnlyCastsOnItselfStillGivesUp(t *testing.T) {
	g, ash := newGame(t, slowSpells, mob(sturdy+"useAbilities: yes, combatScript: [cast ward]"))
	m := ash.Load("m")
	ash.Type("/kill")
	ash.Fly(5)
	g.Until("it to give up", 7*time.Second, func() bool { return m.Foe == 0 })
	want(t, "it had been casting", len(casts(ash)) >= 2, true)
}
