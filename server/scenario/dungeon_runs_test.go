package scenario_test

import (
	"testing"
	"time"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/content"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/terrain"
)

// delvers starts a game with a dungeon, and builders who are outside it.
func delvers(t *testing.T, names []string, overrides ...files) (g *simtest.Game, players []*simtest.Player) {
	t.Helper()
	g = simtest.New(t, append([]files{simtest.Lair}, overrides...)...)
	for _, name := range names {
		players = append(players, g.Join(name))
	}
	return g, players
}

var three = []string{"Ash", "Bea", "Cal"}

// travel walks a player into the portal that is near the spawn point of either map.
func travel(g *simtest.Game, p *simtest.Player, to content.MapID) {
	heading := motion.North
	if to == "field" {
		heading = motion.South
	}
	g.Until(p.Name+" to reach "+string(to), 3*time.Second, func() bool {
		if p.Map.ID != to {
			p.Steer(motion.Input{Walk: true, Heading: heading})
			return false
		}
		p.Steer(motion.Input{})
		return true
	})
	g.Wait(5 * motion.Tick)
}

func enter(g *simtest.Game, players ...*simtest.Player) {
	for _, p := range players {
		travel(g, p, "cave")
	}
}

func walkOut(g *simtest.Game, p *simtest.Player) {
	p.Type("/goto 10 12")
	travel(g, p, "field")
}

func killRat(p *simtest.Player) {
	p.Type("/goto 30 8")
	p.Type("/target rat")
	p.Type("/set hp 0 target")
}

func rats(p *simtest.Player) int { return len(p.Mobs("rat")) }

func atEntrance(p *simtest.Player) bool {
	return p.Map.ID == "cave" && p.Self().At.Distance(terrain.PointAt(p.Map.Spawn)) < 1
}

func TestEachPartyGetsItsOwnCopyOfADungeon(t *testing.T) {
	g, all := delvers(t, three)
	ash, bea, cal := all[0], all[1], all[2]
	want(t, "a copy runs before anybody enters", g.Places("cave") != nil, false)
	g.Party(ash, bea)
	enter(g, cal, ash)
	want(t, "Bea told that Ash has entered", bea.Heard("Ash has entered Cave."), 1)
	enter(g, bea)
	wantInstances(t, "2 2 1", all...)
	want(t, "Ash sees Bea and not Cal", sees(ash, "Bea") && !sees(ash, "Cal"), true)
	want(t, "told how runs reset", ash.Reported("partyRun")+cal.Reported("ownRun"), 2)
	want(t, "copies listed", len(cal.Instances.Open), 0)

	for _, line := range []string{"/instance", "/instance 2", "/instance ash"} {
		cal.Do(say(line))
		want(t, line+" refused", cal.Reported("ownCopyOnly"), 1)
	}
	cal.Do(&game.JoinInstance{Number: 2}, &game.Regroup{})
	killRat(ash)
	g.Wait(5 * time.Second)
	want(t, "rats for the party, long after the loader's wait", rats(bea), 0)
	want(t, "rats for Cal", rats(cal), 1)
	wantInstances(t, "2 2 1", all...)
	ash.Type("/goto 40 10")
	want(t, "an elite in a further copy", len(ash.Mobs("ogre")), 1)
}

func TestARunIsKeptForAWhileAfterItsLastMemberLeaves(t *testing.T) {
	g, all := delvers(t, three[:1])
	ash := all[0]
	enter(g, ash)
	killRat(ash)
	walkOut(g, ash)
	g.Wait(15 * time.Second)
	enter(g, ash)
	want(t, "rats after a short while", rats(ash), 0)

	ash.Type("/goto 30 8")
	ash.Relog()
	want(t, "the place after a reconnect", ash.Self().At.X, 30*terrain.Block)
	want(t, "rats after it", rats(ash), 0)

	ash.LogOut()
	g.Wait(21 * time.Second)
	want(t, "the copy runs on", g.Places("cave") != nil, false)
	ash.LogIn()
	want(t, "at the entrance after a long while, and told", atEntrance(ash) && ash.Reported("runEnded") == 1, true)
	want(t, "rats then", rats(ash), 1)
}

