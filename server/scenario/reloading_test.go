package scenario_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
)

func TestALowerCountTakesTheSurplusAway(t *testing.T) {
	g, ash := newGame(t, threeGoats)
	g.Reload(files{"loaders/goats.yaml": "rules: [{mob: goat, count: 1, room: plain}]"})
	want(t, "goats", len(ash.Mobs("goat")), 1)
	g.Reload(threeGoats)
	want(t, "goats with the old count back", len(ash.Mobs("goat")), 3)
}

func TestAMobWhoseLoaderHasGoneLeavesOnceNobodyIsDealingWithIt(t *testing.T) {
	for _, line := range []string{"/kill", "/tame"} {
		g, ash := newGame(t, simtest.Hopeless, threeGoats)
		goat := ash.Mobs("goat")[0]
		ash.Type("/goto %g %g", goat.At.Vec().X, goat.At.Vec().Y)
		ash.Type("%s goat", line)
		g.Reload(simtest.Hopeless)
		g.Wait(time.Second)
		want(t, "goats during "+line, len(ash.Mobs("goat")), 1)
		ash.Fly(5)
		g.Until("the goat to leave after "+line, 10*time.Second, func() bool { return goat.Gone })
	}
}

// simtest checks on every tick that nobody is inside an obstacle.
func TestARedrawnMapMovesEverybodyToAFreePlace(t *testing.T) {
	g := simtest.New(t)
	ash, wren := g.Join("Ash").WithPet("hound", "Bolt"), g.Join("Wren")
	goat := ash.Load("goat")
	ash.Type("/kill")
	wren.Type("/goto 110 20")
	g.Reload(simtest.Flooded)
	want(t, "Ash has left the lake", ash.Self().At.Vec().Y != 20.5, true)
	want(t, "Wren, who was beyond the new edge", wren.Self().At.Vec().X, 30.5)
	ash.Fly(5)
	g.Wait(12 * time.Second)
	want(t, "the goat, whose home is under water, is at peace and whole", goat.Foe == 0 && goat.HP == 200, true)
	want(t, "the pet is at its station", atStation(ash), true)
}

func TestAFriendlyMobTakesItsEditAtOnceAndItsWindowStaysOpen(t *testing.T) {
	stall := files{"loaders/stall.yaml": "rules: [{mob: m, room: plain}]"}
	g, ash := newGame(t, armoury, market, stall)
	was := ash.Mobs("m")[0]
	ash.Type("/goto %g %g", was.At.Vec().X, was.At.Vec().Y)
	ash.Type("/buy")
	g.Reload(armoury, market, stall, files{"items/fish.yaml": "value: 6"})
	want(t, "replaced by an edit of something else", was.Gone, false)

	g.Reload(armoury, market, stall, files{"entities/m/m.yaml": "merchant: {inventory: [{item: honey}]}"})
	want(t, "the ware in the open window", ash.Dialog.Wares[0].Stack.Item, "honey")
	want(t, "its place", ash.Mobs("m")[0].At, was.At)
	g.Wait(70 * time.Second)
	want(t, "copies", len(ash.Mobs("m")), 1)
	want(t, "outdated copies", g.Outdated("m"), 0)
}

func TestAFriendlyMobFinishesItsCommandsBeforeItIsReplaced(t *testing.T) {
	giver := files{"entities/elder/elder.yaml": "reactions: [{event: say, condition: isPlayer, commands: [load item fish, wait 2, give fish]}]"}
	g, ash := newGame(t, giver)
	ash.Load("elder")
	ash.Type("hello")
	g.Reload(giver, files{"entities/elder/elder.yaml": "name: Mayor"})
	want(t, "outdated copies", g.Outdated("elder"), 1)
	ash.Await("Elder gives you Smoked Fish")
	g.Step()
	want(t, "its name", ash.Mobs("elder")[0].Name, "Mayor")
}

func TestOtherMobsAreCountedAsOutdatedAndReplacedOnRequest(t *testing.T) {
	g, ash := newGame(t, simtest.Hopeless, threeGoats)
	at := ash.Mobs("goat")[0].At.Vec()
	ash.Type("/goto %g %g", at.X, at.Y)
	ash.Type("/tame goat")
	g.Reload(simtest.Hopeless, threeGoats, files{"entities/goat/goat.yaml": "level: 5"})
	want(t, "outdated", g.Outdated("goat"), 3)
	want(t, "replaced, while one is being tamed", g.ReplaceOutdated("goat"), 2)
	ash.Await("The taming failed")
	want(t, "replaced afterwards", g.ReplaceOutdated("goat"), 1)
	g.Wait(70 * time.Second)
	want(t, "goats", len(ash.Mobs("goat")), 3)
	for _, goat := range ash.Mobs("goat") {
		want(t, "level", goat.Level, 5)
	}
}
