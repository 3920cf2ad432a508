package scenario_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

var threeQuirks = files{
	"quirks/bold.yaml":  "{name: Bold, weight: 10, raises: {damage: 10%}, lowers: {health: 5%}}",
	"quirks/merry.yaml": "{name: Merry, weight: 20}",
	"quirks/swift.yaml": "{name: Swift, weight: 70, flySpeed: 10%}",
	"quirks/never.yaml": "{name: Never, weight: 0}",
}

// onlyQuirk gives every new creature one quirk with these keys.
func onlyQuirk(keys string) files { return files{"quirks/odd.yaml": "{name: Odd, " + keys + "}"} }

func TestQuirksAreSeenBeforeTamingAndKept(t *testing.T) {
	g, ash := newGame(t, threeQuirks, simtest.Sure)
	ash.Load("goat")
	rolled := ash.Target.Quirks
	want(t, "different quirks", len(slices.Compact(rolled.IDs())), 2)
	ash.Tame()
	ash.Relog()
	want(t, "the pet's quirks", ash.Roster.Pets[0].Quirks, rolled)

	ash.Type("/load mob fox Bold merry bold shimmering")
	ash.Type("/look fox")
	for _, line := range []string{"Quirk: Bold. +10% damage. −5% health.", "Quirk: Merry.", "It shimmers"} {
		want(t, line, ash.Heard(line), 1)
	}
	g.Wait(5 * time.Second)
	ash.Tame()
	ash.Type("/use ember_charm")
	ash.Type("/pet list")
	want(t, "a rare pet's row", ash.Heard("– shimmering, Bold, Merry"), 1)

	ash.Load("dummy")
	want(t, "an untameable mob's quirks", ash.Target.Quirks, "")
	ash.Type("/load mob goat plain")
	want(t, "a plain goat's quirks", ash.Target.Quirks, "")
	ash.Refused("/load mob dummy bold", "cannot be tamed")
	ash.Refused("/load mob goat bolt", "Did you mean bold?")
}

func TestQuirksAreRolledByTheirWeights(t *testing.T) {
	g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t, threeQuirks), Seeds: simtest.Seeds(1), Unchecked: true})
	ash, had := g.Join("Ash"), map[content.QuirkID]float64{}
	const goats = 2000
	for range goats {
		ash.Load("goat")
		for _, id := range ash.Target.Quirks.IDs() {
			had[id] += 1.0 / goats
		}
		ash.Type("/purge")
	}
	// A quirk is left out when the other two are drawn, in either order.
	leftOut := func(a, b float64) float64 { return a*b/(1-a) + b*a/(1-b) }
	wantNear(t, "bold", had["bold"], 1-leftOut(0.2, 0.7), 0.035)
	wantNear(t, "merry", had["merry"], 1-leftOut(0.1, 0.7), 0.035)
	wantNear(t, "swift", had["swift"], 1-leftOut(0.1, 0.2), 0.02)
	want(t, "never", had["never"], 0)
}

func TestABeatenBossKeepsItsNature(t *testing.T) {
	g, all := delvers(t, three[:1], sureBond, threeQuirks, files{"world.yaml": "shimmer: {oneIn: 1}"})
	ash := all[0]
	ash.Do(&protocol.Select{Target: engage(g, ash).ID})
	rolled := ash.Target.Quirks
	want(t, "its quirks in the fight", len(rolled.IDs()), 2)
	beatOgre(g, ash)
	ash.Tame()
	want(t, "the pet's quirks", ash.Roster.Pets[0].Quirks, rolled)
	want(t, "its colour", ash.Roster.Pets[0].Shimmering, true)
}

func TestAScriptsPetHasANature(t *testing.T) {
	_, ash := newGame(t, threeQuirks, files{
		"world.yaml":                "shimmer: {oneIn: 1}",
		"entities/elder/elder.yaml": "reactions: [{event: say, match: kid, commands: reward pet goat}]",
	})
	ash.Load("elder")
	ash.Type("/say kid")
	want(t, "quirks", len(ash.Roster.Pets[0].Quirks.IDs()), 2)
	want(t, "colour", ash.Roster.Pets[0].Shimmering, true)
}

func TestTradesAndLettersKeepANature(t *testing.T) {
	m := newTrade(t, threeQuirks, files{"world.yaml": "shimmer: {oneIn: 1}"})
	ash, wren := m.ash, m.wren
	same := func(what string, got, was protocol.Pet) {
		t.Helper()
		if got.ID != was.ID || got.Quirks != was.Quirks || len(got.Quirks.IDs()) != 2 || !got.Shimmering {
			t.Errorf("%s is %+v, and was %+v", what, got, was)
		}
	}
	bolt := ash.Named("Bolt")
	wren.Type("/inspect Ash")
	want(t, "the inspected pet", wren.Inspection.Pet, game.InspectedPet{
		Name: "Bolt", SpeciesName: "Hound", Entity: "hound", Level: 1, Quirks: bolt.Quirks, Shimmering: true,
	})
	ash.Type("/trade pet bolt")
	same("the offer", wren.Trade.Theirs.Goods[0].Stack.Pet, bolt)
	want(t, "the offer in words", wren.Heard(`named "Bolt" (shimmering, `), 1)
	m.agree()
	same("the traded pet", wren.Named("Bolt"), bolt)

	wren.Type("/load item ember_charm")
	charmed := wren.Bag[0].Pet
	post(m.Game, wren, "/mail item Ash ember charm")
	ash.Relog()
	same("the posted pet", ash.Mail[0].Holds.Pet, charmed)
}

