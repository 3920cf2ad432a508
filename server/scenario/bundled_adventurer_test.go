package scenario_test

import (
	"maps"
	"slices"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

// adventurer plays with a player's rights. It knows where creatures live, as the
// field guide and the quests tell a person. It walks unless only flight will do,
// fights whatever attacks it, and rests between fights.
type adventurer struct {
	walker
	// task says what it is trying to do, and deadline when that counts as stuck.
	task     string
	deadline time.Duration
	kills    int
	// partner is the pet to keep out, if not the best.
	partner protocol.PetID
}

func (a *adventurer) checkDeadline() {
	if a.game.checkContent(); a.game.elapsed() > a.deadline {
		a.game.t.Fatalf("stuck on %s at %v on %s, level %d, after %d deaths; refusal: %q",
			a.task, a.at().Vec(), a.Map.ID, a.Self().Level, len(a.Deaths), a.Refusal())
	}
}

// travel goes to a place until there, or until enough holds.
func (a *adventurer) travel(m *content.Map, place terrain.Point, enough func() bool) {
	for tick := 0; a.Map != m || a.at().Distance(place) > 0.5; tick++ {
		if a.checkDeadline(); tick%10 == 0 && a.at().Z == 0 {
			if a.defend(); enough != nil && a.Map == m && enough() {
				break
			}
		}
		goal := place
		if a.Map != m {
			goal = terrain.PointAt(portalTowards(a.game.Catalog(), a.Map, m).Area.Center())
		}
		switch {
		case a.at().Z > 0 && a.at().GroundDistance(goal) < 0.1:
			a.climbTo(0)
		case a.at().Z == 0 && goal != a.goal && !a.plan(goal):
			a.climbTo(cruise)
			a.plan(goal)
		default:
			a.stepTowards(goal)
		}
	}
	a.stand(0)
}

// seek returns a wild mob that can be walked to, going round its homes until one shows.
func (a *adventurer) seek(id content.EntityID) (mob *simtest.Creature) {
	spot := func() bool {
		mob = a.nearest(func(s *simtest.Creature) bool { return s.Kind == protocol.KindMob && s.Entity == id })
		if mob != nil && a.at().Distance(mob.At) < 14 && a.plan(mob.At) {
			return true
		}
		mob = nil
		return false
	}
	homes := homesOf(a.game.Catalog(), id)
	if local := slices.DeleteFunc(slices.Clone(homes), func(h home) bool { return h.on != a.Map }); len(local) > 0 {
		homes = local
	}
	for i := 0; !spot(); i++ {
		h := homes[i%len(homes)]
		if a.travel(h.on, standingPlace(h.on, h.room), spot); mob != nil {
			break
		}
		if far := a.nearest(func(s *simtest.Creature) bool { return s.Kind == protocol.KindMob && s.Entity == id }); far != nil {
			place, _ := a.Map.Grid().NearestFit(far.At, 2)
			a.travel(a.Map, place, spot)
		}
		a.stand(time.Second)
		a.checkDeadline()
	}
	return mob
}

// engage keeps within reach of a mob until done, and reports whether both still stand.
func (a *adventurer) engage(mob *simtest.Creature, reach float64, done func() bool) bool {
	for deaths := len(a.Deaths); !mob.Gone && len(a.Deaths) == deaths; a.checkDeadline() {
		switch near := a.at().Distance(mob.At) <= reach && a.Map.Grid().Sees(a.at(), mob.At); {
		case !near:
			a.stepTowards(mob.At)
		case done():
			a.stand(0)
			return true
		default:
			a.steer(motion.Input{})
		}
	}
	return false
}

func (a *adventurer) fight(mob *simtest.Creature) {
	deaths := len(a.Deaths)
	a.engage(mob, 1.3, func() bool {
		if int(a.Tick)%motion.TicksPerSecond == 0 || a.Status.Attacking != mob.ID {
			a.Queue(&protocol.Attack{Target: mob.ID})
			a.useAbility()
		}
		return false
	})
	if len(a.Deaths) == deaths {
		a.kills++
		a.stand(2 * motion.Tick)
		if sack := a.nearest(func(s *simtest.Creature) bool { return s.Kind == protocol.KindLoot }); sack != nil && a.at().Distance(sack.At) < 4 {
			a.engage(sack, 1.3, func() bool { return true })
			a.do(&protocol.Loot{})
		}
	}
}

func (a *adventurer) attacker() *simtest.Creature {
	return a.nearest(func(s *simtest.Creature) bool { return s.Kind == protocol.KindMob && s.Foe == a.ID })
}

// defend fights off every attacker, and then rests.
func (a *adventurer) defend() {
	for a.attacker() != nil || share(a.Self()) < 0.9 || a.Status.Mana*10 < a.Status.MaxMana*9 {
		if foe := a.attacker(); foe != nil {
			a.fight(foe)
		} else {
			a.stand(time.Second / 2)
		}
		a.checkDeadline()
	}
}

func (a *adventurer) hunt(id content.EntityID) {
	for a.tidy(); a.game.Catalog().Entities[id].Elite && !a.petIsFit(); a.tidy() {
		a.stand(time.Second)
		a.defend()
		a.checkDeadline()
	}
	a.defend()
	a.fight(a.seek(id))
}

// petIsFit reports whether the pet that is out is whole, and has the highest level of any.
func (a *adventurer) petIsFit() bool {
	pet := a.nearest(func(s *simtest.Creature) bool { return s.Owner == a.ID })
	return pet != nil && share(pet) == 1 && !slices.ContainsFunc(a.Roster.Pets, func(p protocol.Pet) bool { return p.Level > pet.Level })
}

// tame wounds a creature to about half, and tries until it is tamed or somebody falls.
func (a *adventurer) tame(id content.EntityID) {
	rule := a.game.Catalog().RuleFor(id)
	hasBait := func() bool { return rule == nil || rule.RequiredItem == "" || a.Count(rule.RequiredItem) > 0 }
	for !hasBait() {
		a.hunt(droppersOf(a.game.Catalog(), rule.RequiredItem)[0])
	}
	a.defend()
	a.winOver(a.seek(id), hasBait)
}

func (a *adventurer) winOver(mob *simtest.Creature, hasBait func() bool) {
	a.do(&protocol.Select{Target: mob.ID})
	a.engage(mob, 1.3, func() bool {
		if mob.Level+4 <= a.Self().Level {
			return true // a blow would kill it
		}
		if a.Status.Attacking != mob.ID {
			a.Queue(&protocol.Attack{Target: mob.ID})
		}
		return share(mob) <= 0.6
	})
	a.stand(time.Second) // a person takes a moment to react
	for hasBait() && share(a.Self()) > 0.3 && a.engage(mob, 3, func() bool { return true }) {
		a.do(&protocol.Tame{Target: mob.ID})
		a.stand(3 * time.Second)
		if !mob.Gone {
			a.stand(2 * time.Second)
		}
	}
	a.tidy()
}

// tidy opens charms, wears what is better, drops what is not, and brings out the best pet.
func (a *adventurer) tidy() {
	for slot := range a.Bag {
		s := a.Bag[slot]
		outclassed := slices.ContainsFunc(a.Sheet.Worn, func(w protocol.Stack) bool { return w.Gear.Slot == s.Gear.Slot && w.Gear.Level >= s.Gear.Level })
		switch {
		case s.Gear.Slot != "" && outclassed:
			a.do(&protocol.DropItem{From: s.Ref(slot)})
		case s.Pet.ID != "" || s.Gear.Slot != "" && s.Gear.Level <= a.Self().Level:
			a.do(&protocol.UseItem{From: s.Ref(slot)})
		}
	}
	var best protocol.Pet
	for _, pet := range slices.Clone(a.Roster.Pets) {
		if pet.Status == protocol.PetDead && pet.ReviveIn == 0 {
			a.do(&protocol.PetOrder{Verb: protocol.PetResurrect, Pets: []protocol.PetID{pet.ID}})
		} else if pet.Status != protocol.PetDead && (pet.ID == a.partner || pet.Level > best.Level && (a.partner == "" || best.ID != a.partner)) {
			best = pet
		}
	}
	if best.ID != "" && best.ID != a.Roster.Active {
		a.do(&protocol.PetOrder{Verb: protocol.PetSummon, Pets: []protocol.PetID{best.ID}})
	}
}

// visit walks up to a friendly mob and talks to it.
func (a *adventurer) visit(id content.EntityID) protocol.ID {
	mob := a.seek(id)
	a.engage(mob, 3, func() bool { return true })
	a.must(&protocol.Talk{Mob: mob.ID})
	return mob.ID
}

// home is a room that a loader puts a mob in.
type home struct {
	on   *content.Map
	room *content.Room
}

func homesOf(catalog *content.Catalog, id content.EntityID) (homes []home) {
	for _, loader := range slices.Sorted(maps.Keys(catalog.Loaders)) {
		for _, rule := range catalog.Loaders[loader].Rules {
			for _, name := range slices.Sorted(maps.Keys(catalog.Maps)) {
				m := catalog.Maps[name]
				for i := range m.Rooms {
					if rule.Mob == id && rule.Count > 0 && catalog.Covers(rule, &m.Rooms[i]) {
						homes = append(homes, home{m, &m.Rooms[i]})
					}
				}
			}
		}
	}
	return homes
}

// droppersOf returns the mobs that can be fought for an item, the lowest level first.
func droppersOf(catalog *content.Catalog, item content.ItemID) (mobs []content.EntityID) {
	for _, id := range slices.Sorted(maps.Keys(catalog.Entities)) {
		mob := catalog.Entities[id]
		if mob.Aggression != content.Friendly && slices.ContainsFunc(mob.LoadItems, func(l content.LoadItem) bool { return l.Item == item && l.Chance > 0 }) {
			mobs = append(mobs, id)
		}
	}
	slices.SortStableFunc(mobs, func(a, b content.EntityID) int { return catalog.Entities[a].Level - catalog.Entities[b].Level })
	return mobs
}
