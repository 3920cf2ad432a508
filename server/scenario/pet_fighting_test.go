package scenario_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// harmless leaves the damage to the pet.
var harmless = files{"world.yaml": "player: {damageMultipliers: [0.01]}"}

func TestStancesSayWhatThePetAttacks(t *testing.T) {
	for stance, foes := range map[string][2]string{
		"assist": {"Straw Dummy", "Straw Dummy"}, "gentle": {"Straw Dummy", "Straw Dummy"}, "defend": {"", "Wolf"}, "passive": {"", ""},
	} {
		g, ash := withBolt(t)
		foe := func() string {
			g.Wait(time.Second)
			if c := ash.Creatures[ash.Pet().Foe]; c != nil {
				return c.Name
			}
			return ""
		}
		ash.Type("/pet stance %s", stance)
		ash.Load("dummy")
		want(t, stance+" with a mob only selected", foe(), "")
		ash.Type("/kill")
		want(t, stance+" with its owner attacking", foe(), foes[0])
		ash.Load("wolf")
		want(t, stance+" with its owner attacked too", foe(), foes[1])
	}
}

func TestAnAssistingPetTakesTheNearestMobThatIsAfterItsOwner(t *testing.T) {
	g, ash := withBolt(t, files{"entities/wolf/wolf.yaml": "speed: 0"})
	ash.Type("/pet stance passive")
	ash.Load("wolf")
	ash.Type("/goto 44.5 20.5")
	near := ash.Load("wolf")
	g.Wait(time.Second)
	ash.Type("/pet stance assist")
	want(t, "foe", ash.Pet().Foe, near.ID)
}

func TestAGentlePetLeavesATameableCreatureAtOneHealth(t *testing.T) {
	g, ash := withBolt(t, files{"world.yaml": "pets: {damageMultipliers: [1000]}"})
	ash.Type("/pet stance gentle")
	wolf := ash.Load("wolf")
	g.Wait(12 * time.Second)
	want(t, "a tameable creature's health", wolf.HP, 1)
	ash.Type("/purge")
	ash.Load("dummy")
	ash.Type("/kill")
	ash.Await("Straw Dummy dies")
}

func TestStopEndsThePetsAttackToo(t *testing.T) {
	g, ash := withBolt(t)
	goat := ash.Load("goat")
	ash.Type("/kill")
	ash.Await("Bolt hits")
	ash.Type("/stop")
	g.Wait(5 * time.Second)
	want(t, "blows on it", len(blows(ash, ash.Pet(), goat))+len(blows(ash, ash.Self(), goat)), 0)
	want(t, "it is still after the owner", goat.Foe, ash.ID)
	want(t, "the pet is back", atStation(ash), true)
}

func TestThePetDivesToFaceItsFoesFront(t *testing.T) {
	g, ash := withBolt(t)
	goat := ash.Load("goat")
	ash.Do(say("/pet stance passive"), say("/kill"))
	ash.Fly(5)
	want(t, "altitude while passive", ash.Pet().At.Z, ash.Self().At.Z)
	ash.Type("/pet stance assist")
	ash.Await("Bolt hits")
	g.Wait(200 * time.Millisecond)

	pet := ash.Pet()
	want(t, "altitude", pet.At.Z, 0)
	want(t, "bearing from the mob", motion.HeadingOf(pet.At.Sub(goat.At).Vec()), goat.Facing)
	want(t, "facing", pet.Facing, goat.Facing+motion.West)
}

func TestAMobGoesHomeFromAHoveringOwnerWhateverThePetDoes(t *testing.T) {
	g, ash := withBolt(t, files{"world.yaml": "pets: {damageMultipliers: [0.2]}", "entities/goat/goat.yaml": "speed: 1"})
	goat := ash.Load("goat")
	home := goat.At
	ash.Type("/kill")
	ash.Walk(motion.East, 24)
	ash.Fly(4)
	g.Until("the goat to give up", 8*time.Second, func() bool { return goat.Foe == 0 })
	want(t, "the pet had hit it", len(blows(ash, ash.Pet(), goat)) > 0, true)

	ash.Fly(0)
	ash.Refused("/kill", "going home")
	g.Wait(4 * time.Second)
	want(t, "place", goat.At, home)
	want(t, "health", goat.HP, 200)
	ash.Type("/kill") // it is not stuck
	g.Until("the goat to fight again", 3*time.Second, func() bool { return goat.Foe == ash.ID })
}

