package scenario_test

import (
	"testing"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAPlayerIsToldWhatFelledThem(t *testing.T) {
	const brute = "level: 20, aggression: players, useDefaultStats: false, stats: {attackPower: 1000000, spellPower: 1000000}"
	smite := files{
		"abilities/smite.yaml": "{name: Smite, range: 8, effects: [{type: damage, power: 100}]}",
		"entities/m/m.yaml":    "{fightsBack: false, useAbilities: true, combatScript: cast smite}",
	}
	for name, c := range map[string]struct {
		more files
		want protocol.Death
	}{
		"a blow":     {files{}, protocol.Death{Killer: "Mob", Entity: "m", Level: 20}},
		"an ability": {smite, protocol.Death{Killer: "Mob", Entity: "m", Level: 20, Ability: "smite"}},
	} {
		t.Run(name, func(t *testing.T) {
			ash := simtest.New(t, mob(brute), c.more).Join("Ash")
			ash.Type("/goto 110 10")
			ash.Type("/load mob m")
			ash.Await("You have died.")
			testutil.Equal(t, ash.Deaths, []protocol.Death{c.want})
		})
	}
}
