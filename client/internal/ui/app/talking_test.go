package app

import (
	"testing"

	"github.com/wildbond/wildbond/client/internal/ui/input"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestARightClickTalksToWhoeverWouldListen(t *testing.T) {
	const you protocol.ID = 99
	talk, attack := []string{"*game.Select&{1}", "approach 1, then *game.Talk"}, []string{"*game.Attack&{1}"}
	for name, mob := range map[string]struct {
		attitude protocol.Attitude
		services protocol.Services
		foe      protocol.ID
		want     []string
	}{
		"friendly":                  {protocol.Friendly, 0, 0, talk},
		"neutral":                   {protocol.Neutral, 0, 0, attack},
		"neutral merchant":          {protocol.Neutral, protocol.ServiceMerchant, 0, talk},
		"merchant fighting you":     {protocol.Neutral, protocol.ServiceMerchant, you, attack},
		"merchant fighting another": {protocol.Neutral, protocol.ServiceMerchant, nearGoat, talk},
		"hostile merchant":          {protocol.Hostile, protocol.ServiceMerchant, 0, attack},
	} {
		t.Run(name, func(t *testing.T) {
			c, r := inAPasture()
			c.snapshot.Catalog, c.snapshot.You.ID = &content.Public{}, you
			e := &c.snapshot.Entities[0]
			e.Attitude, e.Services, e.Foe = mob.attitude, mob.services, mob.foe
			c.point(pointer{right: input.Button{Pressed: true}, overWorld: true, entity: e.ID}, noon)
			r.expect(t, mob.want...)
		})
	}
}