func TestAMobAnswersAPetAtQuarterStrengthOnceARoundAndBlamesItsOwner(t *testing.T) {
	g, ash := withBolt(t, harmless, files{
		"entities/goat/goat.yaml": "stats: {health: 5000, attackPower: 160, crit: 0}", "entities/hound/hound.yaml": "class: warrior",
		"abilities/nip.yaml": "{name: Nip, class: warrior, effects: [{type: damage}]}", "world.yaml": "pets: {counterBlow: {mostHealth: 1}}",
	})
	goat, pet := ash.Load("goat"), ash.Pet()
	ash.Type("/kill")
	g.Wait(7900 * time.Millisecond)

	answers := blows(ash, goat, pet)
	if n := len(answers); n < 3 || n > 4 || len(blows(ash, pet, goat)) <= n {
		t.Errorf("in four rounds it answered %d of the pet's %d blows", n, len(blows(ash, pet, goat)))
	}
	// Both are level 1 warriors, with the same armor.
	want(t, "damage to the owner", plainDamage(t, blows(ash, goat, ash.Self())), 9)
	want(t, "damage to the pet", plainDamage(t, answers), 2)
	want(t, "its foe", goat.Foe, ash.ID)

	dummy := ash.Load("dummy")
	ash.Type("/kill")
	g.Wait(4 * time.Second)
	want(t, "answers from one that does not fight back", len(blows(ash, dummy, pet)), 0)
}

func TestAreaAbilitiesHurtPets(t *testing.T) {
	_, ash := withBolt(t, files{
		"entities/wolf/wolf.yaml": "{class: mage, useAbilities: yes, fightsBack: no}",
		"abilities/nova.yaml":     "{name: Nova, class: mage, spell: yes, effects: [{type: area, radius: 4, power: 0.5}]}",
	})
	ash.Do(say("/pet stance passive"), say("/load mob wolf"))
	ash.Await("Nova hits Bolt")
	ash.Await("Bolt has fallen")
	want(t, "status", ash.Named("Bolt").Status, protocol.PetDead)
}

func TestOwnerAndPetAreEachPaidOnce(t *testing.T) {
	paid := func(t *testing.T, p *simtest.Player, xp int32) {
		t.Helper()
		want(t, "XP of owner, pet and resting pet", fmt.Sprint(p.Status.XP, p.Named("Bolt").XP, p.Named("Spare").XP), fmt.Sprint(xp, xp, 0))
	}
	withTwoPets := func(t *testing.T, overrides ...files) (*simtest.Game, *simtest.Player) {
		g := simtest.New(t, overrides...)
		return g, g.Join("Ash").WithPet("hound", "Bolt").WithPet("hound", "Spare")
	}
	t.Run("a kill by the pet alone", func(t *testing.T) {
		_, ash := withTwoPets(t)
		ash.Load("rat")
		ash.Do(say("/goto 40.5 24.5"), say("/kill"))
		ash.Await("Rat dies")
		want(t, "the owner's blows", ash.Heard("You hit"), 0)
		paid(t, ash, 10)
	})
	t.Run("a shared kill", func(t *testing.T) {
		_, ash := withTwoPets(t)
		ash.Load("dummy")
		ash.Do(say("/set hp 4 target"), say("/kill"))
		ash.Await("Dummy dies")
		want(t, "both struck", ash.Heard("You hit") > 0 && ash.Heard("Bolt hits") > 0, true)
		paid(t, ash, 20)
	})
	for _, order := range []string{"/pet dismiss", "/pet spawn Spare"} {
		t.Run(order+" on the killing tick", func(t *testing.T) {
			g, ash := withTwoPets(t)
			ash.Load("rat")
			ash.Do(say("/kill"), say(order))
			want(t, "it died on that tick", ash.Heard("Rat dies"), 1)
			g.Wait(time.Second)
			paid(t, ash, 10)
		})
	}
}

