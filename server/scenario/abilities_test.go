package scenario_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// withAbility gives warriors one ability, called Move. A warrior's base damage
// is 10.375, and 9.3125 with a spell.
func withAbility(t *testing.T, fields string, more ...files) (*simtest.Game, *simtest.Player) {
	t.Helper()
	return newGame(t, append(more, files{"abilities/move.yaml": "{name: Move, class: warrior, " + fields + "}"})...)
}

func TestAnAbilityCostsManaAndCoolsDown(t *testing.T) {
	g, ash := withAbility(t, "cost: 0.5, cooldownSeconds: 6, range: 8, effects: [{type: damage, power: 2}]")
	dummy := ash.Load("dummy")
	ash.Type("/goto 40.5 28")
	ash.Refused("/cast move", "too far")
	ash.Type("/goto 40.5 25")
	ash.Do(&protocol.Cast{Ability: "move"})
	want(t, "damage", plainDamage(t, blows(ash, ash.Self(), dummy)), 21)
	want(t, "mana", ash.Status.Mana, 7)
	want(t, "cooldown shown", ash.Abilities[0], replica.Cooldown{Ability: "move", Left: 6 * time.Second, Total: 6 * time.Second})
	ash.Relog()
	ash.Refused("/cast move", "ready in 6 s")
	g.Wait(6 * time.Second)
	ash.Do(say("/target dummy"), say("/cast Move"))
	g.Skip(6 * time.Second)
	ash.Refused("/cast move", "enough mana")
}

func TestAnAbilityIsKnownFromItsLevel(t *testing.T) {
	_, ash := withAbility(t, "level: 2, effects: [{type: heal}]")
	ash.Refused("/cast move", "don't know")
	ash.Type("/set level 2")
	want(t, "told", ash.Heard("You have learned Move"), 1)
	ash.Type("/cast move")
}

func TestACastTakesItsTimeAndCostsNothingIfItComesToNothing(t *testing.T) {
	g, ash := withAbility(t, "cost: 0.5, castSeconds: 1, range: 8, spell: yes, effects: [{type: damage}]")
	dummy := ash.Load("dummy")
	ash.Do(say("/goto 40.5 25"), say("/cast move"))
	want(t, "the bar", ash.Channel.Total, time.Second)
	ash.Type("/goto 40.5 35")
	g.Wait(time.Second)
	want(t, "mana", ash.Status.Mana, 14)
	ash.Do(say("/goto 40.5 25"), say("/cast move"))
	want(t, "time to land", ash.Await("Your Move hits"), time.Second)
	want(t, "spell damage", plainDamage(t, blows(ash, ash.Self(), dummy)), 9)
}

func TestAnAreaAbilityHitsEveryMobInItsRadiusAndStunsThem(t *testing.T) {
	g, ash := withAbility(t, "spell: yes, effects: [{type: area, radius: 3}, {type: stun, seconds: 3}]")
	far := ash.Load("goat")
	ash.Type("/goto 45.5 20.5")
	near, friend := ash.Load("goat"), ash.Load("elder")
	ash.Type("/cast move")
	want(t, "hits near, far and on a friend", len(blows(ash, ash.Self(), near))*100+len(blows(ash, ash.Self(), far))*10+len(blows(ash, ash.Self(), friend)), 100)
	place := near.At
	ash.Walk(motion.South, 10)
	g.Wait(2 * time.Second)
	want(t, "its place while stunned", near.At, place)
	g.Wait(time.Second)
	want(t, "it moves afterwards", near.At != place, true)
}

func TestAStunnedPlayerCanNeitherMoveNorAct(t *testing.T) {
	g, ash := withAbility(t, "cooldownSeconds: 60, effects: [{type: stun, seconds: 2}]", files{"entities/wolf/wolf.yaml": "{class: warrior, useAbilities: yes}"})
	ash.Load("wolf")
	g.Until("the stun", 4*time.Second, func() bool { return len(ash.Self().Effects) == 1 })
	place := ash.Self().At
	ash.Walk(motion.East, 10)
	want(t, "place", ash.Self().At, place)
	ash.Refused("/cast move", "stunned")
}

func TestDamageOverTimeLandsEachRoundAndEndsWithATamingAttempt(t *testing.T) {
	g, ash := withAbility(t, "range: 8, effects: [{type: overTime, power: 0.5, seconds: 6}]", simtest.Hopeless, files{"entities/goat/goat.yaml": "fightsBack: no"})
	dummy := ash.Load("dummy")
	ash.Do(say("/goto 40.5 23"), say("/cast move"))
	g.Wait(9 * time.Second)
	want(t, "health after three pulses", dummy.HP, 1000-3*5)

	goat := ash.Load("goat")
	ash.Do(say("/cast move"), say("/tame"))
	g.Wait(7 * time.Second)
	want(t, "health of a creature spared for taming", goat.HP, 200)
}

func TestAHealMendsTheUserAndTheirPet(t *testing.T) {
	_, ash := withAbility(t, "range: 8, spell: yes, effects: [{type: heal}]")
	ash.WithPet("hound", "Bolt")
	ash.Do(say("/set hp 50"), say("/set hp 50 pet"), say("/cast move"))
	want(t, "the player's health", ash.Self().HP, 315+9)
	want(t, "the pet's health", ash.Pet().HP, 11+9)
}

func TestAShieldSoaksDamageUntilItIsSpent(t *testing.T) {
	g, ash := withAbility(t, "effects: [{type: shield, power: 0.5, seconds: 60}]")
	ash.Type("/cast move")
	ash.Relog()
	want(t, "effects after logging in", len(ash.Self().Effects), 1)
	ash.Load("wolf") // 2 a blow
	ash.Await("Wolf hits you for 0")
	g.Until("the shield to break", 10*time.Second, func() bool { return len(ash.Self().Effects) == 0 })
	ash.Await("Wolf hits you for 2")
}

func TestBuffsAndDebuffsScaleDamageWhileTheyLast(t *testing.T) {
	g, ash := withAbility(t, "effects: [{type: buff, power: 1, seconds: 7}, {type: debuff, power: 0.5, seconds: 7}]",
		files{"entities/goat/goat.yaml": "stats: {health: 5000, armor: 0, attackPower: 320, crit: 0}"})
	goat := ash.Load("goat")
	damage := func() [2]int {
		g.Wait(6500 * time.Millisecond)
		return [2]int{plainDamage(t, blows(ash, ash.Self(), goat)), plainDamage(t, blows(ash, goat, ash.Self()))}
	}
	ash.Do(say("/cast move"), say("/cast move")) // the second renews the first
	want(t, "damage dealt and taken", damage(), [2]int{21, 8})
	g.Wait(time.Second)
	ash.Do()
	want(t, "damage afterwards", damage(), [2]int{10, 15})
}
