package scenario_test

import (
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/client/replica"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

const channelTicks = 60

func TestAChannelEndedOnAnyTickWinsNothingAndFreesTheCreature(t *testing.T) {
	catalog := simtest.Catalog(t, simtest.Sure, files{"wild_spawns/fox.yaml": "requiredItem: fish"})
	for name, end := range map[string]func(*simtest.Player){
		"death":    func(p *simtest.Player) { p.Queue(say("/set hp 0")) },
		"log-out":  func(p *simtest.Player) { p.LogOut() },
		"a portal": func(p *simtest.Player) { p.Queue(say("/goto 41 16")) },
		"range":    func(p *simtest.Player) { p.Queue(say("/goto 50 20")) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for tick := 1; tick <= channelTicks; tick++ {
				if name == "log-out" && tick == channelTicks {
					break // a log-out lets its tick finish; the next test has that case
				}
				g := simtest.NewOn(t, catalog, uint64(tick))
				ash, wren := g.Join("Ash"), g.Join("Wren")
				ash.Do(say("/load item fish 3"), say("/load item honey 3"), say("/load mob fox"))
				ash.Type("/tame")
				g.Wait(time.Duration(tick-1) * motion.Tick)
				end(ash)
				g.Wait(time.Duration(channelTicks-tick+2) * motion.Tick)

				saved := ash.Saved()
				if len(saved.PetIDs()) != 0 || saved.TamingXP != 0 || saved.Bag[0].Count != 2 || saved.Bag[1].Count != 2 {
					t.Fatalf("ended on tick %d: %+v", tick, saved)
				}
				fox := wren.Mobs("fox")[0]
				place := fox.At
				wren.Do(&protocol.Attack{Target: fox.ID})
				wren.Walk(motion.South, 6)
				want(t, "the creature moves again", fox.At != place, true)
			}
		})
	}
}

func TestALogOutOnTheChannelsLastTickKeepsThePet(t *testing.T) {
	g, ash, wren := withWren(t, simtest.Sure)
	ash.Load("goat")
	ash.Type("/tame")
	g.Wait((channelTicks - 1) * motion.Tick)
	want(t, "tames before the last tick", ash.Reported("tamed"), 0)
	ash.Relog()
	want(t, "tames", ash.Reported("tamed"), 1)
	want(t, "pets", len(ash.Roster.Pets), 1)
	want(t, "wild goats", len(wren.Mobs("goat")), 0)
}

func TestOthersBlowsDoNothingDuringTheChannel(t *testing.T) {
	g := simtest.New(t, simtest.Sure)
	ash, wren := g.Join("Ash"), g.Join("Wren").WithPet("hound", "Bolt")
	goat := ash.Load("goat")
	ash.Type("/set hp 1 target")
	ash.Type("/tame")
	wren.Type("/kill goat")
	g.Wait(2800 * time.Millisecond)
	want(t, "health", goat.HP, 2)
	ash.Await("You tamed")
	want(t, "Wren's XP", wren.Status.XP, 0)
}

func TestAKillOnTheLastTickPaysTheKillOrTheTameNotBoth(t *testing.T) {
	catalog := simtest.Catalog(t, simtest.Sure, files{
		"entities/ogre/ogre.yaml": "{name: Ogre, aggression: normal, coreFaction: folk, useDefaultStats: no, stats: {attackPower: 100000}}",
		"entities/goat/goat.yaml": "{coreFaction: raiders, loadItems: [{item: fish}]}",
	})
	for name, killer := range map[string][]protocol.Message{
		"a builder":   {say("/target goat"), say("/set hp 0 target")},
		"another mob": {say("/load mob ogre")},
	} {
		var kills, tames, lastTickKills int
		// An ogre takes up to ten ticks to notice the goat.
		for tick := channelTicks - 12; tick <= channelTicks+1; tick++ {
			g := simtest.NewOn(t, catalog, 1)
			ash, wren := g.Join("Ash"), g.Join("Wren")
			for range tick % 10 {
				wren.Do(say("/load mob rat"), say("/purge")) // shifts when the ogre looks
			}
			goat := ash.Load("goat")
			ash.Type("/tame")
			ends := ash.Tick + float64(ash.Channel.Left/motion.Tick)
			g.Wait(time.Duration(tick-1) * motion.Tick)
			wren.Queue(killer...)
			g.Until("the goat to go", time.Second, func() bool { return wren.Creatures[goat.ID] == nil })
			goneOn := wren.Tick
			g.Wait(time.Second)

			wren.Do(say("/loot"))
			killed, tamed := wren.Count("fish") == 1, len(ash.Roster.Pets) == 1
			if killed == tamed || tamed != (ash.Status.TamingXP == 50) {
				t.Fatalf("%s on tick %d: loot %v, pet %v, Taming XP %d", name, tick, killed, tamed, ash.Status.TamingXP)
			}
			switch {
			case tamed:
				tames++
			case goneOn == ends:
				lastTickKills++
			default:
				kills++
			}
		}
		if kills == 0 || tames == 0 || lastTickKills == 0 {
			t.Errorf("%s: %d earlier kills, %d on the last tick and %d tames; want some of each", name, kills, lastTickKills, tames)
		}
	}
}

