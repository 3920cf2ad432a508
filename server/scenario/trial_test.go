package scenario_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/wildbond/wildbond/internal/testutil"
	"github.com/wildbond/wildbond/server/internal/simtest"
	"github.com/wildbond/wildbond/shared/game"
	"github.com/wildbond/wildbond/shared/protocol"
)

// gauntlet makes the cave a trial, kept by the elder. Its foxes would be tameable, and its rats carry loot.
var gauntlet = files{
	"world.yaml":                "dungeons: {maps: [{map: cave, instanced: true, grounded: true}]}",
	"elements/fire.yaml":        "{name: Fire}",
	"elements/water.yaml":       "{name: Water, strongAgainst: [fire]}",
	"entities/fox/fox.yaml":     "element: fire",
	"entities/hound/hound.yaml": "element: water",
	"trials/gauntlet.yaml": `{name: The Gauntlet, description: Mind the foxes., room: cave_mouth, keeper: elder, level: 2, waves: [{mobs: [fox, fox]}, {mobs: [rat]}],
		pauseSeconds: 2, waveSeconds: 5, healthGrowth: 1, damage: 0.01, goldPerWave: 7, prizes: [{wave: 2, item: honey, count: 2}]}`,
}

func enterGauntlet(g *simtest.Game, p *simtest.Player) {
	p.Type("/set level 2")
	p.Load("elder")
	p.Type("/trial enter")
	g.Until("the trial's map", time.Second, func() bool { return p.Map.ID == "cave" })
}

func inGauntlet(t *testing.T, overrides ...files) (*simtest.Game, *simtest.Player) {
	g, ash := withBolt(t, append([]files{gauntlet}, overrides...)...)
	enterGauntlet(g, ash)
	return g, ash
}

// beginWave starts a run if there is none, and skips the pause.
func beginWave(g *simtest.Game, p *simtest.Player) {
	for range 2 {
		if !p.Trial.Run.Fighting {
			p.Type("/trial start")
		}
	}
	g.Until("the wave", time.Second, func() bool { return p.Trial.Run.Fighting })
}

func trialFoes(p *simtest.Player) []*simtest.Creature { return append(p.Mobs("fox"), p.Mobs("rat")...) }

func clearWaves(g *simtest.Game, p *simtest.Player, n int) {
	for range n {
		beginWave(g, p)
		for _, foe := range trialFoes(p) {
			p.Do(&protocol.Select{Target: foe.ID}, say("/set hp 0 target"))
		}
	}
}

func ownBest(p *simtest.Player) game.TrialBest {
	p.Type("/trial top")
	return p.Trial.Table.Own.Best
}

func TestATrialAnnouncesItsWavesWhichRepeatAndGrow(t *testing.T) {
	g, ash := inGauntlet(t)
	want(t, "the window on arrival", *ash.Trial.Shown, game.TrialShown{Trial: "gauntlet"})
	ash.Type("/trial start")
	want(t, "the advice", ash.Heard("Wave 1: Fox, Fox, in 2 s. Its element is Fire. Strong against it: Bolt."), 1)
	want(t, "the element", ash.Trial.Run.Element, "fire")
	g.Until("the first wave", 3*time.Second, func() bool { return ash.Trial.Run.Fighting })
	first := ash.Mobs("fox")[0]
	want(t, "foes", ash.Trial.Run.Foes, 2)
	want(t, "their level", first.Level, 2)
	ash.Refused("/trial start", "Wave 1 is under way")

	clearWaves(g, ash, 2)
	beginWave(g, ash)
	want(t, "the wave", ash.Trial.Run.Wave, 3)
	want(t, "its foes' health", ash.Mobs("fox")[0].MaxHP, 3*first.MaxHP)
	want(t, "the pets used", ownBest(ash).Pets, "hound")
	want(t, "the table in text", ash.Heard("1. Ash: 2 waves in 0:00."), 1)
}

func TestATrialPaysOnlyItsStatedRewardsAndEachPrizeOnce(t *testing.T) {
	g, ash := inGauntlet(t, files{"trials/gauntlet.yaml": "{health: 0.01, healthGrowth: 0.001, waveSeconds: 30}"})
	before, petXP := ash.Status, ash.Roster.Pets[0].XP
	for range 2 {
		beginWave(g, ash)
		ash.Do(&protocol.Select{Target: ash.Mobs("fox")[0].ID})
		want(t, "a foe is tameable", ash.Target.Tameable, false)
		ash.Refused("/tame", "")
		g.Until("the pet to clear two waves", time.Minute, func() bool { return ash.Trial.Run.Wave == 3 })
		ash.Type("/trial stop")
	}
	after := ash.Status
	want(t, "gold", after.Gold-before.Gold, 4*7)
	want(t, "XP", after.XP, before.XP)
	want(t, "the pet's XP", ash.Roster.Pets[0].XP, petXP)
	want(t, "the prize", ash.Bag[0].Item == "honey" && ash.Bag[0].Count == 2, true)
	want(t, "loot", slices.ContainsFunc(slices.Collect(maps.Values(ash.Creatures)), func(c *simtest.Creature) bool { return c.Kind == protocol.KindLoot }), false)
}

