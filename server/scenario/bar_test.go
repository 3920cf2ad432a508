package scenario_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
)

// drills gives a warrior an ability at each level up to most, from a1.
func drills(most int) files {
	f := files{"items/potion.yaml": pantry["items/potion.yaml"]}
	for level := 1; level <= most; level++ {
		f[fmt.Sprintf("abilities/a%d.yaml", level)] = fmt.Sprintf("{name: Drill %d, class: warrior, level: %[1]d, effects: [{type: heal}]}", level)
	}
	return f
}

// barOf writes the bar with a dash for each gap.
func barOf(p *simtest.Player) string {
	var names []string
	for _, s := range p.Slots() {
		if names = append(names, string(s.Ability)+string(s.Item)); s.Empty() {
			names[len(names)-1] = "-"
		}
	}
	return strings.TrimRight(strings.Join(names, " "), "- ")
}

func TestABarIsArrangedKeptAndReset(t *testing.T) {
	g, ash := newGame(t, drills(5))
	ash.Do(say("/set level 3"), say("/load item potion"))
	want(t, "the usual bar", barOf(ash), "a1 a2 a3")
	want(t, "it is in the save", strings.Contains(string(ash.Document()), "actionBar"), false)

	swap := &game.ArrangeBar{Verb: game.BarPlace, Shortcut: game.Shortcut{Ability: "a3"}}
	ash.Do(swap, swap, say("/bar 5 healing potion"), say("/bar clear 2"))
	want(t, "arranged", barOf(ash), "a3 - a1 - potion")
	ash.Do(say("/set hp 10"), &game.Consume{Item: "potion"}, say("/set level 5"))
	want(t, "with no potion left, and two new abilities", barOf(ash), "a3 a4 a1 a5 potion")
	ash.Type("/bar 6 potion")
	g.Restart()
	want(t, "after a restart", barOf(ash), "a3 a4 a1 a5 - potion")
	ash.Type("/bar")
	want(t, "listed", ash.Heard("6. Healing Potion"), 1)

	g.Reload(drills(3), files{"items/potion.yaml": "{type: misc, effects: null, cooldownSeconds: 0, cooldownGroup: ''}"})
	g.Step()
	want(t, "without what the content has lost", barOf(ash), "a3 - a1")
	g.Reload(drills(5))
	g.Step()
	want(t, "once that is back", barOf(ash), "a3 a4 a1 a5 - potion")
	ash.Type("/bar reset")
	want(t, "reset", barOf(ash), "a1 a2 a3 a4 a5")
}

func TestAFullBarHasRoomForItemsUntilEverySlotIsTaken(t *testing.T) {
	_, ash := newGame(t, drills(17))
	ash.Do(say("/set level 11"), say("/load item potion"))
	want(t, "the usual bar", barOf(ash), "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10")
	ash.Type("/bar 11 potion")
	ash.Type("/set level 16")
	want(t, "arranged", barOf(ash), "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 potion a11 a12 a13 a14 a15")
	want(t, "told", ash.Heard("no room for Drill 16"), 1)
}

func TestTheServerChecksWhatGoesOnABar(t *testing.T) {
	_, ash := newGame(t, drills(2))
	ash.Type("/load item fish")
	for line, why := range map[string]string{
		"/bar 0 a1": "from 1 to 16", "/bar 17 a1": "from 1 to 16", "/bar 2 a2": "no ability", "/bar 2 potion": "carry no item", "/bar 2 fish": "takes an ability",
		"/bar clear 2": "is empty", "/bar 2": "/bar [", "/bar first a1": "/bar [",
	} {
		ash.Refused(line, why)
	}
	for _, s := range []game.Shortcut{{}, {Ability: "a2"}, {Item: "potion"}, {Item: "fish"}, {Ability: "a1", Item: "fish"}, {Ability: "item:potion"}} {
		ash.RefusedMessage(&game.ArrangeBar{Verb: game.BarPlace, Shortcut: s}, "takes an ability")
		ash.RefusedMessage(&game.ArrangeBar{Verb: game.BarRemove, Shortcut: s}, "not on your action bar")
	}
	ash.RefusedMessage(&game.ArrangeBar{Verb: game.BarPlace, Shortcut: game.Shortcut{Ability: "a1"}, Slot: 255}, "from 1 to 16")
	ash.RefusedMessage(&game.ArrangeBar{Verb: "juggle"}, "no such order")
	want(t, "it has become an arranged bar", len(ash.Bar.Slots), 0)
}
