package scenario_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// stud has goats that are tamed with a quirk, and grow into a ram that can be ridden.
var stud = files{
	"world.yaml":              "{breeding: {hatchBlocks: 10}, shimmer: {oneIn: 1}}",
	"elements/stone.yaml":     "name: Stone",
	"quirks/hardy.yaml":       "{name: Hardy, raises: {health: 0.1}, rideSpeed: 0.1}",
	"entities/goat/goat.yaml": "{element: stone, evolves: [{into: ram}]}",
	"entities/ram/ram.yaml":   "{name: Ram, element: stone, rideable: true, petStrength: 1.5}",
}

// atStud has Ash ride the ram Tup by a keeper, with the ram Ewe in the stable, and carry their egg.
func atStud(t *testing.T) (*simtest.Game, *simtest.Player) {
	t.Helper()
	g, ash := newGame(t, simtest.Sure, stud)
	for _, name := range []string{"Tup", "Ewe"} {
		ash.Load("goat")
		ash.Tame()
		ash.Type("/pet rename Goat %s", name)
		g.Wait(6 * time.Second)
		ash.Type("/pet evolve %s", name)
	}
	ash.Load("groom")
	for _, line := range []string{"/pet store Ewe", "/pet ride", "/pet breed Tup Ewe"} {
		ash.Type("%s", line)
	}
	want(t, "riding with an egg", ash.You.Riding() && len(ash.Stable.Eggs) == 1, true)
	return g, ash
}

func TestAnEggHatchesInTheSaddle(t *testing.T) {
	g, ash := atStud(t)
	hatchEggs(ash)
	g.Step()
	want(t, "the hatchling's quirks", ash.Named("Goat").Quirks, "hardy")
	want(t, "riding Tup", ash.You.Riding() && ash.Pet().Name == "Tup", true)
	ash.Type("/pet evolve Goat")
	want(t, "its fertility as a ram", ash.Named("Goat").Fertility, 2)
	want(t, "that of its parent", ash.Named("Tup").Fertility, 2)
}

func TestPetsOutlastTheLossOfWhatTheyAreMadeOf(t *testing.T) {
	const off = "disabled: true"
	for name, loss := range map[string]files{
		"their form":       {"entities/ram/ram.yaml": off, "entities/goat/goat.yaml": "evolves: []"},
		"their first form": {"entities/goat/goat.yaml": off},
		"their quirk":      {"quirks/hardy.yaml": off},
		"their element":    {"elements/stone.yaml": off, "entities/goat/goat.yaml": "element:", "entities/ram/ram.yaml": "element:"},
		"pets":             {"world.yaml": "features: {pets: false}"},
		"breeding":         {"world.yaml": "{breeding: {eggs: 0}, stable: {capacity: 1}}"},
	} {
		t.Run(name, func(t *testing.T) {
			g, ash := atStud(t)
			tup, ewe, ids := ash.Named("Tup"), ash.Stable.Pets[0], ash.Saved().PetIDs()
			g.Reload(simtest.Sure, stud, loss)
			for _, line := range []string{"/pet", "/pet stable stone", "/pet odds Tup Ewe", "/pet eggs", "/pet evolve Tup", "/pet ability", "/guide list", "/guide 1"} {
				ash.Do(say(line)) // some are refused
			}
			hatchEggs(ash)
			g.Restart()
			g.Reload(simtest.Sure, stud)
			hatchEggs(ash)
			g.Wait(time.Minute)
			want(t, "pets", len(ash.Saved().PetIDs()), len(ids))
			testutil.Equal(t, ash.Named("Tup"), tup)
			testutil.Equal(t, ash.Stable.Pets, []protocol.Pet{ewe})
			heir := ash.Roster.Pets[1]
			want(t, "the hatchling is a shimmering, hardy goat", heir.Entity == "goat" && heir.Shimmering && heir.Quirks == "hardy", true)
		})
	}
}

