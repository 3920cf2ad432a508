package load

import (
	"fmt"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
)

// maxWaveFoes keeps a wave to what fits round a player.
const maxWaveFoes = 12

func (l *loading) checkTrials(a atlas) {
	byMap, byKeeper := map[content.MapID]position{}, map[content.EntityID]position{}
	for _, id := range source.SortedKeys(l.catalog.Trials) {
		def, t := defOf(l, trialsFolder, id), l.catalog.Trials[id]
		if room, known := a.rooms[t.Room]; known {
			if !l.catalog.RulesOf(room.m.ID).Instanced {
				l.Errorf(def.at("room"), "room: %q is on the map %q, which is not instanced; a trial needs a copy for each player", t.Room, room.m.ID)
			}
			if first, taken := byMap[room.m.ID]; taken {
				at, other := newerFirst(l, def.at("room"), first, first, string(t.Room))
				l.Errorf(at, "room: the map %q has a trial already, at %s; give each its own map", room.m.ID, other)
			}
			byMap[room.m.ID] = def.at("room")
		}
		if keeper := l.catalog.Entities[t.Keeper]; keeper != nil {
			if keeper.Aggression != content.Friendly || keeper.Invisible {
				l.Errorf(def.at("keeper"), "keeper: players must be able to talk to %q, so it needs aggression: friendly and cannot be invisible", t.Keeper)
			}
			if first, taken := byKeeper[t.Keeper]; taken {
				at, other := newerFirst(l, def.at("keeper"), first, first, string(t.Keeper))
				l.Errorf(at, "keeper: %q keeps a trial already, at %s; give each its own keeper", t.Keeper, other)
			}
			byKeeper[t.Keeper] = def.at("keeper")
		}
		l.checkWaves(def, t)
		l.checkPrizes(def, t)
	}
}

func (l *loading) checkWaves(def *definition, t *content.Trial) {
	if len(t.Waves) == 0 && def.sound("waves") {
		l.Errorf(def.at("waves"), "waves: a trial needs at least one")
	}
	for i, wave := range t.Waves {
		key := fmt.Sprintf("waves[%d].mobs", i)
		if n := len(wave.Mobs); (n == 0 || n > maxWaveFoes) && def.sound(key) {
			l.Errorf(def.at(key), "%s: a wave needs 1 to %d foes, and this one has %d", key, maxWaveFoes, n)
		}
		for j, id := range wave.Mobs {
			at := def.at(fmt.Sprintf("%s[%d]", key, j))
			switch first, mob := l.catalog.Entities[wave.Mobs[0]], l.catalog.Entities[id]; {
			case first == nil || mob == nil:
			case mob.Aggression == content.Friendly || mob.Invisible:
				l.Errorf(at, "%s: %q is friendly or invisible, so nobody could fight it", key, id)
			case mob.Element != first.Element:
				l.Warnf(at, "%s: %q has another element than %q, whose element is announced for the wave", key, id, first.ID)
			}
		}
	}
}

func (l *loading) checkPrizes(def *definition, t *content.Trial) {
	for i, prize := range t.Prizes {
		key := fmt.Sprintf("prizes[%d]", i)
		l.refusePetItem(def.at(key+".item"), key+".item", prize.Item)
		if i > 0 && prize.Wave <= t.Prizes[i-1].Wave && def.sound(key+".wave") {
			l.Errorf(def.at(key+".wave"), "%s.wave must be above the wave of the prize before it, %d", key, t.Prizes[i-1].Wave)
		}
	}
}
