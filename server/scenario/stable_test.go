package scenario_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// atTheKeepers has Ash stand by a keeper, with the hound Bolt out and the hound Fang resting.
func atTheKeepers(t *testing.T, overrides ...files) (*simtest.Game, *simtest.Player, protocol.ID) {
	t.Helper()
	g, ash := newGame(t, overrides...)
	ash.WithPet("hound", "Bolt").WithPet("hound", "Fang")
	return g, ash, ash.Load("groom").ID
}

func petNames(pets []protocol.Pet) (names []string) {
	for _, pet := range pets {
		names = append(names, pet.Name)
	}
	return names
}

func TestAStoredPetComesBackAsItWas(t *testing.T) {
	g, ash, _ := atTheKeepers(t)
	ash.Type("/pet stance gentle")
	ash.Type("/set hp 3 pet")
	ash.Type("/pet dismiss")
	before := ash.Named("Bolt")
	ash.Type("/pet spawn Bolt")
	ash.Type("/pet store bolt")
	want(t, "the pet that is out", ash.Pet(), nil)
	testutil.Equal(t, petNames(ash.Roster.Pets), []string{"Fang"})
	g.Crash()
	g.Wait(time.Minute)
	testutil.Equal(t, ash.Stable.Pets, []protocol.Pet{before})
	ash.Refused("/pet fetch Bolt", "stable keeper")
	ash.Refused("/pet spawn Bolt", "Bolt is in your stable")
	ash.Type("/pet stable HOU")
	want(t, "rows", ash.Heard("Bolt: level 1 Hound"), 1)
	ash.Type("/pet stable fox")
	want(t, "lines that found nothing", ash.Heard("No pet in it matches"), 1)
	ash.Load("groom")
	ash.Type("/pet fetch Bolt")
	testutil.Equal(t, ash.Named("Bolt"), before)
	want(t, "stabled pets", len(ash.Stable.Pets), 0)
}

func TestAFallenPetsWaitRunsInTheStable(t *testing.T) {
	g, ash, _ := atTheKeepers(t)
	ash.Type("/set hp 0 pet")
	ash.Type("/pet store Bolt")
	g.Skip(20 * time.Second)
	g.Wait(time.Second)
	wantNear(t, "the wait", float64(ash.Stable.Pets[0].ReviveIn), 39, 1)
	ash.Type("/pet fetch Bolt")
	ash.Refused("/pet resurrect Bolt", "can be resurrected in")
	ash.Type("/pet store Bolt")
	g.Skip(time.Minute)
	g.Wait(time.Second)
	want(t, "the wait", ash.Stable.Pets[0].ReviveIn, 0)
	want(t, "its status", ash.Stable.Pets[0].Status, protocol.PetDead)
}

func TestAKeeperRefusesWhatCannotBeDone(t *testing.T) {
	g, ash, keeper := atTheKeepers(t)
	order := func(verb game.StableVerb, id protocol.PetID) *game.StableOrder {
		return &game.StableOrder{Mob: keeper, Verb: verb, Pet: id}
	}
	bolt, fang := ash.Named("Bolt").ID, ash.Named("Fang").ID
	ash.RefusedMessage(order(game.StableFetch, bolt), "in your roster already")
	ash.RefusedMessage(order(game.StableRelease, bolt), "in your roster already")
	ash.RefusedMessage(order("eat", bolt), "does not know that order")
	ash.RefusedMessage(order(game.StableStore, "another's"), "neither your roster nor your stable")
	ash.RefusedMessage(&game.StableOrder{Mob: ash.Load("elder").ID, Verb: game.StableStore, Pet: bolt}, "stable keeper")
	ash.Refused("/pet store", "/pet")
	ash.Refused("/pet store Nobody", "no pet named")
	ash.Do(order(game.StableStore, bolt), order(game.StableStore, bolt))
	want(t, "the second click", ash.Refusal(), "Bolt is in your stable already.")
	ash.Do(order(game.StableStore, fang))

	// A lowered limit loses nothing.
	g.Reload(files{"world.yaml": "{stable: {capacity: 1}, pets: {rosterCap: 1}}"})
	ash.WithPet("hound", "Pup")
	ash.Refused("/pet store Pup", "Your stable is full")
	ash.Refused("/pet fetch Bolt", "Store one first")
	ash.Do(order(game.StableRelease, fang))
	testutil.Equal(t, petNames(ash.Stable.Pets), []string{"Bolt"})

	ash.Type("/goto 55 20")
	ash.RefusedMessage(order(game.StableRelease, bolt), "too far")
}

