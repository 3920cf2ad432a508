package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestACommonAnimalBondsAtOnce(t *testing.T) {
	_, ash := newGame(t, simtest.Sure, files{"entities/goat/goat.yaml": "{level: 3, loadItems: [{item: fish}]}"})
	ash.Type("/set level 3")
	goat := ash.Load("goat")
	ash.Type("/tame")
	want(t, "the channel", ash.Channel.Total, 3*time.Second)
	wantNear(t, "seconds until the news", ash.Await("You tamed Goat").Seconds(), 3, 0.06)

	pet := ash.Named("Goat")
	want(t, "pet", fmt.Sprintln(pet.Species, pet.Level, pet.XP, pet.Status), "goat 3 100 active\n")
	want(t, "the pet is out", ash.Pet() != nil, true)
	want(t, "the creature has gone", goat.Gone, true)
	want(t, "entities, so no loot", len(ash.Creatures), 2)
	want(t, "XP, so no kill credit", ash.Status.XP, 100)
	want(t, "Taming", fmt.Sprint(ash.Status.TamingXP, ash.Status.TamingLevel), "50 2")
}

func TestARareCreatureIsCaughtIntoItsItemAtALevelWithinTheRule(t *testing.T) {
	for rule, level := range map[string]uint8{"{}": 4, "minLevel: 6": 6, "maxLevel: 2": 2} {
		ash := simtest.New(t, simtest.Sure, files{"wild_spawns/fox.yaml": rule}).Join("Ash")
		ash.Load("fox") // above the player's level, which a rule allows
		ash.Tame()
		want(t, "pets in the roster", len(ash.Roster.Pets), 0)
		caught := ash.Bag[0].Pet
		want(t, "level under "+rule, caught.Level, level)
		ash.Type("/use Ember Charm")
		want(t, "the pet", ash.Named("Ember Fox").ID, caught.ID)
		want(t, "status", ash.Named("Ember Fox").Status, protocol.PetActive)
		want(t, "items left", ash.Count("ember_charm"), 0)
	}
}

func TestAMobWithNeitherRuleNorFlagCannotBeTamed(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	want(t, "marked tameable", ash.Load("rat").Tameable, false)
	want(t, "Tame button", ash.Target.Tameable, false)
	ash.Refused("/tame", "This creature cannot be tamed.")
}

func TestRefusalsComeInOrderAndCostNothing(t *testing.T) {
	g, ash, wren := withWren(t, simtest.Hopeless, files{
		"wild_spawns/fox.yaml": "{requiredTamingLevel: 3, requiredItem: fish}",
		"world.yaml":           "player: {bagSlots: 2, mailLetters: 0}",
	})
	ash.Type("/load item honey 5")
	ash.Load("goat")
	ash.Tame()
	fox := ash.Load("fox")
	wren.Type("/set tamingLevel 3")
	wren.Type("/load item fish")
	wren.Do(&protocol.Tame{Target: fox.ID})

	refused := func(cause string) {
		t.Helper()
		ash.Refused("/tame", cause)
		want(t, "the button's reason", ash.Target.Offer.Refusal, ash.Refusal())
	}
	refused("cooldown")
	g.Wait(2 * time.Second)
	refused("already being tamed by Wren")
	g.Wait(time.Second)
	refused("Taming level 3")
	ash.Type("/set tamingLevel 3")
	refused("You need Smoked Fish")
	ash.Type("/load item fish 2")
	refused("bag and your mail are both full")
	want(t, "boosters", ash.Count("honey"), 4)
}

func TestACommonAnimalNeedsTheLevelAndRoomInTheRoster(t *testing.T) {
	_, ash := withBolt(t, files{"entities/goat/goat.yaml": "level: 2", "world.yaml": "pets: {rosterCap: 1}"})
	ash.Load("goat")
	ash.Refused("/tame", "level 2")
	ash.Type("/set level 2")
	ash.Refused("/tame", "roster is full")
}

func TestTamingReachesFourBlocksFromNoHigherThanOne(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	ash.Load("goat") // at 40.5, 19.3
	ash.Type("/goto 40.5 23.4")
	ash.Refused("/tame", "too far")
	want(t, "the button still offers it", ash.Target.Offer.Refusal, "")
	ash.Type("/goto 40.5 23.25")
	ash.Fly(1)
	ash.Refused("/tame", "too far") // altitude counts
	ash.Type("/goto 40.5 20.5")
	ash.Fly(1.25)
	ash.Refused("/tame", "too high")
	ash.Fly(0)
	ash.Type("/goto 40.5 23.3")
	ash.Type("/tame")
}

