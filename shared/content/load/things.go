package load

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/wildbond/wildbond/internal/yamlfile"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/content/load/internal/source"
	"github.com/wildbond/wildbond/shared/terrain"
)

// usedPicture follows a thing's id in the name of its second picture.
const usedPicture = ".used"

func (l *loading) attachThingArt(t *content.Thing) {
	def, lender, chain := defOf(l, thingsFolder, t.ID), t, []string{string(t.ID)}
	for lender.Art.From != "" {
		from := lender.Art.From
		looped := slices.Contains(chain, string(from))
		if chain = append(chain, string(from)); looped {
			l.Errorf(def.at("art.from"), "art.from goes round in a circle: %s", strings.Join(chain, " → "))
			return
		}
		if lender = l.catalog.Things[from]; lender == nil {
			return
		}
	}
	t.Art.File = l.picture(thingsFolder.artSlot(string(lender.ID)))
	for _, id := range chain {
		t.Art.Used = cmp.Or(t.Art.Used, l.picture(thingsFolder.artSlot(id+usedPicture)))
	}
	slot := thingsFolder.artSlot(string(t.ID))
	if own, drawn := l.Files.Top(slot); !drawn && t.Art.From == "" && def.sound("art.from") {
		l.Warnf(def.file.Start(), "the thing has no art, so it gets a plain stand-in; add %s or .png, or set art.from", slot)
	} else if drawn && own.Override && t.Art.From != "" {
		l.Warnf(def.at("art.from"), "art.from is used instead of %s; remove it to use that picture", own.Label)
	}
}

// checkThings checks each kind of thing, and each one that is placed.
func (l *loading) checkThings(a atlas) {
	c, placed := l.catalog, map[string]position{}
	claim := func(id content.PlacedID, here position) {
		if first, taken := placed[string(id)]; taken {
			at, other := newerFirst(l, here, first, first, string(id))
			l.Errorf(at, "the id %q is already that of the thing at %s; each needs its own, by which saves know it", id, other)
		}
		placed[string(id)] = here
	}
	for _, id := range source.SortedKeys(c.Things) {
		def, t := defOf(l, thingsFolder, id), c.Things[id]
		l.checkThing(def, t)
		for i := range t.Places {
			p, key := &t.Places[i], fmt.Sprintf("places[%d]", i)
			p.ID = cmp.Or(p.ID, content.PlacedID(id))
			if err := source.CheckID(string(p.ID)); err != nil {
				l.Errorf(def.at(key+".id"), "%s.id: %v", key, err)
			}
			claim(p.ID, def.at(key+".id", key))
			if room, known := a.rooms[p.Room]; known {
				l.checkSpot(def, key, room, p.At)
			}
			if def.sound("text", key+".text", "commands") && blankSign(t, p.Text) {
				l.Errorf(def.at(key), "%s: the sign has nothing to read; give it or this place a text", key)
			}
		}
	}
	for _, id := range source.SortedKeys(c.Maps) {
		for i, p := range c.Maps[id].Things {
			at := l.places[id].Things[i]
			claim(p.ID, at)
			l.checkMappedThing(at, c.Maps[id], p)
		}
	}
	for _, m := range l.mentions {
		if _, known := placed[m.text]; m.name == "thingUsed" && !known && !l.roomsMissing && l.allSound(thingsFolder, "places") {
			l.Errorf(m.at, "thingUsed: no thing is placed with the id %s%s", yamlfile.Quote(m.text), yamlfile.Hint(m.text, source.SortedKeys(placed)))
		}
	}
}

func blankSign(t *content.Thing, text string) bool {
	return t.Type == content.ThingSign && strings.TrimSpace(t.Text+text) == "" && len(t.Commands.Commands) == 0
}

func (l *loading) checkMappedThing(at position, m *content.Map, p content.PlacedThing) {
	if err := l.findID(at, thingsFolder, "thing", string(p.Thing)); err != nil {
		l.Errorf(at, "kind: %v", err)
	}
	if l.places[m.ID].Solid && !m.Grid().Fits(p.At.Point()) {
		l.Errorf(at, "the thing at %g, %g is in an obstacle or off the map; move it to open ground", p.At.X, p.At.Y)
	}
	switch t := l.catalog.Things[p.Thing]; {
	case t == nil:
	case t.Type == content.ThingTrail:
		l.Errorf(at, "kind: %q is a trail, which only a loader's haunts can place", t.ID)
	case blankSign(t, p.Text):
		l.Errorf(at, `the sign has nothing to read; give it the property "text"`)
	}
}