func TestOrdersThatNameAnothersPetOrAnEggAreRefused(t *testing.T) {
	g, ash := atStud(t)
	wren := g.Join("Wren").WithPet("hound", "Fang")
	groom, tup := ash.Mobs("groom")[0].ID, ash.Named("Tup")
	for _, id := range []game.PetID{wren.Named("Fang").ID, ash.Stable.Eggs[0].Pet, "nobody"} {
		for _, m := range []protocol.Message{
			&game.Ride{Pet: id}, &game.Evolve{Pet: id, Into: "ram"}, &game.Breed{Mob: groom, First: tup.ID, Second: id, Fertility: tup.Fertility},
			&game.StableOrder{Mob: groom, Verb: game.StableStore, Pet: id}, &game.StableOrder{Mob: groom, Verb: game.StableFetch, Pet: id},
			&game.StableOrder{Mob: groom, Verb: game.StableRelease, Pet: id},
		} {
			ash.RefusedMessage(m, "")
		}
	}
	ewe := ash.Stable.Pets[0].ID
	for _, m := range []protocol.Message{
		&game.Ride{Pet: ewe}, &game.Evolve{Pet: ewe}, &game.Evolve{Pet: tup.ID, Into: "wolf"}, &game.StableOrder{Mob: wren.ID, Verb: game.StableFetch, Pet: ewe},
		&game.StableOrder{Mob: groom, Verb: "sell", Pet: ewe}, &game.GiveOrder{Order: "dance"}, &game.ClaimMilestone{Milestone: "none"},
		&game.TrialOrder{Verb: game.TrialEnter, Trial: "none"},
	} {
		ash.RefusedMessage(m, "")
	}
	want(t, "riding", ash.You.Riding(), true)
}

func TestAStabledPetIsReleasedByCommandAtAKeeper(t *testing.T) {
	_, ash, _ := atTheKeepers(t)
	ash.Type("/pet store Fang")
	ash.Type("/pet release fang")
	want(t, "questions", ash.Heard(`/pet release "Fang" confirm`), 1)
	ash.Type("/goto 5 5")
	ash.Refused("/pet release Fang confirm", "stable keeper")
	ash.Load("groom")
	ash.Type("/pet release Fang confirm")
	testutil.Equal(t, ash.Saved().PetIDs(), []protocol.PetID{ash.Named("Bolt").ID})
}

func TestAConditionCountsPetsThatAreStabledOrHaveEvolved(t *testing.T) {
	g, ash := atStud(t)
	g.Reload(simtest.Sure, stud, growing(`{into: mastiff, condition: 'pets == 3 and hasPet("ram") and hasPet("goat") and not hasPet("wolf")'}`))
	ash.Type("/pet store Tup")
	ash.WithPet("hound", "Bolt").Type("/pet evolve Bolt")
	want(t, "Bolt's form", ash.Named("Bolt").Entity, "mastiff")
}

func TestAFallenPetFetchedIntoAnEmptyRosterStaysDown(t *testing.T) {
	g, ash := withBolt(t)
	ash.Load("groom")
	for _, line := range []string{"/set hp 0 pet", "/pet store Bolt", "/pet fetch Bolt"} {
		ash.Type("%s", line)
	}
	want(t, "the active pet", ash.Roster.Active, "")
	g.Restart()
	g.Wait(time.Minute)
	ash.Type("/pet resurrect Bolt")
	g.Step()
	want(t, "its status", ash.Named("Bolt").Status, game.PetResting)
}

func TestAWaveUnseatsARiderWhoseMountThenFights(t *testing.T) {
	g, ash := inGauntlet(t, rideableHounds)
	ash.Type("/pet ride")
	beginWave(g, ash)
	foe := trialFoes(ash)[0]
	ash.Do(&protocol.Select{Target: foe.ID}, say("/pet attack"))
	g.Until("the mount's blow", 4*time.Second, func() bool { return foe.HP < foe.MaxHP })
	ash.Refused("/pet ride", "")
}

func TestAReleasedClientSeesARiderAndTheirMount(t *testing.T) {
	m := onBolt(t)
	m.wren.Plain = true
	m.wren.Relog()
	blocksASecond(m.ash)
	m.Wait(time.Second)
	want(t, "the rider's place", m.wren.Creatures[m.ash.ID].At, m.ash.Self().At)
	wantNear(t, "blocks to the mount", m.wren.Creatures[m.ash.Pet().ID].At.GroundDistance(m.ash.Self().At), 0, 2)
}

func TestQuirksCountInADuelAndLeaveNoMark(t *testing.T) {
	m := newRivals(t, files{"quirks/hardy.yaml": "{name: Hardy, raises: {health: 0.1}}"})
	before := m.ash.Named("Bolt")
	m.beginDuel()
	m.untilBothAreHurt()
	want(t, "its full health in the duel", int32(m.ash.Pet().MaxHP), before.MaxHP)
	m.untilTheDuelEnds()
	testutil.Equal(t, m.ash.Named("Bolt"), before)
}
