package scenario_test

import (
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// signature gives hounds Trick, and goats the health for a long fight.
func signature(keys string) files {
	return files{
		"entities/hound/hound.yaml": "petAbilities: [trick]", "entities/goat/goat.yaml": "stats: {health: 50000, crit: 0}",
		"abilities/trick.yaml": "{name: Trick, cooldownSeconds: 10, " + keys + "}",
	}
}

var biting = signature("effects: [{type: damage, amount: 100}]")

// tricks returns the happenings of a kind that Trick has caused since the last command.
func tricks(p *simtest.Player, deed protocol.Deed) []protocol.Happening {
	return slices.DeleteFunc(slices.Clone(p.Happenings), func(h protocol.Happening) bool { return h.Deed != deed || h.Ability != "trick" })
}

// fightOnOrders starts a fight with a goat, in which the pet waits for orders.
func fightOnOrders(g *simtest.Game, ash *simtest.Player) *simtest.Creature {
	goat := ash.Load("goat")
	ash.Do(say("/pet attack"), say("/kill"))
	g.Wait(time.Second)
	return goat
}

// untilOpen runs until an opening has just begun, or just ended.
func untilOpen(g *simtest.Game, p *simtest.Player, open bool) {
	g.Until("the other phase", 3*time.Second, func() bool { return p.PetBar.Open != open })
	g.Until("the phase", 3*time.Second, func() bool { return p.PetBar.Open == open })
}

func TestAnOrderInAnOpeningIsStrongerWhateverTheAbilityDoes(t *testing.T) {
	for effect, deed := range map[string]protocol.Deed{"damage": protocol.DeedHit, "heal": protocol.DeedHeal} {
		for open, amount := range map[bool]int32{false: 20, true: 30} {
			g, ash := withBolt(t, signature("range: 4, effects: [{type: "+effect+", amount: 20}]"))
			fightOnOrders(g, ash)
			ash.Type("/set hp 50")
			untilOpen(g, ash, open)
			ash.Type("/pet ability")
			want(t, effect+" of the right size", slices.ContainsFunc(tricks(ash, deed), func(h protocol.Happening) bool { return h.Amount == amount }), true)
			want(t, "shown as perfect", tricks(ash, protocol.DeedCast)[0].Crit, open)
			want(t, "told so", ash.Heard("Perfect timing!") == 1, open)
			want(t, "a rally", ash.PetBar.RallyEnds != 0, open)
			wantNear(t, "the cooldown", ash.PetCooldown().Left.Seconds(), 10, 0.3)
		}
	}
}

func TestARallyAddsDamageForHalfTheCooldown(t *testing.T) {
	g, ash := withBolt(t, signature("effects: [{type: shield, seconds: 1}]"), files{"world.yaml": "{orders: {rallyBonus: 1}, player: {damageMultipliers: [10]}}"})
	goat := fightOnOrders(g, ash)
	ash.Forget()
	g.Wait(2 * time.Second)
	usual := float64(plainDamage(t, blows(ash, ash.Self(), goat)))
	untilOpen(g, ash, true)
	ash.Do(&game.GiveOrder{Order: game.OrderAbility})
	ash.Forget()
	wantNear(t, "its length", g.Until("its end", 6*time.Second, func() bool { return ash.PetBar.RallyEnds == 0 }).Seconds(), 5, 0.3)
	wantNear(t, "the owner's blow in it", float64(plainDamage(t, blows(ash, ash.Self(), goat))), 2*usual, 1)
	ash.Forget()
	g.Wait(4 * time.Second)
	wantNear(t, "and after it", float64(plainDamage(t, blows(ash, ash.Self(), goat))), usual, 0)
}

func TestTheBarForetellsAnOpeningAndMashingNeverHitsOne(t *testing.T) {
	g, ash := withBolt(t, signature("effects: [{type: damage}]"), files{"abilities/trick.yaml": "cooldownSeconds: 0.7"})
	fightOnOrders(g, ash)
	untilOpen(g, ash, false)
	foretold := ash.Until(ash.PetBar.Opens)
	wantNear(t, "the wait", g.Until("an opening", 2*time.Second, func() bool { return ash.PetBar.Open }).Seconds(), foretold.Seconds(), 0.11)
	untilOpen(g, ash, false)
	ash.Forget()
	for range 40 {
		ash.Queue(&game.GiveOrder{Order: game.OrderAbility})
		g.Wait(4 * motion.Tick)
	}
	want(t, "it was used often", len(tricks(ash, protocol.DeedCast)) >= 8, true)
	want(t, "perfect orders", ash.Heard("Perfect"), 0)
}

func TestAnOpeningThatComesAsTheCooldownEndsLeavesTimeToTakeIt(t *testing.T) {
	g, ash := withBolt(t, biting)
	fightOnOrders(g, ash)
	untilOpen(g, ash, true)
	for range 2 {
		g.Wait(500 * time.Millisecond)
		ash.Type("/pet ability")
		want(t, "perfect orders", ash.Heard("Perfect"), 1)
		g.Until("an opening", 13*time.Second, func() bool { return ash.PetBar.Open })
	}
}

func TestAPetKeepsItsAbilityForAnOwnerWhoGivesOrdersUntilTheyStop(t *testing.T) {
	g, ash := withBolt(t, biting)
	ash.Load("goat")
	ash.Type("/kill")
	ash.Await("Trick hits")
	ash.Refused("/pet ability", "Trick is ready in")
	ash.Type("/purge")
	g.Wait(30 * time.Second)
	want(t, "it waits between fights", ash.PetBar.Saving, true)

	ash.Load("goat")
	ash.Type("/kill")
	g.Wait(5 * time.Second)
	want(t, "uses while it waits", len(tricks(ash, protocol.DeedCast)), 0)
	g.Wait(3500 * time.Millisecond)
	want(t, "uses after that", len(tricks(ash, protocol.DeedCast)), 1)
	want(t, "told so", ash.Heard("as it sees fit"), 1)
	want(t, "saving", ash.PetBar.Saving, false)
}

func TestAWaitingPetKeepsTheManaForItsAbility(t *testing.T) {
	g, ash := withBolt(t, signature("cost: 60%, effects: [{type: damage}]"), files{
		"entities/hound/hound.yaml": "petAbilities: [trick, nip]", "abilities/nip.yaml": "{name: Nip, cost: 30%, effects: [{type: damage}]}",
	})
	fightOnOrders(g, ash)
	g.Wait(4 * time.Second)
	want(t, "uses of its other ability", ash.Heard("Nip hits"), 1)
	ash.Type("/pet ability")
	want(t, "uses", len(tricks(ash, protocol.DeedCast)), 1)
	g.Wait(10 * time.Second)
	ash.Refused("/pet ability", "enough mana")
}

func TestAnOrderedPetRunsIntoRangeWhateverItsStance(t *testing.T) {
	g, ash := withBolt(t, signature("effects: [{type: area, amount: 100, radius: 2}]"))
	dummy := ash.Load("dummy")
	ash.Do(say("/pet stance passive"), say("/goto 40.5 28.5"))
	g.Wait(2 * time.Second)
	ash.Type("/pet ability")
	ash.Refused("/pet ability", "already about to")
	ash.Await("Trick hits Straw Dummy for 100")
	want(t, "its foe", ash.Pet().Foe, dummy.ID)
	want(t, "the owner's", ash.Status.Attacking, 0)

	ash.Type("/stop")
	g.Wait(3 * time.Second)
	want(t, "back after /stop", atStation(ash) && !ash.PetBar.Sent, true)
	ash.Type("/pet attack")
	ash.Await("Bolt hits")
}

func TestAPetThatIsCalledBackStaysUntilItIsSentOrTheFightIsOver(t *testing.T) {
	g, ash := withBolt(t, biting)
	goat := fightOnOrders(g, ash)
	ash.Type("/pet come")
	g.Wait(8 * time.Second)
	want(t, "its blows", len(blows(ash, ash.Pet(), goat)), 0)
	want(t, "at heel", atStation(ash) && ash.PetBar.Heeling, true)
	ash.Type("/pet attack")
	ash.Await("Bolt hits")

	ash.Do(say("/pet come"), say("/set hp 0 target"))
	g.Until("the fight to be over", 6*time.Second, func() bool { return !ash.PetBar.Heeling })
	ash.Load("goat")
	ash.Type("/kill")
	ash.Await("Bolt hits")
}

func TestOrdersThatCannotBeCarriedOutSayWhy(t *testing.T) {
	g, ash := withBolt(t, biting)
	ash.RefusedMessage(&game.GiveOrder{Order: "dance"}, "does not know that order")
	ash.Refused("/pet come here", "/pet list")
	refused := func(why string) {
		t.Helper()
		ash.Refused("/pet attack", why)
		ash.Refused("/pet ability", why)
	}
	refused("nothing for Bolt to attack")
	ash.Load("elder")
	refused("cannot attack Elder")
	ash.Load("goat")
	ash.Fly(3)
	refused("Land first")
	ash.Fly(0)
	ash.Type("/tame")
	refused("You are taming Goat")
	wren := g.Join("Wren").WithPet("hound", "Fang")
	wren.Do(&protocol.Select{Target: ash.Target.ID})
	wren.Refused("/pet attack", "being tamed by Ash")
	ash.Type("/set hp 0 pet")
	refused("no pet out")
	want(t, "the bar", ash.PetBar, game.PetBar{})

	_, ash = withBolt(t)
	ash.Refused("/pet ability", "no signature ability")
	_, ash = withBolt(t, signature("level: 5, effects: [{type: heal}]"))
	ash.Refused("/pet ability", "level 5")
	want(t, "too young", ash.PetBar.TooYoung, true)
}

func TestADuellistCanTimeTheAbilityAndNothingElse(t *testing.T) {
	m := newRivals(t)
	m.beginDuel()
	m.ash.Refused("/pet ability", "not begun")
	m.ash.Refused("/pet come", "in a duel")
	m.ash.Refused("/pet attack", "in a duel")
	m.Until("an opening", 10*time.Second, func() bool { return m.ash.PetBar.Open })
	m.ash.Type("/pet ability")
	m.ash.Await("Perfect timing!")
	m.ash.Type("/duel yield")
	want(t, "the rally after the duel", m.ash.PetBar.RallyEnds, 0)
}

func TestAYoungGoatOutlastsABeesCounterBlows(t *testing.T) {
	catalog := bundled(t)
	bee := *catalog.Entities["bee"]
	bee.Level, bee.UseDefaultStats, bee.Stats.Health = 2, false, new(5000) // so that the fight lasts
	f := bout{class: "warrior", foe: &bee, level: 1, pet: catalog.Entities["goat"]}
	r := newPlaytest(t, f.arena(catalog), 1)
	foe := f.prepare(r)
	ash := r.bots[0]
	ash.must(say("/kill"))
	r.Wait(14 * time.Second)
	answers := blows(ash.Player, foe, ash.Pet())
	want(t, "it was answered", len(answers) >= 5, true)
	want(t, "all shown as counter-blows", slices.ContainsFunc(answers, func(h protocol.Happening) bool { return !h.Counter }), false)
	want(t, "and worded so", ash.Heard(" counters ")+ash.Heard("'s counter-blow"), len(answers))
	wantWithin(t, "the goat's health", share(ash.Pet()), 0.65, 0.95)
}

func TestAWolfLeavesADrakeAloneOnceItsOwnerHasFlownOff(t *testing.T) {
	g, ash := newGame(t)
	ash.WithPet("hound", "Drake")
	wolf := ash.Load("wolf")
	ash.Await("Wolf counters Drake's attack")
	ash.Fly(4)
	ash.Forget()
	g.Wait(4 * time.Second)
	want(t, "the drake fights on", len(blows(ash, ash.Pet(), wolf)) > 0, true)
	want(t, "blows on it", len(blows(ash, wolf, ash.Pet())), 0)
}

func TestHostsTuneTheCounterBlowOrTurnItOff(t *testing.T) {
	for tuning, check := range map[string]func(blow, full int) bool{
		"power: 0":                   func(blow, _ int) bool { return blow == 0 },
		"power: 10, mostHealth: 0.1": func(blow, full int) bool { return blow == (full+5)/10 },
	} {
		g, ash := withBolt(t, files{"world.yaml": "pets: {counterBlow: {" + tuning + "}}"})
		wolf := ash.Load("wolf")
		g.Wait(7 * time.Second)
		blow := 0
		if answers := blows(ash, wolf, ash.Pet()); len(answers) > 0 {
			blow = plainDamage(t, answers)
		}
		if !check(blow, ash.Pet().MaxHP) {
			t.Errorf("with %s a blow took %d of %d", tuning, blow, ash.Pet().MaxHP)
		}
	}
}
