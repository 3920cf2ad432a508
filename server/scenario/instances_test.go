package scenario_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/formula"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// fieldOf gives the field a capacity, and half as many places again for those who ask.
func fieldOf(capacity int) files {
	return files{"world.yaml": fmt.Sprintf(
		"instances: {capacities: [{map: field, capacity: %d}], overflow: 0.5, returnSeconds: 300, closeSeconds: 10}", capacity)}
}

// arrive brings in players who are not staff.
func arrive(g *simtest.Game, names ...string) (players []*simtest.Player) {
	for _, name := range names {
		players = append(players, g.JoinAs(name, formula.Warrior, protocol.RolePlayer))
	}
	return players
}

func wantInstances(t *testing.T, numbers string, players ...*simtest.Player) {
	t.Helper()
	var got []string
	for _, p := range players {
		got = append(got, fmt.Sprint(p.Instances.Current))
	}
	want(t, "the instances", strings.Join(got, " "), numbers)
}

func sees(p *simtest.Player, name string) bool {
	for _, c := range p.Creatures {
		if c.Name == name {
			return true
		}
	}
	return false
}

func TestAFullMapOpensAnotherInstanceWithItsOwnMobs(t *testing.T) {
	g := simtest.New(t, fieldOf(2), threeGoats)
	all := arrive(g, "Ash", "Bea", "Cal", "Dee", "Eve")
	ash, cal := all[0], all[2]
	wantInstances(t, "1 1 2 2 3", all...)
	want(t, "Cal told", cal.Heard("You are in instance 2 of Field."), 1)
	want(t, "Cal sees Dee and not Ash", sees(cal, "Dee") && !sees(cal, "Ash"), true)
	want(t, "Cal's goats", len(cal.Mobs("goat")), 3)

	cal.Type("near")
	want(t, "speech across instances", ash.Heard("near"), 0)
	cal.Type("/world far")
	cal.Type("/w ash psst")
	want(t, "chat across instances", ash.Heard("far")+ash.Heard("psst"), 2)
	ash.Type("/who")
	want(t, "/who", ash.Heard("Online (5)"), 1)
	cal.Type("/instance")
	want(t, "the list", fmt.Sprint(cal.Lines[1:]), "[Instance 1: 2 playing. Instance 2: 2 playing, you among them. Instance 3: 1 playing.]")
	g.Wait(2 * time.Second)
	want(t, "the panel", fmt.Sprint(ash.Instances), "{1 2 [{1 2 false} {2 2 false} {3 1 false}]}")
}

func TestAMapWithNoCapacityHasOneInstance(t *testing.T) {
	g := simtest.New(t)
	ash := g.Join("Ash")
	wantInstances(t, "1", ash)
	ash.Type("/instance")
	want(t, "the list", ash.Heard("Field has one instance"), 1)
	ash.Refused("/instance 2", "no instance 2")
	want(t, "a word of instances in the save", strings.Contains(string(ash.Document()), "instance"), false)
}

func TestAnEmptyInstanceCloses(t *testing.T) {
	g := simtest.New(t, fieldOf(1))
	ash, bea := g.Join("Ash"), g.Join("Bea")
	bea.Load("goat")
	bea.LogOut()
	g.Wait(9 * time.Second)
	ash.Refused("/instance 2", "no instance 2")
	bea.LogIn()
	want(t, "goats after a short break", len(bea.Mobs("goat")), 1)
	bea.LogOut()
	g.Wait(11 * time.Second)
	bea.LogIn()
	want(t, "goats after a long one", len(bea.Mobs("goat")), 0)
}

func TestAPlayerReturnsToTheInstanceThatTheyLeft(t *testing.T) {
	g := simtest.New(t, fieldOf(2))
	ash, bea, cal, dee := g.Join("Ash"), g.Join("Bea"), g.Join("Cal"), g.Join("Dee")
	bea.LogOut()
	cal.Relog()
	wantInstances(t, "2", cal)

	cal.Type("/goto 41 16")
	g.Until("the cave", time.Second, func() bool { return cal.Map.ID == "cave" })
	wantInstances(t, "1", cal)
	cal.Type("/goto 10 15")
	g.Until("the field", time.Second, func() bool { return cal.Map.ID == "field" })
	wantInstances(t, "2", cal)

	g.Restart()
	wantInstances(t, "1 2 2", ash, cal, dee)
	g.Wait(26 * time.Second)
	g.Crash()
	wantInstances(t, "1 2 2", ash, cal, dee)

	// Her place has been taken, but she has only just left.
	eve := g.Join("Eve")
	bea.LogIn()
	wantInstances(t, "1 1", eve, bea)

	// Later she needs a free place, like anybody.
	bea.LogOut()
	cal.LogOut()
	g.Step()
	g.Skip(time.Hour)
	bea.LogIn()
	wantInstances(t, "2", bea)
	ash.LogOut()
	bea.LogOut()
	g.Step()
	cal.LogIn()
	wantInstances(t, "2", cal)
}

