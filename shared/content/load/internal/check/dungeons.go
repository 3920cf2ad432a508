package check

import (
	"fmt"
	"slices"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/terrain"
)

// checkDungeons finds the instanced and grounded maps that would trap a player.
func (ch *checker) checkDungeons(a atlas) {
	c, world := ch.Catalog, ch.Defs[defs.Root][defs.WorldID]
	listed := map[content.MapID]yamlfile.Position{}
	for i, set := range c.World.Dungeons.Maps {
		key := fmt.Sprintf("dungeons.maps[%d].map", i)
		if _, twice := listed[set.Map]; twice && world.Sound(key) {
			ch.Errorf(world.At(key), "%s: the map %q is in the list twice; keep one", key, set.Map)
		}
		listed[set.Map] = world.At(key)
	}
	for _, id := range source.SortedKeys(c.Maps) {
		at, inWorld := listed[id]
		if !inWorld {
			at = ch.Places[id].Properties
		}
		rules := c.RulesOf(id)
		if rules.Instanced {
			ch.checkInstanced(at, c.Maps[id])
		}
		if rules.Grounded {
			ch.checkGrounded(a, at, c.Maps[id])
		}
	}
}

func (ch *checker) checkInstanced(at yamlfile.Position, m *content.Map) {
	switch c := ch.Catalog; {
	case m.ID == c.World.StartMap:
		ch.Errorf(at, "the map %q is the startMap, where players go when they have nowhere else, so it cannot be instanced", m.ID)
	case c.WayOut(m.ID) == "" && !ch.RoomsMissing:
		ch.Errorf(at, "the instanced map %q has no way out; add a portal to a map that is not instanced", m.ID)
	case c.Capacity(m.ID) > 0:
		ch.Warnf(at, "the capacity of the map %q is not used, since it is instanced and each party gets its own", m.ID)
	}
}

// checkGrounded wants a portal within walking reach of every place where players arrive.
func (ch *checker) checkGrounded(a atlas, at yamlfile.Position, m *content.Map) {
	if len(m.Portals) == 0 || !ch.Places[m.ID].Solid {
		return
	}
	var portals []gmath.Rect
	for _, portal := range m.Portals {
		portals = append(portals, portal.Area)
	}
	grid := m.Grid()
	walksOut := grid.WalksTo(portals)
	if !walksOut(terrain.PointAt(m.Spawn)) {
		ch.Errorf(at, "the map %q is grounded, and no portal can be reached on foot from its spawn point", m.ID)
		return
	}
	for _, from := range ch.Catalog.Maps {
		for i, portal := range from.Portals {
			room := a.rooms[portal.To]
			if room.m != m {
				continue
			}
			if arrival, fits := grid.NearestFit(terrain.PointAt(room.Area.Center()), 16); fits && !walksOut(arrival) {
				ch.Errorf(ch.Places[from.ID].Portals[i], "to: the room %q is on a grounded map, and no portal can be reached on foot from its centre", portal.To)
			}
		}
	}
}

func (ch *checker) checkWarning(def *defs.Definition, ability *content.Ability) {
	w := ability.Warning
	switch {
	case !def.Sound("warning.seconds", "warning.shape", "warning.radius", "warning.innerRadius", "effects"):
	case !ability.Warns():
		if w.Radius > 0 {
			ch.Warnf(def.At("warning.seconds", "warning.radius"), "warning does nothing while warning.seconds is 0")
		}
	case w.Radius == 0:
		ch.Errorf(def.At("warning.radius"), "a warning needs a radius above 0, which for a line is its length")
	case w.Shape == content.WarnRing && (w.InnerRadius == 0 || w.InnerRadius >= w.Radius):
		ch.Errorf(def.At("warning.innerRadius"), "a ring needs an innerRadius above 0 and below its radius, %g", w.Radius)
	case !slices.ContainsFunc(ability.Effects, content.Effect.Hostile):
		ch.Errorf(def.At("warning.seconds"), "a warning needs something to warn of; add an effect of the type damage, overTime, stun or debuff")
	case ability.Class != formula.Classless:
		ch.Errorf(def.At("class", "warning.seconds"), "only wild mobs use an ability with a warning, so its class must be none; cast it from a combatScript")
	case ability.CastSeconds > 0:
		ch.Warnf(def.At("castSeconds"), "castSeconds does nothing beside a warning, whose seconds are the wait")
	case w.Shape != content.WarnRing && w.InnerRadius > 0:
		ch.Warnf(def.At("warning.innerRadius"), "warning.innerRadius does nothing unless the shape is ring, and this one is %s", w.Shape)
	}
}

// checkBoss checks a mob's bond, and that it hands no warning on to a player or a pet.
func (ch *checker) checkBoss(def *defs.Definition, e *content.Entity) {
	switch at := def.At("bond.chance"); {
	case !e.Bonds():
	case e.Aggression == content.Friendly || e.Invisible:
		ch.Errorf(at, "a friendly or invisible mob cannot be beaten, so it cannot have a bond")
	case e.Tameable || ch.Catalog.RuleFor(e.ID) != nil:
		ch.Errorf(at, "a mob with a bond is tamed only once it is beaten, so it can neither be tameable nor have a wild spawn rule")
	}
	refuse := func(key string, id content.AbilityID) {
		if ability := ch.Catalog.Abilities[id]; ability != nil && ability.Warns() {
			ch.Errorf(def.At(key), "%s: %q has a warning, and only wild mobs use such an ability", key, id)
		}
	}
	for i, id := range e.PetAbilities {
		refuse(fmt.Sprintf("petAbilities[%d]", i), id)
	}
	for i, lesson := range e.Teacher.Skills {
		refuse(fmt.Sprintf("teacher.skills[%d].ability", i), lesson.Ability)
	}
}
