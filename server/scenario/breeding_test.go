package scenario_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
	"github.com/wildbond/wildbond/shared/sim"
)

// nursery hatches an egg in two seconds' walk. Its hounds, a rare species, breed twice.
var nursery = files{"world.yaml": "breeding: {hatchBlocks: 10, rareFertility: 2, eggs: 2}"}

var fourQuirks = files{
	"quirks/bold.yaml": "name: Bold", "quirks/calm.yaml": "name: Calm", "quirks/deft.yaml": "name: Deft", "quirks/keen.yaml": "{name: Keen, weight: 30}",
}

// hatchEggs walks out and back, further than a nursery's egg needs.
func hatchEggs(p *simtest.Player) {
	p.Walk(motion.East, 22)
	p.Walk(motion.West, 22)
}

func pairing(p *simtest.Player, first, second string) game.Pairing {
	p.Do(&game.Breed{First: p.Named(first).ID, Second: p.Named(second).ID})
	return *p.Stable.Pairing
}

func TestAnEggHatchesAsItsOwnerTravels(t *testing.T) {
	g, ash, _ := atTheKeepers(t, nursery)
	ash.Type("/pet store Fang")
	ash.Type("/pet breed Bolt Fang")
	want(t, "fertility in the roster", ash.Named("Bolt").Fertility, 1)
	want(t, "fertility in the stable", ash.Stable.Pets[0].Fertility, 1)
	egg := ash.Stable.Eggs[0]
	testutil.Equal(t, egg, game.Egg{Pet: egg.Pet, Entity: "hound", SpeciesName: "Hound", Needed: 10})
	saved, err := sim.ParseCharacter(ash.Document())
	testutil.Must(t, err)
	testutil.Equal(t, saved.Pets(), []protocol.PetID{ash.Named("Bolt").ID, ash.Stable.Pets[0].ID, egg.Pet}, "the pets that the store is told of")

	// Neither waiting, a wall, a teleport, a portal nor climbing is travel.
	ash.Type("/goto 69.6 50")
	ash.Walk(motion.East, 60)
	ash.Fly(3)
	ash.Fly(0)
	ash.Type("/goto 41 16")
	g.Wait(2 * time.Second)
	want(t, "the map", ash.Map.ID, "cave")
	want(t, "blocks travelled", ash.Stable.Eggs[0].Travelled, 0)

	ash.Type("/goto 3 5")
	ash.Walk(motion.East, 24)
	want(t, "lines at halfway", ash.Heard("halfway"), 1)
	ash.Relog()
	ash.Type("/pet eggs")
	want(t, "rows", ash.Heard("Hound egg: 6 of 10 blocks"), 1)
	ash.Walk(motion.West, 17)
	g.Wait(time.Second)
	heir := ash.Named("Hound")
	want(t, "eggs", len(ash.Stable.Eggs), 0)
	want(t, "its id", heir.ID, egg.Pet)
	want(t, "its fertility", heir.Fertility, 1)
	want(t, "its lineage", heir.Lineage, game.Lineage{Generation: 1, Parent: "Bolt", OtherParent: "Fang", Breeder: "Ash"})
	want(t, "the hatching", *ash.Stable.Hatched[0], game.Hatched{Pet: heir})
}

func TestAQuirkOfThePetThatIsOutHatchesEggsSooner(t *testing.T) {
	g, ash, _ := atTheKeepers(t, nursery, files{"quirks/warm.yaml": "{name: Warm, hatchSpeed: 0.5}"})
	ash.Type("/pet breed Bolt Fang")
	hatchEggs(ash)
	ash.Type("/pet spawn Hound")
	ash.Type("/pet breed Bolt Fang")
	ash.Walk(motion.East, 16)
	g.Wait(time.Second)
	want(t, "progress after 4 blocks", ash.Stable.Eggs[0].Travelled, 6)
}

func TestAHatchlingGoesToTheStableOrWaitsForRoom(t *testing.T) {
	g, ash, _ := atTheKeepers(t, nursery, files{"world.yaml": "{pets: {rosterCap: 2}, stable: {capacity: 1}}"})
	ash.Type("/pet breed Bolt Fang")
	ash.Type("/pet breed Bolt Fang")
	hatchEggs(ash)
	g.Wait(time.Second)
	testutil.Equal(t, petNames(ash.Stable.Pets), []string{"Hound"})
	want(t, "stabled", ash.Stable.Hatched[0].Stabled, true)
	want(t, "lines that say that the other waits", ash.Heard("when your roster or your stable has room"), 1)
	ash.Type("/pet release Fang confirm")
	g.Wait(time.Second)
	testutil.Equal(t, petNames(ash.Roster.Pets), []string{"Bolt", "Hound 2"})
}

