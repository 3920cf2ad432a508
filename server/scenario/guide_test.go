package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
)

// collecting has a guide of goat, ram, wolf and fox.
var collecting = files{
	"elements/fire.yaml":      "name: Fire",
	"entities/fox/fox.yaml":   "{element: fire, rideable: yes}",
	"entities/goat/goat.yaml": "evolves: [{into: ram}]",
	"entities/ram/ram.yaml":   "{name: Ram, petNote: Rams things.}",
	"loaders/foxes.yaml":      "{condition: isNight, rules: [{mob: fox, room: shrine}]}",
	"milestones/pair.yaml":    "{name: Pair, count: 2, gold: 7, items: [{item: fish, count: 2}]}",
	"milestones/grown.yaml":   "{name: Grown, goal: evolved, gold: 1}",
	"milestones/fire.yaml":    "{name: Warm, element: fire, gold: 3}",
	"milestones/bright.yaml":  "{name: Bright, goal: shimmering, count: 1, gold: 9}",
	"milestones/many.yaml":    "{name: Many, count: 5, gold: 9}",
}

func milestones(p *simtest.Player) string { return fmt.Sprint(p.Collection.Milestones) }

func TestPetsCountInTheGuideHoweverTheyCame(t *testing.T) {
	g, ash, wren := withWren(t, simtest.Sure, collecting, files{"world.yaml": "{shimmer: {oneIn: 1000000}, trade: {lockSeconds: 0}}"})
	want(t, "milestones within reach", milestones(ash), "[{pair 0 2 false} {grown 0 1 false} {bright 0 1 false} {fire 0 1 false}]")
	ash.Load("goat")
	ash.Tame()
	want(t, "told", ash.Heard("New in your field guide: Goat. You have owned 1 of 4 species."), 1)
	ash.Type("/pet evolve Goat")
	want(t, "told of milestones", ash.Heard("Milestone reached"), 2)
	g.Wait(time.Second)
	wren.Type("/guide ram")
	want(t, "a form seen beside its owner", wren.Heard("Rams things."), 1)

	ash.Type("/trade Wren")
	wren.Type("/trade Ash")
	ash.Type("/trade pet Goat")
	g.Wait(time.Second)
	ash.Type("/trade accept")
	wren.Type("/trade accept")
	ash.Type("/load item ember_charm")
	ash.Type("/mail item Wren ember_charm")
	g.Until("the letter", 20*time.Second, func() bool { return len(wren.Mail) == 1 })
	g.Crash()
	want(t, "Ash's, though all have gone", fmt.Sprint(ash.Collection.Plain), "[goat ram fox]")
	want(t, "Wren's", fmt.Sprint(wren.Collection.Plain), "[ram fox]")
	want(t, "Wren's milestones", milestones(wren), "[{pair 2 2 false} {grown 0 1 false} {bright 0 1 false} {fire 1 1 false}]")
}

func TestAMilestoneIsPaidOnceAndWaitsForRoom(t *testing.T) {
	g, ash := newGame(t, simtest.Sure, collecting, files{"world.yaml": "player: {bagSlots: 1}"})
	claim := &game.ClaimMilestone{Milestone: "pair"}
	ash.Refused("/guide claim", "No reward waits")
	ash.WithPet("ember", "Ember")
	ash.RefusedMessage(claim, "you have 1 of 2")
	ash.RefusedMessage(&game.ClaimMilestone{Milestone: "many"}, "no such milestone")
	ash.Load("goat")
	ash.Tame()
	ash.Type("/load item sword")
	ash.RefusedMessage(claim, "no room")
	ash.Type("/guide claim")
	want(t, "told of the one that waits", ash.Heard("no room for the other rewards"), 1)
	want(t, "gold for the one that fits", ash.Status.Gold, 3)

	ash.Type("/drop sword")
	ash.Do(claim, claim)
	g.Crash()
	ash.RefusedMessage(claim, "already claimed")
	want(t, "gold", ash.Status.Gold, 10)
	want(t, "fish", ash.Count("fish"), 2)
}

func TestTheGuideInWordsHintsAtTheUnknownAndGivesNoNameAway(t *testing.T) {
	_, ash := newGame(t, collecting)
	heard := func(line string, texts ...string) {
		t.Helper()
		ash.Type("%s", line)
		for _, text := range texts {
			want(t, line+" says "+text, ash.Heard(text), 1)
		}
	}
	heard("/guide", "of 4 species you have seen 0, owned 0", "Pair (own 2 species): 0 of 2. Reward: 7 gold; 2 × Smoked Fish.", "Warm (own 1 Fire species)")
	heard("/guide 4", "4. ???: not seen yet; Fire; can be ridden", "at level 4: SHRINE.", "only at night")
	heard("/guide 2", "Evolves from ???")
	for _, page := range []string{"Ember Fox", "0", "5"} {
		ash.Refused("/guide "+page, "no such species")
	}
	ash.WithPet("ember", "Ember")
	heard("/guide list", "1. ???", "4. Ember Fox: owned plain; Fire")
	heard("/guide ember fox", "SHRINE")
}

func TestAShimmeringHatchlingCountsEvenInTheStable(t *testing.T) {
	line := files{"entities/goat/goat.yaml": "evolves: [{into: hound}]", "milestones/bright.yaml": collecting["milestones/bright.yaml"]}
	g, ash, _ := atTheKeepers(t, nursery, line, files{"world.yaml": "{pets: {rosterCap: 2}, shimmer: {oneIn: 1000000}}"})
	g.Reload(nursery, line, files{"world.yaml": "{pets: {rosterCap: 2}, shimmer: {oneIn: 1}}"})
	ash.Type("/pet breed Bolt Fang")
	hatchEggs(ash)
	g.Wait(time.Second)
	want(t, "told", ash.Heard("a shimmering Goat"), 1)
	want(t, "in the stable", len(ash.Stable.Pets), 1)
	want(t, "milestones", milestones(ash), "[{bright 1 1 false}]")
}
