package scenario_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/motion"
	"github.com/wildbond/wildbond/shared/protocol"
)

// ogreWith has a mob that stands still, makes no ordinary attacks, and opens each fight with a warning.
func ogreWith(warning string) files {
	return files{
		"abilities/slam.yaml": "{name: Slam, cooldownSeconds: 60, effects: [{type: damage, power: 8}], warning: {seconds: 2, " + warning + "}}",
		"abilities/bash.yaml": "{name: Bash, class: warrior, range: 20, effects: [{type: stun, seconds: 1}]}",
		"entities/ogre/ogre.yaml": `{name: Ogre, speed: 0, fightsBack: false, useAbilities: true, combatScript: [cast slam],
			useDefaultStats: false, stats: {health: 5000, attackPower: 0, dodge: 0}}`,
	}
}

// wakeOgre has a player anger an ogre at 40, 30, from a block to its south, and waits for its warning.
func wakeOgre(g *simtest.Game, p *simtest.Player) *simtest.Creature {
	p.Type("/goto 40 31.2")
	ogre := p.Load("ogre")
	p.Type("/kill")
	g.Until("a warning", time.Second, func() bool { return len(p.Warnings) > 0 })
	return ogre
}

func slammed(p *simtest.Player) bool { return p.Self().HP < p.Self().MaxHP }

func TestAWarningHitsExactlyThoseWhoAreStillInside(t *testing.T) {
	for warning, places := range map[string]map[string]bool{
		"radius: 3":                                    {"42.9 30": true, "43.1 30": false, "40 27.1": true},
		"radius: 2, at: target":                        {"40 33.1": true, "40 29": false},
		"shape: ring, radius: 6, innerRadius: 2":       {"41.9 30": false, "42.1 30": true, "40 23.9": false},
		"shape: cone, radius: 6, degrees: 90":          {"42 32.2": true, "42.2 32": false, "40 29": false, "40 36.1": false},
		"shape: line, radius: 8, width: 2, at: target": {"40.9 37.9": true, "41.1 34": false, "40 29.5": false},
	} {
		t.Run(warning, func(t *testing.T) {
			g := simtest.New(t, ogreWith(warning))
			players := map[string]*simtest.Player{}
			for place := range places {
				players[place] = g.Join(fmt.Sprint("Player", len(players)))
			}
			ash := g.Join("Ash")
			wakeOgre(g, ash)
			for place, p := range players {
				p.Type("/goto %s", place)
				want(t, "marks that a late arrival sees", len(p.Warnings), 1)
			}
			g.Wait(1500 * time.Millisecond)
			for _, p := range players {
				want(t, "hurt before the time", slammed(p), false)
			}
			g.Until("the blow", time.Second, func() bool { return ash.Warnings[0].Struck != 0 })
			for place, p := range players {
				want(t, "hurt at "+place, slammed(p), places[place])
			}
			g.Wait(time.Second)
			want(t, "marks afterwards", len(ash.Warnings), 0)
		})
	}
}

func TestAWarningOnEveryoneMarksEachFoeAndHitsThemOnce(t *testing.T) {
	g := simtest.New(t, ogreWith("radius: 2, at: everyone"), files{"entities/ogre/ogre.yaml": "combatScript: [wait 1, cast slam]"})
	ash, bea, passer := g.Join("Ash"), g.Join("Bea"), g.Join("Cal")
	ash.Load("ogre")
	passer.Type("/goto 45 20")
	bea.Type("/kill ogre")
	ash.Type("/kill")
	g.Until("a warning", 3*time.Second, func() bool { return len(ash.Warnings) > 0 })
	want(t, "marks", len(passer.Warnings), 2)
	want(t, "lines for a client that draws none", ash.Reported("prepares"), 1)
	g.Wait(3 * time.Second)
	want(t, "blows on Ash", ash.Reported("abilityHitsYou"), 1)
	want(t, "the passer-by hurt", slammed(passer), false)
}

