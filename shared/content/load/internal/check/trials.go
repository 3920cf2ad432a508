package check

import (
	"fmt"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// maxWaveFoes keeps a wave to what fits round a player.
const maxWaveFoes = 12

func (ch *checker) checkTrials(a atlas) {
	byMap, byKeeper := map[content.MapID]yamlfile.Position{}, map[content.EntityID]yamlfile.Position{}
	for _, id := range source.SortedKeys(ch.Catalog.Trials) {
		def, t := defs.Of(ch.Set, defs.Trials, id), ch.Catalog.Trials[id]
		if room, known := a.rooms[t.Room]; known {
			if !ch.Catalog.RulesOf(room.m.ID).Instanced {
				ch.Errorf(def.At("room"), "room: %q is on the map %q, which is not instanced; a trial needs a copy for each player", t.Room, room.m.ID)
			}
			if first, taken := byMap[room.m.ID]; taken {
				at, other := newerFirst(ch, def.At("room"), first, first, string(t.Room))
				ch.Errorf(at, "room: the map %q has a trial already, at %s; give each its own map", room.m.ID, other)
			}
			byMap[room.m.ID] = def.At("room")
		}
		if keeper := ch.Catalog.Entities[t.Keeper]; keeper != nil {
			if keeper.Aggression != content.Friendly || keeper.Invisible {
				ch.Errorf(def.At("keeper"), "keeper: players must be able to talk to %q, so it needs aggression: friendly and cannot be invisible", t.Keeper)
			}
			if first, taken := byKeeper[t.Keeper]; taken {
				at, other := newerFirst(ch, def.At("keeper"), first, first, string(t.Keeper))
				ch.Errorf(at, "keeper: %q keeps a trial already, at %s; give each its own keeper", t.Keeper, other)
			}
			byKeeper[t.Keeper] = def.At("keeper")
		}
		ch.checkWaves(def, t)
		ch.checkPrizes(def, t)
	}
}

func (ch *checker) checkWaves(def *defs.Definition, t *content.Trial) {
	if len(t.Waves) == 0 && def.Sound("waves") {
		ch.Errorf(def.At("waves"), "waves: a trial needs at least one")
	}
	for i, wave := range t.Waves {
		key := fmt.Sprintf("waves[%d].mobs", i)
		if n := len(wave.Mobs); (n == 0 || n > maxWaveFoes) && def.Sound(key) {
			ch.Errorf(def.At(key), "%s: a wave needs 1 to %d foes, and this one has %d", key, maxWaveFoes, n)
		}
		for j, id := range wave.Mobs {
			at := def.At(fmt.Sprintf("%s[%d]", key, j))
			switch first, mob := ch.Catalog.Entities[wave.Mobs[0]], ch.Catalog.Entities[id]; {
			case first == nil || mob == nil:
			case mob.Aggression == content.Friendly || mob.Invisible:
				ch.Errorf(at, "%s: %q is friendly or invisible, so nobody could fight it", key, id)
			case mob.Element != first.Element:
				ch.Warnf(at, "%s: %q has another element than %q, whose element is announced for the wave", key, id, first.ID)
			}
		}
	}
}

func (ch *checker) checkPrizes(def *defs.Definition, t *content.Trial) {
	for i, prize := range t.Prizes {
		key := fmt.Sprintf("prizes[%d]", i)
		ch.refusePetItem(def.At(key+".item"), key+".item", prize.Item)
		if i > 0 && prize.Wave <= t.Prizes[i-1].Wave && def.Sound(key+".wave") {
			ch.Errorf(def.At(key+".wave"), "%s.wave must be above the wave of the prize before it, %d", key, t.Prizes[i-1].Wave)
		}
	}
}