func TestTheCooldownIsFiveSecondsFromTheStartAndOutlastsALogIn(t *testing.T) {
	g, ash := newGame(t, simtest.Hopeless)
	ash.Load("goat")
	ash.Type("/tame")
	ready := g.Now().Add(5 * time.Second)
	ash.Relog()
	g.Wait(ready.Sub(g.Now()) - 2*motion.Tick)
	ash.Refused("/tame goat", "cooldown")
	ash.Type("/tame goat")
}

func TestAHeldCreatureStaysPutButStrikesAndTheTamerMayMove(t *testing.T) {
	g, ash := newGame(t, simtest.Sure)
	goat := ash.Load("goat")
	ash.Type("/kill")
	ash.Type("/tame")
	place := goat.At
	g.Wait(2 * time.Second)
	want(t, "it strikes", len(blows(ash, goat, ash.Self())) > 0, true)
	want(t, "the tamer's swings", len(blows(ash, ash.Self(), goat)), 0)
	ash.Walk(motion.South, 8)
	want(t, "its place", goat.At, place)
	ash.Await("You tamed")
}

func TestAfterAFailureTamerAndPetLeaveTheCreatureUntilTheTamerAttacks(t *testing.T) {
	g, ash := withBolt(t, simtest.Hopeless)
	goat := ash.Load("goat")
	ash.Type("/kill")
	g.Wait(5 * time.Second)
	health := goat.HP
	ash.Tame()
	g.Wait(6 * time.Second)
	want(t, "its health", goat.HP, health)
	want(t, "it goes on fighting", goat.Foe, ash.ID)
	want(t, "Taming XP", ash.Status.TamingXP, 0)
	ash.Type("/kill")
	g.Wait(3 * time.Second)
	want(t, "the pet joins in again", len(blows(ash, ash.Pet(), goat)) > 0, true)
}

func TestOnlyAnAggressiveCommonAnimalAttacksAfterAFailure(t *testing.T) {
	blind := files{"world.yaml": "combat: {sightRange: 0}", "entities/fox/fox.yaml": "aggression: players"}
	for id, attacks := range map[string]bool{"goat": false, "wolf": true, "fox": false} {
		g, ash := newGame(t, simtest.Hopeless, blind)
		ash.Type("/load mob %s", id)
		ash.Tame()
		g.Wait(time.Second)
		want(t, id+" attacks", ash.Creatures[ash.Target.ID].Foe == ash.ID, attacks)
	}
}

func TestTamingTuningIsContent(t *testing.T) {
	g, ash := newGame(t, simtest.Sure, files{"world.yaml": "taming: {range: 9, cooldownSeconds: 1, channelSeconds: 0.5, xp: 150}"})
	ash.Load("goat")
	ash.Type("/goto 40.5 28")
	ash.Type("/tame")
	wantNear(t, "the channel", ash.Await("You tamed").Seconds(), 0.5, 0.06)
	want(t, "Taming level", ash.Status.TamingLevel, 3)
	g.Wait(400 * time.Millisecond)
	ash.Load("goat")
	ash.Type("/tame")
}

func TestWithPetsOffNothingIsTamedOrSummonedAndStoredPetsAreKept(t *testing.T) {
	g, ash := withBolt(t, simtest.Sure)
	goat := ash.Load("goat")
	ash.Type("/tame")
	g.Reload(simtest.Sure, files{"world.yaml": "features: {pets: false}"})
	g.Wait(6 * time.Second)

	want(t, "Tame button", ash.Target.Tameable || goat.Tameable, false)
	want(t, "Taming XP", ash.Status.TamingXP, 0)
	want(t, "a pet is out", ash.Pet() != nil, false)
	ash.Refused("/tame", "switched off")
	ash.Refused("/pet spawn Bolt", "switched off")
	g.Restart()
	g.Reload()
	want(t, "pets", len(ash.Roster.Pets), 1)
	want(t, "Bolt", ash.Named("Bolt").Status, protocol.PetActive)
}

func TestTheFieldGuideKeepsWhatWasSeenAndTamed(t *testing.T) {
	g, ash := newGame(t, simtest.Sure)
	ash.Do(say("/load mob rat"), say("/load mob goat"))
	g.Wait(time.Second)
	ash.Load("fox")
	ash.Tame()
	g.Restart()
	want(t, "seen and tamed", fmt.Sprint(ash.Guide), "{[goat fox] [fox]}")
}