func TestAnOldPetAndALostQuirkChangeNothing(t *testing.T) {
	g, ash := withBolt(t)
	plain := ash.Named("Bolt").MaxHP
	goat := ash.Load("goat")
	hearty := onlyQuirk("raises: {health: 10%}")
	g.Reload(hearty)
	ash.WithPet("hound", "Rex").Do(&protocol.Select{Target: goat.ID})
	want(t, "the quirks of a goat from before", ash.Target.Quirks, "odd")
	want(t, "the old pet's health", ash.Named("Bolt").MaxHP, plain)
	strong := int32(math.Round(1.1 * float64(plain)))
	want(t, "the new pet's health", ash.Named("Rex").MaxHP, strong)

	ash.Type("/pet summon Rex")
	g.Reload()
	ash.Relog()
	want(t, "its health without the quirk", ash.Named("Rex").MaxHP, plain)
	g.Reload(hearty)
	g.Wait(time.Second)
	want(t, "its health once that returns", ash.Named("Rex").MaxHP, strong)
}

// faring is how a pet has fared.
type faring struct{ dealt, taken, crits, dodges float64 }

// sparWith has a level 16 pet and a mob of that level exchange some hundreds of blows.
func sparWith(t *testing.T, quirk string) (b faring) {
	t.Helper()
	g := simtest.Start(t, simtest.Options{Seeds: simtest.Seeds(1), Unchecked: true, Catalog: simtest.Catalog(t, simtest.Sure, onlyQuirk(quirk), files{
		"world.yaml":                "{player: {healthMultipliers: [100]}, pets: {damageMultipliers: [10]}}",
		"entities/goat/goat.yaml":   "{level: 16, class: warrior}",
		"entities/brute/brute.yaml": "{name: Brute, level: 16, useDefaultStats: false, stats: {health: 1000000, attackPower: 2000, dodge: 0}}",
	})})
	ash := g.Join("Ash")
	ash.Type("/set level 16")
	ash.Load("goat")
	ash.Tame()
	g.Wait(time.Second)
	brute := ash.Load("brute")
	ash.Type("/kill")
	var hits, answers []protocol.Happening
	for range 300 {
		ash.Do(say("/set hp 100"), say("/set hp 100 pet"))
		g.Wait(2 * time.Second)
		hits, answers = append(hits, blows(ash, ash.Pet(), brute)...), append(answers, blows(ash, brute, ash.Pet())...)
	}
	share := func(all []protocol.Happening, is func(protocol.Happening) bool) float64 {
		return 1 - float64(len(slices.DeleteFunc(slices.Clone(all), is)))/float64(len(all))
	}
	return faring{
		dealt: float64(plainDamage(t, hits)), taken: float64(plainDamage(t, answers)),
		crits:  share(hits, func(h protocol.Happening) bool { return h.Crit }),
		dodges: share(answers, func(h protocol.Happening) bool { return h.Deed == protocol.DeedDodge }),
	}
}

func TestQuirksShiftAPetsFight(t *testing.T) {
	plain, gifted := sparWith(t, "weight: 0"), sparWith(t, "raises: {damage: 10%, armor: 10%, crit: 10%, dodge: 10%}")
	wantNear(t, "damage dealt", gifted.dealt/plain.dealt, 1.1, 0.01)
	wantNear(t, "critical hits", gifted.crits-plain.crits, 0.1, 0.05)
	wantNear(t, "dodges", gifted.dodges-plain.dodges, 0.1, 0.05)
	armor := formula.MobStats(16, formula.Warrior, false).Armor
	wantNear(t, "damage taken", gifted.taken/plain.taken, (1-formula.ArmorReduction(armor*11/10, 16))/(1-formula.ArmorReduction(armor, 16)), 0.025)
	want(t, "less damage taken", gifted.taken < plain.taken, true)
}

