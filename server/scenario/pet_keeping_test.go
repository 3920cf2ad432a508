package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

func TestADismissedPetAndANewOneBothOutlastARestart(t *testing.T) {
	g, ash := newGame(t, simtest.Sure)
	for range 2 {
		ash.Load("goat")
		ash.Tame()
		ash.Do(say("/pet dismiss"))
		g.Wait(2 * time.Second)
	}
	g.Restart()
	want(t, "the first", ash.Named("Goat").Status, protocol.PetResting)
	want(t, "the second, with its own default name", ash.Named("Goat 2").Status, protocol.PetResting)
}

func TestARosterThatFillsDuringTheChannelLosesNoPet(t *testing.T) {
	g, ash := withBolt(t, simtest.Sure, files{"world.yaml": "pets: {rosterCap: 2}"})
	ash.Type("/pet dismiss")
	goat := ash.Load("goat")
	ash.Type("/tame")
	ash.WithPet("hound", "Dash")
	ash.Await("roster is full")
	want(t, "the goat is still wild", goat.Gone, false)
	g.Restart()
	want(t, "pets", fmt.Sprint(ash.Roster.Pets[0].Name, ash.Roster.Pets[1].Name, len(ash.Saved().PetIDs())), "BoltDash2")
}

func TestAFullRosterKeepsThePetInItsItem(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	ash.Type("/load item hound_charm 13")
	for range 12 {
		ash.Type("/use hound_charm")
	}
	ash.Refused("/use hound_charm", "roster is full")
	want(t, "items", ash.Count("hound_charm"), 1)
	want(t, "the pet that is out", ash.Pet().Name, "Hound")
}

// mailAPet tames a fox with a full bag of one slot.
func mailAPet(t *testing.T) (*simtest.Game, *simtest.Player, protocol.Pet) {
	t.Helper()
	g, ash := newGame(t, simtest.Sure, files{"world.yaml": "player: {bagSlots: 1}"})
	ash.Type("/load item fish")
	ash.Load("fox")
	ash.Tame()
	want(t, "told of the mail", ash.Heard("waits in your mail"), 1)
	return g, ash, ash.Mail[0].Holds.Pet
}

func TestMailIsClaimedOnceAndKeepsThePetIntactForEver(t *testing.T) {
	g, ash, pet := mailAPet(t)
	want(t, "level", pet.Level, 4)
	g.Skip(10 * 365 * 24 * time.Hour)
	g.Restart()

	take := &protocol.TakeMail{Letter: ash.Mail[0].ID}
	ash.RefusedMessage(take, "bag is full")
	ash.Refused("/mail take all", "bag is full")
	ash.Type("/drop fish")
	ash.Do(take, take)
	want(t, "the second claim", ash.Refusal(), "That letter is no longer there.")
	want(t, "letters", len(ash.Mail), 0)
	want(t, "the pet", ash.Bag[0].Pet, pet)
}

func TestACrashAtEachStepFromMailToRosterLeavesThePetOnce(t *testing.T) {
	for _, stalled := range []bool{false, true} {
		g, ash, pet := mailAPet(t)
		ash.Type("/drop fish")
		g.Restart()
		for _, step := range []string{"/mail take all", "/use ember_charm"} {
			g.StallStore(stalled)
			ash.Type("%s", step)
			g.Crash()
			want(t, "pets after a crash at "+step, fmt.Sprint(ash.Saved().PetIDs()), fmt.Sprint([]protocol.PetID{pet.ID}))
			if g.StallStore(false); stalled {
				ash.Type("%s", step) // it was never told, so it is done again
			}
		}
		want(t, "the pet", ash.Named("Ember Fox").ID, pet.ID)
	}
}

func TestNothingTellsOfATameBeforeItIsStored(t *testing.T) {
	g, ash := newGame(t, simtest.Sure)
	goat := ash.Load("goat")
	g.StallStore(true)
	ash.Type("/tame")
	g.Wait(10 * time.Second)
	ash.Queue(say("/pet list"), say("hello"))
	g.Step()

	want(t, "lines about it", ash.Heard("You tamed")+ash.Heard("XP")+ash.Heard("level 1 Goat"), 0)
	want(t, "roster, pet, skill and creature", fmt.Sprint(len(ash.Roster.Pets), ash.Pet() != nil, ash.Status.TamingXP, goat.Gone), "0 false 0 false")
	want(t, "chat goes on", ash.Heard("Ash: hello"), 1)

	g.StallStore(false)
	ash.Await("You tamed")
	want(t, "with the message", fmt.Sprint(len(ash.Roster.Pets), ash.Pet() != nil, ash.Status.TamingXP, goat.Gone), "1 true 50 true")
	g.Crash()
	want(t, "after a crash", ash.Named("Goat").Status, protocol.PetActive)
}