func TestAPetLevelsUpAndFightsAtNoMoreThanTwoAboveItsOwner(t *testing.T) {
	_, ash := newGame(t, simtest.Sure, files{
		"entities/fox/fox.yaml": "{level: 9, class: mage, elite: yes, stats: {health: 9999}}",
		"entities/rat/rat.yaml": "stats: {experience: 10000}",
	})
	ash.Load("fox")
	ash.Tame()
	ash.Type("/use ember_charm")
	check := func(level uint8, fightsAt int) {
		t.Helper()
		want(t, "level", ash.Pet().Level, level)
		want(t, "full health", ash.Pet().MaxHP, formula.MobStats(fightsAt, formula.Mage, false).Health)
	}
	check(9, 3)
	ash.Type("/set level 5")
	check(9, 7)
	ash.Do(say("/set level 20"), say("/load mob rat"), say("/kill"))
	ash.Await("Ember Fox reached level 10!")
	check(10, 10)
}

func TestAPetChoosesAmongItsAbilitiesAndStartsNoFightWithThem(t *testing.T) {
	g, ash := withBolt(t, harmless, files{
		"entities/hound/hound.yaml": "class: assassin",
		"abilities/nip.yaml":        "{name: Nip, class: assassin, cooldownSeconds: 3, effects: [{type: damage}]}",
		"abilities/spin.yaml":       "{name: Spin, class: assassin, cooldownSeconds: 3, effects: [{type: area, radius: 6}]}",
		"abilities/late.yaml":       "{name: Late, class: assassin, level: 2, effects: [{type: damage}]}",
	})
	bystander := ash.Load("goat")
	ash.Load("dummy")
	ash.Type("/kill")
	g.Wait(10 * time.Second)
	used := func(id string) bool {
		return slices.ContainsFunc(ash.Happenings, func(h protocol.Happening) bool { return string(h.Ability) == id })
	}
	want(t, "abilities used", fmt.Sprint(used("nip"), used("spin"), used("late")), "true true false")
	want(t, "a bystander's health", bystander.HP, 200)
	want(t, "the owner's health", ash.Self().HP, ash.Self().MaxHP)
}

func TestAPetsOwnAbilitiesCanMendAndShieldItsOwner(t *testing.T) {
	g, ash := withBolt(t, harmless, files{
		"entities/hound/hound.yaml": "petAbilities: [lick, howl]",
		"abilities/lick.yaml":       "{name: Lick, range: 4, cooldownSeconds: 60, effects: [{type: heal}, {type: shield, seconds: 30}]}",
		"abilities/howl.yaml":       "{name: Howl, level: 2, effects: [{type: damage}]}",
	})
	ash.Do(say("/load mob dummy"), say("/set hp 50"), say("/kill"))
	g.Wait(8 * time.Second)
	want(t, "casts", fmt.Sprint(casts(ash)), "[lick]")
	want(t, "the owner's health and effects", fmt.Sprint(ash.Self().HP, len(ash.Self().Effects)), "322 1")
}

func TestPetsCannotKeepAMobFromGoingHomeByTheTimingOfTheirBlows(t *testing.T) {
	for owners, limit := range map[int]time.Duration{1: 7 * time.Second, 2: 19 * time.Second} {
		for phase := range time.Duration(40) {
			g := simtest.New(t, files{"entities/goat/goat.yaml": "stats: {health: 9999}"})
			var players []*simtest.Player
			for _, name := range []string{"Ash", "Wren"}[:owners] {
				players = append(players, g.Join(name).WithPet("hound", "Bolt"))
			}
			goat := players[0].Load("goat")
			for _, p := range players {
				p.Type("/kill goat")
			}
			g.Wait(phase * motion.Tick)
			for _, p := range players {
				p.Fly(3)
			}
			g.Until(fmt.Sprintf("the goat to give up on %d, at phase %d", owners, phase), limit, func() bool { return goat.Foe == 0 })
		}
	}
}
