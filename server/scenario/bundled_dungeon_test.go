package scenario_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/terrain"
)

var delves = flag.Int("delves", 0, "dungeon runs behind each figure of the balance test; 0 plays only a few of its parties, once")

// delve is a party's way through a bundled dungeon, whose loader lists its creatures in the order of meeting.
type delve struct {
	dungeon content.MapID
	level   int
	classes []formula.Class
	// heedless ignores the warnings, and only leaves nothing in the dungeon but that mob.
	heedless bool
	only     content.EntityID
	// pet is the kind of each member's pet. Nil is a wolf.
	pet *content.Entity
	// supplies are consumables that each member has plenty of.
	supplies []content.ItemID
}

var dungeons = []delve{{dungeon: "burrow", level: 8}, {dungeon: "glacier", level: 20}}

// outcome sums up a delve over many seeds. A run ends at its first wipe.
type outcome struct {
	runs, cleared, falls int
	// took is of the runs that were cleared.
	took time.Duration
	// bossFights counts those that were won. lowest sums the least health that anybody had in each.
	bossFights int
	bossTime   time.Duration
	lowest     float64
}

func (o outcome) clears() float64 { return float64(o.cleared) / float64(o.runs) }

// world returns the bundled game with only the dungeon's creatures, and two for the party to take a pet and gear from.
func (d delve) world(t *testing.T) *content.Catalog {
	c := bundledWorld(t)
	loader := *c.Loaders[content.LoaderID(d.dungeon)]
	loader.Rules = slices.DeleteFunc(slices.Clone(loader.Rules), func(r content.LoaderRule) bool {
		return c.Entities[r.Mob].Aggression == content.Friendly || d.only != "" && r.Mob != d.only
	})
	c.Loaders, c.Quests = map[content.LoaderID]*content.Loader{loader.ID: &loader}, nil
	c.Entities, c.Profiles = maps.Clone(c.Entities), maps.Clone(c.Profiles)
	c.World.Taming.MaxChance, c.World.Taming.ChannelSeconds = 1, 0
	c.World.Quirks.PerCreature = 0

	pet, chest := asPet(cmp.Or(d.pet, c.Entities["wolf"]), d.level), plainMob(d.level-2)
	pet.ID, chest.ID = "delving_pet", "delving_chest"
	for _, slot := range content.Slots() {
		profile := *c.Profiles["any_gear"]
		profile.ID, profile.Slots = content.ProfileID("delving_"+slot), []content.Slot{slot}
		c.Profiles[profile.ID] = &profile
		chest.LoadItems = append(chest.LoadItems, content.LoadItem{Profile: profile.ID, Chance: 1, Count: 1})
	}
	c.Entities[pet.ID], c.Entities[chest.ID] = pet, chest
	return c
}

// gather returns a party at the dungeon's entrance.
func (d delve) gather(g *playtest, seed uint64) (party []*delver) {
	var players []*simtest.Player
	for i, class := range d.classes {
		b := g.join(fmt.Sprint("Delver", i), class, protocol.RoleBuilder)
		b.must(say(fmt.Sprint("/set level ", d.level)), say("/load mob delving_pet"), say("/tame"))
		b.must(say("/load mob delving_chest"), say("/set hp 0 target"))
		b.must(say("/loot"))
		for slot, stack := range slices.Clone(b.Bag) {
			if stack.Gear.Slot != "" {
				b.must(&protocol.UseItem{From: stack.Ref(slot)})
			}
		}
		want(g.t, "gear worn", len(b.Sheet.Worn), len(content.Slots()))
		for _, id := range d.supplies {
			b.must(say(fmt.Sprintf("/load item %s 50", id)))
		}
		players = append(players, b.Player)
		party = append(party, &delver{walker: walker{bot: b}, dice: rand.New(rand.NewPCG(seed, uint64(i))), heedless: d.heedless, supplies: d.supplies, reactsAt: map[uint32]float64{}})
	}
	g.Party(players...)
	m := g.Catalog().Maps[d.dungeon]
	for _, member := range party {
		member.party = party
		member.Type("/goto %s", m.RoomAt(terrain.PointAt(m.Spawn)).ID)
	}
	return party
}

