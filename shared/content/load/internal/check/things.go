package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/defs"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/terrain"
)

// checkThings checks each kind of thing, and each one that is placed.
func (ch *checker) checkThings(a atlas) {
	c, placed := ch.Catalog, map[string]yamlfile.Position{}
	claim := func(id content.PlacedID, here yamlfile.Position) {
		if first, taken := placed[string(id)]; taken {
			at, other := newerFirst(ch, here, first, first, string(id))
			ch.Errorf(at, "the id %q is already that of the thing at %s; each needs its own, by which saves know it", id, other)
		}
		placed[string(id)] = here
	}
	for _, id := range source.SortedKeys(c.Things) {
		def, t := defs.Of(ch.Set, defs.Things, id), c.Things[id]
		ch.checkThing(def, t)
		for i := range t.Places {
			p, key := &t.Places[i], fmt.Sprintf("places[%d]", i)
			p.ID = cmp.Or(p.ID, content.PlacedID(id))
			if err := source.CheckID(string(p.ID)); err != nil {
				ch.Errorf(def.At(key+".id"), "%s.id: %v", key, err)
			}
			claim(p.ID, def.At(key+".id", key))
			if room, known := a.rooms[p.Room]; known {
				ch.checkSpot(def, key, room, p.At)
			}
			if def.Sound("text", key+".text", "commands") && blankSign(t, p.Text) {
				ch.Errorf(def.At(key), "%s: the sign has nothing to read; give it or this place a text", key)
			}
		}
	}
	for _, id := range source.SortedKeys(c.Maps) {
		for i, p := range c.Maps[id].Things {
			at := ch.Places[id].Things[i]
			claim(p.ID, at)
			ch.checkMappedThing(at, c.Maps[id], p)
		}
	}
	for _, m := range ch.Mentions {
		if _, known := placed[m.Text]; m.Name == "thingUsed" && !known && !ch.RoomsMissing && ch.allSound(defs.Things, "places") {
			ch.Errorf(m.At, "thingUsed: no thing is placed with the id %s%s", yamlfile.Quote(m.Text), yamlfile.Hint(m.Text, source.SortedKeys(placed)))
		}
	}
}

func blankSign(t *content.Thing, text string) bool {
	return t.Type == content.ThingSign && strings.TrimSpace(t.Text+text) == "" && len(t.Commands.Commands) == 0
}

func (ch *checker) checkMappedThing(at yamlfile.Position, m *content.Map, p content.PlacedThing) {
	if err := ch.FindID(at, defs.Things, "thing", string(p.Thing)); err != nil {
		ch.Errorf(at, "kind: %v", err)
	}
	if ch.Places[m.ID].Solid && !m.Grid().Fits(p.At.Point()) {
		ch.Errorf(at, "the thing at %g, %g is in an obstacle or off the map; move it to open ground", p.At.X, p.At.Y)
	}
	switch t := ch.Catalog.Things[p.Thing]; {
	case t == nil:
	case t.Type == content.ThingTrail:
		ch.Errorf(at, "kind: %q is a trail, which only a loader's haunts can place", t.ID)
	case blankSign(t, p.Text):
		ch.Errorf(at, `the sign has nothing to read; give it the property "text"`)
	}
}

// checkSpot checks where in a room something stands. key has the spot under "at".
func (ch *checker) checkSpot(def *defs.Definition, key string, room placedRoom, spot content.Spot) {
	switch at := def.At(key+".at", key); {
	case !def.Sound(key+".at.x", key+".at.y"):
	case spot == content.Spot{}:
		if !ch.canStandIn(room) {
			ch.Errorf(def.At(key+".room"), "%s.room: the room %q has nowhere to stand", key, room.ID)
		}
	case !terrain.Inside(room.Area, spot.Point()):
		ch.Errorf(at, "%s.at: %g, %g is outside the room %q, which reaches from %g, %g to %g, %g",
			key, spot.X, spot.Y, room.ID, room.Area.Min.X, room.Area.Min.Y, room.Area.Max.X, room.Area.Max.Y)
	case ch.Places[room.m.ID].Solid && !room.m.Grid().Fits(spot.Point()):
		ch.Errorf(at, "%s.at: %g, %g is in an obstacle; move it to open ground", key, spot.X, spot.Y)
	}
}

func (ch *checker) checkThing(def *defs.Definition, t *content.Thing) {
	for i, loot := range t.Loot {
		key := fmt.Sprintf("loot[%d]", i)
		ch.checkSource(def, key, loot.Item, loot.Profile)
		ch.checkFitsBag(def.At(key+".count", key), &content.Command{Verb: content.Verb(key), Item: loot.Item, Count: loot.Count})
	}
	ch.checkPlayerScript(&t.Commands, "a thing")
	ch.checkPlayerScript(&t.OffCommands, "a thing")
	if t.Gold.Max != 0 && t.Gold.Max < t.Gold.Min {
		ch.Errorf(def.At("gold.max", "gold.min"), "gold.max %d is below gold.min %d", t.Gold.Max, t.Gold.Min)
	}
	if t.Refusal != "" && t.Condition.Source == "" && def.Sound("condition") {
		ch.Warnf(def.At("refusal"), "refusal is never shown, as there is no condition")
	}
	ch.checkWorldCondition(def, "appears", "what everybody sees", t.Appears)
	if !def.Sound("type") {
		return
	}
	only := func(key string, set, fits bool, types string) {
		if set && !fits {
			ch.Errorf(def.At(key, "type"), "%s is only for %s, and this is a %s", key, types, t.Type)
		}
	}
	const standing = "a chest, a bush, a lever or a sign"
	stands := t.Type != content.ThingTrail
	only("loot", len(t.Loot) > 0, t.Yields(), "a chest or a bush")
	only("gold", t.Gold != content.GoldRange{}, t.Yields(), "a chest or a bush")
	only("offCommands", len(t.OffCommands.Commands) > 0, t.Type == content.ThingLever, "a lever")
	only("places", len(t.Places) > 0, stands, standing)
	only("appears", t.Appears.Source != "", stands, standing)
	if t.Type != content.ThingBush && def.Binding.Written("regrowSeconds") {
		ch.Warnf(def.At("regrowSeconds"), "regrowSeconds does nothing unless the type is bush, and this is a %s", t.Type)
	}
}

// checkHaunts checks a loader's rule that has them.
func (ch *checker) checkHaunts(a atlas, def *defs.Definition, key string, rule content.LoaderRule) {
	var first placedRoom
	haunts := rule.HauntRooms()
	if len(haunts) < 2 {
		ch.Errorf(def.At(key+".haunts"), "%s.haunts needs at least two rooms; for one, use room", key)
	}
	for i, id := range haunts {
		room, known := a.rooms[id]
		at := def.At(fmt.Sprintf("%s.haunts[%d]", key, i))
		switch first = cmp.Or(first, room); {
		case !known:
		case slices.Index(haunts, id) < i:
			ch.Errorf(at, "%s.haunts has the room %q twice", key, id)
		case room.m != first.m:
			ch.Errorf(at, "the room %q is on the map %q, but %q is on %q; haunts stay on one map", id, room.m.ID, first.ID, first.m.ID)
		case !ch.canStandIn(room):
			ch.Errorf(at, "%s.haunts: the room %q has nowhere to stand", key, id)
		}
	}
	if t := ch.Catalog.Things[rule.Trail]; t != nil && t.Type != content.ThingTrail && defs.Of(ch.Set, defs.Things, t.ID).Sound("type") {
		ch.Errorf(def.At(key+".trail"), "%s.trail: %q is a %s; it must be a thing of the type trail", key, t.ID, t.Type)
	}
}