func TestAPartyStartsAfreshAtTheEntranceAfterARestart(t *testing.T) {
	for name, restart := range map[string]func(*simtest.Game){"restart": (*simtest.Game).Restart, "crash": (*simtest.Game).Crash} {
		t.Run(name, func(t *testing.T) {
			g, all := delvers(t, three[:2], files{"entities/ogre/ogre.yaml": "aggression: passive"})
			g.Party(all...)
			enter(g, all...)
			killRat(all[0])
			all[1].Type("/goto throne")
			g.Wait(26 * time.Second) // a periodic save
			restart(g)
			want(t, "both at the entrance", atEntrance(all[0]) && atEntrance(all[1]), true)
			want(t, "together", sees(all[0], "Bea"), true)
			want(t, "rats", rats(all[0]), 1)
		})
	}
}

func TestWhoeverLeavesThePartyIsWarnedAndPutOutside(t *testing.T) {
	for _, c := range []struct {
		name, line         string
		size, by, outsider int
	}{
		{"kicked", "/party kick bea", 3, 0, 1},
		{"kicked from a pair", "/party kick bea", 2, 0, 1},
		{"leaving a pair", "/party leave", 2, 1, 1},
		{"the leader leaves", "/party leave", 3, 0, 0},
		{"the leader leaves a pair", "/party leave", 2, 0, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, all := delvers(t, three[:c.size])
			outsider, stayer := all[c.outsider], all[1-c.outsider]
			g.Party(all...)
			enter(g, all...)
			killRat(stayer)
			all[c.by].Type("%s", c.line)
			g.Wait(4 * time.Second)
			want(t, "warned, and still inside", outsider.Reported("mustLeave") == 1 && outsider.Map.ID == "cave", true)
			g.Wait(3 * time.Second)
			want(t, "the outsider's map", outsider.Map.ID, "field")
			want(t, "the other stays, unwarned", stayer.Map.ID == "cave" && stayer.Reported("mustLeave") == 0, true)

			stayer.Relog()
			want(t, "rats for the other", rats(stayer), 0)
			enter(g, outsider)
			want(t, "the outsider's next run is their own", rats(outsider) == 1 && !sees(outsider, stayer.Name), true)
		})
	}
}

func TestOneWhoIsInvitedBackInTimeStays(t *testing.T) {
	g, all := delvers(t, three[:2])
	ash, bea := all[0], all[1]
	g.Party(all...)
	enter(g, all...)
	ash.Type("/party kick bea")
	g.Wait(time.Second)
	g.Party(ash, bea)
	g.Wait(7 * time.Second)
	want(t, "Bea told, and with Ash", bea.Reported("mayStay") == 1 && sees(bea, "Ash") && bea.Map.ID == "cave", true)
}

func TestAMemberWhoIsKickedWhileOfflineComesBackInACopyOfTheirOwn(t *testing.T) {
	g, all := delvers(t, three)
	ash, bea := all[0], all[1]
	g.Party(all...)
	enter(g, all...)
	killRat(bea)
	bea.LogOut()
	g.Step()
	ash.Type("/party kick bea")
	bea.LogIn()
	want(t, "alone at a fresh entrance", atEntrance(bea) && rats(bea) == 1 && !sees(bea, "Ash"), true)
}

func TestALonePlayerInsideBringsTheirRunToAPartyThatHasNone(t *testing.T) {
	for name, leads := range map[string]int{"forming one": 0, "joining one": 1} {
		t.Run(name, func(t *testing.T) {
			g, all := delvers(t, three[:2])
			ash, bea := all[0], all[1]
			enter(g, ash)
			killRat(ash)
			g.Party(all[leads], all[1-leads])
			enter(g, bea)
			g.Wait(7 * time.Second)
			want(t, "Bea in Ash's run", sees(bea, "Ash") && rats(bea) == 0 && bea.Map.ID == "cave", true)
		})
	}
}

func TestALonePlayerWhoJoinsAPartyWithARunMustGoRoundToIt(t *testing.T) {
	g, all := delvers(t, three)
	ash, cal := all[0], all[2]
	g.Party(all[:2]...)
	enter(g, ash, cal)
	g.Party(ash, cal)
	g.Until("Cal to be put outside", 7*time.Second, func() bool { return cal.Map.ID == "field" })
	enter(g, cal)
	want(t, "Cal with Ash", sees(cal, "Ash"), true)
}