func TestNamesAreOneAcrossRosterAndStable(t *testing.T) {
	_, ash, _ := atTheKeepers(t)
	ash.Type("/pet rename Bolt Hound")
	ash.Type("/pet store Hound")
	ash.Refused("/pet rename Fang HOUND", "already have a pet named Hound")
	ash.Type("/load item hound_charm")
	ash.Type("/use hound_charm")
	testutil.Equal(t, petNames(ash.Roster.Pets), []string{"Fang", "Hound 2"})
}

func TestADormantPetIsStoredAndWakesThere(t *testing.T) {
	g, ash, _ := atTheKeepers(t)
	ash.WithPet("ember", "Cinder").WithPet("ember", "Coal")
	g.Reload(noEmbers)
	ash.Type("/pet store Cinder")
	ash.Refused("/pet breed Cinder Coal", "dormant")
	want(t, "its status", ash.Stable.Pets[0].Status, protocol.PetDormant)
	g.Reload()
	g.Wait(time.Second)
	want(t, "its status", ash.Stable.Pets[0].Status, protocol.PetResting)
}

func TestADuellingPetIsNeitherStoredNorBred(t *testing.T) {
	m := newRivals(t)
	m.ash.WithPet("hound", "Pup").Load("groom")
	m.beginDuel()
	m.ash.Refused("/pet store Bolt", "in a duel")
	m.ash.Refused("/pet breed Pup Bolt", "in a duel")
}

func TestStoringOrBreedingAnOfferedPetClearsTheAcceptance(t *testing.T) {
	for line, offered := range map[string]int{"/pet store Bolt": 0, "/pet breed Bolt Pup": 1} {
		m := newTrade(t)
		m.ash.WithPet("hound", "Pup").Load("groom")
		m.types(m.ash, "/trade pet Bolt", "/trade gold 1")
		m.Wait(tradeLock)
		m.types(m.wren, "/trade accept")
		m.ash.Do(say(line), say("/trade accept"))
		want(t, "pets that Wren has", len(m.wren.Roster.Pets), 0)
		want(t, "her acceptance", m.wren.Trade.Mine.Accepted, false)
		want(t, "pets on offer", len(m.wren.Trade.Theirs.Goods), offered)
	}
}

func TestAFullStableIsSentOnceAndThenOnlyWhatChanges(t *testing.T) {
	g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t), Seeds: simtest.Seeds(1), Unchecked: true})
	ash := g.Join("Ash")
	ash.Load("groom")
	for n := range 201 {
		name := fmt.Sprint("Hound ", n+1)
		if n == 0 {
			name = "Hound"
		}
		ash.Do(say("/load item hound_charm"), say("/use hound_charm"), say("/pet store "+name))
	}
	want(t, "the refusal", ash.Refusal(), "Your stable is full: it holds 200 pets.")
	ash.Type("/pet stable")
	want(t, "lines that sum up the rest", ash.Heard("And 180 more"), 1)
	want(t, "the open service", ash.Dialog.Shows, game.ServiceKeeper)

	revision, bytes := ash.Stable.Revision, ash.Bytes
	g.Wait(2 * time.Second)
	want(t, "the revision, idle", ash.Stable.Revision, revision)
	ash.Type("/pet fetch Hound 77")
	if sent := ash.Bytes - bytes; sent > 2000 {
		t.Errorf("two seconds and a fetch took %d bytes", sent)
	}
	shown := slices.Clone(ash.Stable.Pets)
	ash.Relog()
	want(t, "stabled pets", len(shown), 199)
	testutil.Equal(t, ash.Stable.Pets, shown)
}
