package scenario_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// huntingGround is a room of the bundled maps, and the level of those who hunt what lives around it.
type huntingGround struct {
	room  content.RoomID
	level int
}

// hunter is a player at the start of a hunt.
type hunter struct {
	class formula.Class
	level int
}

// huntingParty returns the first n of a mixed party at one level.
func huntingParty(n, level int) (party []hunter) {
	for _, class := range []formula.Class{formula.Warrior, formula.Cleric, formula.Mage, formula.Assassin, formula.Warrior}[:n] {
		party = append(party, hunter{class, level})
	}
	return party
}

// withPlainPets returns a catalog with a sure tame of each level, and no quests to add to the XP.
func withPlainPets(catalog *content.Catalog) *content.Catalog {
	c := *catalog
	c.Entities, c.Quests = maps.Clone(c.Entities), nil
	c.World.Taming.MaxChance, c.World.Taming.ChannelSeconds = 1, 0
	c.World.Quirks.PerCreature = 0
	for level := 1; level <= formula.MaxLevel; level++ {
		pet := plainMob(level)
		pet.ID, pet.Tameable, pet.TameBaseChance = content.EntityID(fmt.Sprint("pet", level)), true, 1
		c.Entities[pet.ID] = pet
	}
	return &c
}

// outing is how a hunt is measured.
type outing struct {
	catalog *content.Catalog
	length  time.Duration
	seeds   int
	// unallied hunters fight side by side, but form no party.
	unallied bool
}

// rates returns the mean XP a minute of each of a party.
func (o outing) rates(t *testing.T, ground huntingGround, party ...hunter) []float64 {
	means := make([]float64, len(party))
	for seed := range uint64(o.seeds) {
		for i, rate := range o.hunt(newPlaytest(t, o.catalog, 1+seed), ground, party) {
			means[i] += rate / float64(o.seeds)
		}
	}
	return means
}

// hunt returns the XP a minute of each of a party, who have the world to themselves and a
// plain pet each. They go for one creature at a time, the nearest, and rest while one of them is below 60%.
func (o outing) hunt(g *playtest, ground huntingGround, party []hunter) (rates []float64) {
	var walkers []*walker
	var players []*simtest.Player
	for i, h := range party {
		b := g.join(fmt.Sprint("Hunter", i), h.class, protocol.RoleBuilder)
		b.must(say(fmt.Sprint("/set level ", h.level)), say(fmt.Sprint("/load mob pet", h.level)), say("/tame"))
		walkers, players = append(walkers, &walker{bot: b}), append(players, b.Player)
	}
	if !o.unallied {
		g.Party(players...)
	}
	for _, w := range walkers {
		w.must(say("/goto " + string(ground.room)))
		rates = append(rates, -float64(w.Status.XP))
	}
	var quarry *simtest.Creature
	for tick := range int(o.length / motion.Tick) {
		if tick%10 == 0 && (quarry == nil || quarry.Gone) {
			quarry = ground.pick(walkers)
		}
		for _, w := range walkers {
			ground.play(w, quarry, tick)
		}
		g.Step()
	}
	g.checkContent()
	for i, w := range walkers {
		rates[i] = (rates[i] + float64(w.Status.XP)) / o.length.Minutes()
	}
	return rates
}

// pick returns what is on one of the party, or else their next quarry, or nil while they rest or there is none.
func (ground huntingGround) pick(party []*walker) *simtest.Creature {
	leader := party[0]
	attacker := leader.nearest(func(c *simtest.Creature) bool {
		return c.Kind == protocol.KindMob && slices.ContainsFunc(party, func(w *walker) bool { return c.Foe == w.ID })
	})
	if attacker != nil || slices.ContainsFunc(party, func(w *walker) bool { return share(w.Self()) < 0.6 }) {
		return attacker
	}
	room, m := leader.game.Catalog().Room(ground.room)
	centre := standingPlace(m, room)
	game := leader.find(func(c *simtest.Creature) bool {
		fits := int(c.Level) >= ground.level-3 && int(c.Level) <= ground.level+1 && !c.Elite
		return c.Kind == protocol.KindMob && c.Attitude != protocol.Friendly && fits && c.At.Distance(centre) < 25
	})
	slices.SortStableFunc(game, func(a, b *simtest.Creature) int {
		return cmp.Compare(leader.at().Distance(a.At), leader.at().Distance(b.At))
	})
	if i := slices.IndexFunc(game, func(c *simtest.Creature) bool { return leader.plan(c.At) }); i >= 0 {
		return game[i]
	}
	return nil
}