func TestAPlayerMovesToAFriendsInstanceWithAllThatTheyHave(t *testing.T) {
	g := simtest.New(t, fieldOf(2))
	ash := g.Join("Ash").WithPet("ember", "Spark")
	arrive(g, "Bea", "Cal")
	ash.Type("/goto 30 30")
	at := ash.Self().At
	ash.Type("/instance CAL")
	wantInstances(t, "2", ash)
	want(t, "the place", ash.Self().At, at)
	want(t, "the pet", ash.Pet().Name, "Spark")
	want(t, "Ash sees Cal and not Bea", sees(ash, "Cal") && !sees(ash, "Bea"), true)

	ash.Do(&game.JoinInstance{Number: 1}, &game.JoinInstance{Number: 1})
	wantInstances(t, "1", ash)
	want(t, "arrivals", ash.Heard("You are in instance 1 of Field."), 1)
	g.Wait(2 * time.Second)
	want(t, "the places taken", fmt.Sprint(ash.Instances.Open), "[{1 2 false} {2 1 false}]")
}

func TestAMoveIsRefusedWithItsReason(t *testing.T) {
	g := simtest.New(t, fieldOf(2))
	all := arrive(g, "Ash", "Bea", "Cal", "Dee")
	cal, dee, staff := all[2], all[3], g.Join("Sam")
	cal.Refused("/instance 2", "You are in instance 2 already.")
	cal.Refused("/instance dee", "You are in instance 2 already.")
	cal.Refused("/instance 0", "no instance 0")
	cal.Refused("/instance 1 2", "Usage: /instance")
	cal.Refused("/instance Zed", "Nobody named Zed")
	cal.RefusedMessage(&game.JoinInstance{Player: "a\nb"}, "printable")

	// Both ask for the last place on one tick.
	cal.Queue(say("/instance 1"))
	dee.Refused("/instance Ash", "Instance 1 is full.")
	g.Step()
	wantInstances(t, "1 2", cal, dee)
	staff.Type("/instance 1")

	staff.Load("goat")
	staff.Type("/tame")
	staff.Refused("/instance 2", "during a fight or a taming attempt")
	g.Wait(4 * time.Second)
	staff.Load("dummy")
	staff.Type("/kill")
	g.Wait(time.Second)
	staff.Refused("/instance 2", "during a fight")
	staff.Type("/goto cave_mouth")
	cal.Refused("/instance Sam", "Sam is in Cave.")
}

func TestMovesAreLimitedAfterABurst(t *testing.T) {
	g := simtest.New(t, fieldOf(1))
	ash, _, _ := g.Join("Ash"), g.Join("Bea"), g.Join("Cal")
	for i := range 5 {
		ash.Type("/instance %d", 2+i%2)
	}
	ash.Relog()
	ash.Refused("/instance 3", "too often. Try again in 5 s.")
	g.Wait(5 * time.Second)
	ash.Type("/instance 3")
}

func TestLongAfterACrashAPlayerIsPlacedAfresh(t *testing.T) {
	g := simtest.New(t, fieldOf(1))
	ash, bea := g.Join("Ash"), g.Join("Bea")
	g.Wait(26 * time.Second)
	g.StallStore(true)
	ash.LogOut()
	bea.LogOut()
	g.Step()
	g.Crash()
	g.StallStore(false)
	g.Skip(time.Hour)
	bea.LogIn()
	wantInstances(t, "1", bea)
}

func TestAMoveWaitsForItsSave(t *testing.T) {
	g := simtest.New(t, fieldOf(1))
	ash, bea := g.Join("Ash"), g.Join("Bea")
	g.StallStore(true)
	bea.Type("/instance 1")
	g.Wait(time.Second)
	want(t, "Ash sees Bea before her save is stored", sees(ash, "Bea"), false)
	g.StallStore(false)
	g.Wait(time.Second)
	want(t, "and after", sees(ash, "Bea"), true)
}

func TestOpeningAnInstanceMakesNoRareCreature(t *testing.T) {
	g := simtest.New(t, fieldOf(1), files{
		"loaders/fox.yaml":  "{respawnSeconds: 20, rules: [{mob: fox, room: plain}, {mob: goat, room: plain}]}",
		"loaders/once.yaml": "{respawn: false, rules: [{mob: hound, room: plain}, {mob: elder, room: plain}]}",
	})
	ash, bea := g.Join("Ash"), g.Join("Bea")
	census := func(p *simtest.Player) string {
		return fmt.Sprint(len(p.Mobs("fox")), len(p.Mobs("goat")), len(p.Mobs("hound")), len(p.Mobs("elder")))
	}
	want(t, "the first's foxes, goats, hounds and elders", census(ash), "1 1 1 1")
	g.Wait(19 * time.Second)
	want(t, "the second's", census(bea), "0 1 0 1")
	g.Wait(2 * time.Second)
	want(t, "the second's after the wait", census(bea), "1 1 0 1")
	g.Reload(fieldOf(1), files{"loaders/fox.yaml": "{respawnSeconds: 20, rules: [{mob: fox, room: plain, count: 2}]}"})
	want(t, "foxes in each once the count is raised", fmt.Sprint(len(ash.Mobs("fox")), len(bea.Mobs("fox"))), "2 1")
}

