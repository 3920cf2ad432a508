package scenario_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestAnOrdinaryAttackLandsOnceARound(t *testing.T) {
	g, ash := newGame(t)
	dummy := ash.Load("dummy")
	ash.Type("/kill")
	for range 100 {
		ash.Queue(&protocol.Attack{Target: dummy.ID}) // asking again is no faster
		g.Wait(2 * motion.Tick)
	}
	want(t, "swings in 10 s", len(blows(ash, ash.Self(), dummy)), 6)
	want(t, "damage of weapon 8 and attack power 38", plainDamage(t, blows(ash, ash.Self(), dummy)), 10)
	want(t, "blows from one that does not fight back", len(blows(ash, dummy, ash.Self())), 0)
}

func TestMeleeReachesOneAndAHalfBlocksAndNotFromTheAir(t *testing.T) {
	g, ash := newGame(t)
	dummy := ash.Load("dummy") // 1.2 blocks north
	ash.Type("/goto 40.5 20.9")
	ash.Type("/kill")
	g.Wait(3 * time.Second)
	want(t, "swings from 1.6 blocks", len(blows(ash, ash.Self(), dummy)), 0)
	ash.Type("/goto 40.5 20.8")
	want(t, "swings from 1.5 blocks", len(blows(ash, ash.Self(), dummy)), 1)
	ash.Type("/stop")
	ash.Fly(1.1)
	ash.Refused("/kill", "too high")
}

func TestPlayersCannotAttackPlayersPetsOrFriends(t *testing.T) {
	g := simtest.New(t)
	ash, wren := g.Join("Ash"), g.Join("Wren").WithPet("hound", "Bolt")
	for _, id := range []protocol.ID{ash.ID, wren.ID, wren.Pet().ID, ash.Load("elder").ID} {
		ash.RefusedMessage(&protocol.Attack{Target: id}, "cannot attack")
	}
	ash.RefusedMessage(&protocol.Attack{Target: 999}, "nothing to attack")
}

func TestAMobSeesEightBlocksAndNotThroughTreesOrIntoASafeRoom(t *testing.T) {
	for _, c := range []struct {
		name, mob, player string
		attacks           bool
	}{
		{"at 7.9 blocks", "50.5 30.5", "58.4 29.3", true},
		{"at 8.1 blocks", "50.5 30.5", "58.6 29.3", false},
		{"behind trees", "68.5 52.5", "72.5 51.3", false},
		{"in a safe room", "22.5 10.5", "18.5 9.3", false},
	} {
		g, ash := newGame(t)
		ash.Type("/goto %s", c.mob)
		ash.Do(say("/load mob wolf"), say("/goto "+c.player))
		g.Wait(time.Second)
		want(t, "attacks a player "+c.name, ash.Mobs("wolf")[0].Foe == ash.ID, c.attacks)
	}
}

func TestAMobFindsItsWayRoundAWall(t *testing.T) {
	g, ash := newGame(t)
	ash.Type("/goto 68.5 48.5")
	goat := ash.Load("goat")
	ash.Type("/kill")
	ash.Type("/goto 72.5 48.5")
	g.Until("the goat to strike", 5*time.Second, func() bool { return goat.At.Vec().X > 71 && len(blows(ash, goat, ash.Self())) > 0 })
}

func TestAMobThatCannotReachItsTargetGoesHomeUnhurtAndHeals(t *testing.T) {
	g, ash, wren := withWren(t)
	goat := ash.Load("goat")
	home := goat.At
	ash.Type("/kill")
	ash.Type("/set hp 50 target")
	ash.Walk(motion.East, 36)
	g.Until("the goat to catch up", 2*time.Second, func() bool { return goat.At.Distance(ash.Self().At) <= 1.5 })
	ash.Fly(3)

	took := g.Until("the goat to give up", 10*time.Second, func() bool { return goat.Foe == 0 })
	wantNear(t, "seconds until it gives up", took.Seconds(), 5.6, 0.4)
	wren.Type("/goto %g 20.5", goat.At.Vec().X)
	wren.RefusedMessage(&protocol.Attack{Target: goat.ID}, "going home")
	wren.RefusedMessage(&protocol.Tame{Target: goat.ID}, "going home")
	g.Wait(3 * time.Second)
	want(t, "place", goat.At, home)
	want(t, "health", goat.HP, 200)
}

func TestAMobWhoseTargetHasGotAwayGoesHome(t *testing.T) {
	g, ash := newGame(t)
	ash.Type("/goto 55.5 20.5")
	goat := ash.Load("goat")
	home := goat.At
	ash.Type("/kill")
	ash.Walk(motion.East, 60)
	want(t, "foe", goat.Foe, 0)
	g.Wait(4 * time.Second)
	want(t, "place", goat.At, home)
}

func TestRecoveryIsByTheRoundAndOnlyOutOfCombat(t *testing.T) {
	g, ash := newGame(t, files{"entities/dummy/dummy.yaml": "regenRate: 0.04"})
	dummy := ash.Load("dummy")
	ash.Do(say("/set hp 50 target"), say("/set hp 50"))
	g.Wait(4 * time.Second)
	want(t, "a mob's health after two rounds", dummy.HP, 580)
	want(t, "a player's health after two rounds", ash.Self().HP, 315+2*50)
	ash.Type("/kill")
	g.Wait(4 * time.Second)
	want(t, "a fighting player's health", ash.Self().HP, 415)
}

