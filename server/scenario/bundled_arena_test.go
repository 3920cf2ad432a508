package scenario_test

import (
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

// bout is a fight at equal levels. Its players have their starting weapon and
// no armor, stand still, and attack until they or the foe fall. No creature has quirks.
type bout struct {
	class formula.Class
	foe   *content.Entity
	// level is the players' and the pet's; 0 is the foe's.
	level int
	// pet is the kind of the first player's pet, or nil.
	pet *content.Entity
	// abilities has the players try one each second; friend adds a second player.
	abilities, friend bool
	// pair adds a second foe. Both attack at once, and the players beat one and then the other.
	pair bool
	// handler, if set, returns what the first player does about their pet on each tick of one fight.
	handler func(owner *bot) func(tick int)
}

// tally sums up a bout over many seeds.
type tally struct {
	// seconds and cost, a share of the first player's health, are means.
	seconds, cost float64
	// toWin is seconds, but with a lost fight counted as the time that it would have taken at its pace.
	toWin float64
	// won is the share of fights in which the foe fell and no player did.
	won float64
	// hit is the largest ordinary blow that was not critical, and burst the
	// largest blow of any kind, as shares of the foe's health.
	hit, burst float64
	// ownerDamage and petDamage are totals.
	ownerDamage, petDamage float64
}

func (t tally) petShare() float64 { return t.petDamage / t.ownerDamage }

// plainMob returns a classless mob with default stats and no abilities.
func plainMob(level int) *content.Entity {
	return &content.Entity{
		Name: "Plain", Level: level, Class: formula.Classless, Aggression: content.Passive, FightsBack: true, UseDefaultStats: true, Speed: 2,
	}
}

// plainElite returns an elite on the pattern of the bundled ones, with no script.
func plainElite(level int) *content.Entity {
	const toughness = 3.6
	elite := plainMob(level)
	elite.Stats.Health = new(int(toughness * float64(elite.FightingStats().Health)))
	elite.Elite, elite.UseDefaultStats = true, false
	return elite
}

// asPet returns a copy of a template that is sure to be tamed, at a level.
func asPet(template *content.Entity, level int) *content.Entity {
	pet := *template
	pet.ID, pet.Level, pet.Aggression, pet.Tameable, pet.TameBaseChance = "pet_"+pet.ID, level, content.Passive, true, 1
	return &pet
}

// arena returns a catalog with the bout's creatures and any other pets, in which a tame is instant and sure.
func (f bout) arena(catalog *content.Catalog, pets ...*content.Entity) *content.Catalog {
	c := *catalog
	c.Entities, c.Quests = maps.Clone(c.Entities), nil
	c.World.Taming.MaxChance, c.World.Taming.ChannelSeconds = 1, 0
	c.World.Quirks.PerCreature = 0
	c.Maps = map[content.MapID]*content.Map{c.World.StartMap: c.Maps[c.World.StartMap]}
	foe := *f.foe
	foe.ID, foe.Aggression = "sparring_foe", content.Passive
	if f.pair {
		foe.Aggression = content.AttacksPlayers
	}
	c.Entities[foe.ID] = &foe
	for _, template := range append(pets, f.pet) {
		if template != nil {
			pet := asPet(template, f.level)
			c.Entities[pet.ID] = pet
		}
	}
	return &c
}

func (f bout) run(t *testing.T, catalog *content.Catalog, seeds int) (sum tally) {
	if f.level == 0 {
		f.level = f.foe.Level
	}
	catalog = f.arena(catalog)
	for seed := range uint64(seeds) {
		f.fight(newPlaytest(t, catalog, seed), &sum)
	}
	n := float64(seeds)
	sum.seconds, sum.toWin, sum.cost, sum.won = sum.seconds/n, sum.toWin/n, sum.cost/n, sum.won/n
	return sum
}

// prepare brings in the players and the pet, and returns the first foe.
func (f bout) prepare(r *playtest) *simtest.Creature {
	owner := r.join("Ash", f.class, protocol.RoleBuilder)
	if f.friend {
		r.join("Bea", f.class, protocol.RoleBuilder)
	}
	for _, b := range r.bots {
		b.must(say(fmt.Sprint("/set level ", f.level)))
	}
	if f.pet != nil {
		owner.must(say("/load mob pet_"+string(f.pet.ID)), say("/tame"))
		r.Wait(2 * time.Second) // a pet cannot strike in its first round
	}
	owner.must(say("/load mob sparring_foe"))
	return owner.Creatures[owner.Target.ID]
}

func (f bout) fight(r *playtest, sum *tally) {
	foes, owner := []*simtest.Creature{f.prepare(r)}, r.bots[0]
	if f.pair {
		owner.must(say("/load mob sparring_foe"))
		foes = append(foes, owner.Creatures[owner.Target.ID])
	}
	start, lowest, beaten, fallen := r.elapsed(), 1.0, 0.0, false
	standing := func(c *simtest.Creature) bool { return !c.Gone }
	var foe *simtest.Creature
	attackNext := func() {
		foe = foes[slices.IndexFunc(foes, standing)]
		for _, b := range r.bots {
			b.Queue(&protocol.Attack{Target: foe.ID})
		}
	}
	attackNext()
	handle := func(int) {}
	if f.handler != nil {
		handle = f.handler(owner)
	}
	for tick := 1; slices.ContainsFunc(foes, standing) && !fallen; tick++ {
		if foe.Gone {
			attackNext()
		}
		owner.Forget()
		if r.Step(); r.elapsed()-start > 3*time.Minute {
			r.t.Fatalf("%+v never ended", f)
		}
		for _, b := range r.bots {
			if fallen = fallen || len(b.Deaths) > 0; f.abilities && tick%motion.TicksPerSecond == 0 {
				b.useAbility()
			}
		}
		if handle(tick); !fallen {
			beaten = harm(foes)
		}
		lowest = min(lowest, share(owner.Self()))
		sum.count(owner, foe)
	}
	r.checkContent()
	sum.seconds += (r.elapsed() - start).Seconds()
	sum.toWin += (r.elapsed() - start).Seconds() / beaten
	if fallen {
		sum.cost++
	} else {
		sum.cost, sum.won = sum.cost+1-lowest, sum.won+1
	}
}

// harm returns the share of their health that creatures have lost.
func harm(creatures []*simtest.Creature) float64 {
	left := 0.0
	for _, c := range creatures {
		if !c.Gone {
			left += share(c)
		}
	}
	return 1 - left/float64(len(creatures))
}

// count adds the last tick's blows on the foe.
func (t *tally) count(owner *bot, foe *simtest.Creature) {
	for _, h := range owner.Happenings {
		if h.Deed != protocol.DeedHit || h.Target != foe.ID {
			continue
		}
		if h.Source != owner.ID {
			t.petDamage += float64(h.Amount)
			continue
		}
		t.ownerDamage += float64(h.Amount)
		size := float64(h.Amount) / float64(foe.MaxHP)
		if t.burst = max(t.burst, size); h.Ability == "" && !h.Crit {
			t.hit = max(t.hit, size)
		}
	}
}