func TestHoppingBringsARareCreatureNoSoonerThanStaying(t *testing.T) {
	for how, take := range map[string]func(*simtest.Player){
		"tamed":  func(p *simtest.Player) { p.Tame() },
		"killed": func(p *simtest.Player) { p.Type("/set hp 1 target"); p.Type("/kill"); p.Await("Fox dies") },
	} {
		t.Run(how, func(t *testing.T) {
			g := simtest.New(t, simtest.Sure, fieldOf(1), files{"loaders/fox.yaml": "{respawnSeconds: 30, rules: [{mob: fox, room: plain}]}"})
			ash, bea := g.Join("Ash"), g.Join("Bea")
			approach := func(p *simtest.Player) {
				at := p.Mobs("fox")[0].At.Vec()
				p.Do(say(fmt.Sprintf("/goto %g %g", at.X, at.Y)), say("/target fox"))
			}
			g.Wait(31 * time.Second)
			approach(ash)
			take(ash)
			ash.Type("/goto plain")
			g.Wait(6 * time.Second)

			ash.Type("/instance Bea")
			ash.Relog()
			approach(ash)
			ash.Refused("/tame", "You have just had Fox in another instance.")
			ash.Refused("/kill", "You have just had Fox in another instance.")
			approach(bea)
			want(t, "what keeps Bea from it", bea.Target.Offer.Refusal, "")
			g.Wait(24 * time.Second)
			ash.Type("/tame")
		})
	}
}

func TestARareCreatureLeavesAloneWhoeverMayNotFightIt(t *testing.T) {
	g := simtest.New(t, fieldOf(1), files{"loaders/wolf.yaml": "{respawnSeconds: 30, rare: true, rules: [{mob: wolf, room: plain}]}"})
	ash, _ := g.Join("Ash"), g.Join("Bea")
	g.Wait(31 * time.Second)
	approach := func() {
		at := ash.Mobs("wolf")[0].At.Vec()
		ash.Do(say(fmt.Sprintf("/goto %g %g", at.X, at.Y)), say("/target wolf"))
	}
	approach()
	ash.Type("/set hp 1 target")
	ash.Type("/kill")
	ash.Await("Wolf dies")
	g.Wait(6 * time.Second)
	ash.Type("/instance 2")
	approach()
	g.Wait(3 * time.Second)
	want(t, "the wolf goes for Ash", ash.Mobs("wolf")[0].Foe == ash.ID, false)
	ash.Type("/instance 1")
}

func TestAReloadReachesEveryInstance(t *testing.T) {
	g := simtest.New(t, fieldOf(1), threeGoats)
	ash, bea := g.Join("Ash"), g.Join("Bea")
	g.Reload(fieldOf(0), threeGoats, files{"entities/goat/goat.yaml": "name: Ibex"})
	want(t, "outdated goats", g.ReplaceOutdated("goat"), 6)
	want(t, "Bea's goat", bea.Mobs("goat")[0].Name, "Ibex")
	wantInstances(t, "1 2 1", ash, bea, g.Join("Cal"))
	arrive(g, "Dee")[0].Type("/instance 2")
}

// The harness checks after every tick that nothing is lost or doubled.
func TestRandomComingsAndGoingsKeepTheCountsTrue(t *testing.T) {
	g, dice := simtest.New(t, fieldOf(2)), rand.New(rand.NewPCG(1, 1))
	var all []*simtest.Player
	for i := range 6 {
		all = append(all, g.Join(fmt.Sprint("P", i)).WithPet("ember", "Spark"))
	}
	lines := []string{"/instance 1", "/instance 2", "/instance 3", "/instance P0", "/goto cave_mouth", "/goto plain"}
	for range 600 {
		switch p := all[dice.IntN(len(all))]; {
		case p.Leaving():
		case !p.Online():
			p.Connect()
		case dice.IntN(8) == 0:
			p.LogOut()
		default:
			p.Queue(say(lines[dice.IntN(len(lines))]), say(lines[dice.IntN(len(lines))]))
		}
		g.StallStore(dice.IntN(3) == 0)
		g.Step()
	}
	g.StallStore(false)
	g.Wait(time.Second)
	counts := map[int]int{}
	for _, p := range all {
		if !p.Online() {
			p.LogIn()
		}
		p.Type("/goto plain")
		counts[p.Instances.Current]++
	}
	g.Wait(41 * motion.Tick)
	listed := slices.DeleteFunc(slices.Clone(all[0].Instances.Open), func(in game.Instance) bool { return in.Players == 0 })
	want(t, "instances in use", len(listed), len(counts))
	for _, in := range listed {
		want(t, fmt.Sprint("players in ", in.Number), in.Players, counts[in.Number])
	}
}