func TestAPortalWaitsForASaveThatIsOwed(t *testing.T) {
	g, ash := newGame(t)
	ash.Type("/load item hound_charm")
	g.StallStore(true)
	ash.Do(say("/use hound_charm"), say("/goto cave_mouth"))
	g.Wait(time.Second)
	want(t, "map", ash.Map.ID, "field")
	g.StallStore(false)
	ash.Await("joins your roster")
	g.Step()
	want(t, "map", ash.Map.ID, "cave")
}

func TestTheNextMapStartsOnlyOnceTheCrossingIsStored(t *testing.T) {
	g, ash := newGame(t)
	g.StallStore(true)
	ash.Type("/goto cave_mouth")
	ash.Queue(say("/load item fish"))
	g.Wait(time.Second)
	want(t, "map, and commands carried out", fmt.Sprint(ash.Map.ID, ash.Reported("loaded")), "field0")
	g.StallStore(false)
	g.Wait(2 * motion.Tick)
	want(t, "map, and commands carried out", fmt.Sprint(ash.Map.ID, ash.Reported("loaded")), "cave1")
}

func TestAPetItemThatHasLeftItsSlotIsNotUsed(t *testing.T) {
	for name, leave := range map[string]func(protocol.SlotRef) protocol.Message{
		"swapped with its twin": func(ref protocol.SlotRef) protocol.Message { return &protocol.MoveItem{From: ref, To: 1} },
		"moved":                 func(ref protocol.SlotRef) protocol.Message { return &protocol.MoveItem{From: ref, To: 9} },
		"dropped":               func(ref protocol.SlotRef) protocol.Message { return &protocol.DropItem{From: ref} },
	} {
		ash := simtest.New(t).Join("Ash")
		ash.Type("/load item hound_charm 2")
		prompt := ash.Slot(0)
		ash.Do(leave(prompt))
		ash.RefusedMessage(&protocol.UseItem{From: prompt}, "no longer there")
		want(t, "pets after it was "+name, len(ash.Saved().PetIDs()), 2)
		want(t, "roster after it was "+name, len(ash.Roster.Pets), 0)
	}
}

func TestAPetItemIsNotDroppedWhenTheMailIsFull(t *testing.T) {
	ash := simtest.New(t, files{"world.yaml": "player: {mailLetters: 1}"}).Join("Ash")
	ash.Type("/load item hound_charm 2")
	ash.Type("/drop hound_charm")
	ash.Refused("/drop hound_charm", "mail is full")
}

func TestItemsStackTo99ExceptGearAndPets(t *testing.T) {
	ash := simtest.New(t).Join("Ash")
	want(t, "a new player's bag", len(ash.Bag), 0)
	ash.Do(say("/load item fish 100"), say("/load item sword 2"), say("/load item hound_charm 2"))
	counts := func() (s string) {
		for _, slot := range ash.Bag {
			s += fmt.Sprint(slot.Count, " ")
		}
		return s
	}
	want(t, "slots", counts(), "99 1 1 1 1 1 ")
	ash.Do(&protocol.MoveItem{From: ash.Slot(0), To: 1})
	want(t, "slots after moving 99 onto 1", counts(), "1 99 1 1 1 1 ")
	ash.RefusedMessage(&protocol.MoveItem{From: ash.Slot(0), To: 24}, "no such slot")
}

func TestSmallerLimitsTakeNothingAway(t *testing.T) {
	g := simtest.New(t)
	ash := g.Join("Ash").WithPet("hound", "Bolt").WithPet("hound", "Dash")
	ash.Type("/load item hound_charm 3")
	g.Reload(files{"world.yaml": "{player: {bagSlots: 1}, pets: {rosterCap: 1}}"})
	g.Restart()
	want(t, "pets", len(ash.Saved().PetIDs()), 5)
	want(t, "slots shown", len(ash.Bag), 3)
}

var noEmbers = files{
	"species/ember.yaml": "disabled: true", "wild_spawns/fox.yaml": "disabled: true", "items/ember_charm.yaml": "disabled: true",
}

func TestAPetWhoseSpeciesHasLeftIsDormantUntilItReturns(t *testing.T) {
	g := simtest.New(t, simtest.Sure)
	ash := g.Join("Ash").WithPet("ember", "Cinder")
	ash.Type("/load item ember_charm")
	ash.Type("/drop ember_charm")
	ash.Load("fox")
	ash.Type("/tame")

	g.Reload(noEmbers) // one is out, one in the mail and one being tamed
	ash.Await("You tamed")
	g.Restart()
	statuses := func() string {
		return fmt.Sprintln(ash.Named("Cinder").Status, ash.Mail[0].Holds.Pet.Status, ash.Bag[0].Pet.Status, ash.Pet() != nil)
	}
	want(t, "without the species", statuses(), "dormant dormant dormant false\n")
	g.Reload()
	want(t, "with it again", statuses(), "active resting resting true\n")
}