func TestWhichPairsBreed(t *testing.T) {
	g, ash, keeper := atTheKeepers(t, nursery)
	ash.WithPet("ember", "Old Flame").WithPet("ember", "Old Coal").WithPet("hound", "Pup")
	ash.Refused("/pet breed Bolt", "/pet")
	ash.Refused("/pet breed Bolt Nobody", `no pet named "Nobody"`)
	ash.Refused("/pet breed Bolt bolt", "two different pets")
	ash.Refused("/pet breed Bolt Old Flame", "of one species")
	want(t, "the window's refusal", pairing(ash, "Bolt", "Old Coal").Refusal, "Bolt and Old Coal cannot breed: they must be of one species, or forms of one.")

	twice := &game.Breed{Mob: keeper, First: ash.Named("Bolt").ID, Second: ash.Named("Fang").ID, Fertility: 2}
	ash.Do(twice, twice)
	want(t, "eggs after two clicks", len(ash.Stable.Eggs), 1)
	ash.Type("/pet breed Bolt Fang")
	ash.Refused("/pet breed Pup Bolt", "Bolt has no fertility left")
	ash.Refused("/pet breed Old Flame Old Coal", "more eggs than 2")
	hatchEggs(ash)

	ash.Type(`/pet breed "Hound 2" Hound`)
	hatchEggs(ash)
	want(t, "the second generation's fertility", ash.Named("Hound 3").Fertility, 0)
	ash.Type("/pet spawn Pup")
	ash.Type("/set hp 0 pet")
	ash.Refused("/pet breed Pup Hound", "Resurrect it first")

	for refusal, override := range map[string]files{
		"does not breed":           {"entities/fox/fox.yaml": "boss: true"},
		"kind that does not":       {"entities/fox/fox.yaml": "fertility: 0"},
		"Breeding is switched off": {"world.yaml": "breeding: {eggs: 0}"},
		"Pets are switched off":    {"world.yaml": "features: {pets: no}"},
	} {
		g.Reload(nursery, override)
		ash.Refused("/pet breed Old Flame Old Coal", refusal)
	}
	g.Reload(nursery)
	ash.Type("/goto 55 20")
	ash.Refused("/pet breed Old Flame Old Coal", "too far")
	ash.Type("/pet odds Old Flame Old Coal")
}

func TestFormsOfOneLineHaveAnEggOfTheFirst(t *testing.T) {
	_, ash, _ := atTheKeepers(t, nursery, files{"entities/hound/hound.yaml": "evolves: [{into: fox}]"})
	ash.WithPet("ember", "Cinder").WithPet("ember", "Coal")
	want(t, "the egg of two later forms", pairing(ash, "Cinder", "Coal").SpeciesName, "Hound")
	ash.Type("/pet breed Cinder Bolt")
	hatchEggs(ash)
	want(t, "the hatchling's species", ash.Named("Hound").Species, "hound")
}

func TestOddsAreShownWithoutSpendingAnything(t *testing.T) {
	g, ash, _ := atTheKeepers(t, nursery, files{"world.yaml": "{quirks: {perCreature: 0}, shimmer: {oneIn: 0}}"})
	g.Reload(nursery, fourQuirks, files{"world.yaml": "{quirks: {perCreature: 1}, shimmer: {oneIn: 200}}"})
	ash.Type("/pet odds Bolt Fang")
	want(t, "lines of quirks", ash.Heard("Quirks: Keen 50%; Bold 16.7%"), 1)
	want(t, "lines of colour", ash.Heard("Shimmering: 0.5%."), 1)
	shown := pairing(ash, "Bolt", "Fang")
	want(t, "the likeliest", shown.Quirks[0].Quirk, "keen")
	want(t, "shimmer", shown.Shimmer, 0.005)
	want(t, "fertility", ash.Named("Bolt").Fertility, 2)
	want(t, "eggs", len(ash.Stable.Eggs), 0)
}

func TestAnEggIsRolledOnceAndShownOnlyOnceStored(t *testing.T) {
	g, ash, _ := atTheKeepers(t, nursery, fourQuirks, files{"world.yaml": "shimmer: {oneIn: 2}"})
	ash.Type("/pet store Fang")
	g.StallStore(true)
	ash.Type("/pet breed Bolt Fang")
	g.Wait(time.Second)
	want(t, "eggs shown", len(ash.Stable.Eggs), 0)
	g.Crash()
	g.StallStore(false)
	want(t, "fertility", ash.Named("Bolt").Fertility, 2)

	ash.Load("groom")
	ash.Type("/pet breed Bolt Fang")
	var laid struct {
		Eggs []struct {
			Pet struct {
				Quirks     []content.QuirkID
				Shimmering bool
			}
		}
	}
	testutil.Must(t, json.Unmarshal(ash.Document(), &laid))
	g.StallStore(true)
	hatchEggs(ash)
	want(t, "hatchings shown, unstored", len(ash.Stable.Hatched), 0)
	g.Crash()
	g.StallStore(false)
	hatchEggs(ash)
	heir := ash.Named("Hound")
	want(t, "quirks", len(heir.Quirks.IDs()), 2)
	testutil.Equal(t, heir.Quirks.IDs(), laid.Eggs[0].Pet.Quirks)
	want(t, "shimmering", heir.Shimmering, laid.Eggs[0].Pet.Shimmering)
}

func TestFertilityAndLineageTravelWithATradedPet(t *testing.T) {
	m := newTrade(t, nursery, files{"world.yaml": "breeding: {rareFertility: 3}"})
	m.ash.WithPet("hound", "Fang").Load("groom")
	m.types(m.ash, "/pet breed Bolt Fang")
	hatchEggs(m.ash)
	m.types(m.ash, "/pet breed Hound Fang", "/trade pet Hound")
	want(t, "lines with the fertility", m.wren.Heard(`named "Hound" (fertility 1)`), 1)
	heir := m.ash.Named("Hound")
	m.agree()
	i := slices.IndexFunc(m.wren.Roster.Pets, func(p protocol.Pet) bool { return p.ID == heir.ID })
	want(t, "its fertility", m.wren.Roster.Pets[i].Fertility, 1)
	want(t, "its lineage", m.wren.Roster.Pets[i].Lineage, heir.Lineage)
}