func (d delve) run(t *testing.T, seeds int) (sum outcome) {
	catalog := d.world(t)
	for seed := range uint64(seeds) {
		g := newPlaytest(t, catalog, seed)
		party := d.gather(g, seed)
		start := g.elapsed()
		sum.runs++
		if !slices.ContainsFunc(catalog.Loaders[content.LoaderID(d.dungeon)].Rules, func(r content.LoaderRule) bool { return !sum.take(g, party, r) }) {
			sum.cleared, sum.took = sum.cleared+1, sum.took+g.elapsed()-start
		}
		g.checkContent()
	}
	return sum
}

// take has a party rest, walk to the creatures of a rule and fight them. It reports false after a wipe.
func (o *outcome) take(g *playtest, party []*delver, rule content.LoaderRule) bool {
	room, m := g.Catalog().Room(rule.Room)
	place, leader, start := standingPlace(m, room), party[0], g.elapsed()
	var fought time.Duration
	rested, lowest := false, 1.0
	for !rested || leader.at().Distance(place) > 2 || len(leader.foes()) > 0 || leader.nearest(wild(rule.Mob, place)) != nil {
		goal, fighting := place, slices.ContainsFunc(party, func(d *delver) bool { return len(d.foes()) > 0 })
		unfit := 0
		for _, member := range party {
			if !member.rested() {
				unfit++
			}
		}
		if rested = rested || unfit == 0; !rested {
			goal = leader.at()
		}
		leader.act(goal, 1)
		for _, member := range party[1:] {
			member.act(leader.at(), 2)
		}
		before := g.elapsed()
		g.Step()
		if fighting {
			fought, lowest = fought+g.elapsed()-before, min(lowest, share(leader.neediest().Self()))
		}
		if o.wiped(party) {
			return false
		}
		if g.elapsed()-start > 15*time.Minute {
			g.t.Fatalf("stuck at %v on the way to %s", leader.at().Vec(), rule.Room)
		}
	}
	if g.Catalog().Entities[rule.Mob].Boss {
		o.bossFights, o.bossTime, o.lowest = o.bossFights+1, o.bossTime+fought, o.lowest+lowest
	}
	return true
}

// wild matches a mob of a kind that is near a place, and has yet to be beaten.
func wild(id content.EntityID, place terrain.Point) func(*simtest.Creature) bool {
	return func(c *simtest.Creature) bool {
		return c.Kind == protocol.KindMob && c.Entity == id && !c.Tameable && c.At.Distance(place) < 8
	}
}

// wiped counts the last tick's falls, and reports whether the last member in the fight has fallen.
func (o *outcome) wiped(party []*delver) bool {
	fell := 0
	for _, member := range party {
		for _, h := range member.Happenings {
			if h.Deed == protocol.DeedDeath && h.Target == member.ID {
				fell++
			}
		}
		member.Forget()
	}
	o.falls += fell
	return fell > 0 && !slices.ContainsFunc(party, func(d *delver) bool { return d.standing() && d.Status.InCombat })
}

func (d delve) cells(o outcome) []string {
	var classes []string
	for _, class := range d.classes {
		classes = append(classes, string(class))
	}
	who := strings.Join(classes, ", ")
	if d.heedless {
		who += ", ignoring warnings"
	}
	if d.supplies != nil {
		who += ", with potions, food and treats"
	}
	if d.only != "" {
		who += ", against only " + string(d.only)
	}
	cells := []string{string(d.dungeon), who, percent(o.clears()), fmt.Sprintf("%.1f", float64(o.falls)/float64(o.runs)), "", "", ""}
	if o.cleared > 0 {
		cells[4] = fmt.Sprintf("%.1f min", o.took.Minutes()/float64(o.cleared))
	}
	if n := float64(o.bossFights); n > 0 {
		cells[5], cells[6] = fmt.Sprintf("%.0f s", o.bossTime.Seconds()/n), percent(o.lowest/n)
	}
	return cells
}