func TestTwoPlayersStartingOnOneTickMakeOneChannel(t *testing.T) {
	_, ash, wren := withWren(t, simtest.Sure)
	goat := ash.Load("goat")
	for _, p := range []*simtest.Player{ash, wren} {
		p.Type("/load item honey")
	}
	ash.Queue(&protocol.Tame{Target: goat.ID})
	wren.RefusedMessage(&protocol.Tame{Target: goat.ID}, "already being tamed")

	want(t, "the tamer", goat.Tamer, ash.ID)
	want(t, "Wren's channel", wren.Channel, replica.Channel{})
	want(t, "Wren's booster", wren.Count("honey"), 1)
	want(t, "Wren's cooldown", wren.TameCooldown.Left, 0)
}

func TestTwentyRequestsGiveOnePet(t *testing.T) {
	g, ash := newGame(t, simtest.Sure)
	ash.Type("/load item honey 30")
	twenty := slices.Repeat([]protocol.Message{&protocol.Tame{Target: ash.Load("goat").ID}}, 20)
	ash.Do(twenty...)
	ash.Await("You tamed")
	ash.Relog()
	g.Wait(5 * time.Second)
	ash.Do(twenty...)
	g.Wait(5 * time.Second)

	want(t, "pets", len(ash.Roster.Pets), 1)
	want(t, "Taming XP", ash.Status.TamingXP, 50)
	want(t, "boosters", ash.Count("honey"), 29)
}

func TestHandMadeRequestsAreRefused(t *testing.T) {
	g := simtest.New(t, simtest.Sure)
	ash, wren, moss := g.Join("Ash"), g.Join("Wren"), g.Join("Moss")
	ash.Type("/load item honey")
	wren.Load("goat")
	wren.Tame()
	moss.Type("/goto 60 20")
	far := moss.Load("goat")
	moss.Type("/goto 110 20")
	unseen := moss.Load("goat")
	moss.Type("/goto cave_mouth")
	var elsewhere *simtest.Creature
	for range 20 { // until its id is none that this map has used
		elsewhere = moss.Load("goat")
	}

	for id, cause := range map[protocol.ID]string{
		far.ID: "too far", unseen.ID: "nothing to tame", elsewhere.ID: "nothing to tame", 1 << 31: "nothing to tame",
		ash.ID: "cannot be tamed", wren.ID: "cannot be tamed", wren.Pet().ID: "cannot be tamed",
	} {
		ash.RefusedMessage(&protocol.Tame{Target: id}, cause)
	}
	want(t, "boosters", ash.Count("honey"), 1)
	want(t, "cooldown", ash.Saved().TameReadyAt, 0)
}

func TestAfterATameNothingNamesTheOldMob(t *testing.T) {
	g := simtest.New(t, simtest.Sure, files{
		"abilities/slow.yaml":     "{name: Slow Blow, class: warrior, castSeconds: 3.5, effects: [{type: damage}]}",
		"entities/ogre/ogre.yaml": "{name: Ogre, aggression: normal, coreFaction: folk}",
		"entities/goat/goat.yaml": "coreFaction: raiders",
	})
	ash, wren := g.Join("Ash"), g.Join("Wren").WithPet("hound", "Bolt")
	goat := ash.Load("goat")
	wren.Load("ogre")
	ash.Type("/kill goat")
	ash.Await("is yours to tame")
	wren.Type("/kill goat")
	wren.Type("/cast slow")
	ash.Tame()
	wren.Do()

	for _, p := range []*simtest.Player{ash, wren} {
		want(t, p.Name+"'s target", p.Target.ID, 0)
		want(t, p.Name+"'s attack", p.Status.Attacking, 0)
		want(t, p.Name+"'s channel", p.Channel, replica.Channel{})
	}
	g.Wait(5 * time.Second)
	for _, c := range wren.Creatures {
		want(t, c.Name+"'s foe", c.Foe, 0)
	}
	want(t, "happenings that name it", slices.ContainsFunc(wren.Happenings, func(h protocol.Happening) bool {
		return h.Source == goat.ID || h.Target == goat.ID
	}), false)
}