// play queues one tick of a hunter's. One who has died is put back on the ground at once, which flatters those who hunt alone.
func (ground huntingGround) play(w *walker, quarry *simtest.Creature, tick int) {
	w.Forget()
	var input motion.Input
	switch {
	case len(w.Deaths) > 0 || w.You.HasFallen():
		w.Deaths = nil
		w.Queue(say("/respawn"), say("/goto "+string(ground.room)))
	case quarry == nil || quarry.Gone:
	case w.at().Distance(quarry.At) > 1.3 || !w.Map.Grid().Sees(w.at(), quarry.At):
		input = w.wayTo(quarry.At)
	case tick%motion.TicksPerSecond == 0 || w.Status.Attacking != quarry.ID:
		w.Queue(&protocol.Attack{Target: quarry.ID})
		w.useAbility()
	}
	w.Steer(input)
	w.Locate()
}

func TestBalanceOfLevellingInAParty(t *testing.T) {
	t.Parallel()
	o := outing{catalog: withPlainPets(bundledWorld(t)), length: 8 * time.Minute, seeds: 1}
	grounds := []huntingGround{{"badger_sett", 8}, {"goat_pasture", 1}, {"boar_thicket", 5}, {"frozen_lake", 12}, {"ruined_tower", 18}}
	if *fights < 100 {
		grounds, o.length = grounds[:1], 90*time.Second
	}
	figures := newTable(t, "Ground", "Level", "XP a minute alone", "In a party of two", "Of three", "Of five")
	for _, ground := range grounds {
		alone := map[hunter]float64{}
		for _, h := range huntingParty(4, ground.level) {
			alone[h] = o.rates(t, ground, h)[0]
		}
		rates := slices.Collect(maps.Values(alone))
		cells := []string{string(ground.room), fmt.Sprint(ground.level), fmt.Sprintf("%.0f to %.0f", slices.Min(rates), slices.Max(rates))}
		for _, size := range []int{2, 3, 5} {
			party := huntingParty(size, ground.level)
			gains := o.rates(t, ground, party...)
			for i, h := range party {
				gains[i] /= alone[h]
				wantWithin(t, fmt.Sprintf("%+v in a party of %d at %s, against alone", h, size, ground.room), gains[i], 1, 5)
			}
			cells = append(cells, fmt.Sprintf("× %.2f to %.2f", slices.Min(gains), slices.Max(gains)))
		}
		figures.row(cells...)
	}
}

func TestBalanceOfAPartyOfMixedLevels(t *testing.T) {
	t.Parallel()
	low, high := huntingGround{"badger_sett", 8}, huntingGround{"ruined_tower", 18}
	weak, strong := hunter{formula.Mage, low.level}, hunter{formula.Warrior, high.level}
	// Any longer, and the weaker outgrows the ground that they are measured against.
	o := outing{catalog: withPlainPets(bundledWorld(t)), length: 2 * time.Minute, seeds: max(1, *fights/12)}
	unallied := o
	unallied.unallied = true
	weakAlone := o.rates(t, low, weak)[0]
	figures := newTable(t, "Ground", "Level 8, against alone on their own ground", "The same with no party", "Level 18, against alone there")
	for _, ground := range []huntingGround{low, high} {
		together := o.rates(t, ground, strong, weak)
		weakGain, strongGain := together[1]/weakAlone, together[0]/o.rates(t, ground, strong)[0]
		// Their own blows at a strong creature pay well with no party, too. A party must not add much to that.
		ownBlows := unallied.rates(t, ground, strong, weak)[1] / weakAlone
		wantWithin(t, "the weaker's gain at "+string(ground.room), weakGain, 1, max(4, (1.25+leeway(0.25))*ownBlows))
		// They earn as much for each kill as alone, so only chance can set them back.
		wantWithin(t, "the stronger's gain at "+string(ground.room), strongGain, 0.85, 2)
		figures.row(string(ground.room), fmt.Sprintf("× %.2f", weakGain), fmt.Sprintf("× %.2f", ownBlows), fmt.Sprintf("× %.2f", strongGain))
	}
}