func TestQuirksOfXPRecoveryAndRevival(t *testing.T) {
	g, ash := withBolt(t, simtest.Sure, onlyQuirk("xp: 50%, tamingXp: 20%, recovery: 100%, revival: 50%"))
	ash.Load("rat")
	ash.Type("/kill")
	g.Until("the kill", 10*time.Second, func() bool { return ash.Status.XP > 0 })
	want(t, "the pet's XP", ash.Named("Bolt").XP, ash.Status.XP*3/2)
	ash.Load("goat")
	ash.Tame()
	want(t, "Taming XP", ash.Status.TamingXP, 60)

	regained := func(c *simtest.Creature) int {
		g.Wait(10 * time.Second)
		ash.Do(say("/set hp 10"), say("/set hp 10 pet"))
		low := c.HP
		g.Until("a round's rest", 3*time.Second, func() bool { return c.HP > low })
		return c.HP - low
	}
	want(t, "the pet's rest", regained(ash.Pet()), formula.ShareOf(ash.Pet().MaxHP, 0.16))
	want(t, "its owner's rest", regained(ash.Self()), formula.ShareOf(ash.Self().MaxHP, 0.16))
	ash.Type("/set hp 0 pet")
	want(t, "the wait", ash.Named("Bolt").ReviveIn, 30)
	want(t, "the rest without it", regained(ash.Self()), formula.ShareOf(ash.Self().MaxHP, 0.08))
}

func TestACalmPetKeepsOnlyTameableCreaturesAway(t *testing.T) {
	g, ash := withBolt(t, onlyQuirk("calm: 50%"), files{"entities/bandit/bandit.yaml": "{name: Bandit, aggression: players}"})
	attacks := func(mob content.EntityID, blocks float64) bool {
		ash.Type("/goto 40.5 30.5")
		ash.Queue(say("/load mob "+string(mob)), say(fmt.Sprint("/goto 40.5 ", 30.5+blocks)))
		g.Wait(time.Second)
		defer ash.Type("/purge")
		return ash.Mobs(mob)[0].Foe == ash.ID
	}
	want(t, "a wolf at 6 blocks", attacks("wolf", 6), false)
	want(t, "a wolf at 2 blocks", attacks("wolf", 2), true)
	want(t, "a bandit at 6 blocks", attacks("bandit", 6), true)
	ash.Type("/pet dismiss")
	want(t, "a wolf with no pet out", attacks("wolf", 6), true)
}

func TestAPetFindsThingsOnlyOnTheWayAndUpToALimit(t *testing.T) {
	g, ash := withBolt(t, onlyQuirk("finds: {items: [clover], blocks: 10}"), files{"world.yaml": "quirks: {findsPerDay: 3}"})
	stroll := func() int {
		for range 2 {
			ash.Walk(motion.East, 120)
			ash.Walk(motion.West, 120)
		}
		return ash.Count("clover")
	}
	g.Wait(30 * time.Second)
	want(t, "finds at rest", ash.Count("clover"), 0)
	ash.Fly(5)
	want(t, "finds in the air", stroll(), 0)
	ash.Fly(0)
	ash.Type("/load item chaff %d", 24*99)
	want(t, "finds with a full bag", stroll(), 0)
	ash.Type("/drop chaff")
	want(t, "finds on foot", stroll(), 3)
	ash.Relog()
	want(t, "finds past the limit", stroll(), 3)
	g.Skip(24 * time.Hour)
	want(t, "finds by the next day", stroll(), 6)
}

func TestFasterFlightIsPredictedExactly(t *testing.T) {
	r := &rig{t: t, dice: rand.New(rand.NewPCG(1, 2)), game: simtest.Start(t, simtest.Options{
		Catalog: simtest.Catalog(t, onlyQuirk("flySpeed: 25%")), Seeds: simtest.Seeds(1), Unchecked: true,
	})}
	r.client = r.game.Join("Ash").Remote(func() time.Duration { return 150 * time.Millisecond })
	r.say("/load item hound_charm", "/use hound_charm")
	r.run(time.Second)
	speed := func(way float64) float64 {
		r.client.Steer(gmath.Vec{X: way}, 1)
		r.run(time.Second)
		from := r.shown.You.Pos
		r.run(2 * time.Second)
		r.client.Steer(gmath.Vec{}, 0)
		defer r.run(time.Second)
		return from.DistanceTo(r.shown.You.Pos) / 2
	}
	wantNear(t, "the speed with the pet", speed(1), 8.75, 0.05)
	r.say("/pet dismiss")
	r.run(time.Second)
	wantNear(t, "the speed without it", speed(-1), 7, 0.05)
	want(t, "corrections", r.shown.Corrections, 0)
}

func TestAQuirkMakesAMountFaster(t *testing.T) {
	wantNear(t, "the speed", blocksASecond(onBolt(t, onlyQuirk("rideSpeed: 25%")).ash), 9*1.25, 0.01)
}

func TestTheBundledQuirksAllDoSomething(t *testing.T) {
	c := bundled(t)
	pool, _ := c.Quirks.Rollable(nil)
	want(t, "at least 20", len(pool) >= 20, true)
	for _, q := range pool {
		if len(q.Lines(c.Items)) == 0 || q.Description == "" {
			t.Errorf("%s has no effect, or no description", q.ID)
		}
	}
}