// The best that money can buy must make up neither for a party nor for heeding warnings.
func TestBalanceOfConsumables(t *testing.T) {
	figures := newTable(t, "Dungeon", "Party", "Clears", "Falls", "Takes", "A boss takes", "Lowest health at a boss")
	try := func(d delve, seeds int, least, most float64, classes ...formula.Class) {
		d.classes = classes
		got := d.run(t, max(seeds, 1))
		cells := d.cells(got)
		wantWithin(t, cells[0]+", "+cells[1]+": clears", got.clears(), least, most)
		figures.row(cells...)
	}
	for _, d := range []delve{
		{dungeon: "burrow", level: 8, supplies: []content.ItemID{"healing_potion", "mushroom_stew", "bone_biscuit"}},
		{dungeon: "glacier", level: 20, supplies: []content.ItemID{"greater_healing_potion", "trappers_pie", "paw_cake"}},
	} {
		for _, rule := range bundledWorld(t).Loaders[content.LoaderID(d.dungeon)].Rules {
			for _, class := range formula.PlayerClasses() {
				if boss := d; bundledWorld(t).Entities[rule.Mob].Boss && (*delves > 0 || class == formula.Cleric) {
					boss.only = rule.Mob
					try(boss, *delves/4, 0, 0, class)
				}
			}
		}
		if *delves > 0 {
			try(d, *delves, 0.7, 1, formula.Warrior, formula.Cleric, formula.Mage)
			d.heedless = true
			try(d, *delves, 0, 0.5, formula.Warrior, formula.Cleric, formula.Mage)
		}
	}
}

func TestBalanceOfDungeons(t *testing.T) {
	const warrior, assassin, mage, cleric = formula.Warrior, formula.Assassin, formula.Mage, formula.Cleric
	figures := newTable(t, "Dungeon", "Party", "Clears", "Falls", "Takes", "A boss takes", "Lowest health at a boss")
	for _, dungeon := range dungeons {
		try := func(d delve, seeds int, least, most float64, classes ...formula.Class) outcome {
			d.classes = classes
			got := d.run(t, max(seeds, 1))
			cells := d.cells(got)
			wantWithin(t, cells[0]+", "+cells[1]+": clears", got.clears(), least, most)
			figures.row(cells...)
			return got
		}
		heedless := dungeon
		heedless.heedless = true
		try(dungeon, *delves, 0.7, 1, warrior, cleric, mage)
		try(heedless, *delves, 0, 0.1, warrior, cleric, mage)
		// A lone player could wear the packs down by dying, but a boss heals.
		for _, rule := range bundledWorld(t).Loaders[content.LoaderID(dungeon.dungeon)].Rules {
			for _, class := range formula.PlayerClasses() {
				if boss := dungeon; bundledWorld(t).Entities[rule.Mob].Boss && (*delves > 0 || class == cleric) {
					boss.only = rule.Mob
					try(boss, *delves/4, 0, 0, class)
				}
			}
		}
		if *delves == 0 {
			continue
		}
		for _, class := range formula.PlayerClasses() {
			try(dungeon, *delves/4, 0, 0, class)
		}
		try(dungeon, *delves, 0.7, 1, warrior, cleric, assassin)
		try(dungeon, *delves, 0.55, 1, assassin, cleric, mage)
		try(dungeon, *delves, 0, 1, warrior, assassin, mage)
		try(dungeon, *delves, 0, 1, warrior, cleric)
		five := try(dungeon, *delves, 0.7, 1, warrior, cleric, mage, assassin, assassin)
		wantWithin(t, "the lowest health of five at a boss", five.lowest/float64(five.bossFights), 0, 0.6)
		try(heedless, *delves, 0, 0.5, warrior, cleric, mage, assassin, assassin)
	}
}