// checkSpot checks where in a room something stands. key has the spot under "at".
func (l *loading) checkSpot(def *definition, key string, room placedRoom, spot content.Spot) {
	switch at := def.at(key+".at", key); {
	case !def.sound(key+".at.x", key+".at.y"):
	case spot == content.Spot{}:
		if !l.canStandIn(room) {
			l.Errorf(def.at(key+".room"), "%s.room: the room %q has nowhere to stand", key, room.ID)
		}
	case !terrain.Inside(room.Area, spot.Point()):
		l.Errorf(at, "%s.at: %g, %g is outside the room %q, which reaches from %g, %g to %g, %g",
			key, spot.X, spot.Y, room.ID, room.Area.Min.X, room.Area.Min.Y, room.Area.Max.X, room.Area.Max.Y)
	case l.places[room.m.ID].Solid && !room.m.Grid().Fits(spot.Point()):
		l.Errorf(at, "%s.at: %g, %g is in an obstacle; move it to open ground", key, spot.X, spot.Y)
	}
}

func (l *loading) checkThing(def *definition, t *content.Thing) {
	for i, loot := range t.Loot {
		key := fmt.Sprintf("loot[%d]", i)
		l.checkSource(def, key, loot.Item, loot.Profile)
		l.checkFitsBag(def.at(key+".count", key), &content.Command{Verb: content.Verb(key), Item: loot.Item, Count: loot.Count})
	}
	l.checkPlayerScript(&t.Commands, "a thing")
	l.checkPlayerScript(&t.OffCommands, "a thing")
	if t.Gold.Max != 0 && t.Gold.Max < t.Gold.Min {
		l.Errorf(def.at("gold.max", "gold.min"), "gold.max %d is below gold.min %d", t.Gold.Max, t.Gold.Min)
	}
	if t.Refusal != "" && t.Condition.Source == "" && def.sound("condition") {
		l.Warnf(def.at("refusal"), "refusal is never shown, as there is no condition")
	}
	l.checkWorldCondition(def, "appears", "what everybody sees", t.Appears)
	if !def.sound("type") {
		return
	}
	only := func(key string, set, fits bool, types string) {
		if set && !fits {
			l.Errorf(def.at(key, "type"), "%s is only for %s, and this is a %s", key, types, t.Type)
		}
	}
	const standing = "a chest, a bush, a lever or a sign"
	stands := t.Type != content.ThingTrail
	only("loot", len(t.Loot) > 0, t.Yields(), "a chest or a bush")
	only("gold", t.Gold != content.GoldRange{}, t.Yields(), "a chest or a bush")
	only("offCommands", len(t.OffCommands.Commands) > 0, t.Type == content.ThingLever, "a lever")
	only("places", len(t.Places) > 0, stands, standing)
	only("appears", t.Appears.Source != "", stands, standing)
	if t.Type != content.ThingBush && def.binding.Written("regrowSeconds") {
		l.Warnf(def.at("regrowSeconds"), "regrowSeconds does nothing unless the type is bush, and this is a %s", t.Type)
	}
}

// checkHaunts checks a loader's rule that has them.
func (l *loading) checkHaunts(a atlas, def *definition, key string, rule content.LoaderRule) {
	var first placedRoom
	haunts := rule.HauntRooms()
	if len(haunts) < 2 {
		l.Errorf(def.at(key+".haunts"), "%s.haunts needs at least two rooms; for one, use room", key)
	}
	for i, id := range haunts {
		room, known := a.rooms[id]
		at := def.at(fmt.Sprintf("%s.haunts[%d]", key, i))
		switch first = cmp.Or(first, room); {
		case !known:
		case slices.Index(haunts, id) < i:
			l.Errorf(at, "%s.haunts has the room %q twice", key, id)
		case room.m != first.m:
			l.Errorf(at, "the room %q is on the map %q, but %q is on %q; haunts stay on one map", id, room.m.ID, first.ID, first.m.ID)
		case !l.canStandIn(room):
			l.Errorf(at, "%s.haunts: the room %q has nowhere to stand", key, id)
		}
	}
	if t := l.catalog.Things[rule.Trail]; t != nil && t.Type != content.ThingTrail && defOf(l, thingsFolder, t.ID).sound("type") {
		l.Errorf(def.at(key+".trail"), "%s.trail: %q is a %s; it must be a thing of the type trail", key, t.ID, t.Type)
	}
}