func TestHoweverARunEndsItsClearedWavesCountAndItsFoesGo(t *testing.T) {
	for name, end := range map[string]func(*simtest.Game, *simtest.Player){
		"giving up":   func(_ *simtest.Game, p *simtest.Player) { p.Type("/trial stop") },
		"falling":     func(_ *simtest.Game, p *simtest.Player) { p.Type("/set hp 0") },
		"time":        func(g *simtest.Game, _ *simtest.Player) { g.Wait(5 * time.Second) },
		"leaving":     func(_ *simtest.Game, p *simtest.Player) { p.Type("/goto plain") },
		"logging out": func(_ *simtest.Game, p *simtest.Player) { p.Relog() },
		"a party":     func(g *simtest.Game, p *simtest.Player) { g.Party(p, g.Join("Wren")) },
		"a restart":   func(g *simtest.Game, _ *simtest.Player) { g.Restart() },
		"a crash":     func(g *simtest.Game, _ *simtest.Player) { g.Crash() },
		"a reload": func(g *simtest.Game, p *simtest.Player) {
			g.Reload(gauntlet, files{"trials/gauntlet.yaml": "disabled: true"})
			g.Step()
			p.Refused("/trial top", "no trial")
			g.Reload(gauntlet)
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, ash := inGauntlet(t)
			clearWaves(g, ash, 2)
			beginWave(g, ash)
			end(g, ash)
			g.Wait(time.Second / 2)
			want(t, "the run", ash.Trial.Run, game.TrialRun{})
			want(t, "foes left", len(trialFoes(ash)), 0)
			want(t, "waves", ownBest(ash).Waves, 2)
		})
	}
}

func TestARunGoesOnThroughAReloadThatChangesItsWaves(t *testing.T) {
	g, ash := inGauntlet(t)
	beginWave(g, ash)
	g.Reload(gauntlet, files{"trials/gauntlet.yaml": "waves: [{mobs: [rat, rat, rat]}]"})
	clearWaves(g, ash, 1)
	want(t, "the next wave", [2]int32{ash.Trial.Run.Wave, ash.Trial.Run.Foes}, [2]int32{2, 3})
}

func TestTheTableShowsOnlyWhatIsStoredAndKeepsTheBetterRun(t *testing.T) {
	db := openStore(t)
	g := simtest.Start(t, simtest.Options{Catalog: simtest.Catalog(t, gauntlet), Seeds: simtest.Seeds(1), Store: db})
	ash, wren := g.Join("Ash"), g.Join("Wren")
	enterGauntlet(g, ash)
	run := func(dawdle time.Duration) game.TrialBest {
		beginWave(g, ash)
		g.Wait(dawdle)
		clearWaves(g, ash, 1)
		ash.Type("/trial stop")
		return ownBest(ash)
	}
	slow := run(time.Second)
	want(t, "the best after a slower run", run(2*time.Second), slow)
	fast := run(0)
	want(t, "a faster run counts", fast.Beats(slow), true)
	want(t, "rows while Ash is a builder", len(ash.Trial.Table.Top), 0)
	testutil.Must(t, db.SetRole(t.Context(), 1, protocol.RolePlayer)) // the first account is Ash's

	clearWaves(g, ash, 1)
	g.StallStore(true)
	clearWaves(g, ash, 1)
	want(t, "the wave", ash.Trial.Run.Wave, 3)
	wren.Do(&game.TrialOrder{Verb: game.TrialTop, Trial: "gauntlet"})
	g.Wait(time.Second / 2)
	testutil.Equal(t, *wren.Trial.Table, game.TrialTable{Trial: "gauntlet", Top: []game.TrialRank{{Rank: 1, Name: "Ash", Best: fast}}})
	g.Crash()
	want(t, "the best after a crash", ownBest(ash), fast)
}

func TestATrialRefusesThoseWhoCannotTakePart(t *testing.T) {
	g, ash, wren := withWren(t, gauntlet)
	ash.Refused("/trial enter", "stand by the Elder")
	ash.Refused("/trial start", "no trial here")
	ash.Refused("/trial stop", "no run")
	ash.Refused("/trial top maze", `no trial called "maze"`)
	ash.Refused("/trial dance", "/trial [enter")
	ash.RefusedMessage(&game.TrialOrder{Verb: "win"}, "")
	ash.Do(&protocol.Talk{Mob: ash.Load("elder").ID})
	want(t, "the keeper's words", ash.Heard("Mind the foxes."), 1)
	want(t, "the window", ash.Trial.Shown.Trial, "gauntlet")
	ash.Refused("/trial enter", "for level 2")
	ash.Type("/set level 2")
	g.Party(ash, wren)
	ash.Refused("/trial enter", "Leave your party")

	for _, p := range []*simtest.Player{ash, wren} {
		p.Type("/goto cave_mouth")
	}
	g.Wait(time.Second / 2)
	ash.Refused("/trial start", "Leave your party")
	wren.Type("/party leave")
	g.Wait(time.Second / 2)
	ash.Refused("/trial start", "others have left")
}
