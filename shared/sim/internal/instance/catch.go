package instance

import (
	"slices"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/notice"
	"github.com/wildbond/wildbond/shared/sim/internal/world"
)

// catch is a rare creature that a player has tamed or helped to kill. Until its
// loader has replaced it, they can touch its like in no other instance, so
// moving never brings one sooner than staying.
type catch struct {
	Mob      content.EntityID `json:"mob"`
	Map      content.MapID    `json:"map"`
	Instance int              `json:"instance"`
	Until    world.Moment     `json:"until"`
}

func (in *Instance) noteCatch(player, creature *world.Entity) {
	r, wait := in.records.Get(player), in.mobs.RareWait(creature)
	if r == nil || wait == 0 || !in.oneOfSeveral() {
		return
	}
	r.Catches = slices.DeleteFunc(r.Catches, func(c catch) bool { return c.Until <= in.world.Now })
	r.Catches = append(r.Catches, catch{creature.Template.ID, in.world.Map.ID, in.number, in.world.Now.Add(wait)})
}

// checkCatches returns why a player must leave a creature alone, or nil. It only reads.
func (in *Instance) checkCatches(player, creature *world.Entity) error {
	wait := 0
	if r := in.records.Get(player); r != nil {
		for _, c := range r.Catches {
			if c.Mob == creature.Template.ID && c.Map == in.world.Map.ID && c.Instance != in.number {
				wait = max(wait, in.world.Now.SecondsUntil(c.Until))
			}
		}
	}
	if wait > 0 && in.mobs.RareWait(creature) > 0 {
		return notice.RareTaken(creature.Name, wait)
	}
	return nil
}
