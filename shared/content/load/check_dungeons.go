package load

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/terrain"
)

// checkDungeons finds the instanced and grounded maps that would trap a player.
func (l *loading) checkDungeons(a atlas) {
	c, world := l.catalog, l.defs[rootFolder][worldID]
	listed := map[content.MapID]position{}
	for i, set := range c.World.Dungeons.Maps {
		key := fmt.Sprintf("dungeons.maps[%d].map", i)
		if _, twice := listed[set.Map]; twice && world.sound(key) {
			l.Errorf(world.at(key), "%s: the map %q is in the list twice; keep one", key, set.Map)
		}
		listed[set.Map] = world.at(key)
	}
	for _, id := range source.SortedKeys(c.Maps) {
		at, inWorld := listed[id]
		if !inWorld {
			at = l.places[id].Properties
		}
		rules := c.RulesOf(id)
		if rules.Instanced {
			l.checkInstanced(at, c.Maps[id])
		}
		if rules.Grounded {
			l.checkGrounded(a, at, c.Maps[id])
		}
	}
}

func (l *loading) checkInstanced(at position, m *content.Map) {
	switch c := l.catalog; {
	case m.ID == c.World.StartMap:
		l.Errorf(at, "the map %q is the startMap, where players go when they have nowhere else, so it cannot be instanced", m.ID)
	case c.WayOut(m.ID) == "" && !l.roomsMissing:
		l.Errorf(at, "the instanced map %q has no way out; add a portal to a map that is not instanced", m.ID)
	case c.Capacity(m.ID) > 0:
		l.Warnf(at, "the capacity of the map %q is not used, since it is instanced and each party gets its own", m.ID)
	}
}

// checkGrounded wants a portal within walking reach of every place where players arrive.
func (l *loading) checkGrounded(a atlas, at position, m *content.Map) {
	if len(m.Portals) == 0 || !l.places[m.ID].Solid {
		return
	}
	var portals []gmath.Rect
	for _, portal := range m.Portals {
		portals = append(portals, portal.Area)
	}
	grid := m.Grid()
	walksOut := grid.WalksTo(portals)
	if !walksOut(terrain.PointAt(m.Spawn)) {
		l.Errorf(at, "the map %q is grounded, and no portal can be reached on foot from its spawn point", m.ID)
		return
	}
	for _, from := range l.catalog.Maps {
		for i, portal := range from.Portals {
			room := a.rooms[portal.To]
			if room.m != m {
				continue
			}
			if arrival, fits := grid.NearestFit(terrain.PointAt(room.Area.Center()), 16); fits && !walksOut(arrival) {
				l.Errorf(l.places[from.ID].Portals[i], "to: the room %q is on a grounded map, and no portal can be reached on foot from its centre", portal.To)
			}
		}
	}
}

func (l *loading) checkWarning(def *definition, ability *content.Ability) {
	w := ability.Warning
	switch {
	case !def.sound("warning.seconds", "warning.shape", "warning.radius", "warning.innerRadius", "effects"):
	case !ability.Warns():
		if w.Radius > 0 {
			l.Warnf(def.at("warning.seconds", "warning.radius"), "warning does nothing while warning.seconds is 0")
		}
	case w.Radius == 0:
		l.Errorf(def.at("warning.radius"), "a warning needs a radius above 0, which for a line is its length")
	case w.Shape == content.WarnRing && (w.InnerRadius == 0 || w.InnerRadius >= w.Radius):
		l.Errorf(def.at("warning.innerRadius"), "a ring needs an innerRadius above 0 and below its radius, %g", w.Radius)
	case !slices.ContainsFunc(ability.Effects, content.Effect.Hostile):
		l.Errorf(def.at("warning.seconds"), "a warning needs something to warn of; add an effect of the type damage, overTime, stun or debuff")
	case ability.Class != formula.Classless:
		l.Errorf(def.at("class", "warning.seconds"), "only wild mobs use an ability with a warning, so its class must be none; cast it from a combatScript")
	case ability.CastSeconds > 0:
		l.Warnf(def.at("castSeconds"), "castSeconds does nothing beside a warning, whose seconds are the wait")
	case w.Shape != content.WarnRing && w.InnerRadius > 0:
		l.Warnf(def.at("warning.innerRadius"), "warning.innerRadius does nothing unless the shape is ring, and this one is %s", w.Shape)
	}
}

// checkBoss checks a mob's bond, and that it hands no warning on to a player or a pet.
func (l *loading) checkBoss(def *definition, e *content.Entity) {
	switch at := def.at("bond.chance"); {
	case !e.Bonds():
	case e.Aggression == content.Friendly || e.Invisible:
		l.Errorf(at, "a friendly or invisible mob cannot be beaten, so it cannot have a bond")
	case e.Tameable || l.catalog.RuleFor(e.ID) != nil:
		l.Errorf(at, "a mob with a bond is tamed only once it is beaten, so it can neither be tameable nor have a wild spawn rule")
	}
	refuse := func(key string, id content.AbilityID) {
		if ability := l.catalog.Abilities[id]; ability != nil && ability.Warns() {
			l.Errorf(def.at(key), "%s: %q has a warning, and only wild mobs use such an ability", key, id)
		}
	}
	for i, id := range e.PetAbilities {
		refuse(fmt.Sprintf("petAbilities[%d]", i), id)
	}
	for i, lesson := range e.Teacher.Skills {
		refuse(fmt.Sprintf("teacher.skills[%d].ability", i), lesson.Ability)
	}
}
