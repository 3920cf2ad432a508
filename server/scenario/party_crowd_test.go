package scenario_test

import (
	"fmt"
	"testing"

	"github.com/wildbond/wildbond/shared/game"
)

func TestAPartyAndItsPetsStayExactInACrowd(t *testing.T) {
	c := gather(t, pasture(t, 30, 0), 300, func(i int) bool { return i%2 == 0 })
	c.gait = roam
	onlookers, party := []*onlooker{c.onlooker(0), c.onlooker(1)}, &game.Party{}
	members := map[game.ID]bool{}
	for i, id := range c.players[:5] {
		c.sim.SetParty(id, 7)
		members[id], party.Members = true, append(party.Members, game.Member{Name: fmt.Sprint("Bot", i)})
	}
	c.sim.Send(c.players[0], party)
	exact, slowed := 0, 0
	for range 60 {
		c.step()
		truth := c.sim.Places()
		for _, o := range onlookers {
			o.watch(t, c)
			for _, e := range o.Entities {
				switch own := e.ID == o.id || e.Owner == o.id; {
				case own:
				case members[e.ID] || members[e.Owner]:
					exact++
					want(t, e.Name+"'s place", placeOf(e), truth[e.ID])
				case placeOf(e) != truth[e.ID]:
					slowed++
				}
			}
		}
	}
	want(t, "the run met members and slowed strangers", exact > 900 && slowed > 5000, true)
}