func TestOnePlayerCanStartOnlySoManyRuns(t *testing.T) {
	g, all := delvers(t, three[:1], files{"world.yaml": "dungeons: {runsPerHour: 2, resetSeconds: 0}"})
	ash, dee := all[0], arrive(g, "Dee")[0]
	enter(g, dee)
	dee.LogOut()
	g.Wait(time.Second)
	dee.LogIn()
	want(t, "the map of a second run", dee.Map.ID, "cave")

	dee.LogOut()
	g.Wait(time.Second)
	dee.LogIn()
	g.Wait(time.Second)
	want(t, "a third, by logging in, refused", dee.Map.ID == "field" && dee.Reported("tooManyRuns") == 1, true)
	dee.Forget()
	dee.Walk(motion.North, 16)
	g.Wait(time.Second)
	want(t, "a third, by the portal, refused", dee.Map.ID == "field" && dee.Reported("tooManyRuns") == 1, true)
	want(t, "a copy runs", g.Places("cave") != nil, false)

	g.Party(ash, dee)
	enter(g, ash, dee)
	want(t, "Dee in a run that Ash has started", sees(dee, "Ash"), true)
}

func TestAClockThatIsPutBackLocksNobodyOutOfDungeons(t *testing.T) {
	g, _ := delvers(t, nil, files{"world.yaml": "dungeons: {resetSeconds: 0}"})
	dee := arrive(g, "Dee")[0]
	enter(g, dee)
	dee.LogOut()
	g.Wait(time.Second)
	g.Skip(-24 * time.Hour)
	dee.LogIn()
	g.Wait(time.Second)
	want(t, "the map of a second run", dee.Map.ID, "cave")
}

func TestOneWhoWasSavedWhereADungeonsDoorNowStandsStaysOutside(t *testing.T) {
	g := simtest.New(t, files{"maps/cave.yaml": "disabled: true"})
	ash := g.Join("Ash")
	ash.Walk(motion.North, 16)
	g.Wait(time.Second)
	at := ash.Self().At
	ash.LogOut()
	g.Wait(time.Second)
	g.Reload(simtest.Lair)
	ash.LogIn()
	g.Wait(time.Second)
	want(t, "the map", ash.Map.ID, "field")
	want(t, "the place", ash.Self().At, at)
	want(t, "in the door", ash.Map.PortalAt(at) != nil, true)
	ash.Walk(motion.South, 16)
	enter(g, ash)
}

func TestAReloadChangesWhetherAMapIsADungeon(t *testing.T) {
	ordinary := files{"world.yaml": "dungeons: {maps: []}"}
	g, all := delvers(t, three)
	ash, bea, cal := all[0], all[1], all[2]
	enter(g, ash, bea)
	killRat(ash)

	g.Reload(simtest.Lair, ordinary)
	want(t, "told", bea.Reported("noLongerInstanced"), 1)
	enter(g, cal)
	bea.Type("/instance ash")
	g.Wait(7 * time.Second)
	want(t, "all in one copy, with its rat back", sees(cal, "Ash") && sees(cal, "Bea") && rats(cal) == 1, true)

	g.Reload(simtest.Lair)
	g.Wait(7 * time.Second)
	for _, p := range all {
		want(t, p.Name+" warned and put outside", p.Reported("mustLeave") == 1 && p.Map.ID == "field", true)
	}
	want(t, "the shared copy runs on", g.Places("cave") != nil, false)

	enter(g, ash)
	g.Reload(files{"maps/cave.yaml": "disabled: true"})
	g.Wait(time.Second)
	want(t, "Ash's map once the dungeon has gone", ash.Map.ID, "field")
	want(t, "its copy runs on", g.Places("cave") != nil, false)
}

func TestAMemberWhoArrivesIsPlacedWithTheirParty(t *testing.T) {
	g := simtest.New(t, fieldOf(2))
	all := arrive(g, "Ash", "Bea", "Cal", "Dee", "Eve", "Fay")
	cal, eve, fay := all[2], all[4], all[5]
	enter(g, eve, fay)
	g.Party(cal, eve, fay)
	travel(g, eve, "field")
	wantInstances(t, "2 2", cal, eve)
	travel(g, fay, "field")
	want(t, "Fay let in past the overflow", fay.Instances.Current == 2, false)
}

func TestWhoeverJoinsAPartyIsBroughtOverOnceOutOfCombat(t *testing.T) {
	g := simtest.New(t, fieldOf(2))
	ash, _, cal := g.Join("Ash"), g.Join("Bea"), g.Join("Cal")
	ash.Load("dummy")
	ash.Type("/kill")
	g.Party(cal, ash)
	g.Wait(3 * time.Second)
	wantInstances(t, "1 2", ash, cal)
	want(t, "told to wait", ash.Reported("regroupingSoon"), 1)
	ash.Type("/purge")
	g.Wait(7 * time.Second)
	wantInstances(t, "2 2", ash, cal)
	want(t, "told", ash.Heard("brought over to your party"), 1)
}