func TestAWarningIsCancelled(t *testing.T) {
	for name, end := range map[string]func(*simtest.Player){
		"by death":      func(p *simtest.Player) { p.Type("/set hp 0 target") },
		"by a stun":     func(p *simtest.Player) { p.Type("/cast bash") },
		"by going home": func(p *simtest.Player) { p.Type("/goto 100 10") },
	} {
		t.Run(name, func(t *testing.T) {
			g := simtest.New(t, ogreWith("radius: 12"), files{"entities/ogre/ogre.yaml": "combatScript: [cast slam, wait 60]"})
			ash, bea := g.Join("Ash"), g.Join("Bea")
			wakeOgre(g, ash)
			want(t, "marks", len(bea.Warnings), 1)
			end(ash)
			g.Step()
			want(t, "marks after it", len(bea.Warnings), 0)
			g.Wait(3 * time.Second)
			want(t, "hurt", slammed(bea), false)
		})
	}
}

func TestABossCannotBeStunnedOutOfAWarning(t *testing.T) {
	g := simtest.New(t, ogreWith("radius: 3"), files{"entities/ogre/ogre.yaml": "boss: true"})
	ash := g.Join("Ash")
	wakeOgre(g, ash)
	ash.Type("/cast bash")
	g.Until("the blow", 3*time.Second, func() bool { return slammed(ash) })
}

func TestAWarningSparesFliersAndGoesEasyOnPets(t *testing.T) {
	g := simtest.New(t, ogreWith("radius: 12"), files{"abilities/slam.yaml": "spell: true"})
	ash, bea := g.Join("Ash").WithPet("hound", "Rex"), g.Join("Bea")
	bea.Fly(2)
	wakeOgre(g, ash)
	g.Wait(2500 * time.Millisecond)
	blows := map[protocol.ID]int32{}
	for _, h := range ash.Happenings {
		if h.Deed == protocol.DeedHit && h.Ability == "slam" {
			blows[h.Target] = h.Amount
		}
	}
	want(t, "those hit", len(blows), 2)
	if pet, owner := blows[ash.Pet().ID], blows[ash.ID]; pet < 1 || pet*3 > owner {
		t.Errorf("the pet took %d and its owner %d", pet, owner)
	}
}

// A player on a slow connection who is out by the time their own screen shows the mark full is safe.
func TestAStepThatIsStillOnItsWayCounts(t *testing.T) {
	for lead, hit := range map[float64]bool{10: false, -4: true} {
		g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t, ogreWith("radius: 3")), Seeds: simtest.Seeds(1), Unchecked: true})
		ash := g.Join("Ash")
		wakeOgre(g, ash)
		ends, client := float64(ash.Warnings[0].Ends), ash.Remote(func() time.Duration { return 120 * time.Millisecond })
		// The way out takes 8 ticks.
		for range 3 * motion.TicksPerSecond {
			g.Step()
			if client.Snapshot(g.Now(), &ash.Snapshot); ash.Tick >= ends-lead {
				client.Steer(gmath.Vec{Y: 1}, 0)
			}
			client.Advance(g.Now())
		}
		want(t, fmt.Sprint("hit, setting off ", lead, " ticks before the end"), ash.You.HP < ash.You.MaxHP, hit)
	}
}

func TestAWarningIsSeenInACrowdAndByAReleasedClient(t *testing.T) {
	g := simtest.Start(t, simtest.Options{Seeds: simtest.Seeds(1), Unchecked: true, Catalog: simtest.Catalog(t, ogreWith("radius: 3"), files{
		"loaders/crowd.yaml": "rules: [{mob: goat, count: 900, room: plain}]",
	})})
	ash, bea := g.Join("Ash"), g.Register("Bea", "mage", protocol.RoleBuilder)
	bea.Plain = true
	bea.LogIn()
	bea.Type("/goto 44 30")
	wakeOgre(g, ash)
	want(t, "marks", len(bea.Warnings), 1)
	want(t, "the advice", bea.Heard("Ogre prepares Slam. Get more than 3 blocks from it!"), 1)
}