func TestXPIsSharedByDamageAndBringsLevels(t *testing.T) {
	g := simtest.New(t, files{"entities/dummy/dummy.yaml": "stats: {experience: 120}"})
	ash, wren, idle := g.Join("Ash"), g.Join("Wren"), g.Join("Idle")
	dummy := ash.Load("dummy")
	ash.Type("/set hp 8 target")
	ash.Type("/kill")
	g.Wait(5 * time.Second)
	wren.Type("/kill dummy")
	ash.Await("Straw Dummy dies")

	var byWren int32
	for _, h := range blows(wren, wren.Self(), dummy) {
		byWren += h.Amount
	}
	// The last blow counts only for the health that was left.
	wantNear(t, "Wren's XP", float64(wren.Status.XP), 120*float64(byWren)/80, 15)
	wantNear(t, "XP in all", float64(ash.Status.XP+wren.Status.XP), 120, 1)
	want(t, "Ash has the larger share", ash.Status.XP > wren.Status.XP, true)
	want(t, "Ash's level", ash.Self().Level, 2)
	want(t, "an onlooker's XP", idle.Status.XP, 0)
}

func TestADeadPlayerReturnsAtTheSpawnPointAndLosesNothing(t *testing.T) {
	_, ash := newGame(t, files{"entities/wolf/wolf.yaml": "stats: {attackPower: 100000}"})
	ash.Type("/set level 3")
	ash.Type("/set gold 12")
	ash.Type("/load item fish 3")
	ash.Type("/goto 55.5 35.5")
	wolf := ash.Load("wolf")
	ash.Await("You have died")

	want(t, "place", ash.Self().At.Vec().X, 40.5)
	want(t, "health", ash.Self().HP, ash.Self().MaxHP)
	want(t, "belongings", fmt.Sprint(ash.Status.XP, ash.Status.Gold, ash.Count("fish")), "100 12 3")
	want(t, "the wolf's foe", wolf.Foe, 0)
}

func TestLootIsTheTopContributorsForAMinute(t *testing.T) {
	g, ash, wren := withWren(t)
	for range 2 {
		ash.Load("rat")
		ash.Type("/kill")
		ash.Await("Rat dies")
		if ash.Count("fish") == 0 {
			ash.Type("/loot")
		}
	}
	want(t, "Ash's fish", ash.Count("fish"), 2)
	g.Wait(59 * time.Second)
	wren.Refused("/loot", "Ash's for now")
	g.Wait(time.Second)
	wren.Type("/loot")
	want(t, "Wren's fish", wren.Count("fish"), 2)
	ash.Refused("/loot", "no loot")
}

func TestLootThatDoesNotFitStaysOnTheGround(t *testing.T) {
	_, ash := newGame(t, files{"world.yaml": "player: {bagSlots: 1}"})
	ash.Type("/load item honey")
	ash.Load("rat")
	ash.Type("/kill")
	ash.Await("Rat dies")
	ash.Refused("/loot", "bag is full")
	ash.Type("/drop honey treat")
	ash.Type("/loot")
	want(t, "fish", ash.Count("fish"), 2)
}

func TestAPlayerIsToldOfLootThatIsLeftBehind(t *testing.T) {
	ash := simtest.New(t, files{"world.yaml": "player: {bagSlots: 0}", "entities/rat/rat.yaml": "gold: {min: 3}"}).Join("Ash")
	ash.Do(say("/load mob rat"), say("/set hp 0 target"))
	ash.Type("/loot")
	want(t, "gold, and word of the rest", fmt.Sprint(ash.Status.Gold, ash.Heard("The rest stays on the ground")), "3 1")
}

func TestCritsAndDodgesComeAtTheirChances(t *testing.T) {
	// At level 1 the level factor is 6.05. A dodge of 363 gives 51%, and a crit of 363 gives 52%.
	g, ash := newGame(t)
	g.Reload(mob("fightsBack: no, useDefaultStats: no, stats: {health: 99999, armor: 0, dodge: 363}"), files{
		"abilities/jab.yaml": "{name: Jab, class: warrior, effects: [{type: damage}]}",
		"items/sword.yaml":   fmt.Sprintf("stats: {crit: %d}", 363-ash.Sheet.Stats.Crit),
	})
	m := ash.Load("m")
	for range 10 { // the server takes only so many commands in a tick
		ash.Queue(slices.Repeat([]protocol.Message{&protocol.Cast{Ability: "jab"}}, 400)...)
		g.Step()
	}
	seen, byDamage := blows(ash, ash.Self(), m), map[int32]float64{}
	for _, h := range seen {
		byDamage[h.Amount]++
	}
	want(t, "outcomes: a dodge, 10.375 and half as much again", fmt.Sprint(slices.Sorted(maps.Keys(byDamage))), "[0 10 16]")
	wantNear(t, "share dodged", byDamage[0]/float64(len(seen)), 0.51, 0.025)
	wantNear(t, "share of hits that are critical", byDamage[16]/(byDamage[10]+byDamage[16]), 0.52, 0.035)
}

func TestAMobChasesAtMoreThanTwiceItsRoamingSpeed(t *testing.T) {
	g, ash := newGame(t)
	goat := ash.Load("goat")
	ash.Type("/kill")
	ash.Type("/goto 50 20")
	from := goat.At
	g.Wait(time.Second)
	wantNear(t, "blocks in a second", goat.At.Distance(from), 2*2.3, 0.15)
}
